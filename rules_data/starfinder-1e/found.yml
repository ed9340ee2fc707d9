section: Being found
rules:
  hidden:
    title: Hidden
    aka: [unnoticed, success]
    sources: [{book: core, page: 148}]
    text: |
      To a creature that loses the opposed check, you have [[concealment|total concealment]]. That
      lasts while you keep some real [[cover|cover]] or concealment, apart from
      [[open-ground|a dash across open ground]]. Each observer wins or loses separately, so you can
      be hidden from one and [[seen|seen]] by another.
    outcomes:
      hidden:
        label: Hidden
        told: hidden from {whom}
        text: >-
          Cannot find you. You have total concealment from it while you keep cover or concealment.

  seen:
    title: Seen or pinpointed
    aka: [pinpoint, spotted, detected, miss chance]
    sources: [{book: core, page: 148}, {book: core, page: 260}]
    compare:
      awareness: Hidden, pinpointed or seen, within the game's four states of awareness
    text: |
      A creature that wins the opposed check sees you. Through [[invisibility|invisibility]] or
      [[concealment|total concealment]] it only *pinpoints* you: it knows your square and can
      attack it, but misses [[=total_miss_chance]]% of the time.

      The chapter on [[awareness|awareness]] is kinder to the sneak. There, hearing an unseen
      creature tells you only that it is present, and finding its square takes a
      [[searching|search]]. We follow the Stealth entry.
    when: opposed
    facts:
      walled_off: cover == "total-cover" and task != "snipe"
      out_of_sight: walled_off or (invisible_to_it or totally_concealed) and not in_blindsight
    outcomes:
      pinpointed:
        label: Pinpointed
        told: pinpointed by {whom}
        text: Knows your square, but cannot see you.
      seen:
        {label: Seen, text: "Observes you, and can attack you as usual.", told: "seen by {whom}"}
    limits:
      only-pinpointed:
        when: out_of_sight
        at_worst: pinpointed
        reason: It cannot see you, so the most that it can learn is your square.
    notes:
      attacks-may-miss:
        when: out_of_sight and not walled_off
        outcome: pinpointed
        text: It can attack your square, with a [[=total_miss_chance]]% miss chance.
    examples:
      - title: Heard, but not seen
        link: stealth=0&invisible=yes&o1.perception=20
        outcomes: {hidden: 21/40, pinpointed: 19/40}
        applies: [attacks-may-miss]

  awareness:
    title: States of awareness
    aka: [unaware, aware of presence, aware of location, observing, unseen]
    origin: elsewhere
    sources: [{book: core, page: 260-261}]
    text: |
      Towards you, every creature is in one of four states:

      1. **Unaware.** It has no idea that you are there.
      2. **Aware of presence.** You gave yourself away, or an ordinary [[senses|imprecise sense]]
         picked you up. It must [[searching|search]] before it can attack you.
      3. **Aware of location.** It has [[seen|pinpointed]] you: by searching with an imprecise
         sense, by [[blindsense|blindsense]], or because you struck it in melee from the next
         square.
      4. **Observing.** It has you with a precise sense. You cannot [[hiding|hide]] until you break
         that, by blocking the sense, getting out of its way or making a [[diversion|diversion]].

      The calculator's [[hidden|hidden]] covers the first two. In the first three you are *unseen*:
      you have [[concealment|total concealment]], and the creature is [[flat-footed|flat-footed]]
      against your attacks. The same passage gives unseen creatures a
      [[moving-concealed|disputed bonus to Stealth]]. Area effects reach you in any state.

      Our reading: one that has found you keeps track of you while you stay put. If you then lose
      it, it is still aware of your presence.
    when: opposed
    inputs:
      observer.state:
        label: Awareness
        told:
          presence: "has made {whom} aware of presence"
          location: "pinpointed by {whom}"
          observing: "seen by {whom}"
        circumstance: true
        choices:
          unaware: Unaware
          presence: Aware of presence
          location: Aware of location
          observing: Observing
        per_pair: true
    facts:
      was_found: observer.state in ("location", "observing")
      still_watched: observer.state == "observing" and not out_of_sight
    forbids:
      observed-already:
        when: >-
          task == "hide" and still_watched and immobile and not (diverted or hides_in_plain_sight)
        reason: It is observing you. Move out of its view, or make a diversion.
      found-before-the-shot:
        {when: is_target and was_found, reason: It has found you. Hide again before you snipe.}
      nothing-to-find:
        {when: task == "search" and still_watched, reason: It is observing you already.}
    limits:
      square-known:
        when: was_found and (task == "search" or immobile)
        at_best: pinpointed
        reason: It knows your square, and you have not left it.
    notes:
      may-search:
        when: task == "hide" and observer.state != "unaware"
        outcome: hidden
        text: It knows that someone is about, and can spend a move action to search.
    next_round:
      now-aware:
        after: [hidden]
        when: task != "hide" or diverted or observer.state != "unaware"
        gives: {observer.state: presence}
      now-located: {after: [pinpointed], gives: {observer.state: location}}
      now-observing: {after: [seen, not-diverted], gives: {observer.state: observing}}
    examples:
      - title: Slipping out of its view
        link: stealth=10&o1.perception=6&o1.state=observing
        success: 7/10
        applies: [may-search]
      - {title: Freezing under its gaze, link: move=still&o1.state=observing, allowed: false}
      - {title: A shot at one who knows, link: task=snipe&o1.state=location, allowed: false}
      - {title: No need to search, link: task=search&o1.state=observing, allowed: false}
      - title: Invisible, but pinpointed
        link: invisible=yes&move=still&o1.state=location
        outcomes: {pinpointed: "1"}

  searching:
    title: Searching
    aka: [search, look for, active Perception]
    origin: elsewhere
    sources: [{book: core, page: 144}]
    text: |
      A creature that knows you are about can spend a [[actions|move action]] to look for you. Its
      DC is your standing Stealth result, so here the searcher takes [[ties|ties]]. Outside combat
      it may [[taking-10|take 20]]. Combing an area for hidden things is slower: a minute for each
      20-foot square.

      In the calculator, change the task to Search after a roll, and the total stands.
    when: task == "search"
    inputs:
      sniped: {label: Hid after sniping, circumstance: true, place: quick}
    limits:
      nothing-hides-you:
        when: not (screened or hides_in_plain_sight)
        at_best: seen
        reason: With no cover or concealment from it, you are in plain view.
    tasks:
      search:
        label: Search
        action: The searcher's move action
        goal: to stay hidden from the search
        outcomes: [hidden, pinpointed, seen]
        succeeds_to: hidden
        stands: task == "search"
        takes_over: true
        fresh_rolls: ruling.fresh_rolls == "each-sneak"
        contests:
          stealth:
            ties: observer
            bands: [{margin: 0, outcome: hidden}, {outcome: seen}]
    examples:
      - title: The searcher takes the tie
        link: task=search&stealth=5&o1.perception=5
        success: 19/40
      - title: Looking for a sniper who rolled 15
        link: task=search&stealth=22&sniped=yes&roll=15&o1.perception=6
        total: 2
        success: 1/2
      - title: Two searches against a standing 17
        link: task=search&stealth=8&total=17&o1.perception=6&checks=2&rolls=kept
        success: 1/4
      - {title: The cover has gone, link: task=search&stealth=20&cover=none, outcomes: {seen: 1}}
      - title: A diversion has lapsed by now
        link: task=search&stealth=20&diversion=yes&cover=none
        outcomes: {seen: 1}
