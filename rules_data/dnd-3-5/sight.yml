section: Cover and light
rules:
  cover:
    title: Cover and concealment
    aka: [improved cover, total cover, total concealment, fog, arrow slit]
    sources: [{book: skills}, {book: combat}]
    text: |
      Cover is something solid between you and the observer. Concealment is something that spoils
      the view, like fog or [[light|shadows]]. You need one of them to [[hiding|Hide]], but neither
      adds to the check. Improved cover, such as an arrow slit, gives [[=improved-cover]].

      If either is total, the observer cannot see you and there is usually no Hide check to make.
      You can still be [[moving-silently|heard]].
    when: skilled
    inputs:
      cover:
        label: Cover
        choices:
          none: None
          cover: Cover
          concealment: Concealment
          total-cover: Total cover
          total-concealment: Total concealment
        default: cover
        place: quick
        per_pair: true
        when: hiding or observer.blindsight > 0 or observer.blindsense > 0
        hint: For shadows, set the light instead.
        for_all: true
        surroundings: true
      improved_cover:
        label: Improved cover
        per_pair: true
        when: hiding and cover == "cover"
        modifier: {amount: 10}
        circumstance: true
        surroundings: true
    rulings:
      lit_concealment:
        question: Is fog or foliage enough in bright light, or against darkvision?
        readings: {enough: "Yes", needs-cover: "No: only cover or invisibility"}
        default: enough
        reason: |
          The Hide skill accepts any concealment. The rules for [[light|light]] and
          [[darkvision|darkvision]] ask for cover or [[invisibility|invisibility]], but we take
          them to be speaking only of shadows.
    facts:
      walled_off: cover == "total-cover" or observer.barrier != "none"
      in_sight: >-
        hiding and can_see and not (walled_off or cover == "total-concealment" or lost_in_dark)
      screened: >-
        cover == "cover" or shadowed
        or (cover == "concealment" or undergrowth) and ruling.lit_concealment == "enough"
    forbids:
      in-the-open:
        when: &exposed in_sight and not (screened or unseen or hides_in_open)
        reason: You need cover or concealment from this observer to hide.
    next_round:
      in-plain-view:
        {without_check: true, when: *exposed, gives: {watched: true, observer.alerted: true}}
    notes:
      out-of-sight:
        when: hiding and not (in_sight or within_blindsight)
        text: You cannot be seen at all, so there is no Hide check.
    idle:
      nothing-to-improve:
        about: [improved_cover]
        when: hiding and cover != "cover"
        reason: Improved cover counts only when Cover is chosen.
    examples:
      - {title: Behind an arrow slit, link: task=hide&stealth=2&improved_cover=yes, total: 12}
      - {title: In the open, link: stealth=10&cover=none, allowed: false}
      - {title: In light fog, link: task=hide&stealth=4&cover=concealment, success: 7/10}
      - title: In light fog, read strictly
        link: task=hide&cover=concealment&ruling.lit_concealment=needs-cover
        allowed: false
      - title: Round the corner, only Listen matters
        link: move_silently=6&cover=total-cover&o1.perception=20&o1.listen=2
        success: 7/10
        applies: [out-of-sight]

  light:
    title: Light and darkness
    origin: elsewhere
    aka: [shadowy illumination, dim light, shadows, night, torch, lantern, candle, sunrod]
    sources: [{book: exploration}]
    text: |
      Bright light gives you nothing to hide in. Shadowy light gives [[cover|concealment]], so you
      may [[hiding|Hide]] in the open. In darkness, anyone without [[darkvision|darkvision]] is as
      good as [[blind-and-deaf|blind]]. What counts is the light where you are.

      - A **torch** or *light* spell is bright to [[=torch_radius]] feet, and shadowy to twice that.
      - A **hooded lantern** or sunrod is bright to [[=lantern_radius]] feet, and shadowy to twice
        that.
      - A **lamp** is bright to [[=oil_lamp_radius]] feet and a **bullseye lantern**, in a cone, to
        [[=bullseye_radius]]. Each is shadowy to twice that.
      - A **candle** gives only shadowy light, to [[=candle_radius]] feet.

      Our reading: the brightest light on you counts, for everyone's eyes. A wall, a door or total
      cover keeps a guard's light off you. Your own lights you and your companions, and shines even
      while you are [[invisibility|invisible]].
    when: hiding
    inputs:
      light:
        label: Light on you
        choices: {bright: Bright, shadowy: Shadowy, dark: Dark}
        place: quick
        per_pair: true
        for_all: true
        surroundings: true
      lamp:
        label: A fixed light in the dark
        choices: {none: None, candle: Candle, torch: Torch, lantern: Hooded lantern}
        when: light == "dark"
        per_pair: true
        circumstance: true
        surroundings: true
      lamp_distance:
        label: Distance from the light
        range: [0, 1000]
        default: 0
        step: 5
        unit: ft
        when: lamp != "none"
        per_pair: true
        circumstance: true
        surroundings: true
      carries:
        label: Carries a light
        choices: &lights
          none: None
          candle: Candle
          torch: Torch
          lantern: Hooded lantern
          light: Light spell
          sunrod: Sunrod
          lamp: Lamp
          bullseye: Bullseye lantern
        circumstance: true
      observer.carries: {label: Carries a light, choices: *lights, circumstance: true}
    facts:
      torch_radius: 20
      lantern_radius: 30
      candle_radius: 5
      oil_lamp_radius: 15
      bullseye_radius: 60
      bright_radius: >-
        light_reach * (lantern_radius if lamp == "lantern" else torch_radius)
      shadowy_radius: light_reach * candle_radius if lamp == "candle" else 2 * bright_radius
      # How far an observer's light is bright and shadowy, to ordinary eyes.
      carried_bright: >-
        lantern_radius if observer.carries in ("lantern", "sunrod")
        else oil_lamp_radius if observer.carries == "lamp"
        else bullseye_radius if observer.carries == "bullseye" else torch_radius
      carried_shadowy: candle_radius if observer.carries == "candle" else 2 * carried_bright
      shines_on_you: observer.carries != "none" and not walled_off
      shines_brightly: shines_on_you and observer.carries != "candle"
      # What falls on the sneak: 2 is bright, 1 is shadowy.
      own_glow: 0 if carries == "none" else 1 if carries == "candle" else 2
      glow: >-
        2 if shines_brightly and observer.distance <= carried_bright
        else 1 if shines_on_you and observer.distance <= carried_shadowy else 0
      low_light_glow: >-
        2 if shines_brightly and observer.distance <= 2 * carried_bright
        else 1 if shines_on_you and observer.distance <= 2 * carried_shadowy else 0
      glow_seen: max(own_glow, low_light_glow if observer.low_light else glow)
      brightly_lit: >-
        light == "bright" or moonlit and observer.low_light or glow_seen == 2
        or lamp in ("torch", "lantern") and lamp_distance <= bright_radius
      unlit: >-
        light == "dark" and glow_seen == 0 and (lamp == "none" or lamp_distance > shadowy_radius)
      shadowed: not (brightly_lit or sees_in_the_dark or glowing)
      lost_in_dark: unlit and not (sees_in_the_dark or glowing)
      poorly_lit: not brightly_lit
      light_noticed: ruling.glow == "seen" and own_glow > 0 and light == "dark" and in_sight
    labels:
      torch_radius: Torch’s radius
      lantern_radius: Hooded lantern’s radius
      candle_radius: Candle’s radius
      oil_lamp_radius: Lamp’s radius
      bullseye_radius: Bullseye lantern’s cone
    shared: [glow, low_light_glow]
    lighting:
      sneak_light: carries
      observer_light: observer.carries
      light_distance: observer.distance
      blocked_by: walled_off
      noticed_by: light_noticed
      dark: unlit
      dim: poorly_lit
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
          know that you are about, which spoils [[surprise|surprise]]. You can still hide.
    limits:
      light-noticed:
        when: light_noticed
        at_best: eluded
        reason: A light in the dark shows that someone is there.
    levers:
      douse: {label: Put out the lamps, when: light != "dark", gives: {light: dark}}
      light-lamps: {label: Light the lamps, when: light == "dark", gives: {light: shadowy}}
      hand-torch:
        {label: "Give {who} a torch", when: lost_in_dark, gives: {observer.carries: torch}}
      take-light: {label: "Take the light from {who}", gives: {observer.carries: none}}
    idle:
      bright-already:
        about: [carries, observer.carries]
        when: light == "bright"
        reason: The light on you is bright already.
      light-walled-off:
        about: [observer.carries]
        when: walled_off
        reason: Its light does not pass a wall, a door or total cover.
      seen-in-the-dark:
        about: [light]
        when: hiding and sees_in_the_dark
        reason: This observer sees in the dark.
      covered-already:
        about: [light]
        when: in_sight and shadowed
        reason: Shadows let you hide, as cover does, and add nothing to the check.
      lit-up:
        about: [light]
        when: hiding and brightly_lit
        reason: A light shines brightly on you.
    try_it: task=hide&stealth=4&cover=none&light=dark&carries=candle
    examples:
      - {title: In the shadows, link: task=hide&stealth=4&cover=none&light=shadowy, success: 7/10}
      - {title: In the dark, link: move_silently=4&cover=none&light=dark, success: 7/10}
      - title: Too near the torch
        link: task=hide&cover=none&light=dark&lamp=torch&lamp_distance=20
        allowed: false
      - title: At the edge of the torchlight
        link: task=hide&cover=none&light=dark&lamp=torch&lamp_distance=40
        success: 1/2
      - title: Beyond the torchlight
        link: task=hide&cover=none&light=dark&lamp=torch&lamp_distance=45
        success: "1"
      - title: In a guard's torchlight
        link: task=hide&cover=none&light=dark&o1.carries=torch&o1.distance=20
        allowed: false
      - title: Its shadowy ring shows you to a far guard too
        link: "task=hide&cover=none&light=dark&o1.carries=torch&o1.distance=40&o1.blinded=yes\
          &o2.perception=10&o2.distance=100"
        success: 1/2
      - title: Your own candle
        link: task=hide&stealth=4&cover=none&light=dark&carries=candle
        outcomes: {eluded: 7/10, seen: 3/10}
        applies: [light-noticed]
      - title: The same, at a table that ignores the glow
        link: task=hide&stealth=4&cover=none&light=dark&carries=candle&ruling.glow=ignored
        outcomes: {unnoticed: 7/10, seen: 3/10}
      - title: Beside a companion's lamp
        link: task=hide&scene.cover=none&scene.light=dark&s2.carries=lamp&s2.task=waits
        allowed: false
      - title: In a bullseye's beam
        link: task=hide&cover=none&light=dark&o1.carries=bullseye&o1.distance=60
        allowed: false

  low-light-vision:
    title: Low-light vision
    origin: elsewhere
    aka: [moonlight]
    sources: [{book: exploration}, {book: abilities}]
    text: |
      For these eyes every [[light|light]] reaches twice as far, in its bright ring and its shadowy
      one, and a moonlit night outdoors is as clear as day.
    when: hiding
    inputs:
      observer.low_light: {label: Low-light vision, sense: [low-light vision]}
      moonlit: {label: Outdoors by moonlight, when: light == "shadowy", circumstance: true,
         surroundings: true}
    facts:
      light_reach: 2 if observer.low_light else 1
    examples:
      - title: An elf sees further by torchlight
        link: task=hide&cover=none&light=dark&lamp=torch&lamp_distance=45&o1.low_light=yes
        success: 1/2
      - title: An elf under the moon
        link: task=hide&cover=none&light=shadowy&moonlit=yes&o1.low_light=yes
        allowed: false

  darkvision:
    title: Darkvision
    origin: elsewhere
    aka: [see in darkness]
    sources: [{book: exploration}]
    text: |
      Within the range of darkvision, neither shadows nor [[light|darkness]] hide you: you need
      [[cover|cover]] or [[invisibility|invisibility]]. The calculator takes a blank distance to be
      within range.
    when: hiding
    inputs:
      observer.darkvision:
        {label: Darkvision, range: [0, 1000], default: 0, step: 30, unit: ft, sense: [darkvision]}
      observer.see_in_darkness: {label: Sees in any darkness, sense: [see in darkness]}
    facts:
      sees_in_the_dark: >-
        observer.see_in_darkness
        or observer.darkvision > 0 and observer.distance <= observer.darkvision
    examples:
      - title: Shadows against a dwarf
        link: cover=none&light=shadowy&o1.darkvision=60&o1.distance=60
        allowed: false
      - title: Beyond the dwarf's range
        link: task=hide&cover=none&light=dark&o1.darkvision=60&o1.distance=65
        success: "1"
      - {title: Cover still works, link: task=hide&light=dark&o1.darkvision=60, success: 1/2}

  invisibility:
    title: Invisibility
    aka: [invisible, see invisibility, true seeing]
    sources: [{book: skills}, {book: abilities}]
    compare:
      invisibility: >-
        [[=invisible-still]] on Hide if immobile, [[=invisible-moving]] if moving, and nothing on
        Move Silently.
    text: |
      Being invisible adds [[=invisible-still]] to [[hiding|Hide]] while you are immobile, and
      [[=invisible-moving]] while you move. You need no [[cover|cover]], and you are no quieter.

      The rules for the condition give fixed [[dc|DCs]] instead, for a Spot check within
      [[=hunch_range]] feet: [[=active_dc]] if you are active, [[=still_dc]] if you hold still, and
      [[=inert_dc]] for an object, a motionless creature that is not alive, or one that cannot move
      at all. Success gives only a feeling that something is there.

      Our reading: beating your Hide check gives the same feeling and no more, unless it is enough
      to [[pinpointing|pinpoint]] you. Attacking counts as moving. Against someone who sees
      invisible things, you hide like anyone else.
    when: skilled
    inputs:
      invisible:
        label: Invisible
        place: quick
        per_pair: true
        when: hiding or ruling.invisible_speed == "table"
        circumstance: true
      inert: {label: Unliving or wholly immobile, when: flat_dc and immobile, circumstance: true}
      observer.see_invisible:
        {label: Sees invisible creatures, sense: [see invisibility, true seeing], when: hiding}
    rulings:
      invisible_spot:
        question: What does Spot face when you are invisible?
        readings: {hide: Your Hide check with its bonus, fixed: The fixed DCs}
        default: hide
        reason: |
          The SRD gives both and does not relate them. We take the fixed DCs to be for a creature
          that is not trying to hide.
      invisible_speed:
        question: What does full speed cost an invisible creature's Move Silently?
        readings: {skill: "[[=fast-movement]], as for anyone", table: "[[=invisible-speed]]"}
        default: skill
        reason: |
          The skill says [[=fast-movement]], and the table for hearing invisible creatures says
          [[=invisible-speed]]. We see no reason why invisibility should soften your tread.
    facts:
      unseen: invisible and not observer.see_invisible and outlined == "none"
      flat_dc: unseen and ruling.invisible_spot == "fixed"
      hunch_range: 30
      active_dc: 20
      still_dc: 30
      inert_dc: 40
    labels:
      hunch_range: Range for spotting the invisible
      active_dc: Spot DC when invisible and active
      still_dc: Spot DC when invisible and still
      inert_dc: Spot DC for an invisible object
    rolls:
      presence_dc: {label: DC to sense, by: sneak, die: 0}
    modifiers:
      invisible-still:
        {label: Invisible and immobile, when: unseen and immobile, amount: 40, applies_when: ""}
      invisible-moving:
        {label: Invisible and moving, when: unseen and not immobile, amount: 20, applies_when: ""}
      presence-dc:
        label: Invisible
        to: [presence_dc]
        amount: inert_dc if inert else still_dc if immobile else active_dc
        worth: "[[=active_dc]], [[=still_dc]] or [[=inert_dc]]"
        applies_when: If your table uses the fixed DCs
    changes:
      invisible-speed:
        label: Invisible at full speed
        of: [fast-footsteps]
        when: invisible and ruling.invisible_speed == "table"
        applies_when: "On Move Silently, by the ruling below"
        set: -4
    limits:
      light-shows:
        when: unseen and in_sight and carries != "none"
        at_best: eluded
        reason: The light that you carry shows that someone is there.
    idle:
      seen-anyway:
        about: [invisible]
        when: invisible and hiding and not unseen
        reason: You are outlined, or the observer sees invisible creatures.
      no-quieter:
        about: [invisible]
        when: not hiding
        reason: Invisibility makes you no quieter.
    examples:
      - title: Unseen, but not unheard
        link: stealth=2&move_silently=2&invisible=yes&cover=none&o1.perception=8&o1.listen=8
        total: 22
        outcomes: {unnoticed: 7007/32000, sensed: 273/32000, heard: 18/25, pinpointed: 21/400}
      - {title: Standing still, link: task=hide&invisible=yes&move=still, total: 40, success: "1"}
      - {title: Against true seeing, link: stealth=2&invisible=yes&o1.see_invisible=yes, total: 2}
      - title: By the fixed DCs
        link: task=hide&invisible=yes&o1.perception=5&o1.distance=5&ruling.invisible_spot=fixed
        outcomes: {unnoticed: 7/10, sensed: 3/10}
      - title: A motionless skeleton, by the fixed DCs
        link: task=hide&invisible=yes&move=still&inert=yes&ruling.invisible_spot=fixed
        total: 40
      - title: Too far for the fixed DCs
        link: task=hide&invisible=yes&o1.perception=30&o1.distance=35&ruling.invisible_spot=fixed
        success: "1"
      - title: At full speed, by the table
        link: task=move-silently&invisible=yes&move=full&ruling.invisible_speed=table
        total: -4
      - title: Invisible, with a torch
        link: task=hide&stealth=20&invisible=yes&carries=torch
        outcomes: {eluded: "1"}
        applies: [light-shows]

  pinpointing:
    title: Pinpointing
    origin: elsewhere
    aka: [locate, miss chance]
    sources: [{book: abilities}]
    text: |
      An observer whose Spot or Listen check succeeds by [[=pinpoint_by]] or more against an
      [[invisibility|invisible]] creature knows which square it is in. It keeps its
      [[cover|total concealment]], so attacks on it miss [[=miss_chance]]% of the time.

      Our reading: a listener can pinpoint anyone else who is out of sight in the same way.
    facts:
      pinpoint_by: 20
      miss_chance: 50
    labels:
      pinpoint_by: Win by this much to pinpoint
      miss_chance: Miss chance for total concealment
    outcomes:
      pinpointed:
        label: Pinpointed
        text: "Knows your square, but cannot see you."
        told: "pinpointed by {whom}"
    examples:
      - title: Clanking past a keen listener
        link: task=move-silently&move_silently=-5&o1.listen=12
        outcomes: {unnoticed: 3/400, heard: 61/100, pinpointed: 153/400}

  plain-sight:
    title: Camouflage and hide in plain sight
    aka: [ranger, shadowdancer, assassin, HiPS]
    sources: [{book: skills}, {book: classes}]
    text: |
      A ranger of level [[=camouflage_level]] can [[hiding|Hide]] in natural terrain with no
      [[cover|cover or concealment]], and from level [[=ranger_level]] can do it while watched.

      A shadowdancer, or an assassin of level [[=assassin_level]], can do both within
      [[=shadow_range]] feet of a shadow.
    when: hiding
    inputs:
      plain_sight:
        label: Camouflage or hide in plain sight
        choices:
          none: None
          camouflage: Camouflage, in natural terrain
          ranger: Plain sight, in natural terrain
          shadow: Plain sight, near a shadow
    facts:
      camouflage_level: 13
      ranger_level: 17
      assassin_level: 8
      shadow_range: 10
      hides_in_open: plain_sight != "none"
      hides_in_view: plain_sight in ("ranger", "shadow")
    labels:
      camouflage_level: Ranger level for camouflage
      ranger_level: Ranger level to hide in plain sight
      assassin_level: Assassin level to hide in plain sight
      shadow_range: Greatest distance from a shadow
    examples:
      - title: A shadowdancer vanishes
        link: task=hide&stealth=15&cover=none&watched=yes&plain_sight=shadow&o1.perception=8
        success: 161/200
      - title: A ranger in a meadow
        link: task=hide&cover=none&plain_sight=camouflage
        success: 1/2
      - title: Camouflage is no use while watched
        link: task=hide&watched=yes&plain_sight=camouflage
        allowed: false
