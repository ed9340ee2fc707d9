section: The observer
rules:
  perception:
    title: Perception
    origin: elsewhere
    aka: [notice targets, spot, listen, search]
    sources: [{book: core}]
    text: |
      Perception is a Wisdom skill. An observer rolls it as a [[actions|reaction]] when you come
      into their line of sight. Seeking out hidden enemies on purpose takes a
      [[actions|standard action]], and another try after a miss takes a [[actions|swift action]].
      So a guard who does nothing else can roll three times in a turn.

      An observer may count the die as [[=observer-take-10]] when calm, or as [[=observer-take-20]]
      after [[=take_20_minutes]] minutes of looking.
    inputs:
      observer.take10: {label: Observer takes 10, place: quick, for_all: true}
      observer.take20:
        {label: Takes 20, hint: "Needs [[=take_20_minutes]] minutes.", circumstance: true}
    facts:
      take_20_minutes: 2
    labels:
      take_20_minutes: Minutes to take 20
    dice:
      observer-take-10:
        label: Takes 10
        to: [perception]
        when: observer.take10 and not observer.take20
        applies_when: ""
        take: 10
      observer-take-20: {to: [perception], when: observer.take20, take: 20}
    levers:
      bored: {label: "Have {who} take 10", gives: {observer.take10: true}}
    examples:
      - title: A bored sentry takes 10
        link: stealth=8&o1.perception=5&o1.take10=yes
        success: 13/20
      - title: Customs search the hold thoroughly
        link: task=conceal-large-item&stealth=8&compartment=10&o1.perception=5&o1.take20=yes
        success: 7/10

  distance:
    title: Distance
    origin: elsewhere
    aka: [range, starship scale]
    sources: [{book: core}]
    text: |
      An observer takes [[=distance]] for every [[=distance.every]] [[square|squares]] between you.
      At starship scale it is [[=starship-distance]] for each square.

      Our reading: only whole steps count, so anything nearer than the first is free. The penalty is
      written for noticing creatures, and we use it for items and light fingers too.
    when: not (victim or patting_down or observer.adjacent)
    inputs:
      observer.distance:
        label: Distance
        range: [0, 1000]
        step: 5
        unit: squares
        place: quick
        per_pair: true
        circumstance: true
        surroundings: true
      scene.starship:
        {label: Starship scale, when: 'task in ("sneak", "snipe", "diversion")', circumstance: true}
    modifiers:
      distance:
        {to: [perception], when: not scene.starship, amount: -5, per: observer.distance, every: 10}
      starship-distance:
        label: Distance at starship scale
        to: [perception]
        when: scene.starship
        amount: -5
        per: observer.distance
    levers:
      post-further:
        label: Post {who} 10 squares off
        when: not scene.starship and observer.distance < 10
        gives: {observer.distance: 10}
      post-nearer:
        label: Bring {who} close
        when: not scene.starship and observer.distance >= 10
        gives: {observer.distance: 5}
    examples:
      - {title: Across the hangar, link: stealth=5&o1.perception=8&o1.distance=25, opposing: -2}
      - {title: Just short of a step, link: o1.perception=8&o1.distance=9, opposing: 8}
      - {title: Between starships, link: starship=yes&o1.perception=8&o1.distance=3, opposing: -7}

  cover:
    title: Cover and concealment
    origin: elsewhere
    aka: [total cover, total concealment, smoke, invisible]
    sources: [{book: core}]
    compare:
      invisibility: >-
        No rule in the skill. Total concealment gives the observer [[=cover.total-concealment]].
    text: |
      Cover is something solid in the way; concealment is something that spoils the view, such as
      smoke or [[darkness|darkness]]. Either is total when it hides you completely. Both count
      against the observer's [[perception|Perception]] and leave your Stealth alone. An attack into
      concealment takes [[=concealed_attack]], with no miss chance.

      Our reading: if you have both, use the better one only. They count whenever someone is trying
      to see you or your hands, but not against the victim of a [[pick-pocket|picked pocket]], a
      [[pat-down|pat-down]] or a search for a [[conceal-large-item|large item]].
    inputs:
      cover:
        label: Cover
        choices:
          none: None
          cover: Cover
          concealment: Concealment
          total-cover: Total cover
          total-concealment: Total concealment
        place: quick
        per_pair: true
        suggest: [cover]
        when: looking
        for_all: true
        surroundings: true
    facts:
      concealed_attack: -2
      looking: not (victim or patting_down or task == "conceal-large-item")
      totally_concealed: >-
        (cover == "total-concealment" or cover == "concealment" and total_concealment_talent)
        and not (sees_in_the_dark or lit_up)
    labels:
      concealed_attack: Attack penalty for concealment
    modifiers:
      cover:
        label: Sneak's cover
        to: [perception]
        by: cover
        table: {cover: &cover -5, concealment: -5, total-cover: -10, total-concealment: &total -10}
    levers:
      add-cover: {label: Stack crates to hide behind, when: cover == "none", gives: {cover: cover}}
      kill-lights:
        label: Kill the lights
        when: cover in ("none", "concealment")
        gives: {cover: total-concealment, dark: true}
      clear-floor: {label: Take away the cover, gives: {cover: none}}
    idle:
      nothing-to-screen:
        about: [cover]
        when: not looking
        reason: Cover is no help against a victim, a pat-down or a search for a large item.
    examples:
      - title: Behind some crates
        link: stealth=5&cover=cover&o1.perception=8
        total: 5
        opposing: 3
        success: 229/400
      - {title: In thick smoke, link: cover=total-concealment&o1.perception=8, opposing: -2}
      - {title: No help with a pocket, link: task=pick-pocket&cover=cover, opposing: 5}

  total-concealment-talent:
    title: Total Concealment (talent)
    section: Talents, feats and species
    origin: elsewhere
    sources: [{book: core, page: 49}]
    text: |
      Any [[cover|concealment]] you have counts as total. The talent requires
      [[rerolls|Improved Stealth]] and [[hidden-movement|Hidden Movement]].

      Our reading: the observer's penalty becomes [[=concealment-made-total]], and eyes that ignore
      the [[darkness|darkness]] leave you no concealment to improve.
    inputs:
      total_concealment_talent:
        {label: Total Concealment talent, when: looking}
    changes:
      concealment-made-total:
        label: Total Concealment talent
        of: [cover]
        when: >-
          total_concealment_talent and cover == "concealment"
          and not (sees_in_the_dark or lit_up or scented)
        applies_when: When you have concealment
        set: *total
    examples:
      - title: Thin smoke is enough
        link: stealth=8&cover=concealment&total_concealment_talent=yes&o1.perception=8
        opposing: -2

  darkness:
    title: Darkness, low-light vision and darkvision
    origin: elsewhere
    aka: [dim light, shadows, night]
    sources: [{book: core}]
    text: |
      Darkness counts as [[cover|concealment]], total if it hides you completely. Low-light vision
      ignores it unless it is total, and darkvision even then. Neither helps against smoke or fog.
    when: looking
    inputs:
      dark:
        label: Concealment is darkness
        per_pair: true
        when: cover in ("concealment", "total-concealment")
        for_all: true
        surroundings: true
      cover_in_the_dark:
        label: Cover as well as darkness
        hint: Counts once a light falls on you
        per_pair: true
        circumstance: true
        surroundings: true
        when: dark
        modifier:
          {label: Sneak's cover, to: [perception], when: lit_up, amount: *cover,
           applies_when: When a light ends the darkness and you still have cover}
      observer.low_light: {label: Low-light vision, sense: [low-light vision]}
      observer.darkvision: {label: Darkvision, sense: [darkvision]}
    facts:
      sees_in_the_dark: >-
        dark and (observer.darkvision or observer.low_light and cover == "concealment")
    changes:
      dark-ignored: {label: Sees in the dark, of: [cover], when: sees_in_the_dark, set: 0}
    idle:
      not-darkness:
        about: [observer.low_light, observer.darkvision]
        when: cover in ("concealment", "total-concealment") and not dark
        reason: It sees through concealment only if that is darkness.
    examples:
      - title: Shadows against low-light vision
        link: stealth=8&cover=concealment&dark=yes&o1.perception=5&o1.low_light=yes
        opposing: 5
      - title: Pitch dark against low-light vision
        link: cover=total-concealment&dark=yes&o1.perception=5&o1.low_light=yes
        opposing: -5
      - title: Pitch dark against darkvision
        link: cover=total-concealment&dark=yes&o1.perception=5&o1.darkvision=yes
        opposing: 5
      - {title: Smoke against darkvision, link: cover=concealment&o1.darkvision=yes, opposing: -5}

  carried-light:
    title: Glow rods and fusion lanterns
    origin: elsewhere
    aka: [torch, flashlight, carried light]
    sources: [{book: core}]
    text: |
      A glow rod throws a beam [[=glow_rod_reach]] [[square|squares]] long, and a fusion lantern
      lights [[=fusion_lantern_reach]] squares all round. We have not checked these two figures
      against the book.

      Our reading: within that reach [[darkness|darkness]] conceals you from nobody, and beyond it
      nothing changes. Total [[cover|cover]] keeps a guard's light off you. Your own lights you and
      your companions.
    inputs:
      carries: &carries
        label: Carries a light
        circumstance: true
        choices: {none: None, glow-rod: Glow rod, fusion-lantern: Fusion lantern}
      observer.carries: *carries
    facts:
      glow_rod_reach: 6
      fusion_lantern_reach: 6
      light_reach: glow_rod_reach if observer.carries == "glow-rod" else fusion_lantern_reach
      # 1 is lit.
      glow: >-
        1 if carries != "none" or observer.carries != "none" and observer.distance <= light_reach
        else 0
      lit_up: dark and glow > 0
      light_blocked: cover == "total-cover"
      unlit: dark and not lit_up
      pitch_dark: unlit and cover == "total-concealment"
      light_noticed: ruling.glow == "seen" and carries != "none" and dark and not observer.asleep
    labels:
      glow_rod_reach: Glow rod’s beam
      fusion_lantern_reach: Fusion lantern’s radius
    shared: [glow]
    lighting:
      sneak_light: carries
      observer_light: observer.carries
      light_distance: observer.distance
      blocked_by: light_blocked
      noticed_by: light_noticed
      dark: pitch_dark
      dim: unlit
      cones: {glow-rod: 90}
      plain_kind: fusion-lantern
      plain_radii: [fusion_lantern_reach]
    rulings:
      glow:
        question: Does a light carried in the dark give you away?
        readings: {seen: "Yes, they know that someone is there", ignored: "No, it only lights you"}
        default: seen
        reason: |
          The rules give no distance at which a light is noticed. We let anyone who could see it
          know that someone is there, which spoils [[surprise|surprise]]. You can still sneak.
    changes:
      lit-up:
        label: Lit by a carried light
        of: [cover]
        when: lit_up
        applies_when: When your concealment is darkness
        set: 0
    notes:
      light-noticed:
        when: light_noticed
        text: A light in the dark shows that someone is there.
    idle:
      nothing-to-light:
        about: [carries, observer.carries]
        when: not dark
        reason: A light matters only where the concealment is darkness.
    examples:
      - title: Caught in a glow rod's beam
        link: cover=total-concealment&dark=yes&o1.perception=5&o1.carries=glow-rod&o1.distance=6
        opposing: 5
      - title: One square further
        link: cover=total-concealment&dark=yes&o1.perception=5&o1.carries=glow-rod&o1.distance=7
        opposing: -5
      - title: Beside a companion's fusion lantern
        link: "scene.cover=concealment&scene.dark=yes&s2.carries=fusion-lantern&s2.task=waits\
          &o1.perception=5"
        opposing: 5
        applies: [light-noticed]
      - title: With its glow ignored, your own light still shows you
        link: cover=concealment&dark=yes&carries=glow-rod&ruling.glow=ignored
        opposing: 0
      - {title: No help in smoke, link: cover=concealment&o1.carries=fusion-lantern, opposing: -5}

  scent:
    title: Scent
    origin: elsewhere
    aka: [smell]
    sources: [{book: core}]
    text: |
      Within [[=scent_range]] [[square|squares]], a creature with scent ignores your
      [[cover|cover and concealment]] on its [[perception|Perception]] checks. It still has to roll.

      Our reading: this finds you, not what your hands are doing. The calculator takes a blank
      distance to be within range.
    when: hiding
    inputs:
      observer.scent: {label: Scent, hint: "Works within [[=scent_range]] squares.", sense: [scent]}
    facts:
      scent_range: 10
      scented: observer.scent and observer.distance <= scent_range
    labels:
      scent_range: Range of scent
    changes:
      scent: {of: [cover], when: scented, set: 0}
    examples:
      - title: A guard beast nearby
        link: stealth=8&cover=total-cover&o1.perception=5&o1.scent=yes&o1.distance=6
        opposing: 5
      - {title: Too far to smell, link: cover=cover&o1.scent=yes&o1.distance=11, opposing: -10}

  asleep:
    title: Sleeping observers
    origin: elsewhere
    aka: [unconscious, asleep]
    sources: [{book: core}]
    text: |
      Someone asleep or unconscious still rolls [[perception|Perception]], at [[=asleep]]. Our
      reading: a sleeper who notices you wakes.
    inputs:
      observer.asleep: {label: Asleep or unconscious, place: quick, circumstance: true}
    modifiers:
      asleep: {to: [perception], when: observer.asleep, amount: -10}
    next_round:
      woken: {after: [noticed, revealed, caught], gives: {observer.asleep: false}}
    levers:
      doze: {label: "Let {who} doze off", gives: {observer.asleep: true}}
      wake: {label: "Wake {who}", gives: {observer.asleep: false}}
    examples:
      - {title: A dozing guard, link: stealth=3&o1.perception=6&o1.asleep=yes, success: 309/400}

  not-hiding:
    title: Noticing someone who is not hiding
    origin: elsewhere
    aka: [eavesdrop, in the open]
    sources: [{book: core}]
    text: |
      If you make no effort to [[sneaking|sneak]], the [[dc|DC]] to notice you depends on your
      [[size|size]] alone. It takes the place of a Stealth check and is never added to one.
      [[distance|Distance]] and [[cover|cover]] hinder the observer as usual.

      Overhearing a conversation is DC [[=eavesdrop]]: [[=eavesdrop_noisy]] somewhere noisy, and
      [[=eavesdrop_loud]] somewhere very loud.
    inputs:
      not_hiding: {label: Not trying to hide, when: task == "sneak", circumstance: true}
    facts:
      rolling: not not_hiding
      eavesdrop: 10
      eavesdrop_noisy: 15
      eavesdrop_loud: 25
    labels:
      eavesdrop: DC to eavesdrop
      eavesdrop_noisy: DC to eavesdrop somewhere noisy
      eavesdrop_loud: DC to eavesdrop somewhere very loud
    rolls:
      notice_dc: {label: DC to notice, by: sneak, die: 0}
    modifiers:
      notice-dc:
        label: DC by size
        to: [notice_dc]
        when: not_hiding
        by: size
        table:
          {fine: 25, diminutive: 20, tiny: 15, small: 10, medium: 5, large: 0, huge: -5,
           gargantuan: -10, colossal: -15}
    examples:
      - title: A Small droid rolls by in the distance
        link: not_hiding=yes&size=small&o1.perception=4&o1.distance=20
        success: 3/4
