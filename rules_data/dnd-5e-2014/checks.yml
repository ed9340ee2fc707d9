section: Checks
rules:
  ability-check:
    title: Ability checks
    aka: [DC, Difficulty Class, natural 1, natural 20]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      Roll a d20 and add your ability modifier: Dexterity for Stealth, Wisdom for Perception. Add
      your [[proficiency|proficiency]] bonus if you have the skill. Against a Difficulty Class (DC),
      an equal or higher total succeeds.

      Our reading: a natural 1 or 20 is only a number, since the rule for checks gives it no effect.
    inputs:
      build: {label: Build the total from its parts}
      dexterity: {label: Dexterity modifier, range: [-5, 10], default: 0, when: build}
      observer.build: {label: Build the total from its parts}
      observer.wisdom: {label: Wisdom modifier, range: [-5, 10], default: 0, when: observer.build}
    modifiers:
      dexterity: {amount: dexterity}
      wisdom: {to: [perception], amount: observer.wisdom}
    examples:
      - title: From ability modifiers
        link: build=yes&dexterity=3&o1.build=yes&o1.wisdom=1
        total: 3
        opposing: 11
      - {title: The sheet's total is then left out, link: stealth=9&build=yes&dexterity=3, total: 3}
      - {title: A natural 1 can succeed, link: stealth=11&o1.perception=2, success: "1"}

  proficiency:
    title: Proficiency and Expertise
    aka: [proficiency bonus]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      Your proficiency bonus starts at +[[=first_bonus]] and grows by one after every
      [[=levels_per_step]] levels. Add it to a [[ability-check|check]] with a skill in which you are
      proficient. Expertise adds it a second time.
    inputs:
      level: {label: Level, range: [1, 20], default: 1, when: build}
      proficiency:
        label: Stealth proficiency
        choices: &training {none: Not proficient, proficient: Proficient, expertise: Expertise}
        when: build
      observer.level: {label: Level, range: [1, 20], default: 1, when: observer.build}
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
        label: Proficiency bonus
        when: proficiency != "none"
        amount: bonus
        worth: &by-level +[[=first_bonus]] or more
      expertise:
        {label: Expertise, when: proficiency == "expertise", amount: bonus, worth: The same again}
      observer-proficient:
        label: Proficiency bonus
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
      - title: A rogue with Expertise
        link: build=yes&dexterity=4&level=5&proficiency=expertise
        total: 10
      - {title: Before the first step, link: build=yes&level=4&proficiency=proficient, total: 2}
      - title: A veteran lookout
        link: o1.build=yes&o1.wisdom=2&o1.level=17&o1.proficiency=expertise
        opposing: 24

  contest:
    title: Contests
    aka: [opposed check]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      Both sides make a [[ability-check|check]] and the higher total wins. After a [[ties|tie]],
      things stay as they were.

  advantage:
    title: Advantage and disadvantage
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      Roll two d20s. With advantage keep the higher, and with disadvantage the lower. Further causes
      add no dice. If you have both, however many of each, roll one die. Anything that rerolls the
      d20 rerolls only one of the two, and you choose which.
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
        dice: {keep: higher}
        circumstance: true
      observer.disadvantage:
        label: Disadvantage
        place: quick
        per_pair: true
        dice: {keep: lower}
        circumstance: true
    levers:
      warn: {label: "Put {who} on alert", gives: {observer.advantage: true}}
    examples:
      - title: With advantage
        link: stealth=5&advantage=yes&o1.perception=5
        success: 319/400
      - title: One disadvantage cancels two advantages
        link: stealth=5&advantage=yes&helped=yes&disadvantage=yes&o1.perception=5
        success: 11/20
      - title: They cancel in a passive score too
        link: o1.perception=2&o1.advantage=yes&o1.eagle_eyes=yes&o1.disadvantage=yes
        opposing: 12
      - title: A wolf searches by smell
        link: task=search&stealth=5&o1.perception=3&o1.advantage=yes
        success: 733/1600

  distracted:
    title: Distracted guards
    origin: reading
    text: |
      No rule says what a distraction is worth. We give a creature whose mind is elsewhere
      [[advantage|disadvantage]] on Perception, which takes [[=passive_swing]] off its
      [[passive-perception|passive score]].
    inputs:
      observer.distracted: {label: Distracted, per_pair: true, dice: {keep: lower}, for_all: true}
    levers:
      distract: {label: "Distract {who}", gives: {observer.distracted: true}}
    examples:
      - {title: Playing dice, link: o1.perception=4&o1.distracted=yes, opposing: 9}
      - title: Dim light adds nothing to it
        link: light=dim&o1.perception=4&o1.distracted=yes
        opposing: 9

  help:
    title: Help
    aka: [aid another, working together]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      An ally can spend an [[action|action]] to help with a task. Your next check for it has
      [[advantage|advantage]]. Our reading: one Help is spent on the search, and leaves a
      [[passive-perception|passive score]] alone. For guards who share a long watch, give one of
      them advantage.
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
      - {title: With help, link: stealth=2&helped=yes&o1.perception=3, success: 3/4}
      - title: One guard helps another to search
        link: task=search&stealth=4&o1.perception=2&o1.helped=yes
        success: 733/1600
      - title: The passive score stays at 12
        link: task=search&passive_first=yes&total=13&o1.perception=2&o1.helped=yes
        success: 121/400

  inspiration:
    title: Inspiration
    origin: elsewhere
    sources: [{book: srd}]
    text: Spend it as you roll, for [[advantage|advantage]] on that one check.
    inputs:
      inspiration: {label: Inspiration, dice: {keep: higher}, circumstance: true}
    next_round:
      inspiration-spent: {gives: {inspiration: false}, used_up: true}
    examples:
      - {title: Spent on hiding, link: stealth=2&inspiration=yes&o1.perception=3, success: 3/4}
      - title: It only cancels noisy armour
        link: stealth=2&inspiration=yes&armour=yes&o1.perception=3
        success: 1/2
