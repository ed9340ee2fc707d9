section: Special senses
rules:
  blindsight:
    title: Blindsight and blindsense
    origin: elsewhere
    aka: [echolocation, lifesense]
    sources: [{book: abilities}]
    text: |
      Within its range, blindsight is as good as seeing you, with no check. Blindsense only
      [[pinpointing|pinpoints]] you, so the creature still rolls Spot to see you.
      [[light|Darkness]], [[cover|concealment]] and [[invisibility|invisibility]] fool neither, but
      total cover blocks both.

      The calculator takes a blank distance to be within range.
    when: skilled
    inputs:
      observer.blindsight:
        label: Blindsight
        range: [0, 1000]
        default: 0
        step: 10
        unit: ft
        sense: [blindsight, lifesense]
      observer.blindsense:
        {label: Blindsense, range: [0, 1000], default: 0, step: 10, unit: ft, sense: [blindsense]}
    facts:
      within_blindsight: >-
        observer.blindsight > 0 and observer.distance <= observer.blindsight and not walled_off
    limits:
      blindsight:
        {when: within_blindsight, at_best: seen, reason: Blindsight finds you without a check.}
      blindsense:
        when: >-
          observer.blindsense > 0 and observer.distance <= observer.blindsense and not walled_off
        at_best: pinpointed
        reason: Blindsense finds your square without a check.
    examples:
      - title: Within blindsight
        link: stealth=30&move_silently=30&o1.blindsight=40&o1.distance=40
        outcomes: {seen: "1"}
      - title: Blindsight needs no eyes
        link: task=hide&stealth=30&o1.blinded=yes&o1.blindsight=40
        outcomes: {seen: "1"}
      - title: Within blindsense
        link: task=hide&stealth=5&o1.blindsense=20
        outcomes: {pinpointed: 59/80, seen: 21/80}
      - title: Just out of range
        link: task=hide&o1.blindsight=40&o1.distance=45
        success: 7/10
      - {title: Behind total cover, link: cover=total-cover&o1.blindsight=40, success: 1/2}

  tremorsense:
    title: Tremorsense
    origin: elsewhere
    aka: [vibration]
    sources: [{book: abilities}]
    text: |
      A creature with tremorsense [[pinpointing|pinpoints]], without a check, anything in range that
      moves while both touch the ground. Any physical action counts as moving, even on the spot.
    when: skilled
    inputs:
      observer.tremorsense:
        {label: Tremorsense, range: [0, 1000], default: 0, step: 10, unit: ft, sense: [tremorsense]}
      airborne: {label: Off the ground, circumstance: true}
    limits:
      tremorsense:
        when: >-
          observer.tremorsense > 0 and observer.distance <= observer.tremorsense
          and not (airborne or immobile)
        at_best: pinpointed
        reason: Tremorsense finds your square without a check.
    examples:
      - title: Footsteps give you away
        link: stealth=30&move_silently=30&o1.tremorsense=60&o1.distance=30
        outcomes: {pinpointed: "1"}
      - {title: Flying over, link: airborne=yes&o1.tremorsense=60, success: 1/4}
      - {title: Keeping still, link: move=still&o1.tremorsense=60, success: 1/2}

  scent:
    title: Scent
    origin: elsewhere
    aka: [smell, upwind, downwind, pass without trace]
    sources: [{book: abilities}, {book: spells}]
    text: |
      A creature with scent knows without a check that you are within [[=scent_range]] feet, though
      not where. The range is [[=upwind_range]] feet if you are upwind of it and
      [[=downwind_range]] if you are downwind. Within [[=scent_pinpoint]] feet it
      [[pinpointing|pinpoints]] you. [[invisibility|Invisibility]] is no help. A strong smell,
      like smoke, carries twice as far and an overpowering one three times. The calculator leaves
      that to the GM.

      *Pass without trace* leaves neither tracks nor scent, and adds nothing to either skill.

      Our reading: the spell defeats this sense too, as does a [[barriers|door or wall]]. The
      calculator takes a blank distance to be within range, but not close enough to pinpoint.
    when: skilled
    inputs:
      observer.scent: {label: Scent, sense: [scent]}
      observer.wind:
        label: The sneak is
        choices: {neither: Neither up nor downwind, upwind: Upwind, downwind: Downwind}
        when: observer.scent
        per_pair: true
        circumstance: true
      pass_without_trace: {label: Pass without trace, circumstance: true}
    facts:
      scent_range: 30
      upwind_range: 60
      downwind_range: 15
      scent_pinpoint: 5
      scent_reach: >-
        upwind_range if observer.wind == "upwind"
        else downwind_range if observer.wind == "downwind" else scent_range
      smelt: >-
        observer.scent and observer.distance <= scent_reach
        and observer.barrier == "none" and not pass_without_trace
      sniffed_out: smelt and given(observer.distance) and observer.distance <= scent_pinpoint
    labels:
      scent_range: Range of scent
      upwind_range: Range of scent if you are upwind
      downwind_range: Range of scent if you are downwind
      scent_pinpoint: Range at which scent pinpoints you
    limits:
      scent:
        when: smelt and not sniffed_out
        at_best: sensed
        reason: Scent reveals that you are near, without a check.
      scent-close:
        {when: sniffed_out, at_best: pinpointed, reason: Scent finds your square this close.}
    idle:
      no-scent-to-hide:
        about: [pass_without_trace]
        when: not observer.scent
        reason: It hides your scent and tracks, and adds nothing to either skill.
    examples:
      - title: A guard dog
        link: stealth=30&move_silently=30&o1.scent=yes&o1.distance=30
        outcomes: {sensed: "1"}
      - title: Under its nose
        link: stealth=30&move_silently=30&o1.scent=yes&o1.distance=5
        outcomes: {pinpointed: "1"}
      - title: Keeping downwind
        link: o1.scent=yes&o1.wind=downwind&o1.distance=20
        success: 61009/160000
      - {title: Leaving no trace, link: pass_without_trace=yes&o1.scent=yes, success: 1/4}
