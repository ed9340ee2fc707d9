section: Light and senses
rules:
  light:
    title: Light and obscured areas
    aka: [Dim Light, Darkness, Lightly Obscured, Heavily Obscured, fog, foliage, concealment]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      Dim Light leaves you **Lightly Obscured**. Anyone looking for you has
      [[advantage|Disadvantage]], but it is not [[cover|enough to hide in]]. Darkness leaves you
      **Heavily Obscured**, which is enough: where you are concerned, an observer is
      [[blinded|Blinded]] and must [[listening|listen]]. Fog and foliage can do either, depending on
      how thick they are.
    inputs:
      light:
        label: Light
        choices:
          bright: Bright
          dim: Dim
          dark: Dark
          haze: Thin fog
          fog: Thick fog
        place: quick
        per_pair: true
        suggest: [dim]
        for_all: true
        surroundings: true
    facts:
      in_dim_light: (light == "dim" and glow < 2) or (light == "dark" and glow == 1)
      in_darkness: light == "dark" and glow == 0
      lightly_obscured: >-
        light == "haze"
        or (not truesighted and (in_darkness if darkvision_reaches else in_dim_light))
      heavily_obscured: light == "fog" or (in_darkness and not (darkvision_reaches or truesighted))
    dice:
      lightly-obscured:
        label: Lightly Obscured
        to: [perception]
        when: lightly_obscured and looks
        applies_when: By sight only
        keep: lower
    idle:
      light-in-a-search:
        about: [light]
        when: lightly_obscured and not perceiving
        reason: Poor light hinders only a Search.
      sees-in-dim:
        about: [light]
        when: in_dim_light and darkvision_reaches
        reason: Darkvision treats Dim Light as bright.
      not-looking:
        about: [light]
        when: lightly_obscured and not looks
        reason: Poor light hinders only an observer that relies on sight.
    levers:
      dim: {label: Dim the lights, when: light == "bright", gives: {light: dim}}
      brighten: {label: Light the lamps, when: light == "dim", gives: {light: bright}}
    examples:
      - {title: A search in Dim Light, link: task=search&total=17&light=dim, success: 24/25}
      - {title: Darkness needs no cover, link: stealth=4&cover=none&light=dark, success: 1/2}
      - {title: Dim Light does, link: stealth=4&cover=none&light=dim, allowed: false}

  carried-light:
    title: Torches and lanterns
    aka: [candle, Light spell, carried light]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      A light is bright out to its radius, and [[light|dim]] for as far again.

      | Light | Bright to |
      |---|---|
      | Candle | [[=candle_radius]] ft |
      | Lamp | [[=oil_lamp_radius]] ft, and dim to [[=oil_lamp_dim]] |
      | Torch, or the Light spell | [[=torch_radius]] ft |
      | Hooded lantern | [[=lantern_radius]] ft |
      | Bullseye lantern | [[=bullseye_radius]] ft, in a cone |

      With its hood down, a lantern is dim to [[=hood_radius]] feet. Our reading: the brightest
      light on you counts for every observer, and your own lights you and your companions.
      Total [[cover|Cover]] keeps a guard's light off you.
    inputs:
      carries:
        label: Carries a light
        choices: &lights
          none: None
          candle: Candle
          torch: Torch
          lantern: Lantern
          hooded: Lantern, hood down
          light: Light spell
          lamp: Lamp
          bullseye: Bullseye lantern
        circumstance: true
      observer.carries: {label: Carries a light, choices: *lights, circumstance: true}
    facts:
      candle_radius: 5
      torch_radius: 20
      lantern_radius: 30
      hood_radius: 5
      oil_lamp_radius: 15
      oil_lamp_dim: 45
      bullseye_radius: 60
      bright_radius: >-
        candle_radius if observer.carries == "candle"
        else oil_lamp_radius if observer.carries == "lamp"
        else bullseye_radius if observer.carries == "bullseye"
        else lantern_radius if observer.carries == "lantern" else torch_radius
      dim_radius: oil_lamp_dim if observer.carries == "lamp" else 2 * bright_radius
      # 2 is bright, 1 dim and 0 unlit.
      own_glow: 0 if carries == "none" else 1 if carries == "hooded" else 2
      observers_glow: >-
        0 if observer.carries == "none"
        else (1 if observer.distance <= hood_radius else 0) if observer.carries == "hooded"
        else 2 if observer.distance <= bright_radius
        else 1 if observer.distance <= dim_radius else 0
      brightest: max(own_glow, observers_glow)
      glow: brightest
      light_noticed: >-
        ruling.glow == "seen" and own_glow > 0 and light == "dark"
        and not (observer.blinded or walled_off)
    labels:
      candle_radius: Candle’s radius
      torch_radius: Torch’s radius
      lantern_radius: Hooded lantern’s radius
      hood_radius: Lantern’s dim light with its hood down
      oil_lamp_radius: Lamp’s radius
      oil_lamp_dim: Where a lamp’s dim light ends
      bullseye_radius: Bullseye lantern’s cone
    shared: [glow]
    lighting:
      sneak_light: carries
      observer_light: observer.carries
      light_distance: observer.distance
      blocked_by: walled_off
      noticed_by: light_noticed
      dark: in_darkness
      dim: in_dim_light
      cones: {bullseye: 53}
      plain_kind: torch
      plain_radii: [torch_radius]
    rulings:
      glow:
        question: Does a light carried in the dark give you away?
        readings: {seen: "Yes, they know that someone is there", ignored: "No, it only lights you"}
        default: seen
        reason: |
          The rules give no distance at which a flame is noticed. We let anyone who could see it
          know that someone is there, so a fight does not surprise them. You can still Hide.
    notes:
      light-noticed:
        when: light_noticed
        text: A light in the dark shows that someone is there.
    idle:
      already-bright:
        about: [carries, observer.carries]
        when: light == "bright"
        reason: The light is bright already.
      light-walled-off:
        about: [observer.carries]
        when: walled_off
        reason: Its light does not pass Total Cover.
      light-too-far:
        about: [observer.carries]
        when: observer.carries != "none" and observers_glow == 0
        reason: Its light does not reach that far.
      no-brighter:
        about: [carries, observer.carries]
        when: light == "dim" and glow == 1
        reason: Its light is no brighter than what is there.
      light-in-fog:
        about: [carries, observer.carries]
        when: light in ("haze", "fog")
        reason: A light does not clear fog.
    levers:
      give-torch:
        label: Give {who} a torch
        when: observer.carries == "none" and light == "dim"
        gives: {observer.carries: torch}
      take-light:
        label: Leave {who} without a light
        when: light == "dim"
        gives: {observer.carries: none}
    try_it: light=dark&stealth=5&carries=torch
    examples:
      - title: A search in a torch's dim ring
        link: task=search&total=17&scene.light=dark&o1.distance=30&o1.carries=torch
        success: 24/25
      - title: In its bright light
        link: task=search&total=17&light=dim&o1.distance=20&o1.carries=torch
        success: 4/5
      - title: One guard's lantern shows you to another
        link: light=dark&cover=none&o1.perception=0&o2.distance=60&o2.carries=lantern
        allowed: false
      - title: Beyond a candle's reach
        link: light=dark&cover=none&o1.distance=15&o1.carries=candle
        success: 3/10
      - title: Your own lantern, hood down
        link: light=dark&cover=none&carries=hooded
        allowed: false
      - title: Beside a companion's lamp
        link: scene.light=dark&scene.cover=none&s2.carries=lamp&s2.task=waits
        allowed: false
      - title: A guard's torch behind Total Cover
        link: light=dark&cover=none&o1.perception=0&o2.carries=torch&o2.s1.cover=total
        success: 3/10
      - {title: A glow behind the crates, link: light=dark&carries=bullseye, applies: [light-noticed]}
      - {title: The glow ignored, link: light=dark&carries=torch&ruling.glow=ignored, success: 3/10}

  listening:
    title: Looking or listening
    aka: [hearing, sight]
    origin: reading
    sources: [{book: srd}]
    text: |
      One Perception check covers every sense, but some modifiers touch only sight. Our reading: an
      observer looks if it can, and listens if it cannot see you. Poor [[light|light]] gives it
      [[advantage|Disadvantage]] either way, unless the GM says that it relies on hearing.
    inputs:
      observer.listening:
        label: Relies on hearing
        per_pair: true
        when: perceiving and not observer.deafened
        circumstance: true
    facts:
      can_see: not (observer.blinded or heavily_obscured or unseen_by_magic)
      can_hear: not (observer.deafened or silenced)
      needs_no_light: >-
        blindsighted or can_hear and (observer.listening
        or ruling.hearing == "unhindered" and (lightly_obscured or heavily_obscured))
      looks: can_see and not needs_no_light
      eyes_help: looks or can_see and not (observer.listening and can_hear or lightly_obscured)
    rulings:
      hearing:
        question: Does poor light hinder an observer who can still hear you?
        readings: {hindered: "Yes, even when it must listen", unhindered: "No, it uses its better sense"}
        default: hindered
        reason: |
          Dim Light gives Disadvantage, and the rules set no penalty for listening in the dark. If
          there were none, a guard would do better in Darkness than with a torch or Darkvision.
    dice:
      listening-in-poor-light:
        label: Poor light
        to: [perception]
        when: (lightly_obscured or heavily_obscured) and not (can_see or needs_no_light)
        applies_when: When it cannot see you and must listen
        keep: lower
    try_it: task=search&total=17&light=dark
    examples:
      - title: Dim Light does not trouble a listener
        link: task=search&total=17&light=dim&o1.listening=yes
        success: 4/5
      - {title: A search in Darkness, link: task=search&total=17&light=dark, success: 24/25}
      - title: By the other reading it uses its better sense
        link: task=search&total=17&light=dark&o1.darkvision=yes&ruling.hearing=unhindered
        success: 4/5

  blinded:
    title: Blinded and Deafened
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      A Blinded creature fails any check that needs sight, and a Deafened one any that needs
      hearing. Our reading: an observer that can neither see nor hear you cannot find you, unless it
      has [[blindsight|Blindsight]] or [[tremorsense|Tremorsense]]. You must still pass the check to
      [[hiding|hide]].
    inputs:
      observer.blinded:
        {label: Blinded, circumstance: true,
         sense: [blind, blinded, sightless, eyeless, no vision, (blind beyond)]}
      observer.deafened:
        {label: Deafened, when: perceiving, circumstance: true, sense: [deaf, deafened]}
    facts:
      senseless: not (can_hear or can_see or blindsighted or feels_steps)
    notes:
      senseless: {when: senseless, text: One who can neither see nor hear you gets no check.}
    examples:
      - title: A deaf guard in the dark
        link: task=search&stealth=4&light=dark&o1.perception=9&o1.deafened=yes
        outcomes: {hidden: 1/2, not-hidden: 1/2}
        applies: [senseless]

  darkvision:
    title: Darkvision
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      Within its range, Darkvision treats [[light|Dim Light]] as bright and Darkness as dim. In the
      dark, then, the observer can see, but with [[advantage|Disadvantage]]. A Dwarf's reaches 120
      feet.

      In the calculator, a sense reaches you unless its range is less than the distance.
    inputs:
      observer.distance:
        label: Distance
        hint: Matters only for the range of a sense or a light.
        range: [0, 5000]
        step: 5
        unit: ft
        per_pair: true
        when: >-
          observer.darkvision or observer.blindsight or observer.truesight or observer.tremorsense
          or observer.carries != "none" or light in ("dim", "dark")
        circumstance: true
        surroundings: true
      observer.darkvision: {label: Darkvision, place: quick, sense: [darkvision]}
      observer.darkvision_range:
        {label: Darkvision range, range: [0, 5000], step: 5, unit: ft, sense: [darkvision],
         when: observer.darkvision}
    facts:
      darkvision_reaches: >-
        observer.darkvision
        and (not given(observer.darkvision_range) or observer.distance <= observer.darkvision_range)
    try_it: task=search&total=17&light=dim&o1.darkvision=yes
    examples:
      - title: A search in the dark
        link: task=search&total=17&light=dark&o1.darkvision=yes
        success: 24/25
      - {title: No hiding in it, link: cover=none&light=dark&o1.darkvision=yes, allowed: false}
      - title: Beyond its range
        link: cover=none&light=dark&o1.darkvision=yes&o1.darkvision_range=60&o1.distance=65
        success: 3/10

  blindsight:
    title: Blindsight and Truesight
    aka: [Feral Senses]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      Within its range, each sees through [[light|Darkness]] and sees the [[invisible|Invisible]].
      Total [[cover|Cover]] stops Blindsight. A Ranger's Feral Senses (level 18) is Blindsight to 30
      feet.

      Our reading: being Invisible is all that [[hiding|hiding]] gives you, so either sense finds
      you with no check unless you have Total Cover. Thick fog stops Truesight too.
    inputs:
      observer.blindsight: {label: Blindsight, sense: [blindsight]}
      observer.blindsight_range:
        {label: Blindsight range, range: [0, 5000], step: 5, unit: ft, sense: [blindsight],
         when: observer.blindsight}
      observer.truesight: {label: Truesight, sense: [truesight]}
      observer.truesight_range:
        {label: Truesight range, range: [0, 5000], step: 5, unit: ft, sense: [truesight],
         when: observer.truesight}
    facts:
      walled_off: cover == "total" and not left_cover
      blindsighted: >-
        observer.blindsight and not walled_off
        and (not given(observer.blindsight_range) or observer.distance <= observer.blindsight_range)
      truesighted: >-
        observer.truesight
        and (not given(observer.truesight_range) or observer.distance <= observer.truesight_range)
    limits:
      seen-anyway:
        when: blindsighted or (sees_invisible and can_see and not walled_off)
        at_best: found
        reason: It sees the Invisible, and you do not have Total Cover.
    examples:
      - {title: Against Blindsight, link: stealth=14&o1.blindsight=yes, outcomes: {found: "1"}}
      - {title: Behind a wall, link: stealth=4&cover=total&o1.blindsight=yes, success: 1/2}
      - title: Out from behind it, in the dark
        link: task=search&total=17&cover=total&left_cover=yes&light=dark&o1.blindsight=yes
        outcomes: {found: "1"}
      - {title: Truesight in the dark, link: stealth=14&light=dark&o1.truesight=yes, success: "0"}
      - {title: Truesight in fog, link: stealth=4&light=fog&o1.truesight=yes, success: 1/2}

  tremorsense:
    title: Tremorsense
    aka: [Stonecunning]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      Within its range, Tremorsense pinpoints whoever touches the ground, wall or liquid that its
      owner touches. It does not count as seeing. A Dwarf on stone can gain it to 60 feet with
      Stonecunning.
    inputs:
      observer.tremorsense: {label: Tremorsense, sense: [tremorsense]}
      observer.tremorsense_range:
        {label: Tremorsense range, range: [0, 5000], step: 5, unit: ft, sense: [tremorsense],
         when: observer.tremorsense}
      airborne:
        {label: Off the ground, hint: Escapes Tremorsense., per_pair: true, circumstance: true}
    rulings:
      tremorsense:
        question: Does Tremorsense end your hiding?
        readings: {finds: "Yes, it finds you", locates: "No, you stay Invisible"}
        default: finds
        reason: |
          [[hiding-ends|Hiding ends]] when an enemy finds you, and we count knowing exactly where
          you are as finding you.
    facts:
      feels_steps: >-
        observer.tremorsense and not airborne and (not given(observer.tremorsense_range)
        or observer.distance <= observer.tremorsense_range)
    limits:
      felt:
        when: feels_steps and ruling.tremorsense == "finds"
        at_best: found
        reason: Tremorsense needs no check.
    examples:
      - {title: On foot, link: stealth=14&o1.tremorsense=yes, outcomes: {found: "1"}}
      - {title: Flying, link: stealth=4&airborne=yes&o1.tremorsense=yes, success: 1/2}
      - title: If it only locates you
        link: stealth=4&o1.tremorsense=yes&ruling.tremorsense=locates
        success: 1/2
