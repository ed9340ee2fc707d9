section: Hiding
rules:
  hiding:
    title: Hide
    aka: [sneak, watched, observed]
    sources: [{book: core, page: 148}]
    text: |
      You need one of four things before you can try to hide:

      - [[cover|cover]];
      - [[concealment|concealment]];
      - an ability to [[plain-sight|hide in plain sight]];
      - a successful [[diversion|diversion]].

      Hiding where you stand uses up a [[actions|move action]]. If you are [[moving|moving]] anyway,
      the check comes free with that move action.

      If someone is [[awareness|observing]] you, first break that: mask yourself from its senses,
      move to where it cannot observe you, or make a diversion.
    when: opposed
    inputs:
      cover:
        label: Cover
        hint: Where you end up
        for_all: true
        surroundings: true
        choices:
          none: None or soft
          cover: Cover
          total-cover: Total cover
          concealment: Concealment
          total-concealment: Total concealment
        default: cover
        place: quick
        per_pair: true
        suggest: [cover, total-concealment]
    facts:
      has_cover: cover in ("cover", "total-cover")
      has_concealment: >-
        not in_blindsight and (cover in ("concealment", "total-concealment")
        or invisible_to_it or cannot_see or dim_to_it)
      screened: has_cover or has_concealment
      may_hide: screened or diverted or hides_in_plain_sight or observer.asleep
    forbids:
      nothing-to-hide-behind:
        when: &exposed task == "hide" and not may_hide and not leaves_cover
        reason: >-
          You need cover or concealment from this observer, a diversion, or an ability to hide in
          plain sight.
    next_round:
      in-plain-view: {without_check: true, when: *exposed, gives: {observer.state: observing}}
    tasks:
      hide:
        label: Hide
        action: A move action, or part of one
        goal: to stay hidden
        outcomes: [hidden, pinpointed, seen, not-diverted]
        succeeds_to: hidden
        stands: move == "still"
        fresh_rolls: ruling.fresh_rolls == "each-sneak"
        contests:
          diversion:
            label: Bluff against Sense Motive
            when: bluffing
            shown: false
            sneak: bluff
            observer: sense_motive
            ties: sneak
            ties_ruling: diversion_ties
            bands: [{margin: 0, outcome: hidden}, {outcome: not-diverted}]
          stealth:
            label: Stealth against Perception
            ties: sneak
            ties_ruling: ties
            bands: [{margin: 0, outcome: hidden}, {outcome: seen}]
    examples:
      - title: Behind a crate
        link: stealth=10&o1.perception=6
        outcomes: {hidden: 7/10, seen: 3/10}
      - {title: Nothing to hide behind, link: stealth=8&cover=none&o1.perception=10, allowed: false}
      - title: One of two guards has a clear view
        link: stealth=8&o1.perception=4&o2.perception=4&o2.s1.cover=none
        allowed: false

  moving:
    title: Moving while you hide
    aka: [speed, half speed, run, charge, difficult terrain]
    sources: [{book: core, page: 148}]
    compare: {speed: "Free up to half speed, [[=fast-movement]] beyond it"}
    text: |
      Up to half your speed is free. Any faster costs [[=fast-movement]], on top of the penalty for
      a [[diversion|diversion]].

      Our reading: [[hiding|hiding]] goes with a [[actions|move action]], so you get no check during
      a run or a charge. Speed is measured for each move action, so two moves at half speed are
      free. In difficult terrain, compare the movement that you spend, not the ground that you
      cover, with half your normal speed.
    when: opposed and not sniper
    inputs:
      move:
        label: Speed
        for_all: true
        choices: {still: Immobile, half: Half, full: Over half, run: Run}
        default: half
        place: quick
        suggest: [still, half]
    modifiers:
      fast-movement: {label: Faster than half speed, when: move == "full", amount: -10}
    forbids:
      running:
        when: move == "run"
        reason: By our reading you hide only with a move action, so not while you run or charge.
    levers:
      slow-down: {label: Give them time to go slowly, when: move == "full", gives: {move: half}}
      hurry: {label: Make them hurry, when: move == "half", gives: {move: full}}
    examples:
      - title: Over half speed
        link: stealth=8&move=full&o1.perception=10
        total: -2
        success: 9/100
      - {title: Running, link: stealth=8&move=run, allowed: false}

  open-ground:
    title: Crossing open ground
    aka: [breaking cover, losing cover, cover to cover]
    sources: [{book: core, page: 148}]
    text: |
      Losing your [[cover|cover]] or [[concealment|concealment]] partway through your turn need not
      give you away. You may try to stay [[hidden|hidden]], provided that you have one or the other
      again when the turn ends.

      Our reading: that try is a new check, with the penalty for how fast you are [[moving|moving]].
    when: task == "hide" and move != "still"
    inputs:
      leaves_cover: {label: Leaves cover on the way, circumstance: true, when: not starts_exposed}
      starts_exposed: {label: Starts the move in the open, circumstance: true, per_pair: true}
    rulings:
      cover_timing:
        question: When must you have cover?
        readings: {end: At the end of the move, both: At its start and its end}
        default: end
        reason: |
          The entry sets no time, and ducking behind something is the usual way to hide. One answer
          on the publisher's forum has you both start and finish with cover or concealment.
        discussion: https://paizo.com/threads/rzs42myc
    forbids:
      ends-in-the-open:
        when: leaves_cover and not may_hide
        reason: >-
          Once you leave cover, you stay hidden only by ending the turn in cover or concealment.
      starts-in-the-open:
        when: >-
          starts_exposed and ruling.cover_timing == "both"
          and not (diverted or hides_in_plain_sight or observer.asleep)
        reason: Under this ruling you need cover or concealment when the move starts, too.
    notes:
      new-check:
        {when: leaves_cover, text: This is a new check. Your earlier result no longer counts.}
    examples:
      - title: A dash from one crate to the next
        link: stealth=15&leaves_cover=yes&move=full&o1.perception=5
        total: 5
        success: 21/40
        applies: [new-check]
      - {title: Stopping short, link: stealth=15&leaves_cover=yes&cover=none, allowed: false}
      - title: Ducking into cover
        link: stealth=5&starts_exposed=yes&o1.perception=5
        success: 21/40
      - title: The stricter reading
        link: stealth=5&starts_exposed=yes&ruling.cover_timing=both
        allowed: false

  diversion:
    title: Hiding after a diversion
    aka: [diversion, distraction, Bluff]
    sources: [{book: core, page: 148}]
    compare: {diversion: "Bluff against Sense Motive, then Stealth at [[=diversion]]"}
    text: |
      A successful [[bluff|Bluff]] lets you try to [[hiding|hide]] with nothing to hide behind, at
      [[=diversion]]. If you are also [[moving|moving quickly]], take both penalties.

      Our reading: staying [[hidden|hidden]] takes real [[cover|cover]] or
      [[concealment|concealment]], so the effect lapses unless you end your turn with one of them.
    when: task == "hide" or task == "search" and not sniper
    inputs:
      diversion:
        label: After a diversion
        circumstance: true
        place: quick
        suggest: [false]
        modifier: {amount: -10}
      observer.elsewhere:
        label: Needs no diverting
        circumstance: true
        hint: You have cover from it, so it rolls only Perception
        when: diversion and task == "hide"
    facts:
      diverted: diversion and not observer.elsewhere
    notes:
      diversion-lapses:
        when: diverted and not screened and not hides_in_plain_sight
        text: You stay hidden only if you end this turn in cover or concealment.
    examples:
      - title: The guard has looked away
        link: stealth=15&diversion=yes&cover=none&o1.perception=5
        total: 5
        success: 21/40
        applies: [diversion-lapses, bluff-assumed]
      - title: Both penalties count
        link: stealth=8&move=full&diversion=yes&o1.perception=10
        total: -12
        success: "0"

  bluff:
    title: Bluff and Sense Motive
    aka: [create a diversion, distraction, Deception, feint]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      Making a [[diversion|diversion]] is a [[actions|move action]]. There is no fixed DC: you roll
      Bluff and the observer rolls Sense Motive. Before a crowd the GM may roll for several of them,
      and you divert only those whom you beat.

      A feint is a different use of Bluff. It leaves a foe [[flat-footed|flat-footed]], but does not
      let you hide.

      Our reading: an observer that [[seen|cannot see you]] needs no diverting.
    when: diversion and task == "hide"
    inputs:
      bluff: {label: Bluff, range: [-99, 199], hint: Leave blank if it has worked, place: quick}
      observer.sense_motive:
        {label: Sense Motive, range: [-99, 199], default: 0, place: quick, when: bluffing}
    facts:
      bluffing: diverted and given(bluff) and not out_of_sight
    rolls:
      bluff: {label: Bluff, by: sneak}
      sense_motive: {label: Sense Motive, by: observer}
    modifiers:
      sheet-bluff: {to: [bluff], amount: bluff}
      sheet-sense-motive: {to: [sense_motive], amount: observer.sense_motive}
    rulings:
      diversion_ties:
        question: Who wins a tie on the Bluff?
        readings: {sneak: The bluffer, observer: The observer}
        default: sneak
        reason: |
          The general rule gives [[ties|ties]] to whoever acts. But the passage about crowds has you
          divert only those whose result is *lower* than yours.
    notes:
      bluff-assumed:
        when: not given(bluff)
        text: The diversion is taken to have worked. Give your Bluff for the odds of both checks.
    outcomes:
      not-diverted:
        label: Not diverted
        word: Watched
        told: still watched by {whom}
        text: Keeps watching you, so you cannot hide.
    examples:
      - title: The whole attempt
        link: stealth=15&diversion=yes&bluff=8&o1.perception=5&o1.sense_motive=4
        total: 5
        outcomes: {hidden: 147/400, seen: 133/400, not-diverted: 3/10}
      - title: The observer takes a tie on the Bluff
        link: "stealth=15&diversion=yes&bluff=8&o1.perception=5&o1.sense_motive=4\
          &ruling.diversion_ties=observer"
        success: 693/2000
      - title: Only one of two guards needs diverting
        link: "stealth=15&diversion=yes&bluff=8&o1.perception=5&o1.sense_motive=4\
          &o2.perception=5&o2.elsewhere=yes"
        success: 2009/8000

  plain-sight:
    title: Hiding in plain sight
    aka: [hide in plain sight, HiPS]
    sources: [{book: core, page: 148}]
    text: |
      Some abilities, such as the [[cloaking-field|cloaking field]], let you [[hiding|hide]] with
      neither [[cover|cover]] nor [[concealment|concealment]].

      Our reading: you also stay [[hidden|hidden]] without them, or the ability would do nothing.
    when: opposed
    inputs:
      plain_sight: {label: Can hide in plain sight}
    facts:
      hides_in_plain_sight: plain_sight or cloaking_field
    examples:
      - title: In the middle of the room
        link: stealth=10&plain_sight=yes&cover=none&o1.perception=6
        success: 7/10

  cover:
    title: Cover
    aka: [soft cover, partial cover, improved cover, total cover, wall, door]
    origin: elsewhere
    sources: [{book: core, page: 253}]
    text: |
      Something solid between you and an observer lets you [[hiding|hide]] from it. No degree of
      cover adds to Stealth, not even improved cover.

      - **Soft cover**, from another creature: +4 AC. It does *not* let you hide.
      - **Partial cover:** +2 AC and +1 on Reflex saves.
      - **Cover:** +4 AC and +2 on Reflex saves.
      - **Improved cover:** +8 AC and +4 on Reflex saves.
      - **Total cover:** you cannot be attacked.

      Our reading: partial cover is enough to hide. Total cover is not
      [[concealment|total concealment]] and earns no [[invisibility|bonus]], but an observer who
      wins can only [[seen|pinpoint]] you through it, even with [[blindsight|blindsight]].
    examples:
      - title: Behind a bulkhead
        link: stealth=10&cover=total-cover&move=still&o1.perception=6
        total: 10
        outcomes: {hidden: 7/10, pinpointed: 3/10}

  concealment:
    title: Concealment
    aka: [total concealment, miss chance, smoke, fog]
    origin: elsewhere
    sources: [{book: core, page: 253}]
    text: |
      Smoke, [[light|dim light]] and the like blur you without shielding you. That lets you
      [[hiding|hide]], and an attack that would hit you misses [[=miss_chance]]% of the time.

      You have *total* concealment from a creature that has a clear path to you but cannot see you
      at all. It can attack only your square, and misses [[=total_miss_chance]]% of the time. You
      may also get the [[invisibility|bonus for being unseen]]. Two sources of concealment do not
      add up.
    facts:
      miss_chance: 20
      total_miss_chance: 50
    labels:
      miss_chance: Miss chance for concealment
      total_miss_chance: Miss chance for total concealment
    examples:
      - title: In thin smoke
        link: stealth=10&cover=concealment&move=still&o1.perception=6
        total: 10
        outcomes: {hidden: 7/10, seen: 3/10}

  actions:
    title: Move action
    aka: [actions, standard action, full action]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      A turn usually holds a standard action, such as an attack, and a move action, such as moving
      up to your speed. You can trade the first for a second move action, or spend the whole turn on
      one full action. [[hiding|Hiding]], a [[bluff|diversion]] and a [[searching|search]] each take
      a move action.
