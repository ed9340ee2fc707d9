section: The check
rules:
  hiding:
    title: Hiding
    aka: [sneak, hide, move silently, Stealth check, opposed check, retry, tie]
    sources: [{book: core}, {book: intrigue}]
    compare:
      opposition: Each observer rolls Perception.
      ties: The sneak wins, since an observer has to beat the Stealth result.
    text: |
      Roll Stealth once. Everyone who might notice you rolls [[perception|Perception]], and must
      beat your result to find you. Against those who fall short you have
      [[concealment|total concealment]]. What each of them learns is one of the
      [[awareness|four states of awareness]].

      You need [[cover|somewhere to hide]], and you cannot hide from anyone who is
      [[being-watched|watching you]]. The check takes no action of its own, except after
      [[sniping|sniping]], and you cannot retry it.

      Our reading: a new action earns a new check. So you roll each time you move, and your result
      stands while you stay put. The entry's table of tasks lists no requirements; we follow its
      prose.
    inputs:
      stealth:
        label: Stealth
        range: [-99, 199]
        default: 0
        place: top
        column: stealth
        when: not build
      observer.perception:
        label: Perception
        range: [-99, 199]
        default: 0
        place: top
        column: perception
        when: not observer.build
    facts:
      result_stands: task == "hide" and move == "still" and not diversion
    rolls:
      stealth: {label: Stealth, by: sneak}
      perception: {label: Perception, by: observer}
    modifiers:
      sheet-stealth: {amount: stealth}
      sheet-perception: {to: [perception], amount: observer.perception}
    rulings:
      ties:
        question: Who wins a tie?
        readings: {sneak: The sneak, observer: The observer, higher-modifier: The higher modifier}
        default: sneak
        reason: The entry twice has the observer beat the Stealth result, and a tie beats nothing.
    tasks:
      hide:
        label: Hide
        action: Usually part of a move
        goal: to stay hidden
        outcomes: [unaware, aware-of-presence, aware-of-location, observing]
        succeeds_to: aware-of-presence
        fresh_rolls: ruling.fresh_rolls == "each-sneak"
        stands: result_stands
        contests:
          bluff:
            label: Bluff
            when: given(bluff) and it_is_diverted
            applies_when: Only to make a diversion
            shown_at_best: aware-of-presence
            sneak: bluff
            observer: sense_motive
            ties: observer
            bands: &bands [{margin: 0, outcome: unaware}, {outcome: observing}]
          stealth:
            label: Stealth
            when: not crowd_variant
            applies_when: ""
            ties: sneak
            ties_ruling: ties
            bands: *bands
          crowd:
            label: Stealth against the crowd
            when: crowd_variant
            shown: false
            observer: perception_dc
            ties: sneak
            bands: *bands
          sentry:
            label: Sentries
            when: observer.sentry
            shown: false
            sneak: stealth_dc
            ties: observer
            bands: *bands
    examples:
      - {title: Equal modifiers, link: stealth=5&o1.perception=5, total: 5, success: 21/40}
      - title: Ties go to the observer
        link: stealth=5&o1.perception=5&ruling.ties=observer
        total: 5
        success: 19/40
      - title: Ties go to the higher modifier, here the guard's
        link: stealth=5&o1.perception=7&ruling.ties=higher-modifier
        success: 153/400
      - title: One roll stands against four looks
        link: stealth=10&o1.perception=5&checks=4&rolls=kept
        success: 1521687/3200000
      - title: A die already rolled
        link: stealth=10&roll=15&o1.perception=6
        total: 10
        success: 19/20

  moving:
    title: Moving while hidden
    aka: [speed, half speed, full speed, run, charge, double move]
    sources: [{book: core}]
    compare: {speed: "Free up to half speed, [[=fast-movement]] up to full speed. No running."}
    text: |
      Up to half your speed is free. Any faster, up to your full speed, costs [[=fast-movement]].
      Nobody sneaks while running or charging.

      Our reading: the entry's prose stops just short of full speed while its table includes it,
      and we follow the table. Speed is measured for each [[actions|move action]]. So two moves at
      half speed are free, and a double move is not a run and pays the penalty only once. With a
      speed of 25 feet, three squares is more than half. Difficult terrain does not change your
      speed, but each square of it counts as two.
    when: task != "snipe"
    inputs:
      move:
        label: Speed
        for_all: true
        choices: {still: Still, half: Half, full: Full, run: Run, charge: Charge}
        default: half
        place: quick
        suggest: [half]
    facts:
      immobile: move == "still" or task == "snipe"
    modifiers:
      fast-movement: {label: Faster than half speed, when: move == "full", amount: -5}
    forbids:
      running:
        {when: move == "run" and not silent_hunter, reason: Nobody can sneak while running.}
      charging: {when: move == "charge", reason: Nobody can sneak while charging.}
    levers:
      slow-down: {label: Give them time to creep, when: move == "full", gives: {move: half}}
      hurry: {label: Make them hurry, when: move == "half", gives: {move: full}}
    examples:
      - {title: At full speed, link: stealth=10&move=full&o1.perception=5, total: 5, success: 21/40}
      - title: All hurry but one
        link: scene.move=full&stealth=10&s2.stealth=6&s2.move=half&o1.perception=3
        success: 963/2000
      - {title: Running, link: stealth=10&move=run&o1.perception=5, allowed: false}
      - {title: Charging, link: stealth=10&move=charge&o1.perception=5, allowed: false}

  size:
    title: Size
    aka: [small, large, tiny, size modifier, halfling, gnome]
    sources: [{book: core}]
    compare: {size: "[[=size.small.abs]] for each step from Medium"}
    text: |
      The smaller you are, the better you hide. The total on a sheet or in a stat block already
      holds this modifier. The calculator adds it only if you ask, or if you
      [[stealth-total|build the total]]. The Stealth bonus listed for gnomes and halflings is this
      same one.

      Size also decides whether you can hide [[behind-a-creature|behind]] or
      [[under-a-creature|under]] another creature.
    inputs:
      size:
        label: Size
        choices:
          fine: Fine
          diminutive: Diminutive
          tiny: Tiny
          small: Small
          medium: Medium
          large: Large
          huge: Huge
          gargantuan: Gargantuan
          colossal: Colossal
        default: medium
        column: size
      add_size: {label: Add size to my total, when: not build}
    modifiers:
      size:
        when: add_size or build
        type: size
        by: size
        table:
          fine: 16
          diminutive: 12
          tiny: 8
          small: 4
          medium: 0
          large: -4
          huge: -8
          gargantuan: -12
          colossal: -16
        applies_when: Already in a sheet's total
    examples:
      - title: Size added on request
        link: stealth=8&size=small&add_size=yes&o1.perception=8
        total: 12
        success: 7/10
      - title: A sheet total already holds size
        link: stealth=8&size=small&o1.perception=8
        total: 8
        success: 21/40
      - {title: A Colossal sneak, link: stealth=8&size=colossal&add_size=yes, total: -8}

  invisibility:
    title: Invisibility
    aka: [invisible, immobile, pinpoint]
    sources: [{book: core}, {book: intrigue}]
    compare:
      invisibility: "[[=invisible-still]] if still, [[=invisible-moving]] if moving"
    text: |
      While invisible you add [[=invisible-still]] if you are immobile, and [[=invisible-moving]]
      if you move. An observer who beats you still has you [[out-of-sight|out of sight]].

      Our reading: any change of square is moving, even a five-foot step. The bonus is printed here,
      in the Perception table and among the [[noticing-the-invisible|invisibility rules]], and it
      counts once. [[concealment|Total concealment]] alone does not earn it. It is worth nothing
      against [[seeing-the-invisible|an observer who sees you anyway]], or one with
      [[blindsight|blindsight]].
    inputs:
      invisible:
        {label: Invisible, circumstance: true, place: quick, per_pair: true, suggest: [true]}
    facts:
      invisible_to_it: >-
        invisible and not sees_invisible and outlined == "none" and not within_blindsight
    modifiers:
      invisible-still:
        label: Invisible and still
        when: invisible_to_it and immobile
        amount: 40
        applies_when: ""
      invisible-moving:
        label: Invisible and moving
        when: invisible_to_it and not immobile
        amount: 20
        applies_when: ""
    levers:
      vanish: {label: "Turn {who} invisible", gives: {invisible: true}}
    idle:
      found-anyway:
        about: [invisible]
        when: invisible and not invisible_to_it
        reason: Invisibility is no help against one who perceives you anyway.
    examples:
      - title: Invisible and moving
        link: stealth=10&invisible=yes&o1.perception=20
        total: 30
        success: 71/80
        outcomes: {unaware: 71/80, aware-of-location: 9/80}
      - title: Invisible and still
        link: stealth=0&invisible=yes&move=still&o1.perception=30
        total: 40
        success: 71/80

  diversion:
    title: Hiding after a diversion
    aka: [distraction, Bluff, create a diversion]
    sources: [{book: core}]
    compare: {diversion: "Bluff against Sense Motive, then Stealth at [[=diversion]]"}
    text: |
      When something draws the eyes of those [[being-watched|watching you]], a
      [[bluff|Bluff check]] for instance, you have a moment in which to hide. There must be
      [[cover|a place out of their view]] that you can reach, and the hurry costs [[=diversion]].

      Our reading: they saw you a moment ago, so they stay [[alerted|alerted]]. The commotion alerts
      the other observers too, unless they are asleep or looking away.
    when: task == "hide"
    inputs:
      diversion:
        {label: After a diversion, circumstance: true, place: quick, modifier: {amount: -10}}
    facts:
      it_is_diverted: diversion and not observer.asleep and not observer.looking_away
    changes:
      haste-included:
        label: Counted in the diversion
        when: diversion and ruling.diversion_speed == "included"
        of: [fast-movement]
        set: 0
        applies_when: Speed costs nothing more, under the other ruling below
    next_round:
      moment-passes: {gives: {diversion: false}}
    rulings:
      diversion_speed:
        question: Does the penalty for speed add to the one for a diversion?
        readings: {adds: They add, included: Only the diversion's counts}
        default: adds
        reason: |
          Both are put down to haste, but they are separate untyped penalties and nothing exempts
          you from either.
        discussion: https://rpg.stackexchange.com/q/67921
    examples:
      - title: Slipping away from a watcher
        link: stealth=15&diversion=yes&o1.perception=5&o1.watching=yes
        total: 5
        outcomes: {aware-of-presence: 21/40, observing: 19/40}
      - title: A diversion and a dash
        link: stealth=10&diversion=yes&move=full&o1.perception=5
        total: -5
        success: 11/80
      - title: One penalty for both
        link: stealth=10&diversion=yes&move=full&o1.perception=5&ruling.diversion_speed=included
        total: 0
        success: 3/10
      - {title: Nowhere to run to, link: stealth=15&diversion=yes&cover=none, allowed: false}

  bluff:
    title: Bluffing for a diversion
    aka: [Bluff, Sense Motive, distraction]
    origin: elsewhere
    sources: [{book: core}, {book: intrigue}]
    text: |
      To make your own [[diversion|diversion]], spend a [[actions|standard action]] on a Bluff check
      against each watcher's Sense Motive. In the calculator, leave Bluff blank if it has already
      worked, or fill it in for the odds of the whole attempt.

      Our reading: the Bluff is your attempt, so you must roll higher, and a tie fails.
    when: diversion
    inputs:
      bluff: {label: Bluff, range: [-99, 199], hint: Blank if it has worked, place: quick}
      observer.sense_motive:
        label: Sense Motive
        range: [-99, 199]
        default: 0
        place: quick
        column: sense_motive
        when: given(bluff)
    rolls:
      bluff: {label: Bluff, by: sneak}
      sense_motive: {label: Sense Motive, by: observer}
    modifiers:
      sheet-bluff: {to: [bluff], amount: bluff}
      sheet-sense-motive: {to: [sense_motive], amount: observer.sense_motive}
    examples:
      - title: Bluff, then hide
        link: stealth=15&diversion=yes&bluff=8&o1.perception=5&o1.sense_motive=3
        total: 5
        success: 147/400
      - title: A sleeper needs no fooling
        link: stealth=15&diversion=yes&bluff=0&o1.perception=15&o1.sense_motive=20&o1.asleep=yes
        outcomes: {unaware: 21/40, observing: 19/40}
