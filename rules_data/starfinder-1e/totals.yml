section: Building a total
rules:
  armour:
    title: Armour check penalty
    aka: [armor check penalty, ACP]
    sources: [{book: core, page: 148}]
    text: |
      Your armour's check penalty comes off every Stealth check. Each suit lists its own. A
      character sheet's total normally holds it already. The calculator subtracts it only if you
      ask, or if you [[stealth-total|build the total from its parts]].
    inputs:
      add_armour: {label: Armour penalty is not in my total, when: not build}
      armour_penalty:
        label: Armour check penalty
        range: [-20, 0]
        default: 0
        place: quick
        when: counts_armour or encumbered
    facts:
      counts_armour: build or add_armour
    modifiers:
      armour:
        label: Armour check penalty
        when: counts_armour
        amount: armour_penalty
        worth: As the suit lists
        group: burden
    examples:
      - {title: In heavy armour, link: stealth=8&add_armour=yes&armour_penalty=-3, total: 5}
      - {title: A sheet total already holds it, link: stealth=8&armour_penalty=-3, total: 8}

  stealth-total:
    title: A total from its parts
    aka: [ranks, class skill, Dexterity, Wisdom, build]
    origin: elsewhere
    sources: [{book: core, page: 132}]
    text: |
      A skill's total is your ranks in it, plus an ability modifier, plus any other modifiers.
      Stealth uses Dexterity and [[perception|Perception]] uses Wisdom. A class skill with at least
      one rank adds [[=class-skill]]. You cannot have more ranks in a skill than you have levels.
    inputs:
      build: {label: Build the total from its parts}
      ranks: {label: Stealth ranks, range: &ranks [0, 20], default: 0, place: top, when: build}
      dexterity:
        {label: Dexterity modifier, range: &ability [-5, 20], default: 0, place: top, when: build}
      class_skill: {label: Class skill, place: quick, when: build}
      observer.build: {label: Build the total from its parts, when: opposed}
      observer.ranks:
        {label: Perception ranks, range: *ranks, default: 0, place: top, when: observer.build}
      observer.wisdom:
        {label: Wisdom modifier, range: *ability, default: 0, place: top, when: observer.build}
      observer.class_skill: {label: Class skill, place: quick, when: observer.build}
    facts:
      class_bonus: 3
    labels:
      class_bonus: Class skill bonus
    modifiers:
      ranks: {amount: ranks, worth: Your ranks}
      dexterity: {amount: dexterity, worth: Your modifier}
      class-skill:
        label: Trained class skill
        when: class_skill and ranks > 0
        applies_when: ""
        amount: class_bonus
      observer-ranks: {to: [perception], amount: observer.ranks, worth: Its ranks}
      wisdom: {to: [perception], amount: observer.wisdom, worth: Its modifier}
      observer-class-skill:
        label: Trained class skill
        to: [perception]
        when: observer.class_skill and observer.ranks > 0
        applies_when: ""
        amount: class_bonus
    examples:
      - title: A scout in light armour
        link: build=yes&ranks=5&dexterity=4&class_skill=yes&armour_penalty=-1
        total: 11
      - {title: A class skill with no ranks, link: build=yes&dexterity=4&class_skill=yes, total: 4}
      - title: A trained guard
        link: o1.build=yes&o1.ranks=3&o1.wisdom=1&o1.class_skill=yes
        opposing: 7

  operatives-edge:
    title: Operative's edge
    aka: [operative, insight bonus]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      An operative has an insight bonus on every skill, from [[=operatives-edge.1-2]] at first level
      to [[=operatives-edge.19-20]] at 19th. It does not [[stacking|stack]] with
      [[skill-feats|Skill Focus or Skill Synergy]]. A sheet's total already holds it.
    inputs:
      operative_level:
        label: Operative level
        choices: &levels
          none: None
          1-2: 1 or 2
          3-6: 3 to 6
          7-10: 7 to 10
          11-14: 11 to 14
          15-18: 15 to 18
          19-20: 19 or 20
        when: build
      observer.operative_level: {label: Operative level, choices: *levels, when: observer.build}
    modifiers:
      operatives-edge:
        label: "Operative's edge, level"
        by: operative_level
        table: &edge {1-2: 1, 3-6: 2, 7-10: 3, 11-14: 4, 15-18: 5, 19-20: 6}
        type: insight
      observer-edge:
        label: "Operative's edge, level"
        to: [perception]
        by: observer.operative_level
        table: *edge
        type: insight
    examples:
      - {title: An 11th-level operative, link: build=yes&ranks=11&operative_level=11-14, total: 15}
      - {title: An operative on watch, link: o1.build=yes&o1.operative_level=7-10, opposing: 3}

  skill-feats:
    title: Skill Focus and Skill Synergy
    aka: [feat, insight bonus]
    origin: elsewhere
    sources: [{book: core, page: 161}]
    text: |
      Skill Focus gives one skill a [[=skill-focus]] insight bonus. Skill Synergy makes two skills
      class skills, or gives a [[=skill-synergy]] insight bonus to one that already is. Only the
      larger [[stacking|counts]], and a sheet's total already holds it.
    inputs:
      skill_focus: {label: Skill Focus (Stealth), when: build}
      skill_synergy: {label: Skill Synergy bonus, when: build}
      observer.skill_focus: {label: Skill Focus (Perception), when: observer.build}
      observer.skill_synergy: {label: Skill Synergy bonus, when: observer.build}
    facts:
      focus_bonus: 3
      synergy_bonus: 2
    labels:
      focus_bonus: Skill Focus bonus
      synergy_bonus: Skill Synergy bonus
    modifiers:
      skill-focus: {when: skill_focus, amount: focus_bonus, type: insight}
      skill-synergy: {when: skill_synergy, amount: synergy_bonus, type: insight}
      observer-focus:
        {to: [perception], when: observer.skill_focus, amount: focus_bonus, type: insight}
      observer-synergy:
        {to: [perception], when: observer.skill_synergy, amount: synergy_bonus, type: insight}
    examples:
      - title: Skill Focus against Skill Synergy
        link: build=yes&skill_focus=yes&o1.build=yes&o1.skill_synergy=yes
        total: 3
        opposing: 2
      - title: The other way round
        link: build=yes&skill_synergy=yes&o1.build=yes&o1.skill_focus=yes
        total: 2
        opposing: 3
