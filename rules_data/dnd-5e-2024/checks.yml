section: Checks
rules:
  ability-check:
    title: Ability checks
    aka: [D20 Test, DC, Difficulty Class, natural 1, natural 20]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      An ability check is one kind of D20 Test. Roll a d20 and add Dexterity for Stealth or Wisdom
      for Perception, and your [[proficiency|Proficiency Bonus]] if you have the skill. A total that
      reaches the Difficulty Class (DC) succeeds. A natural 1 or 20 is special only on an attack.
    inputs:
      build: {label: Build the total from its parts}
      dexterity:
        {label: Dexterity modifier, range: [-5, 10], default: 0, when: build and not primal}
      observer.build: {label: Build the total from its parts}
      observer.wisdom: {label: Wisdom modifier, range: [-5, 10], default: 0, when: observer.build}
    modifiers:
      dexterity: {amount: dexterity}
      wisdom: {to: [perception], amount: observer.wisdom}
    examples:
      - {title: From an ability modifier, link: stealth=9&build=yes&dexterity=3, total: 3}
      - {title: A searcher's, link: task=search&total=17&o1.build=yes&o1.wisdom=2, success: 7/10}
      - {title: A natural 1 can succeed, link: stealth=14, success: "1"}

  proficiency:
    title: Proficiency and Expertise
    aka: [Proficiency Bonus]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      The Proficiency Bonus starts at +[[=first_bonus]] and grows by one after every
      [[=levels_per_step]] levels, or steps of a monster's Challenge Rating. Add it to a
      [[ability-check|check]] with a skill in which you are proficient. Expertise adds it a second
      time, and nothing adds it a third.
    inputs:
      level: {label: Level or CR, range: [1, 30], default: 1, when: build}
      proficiency:
        label: Stealth proficiency
        choices: &training {none: Not proficient, proficient: Proficient, expertise: Expertise}
        when: build
      observer.level: {label: Level or CR, range: [1, 30], default: 1, when: observer.build}
      observer.proficiency:
        {label: Perception proficiency, choices: *training, when: observer.build}
    facts:
      first_bonus: 2
      levels_per_step: 4
      bonus: first_bonus + (level - 1) // levels_per_step
      observer_bonus: first_bonus + (observer.level - 1) // levels_per_step
      unskilled: build and proficiency == "none"
    labels:
      first_bonus: Proficiency bonus at level 1
      levels_per_step: Levels per rise in proficiency
    modifiers:
      proficient:
        label: Proficiency Bonus
        when: proficiency != "none"
        amount: bonus
        worth: &by-level +[[=first_bonus]] or more
      expertise:
        {label: Expertise, when: proficiency == "expertise", amount: bonus, worth: The same again}
      observer-proficient:
        label: Proficiency Bonus
        to: [perception]
        when: observer.proficiency != "none"
        amount: observer_bonus
        worth: *by-level
      observer-expertise:
        label: Expertise
        to: [perception]
        when: observer.proficiency == "expertise"
        amount: observer_bonus
        worth: The same again
    examples:
      - title: A Rogue with Expertise
        link: build=yes&dexterity=4&level=5&proficiency=expertise
        total: 10
      - {title: The mightiest monster, link: build=yes&level=29&proficiency=proficient, total: 9}
      - title: A veteran searches
        link: task=search&total=17&o1.build=yes&o1.level=9&o1.proficiency=expertise
        success: 2/5

  advantage:
    title: Advantage and Disadvantage
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      Roll two d20s. With Advantage keep the higher, and with Disadvantage the lower. Further causes
      add no dice. If you have both, however many of each, roll one die. Anything that rerolls or
      replaces the d20 affects only one of the two, and you choose which.
    inputs:
      advantage:
        {label: Advantage, place: quick, suggest: [true], dice: {keep: higher}, circumstance: true}
      disadvantage:
        label: Disadvantage
        place: quick
        suggest: [false]
        dice: {keep: lower}
        circumstance: true
      observer.advantage:
        label: Advantage
        place: quick
        per_pair: true
        when: perceiving
        dice: {keep: higher}
        circumstance: true
      observer.disadvantage:
        label: Disadvantage
        place: quick
        per_pair: true
        when: perceiving
        dice: {keep: lower}
        circumstance: true
    levers:
      warn: {label: "Put {who} on alert", gives: {observer.advantage: true}}
    examples:
      - {title: With Advantage, link: stealth=4&advantage=yes, success: 3/4}
      - title: One Disadvantage cancels two Advantages
        link: stealth=4&advantage=yes&helped=yes&disadvantage=yes
        success: 1/2
      - {title: A keen searcher, link: task=search&total=17&o1.advantage=yes, success: 16/25}
      - {title: A hampered one, link: task=search&total=17&o1.disadvantage=yes, success: 24/25}

  distracted:
    title: Distracted guards
    origin: reading
    text: |
      No rule says what a distraction is worth. We give a creature whose mind is elsewhere
      [[advantage|Disadvantage]] on Perception. The DC to [[hiding|hide]] stays the same.
    inputs:
      observer.distracted:
        {label: Distracted, per_pair: true, when: perceiving, dice: {keep: lower}, for_all: true}
    levers:
      distract: {label: "Distract {who}", gives: {observer.distracted: true}}
    examples:
      - {title: Half looking, link: task=search&total=17&o1.distracted=yes, success: 24/25}

  help:
    title: Help
    aka: [aid another, working together]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      An ally who is [[proficiency|proficient]] in the skill can spend an [[action|action]] to give
      your next check with it [[advantage|Advantage]]. Our reading: that leaves a
      [[passive-perception|passive score]] alone.
    inputs:
      helped: {label: Helped by an ally, dice: {keep: higher}, circumstance: true}
      observer.helped:
        label: Helped by an ally
        when: task == "search"
        dice: {keep: higher, rolled_only: true}
        circumstance: true
    next_round:
      help-spent: {gives: {helped: false, observer.helped: false}, used_up: true}
    examples:
      - {title: With help, link: stealth=4&helped=yes, success: 3/4}
      - {title: One guard helps another, link: task=search&total=17&o1.helped=yes, success: 16/25}
      - title: The passive score stays at 12
        link: task=search&total=17&o1.perception=2&o1.helped=yes&ruling.passive=counts
        success: 49/100

  heroic-inspiration:
    title: Heroic Inspiration
    aka: [reroll, Resourceful]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      Spend it to reroll any one die that you have just rolled, and keep the new result. You hold
      one at a time, and Humans gain it with every Long Rest.

      The calculator spends it on the d20 when you would miss the DC to [[hiding|hide]]. If you roll
      your own dice, switch it off in the calculator when you spend it.
    inputs:
      inspiration:
        label: Heroic Inspiration
        suggest: [true]
        dice: {reroll: 20, on_failure: true, any_check: true, spends: {inspiration: false}}
        circumstance: true
    examples:
      - {title: A second chance, link: stealth=4&inspiration=yes, success: 3/4}
      - {title: Spent only by the roll it rescues, link: inspiration=yes&checks=2, success: 27/125}
      - {title: With Disadvantage, link: stealth=4&inspiration=yes&disadvantage=yes, success: 1/2}
