section: Features
rules:
  reliable-talent:
    title: Reliable Talent
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      From level 11, a rogue's d20 never counts as less than [[=reliable-talent]] on a check that
      adds [[proficiency|proficiency]].
    inputs:
      reliable_talent: {label: Reliable Talent, when: not unskilled, dice: {floor: &floor 10}}
      observer.reliable_talent:
        label: Reliable Talent
        when: task == "search" and not (observer.build and observer.proficiency == "none")
        dice: {floor: *floor}
    examples:
      - {title: A sure thing, link: stealth=9&reliable_talent=yes&o1.perception=9, success: "1"}
      - title: With disadvantage, against three sharp guards
        link: stealth=8&disadvantage=yes&reliable_talent=yes&o1.perception=10&o1.count=3
        total: 8
        success: 81/400
      - {title: Not without proficiency, link: build=yes&reliable_talent=yes, success: 11/20}
      - title: A rogue searches
        link: task=search&total=12&o1.perception=3&o1.reliable_talent=yes
        success: "0"

  lucky:
    title: Lucky (halfling)
    aka: [Halfling Luck]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      A halfling may reroll a d20 that shows [[=lucky]], and must keep the new roll. With
      [[advantage|advantage]] or disadvantage, only one die is rerolled.

      Our reading: reroll first, and apply [[reliable-talent]] to the result.
    inputs:
      lucky: {label: Lucky (halfling), dice: {reroll: &one 1}}
      observer.lucky: {label: Lucky (halfling), when: task == "search", dice: {reroll: *one}}
    examples:
      - {title: A halfling, link: stealth=5&lucky=yes&o1.perception=3, success: 273/400}
      - title: With disadvantage and Reliable Talent
        link: stealth=5&lucky=yes&disadvantage=yes&reliable_talent=yes&o1.perception=7
        success: 891/4000
      - title: A halfling searches
        link: task=search&stealth=5&o1.perception=3&o1.lucky=yes
        success: 4787/8000

  naturally-stealthy:
    title: Naturally Stealthy
    aka: [lightfoot halfling, hide behind a creature]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      For a lightfoot halfling, any creature of a larger size is [[clear-view|somewhere to hide]].
    inputs:
      naturally_stealthy:
        label: Naturally Stealthy
        hint: A lightfoot behind a larger creature.
        per_pair: true
        circumstance: true
    examples:
      - title: Behind the fighter
        link: stealth=5&naturally_stealthy=yes&o1.perception=2&o1.watching=yes
        success: 7/10

  bardic-inspiration:
    title: Bardic Inspiration
    aka: [Peerless Skill]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      A bard gives you a die to add to one check in the next ten minutes. You may see the d20 first,
      but not the outcome, and you hold one such die at a time. The calculator always adds it.

      With Peerless Skill (level 14), a Lore bard can spend such a die on their own check.
    inputs:
      bardic:
        label: Bardic Inspiration
        hint: Or Peerless Skill.
        choices: {none: None, d6: d6, d8: d8, d10: d10, d12: d12}
        suggest: [d6]
        circumstance: true
    dice:
      bardic-d6: {when: bardic == "d6", bonus_die: 6, applies_when: From bard level 1}
      bardic-d8: {when: bardic == "d8", bonus_die: 8, applies_when: From bard level 5}
      bardic-d10: {when: bardic == "d10", bonus_die: 10, applies_when: From bard level 10}
      bardic-d12: {when: bardic == "d12", bonus_die: 12, applies_when: From bard level 15}
    next_round:
      bardic-spent: {gives: {bardic: none}, used_up: true}
    examples:
      - {title: A new bard, link: stealth=2&bardic=d6&o1.perception=5, success: 23/40}
      - {title: At level 5, link: bardic=d8&o1.perception=5, success: 21/40}
      - {title: At level 10, link: bardic=d10&o1.perception=5, success: 23/40}
      - {title: At level 15, link: bardic=d12&o1.perception=5, success: 5/8}

  dark-ones-own-luck:
    title: Dark One's Own Luck
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      From level 6, a Fiend warlock can add a d[[=dark-luck]] to a check, once between rests.
    inputs:
      dark_luck: {label: Dark One's Own Luck, dice: {bonus_die: 10}}
    examples:
      - {title: A warlock, link: dark_luck=yes&o1.perception=4, success: 5/8}

  stroke-of-luck:
    title: Stroke of Luck
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      Once between rests, a rogue of level 20 who fails a check can count its d20 as
      [[=stroke-of-luck]]. The calculator spends it when your total would not get past the best
      [[passive-perception|passive score]].
    inputs:
      stroke_of_luck:
        label: Stroke of Luck
        dice: {take: 20, on_failure: true, any_check: true, spends: {stroke_of_luck: false}}
    examples:
      - {title: Just enough, link: stealth=11&stroke_of_luck=yes&o1.perception=21, success: "1"}
      - {title: Out of reach, link: stealth=11&stroke_of_luck=yes&o1.perception=22, success: "0"}

  half-proficiency:
    title: Jack of All Trades and Remarkable Athlete
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      Without [[proficiency|proficiency]] in Stealth, a bard of level 2 adds half the proficiency
      bonus, rounded down. A Champion of level 7 adds half, rounded up. Our reading: with both, only
      the larger counts.
    when: unskilled
    inputs:
      jack_of_all_trades:
        label: Jack of All Trades
        modifier: {amount: bonus // 2, worth: "Half, rounded down", group: half}
      remarkable_athlete:
        label: Remarkable Athlete
        modifier: {amount: (bonus + 1) // 2, worth: "Half, rounded up", group: half}
    examples:
      - {title: A bard, link: build=yes&dexterity=2&level=7&jack_of_all_trades=yes, total: 3}
      - title: With both
        link: build=yes&dexterity=2&level=9&jack_of_all_trades=yes&remarkable_athlete=yes
        total: 4
      - {title: A Champion, link: build=yes&dexterity=2&level=7&remarkable_athlete=yes, total: 4}

  hide-in-plain-sight:
    title: Hide in Plain Sight
    aka: [camouflage]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      From level 10, a ranger can spend a minute on camouflage and then press against a solid
      surface. Stealth has [[=camouflage]] for as long as the ranger stays there, motionless.
    inputs:
      camouflage:
        label: Hide in Plain Sight
        hint: Camouflaged and motionless.
        modifier: {amount: 10}
        circumstance: true
    examples:
      - {title: Against a tree, link: stealth=7&camouflage=yes&o1.perception=9, total: 17}

  supreme-sneak:
    title: Supreme Sneak
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      From level 9, a Thief has [[advantage|advantage]] on Stealth in any turn spent at half speed
      or less.
    inputs:
      supreme_sneak: {label: Supreme Sneak, hint: Only at half speed or less., dice: {keep: higher}}
    examples:
      - title: Creeping along
        link: stealth=9&supreme_sneak=yes&o1.perception=7
        success: 351/400

  other-feats:
    title: Feats from other books
    aka: [Observant, Skulker]
    origin: reading
    text: |
      Observant and Skulker are not in the open rules. The calculator can still do their jobs.

      - For Observant, give the calculator the [[passive-perception|passive score]] from your sheet.
      - Where Skulker or a like feature lets you hide, leave
        [[clear-view|Has a clear view of you]] off in the calculator.
