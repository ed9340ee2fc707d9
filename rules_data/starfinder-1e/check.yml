section: The check
rules:
  stealth:
    title: The Stealth check
    aka: [sneak, move silently, opposed check]
    sources: [{book: core, page: 148}]
    compare:
      opposition: Each observer rolls Perception against your one Stealth roll
    text: |
      Stealth is a Dexterity skill, and your [[armour|armour check penalty]] counts against it. It
      covers both keeping out of sight and moving quietly, whether to get past someone or to
      [[attacking-from-hiding|ambush]] them.

      You roll once. Every creature near enough to have a chance of detecting you rolls
      [[perception|Perception]] against that result. You are [[hidden|hidden]] from those who lose.
      Those who win have [[seen|seen or pinpointed]] you.

      The book never says how long a result lasts. Our reading: it stands while you stay put, as the
      DC for anyone who [[searching|searches]], and you roll again each time you move.
    inputs:
      stealth:
        label: Stealth
        range: [-99, 199]
        default: 0
        place: top
        when: not build
        column: stealth
    facts:
      opposed: task != "trick-attack"
    rolls:
      stealth: {label: Stealth, by: sneak}
    modifiers:
      sheet-stealth: {amount: stealth}
    examples:
      - {title: Past a guard, link: stealth=8&o1.perception=10, total: 8, success: 171/400}
      - title: One roll faces three guards
        link: stealth=0&o1.perception=0&o1.count=3
        success: 441/1600

  perception:
    title: Perception
    aka: [notice, spot, listen, DC]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      Perception is a Wisdom skill. Noticing something usually takes no action, whereas
      [[searching|searching]] for it does. Against a hidden creature, the number to reach is its
      [[stealth|Stealth]] result. For anything else the GM sets a DC, guided by samples like these:

      - **0:** a fight, the words of a conversation, a strong smell, a creature in full view.
      - **10:** the footsteps of a Small or Medium creature.
      - **15:** the words of a whisper.
      - **20:** an automatic door opening, a pistol leaving its holster.
      - **25:** something burrowing 5 feet down.

      Seeing through a disguise is a separate task, opposed by Disguise.
    when: opposed
    inputs:
      observer.perception:
        label: Perception
        range: [-99, 199]
        default: 0
        place: top
        when: not observer.build
        column: perception
    rolls:
      perception: {label: Perception, by: observer}
    modifiers:
      sheet-perception: {to: [perception], amount: observer.perception}

  ties:
    title: Ties
    aka: [opposed check, natural 1, natural 20]
    origin: reading
    sources: [{book: core, page: 132}]
    compare: {ties: "The sneak wins when hiding, as we read it. A searcher wins when searching."}
    text: |
      In an opposed check, the side that resists rolls to set a DC, and the side that acts needs
      only to equal it. Our reading: a creature that [[hiding|hides]] or [[sniping|snipes]] is the
      one acting, so it takes the tie. A creature that [[searching|searches]] takes that one.

      The rules give a natural 1 or 20 a meaning on attacks and saves, but not on skill checks. Our
      reading: neither face succeeds or fails by itself.
    rulings:
      ties:
        question: Who wins a tie when you hide?
        readings: {sneak: The sneak, observer: The observer}
        default: sneak
        reason: |
          Hide is the sneak's task, and the general rule favours whoever attempts a task. On the
          other hand, the Stealth entry tells of success and failure from the observer's side.
    examples:
      - {title: Equal modifiers, link: stealth=5&o1.perception=5, success: 21/40}
      - title: The observer takes the tie
        link: stealth=5&o1.perception=5&ruling.ties=observer
        success: 19/40

  circumstances:
    title: Distance, walls and size
    aka: [range, door, wall, distracted, Small, Large, size modifier, circumstance]
    origin: reading
    sources: [{book: core}]
    compare: {size: No modifier}
    text: |
      Neither Stealth nor [[perception|Perception]] prints a modifier for distance, doors, walls,
      distraction or size, and we borrow none from Pathfinder. The GM adjusts checks to suit the
      scene, so each observer has a free modifier.

      Distance matters only to [[sniping|sniping]] and to the reach of [[darkvision|darkvision]],
      [[blindsense|blindsense]] and [[blindsight|blindsight]]. If you leave it blank, the calculator
      takes you to be within their reach.
    when: opposed
    inputs:
      observer.adjustment:
        label: GM's modifier
        for_all: true
        range: [-99, 99]
        default: 0
        hint: "Range, doors…"
        place: quick
      observer.distance:
        label: Distance
        circumstance: true
        surroundings: true
        range: [0, 5000]
        step: 5
        unit: ft
        place: quick
        per_pair: true
        when: >-
          task == "snipe" or has_ranged_sense or observer.carries != "none" or light != "normal"
    facts:
      has_ranged_sense: >-
        observer.darkvision > 0 or observer.blindsense > 0 or observer.blindsight > 0
    modifiers:
      adjustment: {to: [perception], amount: observer.adjustment, worth: GM's call}
    notes:
      within-reach:
        when: has_ranged_sense and not given(observer.distance)
        text: With no distance given, you are taken to be within reach of its special senses.
    levers:
      racket:
        label: Run loud machinery near {who} (−2)
        when: observer.adjustment == 0
        gives: {observer.adjustment: -2}
      tip-off:
        label: Tip off {who} (+2)
        when: observer.adjustment == 0
        gives: {observer.adjustment: 2}
    idle:
      no-range-penalty:
        about: [observer.distance]
        when: task != "snipe" and not has_ranged_sense
        reason: There is no set penalty for distance. Use the GM's modifier.
    examples:
      - title: The GM allows for a closed door
        link: stealth=5&o1.perception=10&o1.adjustment=-5
        opposing: 5
        success: 21/40
      - {title: Distance costs nothing, link: o1.perception=10&o1.distance=200, opposing: 10}

  taking-10:
    title: Taking 10 or 20
    aka: [take 10, take 20]
    origin: elsewhere
    sources: [{book: core, page: 132}]
    text: |
      When nothing threatens or distracts you, the GM may let you count the die as [[=take-10]].
      In combat that takes a special ability.

      Counting it as [[=observer-take-20]] takes twenty times as long, and is only for tasks where
      failing costs nothing. Outside combat an observer may do so to [[searching|search]], but never
      to notice. Our reading: a failed Stealth check has a cost, so a sneak cannot take 20.
    inputs:
      take10:
        label: Take 10
        circumstance: true
        hint: "Out of danger, if the GM agrees"
        suggest: [true]
      observer.take10: {label: Take 10, circumstance: true, when: opposed and not observer.take20}
      observer.take20:
        label: Take 20
        circumstance: true
        hint: Outside combat
        place: quick
        when: task == "search"
    dice:
      take-10: {when: take10, take: &ten 10}
      observer-take-10: {to: [perception], when: observer.take10, take: *ten}
      observer-take-20: {to: [perception], when: observer.take20, take: 20}
    notes:
      take-10-in-combat:
        when: take10 and task in ("snipe", "trick-attack")
        text: Taking 10 in combat needs a special ability.
    levers:
      take-time: {label: Let them take 10, when: task == "hide", gives: {take10: true}}
    examples:
      - {title: The sneak takes 10, link: stealth=10&take10=yes&o1.perception=5, success: 3/4}
      - {title: The guard takes 10, link: stealth=5&o1.perception=5&o1.take10=yes, success: 11/20}
      - title: A slow, thorough search
        link: task=search&stealth=10&o1.perception=5&o1.take20=yes
        success: 1/4
      - title: A sniper who can take 10
        link: task=snipe&stealth=25&take10=yes&o1.perception=5
        success: 1/2
        applies: [take-10-in-combat]

  aid-another:
    title: Aid another
    aka: [help, assist]
    origin: elsewhere
    sources: [{book: core, page: 132}]
    text: |
      If the GM agrees, an ally can help by making the same kind of check first. Reaching DC 10
      gives you [[=aid]]. The GM may limit how many can help.
    when: opposed
    inputs:
      helpers: {label: Successful helpers, circumstance: true, range: &helpers [0, 10], default: 0}
      observer.helpers: {label: Successful helpers, circumstance: true, range: *helpers, default: 0}
    facts:
      aid_bonus: 2
    labels:
      aid_bonus: Bonus per ally who aids
    modifiers:
      aid: {amount: aid_bonus, per: helpers}
      observer-aid: {to: [perception], amount: aid_bonus, per: observer.helpers}
    levers:
      lend-aid: {label: "Have an ally help {who}", when: helpers == 0, gives: {helpers: 1}}
      second-pair-of-eyes:
        {label: "Give {who} a helper", when: observer.helpers == 0, gives: {observer.helpers: 1}}
    examples:
      - {title: One ally helps, link: stealth=6&helpers=1, total: 8}
      - {title: Two guards help a third, link: o1.perception=4&o1.helpers=2, opposing: 8}

  party:
    title: Several sneaks
    aka: [group, party, patrol]
    origin: reading
    sources: [{book: core}]
    text: |
      The Stealth entry has no group check. Every sneak rolls, and the party goes unnoticed only if
      each of them does. An observer who finds one of you has not found the others.
    rulings:
      fresh_rolls:
        question: How does an observer roll against a party?
        readings: {once: One roll for all, each-sneak: A roll for each sneak}
        default: once
        reason: |
          One roll stands for how alert the observer is at that moment, and is quicker at the
          table. A roll for each sneak treats every attempt as its own opposed check.
    examples:
      - title: "Two sneaks, one guard"
        link: stealth=5&s2.stealth=5&o1.perception=5
        success: 287/800
      - title: A roll against each of them
        link: stealth=5&s2.stealth=5&o1.perception=5&ruling.fresh_rolls=each-sneak
        success: 441/1600

  stacking:
    title: Stacking
    aka: [bonus types, insight, racial, circumstance]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      Of two bonuses of one type, only the larger counts. That goes for racial bonuses too, unlike
      in Pathfinder. Untyped bonuses add up, and so do circumstance bonuses that have different
      causes. Penalties have no type: those with different causes add up, and the same one twice
      counts once, at its worst.

      The calculator cannot see which bonuses a typed total holds: to have it check them against
      each other, [[stealth-total|build the total from its parts]].
    stacking:
      types: &types [circumstance, divine, enhancement, insight, luck, morale, racial]
      bonuses_add: [circumstance]
      penalties_add: *types
    examples:
      - title: Two insight bonuses
        link: build=yes&skill_focus=yes&operative_level=3-6
        total: 3
      - title: Two racial bonuses
        link: build=yes&species=ysoki&custom1.amount=4&custom1.type=racial
        total: 4
      - title: Two circumstance bonuses
        link: build=yes&chameleon_skin=yes&custom1.amount=2&custom1.type=circumstance
        total: 5
