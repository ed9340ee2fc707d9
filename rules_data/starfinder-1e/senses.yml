section: Light and senses
rules:
  senses:
    title: Precise and imprecise senses
    aka: [sight, hearing, scent, vague sense]
    origin: elsewhere
    sources: [{book: core, page: 260}]
    text: |
      The game has just two kinds of sense. A *precise* one, which means sight or
      [[blindsight|blindsight]], lets a creature [[awareness|observe]] you. An *imprecise* one, such
      as hearing, smell or [[blindsense|blindsense]], can at most tell it where you are. None of
      them spares it the [[perception|Perception]] check.

  light:
    title: Dim light and darkness
    aka: [dark, lighting, night, low-light vision]
    origin: elsewhere
    sources: [{book: core, page: 261}]
    text: |
      Dim light gives you [[concealment|concealment]], and so lets you [[hiding|hide]], except from
      creatures with low-light vision, [[darkvision|darkvision]] or [[blindsight|blindsight]]. To
      low-light vision, dim light is as good as normal light. Moonlight and emergency lighting are
      dim, and so is the ground just beyond the reach of a lamp.

      In darkness, a creature without darkvision counts as [[blinded|blinded]]. It takes that
      condition's penalty, and you have total concealment from it. If you cannot see in the dark
      either, mark yourself as blinded.
    when: opposed
    inputs:
      light:
        label: Light
        for_all: true
        surroundings: true
        choices: {normal: Normal, dim: Dim light, dark: Darkness}
        place: quick
        per_pair: true
        suggest: [dark]
      observer.low_light:
        label: Low-light vision
        place: quick
        when: dim_here
        sense: [low-light vision]
    facts:
      dim_here: light == "dim" and glow == 0 or light == "dark" and glow == 1
      dark_here: light == "dark" and glow == 0
      dim_to_it: dim_here and not (observer.low_light or in_darkvision)
      cannot_see: observer.blinded or dark_here and not in_darkvision
    levers:
      lights-out: {label: Cut the lights, gives: {light: dark}}
      lights-up: {label: Turn the lights on, gives: {light: normal}}
    idle:
      sees-anyway:
        about: [light]
        when: light != "normal" and not (dim_to_it or cannot_see)
        reason: It sees as well in this light as in normal light.
    examples:
      - title: Keeping still in the dark
        link: stealth=0&light=dark&cover=none&move=still&o1.perception=34
        total: 40
        opposing: 30
        outcomes: {hidden: 71/80, pinpointed: 9/80}
      - title: Shadows are enough to hide in
        link: stealth=10&light=dim&cover=none&o1.perception=6
        outcomes: {hidden: 7/10, seen: 3/10}
      - title: But not from low-light vision
        link: stealth=10&light=dim&cover=none&o1.low_light=yes
        allowed: false

  carried-light:
    title: Flashlights and lanterns
    aka: [torch, portable light, comm unit, spotlight, beacon, carried light]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      A portable light makes the [[light|light]] one step brighter: darkness becomes dim, and dim
      light normal.

      | Light | Reach |
      |---|---|
      | Comm unit | [[=comm_unit_reach]] ft cone |
      | Flashlight | [[=flashlight_reach]] ft cone |
      | Spotlight | [[=spotlight_reach]] ft cone |
      | Lantern | [[=lantern_reach]] ft all round |
      | Beacon | [[=beacon_reach]] ft all round |

      Our reading: two lights do no more than one, and a light on you counts for everyone's eyes.
      Total [[cover|cover]] keeps a guard's light off you. Your own lights you and your companions.
    when: opposed
    inputs:
      carries: &carries
        label: Carries a light
        circumstance: true
        choices:
          none: None
          comm-unit: Comm unit
          flashlight: Flashlight
          spotlight: Spotlight
          lantern: Lantern
          beacon: Beacon
      observer.carries: *carries
    facts:
      comm_unit_reach: 15
      flashlight_reach: 20
      spotlight_reach: 100
      lantern_reach: 10
      beacon_reach: 50
      light_reach: >-
        comm_unit_reach if observer.carries == "comm-unit"
        else flashlight_reach if observer.carries == "flashlight"
        else spotlight_reach if observer.carries == "spotlight"
        else beacon_reach if observer.carries == "beacon" else lantern_reach
      # The steps by which the light on the sneak is raised.
      glow: >-
        1 if carries != "none" or observer.carries != "none" and observer.distance <= light_reach
        else 0
      light_noticed: >-
        ruling.glow == "seen" and carries != "none" and light == "dark"
        and not (walled_off or cover == "total-concealment" or observer.blinded or observer.asleep)
    labels:
      comm_unit_reach: Comm unit’s cone of light
      flashlight_reach: Flashlight’s cone
      spotlight_reach: Spotlight’s cone
      lantern_reach: Lantern’s radius
      beacon_reach: Beacon’s radius
    shared: [glow]
    lighting:
      sneak_light: carries
      observer_light: observer.carries
      light_distance: observer.distance
      blocked_by: walled_off
      noticed_by: light_noticed
      dark: dark_here
      dim: dim_here
      cones: {comm-unit: 90, flashlight: 90, spotlight: 90}
      plain_kind: lantern
      plain_radii: [lantern_reach]
    rulings:
      glow:
        question: Does a light carried in the dark give you away?
        readings: {seen: "Yes, they know that someone is there", ignored: "No, it only lights you"}
        default: seen
        reason: |
          The rules give no distance at which a light is noticed. We let anyone who could see it
          become [[awareness|aware of your presence]]. You can still hide.
    notes:
      light-noticed:
        when: light_noticed
        text: A light in the dark shows that someone is there.
    idle:
      bright-already:
        about: [carries, observer.carries]
        when: light == "normal"
        reason: A carried light makes normal light no brighter.
      light-walled-off:
        about: [observer.carries]
        when: walled_off
        reason: Its light does not pass total cover.
    try_it: stealth=10&light=dark&carries=flashlight&o1.perception=6
    examples:
      - title: A flashlight turns darkness to dim light
        link: "stealth=10&light=dark&cover=none&move=still&o1.perception=6&o1.carries=flashlight\
          &o1.distance=20"
        outcomes: {hidden: 7/10, seen: 3/10}
      - title: Beyond its beam
        link: light=dark&cover=none&move=still&o1.carries=flashlight&o1.distance=25
        total: 40
      - title: A beacon leaves no shadows to hide in
        link: light=dim&cover=none&o1.carries=beacon&o1.distance=50
        allowed: false
      - title: Beside a companion's lantern
        link: scene.light=dim&scene.cover=none&s2.carries=lantern&s2.task=waits
        allowed: false
      - {title: Your own comm unit, link: light=dark&carries=comm-unit, applies: [light-noticed]}
      - title: With its glow ignored, it still costs you the darkness
        link: light=dark&move=still&carries=comm-unit&ruling.glow=ignored
        total: 0

  darkvision:
    title: Darkvision
    aka: [see in darkness]
    origin: elsewhere
    sources: [{book: core, page: 261}]
    text: |
      Within its range, darkvision takes away the [[concealment|concealment]] of
      [[light|dim light and darkness]]. It does nothing against smoke or
      [[invisibility|invisibility]].

      Our reading: beyond that range darkness conceals you totally, but the observer takes no
      penalty for being [[blinded|blinded]]. Seeing in darkness counts as darkvision without a
      limit.
    when: opposed and light != "normal"
    inputs:
      observer.darkvision:
        label: Darkvision
        range: &reach [0, 5000]
        step: 30
        unit: ft
        place: quick
        sense: [darkvision]
      observer.see_in_darkness: {label: Sees in darkness at any range, sense: [see in darkness]}
    facts:
      has_darkvision: observer.darkvision > 0 or observer.see_in_darkness
      in_darkvision: >-
        observer.see_in_darkness or has_darkvision and observer.distance <= observer.darkvision
    examples:
      - title: At the edge of its darkvision
        link: stealth=10&light=dark&move=still&o1.perception=6&o1.darkvision=60&o1.distance=60
        total: 10
        outcomes: {hidden: 7/10, seen: 3/10}
      - title: One square further
        link: stealth=10&light=dark&move=still&o1.perception=6&o1.darkvision=60&o1.distance=65
        total: 50
        opposing: 6
      - title: No limit to its sight
        link: light=dark&cover=none&o1.darkvision=60&o1.see_in_darkness=yes&o1.distance=200
        allowed: false

  blindsense:
    title: Blindsense
    aka: [scent, vibration, tremorsense]
    origin: elsewhere
    sources: [{book: core, page: 261}]
    text: |
      Within range of this keen [[senses|imprecise sense]], you get no bonus for
      [[invisibility|invisibility or total concealment]]. The creature must still win its
      [[perception|Perception]] check. If it cannot see you, that [[seen|pinpoints]] you and no
      more, so its attacks may still miss.
    when: opposed
    inputs:
      observer.blindsense:
        {label: Blindsense, range: *reach, step: 30, unit: ft, sense: [blindsense]}
    facts:
      in_blindsense: observer.blindsense > 0 and observer.distance <= observer.blindsense
    changes:
      blindsense:
        label: Blindsense
        when: in_blindsense
        applies_when: &for-unseen The bonus for invisibility or total concealment
        of: &unseen [invisible-still, invisible-moving, concealed-still, concealed-moving]
        set: 0
    examples:
      - title: It feels your footsteps
        link: stealth=10&invisible=yes&o1.perception=6&o1.blindsense=60
        total: 10
        outcomes: {hidden: 7/10, pinpointed: 3/10}
        applies: [within-reach]
      - title: Out of its reach
        link: stealth=10&invisible=yes&o1.blindsense=30&o1.distance=35
        total: 30

  blindsight:
    title: Blindsight
    aka: [sightless, echolocation]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      Within range of this [[senses|precise sense]], [[concealment|concealment]], darkness and
      [[invisibility|invisibility]] count for nothing: they give no bonus and do not let you hide.
      You can still hide behind [[cover|cover]]. A creature that then wins its
      [[perception|Perception]] check [[awareness|observes]] you. The calculator calls that
      [[seen|seen]].
    when: opposed
    inputs:
      observer.blindsight:
        {label: Blindsight, range: *reach, step: 30, unit: ft, sense: [blindsight]}
    facts:
      in_blindsight: observer.blindsight > 0 and observer.distance <= observer.blindsight
    changes:
      blindsight:
        {label: Blindsight, when: in_blindsight, applies_when: *for-unseen, of: *unseen, set: 0}
    examples:
      - title: Invisible, and behind a crate
        link: stealth=10&invisible=yes&o1.perception=6&o1.blindsight=60
        total: 10
        outcomes: {hidden: 7/10, seen: 3/10}
      - title: Invisible in the open
        link: stealth=10&invisible=yes&cover=none&o1.blindsight=60
        allowed: false
      - title: A sightless creature, out of reach
        link: "stealth=0&cover=none&move=still&o1.perception=7&o1.blinded=yes\
          &o1.blindsight=60&o1.distance=65"
        total: 40
        opposing: 7
