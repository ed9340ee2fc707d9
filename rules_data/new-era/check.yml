section: The check
rules:
  sneaking:
    title: Sneaking
    aka: [sneak, Stealth check, Stealth result, difficulty]
    sources: [{book: rules}]
    compare:
      opposition: Passive Perception, then a Search roll by anyone made suspicious.
      size: No rule
      diversion: No rule
      sniping: No rule. Any action that is not stealthy ends sneaking.
    text: |
      Roll Stealth when you start to sneak. That result is the difficulty of finding you, and
      each unfriendly creature deals with it separately:

      1. Compare it with the creature's [[passive-perception|passive Perception]]. You stay
         [[hidden|hidden]], make the creature [[suspicious|suspicious]], or are
         [[detected|detected]] outright.
      2. A suspicious creature then rolls a [[search|Search]] against the same result.

      The calculator counts it a success if nobody has detected you once the searches are over.
    inputs:
      stealth: {label: Stealth, range: [-99, 199], default: 0, place: top, when: not build}
    facts:
      sneaking: task == "sneak"
    rolls:
      stealth: {label: Stealth, by: sneak}
    modifiers:
      sheet-stealth: {amount: stealth}
    tasks:
      sneak:
        label: Sneak
        action: One check for every [[=check_minutes]] minutes
        goal: to go undetected
        outcomes: [hidden, suspicious, detected]
        succeeds_to: suspicious
        spreads: [detected]
        checks: 1 if scene.keep else intervals
        fresh_rolls: ruling.fresh_rolls == "each-sneak"
        may_keep: still
        stands: still
        total_moves: true
        takes_over: true
        minutes: check_minutes
        again: "+[[=check_minutes]] min"
        contests:
          passive:
            label: "Before any search, passive Perception"
            observer: passive
            ties: sneak
            ties_ruling: ties
            bands:
              - {margin: 0, outcome: hidden}
              - {margin: 1 - detection_margin, outcome: suspicious}
              - {outcome: detected}
          search:
            label: Search
            when: not observer.unconscious
            applies_when: ""
            provoked_by: suspicious
            repeats: searches_per_result
            ties: sneak
            ties_ruling: ties
            bands: [{margin: 0, outcome: suspicious}, {outcome: detected}]
    examples:
      - title: Past two guards
        link: stealth=6&o1.passive=12&o1.perception=2&o2.passive=14&o2.perception=4
        total: 6
        success: 229/320
        outcomes: {hidden: 13/20, suspicious: 21/320, detected: 91/320}

  passive-perception:
    title: Passive Perception
    aka: [passive score, notice, spot]
    sources: [{book: rules}, {book: foundry}]
    text: |
      A creature you are [[hidden|hidden]] from does not roll. If its passive Perception is above
      your result, it becomes [[suspicious|suspicious]]. If it is above by [[=detection_margin]] or
      more, you are [[detected|detected]] on the spot.

      Copy the score from the sheet. In the [[sources|Foundry system]] it is the Wisdom *score* plus
      bonuses. It is not ten plus a modifier, and levels in Perception do not raise it.

      Our reading: the rules say "spots" of both results, but a smaller margin can bring only
      suspicion, or the larger one would mean nothing.
    when: sneaking
    inputs:
      observer.passive:
        label: Passive Perception
        range: [-99, 199]
        default: 10
        hint: Wisdom score plus bonuses
        place: top
        when: not observer.build
    facts:
      detection_margin: 10
    labels:
      detection_margin: Margin for being detected outright
    rolls:
      passive: {label: Passive Perception, by: observer, die: 0, perceives: true}
    modifiers:
      sheet-passive: {to: [passive], when: not observer.build, amount: observer.passive}
    examples:
      - title: A sharp-eyed sentry
        link: stealth=2&o1.passive=16&o1.perception=3
        opposing: 16
        outcomes: {hidden: 7/20, suspicious: 9/50, detected: 47/100}
      - title: Beaten by one less than the margin
        link: stealth=2&roll=5&o1.passive=16&o1.perception=3
        outcomes: {suspicious: 1/5, detected: 4/5}
      - title: Beaten by exactly the margin
        link: stealth=2&roll=4&o1.passive=16&o1.perception=-10
        outcomes: {detected: 1}

  search:
    title: Search
    aka: [Perception check, Search the Area, look for]
    sources: [{book: rules}, {book: foundry}]
    text: |
      A [[suspicious|suspicious]] creature makes a Search (Perception) check against your standing
      result. Success means that you are [[detected|detected]]. After a failure it may
      [[failed-search|stay on guard or forget you]]. In the [[sources|Foundry system]] a Search
      takes 3 frames, a whole turn for most, and adds the Searching [[specialties|specialty]].

      Our reading: the rules do not say how often it may try. The calculator allows each creature
      one Search for each Stealth result, and you can change the number.
    when: sneaking
    inputs:
      observer.perception:
        label: Perception
        range: [-99, 199]
        default: 0
        hint: Rolled only to Search
        place: top
        when: not observer.build
      observer.searches:
        label: Number of searches
        range: [0, 10]
        default: 1
        when: not observer.unconscious
        circumstance: true
    rolls:
      perception: {label: Search, by: observer}
    modifiers:
      sheet-perception: {to: [perception], amount: observer.perception}
    examples:
      - title: A guard who searches three times
        link: stealth=6&o1.passive=14&o1.perception=4&o1.searches=3
        success: 3313/5000
      - title: A guard with no time to search
        link: stealth=2&o1.passive=16&o1.perception=3&o1.searches=0
        outcomes: {hidden: 7/20, suspicious: 9/20, detected: 1/5}

  ties:
    title: Ties
    origin: reading
    sources: [{book: rules}, {book: foundry}]
    compare: {ties: "Not stated. We give them to the sneak, against a passive score or a Search."}
    text: |
      The rules do not say who takes a tie. We give it to the sneak, against both
      [[passive-perception|passive Perception]] and a [[search|Search]].
    rulings:
      ties:
        question: Who wins a tie?
        readings: {sneak: The sneak, observer: The observer}
        default: sneak
        reason: |
          The rules measure how far a passive score *exceeds* your result, and the
          [[sources|Foundry system]] has a searcher beat it. On the other hand, the rules call your
          result a difficulty, and it may be enough to meet a difficulty.
    examples:
      - title: A result equal to the passive score
        link: stealth=6&roll=8&o1.passive=14&o1.perception=4
        outcomes: {hidden: 1}
      - title: The observer takes both ties
        link: stealth=6&o1.passive=14&o1.perception=4&ruling.ties=observer
        outcomes: {hidden: 3/5, suspicious: 11/100, detected: 29/100}

  die:
    title: The die
    aka: [d20, natural 1, natural 20, critical failure]
    origin: elsewhere
    sources: [{book: foundry}]
    text: |
      Roll a d20 and add the skill's modifier, as the [[sources|Foundry system]] does.
      The game has critical failures, but we could not confirm what triggers one or what it does to
      Stealth. Our reading: no face of the die succeeds or fails by itself.

  party:
    title: Several sneaks and observers
    aka: [group, party, patrol]
    origin: reading
    sources: [{book: rules}]
    text: |
      Each sneak's one result faces every observer. There is no group check short of
      [[group-stealth|Group Stealth]], so a party goes undetected only if every member does. A
      creature made [[suspicious|suspicious]] by anyone rolls one [[search|Search]] against
      everyone.
    rulings:
      fresh_rolls:
        question: How does an observer search for a party?
        readings: {once: One roll for all, each-sneak: A roll for each sneak}
        default: once
        reason: |
          One Search is one look around. Under the other reading a creature rolls separately for
          each sneak who made it suspicious.
    examples:
      - title: Two sneaks, one guard
        link: stealth=6&s2.stealth=2&o1.passive=13&o1.perception=3
        success: 811/1600
      - title: A Search for each of them
        link: stealth=6&s2.stealth=2&o1.passive=13&o1.perception=3&ruling.fresh_rolls=each-sneak
        success: 15631/32000

  sources:
    title: Where these rules come from
    aka: [version, Foundry, size, distance, diversion, distraction, sniping]
    origin: reading
    sources: [{book: rules}, {book: foundry}]
    text: |
      The printed rules here are from the Sneaking page of version 1.3.1, which deals with moving
      unnoticed and with finding those who do. The game keeps Stealth actions and feats on another
      page, which we have not seen. Rules marked as from elsewhere come from its official Foundry
      VTT system, which may not match that version. Where the two differ, we follow the page.

      Neither gives a modifier for size or distance, so the game's squares play no part
      here. The page has no rule for diversions or sniping. In the calculator, use a custom line for
      anything the GM adds.
