section: Checks
rules:
  remaster:
    title: Remaster and pre-Remaster
    aka: [legacy, edition]
    origin: reading
    text: |
      A rule here that cites *Player Core* follows the Remaster. One that cites only an older book
      is **pre-Remaster**: we have not confirmed that the Remaster left it alone.
      The creature list is pre-Remaster too, so some names and numbers differ from current books.

  check:
    title: Checks and proficiency
    aka: [trained, expert, master, legendary, attribute]
    origin: elsewhere
    sources: [{book: legacy}]
    compare: {size: No modifier}
    text: |
      Roll a d20 and add your Dexterity modifier, your proficiency bonus and any
      [[stacking|bonuses and penalties]]. Untrained, you have no proficiency bonus. Otherwise it is
      your level, plus [[=per_rank]] for each rank: trained, expert, master and legendary.

      Your size changes nothing, and no set penalty comes with distance.
    when: task != "diversion"
    inputs:
      build: {label: Build the total from its parts}
      dexterity: {label: Dexterity modifier, range: [-5, 12], default: 0, when: build}
      proficiency:
        label: Stealth proficiency
        choices:
          {untrained: Untrained, trained: Trained, expert: Expert, master: Master,
           legendary: Legendary}
        default: trained
        when: &needs-rank build or fortune == "assurance" or following != "none"
      level: {label: Level, range: [1, 25], default: 1, when: *needs-rank}
    facts:
      per_rank: 2
      proficiency_bonus: 0 if proficiency == "untrained" else level + per_rank * rank(proficiency)
    labels:
      per_rank: Bonus per proficiency rank
    modifiers:
      dexterity: {amount: dexterity, worth: Your modifier}
      proficiency:
        label: Proficiency bonus
        when: build
        amount: proficiency_bonus
        worth: Level, and [[=per_rank]] a rank
    examples:
      - {title: An expert, link: build=yes&dexterity=4&level=5&proficiency=expert, total: 13}
      - {title: Untrained, link: build=yes&dexterity=2&level=5&proficiency=untrained, total: 2}
      - {title: A legend, link: stealth=9&build=yes&level=15&proficiency=legendary, total: 23}

  dc:
    title: Perception DC and Stealth DC
    aka: [passive Perception, ties, Difficulty Class]
    origin: elsewhere
    sources: [{book: legacy}]
    compare: {ties: "Whoever rolls wins: you on a Hide or Sneak, the seeker on a Seek."}
    text: |
      Only the side that acts rolls. The other side's DC is [[=dc-base.abs]] plus its whole
      modifier. A total that equals the DC succeeds, so a tie goes to you when you [[hide]] or
      [[sneak]], and to the creature that [[seek|Seeks]].
    rolls:
      perception_dc: {label: Perception DC, by: observer, die: 0, like: perception}
      stealth_dc: {label: Stealth DC, by: sneak, die: 0, like: stealth}
    facts:
      sneak_rolls: task != "seek" and not observer.searching
    modifiers:
      dc-base: {label: Base DC, to: [perception_dc, diversion_dc, stealth_dc], amount: 10}
    idle:
      no-roll:
        about: [fortune, misfortune, aid, guidance]
        when: not sneak_rolls
        reason: You make no roll here. The searcher rolls against your Stealth DC.
    examples:
      - {title: A guard's DC, link: stealth=7&o1.perception=7, opposing: 17, success: 11/20}

  degrees:
    title: Degrees of success
    aka: [critical success, critical failure, natural 1, natural 20]
    origin: elsewhere
    sources: [{book: core, page: 401}]
    text: |
      Reach the [[dc|DC]] and you succeed; beat it by [[=critical]] or more and the success is
      critical. Fall short and you fail; fall short by [[=critical]] or more and the failure is
      critical. A natural 20 then lifts the result one degree, and a natural 1 lowers it one, before
      any feat changes it. Where an action lists no critical result, use the ordinary one.
    facts:
      critical: 10
    labels:
      critical: Margin for a critical result
    examples:
      - title: A natural 1 fails even at +18
        link: task=hide&stealth=16&cover=standard&s2.stealth=6&s2.cover=standard&o1.perception=8
        total: 18
        success: 209/400
      - {title: Unless it beats the DC by 10, link: stealth=19&o1.perception=0, success: "1"}
      - {title: A natural 20 saves a near miss, link: stealth=0&o1.perception=19, success: 1/20}
      - title: It lifts a critical failure only to a failure
        link: task=sneak&stealth=0&o1.perception=20
        outcomes: {hidden: 1/20, observed: 19/20}
      - {title: A seeker's natural 20, link: task=seek&stealth=19&o1.perception=0, success: 19/20}

  stacking:
    title: Bonuses and penalties
    aka: [circumstance, status, item, typed stacking]
    origin: elsewhere
    sources: [{book: legacy}]
    text: |
      A bonus is a circumstance, item or status bonus. Of each type, only your best bonus and your
      worst penalty count. Different types add up, and so do all penalties with no type. So
      [[cover|cover]], [[aid]] and [[follow-the-expert]] never add to one another.
    stacking: {types: [circumstance, item, status]}
    examples:
      - title: Cover beats Aid, and Guidance adds
        link: stealth=5&cover=standard&aid=success&guidance=yes
        total: 8
      - title: A bonus and the worst penalty of one type
        link: stealth=5&guidance=yes&frightened=2&clumsy=1
        total: 4

  secret:
    title: Secret checks
    origin: elsewhere
    sources: [{book: core}]
    text: The GM rolls a secret check for you, and does not show you the die.

  fortune:
    title: Fortune and misfortune
    aka: [Hero Point, Halfling Luck, reroll]
    origin: elsewhere
    sources: [{book: legacy}]
    text: |
      A Hero Point buys a reroll, and the second result stands. Halfling Luck (level 1) does the
      same for a failed check once a day. Both are fortune effects, as is [[assurance]]. A roll
      takes one fortune effect and one misfortune effect at most, and one of each cancel out.

      The calculator spends it on the first check that would fail against anyone. You do not see
      a [[secret|secret]] roll, so take the calculator's odds as the best case.
    when: task != "seek"
    inputs:
      fortune:
        label: Fortune
        circumstance: true
        place: quick
        choices:
          {none: None, hero-point: Hero Point, halfling-luck: Halfling Luck,
           assurance: Assurance (Stealth)}
        suggest: [hero-point]
      misfortune: {label: Misfortune, circumstance: true, hint: Roll twice and keep the lower.}
    dice:
      reroll:
        label: Reroll a failure
        to: [stealth, deception]
        when: fortune in ("hero-point", "halfling-luck") and not misfortune
        applies_when: With a Hero Point or Halfling Luck
        reroll: 20
        on_failure: true
        any_check: true
        spends: {fortune: none}
      misfortune:
        label: Misfortune
        any_check: true
        to: [stealth, deception]
        when: misfortune and fortune in ("none", "assurance") and not assured
        applies_when: Unless a fortune effect cancels it
        keep: lower
    examples:
      - {title: A Hero Point, link: stealth=4&fortune=hero-point&o1.perception=5, success: 3/4}
      - {title: Misfortune, link: stealth=4&misfortune=yes&o1.perception=5, success: 1/4}
      - title: One of each
        link: stealth=4&fortune=halfling-luck&misfortune=yes&o1.perception=5
        success: 1/2
