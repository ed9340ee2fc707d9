section: Places to hide
rules:
  being-watched:
    title: Being watched
    aka: [observed, observing, line of sight, looking away]
    sources: [{book: core}, {book: intrigue}]
    text: |
      Stealth is no use against a creature that has you under a [[senses|precise sense]], which
      usually means that it sees you. Get [[out-of-sight|out of its sight]], make a
      [[diversion|diversion]], or use [[hide-in-plain-sight|hide in plain sight]]. You can still
      hide from everyone else.

      Our reading: against a creature that the GM says is looking elsewhere, you need no
      [[cover|cover]].
    inputs:
      observer.watching:
        label: Watching you
        told: {"yes": "watched by {whom}"}
        circumstance: true
        hint: Sees you clearly, whatever your cover
        place: quick
        per_pair: true
        when: not observer.asleep
      observer.looking_away:
        {label: Looking away, circumstance: true, per_pair: true, when: not observer.watching}
    facts:
      watched: observer.watching and not out_of_sight and not diversion
      cannot_slip_away: watched and not hide_in_plain_sight and not hellcat_applies
    forbids:
      watched:
        when: cannot_slip_away and not crossing and not shot_at
        reason: >-
          You cannot hide from a creature that is watching you. Make a diversion, or get out of its
          sight.
    try_it: stealth=10&o1.watching=yes
    examples:
      - {title: Under a guard's eye, link: stealth=10&o1.watching=yes, allowed: false}
      - title: In the open, behind a guard's back
        link: stealth=5&cover=none&o1.perception=5&o1.looking_away=yes
        success: 21/40

  cover:
    title: Cover
    aka: [hiding place, partial cover, improved cover, total cover, arrow slit, curtain]
    origin: elsewhere
    sources: [{book: core}, {book: intrigue}]
    text: |
      To hide you need cover, [[concealment|concealment]], [[light|poor light]] or
      [[invisibility|invisibility]]. A curtain or a patch of shadow will do. Cover is judged
      separately for each observer.

      - **Partial cover** leaves more than half of you showing. It gives +2 AC and +1 on Reflex
        saves.
      - **Cover** permits Stealth and adds nothing to it. It gives +4 AC and +2 on Reflex saves.
      - **Improved cover**, such as an arrow slit, adds [[=improved-cover]] to Stealth. It gives +8
        AC and +4 on Reflex saves, and works as improved evasion.
      - **Total cover** blocks line of effect, so you cannot be attacked. No Stealth bonus is
        printed for it.
      - **Soft cover** is another creature. It permits Stealth only
        [[behind-a-creature|if that creature is larger]].
    inputs:
      cover:
        label: Hiding place
        for_all: true
        surroundings: true
        choices:
          cover: Cover
          concealment: Concealment
          partial: Partial cover
          improved: Improved cover
          total: Total cover
          total-concealment: Total concealment
          creature: Behind a creature
          blur: Blur or displacement
          none: In the open
        place: quick
        per_pair: true
        suggest: [cover, improved]
    facts:
      improved_cover_bonus: 10
      has_cover: >-
        not observer.overhead and (cover in ("cover", "improved", "total")
        or cover == "partial" and ruling.partial_cover == "enough")
      needs_no_cover: observer.looking_away or observer.asleep or camouflage or hide_in_plain_sight
      screened: has_cover or concealment_hides_you or out_of_sight or needs_no_cover
      # Invisibility still stops the eyes of a creature that has blindsight.
      nowhere_to_hide: >-
        nothing_else_hides_you and cover in ("none", "partial") and not observer.overhead
        and not has_concealment
      nothing_else_hides_you: >-
        not screened and not hellcat_applies and not (invisible and within_blindsight)
    labels:
      improved_cover_bonus: Bonus for improved cover
    modifiers:
      improved-cover:
        label: Improved cover
        when: cover == "improved" and not observer.overhead and not crossing
        amount: improved_cover_bonus
        applies_when: ""
    forbids:
      no-cover:
        when: nowhere_to_hide
        reason: You need cover or concealment to hide.
    levers:
      better-cover:
        label: Give them improved cover
        when: cover in ("cover", "partial")
        gives: {cover: improved}
      worse-cover:
        {label: Leave them only ordinary cover, when: cover == "improved", gives: {cover: cover}}
    rulings:
      partial_cover:
        question: Is partial cover enough to hide in?
        readings: {enough: It is enough, too-little: It is too little}
        default: enough
        reason: |
          The books leave it to the GM. Cover permits Stealth, and partial cover is described only
          as giving smaller bonuses.
    examples:
      - title: Behind an arrow slit
        link: stealth=5&cover=improved&o1.perception=5
        total: 15
        success: 71/80
      - {title: In the open, link: stealth=10&cover=none, allowed: false}
      - {title: Partial cover, link: stealth=5&cover=partial&o1.perception=5, success: 21/40}
      - title: A GM who wants more than partial cover
        link: stealth=5&cover=partial&ruling.partial_cover=too-little
        allowed: false
      - title: The arrow slit faces only the first guard
        link: stealth=5&o1.perception=15&o2.perception=5&o1.s1.cover=improved
        total: 15
        success: 287/800

  concealment:
    title: Concealment
    aka: [total concealment, miss chance, fog, blur, displacement]
    sources: [{book: core}, {book: intrigue}]
    text: |
      Concealment permits Stealth and adds nothing to it. Attacks on you miss 20% of the time, and
      several sources do not add up. With total concealment you are [[out-of-sight|out of sight]]:
      an attacker has to pick a square, and then misses half the time.

      *Blur*, *displacement* and the like do not let you hide. They spoil a foe's aim, but it can
      see perfectly well that you are there.
    facts:
      has_concealment: >-
        cover in ("concealment", "total-concealment") and not observer.overhead or in_shadow
        or terrain == "heavy-undergrowth" or blends_in
      concealment_hides_you: has_concealment and (in_shadow or ruling.lit_concealment == "enough")
    forbids:
      too-well-lit:
        when: >-
          nothing_else_hides_you and has_concealment and cover != "creature"
          and not observer.overhead
        reason: By your table's ruling, concealment is too little in good light or against darkvision.
      only-blurred:
        when: nothing_else_hides_you and cover == "blur" and not observer.overhead
        reason: Blur and displacement leave you in plain view.
    rulings:
      lit_concealment:
        question: Is concealment enough in good light, or against darkvision?
        readings: {enough: It is enough, too-little: You need cover or invisibility}
        default: enough
        reason: |
          The rules for [[light|light]] ask for cover or invisibility in bright and normal light,
          and within range of [[darkvision|darkvision]]. But the Stealth entry accepts concealment,
          and undergrowth is meant to hide you by day. We take those rules to be about shadow alone.
    examples:
      - {title: In fog, link: stealth=5&cover=concealment&o1.perception=5, total: 5, success: 21/40}
      - {title: Blurred, link: stealth=10&cover=blur, allowed: false}
      - title: In fog by day, by the stricter ruling
        link: cover=concealment&ruling.lit_concealment=too-little
        allowed: false
        applies: [too-well-lit]
      - title: The same at dusk
        link: stealth=5&cover=concealment&light=dim&o1.perception=5&ruling.lit_concealment=too-little
        success: 21/40
      - title: At dusk, but near a dwarf
        link: cover=concealment&light=dim&o1.darkvision=60&o1.distance=30&ruling.lit_concealment=too-little
        allowed: false

  open-ground:
    title: Crossing open ground
    aka: [breaking Stealth, leaving cover, cover to cover]
    sources: [{book: core}]
    text: |
      If you are [[hiding|hidden]] when your turn starts, you may step out into the open without
      being seen. You must pass a Stealth check, and be in [[cover|cover]] or
      [[concealment|concealment]] again when the turn ends. [[moving|Speed]] costs what it always
      does.

      Our reading: you make the check in the open, so improved cover at either end adds nothing.
    when: task == "hide"
    inputs:
      crossing:
        label: Crossing open ground
        circumstance: true
        hint: Give the hiding place where your turn ends
        when: not immobile and not diversion
    forbids:
      seen-at-the-start:
        when: crossing and cannot_slip_away
        reason: To cross open ground you must start your turn hidden.
    notes:
      end-in-cover: {when: crossing, text: Your turn must end in cover or concealment.}
    next_round:
      across: {gives: {crossing: false}}
    idle:
      rolled-in-the-open:
        about: [cover]
        when: crossing and cover == "improved"
        reason: You make this check in the open, so improved cover adds nothing.
    examples:
      - title: From pillar to pillar
        link: stealth=10&crossing=yes&move=full&o1.perception=5
        total: 5
        success: 21/40
        applies: [end-in-cover]
      - {title: To an arrow slit, link: stealth=10&crossing=yes&cover=improved, total: 10}
      - {title: Stopping in the open, link: stealth=10&crossing=yes&cover=none, allowed: false}
      - {title: Seen at the start, link: stealth=10&crossing=yes&o1.watching=yes, allowed: false}

  behind-a-creature:
    title: Hiding behind a creature
    aka: [soft cover, behind an ally]
    sources: [{book: compiled}]
    text: |
      Another creature gives soft [[cover|cover]], which is normally too little to hide in. It is
      enough if that creature is at least one [[size|size]] larger than you. The check is at
      [[=behind-creature]], and works only against others who do not yet
      [[alerted|know that you are there]].

      If the creature knows your square and is also trying not to shield you, the penalty is
      [[=uncooperative-cover]] instead.

      Our reading: "at least", as the prose has it, and not exactly one size as in the table.
    when: cover == "creature" and not observer.overhead
    inputs:
      cover_size:
        label: That creature's size
        circumstance: true
        surroundings: true
        choices: &sizes
          fine: Fine
          diminutive: Diminutive
          tiny: Tiny
          small: Small
          medium: Medium
          large: Large
          huge: Huge
          gargantuan: Gargantuan
          colossal: Colossal
        default: large
        place: quick
      cover_dodges:
        label: It tries to expose you
        circumstance: true
        hint: And knows your square
        place: quick
      observer.looks_behind:
        {label: Is looking behind the creature, per_pair: true, circumstance: true}
    next_round:
      looks-behind:
        after: [aware-of-presence]
        when: nothing_else_hides_you
        gives: {observer.looks_behind: true}
    limits:
      looked-behind:
        when: nothing_else_hides_you and observer.looks_behind
        at_best: observing
        reason: It knows that you are there, so the creature no longer hides you.
    modifiers:
      behind-creature: {label: Behind a creature, when: nothing_else_hides_you, amount: -10}
    changes:
      uncooperative-cover: {when: cover_dodges, of: [behind-creature], set: -20, applies_when: ""}
    forbids:
      cover-too-small:
        when: nothing_else_hides_you and rank(cover_size) <= size_now
        reason: A creature must be at least one size larger than you to hide you.
      known-to-be-there:
        when: nothing_else_hides_you and alerted
        reason: Another creature cannot hide you from someone who knows that you are there.
      sniping-from-behind:
        when: nothing_else_hides_you and shot_at and ruling.snipe_behind == "forbidden"
        reason: The shot tells your target that you are there, so a creature cannot hide you.
    rulings:
      snipe_behind:
        question: Can you snipe from behind a creature?
        readings: {forbidden: Not at that target, allowed: With both penalties}
        default: forbidden
        reason: |
          A creature hides you only from those who do not know that you are there, and
          [[sniping|the shot]] tells your target.
    examples:
      - title: A halfling behind a human
        link: stealth=15&size=small&cover=creature&cover_size=medium&o1.perception=5
        total: 5
        success: 21/40
      - title: It keeps stepping aside
        link: stealth=15&cover=creature&cover_dodges=yes
        total: -5
      - title: One human behind another
        link: stealth=15&cover=creature&cover_size=medium
        allowed: false
      - {title: An alerted guard, link: stealth=15&cover=creature&o1.alerted=yes, allowed: false}
      - title: A dog smells you, and then looks
        link: stealth=15&cover=creature&o1.scent=yes&o1.distance=20&checks=2
        success: 0
      - title: It is looking already
        link: stealth=15&cover=creature&o1.looks_behind=yes
        success: 0
      - {title: Sniping, link: task=snipe&stealth=30&cover=creature, allowed: false}
      - title: Sniping, if the GM allows it
        link: task=snipe&stealth=30&cover=creature&ruling.snipe_behind=allowed
        total: 0
      - {title: Dim light hides you anyway, link: stealth=15&cover=creature&light=dim, total: 15}

  under-a-creature:
    title: Hiding under a creature
    aka: [underfoot, beneath, giant]
    sources: [{book: compiled}]
    text: |
      While you are in the space of a creature at least two [[size|sizes]] larger, you can hide from
      it beneath its own body. The check is at [[=under-creature]], or [[=under-alerted-creature]]
      instead if it [[alerted|knows that you are about]]. When it moves off you are revealed without
      a roll, unless you [[actions|readied an action]] to keep pace.

      Our reading: this hides you from that creature alone. Against anyone else you are
      [[behind-a-creature|behind it]] at best, and the two penalties never add.
    inputs:
      observer.overhead: {label: You are under it, circumstance: true, per_pair: true}
      observer.size:
        {label: Size, choices: *sizes, default: huge, column: size, when: observer.overhead}
    facts:
      underfoot: observer.overhead and nothing_else_hides_you
    modifiers:
      under-creature: {label: Under the creature, when: underfoot, amount: -10}
    changes:
      under-alerted-creature:
        label: It knows you are about
        when: alerted or task == "snipe"
        of: [under-creature]
        set: -20
        applies_when: ""
    forbids:
      too-small-to-hide-under:
        when: underfoot and rank(observer.size) < size_now + 2
        reason: A creature must be at least two sizes larger than you for you to hide under it.
    notes:
      keep-pace:
        when: underfoot
        text: Ready an action to keep pace, or its next move uncovers you.
    examples:
      - title: Under a Huge giant
        link: stealth=15&o1.perception=5&o1.overhead=yes&o1.size=huge
        total: 5
        success: 21/40
        applies: [keep-pace]
      - title: It knows you are about
        link: stealth=15&o1.overhead=yes&o1.size=gargantuan&o1.alerted=yes
        total: -5
      - {title: Under an ogre, link: stealth=15&o1.overhead=yes&o1.size=large, allowed: false}
      - title: A halfling under an ogre
        link: stealth=15&size=small&o1.overhead=yes&o1.size=large
        total: 5

  hide-in-plain-sight:
    title: Hide in plain sight
    aka: [HiPS, shadowdancer, ranger]
    sources: [{book: core}, {book: intrigue}]
    text: |
      This class ability lets you use Stealth even while [[being-watched|watched]]. Each class sets
      its own terms: a shadowdancer must be within 10 feet of [[light|dim light]], and a ranger of
      17th level in a [[favoured-terrain|favoured terrain]]. In the calculator, switch it on only
      when yours are met.

      Our reading: you need no [[cover|cover]] either. Anyone who watched you vanish stays
      [[alerted|alerted]].
    inputs:
      hide_in_plain_sight: {label: Hide in plain sight}
    examples:
      - title: Vanishing before a guard's eyes
        link: stealth=10&cover=none&hide_in_plain_sight=yes&o1.perception=5&o1.watching=yes
        total: 10
        outcomes: {aware-of-presence: 59/80, observing: 21/80}

  terrain:
    title: Terrain
    aka: [undergrowth, forest, bog, rubble, scree, alley]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      Undergrowth, bogs, dense rubble and sloping scree are hard to cross quietly, and count as
      [[=noisy-ground]] on Stealth. Heavy undergrowth gives a
      [[=sheltering-ground.heavy-undergrowth]] circumstance bonus, and [[concealment|concealment]]
      with a 30% miss chance. A dark alley gives [[=sheltering-ground.alley]] even by day.
    inputs:
      terrain:
        label: Terrain
        circumstance: true
        surroundings: true
        choices:
          ordinary: Ordinary
          noisy: Undergrowth, bog, rubble or scree
          heavy-undergrowth: Heavy undergrowth
          alley: Dark alley
    modifiers:
      noisy-ground: {label: Noisy ground, when: terrain == "noisy", amount: -2}
      sheltering-ground: {type: circumstance, by: terrain, table: {heavy-undergrowth: 5, alley: 2}}
    levers:
      rubble:
        {label: Strew the way with rubble, when: terrain == "ordinary", gives: {terrain: noisy}}
    examples:
      - {title: Through a bog, link: stealth=10&terrain=noisy, total: 8}
      - {title: In a thicket, link: stealth=10&cover=none&terrain=heavy-undergrowth, total: 15}
      - {title: Down an alley, link: stealth=10&terrain=alley, total: 12}
