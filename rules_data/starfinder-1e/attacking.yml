section: Attacking
rules:
  attacking-from-hiding:
    title: Attacking from hiding
    aka: [ambush, first attack]
    sources: [{book: core, page: 148}]
    text: |
      A creature that you are [[hidden|hidden]] from is [[flat-footed|flat-footed]] against your
      first attack. If you are still [[invisibility|invisible]] afterwards, it stays flat-footed
      against your attacks until it locates you with [[perception|Perception]] or you can be seen
      again.

      Our reading: the entry never says that attacking ends your hiding, but it must, or
      [[sniping|sniping]] would have no purpose.
    when: opposed
    notes:
      first-attack:
        when: not invisible_to_it or in_blindsight
        outcome: hidden
        text: >-
          It is flat-footed against your first attack from hiding: [[=flat_footed_ac]] AC, and no
          reactions.
      invisible-attacks:
        when: invisible_to_it and not in_blindsight
        outcome: hidden
        text: >-
          It is flat-footed against your first attack, and against later ones until it locates you
          or you become visible.
    examples:
      - {title: An ambush, link: stealth=10&o1.perception=6, success: 7/10, applies: [first-attack]}
      - title: An invisible attacker
        link: stealth=0&invisible=yes&o1.perception=16
        success: 7/10
        applies: [invisible-attacks]

  surprise:
    title: Surprise
    aka: [surprise round, ambush, initiative, who goes first]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      Whoever is [[awareness|unaware]] of their foes when a fight starts is surprised, and
      [[perception|Perception]] decides who that is. If only some are, the others get a surprise
      round. In initiative order, each takes one standard or [[actions|move action]], and a swift
      action.

      The surprised do not act in that round. They are [[flat-footed|flat-footed]] until they are
      aware of the fight and have acted.

  flat-footed:
    title: Flat-footed
    origin: elsewhere
    sources: [{book: core, page: 276}]
    text: |
      A flat-footed creature takes [[=flat_footed_ac]] to its Armour Class and cannot use reactions.
      Its Stealth and [[perception|Perception]] are unchanged. Pathfinder's condition of the same
      name works differently.
    facts:
      flat_footed_ac: -2
    labels:
      flat_footed_ac: AC penalty when flat-footed

  sniping:
    title: Sniping
    aka: [snipe, sniper, ranged attack, shooting from hiding]
    sources: [{book: core, page: 148}]
    compare:
      sniping: "[[=sniping]], as part of the attack, from [[=sniping_range]] feet or more"
    text: |
      If you are already [[hidden|hidden]] from a creature [[=sniping_range]] feet or more away, you
      can lean out, make one ranged attack on it and try to hide again at [[=sniping]]. The check is
      part of the attack and costs no further action. You must be able to get back into
      [[cover|cover]] or [[concealment|concealment]].

      Our reading: even if you win, they know that [[awareness|someone is there]]. Others who might
      spot you roll too, but only the target must be that far off. You are [[immobile|immobile]],
      but keep the bonus for [[invisibility|invisibility or total concealment]] only if it lasts
      through the shot. You cannot snipe with a full attack.

      The sniper weapon property extends range, and does nothing for Stealth.
    inputs:
      stays_unseen:
        label: Unseen even while firing
        circumstance: true
        hint: The shot does not end your invisibility or total concealment
        place: quick
        when: task == "snipe" and (invisible or cover == "total-concealment")
      not_hidden:
        label: Not hidden before the shot
        circumstance: true
        per_pair: true
        when: task == "snipe"
      observer.bystander:
        {label: Not the target, circumstance: true, place: quick, when: task == "snipe"}
    facts:
      sniping_range: 10
      sniper: task == "snipe" or sniped
      is_target: task == "snipe" and not observer.bystander
    labels:
      sniping_range: Least distance for sniping
    modifiers:
      sniping: {label: Sniping, when: sniper, amount: -20}
    forbids:
      too-close:
        when: is_target and given(observer.distance) and observer.distance < sniping_range
        reason: A sniper must be [[=sniping_range]] feet or more from the target.
      not-yet-hidden:
        when: is_target and not_hidden
        reason: A sniper must be hidden from the target before the shot.
      nowhere-to-return:
        when: task == "snipe" and not screened
        reason: A sniper must be able to get back into cover or concealment.
    notes:
      range-needed:
        when: is_target and not given(observer.distance)
        text: You must be hidden from the target, and [[=sniping_range]] feet or more from it.
      shot-is-noticed:
        when: task == "snipe"
        outcome: hidden
        text: The shot shows that someone is there, but not where.
    next_round:
      shot-fired: {when: task == "snipe", gives: {sniped: true}}
      hid-afresh: {when: task == "hide", gives: {sniped: false}}
      shot-ends-invisibility:
        {when: task == "snipe" and not stays_unseen, gives: {invisible: false}}
    idle:
      leans-out:
        about: [cover]
        when: task == "snipe" and cover == "total-concealment" and not stays_unseen
        reason: You lean out of it to fire. If not, switch on “Unseen even while firing”.
      shot-reveals:
        about: [invisible]
        when: task == "snipe" and not stays_unseen
        reason: The shot ends it. If not, switch on “Unseen even while firing”.
      keeps-its-square:
        about: [move, diversion]
        when: task == "snipe"
        reason: A sniper is already hidden, and keeps to one square.
    tasks:
      snipe:
        label: Snipe
        action: Part of one ranged attack
        goal: to stay hidden after the shot
        outcomes: [hidden, pinpointed, seen]
        succeeds_to: hidden
        fresh_rolls: ruling.fresh_rolls == "each-sneak"
        contests:
          stealth:
            ties: sneak
            ties_ruling: ties
            bands: [{margin: 0, outcome: hidden}, {outcome: seen}]
    examples:
      - title: A shot from across the hangar
        link: task=snipe&stealth=25&o1.perception=4&o1.distance=60
        total: 5
        success: 229/400
        applies: [shot-is-noticed]
      - {title: The shortest range, link: task=snipe&stealth=25&o1.distance=10, total: 5}
      - {title: Too close, link: task=snipe&stealth=25&o1.distance=5, allowed: false}
      - {title: Not hidden yet, link: task=snipe&stealth=25&not_hidden=yes, allowed: false}
      - {title: No cover to return to, link: task=snipe&stealth=25&cover=none, allowed: false}
      - title: Someone else stands next to you
        link: task=snipe&stealth=25&o1.perception=5&o2.perception=5&o2.bystander=yes&o2.distance=5
        success: 287/800
        applies: [range-needed]
      - title: The shot ends your invisibility
        link: task=snipe&stealth=25&invisible=yes&o1.perception=5
        outcomes: {hidden: 21/40, seen: 19/40}
      - title: Invisibility that outlasts the shot
        link: task=snipe&stealth=5&invisible=yes&stays_unseen=yes&o1.perception=25
        total: 25
        outcomes: {hidden: 21/40, pinpointed: 19/40}

  trick-attack:
    title: Trick attack
    aka: [operative, ghost, CR]
    origin: elsewhere
    sources: [{book: core, page: 94}]
    text: |
      An operative can use Stealth for the skill check of a trick attack. The DC is
      [[=trick-base.abs]] plus the target's CR, and the target does not roll. Success leaves it
      [[flat-footed|flat-footed]] against the attack, which deals extra damage. The ghost
      specialisation adds [[=ghost]] when the skill is Stealth.

      Our reading: this is not [[hiding|hiding]]. You need no cover, and the modifiers for speed and
      for being unseen do not apply. A CR below 1 rounds down to 0.
    when: task == "trick-attack"
    inputs:
      observer.cr: {label: Target's CR, range: [0, 30], default: 1, place: top}
      ghost: {label: Ghost specialisation, place: quick}
    rolls:
      trick_dc: {label: Trick attack DC, by: observer, die: 0}
    modifiers:
      trick-base: {label: Base DC, to: [trick_dc], amount: 20}
      trick-cr: {to: [trick_dc], amount: observer.cr, worth: Its CR}
      ghost: {when: ghost, amount: 1}
    outcomes:
      tricked:
        label: Tricked
        told: able to trick {whom}
        text: Is flat-footed against the attack, which deals extra damage.
      not-tricked:
        label: Not tricked
        word: Failed
        told: unable to trick {whom}
        text: Faces an ordinary attack.
    idle:
      not-hiding:
        about: [cover, move, light, invisible, diversion]
        when: task == "trick-attack"
        reason: As we read it, a trick attack is not hiding.
    tasks:
      trick-attack:
        label: Trick attack
        action: Full action
        goal: to trick the target
        outcomes: [tricked, not-tricked]
        succeeds_to: tricked
        contests:
          trick:
            observer: trick_dc
            ties: sneak
            bands: [{margin: 0, outcome: tricked}, {outcome: not-tricked}]
    examples:
      - title: A ghost against a CR 3 guard
        link: task=trick-attack&stealth=12&ghost=yes&o1.cr=3
        total: 13
        opposing: 23
        success: 11/20
      - title: Speed and cover play no part
        link: task=trick-attack&stealth=12&move=full&cover=none&invisible=yes&o1.cr=3
        total: 12
        success: 1/2
