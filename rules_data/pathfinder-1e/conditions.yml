section: Conditions
rules:
  shaken:
    title: Shaken and sickened
    aka: [fear, frightened, panicked]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      Fear costs [[=shaken]] on every skill check, whether you are shaken, frightened or panicked.
      Being sickened costs [[=sickened]], and the two add.
    inputs:
      shaken:
        label: Shaken or worse
        circumstance: true
        modifier: {to: &own [stealth, bluff], amount: fear_penalty}
      sickened:
        {label: Sickened, circumstance: true, modifier: {to: *own, amount: sickness_penalty}}
      observer.shaken:
        label: Shaken or worse
        circumstance: true
        modifier: {to: &theirs [perception, sense_motive], amount: fear_penalty}
      observer.sickened:
        {label: Sickened, circumstance: true, modifier: {to: *theirs, amount: sickness_penalty}}
    facts:
      fear_penalty: -2
      sickness_penalty: -2
    labels:
      fear_penalty: Penalty when shaken or worse
      sickness_penalty: Penalty when sickened
    examples:
      - {title: Shaken and sickened, link: stealth=10&shaken=yes&sickened=yes, total: 6}
      - {title: A wretched guard, link: o1.perception=5&o1.shaken=yes&o1.sickened=yes, opposing: 1}
      - title: Fear spoils the Bluff too
        link: stealth=17&shaken=yes&diversion=yes&bluff=6&o1.perception=5&o1.sense_motive=3
        success: 441/1600

  negative-levels:
    title: Negative levels
    aka: [energy drain]
    origin: elsewhere
    sources: [{book: core}]
    text: Each negative level costs [[=negative-levels]] on every skill check.
    inputs:
      negative_levels: &levels
        {label: Negative levels, circumstance: true, range: [0, 30], default: 0}
      observer.negative_levels: *levels
    facts:
      drain_penalty: -1
    labels:
      drain_penalty: Penalty per negative level
    modifiers:
      negative-levels: {to: *own, amount: drain_penalty, per: negative_levels}
      observer-negative-levels: {to: *theirs, amount: drain_penalty, per: observer.negative_levels}
    examples:
      - title: Drained on both sides
        link: stealth=10&negative_levels=3&o1.perception=5&o1.negative_levels=1
        total: 7
        opposing: 4

  blinded:
    title: Blinded and dazzled
    aka: [blind]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      A blinded observer takes [[=observer-blinded]] on opposed Perception, and everyone is
      [[out-of-sight|out of its sight]]. So does one who cannot see in the [[light|dark]]. A blinded
      sneak takes [[=blinded]], as on most skills based on Dexterity. A dazzled observer takes
      [[=dazzled]] on Perception by sight.

      Our reading: an observer that has you within [[blindsight|blindsight]] takes neither penalty.
      A dazzled one keeps its penalty when total cover or concealment hides you, which would
      otherwise help it.
    inputs:
      blinded: {label: Blinded, circumstance: true}
      observer.blinded:
        {label: Blinded, circumstance: true,
         sense: [blind, blinded, sightless, eyeless, no vision, (blind beyond)]}
      observer.dazzled: {label: Dazzled, circumstance: true, when: not observer.blinded}
    modifiers:
      blinded: {when: blinded, amount: -4}
      observer-blinded:
        label: Blinded, or in the dark
        to: [perception]
        when: (observer.blinded or in_darkness) and not within_blindsight
        amount: -4
        applies_when: ""
      dazzled:
        label: Dazzled
        to: [perception]
        when: observer.dazzled and not (invisible_to_it or in_darkness or within_blindsight)
        amount: -1
        applies_when: Unless you are invisible or in darkness
    examples:
      - title: A blinded guard
        link: stealth=1&cover=none&o1.perception=5&o1.blinded=yes
        opposing: 1
        outcomes: {unaware: 21/40, aware-of-location: 19/40}
      - {title: No worse in the dark, link: light=dark&o1.perception=5&o1.blinded=yes, opposing: 1}
      - {title: A blinded sneak, link: stealth=10&blinded=yes, total: 6}
      - {title: A dazzled guard, link: o1.perception=5&o1.dazzled=yes, opposing: 4}
      - {title: No better off behind a wall, link: cover=total&o1.perception=5&o1.dazzled=yes, opposing: 4}

  deafened:
    title: Deafened
    aka: [deaf]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      A deafened observer takes [[=deafened]] on opposed Perception, and fails any check that rests
      on hearing. If you are also [[out-of-sight|out of its sight]], it needs a
      [[senses|special sense]] to notice you at all. So does one whom [[silence|silence]] keeps from
      hearing you.
    inputs:
      observer.deafened:
        {label: Deafened, circumstance: true, modifier: {id: deafened, amount: -4},
         sense: [deaf, deafened]}
    facts:
      undetectable: >-
        (observer.deafened or silenced) and out_of_sight
        and not (within_blindsight or within_blindsense or within_tremorsense or within_scent)
    limits:
      neither-seen-nor-heard:
        {when: undetectable, at_worst: unaware, reason: It can neither see nor hear you.}
    examples:
      - {title: A deafened guard, link: o1.perception=5&o1.deafened=yes, opposing: 1}
      - title: Deafened, and in the dark
        link: stealth=0&light=dark&o1.perception=15&o1.deafened=yes
        outcomes: {unaware: 1}

  fascinated:
    title: Fascinated
    aka: [bard, fascinate]
    origin: elsewhere
    sources: [{book: core}]
    text: >-
      A fascinated creature takes [[=fascinated]] on checks made as a reaction, such as noticing
      you.
    inputs:
      observer.fascinated: {label: Fascinated, circumstance: true}
    modifiers:
      fascinated:
        to: *theirs
        when: observer.fascinated and not observer.take20
        amount: -4
        applies_when: Not on a deliberate search
    examples:
      - {title: Listening to the bard, link: o1.perception=5&o1.fascinated=yes, opposing: 1}

  hampered:
    title: Tired, entangled or grappled
    aka: [fatigued, exhausted, grapple]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      These conditions lower Dexterity, and Stealth with it. Fatigue comes to [[=tired.fatigued]],
      exhaustion to [[=tired.exhausted]], being entangled to [[=entangled]] and being grappled to
      [[=grappled]]. Exhausted and entangled creatures also move at half speed. You cannot hide from
      a creature that is grappling you.
    inputs:
      tired:
        label: Tired
        circumstance: true
        choices: {rested: Rested, fatigued: Fatigued, exhausted: Exhausted}
      entangled: {label: Entangled, circumstance: true}
      grappled: {label: Grappled, circumstance: true}
      observer.grappling: {label: Grappling you, circumstance: true, per_pair: true, when: grappled}
    modifiers:
      tired: {by: tired, table: {fatigued: -1, exhausted: -3}}
      entangled: {when: entangled, amount: -2}
      grappled: {when: grappled, amount: -2}
    forbids:
      held-fast:
        {when: observer.grappling, reason: You cannot hide from a creature that is grappling you.}
    examples:
      - {title: Fatigued, link: stealth=10&tired=fatigued, total: 9}
      - {title: Exhausted and entangled, link: stealth=10&tired=exhausted&entangled=yes, total: 5}
      - {title: Grappled by someone else, link: stealth=10&grappled=yes, total: 8}
      - {title: Grappled by the guard, link: grappled=yes&o1.grappling=yes, allowed: false}
