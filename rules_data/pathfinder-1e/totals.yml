section: Building a total
rules:
  stealth-total:
    title: The Stealth modifier
    aka: [ranks, Dexterity, class skill, skill total]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      Add your ranks, which cannot exceed your Hit Dice, and your Dexterity modifier. A class skill
      with at least one rank adds [[=class-skill]], once however many of your classes list it. Then
      come [[size|size]], [[armour|armour]], [[skill-feats|feats]], [[races|race]] and
      [[worn-items|items]].

      The total on your sheet already holds all of this. The calculator offers these parts only if
      you choose to build it.
    inputs:
      build: {label: Build the total from its parts}
      ranks: {label: Stealth ranks, range: [0, 99], default: 0, when: build}
      dexterity: {label: Dexterity modifier, range: [-5, 30], default: 0, when: build}
      class_skill: {label: Class skill, when: build}
    facts:
      class_skill_bonus: 3
    labels:
      class_skill_bonus: Class skill bonus
    modifiers:
      ranks: {amount: ranks}
      dexterity: {amount: dexterity}
      class-skill:
        label: Class skill
        when: (class_skill or highlander) and ranks > 0
        amount: class_skill_bonus
        applies_when: With at least one rank
    examples:
      - title: A halfling rogue
        link: build=yes&ranks=5&dexterity=4&class_skill=yes&size=small
        total: 16
      - {title: No ranks, link: build=yes&dexterity=2&class_skill=yes, total: 2}

  perception-total:
    title: The Perception modifier
    aka: [ranks, Wisdom, class skill]
    origin: elsewhere
    sources: [{book: core, page: 102}]
    text: |
      [[perception|Perception]] is built like [[stealth-total|Stealth]], from Wisdom. Size and
      armour play no part.
    inputs:
      observer.build: {label: Build the total from its parts}
      observer.ranks: {label: Perception ranks, range: [0, 99], default: 0, when: observer.build}
      observer.wisdom: {label: Wisdom modifier, range: [-5, 30], default: 0, when: observer.build}
      observer.class_skill: {label: Class skill, when: observer.build}
    modifiers:
      observer-ranks: {to: [perception], amount: observer.ranks}
      wisdom: {to: [perception], amount: observer.wisdom}
      observer-class-skill:
        label: Class skill
        to: [perception]
        when: observer.class_skill and observer.ranks > 0
        amount: class_skill_bonus
        applies_when: With at least one rank
    examples:
      - title: A trained guard
        link: o1.build=yes&o1.ranks=3&o1.wisdom=1&o1.class_skill=yes
        opposing: 7

  armour:
    title: Armour check penalty
    aka: [armor, ACP, shield, mithral, masterwork, encumbrance, load]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      Armour and shield penalties add, and both come off Stealth. A buckler or light shield costs
      [[=light_shield]], a heavy shield [[=heavy_shield]] and a tower shield [[=tower_shield]].
      Masterwork make, which all magic armour has, takes [[=masterwork_relief]] off a piece's
      penalty, and mithral takes off [[=mithral_relief]]. Neither goes past zero.

      A medium or heavy load has a penalty of its own. Use that or the one for armour and shield,
      whichever is worse, and never both.

      Our reading: the figure for mithral already includes masterwork make.
    when: build
    inputs:
      armour:
        label: Armour
        choices:
          none: None, padded or leather
          studded-leather: Studded leather
          chain-shirt: Chain shirt
          hide: Hide
          scale-mail: Scale mail
          breastplate: Breastplate
          chainmail: Chainmail
          banded-mail: Banded mail
          full-plate: Full plate
          splint-mail: Splint mail
          half-plate: Half-plate
      armour_make:
        label: Armour's make
        choices: &makes {ordinary: Ordinary, masterwork: Masterwork or magic, mithral: Mithral}
        when: armour != "none"
      shield:
        label: Shield
        choices: {none: None, light: Buckler or light, heavy: Heavy, tower: Tower}
      shield_make: {label: Shield's make, choices: *makes, when: shield != "none"}
      load: {label: Load, choices: {light: Light, medium: Medium, heavy: Heavy}}
    facts:
      light_shield: 1
      heavy_shield: 2
      tower_shield: 10
      masterwork_relief: 1
      mithral_relief: 3
      shield_relief: >-
        mithral_relief if shield_make == "mithral"
        else masterwork_relief if shield_make == "masterwork" else 0
      shield_penalty: >-
        max(0, (tower_shield if shield == "tower" else heavy_shield if shield == "heavy"
        else light_shield if shield == "light" else 0) - shield_relief)
    labels:
      light_shield: Light shield’s check penalty
      heavy_shield: Heavy shield’s check penalty
      tower_shield: Tower shield’s check penalty
      masterwork_relief: Check penalty that masterwork removes
      mithral_relief: Check penalty that mithral removes
    modifiers:
      armour:
        group: encumbrance
        by: armour
        table:
          studded-leather: -1
          chain-shirt: -2
          hide: -3
          scale-mail: -4
          breastplate: -4
          chainmail: -5
          banded-mail: -6
          full-plate: -6
          splint-mail: -7
          half-plate: -7
      shield: {label: Shield, amount: -shield_penalty, worth: Its check penalty}
      load: {group: encumbrance, by: load, table: {medium: -3, heavy: -6}}
    changes:
      masterwork-armour:
        label: Masterwork
        when: armour_make == "masterwork"
        of: [armour]
        reduce: masterwork_relief
      mithral-armour:
        {label: Mithral, when: armour_make == "mithral", of: [armour], reduce: mithral_relief}
      # The shield always counts, so only the rest of the load competes with the armour.
      load-less-shield:
        label: Less the shield
        of: [load]
        reduce: shield_penalty
        worth: That much less
        applies_when: A load does not add to a shield
    examples:
      - {title: Plate and a heavy shield, link: build=yes&armour=full-plate&shield=heavy, total: -8}
      - title: Masterwork, both pieces
        link: build=yes&armour=breastplate&armour_make=masterwork&shield=heavy&shield_make=masterwork
        total: -4
      - {title: A mithral shirt, link: build=yes&armour=chain-shirt&armour_make=mithral, total: 0}
      - title: The load is worse
        link: build=yes&armour=chain-shirt&shield=heavy&load=heavy
        total: -6
      - title: Armour and shield are worse
        link: build=yes&armour=chain-shirt&shield=heavy&load=medium
        total: -4

  skill-feats:
    title: Stealthy, Alertness and Skill Focus
    aka: [feat]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      Stealthy adds [[=stealthy]] to Stealth, and Alertness [[=alertness]] to Perception and Sense
      Motive. Skill Focus adds [[=skill-focus]] to one skill. From [[=expert_ranks]] ranks in the
      skill, the first two give [[=expert-stealthy]] and Skill Focus gives [[=expert-skill-focus]].
      All are untyped, and add.
    inputs:
      stealthy: {label: Stealthy, when: build}
      skill_focus: {label: Skill Focus, when: build}
      observer.alertness: {label: Alertness, when: observer.build}
      observer.skill_focus: {label: Skill Focus, when: observer.build}
    facts:
      expert_ranks: 10
      focus_bonus: 3
      expert_focus_bonus: 6
      expert: ranks >= expert_ranks
      expert_observer: observer.ranks >= expert_ranks
    labels:
      expert_ranks: Ranks for a feat’s higher bonus
      focus_bonus: Skill Focus bonus
      expert_focus_bonus: Skill Focus’s higher bonus
    modifiers:
      stealthy: {when: stealthy, amount: 2}
      skill-focus: {when: skill_focus, amount: focus_bonus}
      alertness: {to: [perception], when: observer.alertness, amount: 2}
      observer-skill-focus: {to: [perception], when: observer.skill_focus, amount: focus_bonus}
    changes:
      expert-stealthy:
        {label: &many "[[=expert_ranks]] ranks", when: expert, of: [stealthy], set: 4}
      expert-skill-focus: {label: *many, when: expert, of: [skill-focus], set: expert_focus_bonus}
      expert-alertness: {label: *many, when: expert_observer, of: [alertness], set: 4}
      expert-observer-skill-focus:
        {label: *many, when: expert_observer, of: [observer-skill-focus], set: expert_focus_bonus}
    examples:
      - {title: Both feats, link: build=yes&ranks=9&stealthy=yes&skill_focus=yes, total: 14}
      - {title: One rank later, link: build=yes&ranks=10&stealthy=yes&skill_focus=yes, total: 20}
      - title: A watchful guard
        link: o1.build=yes&o1.ranks=9&o1.alertness=yes&o1.skill_focus=yes
        opposing: 14
      - title: A watchful captain
        link: o1.build=yes&o1.ranks=10&o1.alertness=yes&o1.skill_focus=yes
        opposing: 20

  races:
    title: Racial bonuses
    aka: [species, keen senses, goblin, elf, halfling]
    origin: elsewhere
    sources: [{book: core}, {book: race-guide}]
    text: |
      Some races have a bonus on Stealth, and it adds to the one for [[size|size]]. A svirfneblin's
      rises to [[=svirfneblin-underground]] underground.

      Elves, half-elves, gnomes, halflings, catfolk, tengus, wayangs and svirfneblin have
      [[=keen-senses]] on Perception.
    inputs:
      race:
        label: Race
        choices:
          other: Any other
          catfolk: Catfolk
          fetchling: Fetchling
          goblin: Goblin
          hobgoblin: Hobgoblin
          svirfneblin: Svirfneblin
          tengu: Tengu
          tiefling: Tiefling
          wayang: Wayang
        when: build
      underground: {label: Underground, circumstance: true,
         surroundings: true, when: race == "svirfneblin"}
      observer.keen_senses:
        {label: Keen racial senses, hint: "Elf, gnome, halfling and others", when: observer.build}
    modifiers:
      race:
        type: racial
        by: race
        table:
          catfolk: 2
          fetchling: 2
          goblin: 4
          hobgoblin: 4
          svirfneblin: 2
          tengu: 2
          tiefling: 2
          wayang: 2
      keen-senses: {to: [perception], when: observer.keen_senses, type: racial, amount: 2}
    changes:
      svirfneblin-underground: {when: underground, of: [race], set: 4}
    examples:
      - {title: A goblin, link: build=yes&dexterity=2&size=small&race=goblin, total: 10}
      - title: A svirfneblin at home
        link: build=yes&size=small&race=svirfneblin&underground=yes
        total: 8
      - {title: An elf on watch, link: o1.build=yes&o1.keen_senses=yes, opposing: 2}

  highlander:
    title: Highlander
    aka: [trait]
    origin: elsewhere
    sources: [{book: players-guide}]
    text: |
      This regional trait makes Stealth a class skill and gives it a [[=highlander]] trait bonus, or
      [[=highlander-at-home]] in hilly or rocky country.
    when: build
    inputs:
      highlander: {label: Highlander, modifier: {type: trait, amount: 1}}
      in_hills: {label: In hills or among rocks, circumstance: true,
         surroundings: true, when: highlander}
    changes:
      highlander-at-home: {when: in_hills, of: [highlander], set: 2}
    examples:
      - {title: One rank, link: build=yes&ranks=1&highlander=yes, total: 5}
      - {title: In the hills, link: build=yes&ranks=1&highlander=yes&in_hills=yes, total: 6}

  worn-items:
    title: Worn magic items
    aka: [cloak of elvenkind, shadow armor, eyes of the eagle, luckstone]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      The cloaks, the ring, shadow armour, the eyes and the robe all give competence bonuses, so
      [[stacking|only the best counts]]. Shadow armour keeps its [[armour|check penalty]]. A *stone
      of good luck* adds a [[=luckstone]] luck bonus to every skill.
    inputs:
      cloak: {label: Cloak of elvenkind or of the bat, when: build}
      shadow_armour:
        label: Shadow armour
        choices: {none: None, shadow: Shadow, improved: Improved, greater: Greater}
        when: build
      chameleon_ring: {label: Ring of chameleon power, when: build}
      luckstone: {label: Stone of good luck, when: build}
      observer.eagle_eyes: {label: Eyes of the eagle, when: observer.build}
      observer.robe_of_eyes: {label: Robe of eyes, when: observer.build}
      observer.luckstone: {label: Stone of good luck, when: observer.build}
    facts:
      luck_bonus: 1
    labels:
      luck_bonus: Bonus from a stone of good luck
    modifiers:
      cloak: {when: cloak, type: competence, amount: 5}
      shadow-armour:
        {type: competence, by: shadow_armour, table: {shadow: 5, improved: 10, greater: 15}}
      chameleon-ring: {when: chameleon_ring, type: competence, amount: 10}
      luckstone: {when: luckstone, type: luck, amount: luck_bonus}
      eagle-eyes: {to: [perception], when: observer.eagle_eyes, type: competence, amount: 5}
      robe-of-eyes: {to: [perception], when: observer.robe_of_eyes, type: competence, amount: 10}
      observer-luckstone:
        {to: [perception], when: observer.luckstone, type: luck, amount: luck_bonus}
    examples:
      - {title: A cloak and a luckstone, link: build=yes&cloak=yes&luckstone=yes, total: 6}
      - {title: A cloak and a ring, link: build=yes&cloak=yes&chameleon_ring=yes, total: 10}
      - title: A greater shadow chain shirt
        link: build=yes&armour=chain-shirt&armour_make=masterwork&shadow_armour=greater
        total: 14
      - title: Eyes and a luckstone
        link: o1.build=yes&o1.eagle_eyes=yes&o1.luckstone=yes
        opposing: 6
      - title: Eyes and a robe
        link: o1.build=yes&o1.eagle_eyes=yes&o1.robe_of_eyes=yes
        opposing: 10

  stacking:
    title: Stacking
    aka: [bonus types, stack]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      Of two bonuses of one type only the larger counts, and of two penalties of one type only the
      worse. Dodge bonuses, racial bonuses and most circumstance bonuses are the exceptions, and
      add. So do modifiers of different types, and untyped ones from different sources, which nearly
      all penalties are.
    stacking:
      types:
        [alchemical, circumstance, competence, dodge, enhancement, insight, luck, morale, profane,
         racial, sacred, size, trait]
      bonuses_add: [circumstance, dodge, racial]
    examples:
      - {title: Two competence bonuses, link: build=yes&cloak=yes&elixir=yes, total: 10}
      - {title: Two circumstance bonuses, link: stealth=0&terrain=alley&tool=yes, total: 4}
