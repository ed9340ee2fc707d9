section: Cover, light and senses
rules:
  cover:
    title: Cover
    aka: [lesser cover, standard cover, greater cover, Take Cover]
    origin: elsewhere
    sources: [{book: core}, {book: legacy}]
    text: |
      Standard cover gives a [[=cover.standard]] [[stacking|circumstance bonus]] to Stealth, and
      greater cover [[=cover.greater]]. Lesser cover gives none, and is too little to [[hide]]
      behind.

      Take Cover (one action) turns standard cover into greater. With less, it gives you standard
      cover, if you are prone or have something near to duck behind. Moving or attacking ends it.

      When you [[sneak]], the bonus counts only if you have the cover for the whole move, and Take
      Cover adds nothing.
    when: among_creatures
    inputs:
      cover:
        label: Cover
        for_all: true
        surroundings: true
        hint: Concealed is for mist or foliage. Set the light separately.
        choices:
          {none: None, lesser: Lesser, concealed: Concealed, standard: Standard, greater: Greater}
        default: concealed
        place: quick
        per_pair: true
        suggest: [standard, greater]
      take_cover:
        label: Take Cover
        circumstance: true
        hint: Needs cover, something to duck behind, or lying prone.
        when: not on_the_move
        suggest: [true]
      crosses_open:
        label: Open ground
        hint: You cross some on the way.
        for_all: true
        surroundings: true
        place: quick
        per_pair: true
        when: on_the_move
        suggest: [false]
    rulings:
      cover_dc:
        question: Does cover raise your Stealth DC against a Seek?
        readings: {counts: It does, ignored: It helps only your own checks}
        default: counts
        reason: A [[dc|DC]] is built from the whole modifier, and cover is part of that.
    facts:
      among_creatures: task not in ("diversion", "conceal")
      behind_cover: cover in ("standard", "greater")
      cover_counts: task != "seek" or ruling.cover_dc == "counts"
      screened: behind_cover or take_cover or blurred or distracting_shadows
      exposed: not (screened or unobservable or needs_no_cover)
    modifiers:
      cover:
        when: cover_counts and not crosses_open
        applies_when: ""
        by: cover
        table: {standard: &standard 2, greater: &greater 4}
        type: circumstance
      ducked:
        label: Take Cover for standard cover
        when: take_cover and cover_counts and not behind_cover
        applies_when: With less than standard cover
        amount: *standard
        type: circumstance
    changes:
      take-cover:
        label: Take Cover for greater cover
        when: take_cover
        applies_when: With standard cover
        of: [cover]
        set: *greater
    next_round:
      cover-left: {when: on_the_move, gives: {take_cover: false}}
    levers:
      add-cover:
        label: Give them crates to hide behind
        when: not behind_cover
        gives: {cover: standard}
      more-cover:
        {label: Give them a wall to hide behind, when: cover == "standard", gives: {cover: greater}}
      less-cover:
        {label: Leave them only mist to hide in, when: behind_cover, gives: {cover: concealed}}
      open-gap:
        {label: Put open ground in their way, when: on_the_move, gives: {crosses_open: true}}
      close-gap: {label: Let them keep to cover all the way, gives: {crosses_open: false}}
    idle:
      moved-from-cover:
        {about: [take_cover], when: on_the_move, reason: Take Cover ends when you move.}
      cover-broken:
        about: [cover]
        when: crosses_open and behind_cover
        reason: Cover adds to the roll only if you have it for the whole move.
    examples:
      - {title: Behind a crate, link: stealth=5&cover=standard, total: 7}
      - {title: Taking Cover, link: stealth=5&cover=standard&take_cover=yes, total: 9}
      - title: Ducking behind a low wall
        link: stealth=5&cover=lesser&take_cover=yes&o1.perception=5
        total: 7
        success: 13/20
      - {title: Not on the move, link: task=sneak&cover=standard&take_cover=yes, total: 2}
      - {title: Wall to wall, link: task=sneak&stealth=5&cover=greater&crosses_open=yes, total: 5}
      - {title: Lesser cover, link: cover=lesser, allowed: false}
      - {title: Against a Seek, link: task=seek&stealth=5&cover=greater, total: 19}
      - title: If cover helps only checks
        link: task=seek&stealth=5&cover=greater&ruling.cover_dc=ignored
        total: 15

  light:
    title: Light
    aka: [dim light, darkness, darkvision, low-light vision]
    origin: elsewhere
    sources: [{book: legacy}]
    text: |
      In dim light you are [[concealed|concealed]], except from a creature with low-light vision or
      darkvision. In darkness, one without darkvision [[unseen|cannot see you]] at all. Neither
      troubles another [[senses|precise sense]].
    when: among_creatures
    inputs:
      light:
        label: Light
        for_all: true
        surroundings: true
        choices: {bright: Bright, dim: Dim, dark: Dark}
        place: quick
        per_pair: true
      observer.low_light: {label: Low-light vision, sense: [low-light vision]}
      observer.darkvision: {label: Darkvision, place: quick, sense: [darkvision]}
    facts:
      in_darkness: light == "dark" and glow == 0
      in_dim_light: light == "dim" and glow < 2 or light == "dark" and glow == 1
      blurred: >-
        not sensed_precisely and (cover == "concealed" or observer.dazzled or glimpsed
        or (in_dim_light and not observer.low_light and not observer.darkvision))
    levers:
      lights-out: {label: Put the lights out, gives: {light: dark}}
      lights-up: {label: Light the place brightly, gives: {light: bright}}
    idle:
      sees-anyway:
        about: [light]
        when: observer.darkvision or observer.low_light and light == "dim"
        reason: It sees as well in this light as in bright light.
      lit-up: {about: [light], when: glow == 2, reason: A carried light shines brightly on you.}
    examples:
      - {title: In dim light, link: stealth=4&cover=none&light=dim&o1.perception=5, success: 1/2}
      - {title: Low-light vision, link: cover=none&light=dim&o1.low_light=yes, allowed: false}
      - {title: In the dark, link: cover=none&light=dark&o1.low_light=yes, outcomes: {hidden: "1"}}
      - {title: Darkvision, link: cover=none&light=dark&o1.darkvision=yes, allowed: false}

  carried-light:
    title: Torches and lanterns
    aka: [candle, torch, lantern, light spell, glow rod, sunrod, light source]
    origin: elsewhere
    sources: [{book: legacy, page: 288}, {book: core}]
    text: |
      | Carried | Bright to | [[light|Dim]] to |
      |---|---|---|
      | Candle | None | [[=candle_dim]] ft |
      | Torch or *light* | [[=torch_bright]] ft | [[=torch_dim]] ft |
      | Hooded lantern | [[=lantern_bright]] ft | [[=lantern_dim]] ft |
      | Glow rod | [[=rod_bright]] ft | [[=rod_dim]] ft |
      | Bull's-eye lantern, in a cone | [[=bullseye_bright]] ft | [[=bullseye_dim]] ft |

      Low-light vision does not stretch these. It makes the dim ring as good as bright.

      Our reading: the brightest light on you counts, for everyone's eyes. Carrying one costs
      nothing on Stealth, but it lights you and your companions. It shines even if you are
      [[invisible|invisible]].
    when: among_creatures
    inputs:
      carries:
        label: Carries a light
        circumstance: true
        choices: &lights
          none: None
          candle: Candle
          torch: Torch
          lantern: Hooded lantern
          light: Light spell
          sunrod: Glow rod
          bullseye: Bull's-eye lantern
      observer.carries: {label: Carries a light, circumstance: true, choices: *lights}
    facts:
      candle_dim: 10
      torch_bright: 20
      torch_dim: 40
      lantern_bright: 30
      lantern_dim: 60
      rod_bright: 20
      rod_dim: 60
      bullseye_bright: 60
      bullseye_dim: 120
      bright_reach: >-
        lantern_bright if observer.carries == "lantern"
        else bullseye_bright if observer.carries == "bullseye"
        else rod_bright if observer.carries == "sunrod" else torch_bright
      dim_reach: >-
        candle_dim if observer.carries == "candle" else lantern_dim if observer.carries == "lantern"
        else bullseye_dim if observer.carries == "bullseye"
        else rod_dim if observer.carries == "sunrod" else torch_dim
      # 0 is no light, 1 dim and 2 bright.
      own_glow: 0 if carries == "none" else 1 if carries == "candle" else 2
      its_glow: >-
        0 if observer.carries == "none" or observer.distance > dim_reach
        else 1 if observer.carries == "candle" or observer.distance > bright_reach else 2
      glow: max(own_glow, its_glow)
      light_noticed: >-
        ruling.glow == "seen" and own_glow > 0 and light == "dark" and not (sightless or walled_off)
    labels:
      candle_dim: Candle’s dim light
      torch_bright: Torch’s bright light
      torch_dim: Where a torch’s dim light ends
      lantern_bright: Hooded lantern’s bright light
      lantern_dim: Where a hooded lantern’s dim light ends
      rod_bright: Glow rod’s bright light
      rod_dim: Where a glow rod’s dim light ends
      bullseye_bright: Bull’s-eye lantern’s bright light
      bullseye_dim: Where a bull’s-eye lantern’s dim light ends
    shared: [glow]
    lighting:
      sneak_light: carries
      observer_light: observer.carries
      light_distance: observer.distance
      blocked_by: walled_off
      noticed_by: light_noticed
      dark: in_darkness
      dim: in_dim_light
      cones: {bullseye: 90}
      plain_kind: torch
      plain_radii: [torch_bright, torch_dim]
    rulings:
      glow:
        question: Does a light carried in the dark give you away?
        readings: {seen: "Yes, they know that someone is there", ignored: "No, it only lights you"}
        default: seen
        reason: |
          The rules give no distance at which a flame is noticed. We let anyone who could see it
          know that someone is there, so you cannot be [[unnoticed|unnoticed]]. You can still
          [[hide]] and [[sneak]].
    limits:
      light-noticed:
        when: light_noticed
        at_best: undetected
        reason: A light in the dark shows that someone is there.
    notes:
      light-is-near:
        when: observer.carries != "none" and light != "bright" and not given(observer.distance)
        text: With no distance given, you are taken to be next to its light.
      light-shows:
        when: carries != "none" and invisible
        text: Your light still shines, so they can tell that something is there.
    levers:
      give-torch:
        label: Give {who} a torch
        when: observer.carries == "none"
        gives: {observer.carries: torch}
      take-light: {label: "Take the light from {who}", gives: {observer.carries: none}}
    idle:
      bright-already:
        about: [carries, observer.carries]
        when: light == "bright"
        reason: The light here is bright already.
    examples:
      - title: Next to a candle
        link: light=dark&cover=none&o1.carries=candle
        outcomes: {hidden: 11/20, observed: 9/20}
        applies: [light-is-near]
      - title: In the torch's bright light
        link: light=dark&cover=none&o1.carries=torch&o1.distance=20
        allowed: false
      - title: In its dim ring, for the far guard's eyes too
        link: "light=dark&cover=none&stealth=7&o1.perception=2&o1.carries=torch&o1.distance=40\
          &o2.perception=5"
        outcomes: {hidden: 13/20, observed: 7/20}
      - title: Low-light vision sees no further
        link: light=dark&cover=none&o1.carries=torch&o1.distance=45&o1.low_light=yes
        outcomes: {hidden: "1"}
      - {title: Your own lantern, link: light=dark&cover=none&carries=lantern, allowed: false}
      - {title: A floating flame, link: invisible=yes&carries=torch, applies: [light-shows]}
      - title: A companion's torch, while he waits
        link: scene.light=dark&scene.cover=none&stealth=5&s2.carries=torch&s2.task=waits&o1.distance=30
        allowed: false
      - title: No avoiding notice with a torch
        link: task=avoid-notice&light=dark&stealth=20&carries=torch
        success: "0"
        applies: [light-noticed]
      - title: Unless the table ignores its glow
        link: task=avoid-notice&light=dark&carries=torch&ruling.glow=ignored
        success: 11/20
      - title: In a bull's-eye's beam
        link: light=dark&cover=none&o1.carries=bullseye&o1.distance=60
        allowed: false

  invisible:
    title: Invisible
    aka: [invisibility, see invisibility, see the unseen, true seeing, truesight]
    origin: elsewhere
    sources: [{book: core}, {book: legacy, page: 347}]
    compare: {invisibility: "No bonus. You start undetected, and are never worse than hidden"}
    text: |
      Invisibility gives no bonus. It makes you [[undetected|undetected]], or [[hidden|hidden]] from
      anyone who saw you vanish, and sight [[unseen|cannot observe you]]. A successful [[seek]]
      leaves you hidden until you [[sneak]] again.

      The *invisibility* spell lasts 10 minutes, and ends just after you take a hostile action. At
      rank 4 it lasts 1 minute, whatever you do.

      A creature with *see the unseen* sees you, but you are [[concealed|concealed]] from it. Our
      reading: you can therefore still [[hide]] and Sneak in the open. *Truesight* sees you plainly,
      if it wins the GM's counteract check.
    when: among_creatures
    inputs:
      invisible: {label: Invisible, circumstance: true, place: quick, per_pair: true}
      observer.sees_invisible:
        label: Sees the invisible
        sense: [see invisibility, see the unseen, true seeing, truesight]
      observer.truesight:
        label: Truesight
        hint: You are not even concealed. Switch it off if the counteract check fails.
        when: observer.sees_invisible
        sense: [true seeing, truesight]
    facts:
      glimpsed: invisible and observer.sees_invisible and not observer.truesight
    levers:
      vanish: {label: "Turn {who} invisible", gives: {invisible: true}}
    idle:
      seen-plainly:
        about: [invisible]
        when: observer.truesight or sensed_precisely
        reason: Invisibility does not fool its senses.
    examples:
      - title: A critical failure only gives your space away
        link: task=sneak&stealth=5&invisible=yes&o1.perception=8
        outcomes: {undetected: 2/5, hidden: 3/5}
      - title: Seen, but concealed
        link: stealth=7&invisible=yes&cover=none&o1.perception=5&o1.sees_invisible=yes
        outcomes: {hidden: 13/20, observed: 7/20}
      - title: Seen plainly
        link: cover=none&invisible=yes&o1.sees_invisible=yes&o1.truesight=yes
        allowed: false

  silence:
    title: Silence
    aka: [silenced, no sound]
    origin: elsewhere
    sources: [{book: legacy}]
    text: |
      For 1 minute, the willing target of this rank 2 spell makes no sound, so hearing alone cannot
      notice it. At rank 4 the silence reaches 10 feet around the target. It gives no bonus.

      Our reading: a creature that [[unseen|cannot see you]] either, and has no special
      [[senses|sense]], learns nothing. Against any other, roll as usual.
    when: on_the_move or task == "seek"
    inputs:
      silenced: {label: Silence spell, circumstance: true}
    idle:
      still-in-view:
        about: [silenced]
        when: not unobservable
        reason: Silence gives no bonus. It helps only against a creature that cannot see you.
    examples:
      - {title: Silent and invisible, link: task=sneak&silenced=yes&invisible=yes, success: "1"}
      - {title: Silent in the mist, link: task=sneak&silenced=yes, success: 11/20}

  unseen:
    title: When it cannot see you
    origin: reading
    sources: [{book: core}, {book: legacy}]
    text: |
      Only a [[senses|precise sense]] can make you [[observed|observed]]. So while you are
      [[invisible|invisible]] or in [[light|darkness]], or the creature is [[blinded|blinded]], you
      are [[hidden|hidden]] at worst: you have no need to [[hide]], and neither a [[seek]] nor a
      botched [[sneak]] reveals more than your space.
    when: among_creatures and unobservable
    rulings:
      unseen_sneak:
        question: Can you Sneak without cover past a creature that cannot see you?
        readings: {roll: Roll as usual, hidden: "No roll, and you end hidden"}
        default: roll
        reason: |
          The pre-Remaster Sneak said that losing [[cover|cover]] did not reveal you to such a
          creature. The [[remaster|Remaster]] text that we consulted lacks that paragraph, but it
          still lets an [[invisible|invisible]] creature Sneak to become [[undetected|undetected]].
    facts:
      unobservable: >-
        not sensed_precisely and (sightless or (invisible and not observer.sees_invisible)
        or walled_off or (in_darkness and not observer.darkvision))
    limits:
      never-observed:
        when: task != "seek" or not was_undetected
        at_worst: hidden
        reason: &unseen It cannot see you, so it can learn no more than your space.
      only-located: {when: task == "seek" and was_undetected, at_worst: located, reason: *unseen}
      no-roll-in-the-open:
        when: >-
          on_the_move and ruling.unseen_sneak == "hidden" and not screened and not needs_no_cover
        at_best: hidden
        reason: With neither cover nor concealment, you get no roll.
    examples:
      - title: Seeking in the dark
        link: task=seek&stealth=3&light=dark&o1.perception=5&o1.state=undetected
        outcomes: {undetected: 7/20, located: 13/20}
      - title: Invisible in the open
        link: task=sneak&stealth=5&cover=none&invisible=yes&o1.perception=8
        success: 2/5
      - title: If that allows no roll
        link: task=sneak&stealth=5&cover=none&invisible=yes&ruling.unseen_sneak=hidden
        outcomes: {hidden: "1"}

  senses:
    title: Precise, imprecise and vague senses
    aka: [scent, tremorsense, echolocation, hearing, special senses]
    origin: elsewhere
    sources: [{book: legacy}]
    text: |
      | Sense | Usually | At most, it makes you |
      |---|---|---|
      | Precise | Sight | [[observed|Observed]] |
      | Imprecise | Hearing, tremorsense | [[hidden|Hidden]] |
      | Vague | Smell | [[undetected|Undetected]], but not [[unnoticed|unnoticed]] |

      [[sneak]] deals with sight and hearing. Against a special sense, tell the GM what precautions
      you take, such as treading lightly against tremorsense. A creature with no vision
      [[unseen|cannot see you]], but takes no penalty for being [[blinded|blinded]].

      Our reading: only real [[cover|cover]] helps against a precise sense other than sight. With no
      distance given, the calculator takes you to be within range.
    when: among_creatures
    inputs:
      observer.imprecise:
        label: Imprecise sense, range
        hint: Scent, tremorsense or the like.
        range: [0, 5000]
        step: 5
        unit: ft
        sense: [scent, tremorsense, wavesense, lifesense]
      observer.precise:
        label: Precise sense, range
        hint: Other than sight, such as echolocation.
        range: [0, 5000]
        step: 5
        unit: ft
        sense: [echolocation, motion sense]
      observer.no_vision: {label: No vision, sense: [no vision, blind, sightless, eyeless]}
      observer.distance:
        label: Distance
        circumstance: true
        surroundings: true
        hint: Matters only for the reach of a sense or a light.
        range: [0, 5000]
        step: 5
        unit: ft
        per_pair: true
        when: >-
          given(observer.imprecise) or given(observer.precise) or observer.carries != "none"
          or light != "bright"
      precautions:
        label: Precautions against special senses
        circumstance: true
        per_pair: true
        when: on_the_move
        suggest: [true]
    rulings:
      special_senses:
        question: Does Sneak work against scent or tremorsense?
        readings: {precautions: Only with precautions, always: Always}
        default: precautions
        reason: |
          The rules leave the details to the GM, but [[foil-senses]] would do nothing if precautions
          were never needed.
    facts:
      sensed_precisely: observer.precise > 0 and observer.distance <= observer.precise
      sensed_imprecisely: observer.imprecise > 0 and observer.distance <= observer.imprecise
    forbids:
      sensed-anyway:
        when: task == "hide" and exposed and sensed_precisely
        reason: Its precise sense reaches you, so you need standard or greater cover to Hide.
    limits:
      sensed-on-the-move:
        when: on_the_move and exposed and sensed_precisely
        at_best: observed
        reason: Its precise sense reaches you, and you end the move without standard or greater cover.
      special-sense:
        when: >-
          on_the_move and sensed_imprecisely and not precautions and not foil_senses
          and ruling.special_senses == "precautions"
        at_best: hidden
        reason: Unless you take precautions, its special sense tells it your space.
    levers:
      downwind:
        label: Let them guard against scent and tremors
        when: sensed_imprecisely
        gives: {precautions: true}
    examples:
      - title: A wolf catches your scent
        link: task=sneak&stealth=5&o1.perception=8&o1.imprecise=30&o1.distance=30
        outcomes: {hidden: 17/20, observed: 3/20}
      - title: Out of its range
        link: task=sneak&stealth=5&o1.perception=8&o1.imprecise=30&o1.distance=35
        success: 2/5
      - title: Staying downwind
        link: task=sneak&stealth=5&precautions=yes&o1.perception=8&o1.imprecise=30
        success: 2/5
      - title: If Sneak always works
        link: task=sneak&stealth=5&o1.perception=8&o1.imprecise=30&ruling.special_senses=always
        success: 2/5
      - {title: Echolocation, link: invisible=yes&o1.precise=40, allowed: false}
      - title: Invisible before a black pudding
        link: task=sneak&cover=none&invisible=yes&o1.precise=60&o1.no_vision=yes&o1.distance=30
        success: "0"
      - title: Beyond its motion sense
        link: "task=sneak&stealth=10&cover=none&o1.perception=9&o1.precise=60&o1.no_vision=yes\
          &o1.distance=65"
        outcomes: {undetected: 3/5, hidden: 2/5}
