section: Light and senses
rules:
  light:
    title: Light and obscured areas
    aka: [dim light, darkness, lightly obscured, heavily obscured, fog, foliage, concealment]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      Dim light, thin fog and moderate foliage leave you **lightly obscured**: anyone looking for
      you has [[advantage|disadvantage]], which also lowers a [[passive-perception|passive score]].
      Darkness, thick fog and dense foliage leave you **heavily obscured**: where you are concerned,
      an observer is [[blinded|blinded]] and must [[listening|listen]].
    inputs:
      light:
        label: Light
        choices:
          bright: Bright
          dim: Dim
          dark: Dark
          haze: Thin fog or foliage
          fog: Thick fog or foliage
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
        label: Lightly obscured
        to: [perception]
        when: lightly_obscured and looks
        applies_when: By sight only
        keep: lower
    idle:
      sees-in-dim:
        about: [light]
        when: in_dim_light and darkvision_reaches
        reason: Darkvision treats dim light as bright.
      not-looking:
        about: [light]
        when: lightly_obscured and not looks
        reason: Poor light hinders only an observer that relies on sight.
    levers:
      dim: {label: Dim the lights, when: light == "bright", gives: {light: dim}}
      brighten: {label: Light the lamps, when: light == "dim", gives: {light: bright}}
    examples:
      - {title: In dim light, link: stealth=3&light=dim&o1.perception=4, opposing: 9}
      - title: Darkness spoils a clear view
        link: stealth=3&light=dark&o1.perception=4&o1.watching=yes
        opposing: 9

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
        and not (observer.blinded or observer.eyeless or walled_off)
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
          The rules give no distance at which a flame is noticed. We count it as a noticed threat,
          so nobody who could see it is [[surprise|surprised]]. You can still hide.
    limits:
      light-spoils-surprise:
        when: light_noticed
        at_best: alert
        reason: &light-noticed A light in the dark shows that someone is there.
    notes:
      light-noticed:
        when: light_noticed and task != "surprise"
        text: *light-noticed
    idle:
      already-bright:
        about: [carries, observer.carries]
        when: light == "bright"
        reason: The light is bright already.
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
    try_it: light=dark&stealth=5&carries=torch&o1.perception=2
    examples:
      - title: In a torch's dim ring
        link: scene.light=dark&stealth=5&o1.perception=3&o1.distance=30&o1.carries=torch
        opposing: 8
        success: 9/10
      - title: In its bright light
        link: light=dim&o1.perception=3&o1.distance=20&o1.carries=torch
        opposing: 13
      - title: One guard's lantern shows you to another
        link: light=dark&o1.watching=yes&o2.distance=60&o2.carries=lantern
        allowed: false
      - title: Beyond a candle's reach
        link: light=dark&o1.watching=yes&o1.distance=15&o1.carries=candle
        success: 4/5
      - {title: "Your own lantern, hood down", link: light=dark&carries=hooded, opposing: 5}
      - title: A torch in the dark spoils the surprise
        link: "task=surprise&scene.light=dark&stealth=7&carries=torch&s2.stealth=0&o1.perception=-1\
          &o1.darkvision=yes&o1.distance=40"
        success: "0"
        applies: [light-spoils-surprise]
      - title: By the other reading, it only lights them both
        link: "task=surprise&ruling.glow=ignored&scene.light=dark&stealth=7&carries=torch\
          &s2.stealth=0&o1.perception=-1&o1.darkvision=yes&o1.distance=40"
        success: 57/100
      - title: The torchbearer hangs back, in vain
        link: task=surprise&scene.light=dark&stealth=20&s2.carries=torch&s2.task=waits
        success: "0"
      - title: You can still hide with one
        link: light=dark&stealth=5&carries=torch&o1.perception=2
        success: 7/10
        applies: [light-noticed]
      - {title: A lamp's long dim ring, link: light=dark&o1.watching=yes&o1.distance=45&o1.carries=lamp, allowed: false}
      - {title: In a bullseye's beam, link: light=dark&o1.distance=60&o1.carries=bullseye, opposing: 10}

  listening:
    title: Looking or listening
    aka: [hearing, sight]
    origin: reading
    sources: [{book: srd}]
    text: |
      One Perception check covers every sense, but some modifiers touch only sight. Our reading: an
      observer looks if it can, and listens if it cannot see you. Poor [[light|light]] gives it
      [[advantage|disadvantage]] either way, unless the GM says that it relies on hearing.
    inputs:
      observer.listening:
        {label: Relies on hearing, per_pair: true, when: not observer.deafened, circumstance: true}
    facts:
      can_see: >-
        not (observer.blinded or observer.eyeless or heavily_obscured or walled_off
        or (invisible and not truesighted and not observer.sees_invisible))
      can_hear: not (observer.deafened or silenced)
      listens: observer.listening and can_hear
      needs_no_light: >-
        listens or blindsighted or hears_keenly or smells_keenly or observer.eyeless
        or ruling.hearing == "unhindered" and can_hear and (lightly_obscured or heavily_obscured)
      looks: can_see and not needs_no_light
      eyes_help: looks or can_see and not (listens or lightly_obscured)
    rulings:
      hearing:
        question: Does poor light hinder an observer who can still hear you?
        readings: {hindered: "Yes, even when it must listen", unhindered: "No, it uses its better sense"}
        default: hindered
        reason: |
          Dim light gives disadvantage, and the rules set no penalty for listening in the dark. If
          there were none, a guard would do better in darkness than with a torch or darkvision.
    dice:
      listening-in-poor-light:
        label: Poor light
        to: [perception]
        when: (lightly_obscured or heavily_obscured) and not (can_see or needs_no_light)
        applies_when: When it cannot see you and must listen
        keep: lower
    notes:
      only-heard:
        when: can_hear and not can_see and not blindsighted
        text: An observer that cannot see you can still hear you, and so learn where you are.
    try_it: light=fog&o1.perception=4
    examples:
      - title: Dim light does not trouble a listener
        link: light=dim&o1.perception=4&o1.listening=yes
        opposing: 14
      - {title: In thick fog, link: light=fog&o1.perception=4, opposing: 9, applies: [only-heard]}
      - title: Darkness leaves a guard no better off than dim light
        link: stealth=5&light=dark&o1.perception=3
        success: 9/10
      - title: By the other reading he uses his better sense
        link: stealth=5&light=dark&o1.perception=3&o1.darkvision=yes&ruling.hearing=unhindered
        success: 13/20

  keen-senses:
    title: Keen senses
    aka: [Keen Hearing, Keen Sight, Keen Smell]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      A keen sense gives [[advantage|advantage]] on Perception checks that rely on it. A stat
      block's Perception and [[passive-perception|passive score]] leave that out.

      Our reading: a creature uses its best sense, so keen ears or a keen nose ignore the
      [[light|light]]. In the calculator, switch a sense off if you give it nothing to notice.
    inputs:
      observer.keen_hearing:
        label: Keen hearing
        sense: [keen hearing, keen sight and hearing, keen smell and hearing]
        per_pair: true
      observer.keen_sight:
        label: Keen sight
        sense: [keen sight, keen hearing and sight, keen smell and sight]
        per_pair: true
      observer.keen_smell:
        label: Keen smell
        sense: [keen smell, keen hearing and smell, keen sight and smell]
        per_pair: true
    facts:
      hears_keenly: observer.keen_hearing and can_hear
      smells_keenly: observer.keen_smell and not listens
    dice:
      keen-hearing: {label: Keen hearing, to: [perception], when: hears_keenly, keep: higher}
      keen-sight:
        label: Keen sight
        to: [perception]
        when: observer.keen_sight and eyes_help
        applies_when: While it can see you
        keep: higher
      keen-smell: {label: Keen smell, to: [perception], when: smells_keenly, keep: higher}
    examples:
      - title: A wolf in dim light
        link: stealth=5&light=dim&o1.perception=3&o1.keen_hearing=yes&o1.keen_smell=yes
        opposing: 18
        success: 2/5
      - {title: A hawk by day, link: o1.perception=4&o1.keen_sight=yes, opposing: 19}
      - {title: A hawk at dusk, link: light=dim&o1.perception=4&o1.keen_sight=yes, opposing: 14}
      - {title: Keen ears deafened, link: o1.keen_hearing=yes&o1.deafened=yes, opposing: 10}
      - title: A deaf bear in the dark
        link: light=dark&o1.perception=3&o1.keen_smell=yes&o1.deafened=yes
        success: 3/20

  invisible:
    title: Invisible
    origin: elsewhere
    sources: [{book: srd}]
    compare: {invisibility: "No bonus. You can always try to hide, but can still be heard."}
    text: |
      While invisible you count as [[light|heavily obscured]], so ordinary eyes never have a
      [[clear-view|clear view]] of you. You gain no bonus and must still [[hiding|hide]], because
      noise and tracks can show where you are. The [[invisibility-spell|spell]] ends if you attack.
    inputs:
      invisible: {label: Invisible, per_pair: true, circumstance: true}
    examples:
      - title: Invisible in the open
        link: stealth=5&invisible=yes&o1.perception=2&o1.watching=yes
        success: 7/10

  blinded:
    title: Blinded and deafened
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      A blinded creature fails any check that needs sight, and a deafened one any that needs
      hearing. Our reading: an observer that can neither see nor hear you notices nothing, unless it
      has [[blindsight|blindsight]], [[tremorsense|tremorsense]] or [[keen-senses|keen smell]].
    inputs:
      observer.blinded:
        {label: Blinded, circumstance: true,
         sense: [blind, blinded, sightless, eyeless, no vision]}
      observer.deafened:
        {label: Deafened, circumstance: true, sense: [deaf, deafened]}
    facts:
      senseless: not (can_hear or can_see or blindsighted or feels_steps or smells_keenly)
    limits:
      senseless:
        when: senseless
        at_worst: hidden
        reason: &senseless It can neither see nor hear you.
      senseless-surprised: {when: senseless, at_worst: surprised, reason: *senseless}
    examples:
      - {title: A deaf guard in the dark, link: light=dark&o1.deafened=yes, success: "1"}
      - {title: Blind and deaf, link: task=surprise&o1.blinded=yes&o1.deafened=yes, success: "1"}

  darkvision:
    title: Darkvision
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      Within its range, darkvision treats [[light|dim light]] as bright and darkness as dim. In the
      dark, then, the observer can see you but still has [[advantage|disadvantage]]. It does nothing
      against fog or foliage.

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
          observer.darkvision or observer.blindsight or observer.truesight
          or observer.tremorsense or observer.blindsense or observer.carries != "none"
          or light in ("dim", "dark")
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
    examples:
      - {title: In the dark, link: light=dark&o1.perception=4&o1.darkvision=yes, opposing: 9}
      - {title: In dim light, link: light=dim&o1.perception=4&o1.darkvision=yes, opposing: 14}
      - title: Dim light beyond its range
        link: light=dim&o1.perception=4&o1.darkvision=yes&o1.darkvision_range=60&o1.distance=65
        opposing: 9

  blindsight:
    title: Blindsight and truesight
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      Within its range, blindsight perceives without eyes, so neither the [[light|light]] nor being
      [[invisible|invisible]] helps you. Truesight sees through darkness and invisibility, but not
      fog. A creature that is blind beyond its blindsight can only [[listening|listen]] there.

      Our reading: neither finds you by itself. You can still hide behind something solid.
    inputs:
      observer.blindsight: {label: Blindsight, sense: [blindsight]}
      observer.blindsight_range:
        {label: Blindsight range, range: [0, 5000], step: 5, unit: ft, sense: [blindsight],
         when: observer.blindsight}
      observer.eyeless: {label: Blind beyond its blindsight, sense: [(blind beyond)]}
      observer.truesight: {label: Truesight, sense: [truesight]}
      observer.truesight_range:
        {label: Truesight range, range: [0, 5000], step: 5, unit: ft, sense: [truesight],
         when: observer.truesight}
    facts:
      blindsighted: >-
        observer.blindsight and not walled_off
        and (not given(observer.blindsight_range) or observer.distance <= observer.blindsight_range)
      truesighted: >-
        observer.truesight
        and (not given(observer.truesight_range) or observer.distance <= observer.truesight_range)
    notes:
      needs-solid-cover:
        when: blindsighted or (truesighted and can_see)
        text: Darkness and invisibility hide nothing from this observer. You need real cover.
    examples:
      - title: Dim light against blindsight
        link: light=dim&o1.perception=4&o1.blindsight=yes
        opposing: 14
        applies: [needs-solid-cover]
      - title: A grimlock hears what it cannot see
        link: "light=dim&o1.perception=3&o1.blindsight=yes&o1.blindsight_range=30&o1.eyeless=yes\
          &o1.keen_hearing=yes&o1.distance=40&o1.watching=yes"
        opposing: 18
        applies: [only-heard]
      - title: Truesight has a clear view of the invisible
        link: invisible=yes&light=dark&o1.truesight=yes&o1.watching=yes
        allowed: false

  tremorsense:
    title: Tremorsense
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      Within its range, tremorsense pinpoints vibrations in the ground that both of you touch. Our
      reading: it needs no check, and only leaving that ground escapes it.
    inputs:
      observer.tremorsense: {label: Tremorsense, sense: [tremorsense]}
      observer.tremorsense_range:
        {label: Tremorsense range, range: [0, 5000], step: 5, unit: ft, sense: [tremorsense],
         when: observer.tremorsense}
      airborne:
        {label: Off the ground, hint: Escapes tremorsense., per_pair: true, circumstance: true}
    facts:
      feels_steps: >-
        observer.tremorsense and not airborne and (not given(observer.tremorsense_range)
        or observer.distance <= observer.tremorsense_range)
    limits:
      felt: {when: feels_steps, at_best: noticed, reason: &felt Tremorsense needs no check.}
      felt-alert: {when: feels_steps, at_best: alert, reason: *felt}
    examples:
      - {title: On foot, link: stealth=20&o1.tremorsense=yes, success: "0"}
      - {title: No ambush either, link: task=surprise&stealth=20&o1.tremorsense=yes, success: "0"}
      - {title: Flying, link: stealth=2&airborne=yes&o1.tremorsense=yes, success: 13/20}

  blindsense:
    title: Blindsense and Feral Senses
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      A rogue of level 14 who can hear knows where every hidden or [[invisible|invisible]] creature
      within [[=blindsense_range]] feet is.

      Feral Senses (ranger 18) locates invisible creatures within 30 feet, unless they are hidden or
      the ranger is blinded or deafened. It is no help against Stealth, so [[hiding|hide]] as usual.
    inputs:
      observer.blindsense: {label: Blindsense (rogue)}
    facts:
      blindsense_range: 10
      blindsensed: >-
        observer.blindsense and not observer.deafened and observer.distance <= blindsense_range
    labels:
      blindsense_range: Range of Blindsense
    limits:
      blindsensed:
        when: blindsensed
        at_best: noticed
        reason: &sensed Blindsense finds anyone within [[=blindsense_range]] feet.
      blindsensed-alert: {when: blindsensed, at_best: alert, reason: *sensed}
    examples:
      - {title: Too close, link: stealth=20&o1.blindsense=yes&o1.distance=10, success: "0"}
      - {title: A step further, link: stealth=20&o1.blindsense=yes&o1.distance=15, success: "1"}
      - {title: No ambush, link: task=surprise&o1.blindsense=yes&o1.distance=5, success: "0"}
