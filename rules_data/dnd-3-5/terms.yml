section: Terms
rules:
  alerted:
    title: An alerted observer
    section: Sneaking
    origin: reading
    aka: [aware, suspicious, eluded]
    sources: [{book: skills}]
    text: |
      Someone who has seen or heard you, or been attacked, knows that you are about. Beating them
      again keeps them from finding you, but does not make them forget, and they cannot be
      [[surprise|surprised]].
    when: task in ("sneak", "hide", "move-silently")
    inputs:
      observer.alerted:
        label: Alerted
        told: {"yes": "has alerted {whom}"}
        told_alone: {"yes": "hidden from {whom} (on alert)"}
        hint: Knows that someone is about
        per_pair: true
        circumstance: true
    outcomes:
      eluded:
        label: Alerted
        text: "Knows that you are about, but cannot find you."
        word: Hidden
        told: "hidden from {whom} (on alert)"
    limits:
      stays-alerted:
        when: observer.alerted or watched or attacking or diverted
        at_best: eluded
        reason: It already knows that you are about.
    examples:
      - title: A guard who heard you earlier
        link: stealth=4&move_silently=4&o1.alerted=yes
        success: 49/100
        outcomes: {eluded: 49/100, heard: 21/100, seen: 3/10}
        applies: [stays-alerted]

  surprise:
    title: Surprise and striking from hiding
    origin: elsewhere
    aka: [surprise round, ambush, sneak attack]
    sources: [{book: combat}, {book: abilities}, {book: classes}]
    text: |
      If a fight begins with only some of those in it aware of their enemies, the aware ones get a
      surprise round: one [[actions|standard or move action]] each. The rest are
      [[flat-footed|flat-footed]]. [[spot-and-listen|Spot and Listen]] decide who is aware.

      An [[invisibility|invisible]] attacker has +[[=unseen_attack]] to hit, and its target gets no
      Dexterity bonus to AC. A rogue's sneak attack works on any target who is denied that bonus, or
      is flanked.
    rulings:
      hidden_attacker:
        question: Does a hidden attacker count as invisible?
        readings: {invisible: "Yes", no-benefit: "No"}
        default: no-benefit
        reason: |
          The [[hiding|Hide]] skill grants nothing on attacks. Many tables give the benefits anyway,
          since the target cannot see the attacker in either case.
    facts:
      unseen_attack: 2
    labels:
      unseen_attack: Attack bonus when invisible
    notes:
      surprise-round:
        when: task == "sneak"
        outcome: unnoticed
        text: If you start a fight now, you get a surprise round and the observer is flat-footed.
      unseen-attacker:
        when: hiding and (unseen or ruling.hidden_attacker == "invisible")
        outcome: unnoticed
        text: You attack at +[[=unseen_attack]], and the target has no Dexterity bonus to AC.
    examples:
      - title: An ambush, at a generous table
        link: stealth=8&move=still&ruling.hidden_attacker=invisible
        success: 167/200
        applies: [surprise-round, unseen-attacker]

  blind-fight:
    title: Blind-Fight
    origin: elsewhere
    aka: [miss chance, blind fighting]
    sources: [{book: feats}]
    text: |
      With this feat you may reroll the miss chance once whenever [[cover|concealment]] spoils a
      melee attack. An [[invisibility|invisible]] foe gets no +[[=unseen_attack]] against you in
      melee, and you keep your Dexterity bonus to AC. It is no help against ranged attacks, or in
      finding anyone.

  flat-footed:
    title: Flat-footed
    origin: elsewhere
    sources: [{book: abilities}]
    text: |
      Until your first turn in a fight you have no Dexterity bonus to AC and make no attacks of
      opportunity. That leaves you open to a [[surprise|sneak attack]].

  actions:
    title: Actions
    origin: elsewhere
    aka: [standard action, move action, free action]
    sources: [{book: combat}]
    text: |
      A turn gives you a standard action, such as one attack, and a move action, such as moving your
      speed. You may trade the first for another move action. Free actions use up neither.

  dc:
    title: DC
    origin: elsewhere
    aka: [Difficulty Class]
    sources: [{book: skills}]
    text: The number that a check has to reach. Matching it exactly is a success.
