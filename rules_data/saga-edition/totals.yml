section: Building a total
rules:
  skill-total:
    title: Stealth from its parts
    origin: elsewhere
    aka: [trained, untrained, half level, Dexterity]
    sources: [{book: core}]
    text: |
      Stealth is half your level, rounded down, plus your Dexterity modifier, plus [[=training]] if
      you are trained. Anyone may use it untrained. [[size|Size]], [[armour|armour]] and
      [[skill-focus|Skill Focus]] complete the total on your sheet.
    when: rolling
    inputs:
      build: {label: Build the total from its parts}
      level: {label: Level, range: [1, 40], default: 1, place: top, when: build}
      dexterity: {label: Dexterity modifier, range: [-5, 20], default: 0, place: top, when: build}
      trained: {label: Trained in Stealth, when: build}
    facts:
      training: 5
    labels:
      training: Bonus for being trained
    modifiers:
      half-level:
        {label: Half level, when: build, amount: 1, per: level, every: 2, worth: "+1 per 2 levels"}
      dexterity: {amount: dexterity}
      trained: {when: trained, amount: training}
    examples:
      - {title: A trained scout, link: build=yes&level=5&dexterity=3&trained=yes, total: 10}
      - {title: The typed total is set aside, link: stealth=30&build=yes&size=small, total: 5}

  perception-total:
    title: Perception from its parts
    origin: elsewhere
    aka: [Wisdom]
    sources: [{book: core}]
    text: |
      [[perception|Perception]] is built like [[skill-total|Stealth]], with Wisdom in place of
      Dexterity, and nothing for size or armour.
    inputs:
      observer.build: {label: Build the total from its parts}
      observer.level: {label: Level, range: [1, 40], default: 1, place: top, when: observer.build}
      observer.wisdom:
        {label: Wisdom modifier, range: [-5, 20], default: 0, place: top, when: observer.build}
      observer.trained: {label: Trained in Perception, when: observer.build}
    modifiers:
      observer-half-level:
        label: Half level
        to: [perception]
        when: observer.build
        amount: 1
        per: observer.level
        every: 2
        worth: "+1 per 2 levels"
      wisdom: {to: [perception], amount: observer.wisdom}
      observer-trained: {to: [perception], when: observer.trained, amount: training}
    examples:
      - title: A trained officer
        link: o1.build=yes&o1.level=4&o1.wisdom=1&o1.trained=yes
        opposing: 8

  skill-focus:
    title: Skill Focus
    origin: elsewhere
    sources: [{book: core, page: 88}]
    text: |
      This feat gives a [[=skill-focus]] [[stacking|competence bonus]] in one skill that you are
      trained in.
    inputs:
      skill_focus:
        label: Skill Focus (Stealth)
        when: trained or covert_operatives and not build
      observer.skill_focus: {label: Skill Focus (Perception), when: observer.trained}
    facts:
      focus: 5
    labels:
      focus: Skill Focus bonus
    modifiers:
      skill-focus:
        label: Skill Focus (Stealth)
        when: build and skill_focus
        applies_when: ""
        amount: focus
        type: competence
      observer-skill-focus:
        {to: [perception], when: observer.skill_focus, amount: focus, type: competence}
    examples:
      - title: A specialist
        link: build=yes&level=2&dexterity=2&trained=yes&skill_focus=yes
        total: 13
      - {title: Untrained, link: build=yes&skill_focus=yes, total: 0}
      - {title: A lookout, link: o1.build=yes&o1.trained=yes&o1.skill_focus=yes, opposing: 10}

  armour:
    title: Armour
    origin: elsewhere
    aka: [armor check penalty, armour check penalty, proficiency]
    sources: [{book: core, page: 82}]
    text: |
      Armour hampers Stealth only if you lack the proficiency feat for it. With the feat, even the
      heaviest suit costs nothing.
    inputs:
      armour:
        label: Armour without proficiency
        choices: {none: None, light: Light, medium: Medium, heavy: Heavy}
        when: build
    modifiers:
      armour: {by: armour, table: {light: -2, medium: -5, heavy: -10}}
    examples:
      - {title: In a borrowed suit, link: build=yes&level=4&trained=yes&armour=medium, total: 2}
      - {title: A sheet total already holds armour, link: stealth=7&armour=medium, total: 7}
