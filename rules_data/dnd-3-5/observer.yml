section: The observer
rules:
  spot-and-listen:
    title: Spot and Listen
    origin: elsewhere
    aka: [Perception, notice, passive]
    sources: [{book: skills}]
    text: |
      Both are Wisdom skills. An observer rolls whenever there is something new to see or hear, and
      that costs no [[actions|action]]. Trying again after a miss is a [[actions|move action]], so
      a guard who does nothing else gets two more tries a turn. There are no passive scores; the
      nearest thing is [[taking-10|taking 10]].

      Someone whose mind is on other things takes [[=distracted]] on both skills.
    inputs:
      observer.distracted: {label: Distracted, place: quick, suggest: [true], for_all: true}
    modifiers:
      distracted: {to: [perception, listen], when: observer.distracted, amount: -5}
    levers:
      # Naming sleep here keeps tuning from offering a guard who is distracted and asleep.
      distract:
        label: Distract {who}
        when: not observer.asleep
        gives: {observer.asleep: false, observer.distracted: true}
      rouse: {label: "Have {who} pay attention", gives: {observer.distracted: false}}
    examples:
      - {title: A guard at dice, link: o1.distracted=yes, opposing: -5, success: 3481/6400}

  distance:
    title: Distance
    origin: elsewhere
    aka: [range, forest, mountains]
    sources: [{book: skills}, {book: environment}]
    text: |
      [[spot-and-listen|Spot and Listen]] each take [[=distance]] for every [[=distance.every]] feet
      between you. Sound carries differently in two kinds of country: in a forest Listen takes
      [[=forest-distance]] for every [[=forest-distance.every]] feet, and in mountains
      [[=mountain-distance]] for every [[=mountain-distance.every]].

      Our reading: only whole steps count, so anything nearer than the first is free.
    inputs:
      observer.distance:
        label: Distance
        range: [0, 5000]
        step: 5
        unit: ft
        place: quick
        per_pair: true
        circumstance: true
        surroundings: true
      scene.country:
        label: Country
        choices: {other: Anywhere else, forest: Forest, mountains: Mountains}
        when: listening
        circumstance: true
    modifiers:
      distance: {to: [perception], amount: &step -1, per: observer.distance, every: &feet 10}
      listen-distance:
        label: Distance
        to: [listen]
        when: scene.country == "other"
        amount: *step
        per: observer.distance
        every: *feet
      forest-distance:
        label: Distance in a forest
        to: [listen]
        when: scene.country == "forest"
        amount: -2
        per: observer.distance
        every: 10
      mountain-distance:
        label: Distance in mountains
        to: [listen]
        when: scene.country == "mountains"
        amount: -1
        per: observer.distance
        every: 20
    examples:
      - {title: Across the yard, link: o1.distance=35, opposing: -3, success: 1089/2500}
      - {title: In a forest, link: country=forest&o1.distance=30, success: 10197/20000}
      - {title: In mountains, link: country=mountains&o1.distance=50, success: 14573/32000}

  barriers:
    title: Doors and walls
    origin: elsewhere
    sources: [{book: skills}]
    text: |
      [[spot-and-listen|Listen]] takes [[=barrier.door]] through a door and [[=barrier.wall]]
      through a stone wall. Our reading: either is also [[cover|total cover]], so Spot is not
      rolled.
    inputs:
      observer.barrier:
        label: Barrier
        choices: {none: None, door: Door, wall: Stone wall}
        place: quick
        per_pair: true
        circumstance: true
        surroundings: true
    modifiers:
      barrier: {to: [listen], by: observer.barrier, table: {door: -5, wall: -15}}
    examples:
      - title: Past the guardroom door
        link: move_silently=3&o1.perception=20&o1.listen=4&o1.barrier=door
        success: 7/10
      - {title: Through a wall, link: task=move-silently&o1.listen=4&o1.barrier=wall, opposing: -11}

  asleep:
    title: Sleeping observers
    origin: elsewhere
    aka: [asleep]
    sources: [{book: skills}]
    text: |
      A sleeper rolls [[spot-and-listen|Listen]] at [[=asleep]], and wakes on a success. Our
      reading: a sleeper makes no Spot check, and [[blindsight|special senses]] are the GM's call.
      The calculator leaves them working.
    inputs:
      observer.asleep: {label: Asleep, place: quick, circumstance: true}
    modifiers:
      asleep: {to: [listen], when: observer.asleep, amount: -10}
    notes:
      wakes: {when: observer.asleep, outcome: heard, text: A sleeper who hears you wakes.}
    next_round:
      woken: {after: [heard, understood, pinpointed], gives: {observer.asleep: false}}
    levers:
      doze: {label: "Let {who} doze off", gives: {observer.asleep: true}}
      wake: {label: "Wake {who}", gives: {observer.asleep: false}}
    examples:
      - title: A dozing guard
        link: move_silently=2&cover=none&o1.listen=4&o1.asleep=yes
        success: 167/200
        applies: [wakes]

  blind-and-deaf:
    title: Blinded, deafened, dazzled and fascinated
    origin: elsewhere
    aka: [blind, deaf]
    sources: [{book: abilities}, {book: skills}]
    text: |
      A blinded observer fails every [[spot-and-listen|Spot]] check, and a deafened one every Listen
      check. Being dazzled costs [[=dazzled]] on Spot. Being fascinated costs [[=fascinated]] on
      both skills when they are rolled as a reaction, as they are here.
    inputs:
      observer.blinded:
        {label: Blinded, when: hiding, circumstance: true,
         sense: [blind, blinded, sightless, eyeless, no vision, (blind beyond)]}
      observer.deafened:
        {label: Deafened, when: listening, circumstance: true, sense: [deaf, deafened]}
      observer.dazzled: {label: Dazzled, when: hiding, circumstance: true}
      observer.fascinated: {label: Fascinated, circumstance: true}
    facts:
      can_see: not (observer.blinded or observer.asleep or tempest)
      can_hear: not (observer.deafened or tempest or hushed)
    modifiers:
      dazzled: {to: [perception], when: observer.dazzled, amount: -1}
      fascinated: {to: [perception, listen], when: observer.fascinated, amount: -4}
    notes:
      hears-nothing:
        {when: listening and not (can_hear or hushed), text: Listen fails without a roll.}
    examples:
      - {title: Held by a song, link: o1.fascinated=yes, opposing: -4, success: 49/100}
      - {title: Dazzled, link: o1.dazzled=yes, opposing: -1, success: 229/800}
      - {title: Blinded, link: move_silently=5&cover=none&o1.blinded=yes, success: 59/80}
      - title: Deafened
        link: stealth=5&o1.listen=20&o1.deafened=yes
        success: 59/80
        applies: [hears-nothing]

  favoured-enemy:
    title: Favoured enemy
    origin: elsewhere
    aka: [favored enemy, ranger]
    sources: [{book: classes}, {book: skills}]
    text: |
      Against a favoured enemy, a ranger adds the bonus to [[spot-and-listen|Spot and Listen]], and
      to Bluff or Sense Motive in a [[diversion|diversion]]. It does nothing for Hide or Move
      Silently.
    inputs:
      favoured_bluff:
        label: Favoured enemy bonus
        range: [0, 20]
        default: 0
        step: 2
        per_pair: true
        when: task == "diversion"
        circumstance: true
      observer.favoured_enemy:
        label: Favoured enemy bonus
        range: [0, 20]
        default: 0
        step: 2
        per_pair: true
        circumstance: true
    modifiers:
      favoured-enemy: {to: [perception, listen, sense_motive], amount: observer.favoured_enemy}
      favoured-enemy-bluff: {to: [bluff], amount: favoured_bluff}
    examples:
      - {title: A goblin hunter, link: o1.favoured_enemy=4, opposing: 4, success: 9/100}
      - title: A ranger bluffs a goblin
        link: task=diversion&stealth=14&bluff=0&favoured_bluff=4
        outcomes: {sensed: 49/100, seen: 21/100, not-diverted: 3/10}
