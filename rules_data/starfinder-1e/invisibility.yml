section: Invisibility
rules:
  invisibility:
    title: Invisibility and total concealment
    aka: [invisible, unseen, see invisibility]
    sources: [{book: core, page: 148}, {book: core, page: 264}, {book: core, page: 362}]
    compare:
      invisibility: >-
        [[=invisible-still]] immobile, [[=invisible-moving]] moving. Total concealment also gives
        [[=concealed-still]] while immobile.
    text: |
      While you are [[immobile|immobile]], being invisible or having
      [[concealment|total concealment]] is worth [[=invisible-still]] on Stealth. If you are
      invisible and move, you get [[=invisible-moving]] instead.

      Invisibility defeats only sight. You can still be heard, smelled and touched, and you may do
      something that gives you away to a good [[perception|Perception]] check. As a rule nobody can
      attack you until they have [[seen|pinpointed]] you that way.

      The *invisibility* spell lasts a minute per level, and ends if you attack. That includes any
      spell whose target or area takes in a foe, but not talking, opening doors or summoning.
      *Greater invisibility* lasts a round per level, and survives attacks.

      Our reading: having both invisibility and total concealment gives one bonus. The total
      concealment of being [[hidden|hidden]] earns none, or every hider would have it. Invisibility
      earns none against an observer that sees invisible things.
    when: opposed
    inputs:
      invisible: {label: Invisible, circumstance: true, place: quick, per_pair: true}
      observer.see_invisible: {label: Sees invisible creatures, sense: [see invisibility]}
    facts:
      still_bonus: 40
      moving_bonus: 20
      veil_holds: task != "snipe" or stays_unseen
      invisible_to_it: invisible and veil_holds and not observer.see_invisible
      totally_concealed: cover == "total-concealment" and veil_holds or cannot_see
    labels:
      still_bonus: Bonus when unseen and immobile
      moving_bonus: Bonus when unseen and moving
    modifiers:
      invisible-still:
        label: Invisible and immobile
        when: invisible_to_it and immobile
        applies_when: ""
        amount: still_bonus
        group: invisibility
      invisible-moving:
        label: Invisible and moving
        when: invisible_to_it and not immobile
        applies_when: ""
        amount: moving_bonus
        group: invisibility
      concealed-still:
        label: Totally concealed and immobile
        when: totally_concealed and immobile and not invisible_to_it
        applies_when: ""
        amount: still_bonus
    levers:
      vanish: {label: "Turn {who} invisible", gives: {invisible: true}}
    idle:
      seen-anyway:
        {about: [invisible], when: observer.see_invisible, reason: It sees invisible creatures.}
    examples:
      - title: Invisible and moving
        link: stealth=8&invisible=yes&o1.perception=10
        total: 28
        success: 399/400
        outcomes: {hidden: 399/400, pinpointed: 1/400}
      - title: Invisible and totally concealed is one bonus
        link: stealth=8&invisible=yes&cover=total-concealment&move=still&o1.perception=10
        total: 48
        success: "1"
      - title: Immobile in thick smoke
        link: stealth=0&cover=total-concealment&move=still&o1.perception=30
        total: 40
        outcomes: {hidden: 71/80, pinpointed: 9/80}
      - {title: Invisible in the open, link: stealth=8&invisible=yes&cover=none, total: 28}
      - title: A guard who sees the invisible
        link: stealth=8&invisible=yes&o1.perception=10&o1.see_invisible=yes
        total: 8
        outcomes: {hidden: 171/400, seen: 229/400}

  moving-concealed:
    title: Moving in total concealment
    aka: [unseen creature, darkness, smoke]
    origin: reading
    sources: [{book: core, page: 148}, {book: core, page: 261}]
    text: |
      The Stealth entry names [[concealment|total concealment]] for the [[=invisible-still]], but
      only [[invisibility|invisibility]] for the [[=invisible-moving]]. So a visible creature that
      creeps through darkness or thick smoke gets nothing. The rule for
      [[awareness|unseen creatures]] would give it [[=concealed-moving]]. We follow the entry, but
      the gap is wide: settle it with your GM.
    when: totally_concealed and not immobile and not invisible_to_it
    rulings:
      moving_concealed:
        question: Does total concealment help on the move?
        readings: {no-bonus: No bonus, as-invisible: As much as invisibility}
        default: no-bonus
        reason: |
          That is how the Stealth entry is written. The other passage gives both bonuses to every
          unseen creature, which, taken at its word, includes almost anyone who is already hiding.
          Players have asked for a clarification, and we have seen no official answer.
        discussion: https://paizo.com/threads/rzs2usdp
    modifiers:
      concealed-moving:
        label: Totally concealed and moving
        when: ruling.moving_concealed == "as-invisible"
        applies_when: Only under the other ruling
        amount: moving_bonus
    notes:
      no-bonus-on-the-move:
        when: ruling.moving_concealed == "no-bonus" and not (in_blindsense or in_blindsight)
        text: >-
          Total concealment adds nothing while you move. Under the other ruling it adds
          [[=concealed-moving]].
    examples:
      - title: By the rule for unseen creatures
        link: "stealth=8&cover=total-concealment&o1.perception=10\
          &ruling.moving_concealed=as-invisible"
        total: 28
        success: 399/400
      - title: By the Stealth entry
        link: stealth=8&cover=total-concealment&o1.perception=10
        total: 8
        outcomes: {hidden: 171/400, pinpointed: 229/400}
        applies: [no-bonus-on-the-move]

  immobile:
    title: Immobile
    aka: [still, stationary, motionless]
    sources: [{book: core, page: 148}]
    text: |
      You count as immobile in two cases: during your own turn, until you move; and at any time, if
      you have stayed put since your last turn began.

      Our reading: you cannot roll with the [[invisibility|larger bonus]] and then walk away on it.
      A check made as part of a move is not immobile, and a standing result drops as soon as you
      move. A [[sniping|sniper]] who keeps to one square is immobile.
    facts:
      immobile: move == "still" or sniper
    examples:
      - title: A held roll, while you keep still
        link: stealth=0&roll=10&invisible=yes&move=still&o1.perception=25
        success: "1"
      - title: The same roll once you move
        link: stealth=0&roll=10&invisible=yes&o1.perception=25
        success: 1/4
