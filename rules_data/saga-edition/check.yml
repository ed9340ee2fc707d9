section: The check
rules:
  stealth-check:
    title: The Stealth check
    aka: [opposed check, skill check]
    sources: [{book: core}]
    compare:
      opposition: Each observer rolls Perception.
    text: |
      Roll a d20 and add Stealth. Every observer answers with a d20 plus [[perception|Perception]].
      The one skill covers [[sneaking|sneaking]], [[sniping|sniping]], [[surprise|ambushes]],
      [[conceal-item|hiding objects]], [[pick-pocket|picking pockets]] and
      [[sleight-of-hand|sleight of hand]].

      Our reading: a natural 1 or 20 is nothing special, so a check can be certain or hopeless.
    inputs:
      stealth:
        label: Stealth
        column: stealth
        range: [-99, 199]
        default: 0
        place: top
        when: rolling and not build
        hint: The total on your sheet, with size and armour in it.
      observer.perception:
        {label: Perception, range: [-99, 199], default: 0, place: top, column: perception,
         when: not observer.build}
    rolls:
      stealth: {label: Stealth, by: sneak}
      perception: {label: Perception, by: observer}
    modifiers:
      sheet-stealth: {amount: stealth}
      sheet-perception: {to: [perception], amount: observer.perception}
    examples:
      - {title: A scout and a sentry, link: stealth=9&o1.perception=5, total: 9, success: 33/50}
      - {title: Too good to be noticed, link: stealth=20&o1.perception=0, success: "1"}

  ties:
    title: Ties
    origin: reading
    aka: [equal results, meets or beats]
    sources: [{book: core}]
    compare:
      ties: >-
        The observer wins against Sneak and Snipe. You win Sleight of Hand and Drop. Otherwise the
        higher modifier wins.
    text: |
      The uses of Stealth do not agree on ties, so each follows its own wording. Where it has none,
      the game's general rule for opposed checks decides.

      - [[sneaking|Sneak]], [[sniping|Snipe]] and hiding after a [[diversion|diversion]]:
        **the observer**, who only has to reach your result.
      - [[sleight-of-hand|Sleight of Hand]] and [[drop|Drop]]: **you**, since the observer has to
        do better than you.
      - [[pick-pocket|Pick Pocket]], [[conceal-item|Conceal Item]] and
        [[conceal-large-item|Conceal Large Items]]: **the higher modifier**.

      Our reading: every situational bonus and penalty counts when modifiers are compared. If they
      too are level, roll off.
    rulings:
      ties:
        question: Who wins a tie?
        readings:
          as-written: As each use is worded
          sneak: The sneak
          observer: The observer
          higher-modifier: The higher modifier
        default: as-written
        reason: |
          A specific rule outranks a general one. The general rule gives ties to the higher
          modifier, though, and illustrates itself with Stealth against Perception, so some tables
          use it throughout.
    examples:
      - {title: A level Sneak, link: stealth=8&o1.perception=8, total: 8, success: 19/40}
      - title: Ties to the sneak
        link: stealth=8&o1.perception=8&ruling.ties=sneak
        success: 21/40
      - title: The general rule on a Sneak
        link: stealth=9&o1.perception=8&ruling.ties=higher-modifier
        success: 229/400
      - title: Ties to the observer on Sleight of Hand
        link: task=sleight-of-hand&stealth=8&o1.perception=8&ruling.ties=observer
        success: 19/40

  taking-10:
    title: Taking 10, but never 20
    aka: [take 10, take 20, take ten]
    sources: [{book: core}, {book: force-unleashed}]
    text: |
      You may skip the roll and count the die as [[=take-10]]. You may never Take 20 on Stealth,
      not even to [[conceal-large-item|hide cargo]] at your leisure.

      The general skill rules bar Take 10 to anyone who is hurried, distracted or in danger. Our
      reading: that always rules it out for a [[sniping|Snipe]], which happens in a fight, and
      otherwise the GM decides.
    when: rolling
    inputs:
      take10:
        {label: Take 10, place: quick, when: task != "snipe", suggest: [true], for_all: true}
      take20: {label: Take 20, hint: Never allowed on Stealth., circumstance: true}
    dice:
      take-10: {when: take10, take: 10}
    forbids:
      no-take-20: {when: take20, reason: Nobody can Take 20 on a Stealth check.}
    notes:
      calm-needed: {when: take10, text: "Take 10 needs calm: no hurry, distraction or danger."}
    idle:
      sniper-rolls:
        about: [take10]
        when: task == "snipe"
        reason: You cannot Take 10 in a fight, so a Snipe is always rolled.
    examples:
      - title: Taking 10
        link: stealth=10&take10=yes&o1.perception=5
        success: 7/10
        applies: [calm-needed]
      - {title: Taking 20, link: stealth=10&take20=yes, allowed: false}
      - {title: Taking 20 to hide cargo, link: task=conceal-large-item&take20=yes, allowed: false}
      - title: A sniper still rolls
        link: task=snipe&stealth=20&take10=yes&o1.perception=5
        success: 7/10

  size:
    title: Size
    aka: [size modifier, small, large]
    sources: [{book: core}]
    compare: {size: "[[=size.small.abs]] per step from Medium"}
    text: |
      The smaller you are, the better your Stealth. A total from a character sheet already holds
      this modifier. The calculator adds it only if you ask, or if you
      [[skill-total|build the total from its parts]].
    inputs:
      size:
        label: Size
        column: size
        choices:
          fine: Fine
          diminutive: Diminutive
          tiny: Tiny
          small: Small
          medium: Medium
          large: Large
          huge: Huge
          gargantuan: Gargantuan
          colossal: Colossal
        default: medium
      add_size:
        label: Add size to my total
        when: rolling and not build
        hint: Only if the number you typed leaves it out.
    rulings:
      size_counts:
        question: Where does size count?
        readings: {always: Every use of Stealth, hiding: Only to hide yourself}
        default: always
        reason: |
          The table is printed under [[sneaking|Sneak]], but it speaks of Stealth checks in general,
          and a sheet has only one Stealth total. Against that, being small is no obvious help with
          a pocket, and [[conceal-item|Conceal Item]] already looks at your size.
    facts:
      size_counts: hiding or ruling.size_counts == "always"
      size_amount: amount("size")
    modifiers:
      size:
        when: size_counts and (build or add_size)
        applies_when: Already in the total on a sheet
        by: size
        table:
          {fine: 20, diminutive: 15, tiny: 10, small: 5, medium: 0, large: -5, huge: -10,
           gargantuan: -15, colossal: -20}
      size-taken-out:
        label: Size taken back out of the total
        when: not (size_counts or build or add_size)
        amount: -size_amount
        worth: Cancels size
        applies_when: By the ruling below
    examples:
      - title: A Small sneak, with size added
        link: stealth=8&size=small&add_size=yes&o1.perception=8
        total: 13
        success: 7/10
      - {title: A sheet total already holds size, link: stealth=8&size=small, total: 8}
      - {title: A Small thief, link: task=pick-pocket&stealth=8&size=small&add_size=yes, total: 13}
      - title: A Small thief, where size only helps to hide
        link: task=pick-pocket&stealth=13&size=small&ruling.size_counts=hiding
        total: 8
      - title: A Huge thief, at the same table
        link: task=pick-pocket&stealth=-2&size=huge&ruling.size_counts=hiding
        total: 8

  circumstances:
    title: Helpful and hindering circumstances
    aka: [debris, favourable, favorable, unfavourable, hiding places]
    sources: [{book: core}]
    text: |
      Something that works for you, like a room with plenty to duck behind, is worth [[=helps]].
      Something that works against you, like rubbish underfoot, costs [[=hindrances]].

      Our reading: each separate circumstance counts, good ones cancel bad ones, and the GM may
      award them on any use of Stealth.
    when: rolling
    inputs:
      helps:
        label: Helpful circumstances
        range: [0, 10]
        default: 0
        place: quick
        suggest: [1]
        circumstance: true
      hindrances:
        label: Hindering circumstances
        range: [0, 10]
        default: 0
        place: quick
        suggest: [0]
        circumstance: true
    modifiers:
      helps: {amount: 2, per: helps, type: circumstance}
      hindrances: {amount: -2, per: hindrances, type: circumstance}
    levers:
      din: {label: Start up some machinery, when: helps == 0, gives: {helps: 1}}
      debris: {label: Litter the floor, when: hindrances == 0, gives: {hindrances: 1}}
      sweep: {label: Sweep the floor, gives: {hindrances: 0}}
    examples:
      - title: Crossing a littered floor
        link: stealth=10&hindrances=1&o1.perception=5
        total: 8
        success: 247/400
      - {title: Two for and one against, link: stealth=10&helps=2&hindrances=1, total: 12}

  several:
    title: Several observers, several sneaks
    origin: reading
    aka: [party, group check, patrol, repeated checks]
    sources: [{book: core}]
    text: |
      You roll once, however many are watching, and must get past them all. There is no group
      check: every member of a party rolls, and one failure gives the party away.

      The rules do not say how long a result lasts. We have you roll again in each round that you
      move, and keep your result while you wait.
    rulings:
      fresh_rolls:
        question: How often does an observer roll against a party?
        readings: {once: Once for the party, each: Once for each sneak}
        default: once
        reason: One Perception result can be compared with every Stealth result, and it is quicker.
    examples:
      - {title: One roll faces three guards, link: stealth=5&o1.count=3, success: 19/40}
      - {title: Two sneaks and a guard, link: stealth=8&s2.stealth=3, success: 221/400}
      - title: The guard rolls against each
        link: stealth=8&s2.stealth=3&ruling.fresh_rolls=each
        success: 39767/80000

  stacking:
    title: Stacking
    origin: elsewhere
    aka: [bonus types, competence bonus, equipment bonus, circumstance bonus]
    sources: [{book: core}]
    text: |
      Of two bonuses with the same type, keep the larger. Bonuses with no type always add up, as do
      dodge bonuses and circumstance bonuses that have different causes. Every penalty counts.
    stacking:
      types: &types [circumstance, competence, dodge, equipment, insight, morale]
      bonuses_add: [circumstance, dodge]
      penalties_add: *types
