section: Features
rules:
  reliable-talent:
    title: Reliable Talent
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      From level 7, a Rogue's d20 never counts as less than [[=reliable-talent]] on a check with a
      skill in which the Rogue is [[proficiency|proficient]].
    inputs:
      reliable_talent: {label: Reliable Talent, when: not unskilled, dice: {floor: &floor 10}}
      observer.reliable_talent:
        label: Reliable Talent
        when: task == "search" and not (observer.build and observer.proficiency == "none")
        dice: {floor: *floor}
    examples:
      - {title: A sure thing, link: stealth=5&reliable_talent=yes, success: "1"}
      - {title: One short of it, link: stealth=4&reliable_talent=yes, success: 1/2}
      - title: A rogue searches
        link: task=search&total=17&o1.perception=7&o1.reliable_talent=yes
        success: "0"

  lucky:
    title: Luck (Halfling)
    aka: [Lucky]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      A Halfling may reroll a d20 that shows [[=lucky]], and must keep the new roll. With
      [[advantage|Advantage]] or Disadvantage, only one die is rerolled.
    inputs:
      lucky: {label: Luck (Halfling), dice: {reroll: &one 1}}
      observer.lucky: {label: Luck (Halfling), when: task == "search", dice: {reroll: *one}}
    examples:
      - {title: A Halfling, link: stealth=4&lucky=yes, success: 21/40}
      - {title: A Halfling searches, link: task=search&total=17&o1.lucky=yes, success: 79/100}

  naturally-stealthy:
    title: Naturally Stealthy
    aka: [hide behind a creature]
    origin: elsewhere
    sources: [{book: srd}]
    text: For a Halfling, any creature of a larger size is [[cover|somewhere to hide]].
    inputs:
      naturally_stealthy:
        label: Naturally Stealthy
        hint: A Halfling behind a larger creature.
        per_pair: true
        circumstance: true
    examples:
      - {title: Behind the Fighter, link: stealth=4&cover=half&naturally_stealthy=yes, success: 1/2}

  bardic-inspiration:
    title: Bardic Inspiration
    aka: [Peerless Skill]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      A Bard gives you a die to add to one failed [[ability-check|D20 Test]] in the next hour. Since
      you must fail first, it cannot raise a total that was already enough to [[hiding|hide]].

      With Peerless Skill (level 14), a Lore Bard can add the die to their own failed check, and
      keeps it if the check still fails.
    inputs:
      bardic:
        label: Bardic Inspiration
        hint: Or Peerless Skill.
        choices: {none: None, d6: d6, d8: d8, d10: d10, d12: d12}
        suggest: [d6]
        circumstance: true
    dice:
      bardic-d6:
        {when: bardic == "d6", bonus_die: 6, on_failure: true, spends: {bardic: none},
         any_check: true, applies_when: From Bard level 1}
      bardic-d8:
        {when: bardic == "d8", bonus_die: 8, on_failure: true, spends: {bardic: none},
         any_check: true, applies_when: From Bard level 5}
      bardic-d10:
        {when: bardic == "d10", bonus_die: 10, on_failure: true, spends: {bardic: none},
         any_check: true, applies_when: From Bard level 10}
      bardic-d12:
        {when: bardic == "d12", bonus_die: 12, on_failure: true, spends: {bardic: none},
         any_check: true, applies_when: From Bard level 15}
    examples:
      - {title: A new Bard, link: stealth=4&bardic=d6, success: 27/40}
      - {title: At level 5, link: bardic=d8, success: 21/40}
      - {title: At level 10, link: bardic=d10, success: 23/40}
      - {title: At level 15, link: bardic=d12, success: 5/8}
      - title: No help once you have passed
        link: task=search&stealth=14&bardic=d12&o1.perception=14
        success: 19/40

  tactical-mind:
    title: Tactical Mind
    aka: [Second Wind]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      From level 2, a Fighter who fails a check can spend a use of Second Wind to add a
      d[[=tactical-mind]]. If the check still fails, the use is not spent.
    inputs:
      tactical_mind:
        {label: Tactical Mind, dice: {bonus_die: 10, on_failure: true, any_check: true}}
    examples:
      - {title: A Fighter, link: stealth=2&tactical_mind=yes, success: 27/40}

  dark-ones-own-luck:
    title: Dark One's Own Luck
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      From level 6, a Fiend Warlock can see the roll and then add a d[[=dark-luck]] to it, once for
      each roll. It need not have failed. The calculator always adds the die.
    inputs:
      dark_luck: {label: Dark One's Own Luck, dice: {bonus_die: 10}}
    examples:
      - {title: A Warlock, link: stealth=1&dark_luck=yes, success: 5/8}

  stroke-of-luck:
    title: Stroke of Luck
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      Once between rests, a Rogue of level 20 can turn a failed roll into a [[=stroke-of-luck]]. The
      calculator spends it when you would miss the DC to [[hiding|hide]].
    inputs:
      stroke_of_luck:
        label: Stroke of Luck
        dice: {take: 20, on_failure: true, any_check: true, spends: {stroke_of_luck: false}}
    examples:
      - {title: Never a miss, link: stealth=4&stroke_of_luck=yes, success: "1"}
      - {title: Then a search, link: task=search&stroke_of_luck=yes, success: 73/80}

  jack-of-all-trades:
    title: Jack of All Trades
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      From level 2, a Bard who is not proficient in Stealth adds half the
      [[proficiency|Proficiency Bonus]], rounded down.
    when: unskilled
    inputs:
      jack_of_all_trades:
        {label: Jack of All Trades, modifier: {amount: bonus // 2, worth: "Half, rounded down"}}
    examples:
      - {title: A Bard, link: build=yes&dexterity=2&level=7&jack_of_all_trades=yes, total: 3}

  primal-knowledge:
    title: Primal Knowledge
    aka: [Rage, Strength (Stealth)]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      From level 3, a raging Barbarian may make Stealth and Perception [[ability-check|checks]] with
      Strength. Our reading: that makes them Strength checks, so set [[advantage|Advantage]] if Rage
      gives it.
    when: build
    inputs:
      primal: {label: Primal Knowledge, hint: While raging.}
      strength: {label: Strength modifier, range: [-5, 10], default: 0, when: primal}
    modifiers:
      strength: {amount: strength}
    examples:
      - {title: Raging quietly, link: build=yes&dexterity=1&primal=yes&strength=4, total: 4}

  supreme-sneak:
    title: Supreme Sneak
    aka: [Cunning Strike, sniping]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      From level 9, a Thief has one more Cunning Strike, which costs 1d6 of Sneak Attack damage. The
      attack does not [[hiding-ends|end your hiding]] if you finish the turn behind Three-Quarters
      or Total [[cover|Cover]]. Unlike the 2014 feature, it gives no [[advantage|Advantage]].

  other-feats:
    title: Feats from other books
    aka: [Observant, Skulker]
    origin: reading
    text: |
      Observant and Skulker are not in the open rules. The calculator can still do their jobs.

      - For Observant, give the calculator the [[searching|Perception]] from your sheet.
      - For Skulker, switch on [[advantage|Advantage]] or [[blindsight|Blindsight]] in the
        calculator where the feat gives it.
