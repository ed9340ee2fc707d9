section: Spells and items
rules:
  invisibility-spell:
    title: When invisibility ends
    aka: [invisibility spell, greater invisibility, duration]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      The spell makes you [[invisibility|invisible]] for a minute per level, or until you attack.
      Casting a spell counts as an attack if a foe is its target or in its area. You may talk, open
      doors, summon creatures and do harm indirectly.

      *Greater invisibility* lasts a round per level, however often you attack. Neither spell hides
      the glow of a [[carried-lights|light that you carry]].

  silence:
    title: Silence
    aka: [silence spell, silenced, noise]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      For a round per level, no sound starts in, enters or crosses a 20-foot radius. Cast on a
      creature or an object, the spell moves with it. Nobody inside can cast a spell with a verbal
      component.

      Our reading: it adds nothing to Stealth, since you can still be seen. But if you are also
      [[out-of-sight|out of sight]], an observer needs a [[senses|special sense]] to notice you.
    inputs:
      silenced:
        label: Silence
        circumstance: true
        hint: "Around you, it or the space between"
        per_pair: true
    notes:
      silent-but-visible:
        when: silenced and not out_of_sight
        text: Silence is no help against an observer who could see you.
    try_it: stealth=0&silenced=yes&invisible=yes&o1.perception=20
    examples:
      - title: Silent, behind a crate
        link: stealth=5&silenced=yes&o1.perception=5
        success: 21/40
        applies: [silent-but-visible]
      - title: Silent and invisible
        link: stealth=0&silenced=yes&invisible=yes&o1.perception=30
        outcomes: {unaware: 1}
      - title: Tremorsense needs no sound
        link: stealth=0&silenced=yes&invisible=yes&o1.tremorsense=60&o1.distance=30
        outcomes: {aware-of-location: 1}

  changing-size:
    title: Reduce person and enlarge person
    aka: [shrink, grow]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      Each spell moves you one [[size|size]] and changes your Dexterity by 2. Together that comes to
      [[=resized.reduced]] on Stealth when reduced and [[=resized.enlarged]] when enlarged. Give
      your natural size and your usual total.
    inputs:
      resized:
        label: Size spell
        circumstance: true
        choices: {none: None, reduced: Reduce person, enlarged: Enlarge person}
    facts:
      size_now: rank(size) + (1 if resized == "enlarged" else -1 if resized == "reduced" else 0)
    modifiers:
      resized: {by: resized, table: {reduced: 5, enlarged: -5}}
    examples:
      - {title: Reduced, link: stealth=10&resized=reduced, total: 15}
      - {title: Enlarged, link: stealth=10&resized=enlarged, total: 5}
      - title: Now small enough to hide behind a friend
        link: stealth=10&resized=reduced&cover=creature&cover_size=medium
        total: 5

  cats-grace:
    title: Cat's grace
    origin: elsewhere
    sources: [{book: core}]
    text: |
      The spell raises Dexterity by 4, which is [[=cats-grace]] on Stealth. It is an enhancement
      bonus, so it does not [[stacking|stack]] with a belt that raises Dexterity.
    inputs:
      cats_grace:
        label: Cat's grace
        circumstance: true
        hint: Not on top of a belt of Dexterity
        modifier: {amount: 2}
    examples:
      - {title: Under cat's grace, link: stealth=10&cats_grace=yes, total: 12}

  heroism:
    title: Heroism
    origin: elsewhere
    sources: [{book: core}]
    text: The spell gives a [[=heroism]] morale bonus on every skill check.
    inputs:
      heroism:
        label: Heroism
        circumstance: true
        modifier: {to: [stealth, bluff], type: morale, amount: heroism_bonus}
      observer.heroism:
        label: Heroism
        circumstance: true
        modifier: {to: [perception, sense_motive], type: morale, amount: heroism_bonus}
    facts:
      heroism_bonus: 2
    labels:
      heroism_bonus: Bonus from heroism
    examples:
      - {title: A heroic sneak, link: stealth=10&heroism=yes, total: 12}
      - {title: A heroic guard, link: o1.perception=5&o1.heroism=yes, opposing: 7}

  competence:
    title: Guidance and the elixir of hiding
    aka: [competence bonus, potion]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      *Guidance* adds [[=guidance]] to one check, and an *elixir of hiding* adds [[=elixir]] to
      Stealth. Both are competence bonuses, so they do not [[stacking|stack]] with each other or
      with [[worn-items|a cloak, ring or shadow armour]]. If your sheet total holds one of those,
      say how much, and only the difference is added.
    inputs:
      guidance:
        {label: Guidance, circumstance: true, modifier: {type: competence, amount: guidance_bonus}}
      elixir:
        {label: Elixir of hiding, circumstance: true, modifier: {type: competence, amount: 10}}
      sheet_competence:
        label: Competence bonus in the total
        range: [0, 30]
        default: 0
        step: 5
        when: (guidance or elixir) and not build
      observer.guidance:
        {label: Guidance, circumstance: true, modifier: {type: competence, amount: guidance_bonus}}
      observer.sheet_competence:
        label: Competence bonus in the total
        range: [0, 30]
        default: 0
        step: 5
        when: observer.guidance and not observer.build
    facts:
      guidance_bonus: 1
    labels:
      guidance_bonus: Bonus from guidance
    changes:
      competence-held:
        label: Already in the total
        of: [guidance, elixir]
        reduce: sheet_competence
        worth: That much less
      observer-competence-held:
        label: Already in the total
        of: [observer-guidance]
        reduce: observer.sheet_competence
        worth: That much less
    next_round:
      guidance-is-spent: {gives: {guidance: false}, used_up: true}
      observers-guidance-is-spent: {gives: {observer.guidance: false}}
    examples:
      - {title: An elixir, link: stealth=10&elixir=yes, total: 20}
      - {title: Guidance, link: stealth=10&guidance=yes&o1.guidance=yes, total: 11, opposing: 1}
      - {title: Both, link: stealth=10&elixir=yes&guidance=yes, total: 20}
      - {title: An elixir over a cloak, link: stealth=15&elixir=yes&sheet_competence=5, total: 20}
      - title: Guidance over eyes of the eagle
        link: o1.perception=10&o1.guidance=yes&o1.sheet_competence=5
        opposing: 10

  chameleon-stride:
    title: Chameleon stride
    origin: elsewhere
    sources: [{book: players-guide}]
    text: |
      The spell gives [[=chameleon-stride]] on Stealth, and [[concealment|concealment]] from anyone
      more than [[=chameleon_reach]] feet away.
    inputs:
      chameleon_stride: {label: Chameleon stride, circumstance: true, modifier: {amount: 4}}
    facts:
      chameleon_reach: 5
      blends_in: >-
        chameleon_stride and not observer.overhead
        and (not given(observer.distance) or observer.distance > chameleon_reach)
    labels:
      chameleon_reach: Concealed beyond this distance
    examples:
      - title: In the open
        link: stealth=10&cover=none&chameleon_stride=yes&o1.distance=10
        total: 14
      - {title: Too close, link: cover=none&chameleon_stride=yes&o1.distance=5, allowed: false}

  acute-senses:
    title: Acute senses
    origin: elsewhere
    sources: [{book: magic, page: 205}]
    text: The spell gives an enhancement bonus on Perception that grows with the caster's level.
    inputs:
      observer.acute_senses:
        label: Acute senses
        circumstance: true
        choices:
          none: None
          low: Caster level 7 or less
          middle: Caster level 8 to 15
          high: Caster level 16 or more
    modifiers:
      acute-senses:
        to: [perception]
        type: enhancement
        by: observer.acute_senses
        table: {low: 10, middle: 20, high: 30}
    examples:
      - {title: From a novice, link: o1.perception=5&o1.acute_senses=low, opposing: 15}
      - {title: From a master, link: o1.perception=5&o1.acute_senses=high, opposing: 35}

  outlined:
    title: Faerie fire and glitterdust
    aka: [dust of appearance, outlined]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      *Faerie fire*, *dust of appearance* and *glitterdust* each put a heavy penalty on Stealth and
      show up an [[invisibility|invisible]] creature. *Faerie fire* also glows, so ordinary
      [[light|darkness]] no longer hides you.

      Our reading: once you show, the bonus for invisibility is gone as well.
    inputs:
      outlined:
        label: Outlined by
        circumstance: true
        choices:
          none: Nothing
          faerie-fire: Faerie fire
          dust-of-appearance: Dust of appearance
          glitterdust: Glitterdust
    modifiers:
      outlined: {by: outlined, table: {faerie-fire: -20, dust-of-appearance: -30, glitterdust: -40}}
    examples:
      - {title: Glitterdust, link: stealth=25&outlined=glitterdust, total: -15}
      - title: Dusted while invisible
        link: stealth=25&invisible=yes&outlined=dust-of-appearance
        total: -5
      - title: Glowing in the dark
        link: cover=none&light=dark&outlined=faerie-fire
        allowed: false

  masterwork-tool:
    title: Masterwork tools
    origin: elsewhere
    sources: [{book: core}]
    text: The right tool gives a [[=masterwork-tool]] circumstance bonus on one skill.
    inputs:
      tool: {label: Masterwork tool}
      observer.tool: {label: Masterwork tool}
    facts:
      tool_bonus: 2
    labels:
      tool_bonus: Bonus for a masterwork tool
    modifiers:
      masterwork-tool: {when: tool, type: circumstance, amount: tool_bonus}
      observer-masterwork-tool:
        {to: [perception], when: observer.tool, type: circumstance, amount: tool_bonus}
    try_it: stealth=5&tool=yes&o1.perception=5
    examples:
      - {title: A tool on each side, link: stealth=10&tool=yes&o1.tool=yes, total: 12, opposing: 2}
