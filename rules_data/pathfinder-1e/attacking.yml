section: Attacking
rules:
  attacking:
    title: Attacking from hiding
    aka: [breaking Stealth, sneak attack, ambush]
    sources: [{book: core}]
    text: |
      You cannot use Stealth while you attack. An attack roll ends your [[hiding|hiding]] at once,
      hit or miss, and only [[sniping|sniping]] gets round that. An [[invisibility|invisible]]
      attacker has +2 to hit foes who rely on sight, and they lose their
      [[flat-footed|Dexterity bonus to AC]].

      Our reading: a target you are hidden from loses that bonus against your first attack only,
      short of the [[skill-unlocks|higher skill unlocks]], and hiding gives no bonus to hit. You may
      attack, move [[being-watched|out of view]] and hide there with an ordinary check. Your target
      stays [[alerted|alerted]], and if it could see you it saw which way you went.
    when: task == "hide"
    inputs:
      attacking: {label: While attacking, circumstance: true}
      attacked: {label: After attacking and moving away, circumstance: true, when: not attacking}
    forbids:
      while-attacking: {when: attacking, reason: An attack ends Stealth. Snipe to stay hidden.}
    notes:
      saw-you-go:
        when: attacked and not invisible_to_it
        text: Your target saw the attack and which way you went.
      invisible-after-attacking:
        when: attacked and invisible_to_it
        text: &outlasts The bonus for invisibility counts only if yours outlasts the attack.
    next_round:
      attack-is-over: {gives: {attacked: false}}
    examples:
      - title: Shoot, then duck round a corner
        link: stealth=10&attacked=yes&o1.perception=5
        total: 10
        outcomes: {aware-of-presence: 59/80, observing: 21/80}
        applies: [saw-you-go]
      - title: An invisible attacker slips away
        link: stealth=0&invisible=yes&attacked=yes&o1.perception=10
        outcomes: {aware-of-presence: 71/80, aware-of-location: 9/80}
        applies: [invisible-after-attacking]
      - {title: In mid-swing, link: stealth=10&attacking=yes, allowed: false}

  surprise:
    title: Surprise
    aka: [surprise round, ambush, initiative, who acts first]
    origin: elsewhere
    sources: [{book: core}, {book: intrigue}]
    text: |
      If some but not all are aware of their foes as a fight starts, there is a surprise round. Only
      the aware act in it, in order of initiative, with one [[actions|standard or move action]] each
      and any free actions. Everyone is [[flat-footed|flat-footed]] until their first regular turn.

      Your [[hiding|Stealth check]] settles who is aware, one observer at a time. If you attack in
      the middle of a conversation, it is your Bluff against their Sense Motive instead.

      Our reading: only the [[unaware|unaware]] are surprised. A guard who has found any one of your
      party acts in the surprise round too.

  sniping:
    title: Sniping
    aka: [snipe, sniper, shoot from hiding]
    sources: [{book: core}]
    compare:
      sniping: "[[=sniping]] and a move action, from [[=sniping_range]] feet or more"
    text: |
      Once [[hiding|hidden]] at least [[=sniping_range]] feet from your target, you may make one
      ranged attack and at once spend a [[actions|move action]] to hide again, at [[=sniping]].
      Succeed and your position stays secret, though everyone is now
      [[aware-of-presence|aware of your presence]].

      Our reading: the move action goes on hiding, so you do not move and cannot make a full attack.
      You count as immobile for [[invisibility|invisibility]], if yours
      [[invisibility-spell|survives the shot]]. Where several things
      [[sniping-options|lessen the penalty]], it stops at zero.
    when: task == "snipe"
    inputs:
      observer.bystander: {label: Not the target, circumstance: true, per_pair: true}
    facts:
      sniping_range: 10
      shot_at: task == "snipe" and not observer.bystander
    labels:
      sniping_range: Least distance for sniping
    modifiers:
      sniping: {amount: -20}
    forbids:
      too-close:
        when: shot_at and given(observer.distance) and observer.distance < sniping_range
        reason: Sniping needs at least [[=sniping_range]] feet to the target.
      not-yet-hidden:
        when: shot_at and watched
        reason: You must be hidden from your target before you snipe.
    limits:
      shot-is-noticed: {at_best: aware-of-presence, reason: The shot shows that someone is there.}
    notes:
      range-needed:
        when: shot_at and not given(observer.distance)
        text: The target must be at least [[=sniping_range]] feet away.
      still-invisible: {when: invisible_to_it, text: *outlasts}
    idle:
      sniper-stays-put:
        about: [move, crossing]
        when: task == "snipe"
        reason: A sniper spends the move action on hiding, and does not move.
      sniper-is-hidden:
        about: [diversion]
        when: task == "snipe"
        reason: A sniper must be hidden already.
    tasks:
      snipe:
        label: Snipe
        action: One ranged attack, then a move action
        goal: to stay hidden after the shot
        outcomes: [unaware, aware-of-presence, aware-of-location, observing]
        succeeds_to: aware-of-presence
        fresh_rolls: ruling.fresh_rolls == "each-sneak"
        contests:
          stealth:
            ties: sneak
            ties_ruling: ties
            shown_at_best: aware-of-presence
            bands: [{margin: 0, outcome: unaware}, {outcome: observing}]
    examples:
      - title: A shot from hiding
        link: task=snipe&stealth=20&o1.perception=15
        total: 0
        success: 3/80
        outcomes: {aware-of-presence: 3/80, observing: 77/80}
        applies: [range-needed]
      - title: One snipes while another hides
        link: stealth=22&s1.task=snipe&s2.stealth=7&o1.perception=4&o1.distance=30&o1.count=2
        success: 25137/80000
      - title: Too close
        link: task=snipe&stealth=20&o1.perception=5&o1.distance=5
        allowed: false
      - title: Only the target has to be far enough away
        link: task=snipe&stealth=20&o1.distance=10&o2.distance=5&o2.bystander=yes
        success: 153/400
      - title: Not yet hidden
        link: task=snipe&stealth=20&hide_in_plain_sight=yes&o1.watching=yes
        allowed: false
      - title: Under greater invisibility
        link: task=snipe&stealth=5&invisible=yes&o1.perception=15
        total: 25
        success: 71/80
        applies: [still-invisible]

  sniping-options:
    title: Lessening the sniping penalty
    aka: [Stealthy Sniper, Expert Sniper, rogue talent]
    origin: elsewhere
    sources: [{book: players-guide}, {book: dirty-tactics}]
    text: |
      The advanced rogue talent Stealthy Sniper makes the [[sniping|sniping]] penalty
      [[=stealthy-sniper]]. The Expert Sniper feat, which needs 3 ranks in Stealth, takes
      [[=expert-sniper]] off it. So do [[swift-as-shadows|Swift as Shadows]] and the first
      [[skill-unlocks|skill unlock]].

      Our reading: no book says how these combine. We apply Stealthy Sniper first, then every
      reduction, then any halving. The penalty never turns into a bonus.
    when: task == "snipe"
    inputs:
      stealthy_sniper: {label: Stealthy Sniper}
      expert_sniper: {label: Expert Sniper}
      sniping_reduction: {label: Other sniping reductions, range: [0, 20], default: 0}
    changes:
      stealthy-sniper: {when: stealthy_sniper, of: [sniping], set: -10}
      expert-sniper: {when: expert_sniper, of: [sniping], reduce: 10}
      other-sniping-reduction:
        label: Other reductions
        of: [sniping]
        reduce: sniping_reduction
        worth: As entered
    examples:
      - {title: Stealthy Sniper, link: task=snipe&stealth=20&stealthy_sniper=yes, total: 10}
      - {title: Expert Sniper, link: task=snipe&stealth=20&expert_sniper=yes, total: 10}
      - {title: A reduction of your own, link: task=snipe&stealth=20&sniping_reduction=4, total: 4}
      - title: Never a bonus
        link: task=snipe&stealth=20&stealthy_sniper=yes&expert_sniper=yes&swift_as_shadows=yes
        total: 20
