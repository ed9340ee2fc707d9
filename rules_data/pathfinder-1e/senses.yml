section: Light and senses
rules:
  senses:
    title: Precise and imprecise senses
    aka: [special senses, lifesense, hearing]
    origin: elsewhere
    sources: [{book: intrigue}]
    text: |
      Sight, touch, [[blindsight|blindsight]] and lifesense are precise: a creature can
      [[observing|observe]] you with them. Hearing, [[scent|scent]], [[blindsense|blindsense]] and
      [[tremorsense|tremorsense]] are imprecise, and give [[aware-of-location|your square]] at most.
    facts:
      has_ranged_sense: >-
        observer.blindsight > 0 or blindsense_range > 0 or observer.tremorsense > 0
        or observer.scent or observer.true_seeing and invisible
        or darkvision_range > 0 and poorly_lit

  light:
    title: Light
    aka: [darkness, dim light, shadow, moonlight, night]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      What counts is the light where you stand. Bright and normal light hide nobody. Dim light,
      moonlight included, gives [[concealment|concealment]]. In darkness you are
      [[out-of-sight|out of sight]], and observers count as [[blinded|blinded]].
      [[darkvision|Darkvision]] sees through both.

      Give the light as it is without any [[carried-lights|torch or lantern]] that someone carries.
    inputs:
      light:
        label: Light
        for_all: true
        surroundings: true
        choices: {bright: Bright, normal: Normal, dim: Dim, dark: Dark}
        default: normal
        place: quick
        per_pair: true
      moonlit: {label: Moonlight, circumstance: true,
         surroundings: true, place: quick, when: light == "dim"}
    facts:
      unlit: not sees_in_the_dark and outlined != "faerie-fire"
      dim_here: light == "dim" and glow_seen == 0 or light == "dark" and glow_seen == 1
      dark_here: light == "dark" and glow_seen == 0
      poorly_lit: dim_here or dark_here
      in_shadow: unlit and dim_here and not (moonlit and sees_by_moonlight)
      in_darkness: unlit and dark_here
    levers:
      douse: {label: Put out the lights, gives: {light: dark}}
      kindle: {label: Light the lamps, when: light == "dark", gives: {light: dim}}
    idle:
      no-darkness-for-it:
        about: [light]
        when: poorly_lit and sees_in_the_dark
        reason: Dim light and darkness hide nothing from one who sees in the dark.
      shadow-adds-nothing:
        about: [light]
        when: in_shadow
        reason: Dim light is a place to hide, and adds nothing to Stealth.
      moon-is-dim:
        about: [moonlit]
        when: not sees_by_moonlight
        reason: Moonlight is dim light, except to low-light vision.
    examples:
      - title: Nothing but shadow
        link: stealth=5&cover=none&light=dim&o1.perception=5
        outcomes: {unaware: 21/40, observing: 19/40}
      - title: Pitch dark
        link: stealth=5&cover=none&light=dark&o1.perception=5
        opposing: 1
        outcomes: {unaware: 7/10, aware-of-location: 3/10}

  carried-lights:
    title: Torches and lanterns
    aka: [torch, candle, hooded lantern, sunrod, light spell, carried light]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      A torch or a *light* spell gives normal [[light|light]] out to [[=torch_radius]] feet, and a
      hooded lantern or a sunrod out to [[=lantern_radius]]. A lamp reaches [[=oil_lamp_radius]]
      feet, and a bullseye lantern's cone [[=bullseye_radius]]. As far again, each raises the light
      one step: darkness to dim, or dim to normal. A candle only raises it a step, within
      [[=candle_reach]] feet. [[low-light-vision|Low-light vision]] doubles every distance.

      Our reading: the brightest light on you counts, for everyone's eyes. A wall, a door or total
      cover keeps a guard's light off you. Your own lights you and your companions, and shines even
      while you are [[invisibility|invisible]].
    inputs:
      carries: &carries
        label: Carries a light
        circumstance: true
        choices:
          none: None
          candle: Candle
          torch: Torch
          lantern: Hooded lantern
          light: Light spell
          sunrod: Sunrod
          lamp: Lamp
          bullseye: Bullseye lantern
      observer.carries: *carries
    facts:
      candle_reach: 5
      torch_radius: 20
      lantern_radius: 30
      oil_lamp_radius: 15
      bullseye_radius: 60
      inner_radius: >-
        lantern_radius if observer.carries in ("lantern", "sunrod")
        else torch_radius if observer.carries in ("torch", "light")
        else oil_lamp_radius if observer.carries == "lamp"
        else bullseye_radius if observer.carries == "bullseye" else 0
      outer_radius: candle_reach if observer.carries == "candle" else 2 * inner_radius
      # A glow of 2 is normal light, and 1 is a step up. Each kind of eye has its own.
      own_glow: 0 if carries == "none" else 1 if carries == "candle" else 2
      glow: >-
        2 if inner_radius > 0 and observer.distance <= inner_radius
        else 1 if outer_radius > 0 and observer.distance <= outer_radius else 0
      low_light_glow: >-
        2 if inner_radius > 0 and observer.distance <= 2 * inner_radius
        else 1 if outer_radius > 0 and observer.distance <= 2 * outer_radius else 0
      dragon_glow: >-
        2 if inner_radius > 0 and observer.distance <= 4 * inner_radius
        else 1 if outer_radius > 0 and observer.distance <= 4 * outer_radius else 0
      glow_seen: >-
        max(own_glow, dragon_glow if observer.dragon_senses
        else low_light_glow if observer.low_light else glow)
      light_blocked: walled_off
      light_noticed: >-
        ruling.glow == "seen" and own_glow > 0 and light == "dark" and not light_blocked
        and cover != "total-concealment" and not (observer.blinded or observer.asleep)
    labels:
      candle_reach: Candle’s radius
      torch_radius: Torch’s radius
      lantern_radius: Hooded lantern’s radius
      oil_lamp_radius: Lamp’s radius
      bullseye_radius: Bullseye lantern’s cone
    shared: [glow, low_light_glow, dragon_glow]
    lighting:
      sneak_light: carries
      observer_light: observer.carries
      light_distance: observer.distance
      blocked_by: light_blocked
      noticed_by: light_noticed
      dark: dark_here
      dim: dim_here
      cones: {bullseye: 90}
      plain_kind: torch
      plain_radii: [torch_radius]
    rulings:
      glow:
        question: Does a light carried in the dark give you away?
        readings: {seen: "Yes, they know that someone is there", ignored: "No, it only lights you"}
        default: seen
        reason: |
          The rules give no distance at which a flame is noticed. We let anyone who could see it
          become [[aware-of-presence|aware of your presence]]. You can still hide.
    limits:
      light-noticed:
        when: light_noticed
        at_best: aware-of-presence
        reason: A light in the dark shows that someone is there.
      light-gives-you-away:
        when: own_glow > 0 and invisible_to_it and not observer.blinded and not walled_off
        at_best: aware-of-presence
        reason: Your light shines even though you are invisible.
    notes:
      already-lit:
        when: (own_glow > 0 or outer_radius > 0) and light in ("bright", "normal")
        text: A carried light makes normal or bright light no brighter.
      light-range-assumed:
        when: >-
          outer_radius > 0 and not given(observer.distance) and light in ("dim", "dark")
          and not light_blocked
        text: With no distance given, you are taken to be right beside its light.
      lit-by-a-flame:
        when: glow_seen > 0 and light in ("dim", "dark") and not poorly_lit
        text: A carried light puts you in normal light.
      # House rules may name this note, so it keeps its id.
      companions-unlit:
        when: own_glow > 0 and light in ("dim", "dark")
        text: Your light falls on anyone near you too.
      dimly-lit-by-a-flame:
        when: dim_here and light == "dark"
        text: A carried light puts you in dim light.
    idle:
      light-walled-off:
        about: [observer.carries]
        when: light_blocked
        reason: Its light does not pass a wall, a door or total cover.
    levers:
      hand-a-torch:
        label: "Hand {who} a torch"
        when: light == "dark" and observer.carries == "none"
        gives: {observer.carries: torch}
      snuff: {label: "Have {who} put out the light", gives: {observer.carries: none}}
    examples:
      - title: In the dim ring of a torch, for the far guard too
        link: scene.light=dark&scene.cover=none&stealth=8&o1.perception=4&o1.distance=30&o1.carries=torch&o2.perception=4&o2.distance=100
        success: 63/80
        applies: [dimly-lit-by-a-flame]
      - title: Close to the torch, with no cover
        link: scene.light=dark&scene.cover=none&stealth=8&o1.perception=4&o1.distance=15&o1.carries=torch
        allowed: false
      - title: Beyond its reach
        link: scene.light=dark&scene.cover=none&stealth=8&o1.perception=4&o1.distance=50&o1.carries=torch
        success: 379/400
      - title: An elf sees the same spot dimly
        link: light=dark&cover=none&stealth=4&o1.perception=9&o1.distance=50&o1.carries=torch&o1.low_light=yes
        outcomes: {unaware: 21/40, observing: 19/40}
      - title: Behind a crate, right by the lantern
        link: light=dark&stealth=4&o1.perception=4&o1.carries=lantern
        success: 21/40
        applies: [light-range-assumed, lit-by-a-flame]
      - title: Invisible, with a torch
        link: light=dark&stealth=0&invisible=yes&carries=torch&o1.perception=10
        outcomes: {aware-of-presence: 71/80, aware-of-location: 9/80}
        applies: [light-gives-you-away]
      - title: Her lantern lights her companion
        link: scene.light=dark&stealth=8&carries=lantern&s2.stealth=8&o1.perception=4&o1.distance=50
        success: 1237/1600
        applies: [companions-unlit, light-noticed]
      - title: A scout 30 feet ahead of the party's torch
        link: "scene.light=dark&scene.cover=none&stealth=8&s2.carries=torch&s2.task=waits\
          &o1.perception=4&o1.distance=60&o1.s1.distance=30"
        success: 161/200
        applies: [dimly-lit-by-a-flame]
      - title: A torch behind a wall does not light her
        link: "stealth=8&light=dark&cover=none&o1.perception=4&o1.distance=30&o2.distance=15\
          &o2.wall=5&o2.s1.cover=total&o2.carries=torch"
        success: 91/100
      - title: A glow behind the crates
        link: light=dark&stealth=5&carries=torch&o1.perception=5
        outcomes: {aware-of-presence: 21/40, observing: 19/40}
      - title: At a table that ignores the glow
        link: light=dark&stealth=5&carries=torch&o1.perception=5&ruling.glow=ignored
        outcomes: {unaware: 21/40, observing: 19/40}
      - {title: In a lamp's light, link: light=dark&cover=none&o1.carries=lamp&o1.distance=15, allowed: false}
      - title: In a bullseye's beam
        link: light=dark&cover=none&o1.carries=bullseye&o1.distance=60
        allowed: false
      - {title: A torch by day, link: o1.carries=torch, applies: [already-lit]}

  low-light-vision:
    title: Low-light vision
    origin: elsewhere
    sources: [{book: core}]
    text: |
      For this observer every [[carried-lights|light]] reaches twice as far, and a moonlit night is
      as clear as day.
    inputs:
      observer.low_light: {label: Low-light vision, sense: [low-light vision]}
    facts:
      sees_by_moonlight: observer.low_light or observer.dragon_senses
    notes:
      light-reaches-further:
        when: observer.low_light and not observer.dragon_senses and (in_darkness or in_shadow)
        text: >-
          A fixed light reaches twice as far for low-light vision. Give the light as it sees it.
    try_it: stealth=5&light=dim&o1.perception=5&o1.low_light=yes
    examples:
      - title: An elf by moonlight
        link: cover=none&light=dim&moonlit=yes&o1.low_light=yes
        allowed: false
      - title: A human by moonlight
        link: stealth=5&cover=none&light=dim&moonlit=yes&o1.perception=5
        success: 21/40
      - {title: Near a torch, link: light=dim&o1.low_light=yes, applies: [light-reaches-further]}

  darkvision:
    title: Darkvision
    aka: [see in darkness, dwarf, half-orc]
    origin: elsewhere
    sources: [{book: core}, {book: bestiary}]
    text: |
      Within its range, which is 60 feet for dwarves and half-orcs, dim [[light|light]] and darkness
      hide nothing. You need [[cover|cover]], [[invisibility|invisibility]] or, as we rule it, some
      other [[concealment|concealment]]. See in darkness, which devils have, does the same at any
      range.
    inputs:
      observer.darkvision:
        {label: Darkvision, range: [0, 1000], default: 0, step: 30, unit: ft, sense: [darkvision]}
      observer.see_in_darkness: {label: See in darkness, sense: [see in darkness]}
    facts:
      sees_in_the_dark: >-
        observer.see_in_darkness or in_true_sight
        or darkvision_range > 0 and observer.distance <= darkvision_range
    try_it: stealth=5&light=dark&o1.perception=5&o1.darkvision=60
    examples:
      - title: A dwarf in the dark
        link: cover=none&light=dark&o1.darkvision=60&o1.distance=60
        allowed: false
      - title: Just beyond its range
        link: stealth=0&cover=none&light=dark&o1.perception=10&o1.darkvision=60&o1.distance=65
        opposing: 0
        outcomes: {unaware: 21/40, aware-of-location: 19/40}
      - title: A devil far away
        link: cover=none&light=dark&o1.see_in_darkness=yes&o1.distance=200
        allowed: false

  seeing-the-invisible:
    title: Seeing the invisible
    aka: [see invisibility, true seeing]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      Against *see invisibility* you lose the bonus for [[invisibility|invisibility]], and need a
      [[cover|hiding place]] like anyone else. *True seeing* does the same within
      [[=true_seeing_range]] feet, and sees through [[light|darkness]] too. Neither reveals someone
      who is simply hiding.
    inputs:
      observer.see_invisible: {label: See invisibility, sense: [see invisibility]}
      observer.true_seeing: {label: True seeing, sense: [true seeing]}
    facts:
      true_seeing_range: 120
      in_true_sight: observer.true_seeing and observer.distance <= true_seeing_range
      sees_invisible: observer.see_invisible or in_true_sight
    labels:
      true_seeing_range: Range of true seeing
    examples:
      - title: One of two guards sees the invisible sneak
        link: stealth=9&s2.stealth=-2&s2.invisible=yes&o1.perception=6&o2.perception=1&o2.see_invisible=yes
        total: 9
        success: 39607/160000
      - title: True seeing
        link: stealth=5&invisible=yes&o1.true_seeing=yes&o1.distance=120
        total: 5
      - title: Beyond it
        link: stealth=5&invisible=yes&o1.true_seeing=yes&o1.distance=125
        total: 25

  blindsight:
    title: Blindsight
    aka: [lifesense, echolocation]
    origin: elsewhere
    sources: [{book: core}, {book: intrigue}]
    text: |
      Within its range this [[senses|precise sense]] ignores [[invisibility|invisibility]], darkness
      and [[concealment|concealment]], so its owner perceives you without a roll. In the calculator,
      enter lifesense as blindsight if you are alive.

      Our reading: only total [[cover|cover]], [[barriers|a door or wall]] or
      [[dampen-presence|Dampen Presence]] gets round it.
    inputs:
      observer.blindsight:
        {label: Blindsight, range: [0, 1000], default: 0, step: 10, unit: ft, sense: [blindsight]}
    facts:
      within_blindsight: >-
        observer.blindsight > 0 and observer.distance <= observer.blindsight and not walled_off
    limits:
      found-by-blindsight:
        when: within_blindsight and not dampen_presence
        at_best: observing
        reason: Blindsight perceives you without a roll.
    examples:
      - title: Within blindsight
        link: stealth=20&invisible=yes&o1.blindsight=60&o1.distance=30
        outcomes: {observing: 1}
      - title: Invisible, and with nothing to hide behind
        link: stealth=20&invisible=yes&cover=none&o1.blindsight=60&o1.distance=30
        outcomes: {observing: 1}
      - title: Behind a door
        link: stealth=0&o1.perception=8&o1.blindsight=60&o1.distance=30&o1.door=yes
        success: 21/40

  blindsense:
    title: Blindsense
    origin: elsewhere
    sources: [{book: core}]
    text: |
      Within its range, and with line of effect, its owner normally knows
      [[aware-of-location|your square]] without a roll. To see you it must still beat your Stealth,
      and until then its attacks miss half the time.
    inputs:
      observer.blindsense:
        {label: Blindsense, range: [0, 1000], default: 0, step: 10, unit: ft, sense: [blindsense]}
    facts:
      within_blindsense: >-
        blindsense_range > 0 and observer.distance <= blindsense_range
        and not walled_off and not dampen_presence
    limits:
      found-by-blindsense:
        when: within_blindsense
        at_best: aware-of-location
        reason: Blindsense finds your square without a roll.
    examples:
      - title: Within blindsense
        link: stealth=10&o1.perception=8&o1.blindsense=60&o1.distance=30
        outcomes: {aware-of-location: 59/80, observing: 21/80}
      - title: Out of its range
        link: stealth=10&o1.perception=17&o1.blindsense=60&o1.distance=70
        success: 21/40

  dragon-senses:
    title: Dragon senses
    origin: elsewhere
    sources: [{book: bestiary}]
    text: |
      A true dragon has [[darkvision|darkvision]] to [[=dragon_darkvision]] feet and
      [[blindsense|blindsense]] to [[=dragon_blindsense]]. It sees four times as well as a human in
      dim light, and twice as well in normal light.

      Our reading: that is [[low-light-vision|low-light vision]] for which every light reaches four
      times as far.
    inputs:
      observer.dragon_senses: {label: Dragon senses, sense: [dragon senses]}
    facts:
      dragon_darkvision: 120
      dragon_blindsense: 60
      darkvision_range: max(observer.darkvision, dragon_darkvision if observer.dragon_senses else 0)
      blindsense_range: max(observer.blindsense, dragon_blindsense if observer.dragon_senses else 0)
    labels:
      dragon_darkvision: Range of a dragon’s darkvision
      dragon_blindsense: Range of a dragon’s blindsense
    notes:
      light-reaches-furthest:
        when: observer.dragon_senses and (in_darkness or in_shadow)
        text: A fixed light reaches four times as far for a dragon. Give the light as it sees it.
    examples:
      - title: Beyond its darkvision
        link: stealth=0&light=dim&o1.perception=15&o1.dragon_senses=yes&o1.distance=150
        success: 21/40
        applies: [light-reaches-furthest]
      - title: Invisible, near a dragon
        link: stealth=20&invisible=yes&o1.dragon_senses=yes&o1.distance=60
        outcomes: {aware-of-location: 1}
      - title: In the dark, further off
        link: cover=none&light=dark&o1.dragon_senses=yes&o1.distance=120
        allowed: false

  tremorsense:
    title: Tremorsense
    aka: [vibration, flying]
    origin: elsewhere
    sources: [{book: bestiary}, {book: core, page: 102}]
    text: |
      Within its range, its owner knows [[aware-of-location|the square]] of anything that touches
      the ground, without a roll. Fly and it feels nothing.
    inputs:
      observer.tremorsense:
        {label: Tremorsense, range: [0, 1000], default: 0, step: 10, unit: ft, sense: [tremorsense]}
      airborne:
        {label: Off the ground, circumstance: true, suggest: [true], when: observer.tremorsense > 0}
    facts:
      within_tremorsense: >-
        observer.tremorsense > 0 and observer.distance <= observer.tremorsense and not airborne
    modifiers:
      tremorsense:
        to: [perception]
        when: within_tremorsense and ruling.tremorsense == "roll"
        amount: 8
        applies_when: Only if your table rolls for it
    limits:
      found-by-tremorsense:
        when: within_tremorsense and ruling.tremorsense == "automatic"
        at_best: aware-of-location
        reason: Tremorsense finds your square without a roll.
    rulings:
      tremorsense:
        question: Does tremorsense need a roll?
        readings: {automatic: No roll, roll: Perception with a bonus}
        default: automatic
        reason: |
          The Bestiary makes it automatic. The Perception skill also gives it [[=tremorsense]],
          which some take to mean that there is a roll.
    try_it: stealth=10&o1.perception=5&o1.tremorsense=60&o1.distance=30&ruling.tremorsense=roll
    examples:
      - title: Invisible, but on foot
        link: stealth=20&invisible=yes&o1.tremorsense=60&o1.distance=30
        outcomes: {aware-of-location: 1}
      - title: Flying over
        link: stealth=5&airborne=yes&o1.perception=8&o1.tremorsense=60&o1.distance=30
        success: 21/40
      - title: With a roll
        link: stealth=10&o1.perception=5&o1.tremorsense=60&o1.distance=30&ruling.tremorsense=roll
        opposing: 10
        success: 21/40

  scent:
    title: Scent
    aka: [smell, wind, upwind, downwind, dog]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      A creature with scent is [[aware-of-presence|aware of your presence]] within [[=scent_calm]]
      feet: [[=scent_upwind]] if you are upwind of it, and [[=scent_downwind]] if downwind. A strong
      smell doubles the range and an overpowering one triples it. Finding your direction takes it a
      [[actions|move action]], and within [[=scent_pinpoint]] feet it knows
      [[aware-of-location|your square]].
    inputs:
      observer.scent: {label: Scent, sense: [scent]}
      wind:
        label: Wind
        circumstance: true
        surroundings: true
        choices: {calm: Calm, upwind: You are upwind, downwind: You are downwind}
        per_pair: true
        when: observer.scent
      smell:
        label: Your smell
        circumstance: true
        choices: {ordinary: Ordinary, strong: Strong, overpowering: Overpowering}
        when: observer.scent
    facts:
      scent_calm: 30
      scent_upwind: 60
      scent_downwind: 15
      scent_pinpoint: 5
      scent_range: >-
        scent_upwind if wind == "upwind" else scent_downwind if wind == "downwind" else scent_calm
      within_scent: observer.scent and observer.distance <= scent_range * (rank(smell) + 1)
      smelt: within_scent and ruling.scent == "automatic"
      smelt_out: smelt and given(observer.distance) and observer.distance <= scent_pinpoint
    labels:
      scent_calm: Range of scent in still air
      scent_upwind: Range of scent if you are upwind
      scent_downwind: Range of scent if you are downwind
      scent_pinpoint: Range at which scent pinpoints you
    modifiers:
      scent:
        to: [perception]
        when: within_scent and ruling.scent == "roll"
        amount: 8
        applies_when: Only if your table rolls for it
    limits:
      noticed-by-scent:
        when: smelt and not smelt_out
        at_best: aware-of-presence
        reason: It smells that someone is near, without a roll.
      found-by-scent:
        when: smelt_out
        at_best: aware-of-location
        reason: This close, scent finds your square without a roll.
    rulings:
      scent:
        question: Does scent need a roll?
        readings: {automatic: No roll, roll: Perception with a bonus}
        default: automatic
        reason: |
          The ability's own rule mentions no check for noticing a creature in range. The Perception
          skill gives it [[=scent]] to detect a smell, which some take to mean that there is one.
    try_it: stealth=10&o1.perception=5&o1.scent=yes&o1.distance=30&ruling.scent=roll
    examples:
      - title: Past a guard dog
        link: stealth=10&o1.perception=8&o1.scent=yes&o1.distance=30
        outcomes: {aware-of-presence: 59/80, observing: 21/80}
      - title: From downwind
        link: stealth=10&wind=downwind&o1.perception=8&o1.scent=yes&o1.distance=30
        outcomes: {unaware: 59/80, observing: 21/80}
      - title: Reeking, and upwind
        link: stealth=10&wind=upwind&smell=strong&o1.perception=8&o1.scent=yes&o1.distance=120
        outcomes: {aware-of-presence: 77/80, observing: 3/80}
      - title: Right beside it
        link: stealth=10&invisible=yes&o1.scent=yes&o1.distance=5
        outcomes: {aware-of-location: 1}
      - title: With a roll
        link: stealth=10&o1.perception=5&o1.scent=yes&o1.distance=30&ruling.scent=roll
        opposing: 10
        outcomes: {unaware: 21/40, observing: 19/40}
