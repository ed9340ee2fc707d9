section: Building a total
rules:
  skill-total:
    title: Hide and Move Silently from their parts
    origin: elsewhere
    aka: [ranks, Dexterity, untrained]
    sources: [{book: skills}]
    text: |
      Each skill is your ranks in it plus your Dexterity modifier, and you may use either with no
      ranks. [[size|Size]], [[armour|armour]], [[feats|feats]], [[races|race]] and [[gear|gear]]
      complete the total on your sheet. The calculator offers them only when you build that total
      there.
    when: skilled
    inputs:
      build: {label: Build the totals from their parts}
      hide_ranks:
        {label: Hide ranks, range: [0, 99], default: 0, place: top, when: build and hiding}
      move_silently_ranks:
        label: Move Silently ranks
        range: [0, 99]
        default: 0
        place: top
        when: build and creeping
      dexterity: {label: Dexterity modifier, range: [-5, 30], default: 0, place: quick, when: build}
    modifiers:
      hide-ranks: {amount: hide_ranks}
      move-silently-ranks: {to: [move_silently], amount: move_silently_ranks}
      dexterity: {to: [stealth, move_silently], amount: dexterity}
    examples:
      - title: A young rogue
        link: build=yes&hide_ranks=4&move_silently_ranks=2&dexterity=3
        total: 7
        success: 9499/16000
      - {title: The typed total is set aside, link: stealth=30&build=yes&size=small, total: 4}

  observer-total:
    title: Spot and Listen from their parts
    origin: elsewhere
    aka: [Wisdom]
    sources: [{book: skills}]
    text: |
      [[spot-and-listen|Spot and Listen]] are each ranks plus the Wisdom modifier, with nothing for
      size or armour.
    inputs:
      observer.build: {label: Build the totals from their parts}
      observer.spot_ranks:
        {label: Spot ranks, range: [0, 99], default: 0, place: top, when: observer.build and hiding}
      observer.listen_ranks:
        label: Listen ranks
        range: [0, 99]
        default: 0
        place: top
        when: observer.build and listening
      observer.wisdom:
        {label: Wisdom modifier, range: [-5, 30], default: 0, place: quick, when: observer.build}
    modifiers:
      spot-ranks: {to: [perception], amount: observer.spot_ranks}
      listen-ranks: {to: [listen], amount: observer.listen_ranks}
      wisdom: {to: [perception, listen], amount: observer.wisdom}
    examples:
      - title: A watchman
        link: o1.build=yes&o1.spot_ranks=4&o1.listen_ranks=2&o1.wisdom=1
        opposing: 5
        success: 357/4000

  armour:
    title: Armour, shields and loads
    origin: elsewhere
    aka: [armor check penalty, armour check penalty, ACP, encumbrance, masterwork]
    sources: [{book: equipment}, {book: exploration}]
    text: |
      The armour check penalty applies to both [[hiding|Hide]] and
      [[moving-silently|Move Silently]]. Add a shield's to your armour's; a masterwork piece is
      [[=masterwork]] better. A load has a penalty too, but you take only the worse of that
      and the sum for what you wear.
    when: build
    inputs:
      armour:
        label: Armour
        choices:
          none: None, padded or leather
          studded-leather: Studded leather
          chain-shirt: Chain shirt
          hide: Hide
          breastplate: Scale mail or breastplate
          chainmail: Chainmail
          full-plate: Banded mail or full plate
          half-plate: Splint mail or half-plate
      masterwork_armour: {label: Masterwork armour, when: armour != "none"}
      shield:
        label: Shield
        choices:
          {none: None, light: Buckler or light shield, heavy: Heavy shield, tower: Tower shield}
      masterwork_shield: {label: Masterwork shield, when: shield != "none"}
      load: {label: Load, choices: {light: Light, medium: Medium, heavy: Heavy}}
    facts:
      masterwork: 1
      armour_amount: amount("armour")
      shield_amount: amount("shield")
      load_amount: amount("load")
      armour_relief: amount("masterwork-armour")
      shield_relief: amount("masterwork-shield")
      worn_penalty: >-
        max(-armour_amount - armour_relief, min(0, -armour_amount))
        + max(-shield_amount - shield_relief, min(0, -shield_amount))
      load_is_worse: -load_amount > worn_penalty
    labels:
      masterwork: Check penalty that masterwork removes
    modifiers:
      armour:
        to: [stealth, move_silently]
        by: armour
        table:
          {studded-leather: -1, chain-shirt: -2, hide: -3, breastplate: -4, chainmail: -5,
           full-plate: -6, half-plate: -7}
      shield: {to: [stealth, move_silently], by: shield, table: {light: -1, heavy: -2, tower: -10}}
      load: {to: [stealth, move_silently], by: load, table: {medium: -3, heavy: -6}}
    changes:
      masterwork-armour:
        of: [armour]
        when: masterwork_armour
        reduce: masterwork
        applies_when: To the armour's penalty
        worth: &better "[[=masterwork]] better"
      masterwork-shield:
        of: [shield]
        when: masterwork_shield
        reduce: masterwork
        applies_when: To the shield's penalty
        worth: *better
      load-worse:
        label: The load is worse
        of: [armour, shield]
        when: load_is_worse
        set: 0
        applies_when: Than armour and shield together
        worth: Load only
      armour-worse:
        label: The load is no worse
        of: [load]
        when: not load_is_worse
        set: 0
        applies_when: Than armour and shield together
        worth: No load penalty
    examples:
      - title: Breastplate and shield
        link: build=yes&armour=breastplate&shield=heavy
        total: -6
        success: 8281/160000
      - title: Both masterwork
        link: build=yes&armour=breastplate&masterwork_armour=yes&shield=heavy&masterwork_shield=yes
        total: -4
      - {title: The load is worse, link: build=yes&armour=chain-shirt&load=heavy, total: -6}
      - title: Armour and shield together are worse
        link: build=yes&armour=chain-shirt&shield=heavy&load=medium
        total: -4
      - {title: A sheet total already holds armour, link: stealth=3&armour=chainmail, total: 3}

  feats:
    title: Stealthy, Alertness and Skill Focus
    origin: elsewhere
    sources: [{book: feats}, {book: skills}]
    text: |
      Stealthy gives [[=stealthy]] on [[hiding|Hide]] and [[moving-silently|Move Silently]].
      Alertness gives [[=alertness]] on [[spot-and-listen|Spot and Listen]]. Skill Focus gives
      [[=focus-hide]] on the one skill it was taken for. They all [[stacking|add up]].
    inputs:
      stealthy: {label: Stealthy, when: build}
      focus_hide: {label: Skill Focus (Hide), when: build and hiding}
      focus_move_silently: {label: Skill Focus (Move Silently), when: build and creeping}
      observer.alertness: {label: Alertness, when: observer.build}
      observer.focus_spot: {label: Skill Focus (Spot), when: observer.build and hiding}
      observer.focus_listen: {label: Skill Focus (Listen), when: observer.build and listening}
    modifiers:
      stealthy: {to: [stealth, move_silently], when: stealthy, amount: 2}
      focus-hide: {when: focus_hide, amount: &focus 3}
      focus-move-silently: {to: [move_silently], when: focus_move_silently, amount: *focus}
      alertness: {to: [perception, listen], when: observer.alertness, amount: 2}
      focus-spot: {to: [perception], when: observer.focus_spot, amount: *focus}
      focus-listen: {to: [listen], when: observer.focus_listen, amount: *focus}
    examples:
      - title: A specialist
        link: build=yes&stealthy=yes&focus_hide=yes&focus_move_silently=yes
        total: 5
        success: 3481/6400
      - title: A lookout
        link: o1.build=yes&o1.alertness=yes&o1.focus_spot=yes&o1.focus_listen=yes
        opposing: 5
        success: 441/6400

  races:
    title: Races
    origin: elsewhere
    aka: [elf, half-elf, gnome, halfling, species]
    sources: [{book: skills}]
    text: |
      A halfling has a [[=halfling]] [[stacking|racial bonus]] on
      [[moving-silently|Move Silently]], apart from what [[size|size]] does for Hide. Elves and
      half-elves have a racial bonus on [[spot-and-listen|Spot and Listen]], and gnomes and
      halflings on Listen alone.
    inputs:
      halfling: {label: Halfling, when: build and creeping, hint: Set your size to Small as well.}
      observer.race:
        label: Race
        choices: {other: Other, elf: Elf, half-elf: Half-elf, gnome: Gnome, halfling: Halfling}
        when: observer.build
    modifiers:
      halfling: {to: [move_silently], when: halfling, amount: 2, type: racial}
      race-spot: {to: [perception], type: racial, by: observer.race, table: {elf: 2, half-elf: 1}}
      race-listen:
        to: [listen]
        type: racial
        by: observer.race
        table: {elf: 2, half-elf: 1, gnome: 2, halfling: 2}
    examples:
      - title: A halfling and a half-elf
        link: build=yes&halfling=yes&size=small&o1.build=yes&o1.race=half-elf
        total: 4
        success: 7557/20000
      - {title: A gnome listens, link: o1.build=yes&o1.race=gnome, success: 153/800}

  familiars:
    title: Familiars
    origin: elsewhere
    aka: [cat, hawk, owl]
    sources: [{book: skills}, {book: classes}]
    text: |
      A cat gives its master [[=cat]] on [[moving-silently|Move Silently]]. A hawk gives [[=hawk]]
      on [[spot-and-listen|Spot]] in bright [[light|light]], and an owl [[=owl]] in shadows. The
      birds' bonuses come and go, so the calculator adds them to a typed total too.
    inputs:
      cat_familiar: {label: Cat familiar, when: build and creeping}
      observer.familiar:
        {label: Familiar, choices: {none: None, hawk: Hawk, owl: Owl}, when: hiding}
    modifiers:
      cat: {to: [move_silently], when: cat_familiar, amount: 3}
      hawk:
        label: Hawk familiar
        to: [perception]
        when: observer.familiar == "hawk" and brightly_lit
        applies_when: In bright light
        amount: 3
      owl:
        label: Owl familiar
        to: [perception]
        when: observer.familiar == "owl" and not brightly_lit
        applies_when: In shadows
        amount: 3
    examples:
      - {title: A cat's master, link: task=move-silently&build=yes&cat_familiar=yes, total: 3}
      - {title: A hawk by day, link: o1.familiar=hawk, opposing: 3}
      - {title: A hawk at dusk, link: light=shadowy&o1.familiar=hawk, opposing: 0}
      - {title: An owl at dusk, link: light=shadowy&o1.familiar=owl, opposing: 3}

  gear:
    title: Magic items
    origin: elsewhere
    aka: [elvenkind, shadow armor, silent moves, eyes of the eagle, luckstone]
    sources: [{book: items}]
    text: |
      A *cloak of elvenkind* and *shadow* armour help with [[hiding|Hide]]; *boots of elvenkind* and
      *silent moves* armour with [[moving-silently|Move Silently]]; *eyes of the eagle* with
      [[spot-and-listen|Spot]]. All give [[stacking|competence bonuses]], so only the best for each
      skill counts.

      A *stone of good luck* gives a [[=luckstone]] luck bonus on all four skills.
    inputs:
      cloak: {label: Cloak of elvenkind, when: build and hiding}
      boots: {label: Boots of elvenkind, when: build and creeping}
      shadow_armour:
        label: Shadow armour
        choices: &grades {none: None, basic: Basic, improved: Improved, greater: Greater}
        when: build and hiding
      silent_armour: {label: Silent moves armour, choices: *grades, when: build and creeping}
      luckstone: {label: Stone of good luck, when: build}
      observer.eagle_eyes: {label: Eyes of the eagle, when: observer.build and hiding}
      observer.luckstone: {label: Stone of good luck, when: observer.build}
    modifiers:
      cloak: {when: cloak, amount: 5, type: competence}
      boots: {to: [move_silently], when: boots, amount: 5, type: competence}
      shadow-armour:
        {type: competence, by: shadow_armour, table: &bonuses {basic: 5, improved: 10, greater: 15}}
      silent-armour: {to: [move_silently], type: competence, by: silent_armour, table: *bonuses}
      luckstone: {to: [stealth, move_silently], when: luckstone, amount: &luck 1, type: luck}
      eagle-eyes: {to: [perception], when: observer.eagle_eyes, amount: 5, type: competence}
      observer-luckstone:
        {to: [perception, listen], when: observer.luckstone, amount: *luck, type: luck}
    examples:
      - title: Cloak, boots and a lucky stone
        link: build=yes&cloak=yes&boots=yes&luckstone=yes
        total: 6
        success: 95481/160000
      - title: The armour outdoes the cloak
        link: build=yes&cloak=yes&shadow_armour=improved&silent_armour=greater
        total: 10
        success: 2769/3200
      - title: A well-equipped lookout
        link: o1.build=yes&o1.eagle_eyes=yes&o1.luckstone=yes
        opposing: 6
        success: 15561/160000
