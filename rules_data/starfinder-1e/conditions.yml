section: Conditions
rules:
  asleep:
    title: Asleep
    aka: [sleeping, Ever Vigilant]
    origin: elsewhere
    sources: [{book: core, page: 273}, {book: core, page: 97}]
    text: |
      A sleeper takes [[=asleep]] on [[perception|Perception]] checks to notice things, and wakes if
      it succeeds. An operative with the Ever Vigilant exploit takes no penalty.

      Our reading: you need no [[cover|cover]] from a sleeper, and get no [[invisibility|bonus]]
      because its eyes are shut.
    when: task in ("hide", "snipe")
    inputs:
      observer.asleep:
        {label: Asleep, circumstance: true, place: quick, modifier: {id: asleep, amount: -10}}
      observer.ever_vigilant: {label: Ever Vigilant, when: observer.asleep}
    changes:
      ever-vigilant: {when: observer.ever_vigilant, of: [asleep], set: 0}
    notes:
      wakes: {when: observer.asleep, text: A sleeper who notices you wakes up.}
    next_round:
      woken: {after: [pinpointed, seen], gives: {observer.asleep: false}}
    levers:
      doze: {label: "Let {who} fall asleep", gives: {observer.asleep: true}}
      wake: {label: "Wake {who}", gives: {observer.asleep: false}}
    idle:
      awake-to-search:
        about: [observer.asleep, observer.fascinated]
        when: task == "search"
        reason: It could not search in that state, so it is taken to be alert.
    examples:
      - title: Past a sleeping guard
        link: stealth=0&cover=none&o1.perception=10&o1.asleep=yes
        opposing: 0
        success: 21/40
        applies: [wakes]
      - title: Ever vigilant
        link: o1.perception=10&o1.asleep=yes&o1.ever_vigilant=yes
        opposing: 10

  blinded:
    title: Blinded
    aka: [blind, sightless]
    origin: elsewhere
    sources: [{book: core, page: 273}]
    text: |
      A blinded creature is [[flat-footed|flat-footed]] and fails anything that depends on sight. It
      takes [[=blinded]] on Stealth and [[=observer-blinded]] on opposed [[perception|Perception]]
      checks, and everyone has [[concealment|total concealment]] from it. [[blindsight|Blindsight]]
      spares it the penalties. [[light|Darkness]] has the same effect on a creature without
      [[darkvision|darkvision]].
    inputs:
      blinded: {label: Blinded, circumstance: true, hint: Or in darkness that you cannot see in}
      observer.blinded:
        label: Blinded or sightless
        circumstance: true
        when: opposed
        sense: [blind, blinded, sightless, eyeless, no vision]
    modifiers:
      blinded: {when: blinded, amount: -4}
      observer-blinded:
        label: Blinded, or in the dark
        to: [perception]
        when: >-
          (observer.blinded or dark_here and not has_darkvision) and observer.blindsight == 0
        applies_when: Not with blindsight, nor in the dark with darkvision
        amount: -4
    examples:
      - title: A blinded guard
        link: stealth=6&cover=none&o1.perception=10&o1.blinded=yes
        opposing: 6
        outcomes: {hidden: 21/40, pinpointed: 19/40}
      - title: Blinded and in the dark
        link: light=dark&o1.perception=10&o1.blinded=yes
        opposing: 6
      - {title: A blinded sneak, link: stealth=10&blinded=yes, total: 6}

  deafened:
    title: Deafened
    aka: [deaf]
    origin: elsewhere
    sources: [{book: core, page: 275}]
    text: |
      A deafened creature takes [[=deafened]] on opposed [[perception|Perception]] checks, and fails
      any that depend on hearing.

      Our reading: if it cannot see you either, it cannot find you without
      [[blindsense|blindsense]] or [[blindsight|blindsight]].
    when: opposed
    inputs:
      observer.deafened:
        label: Deafened
        circumstance: true
        sense: [deaf, deafened]
        modifier: {id: deafened, amount: -4}
    facts:
      senseless: observer.deafened and out_of_sight and not (in_blindsense or in_blindsight)
    limits:
      senseless: {when: senseless, at_worst: hidden, reason: It can neither see nor hear you.}
    notes:
      no-sense-left: {when: senseless, text: "If it could smell or feel you, give it blindsense."}
    examples:
      - {title: A deafened guard, link: o1.perception=10&o1.deafened=yes, opposing: 6}
      - title: Deafened and blinded
        link: o1.perception=10&o1.deafened=yes&o1.blinded=yes
        opposing: 2
        success: "1"
        applies: [senseless, no-sense-left]

  dazzled:
    title: Dazzled
    origin: elsewhere
    sources: [{book: core, page: 275}]
    text: |
      A dazzled creature takes [[=dazzled]] on [[perception|Perception]] checks that use sight. Our
      reading: it keeps the penalty when you get out of its sight, which would otherwise help it.
      [[blindsight|Blindsight]] spares it the penalty. So does your being invisible, or its being
      [[blinded|blinded]], where that costs it more.
    when: opposed
    inputs:
      observer.dazzled: {label: Dazzled, circumstance: true}
    facts:
      needs_no_eyes: >-
        in_blindsight or invisible_to_it and not in_blindsense
        or (observer.blinded or dark_here and not has_darkvision) and observer.blindsight == 0
    modifiers:
      dazzled:
        label: Dazzled
        to: [perception]
        when: observer.dazzled and not needs_no_eyes
        applies_when: If it relies on sight
        amount: -1
    idle:
      not-by-sight:
        about: [observer.dazzled]
        when: needs_no_eyes
        reason: It is not relying on sight to find you.
    examples:
      - {title: A dazzled guard, link: o1.perception=10&o1.dazzled=yes, opposing: 9}
      - {title: It has to listen, link: invisible=yes&o1.perception=10&o1.dazzled=yes, opposing: 10}
      - {title: No better off behind a wall, link: cover=total-cover&o1.dazzled=yes, opposing: -1}

  fascinated:
    title: Fascinated
    aka: [entranced, distracted]
    origin: elsewhere
    sources: [{book: core, page: 276}]
    text: |
      A fascinated creature takes [[=fascinated]] on the checks that it makes passively, such as
      [[perception|Perception]] to notice you. It takes no actions, so it cannot
      [[searching|search]]. An obvious threat ends the condition.
    when: task in ("hide", "snipe")
    inputs:
      observer.fascinated: {label: Fascinated, circumstance: true}
    modifiers:
      fascinated: {to: [perception, sense_motive], when: observer.fascinated, amount: -4}
    levers:
      fascinate: {label: "Fascinate {who} with a show", gives: {observer.fascinated: true}}
    examples:
      - {title: A fascinated guard, link: o1.perception=10&o1.fascinated=yes, opposing: 6}

  shaken:
    title: Shaken, frightened or sickened
    aka: [fear]
    origin: elsewhere
    sources: [{book: core, page: 276-277}]
    text: |
      Being shaken or frightened costs [[=shaken]] on every skill check, and being sickened costs
      [[=sickened]]. Fear and sickness add up. Our reading: two degrees of fear count once.
    inputs:
      shaken:
        label: Shaken or frightened
        circumstance: true
        modifier: {to: [stealth, bluff], amount: fear_penalty}
      sickened:
        label: Sickened
        circumstance: true
        modifier: {to: [stealth, bluff], amount: sickness_penalty}
      observer.shaken:
        label: Shaken or frightened
        circumstance: true
        when: opposed
        modifier: {to: [perception, sense_motive], amount: fear_penalty}
      observer.sickened:
        label: Sickened
        circumstance: true
        when: opposed
        modifier: {to: [perception, sense_motive], amount: sickness_penalty}
    facts:
      fear_penalty: -2
      sickness_penalty: -2
    labels:
      fear_penalty: Penalty when shaken or worse
      sickness_penalty: Penalty when sickened
    examples:
      - {title: A shaken sneak, link: stealth=10&shaken=yes, total: 8}
      - title: Both sides shaken and sickened
        link: stealth=10&shaken=yes&sickened=yes&o1.perception=7&o1.shaken=yes&o1.sickened=yes
        total: 6
        opposing: 3
      - title: The Bluff suffers too
        link: stealth=17&shaken=yes&diversion=yes&bluff=10&o1.perception=5&o1.sense_motive=4
        success: 147/400

  fatigued:
    title: Fatigued or exhausted
    aka: [tired]
    origin: elsewhere
    sources: [{book: core, page: 276}]
    text: |
      Fatigue costs [[=fatigue.fatigued]] on Stealth and exhaustion [[=fatigue.exhausted]]. Neither
      affects [[perception|Perception]].
    inputs:
      fatigue:
        label: Fatigue
        circumstance: true
        choices: {none: None, fatigued: Fatigued, exhausted: Exhausted}
    modifiers:
      fatigue: {by: fatigue, table: {fatigued: -1, exhausted: -3}}
    examples:
      - {title: Fatigued, link: stealth=10&fatigue=fatigued, total: 9}
      - {title: Exhausted, link: stealth=10&fatigue=exhausted, total: 7}

  entangled:
    title: Entangled
    origin: elsewhere
    sources: [{book: core, page: 275}]
    text: An entangled creature moves at half speed and takes [[=entangled]] on Stealth.
    inputs:
      entangled: {label: Entangled, circumstance: true, modifier: {amount: -2}}
    examples:
      - {title: Caught in a net, link: stealth=10&entangled=yes, total: 8}

  grappled:
    title: Grappled or pinned
    origin: elsewhere
    sources: [{book: core, page: 276-277}]
    text: |
      Being grappled costs [[=grapple.grappled]] on Stealth, and being pinned costs
      [[=grapple.pinned]] instead. No ability lets you hide from the creature that holds you.
    inputs:
      grapple:
        {label: Held, circumstance: true, choices: {none: No, grappled: Grappled, pinned: Pinned}}
      observer.grappling:
        label: Is the one holding you
        circumstance: true
        per_pair: true
        when: opposed and grapple != "none"
    modifiers:
      grapple: {by: grapple, table: {grappled: -2, pinned: -4}}
    forbids:
      held-by-it:
        {when: observer.grappling, reason: You cannot hide from a creature that holds you.}
    examples:
      - {title: Grappled by someone else, link: stealth=10&grapple=grappled&move=still, total: 8}
      - {title: Pinned, link: stealth=10&grapple=pinned&move=still, total: 6}
      - {title: Hiding from the grappler, link: grapple=grappled&o1.grappling=yes, allowed: false}

  encumbered:
    title: Encumbered or overburdened
    aka: [bulk, load]
    origin: elsewhere
    sources: [{book: core, page: 275-276}]
    text: |
      Carrying too much costs [[=encumbered]] on Stealth, or your [[armour|armour check penalty]] if
      that is worse. You never take both. Give the calculator your armour's penalty even if your
      total already holds it.
    inputs:
      encumbered:
        label: Encumbered or overburdened
        circumstance: true
        suggest: [false]
        modifier: {amount: -5, group: burden}
    changes:
      armour-in-total:
        label: Armour penalty already in the total
        when: encumbered and not counts_armour
        applies_when: ""
        of: [encumbered]
        reduce: -armour_penalty
        worth: That much smaller
    examples:
      - {title: A heavy load, link: stealth=10&encumbered=yes, total: 5}
      - title: The total already holds the armour
        link: stealth=10&encumbered=yes&armour_penalty=-2
        total: 7
      - title: Armour worse than the load
        link: stealth=10&encumbered=yes&add_armour=yes&armour_penalty=-6
        total: 4
