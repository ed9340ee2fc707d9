section: Sight and sound
rules:
  moving:
    title: Moving and keeping still
    aka: [speed, half speed, stationary, noise]
    sources: [{book: rules}, {book: foundry}]
    compare: {speed: No penalty. The Foundry system holds a sneak to half speed.}
    text: |
      Moving or working makes sounds that others may hear. Keeping still makes none, though anyone
      who [[looking-away|looks your way]] may still see you. If you work at something without
      moving, choose half speed in the calculator.

      The rules set no speed and no penalty for haste. The [[sources|Foundry system]] holds you to
      half speed unless you have [[fast-stealth|Fast Stealth]]. The calculator says so, but does not
      enforce it.
    when: sneaking
    inputs:
      move:
        label: Movement
        choices: {still: Still and idle, half: Half speed, full: Faster}
        default: half
        place: quick
        suggest: [still, half]
        for_all: true
    facts:
      still: move == "still"
    notes:
      half-speed-only:
        when: move == "full" and not fast_stealth
        text: The Foundry system allows more than half speed only with Fast Stealth.
    examples:
      - title: Hurrying costs nothing
        link: stealth=6&move=full&o1.passive=14&o1.perception=4
        total: 6
        applies: [half-speed-only]

  noisy-terrain:
    title: Noisy terrain
    aka: [gravel, loud floor, noise]
    sources: [{book: rules}]
    text: |
      Crossing noisy terrain puts [[=noisy-terrain]] on the result that you already have. Enemies
      who hear you become [[suspicious|suspicious]], and [[search|search]] against the lowered
      result. It makes no difference to a [[hearing|deafened]] creature, and
      [[background-noise|background noise]] cancels it. The GM decides which surfaces are noisy.

      Our reading: you do not roll again. The penalty counts once, lasts for the crossing and the
      searches that it provokes, and can get you [[detected|detected]] outright.
    when: sneaking
    inputs:
      noisy: {label: Noisy terrain, place: quick, when: not still, suggest: [false], for_all: true,
         surroundings: true}
    facts:
      noise_heard: noisy and hears_you and not scene.background_noise and not stalking
    modifiers:
      noisy-terrain: {when: noisy, amount: -5}
    changes:
      deaf-to-terrain: {label: Deaf observer, when: observer.deaf, of: [noisy-terrain], set: 0}
    rulings:
      noise_alerts:
        question: Does noisy terrain always alert?
        readings: {by-result: Only by the result, always: Always}
        default: by-result
        reason: |
          The rules say only that others *might* hear you, so we let the lowered result decide.
          Under the other reading every enemy able to hear the crossing becomes
          [[suspicious|suspicious]].
    limits:
      noise-alerts:
        when: noise_heard and ruling.noise_alerts == "always"
        at_best: suspicious
        reason: Whoever can hear the noisy terrain becomes suspicious.
    notes:
      noisy-throughout:
        when: noise_heard and intervals > 1
        text: These odds count the noisy terrain in every check, not just in one.
    levers:
      gravel: {label: Spread gravel, gives: {noisy: true}}
      sweep: {label: Clear the ground underfoot, gives: {noisy: false}}
    idle:
      not-crossing:
        {about: [noisy], when: still, reason: Terrain makes no noise while you keep still.}
    examples:
      - title: Gravel between two guards
        link: stealth=6&noisy=yes&o1.passive=12&o1.perception=2&o2.passive=14&o2.perception=4
        total: 1
        success: 467/1000
      - title: One of the guards is deaf
        link: stealth=6&noisy=yes&o1.passive=17&o1.deaf=yes&o2.passive=12&o2.perception=4
        total: 6
        success: 1133/2000
      - title: The noise always alerts
        link: stealth=6&noisy=yes&o1.passive=12&o1.perception=2&ruling.noise_alerts=always
        outcomes: {suspicious: 19/40, detected: 21/40}
      - title: A result already rolled drops
        link: stealth=6&roll=10&noisy=yes&o1.passive=14&o1.perception=4
        outcomes: {suspicious: 7/20, detected: 13/20}
      - title: Gravel all the way
        link: stealth=11&noisy=yes&minutes=10&o1.passive=14&o1.perception=4
        success: 22801/40000
        applies: [noisy-throughout]

  background-noise:
    title: Background noise
    aka: [din, machinery, crowd]
    sources: [{book: rules}, {book: foundry}]
    text: |
      Background noise cancels the effect of [[noisy-terrain|noisy terrain]].

      Our reading: it removes that penalty and the suspicion that comes with it. It gives no bonus
      and deafens nobody. The [[sources|Foundry system]] also lets the GM put a circumstance
      modifier on a [[search|Search]]. In the calculator, add that as a custom line.
    when: sneaking
    inputs:
      scene.background_noise:
        label: Background noise
        place: quick
        suggest: [true]
        waives: [noisy-terrain]
        for_all: true
    levers:
      start-engine: {label: Start an engine, when: noisy, gives: {scene.background_noise: true}}
      stop-engine: {label: Let the place fall quiet, gives: {scene.background_noise: false}}
    idle:
      nothing-to-drown:
        about: [scene.background_noise]
        when: sneaking and not noisy
        reason: It cancels noisy terrain, and gives no bonus of its own.
    examples:
      - title: Gravel beside a running engine
        link: "stealth=6&noisy=yes&background_noise=yes&o1.passive=12&o1.perception=2\
          &o2.passive=14&o2.perception=4"
        total: 6
        success: 229/320
      - title: Drowned noise alerts nobody, under either reading
        link: stealth=6&noisy=yes&background_noise=yes&o1.passive=12&ruling.noise_alerts=always
        outcomes: {hidden: 3/4, suspicious: 9/80, detected: 11/80}

  plain-sight:
    title: Plain sight
    aka: [in the open, eye level, automatic failure, cover]
    sources: [{book: rules}]
    text: |
      If an enemy would need no check to see you, as when you stand at eye level in front of it,
      you fail against it automatically. The exceptions are an enemy kept from seeing you by
      [[darkness|darkness]] or by [[sight|blindness]].

      Our reading: this failure means [[detected|detected]], not just [[suspicious|suspicious]].
      Darkness and blindness lift only the automatic failure, so you still have to roll.
    when: sneaking
    inputs:
      observer.plain_sight:
        label: Has you in plain sight
        place: quick
        per_pair: true
        when: not observer.looking_away
        suggest: [false]
        circumstance: true
        surroundings: true
    limits:
      in-plain-sight:
        when: observer.plain_sight and sees_you
        at_best: detected
        reason: It needs no check to see someone in plain sight.
    idle:
      cannot-see:
        about: [observer.plain_sight]
        when: sneaking and not sees_you
        reason: It cannot see you, so you are not in plain sight.
    examples:
      - {title: In front of a guard, link: stealth=20&o1.plain_sight=yes, outcomes: {detected: 1}}
      - title: The same spot in the dark
        link: stealth=6&light=dark&o1.passive=14&o1.perception=4&o1.plain_sight=yes
        success: 151/200

  looking-away:
    title: An observer who looks away
    aka: [facing, back turned, line of sight, behind a wall]
    sources: [{book: rules}]
    text: |
      A sneak who keeps [[moving|still]] is silent, and is in danger only from an enemy who looks
      that way. The GM decides where each enemy looks.

      Our reading: one who is looking elsewhere, or has a wall in the way, cannot see you. It takes
      no penalty, and can still hear you move. If it turns round, test your standing result.
    when: sneaking
    inputs:
      observer.looking_away:
        {label: Not looking your way, place: quick, per_pair: true, circumstance: true}
    idle:
      still-hears:
        about: [observer.looking_away]
        when: sneaking and hears_you
        reason: It can still hear you, unless you keep still.
    examples:
      - title: Keeping still behind a guard's back
        link: stealth=0&move=still&o1.passive=18&o1.perception=6&o1.looking_away=yes
        outcomes: {hidden: 1}
      - title: Moving behind it
        link: stealth=6&o1.passive=14&o1.perception=4&o1.looking_away=yes
        success: 151/200

  darkness:
    title: Darkness
    aka: [light, dim light, invisible, unseen]
    sources: [{book: rules}]
    compare: {invisibility: No bonus. Darkness or blindness lifts the failure in plain sight.}
    text: |
      Darkness gives no bonus of its own, but an enemy that cannot see you does not have you in
      [[plain-sight|plain sight]]. Dim light matters only to [[in-and-out-unseen|a feat]] and
      [[stealth-outfit|an outfit]].

      Our reading: a creature that can neither see nor hear you has nothing to detect. It cannot
      hear you if you are [[moving|still and idle]], or if it is [[hearing|deaf]].
    when: sneaking
    inputs:
      light:
        label: Light on you
        choices: {normal: Normal, dim: Dim light, dark: Darkness}
        place: quick
        per_pair: true
        suggest: [dim, dark]
        for_all: true
        surroundings: true
      observer.sees_in_dark: {label: Can see in the dark}
    facts:
      gloom: light != "normal" and glow < 2
      sees_you: >-
        (light != "dark" or glow > 0 or observer.sees_in_dark) and not observer.looking_away
        and not (observer.blind or observer.asleep or observer.unconscious)
      hears_you: not (still or observer.deaf or observer.unconscious)
    limits:
      nothing-to-detect:
        when: not sees_you and (still or observer.deaf)
        at_worst: hidden
        reason: It can neither see nor hear you, so it has nothing to detect.
    idle:
      no-bonus-for-gloom:
        about: [light]
        when: sneaking
        reason: Light gives no modifier. Darkness keeps you out of plain sight.
    examples:
      - title: Still in the dark
        link: stealth=0&move=still&light=dark&o1.passive=18&o1.perception=6
        outcomes: {hidden: 1}
      - title: The guard can see in the dark
        link: stealth=0&move=still&light=dark&o1.passive=18&o1.perception=6&o1.sees_in_dark=yes
        success: 123/400
      - title: A suspicious guard with nothing to find
        link: stealth=0&move=still&light=dark&o1.passive=18&o1.suspicious=yes
        outcomes: {suspicious: 1}

  carried-light:
    title: Flashlights
    aka: [torch, lantern, phone, carried light]
    origin: elsewhere
    sources: [{book: foundry}]
    text: |
      | Light | Bright to | Dim to |
      |---|---|---|
      | Phone | None | [[=phone_dim]] ft |
      | Flashlight | [[=flashlight_bright]] ft | [[=flashlight_dim]] ft |
      | LED flashlight | [[=led_bright]] ft | [[=led_dim]] ft |
      | Heavy-duty flashlight | [[=heavy_duty_bright]] ft | [[=heavy_duty_dim]] ft |

      Our reading: either band ends the [[darkness|darkness]] on you, for everyone's eyes. A guard
      who is [[looking-away|looking away]], or behind a wall, does not light you. Your own light
      falls on you and your companions.
    when: sneaking
    inputs:
      carries: &carries
        label: Carries a light
        circumstance: true
        choices:
          none: None
          phone: Phone
          flashlight: Flashlight
          led: LED flashlight
          heavy-duty: Heavy-duty flashlight
      observer.carries: *carries
      observer.distance:
        label: Distance
        hint: Matters only for the reach of a light.
        range: [0, 5000]
        step: 5
        unit: ft
        per_pair: true
        when: observer.carries != "none" or light != "normal"
        circumstance: true
        surroundings: true
    facts:
      phone_dim: 10
      flashlight_bright: 5
      flashlight_dim: 30
      led_bright: 25
      led_dim: 100
      heavy_duty_bright: 100
      heavy_duty_dim: 500
      bright_reach: >-
        led_bright if observer.carries == "led"
        else heavy_duty_bright if observer.carries == "heavy-duty" else flashlight_bright
      dim_reach: >-
        phone_dim if observer.carries == "phone" else led_dim if observer.carries == "led"
        else heavy_duty_dim if observer.carries == "heavy-duty" else flashlight_dim
      # 0 is no light, 1 dim and 2 bright.
      own_glow: 0 if carries == "none" else 1 if carries == "phone" else 2
      observers_glow: >-
        0 if observer.carries == "none" or observer.distance > dim_reach
        else 1 if observer.carries == "phone" or observer.distance > bright_reach else 2
      glow: max(own_glow, observers_glow)
      light_blocked: observer.looking_away
      unlit: light == "dark" and glow == 0
      light_noticed: ruling.glow == "seen" and own_glow > 0 and light == "dark" and sees_you
    labels:
      phone_dim: Phone’s dim light
      flashlight_bright: Flashlight’s bright light
      flashlight_dim: Flashlight’s dim light
      led_bright: LED flashlight’s bright light
      led_dim: LED flashlight’s dim light
      heavy_duty_bright: Heavy-duty flashlight’s bright light
      heavy_duty_dim: Heavy-duty flashlight’s dim light
    shared: [glow]
    lighting:
      sneak_light: carries
      observer_light: observer.carries
      light_distance: observer.distance
      blocked_by: light_blocked
      noticed_by: light_noticed
      dark: unlit
      dim: gloom
      plain_kind: flashlight
      plain_radii: [flashlight_bright, flashlight_dim]
    rulings:
      glow:
        question: Does a light carried in the dark give you away?
        readings: {seen: "Yes, they know that someone is there", ignored: "No, it only lights you"}
        default: seen
        reason: |
          The rules give no distance at which a light is noticed. We let anyone who could see it
          become [[suspicious|suspicious]]. It must still find you.
    limits:
      light-noticed:
        when: light_noticed
        at_best: suspicious
        reason: A light in the dark shows that someone is there.
    idle:
      bright-already:
        about: [carries, observer.carries]
        when: sneaking and light == "normal"
        reason: A carried light makes normal light no brighter.
    try_it: stealth=6&light=dark&carries=flashlight&o1.passive=14&o1.perception=4
    examples:
      - title: A flashlight puts you in plain sight
        link: light=dark&o1.plain_sight=yes&o1.carries=flashlight&o1.distance=30
        outcomes: {detected: 1}
      - title: Beyond its reach
        link: light=dark&move=still&o1.plain_sight=yes&o1.carries=flashlight&o1.distance=35
        outcomes: {hidden: 1}
      - title: Too bright for a Stealth Outfit
        link: stealth=6&stealth_outfit=yes&light=dark&o1.carries=led&o1.distance=25
        total: 6
      - title: Your phone in the dark
        link: stealth=6&light=dark&carries=phone&o1.passive=0&o1.perception=6
        outcomes: {suspicious: 21/40, detected: 19/40}
        applies: [light-noticed]
      - title: The same, at a table that ignores the glow
        link: stealth=6&light=dark&carries=phone&o1.passive=0&o1.perception=6&ruling.glow=ignored
        outcomes: {hidden: 1}
