section: Sneaking
rules:
  sneaking:
    title: Sneak
    aka: [hide, hiding, move silently, hidden]
    sources: [{book: core}]
    compare:
      awareness: Noticed or not, for each observer, with nothing in between.
    text: |
      Your result is the [[dc|DC]] for anyone trying to notice you, so an observer whose
      [[perception|Perception]] check matches it has found you.

      Our reading: it takes no action of its own, and [[cover|cover]] helps but is not required. To
      slip away from someone who is watching you, make a [[diversion|diversion]] first. Any attack
      but a [[sniping|Snipe]] gives you away.
    inputs:
      watched:
        label: Being watched
        told: {"yes": "watched by {whom}"}
        per_pair: true
        when: rolling and hiding
        circumstance: true
    facts:
      hiding: task in ("sneak", "snipe", "diversion")
    forbids:
      in-view:
        when: task == "sneak" and watched and not diversion
        reason: You need a diversion to hide from someone who is watching you.
    outcomes:
      unnoticed:
        {label: Unnoticed, text: Does not notice you., told: "unnoticed by {whom}"}
      noticed: {label: Noticed, text: Knows that you are there., told: "noticed by {whom}"}
    tasks:
      sneak:
        label: Sneak
        action: No action stated
        goal: to go unnoticed
        outcomes: [unnoticed, noticed]
        succeeds_to: unnoticed
        fresh_rolls: &fresh ruling.fresh_rolls == "each"
        stands: move == "still" and not diversion
        contests:
          diversion:
            label: Deception against Will Defense
            when: deceiving
            shown: false
            sneak: deception
            observer: will
            ties: sneak
            bands: &noticing [{margin: 0, outcome: unnoticed}, {outcome: noticed}]
          stealth: &stealth
            label: Stealth against Perception
            when: rolling
            applies_when: ""
            ties: observer
            ties_ruling: ties
            bands: *noticing
          not-hiding:
            label: Perception against a fixed DC
            when: not rolling
            shown: false
            sneak: notice_dc
            ties: observer
            bands: *noticing
    next_round:
      stays-noticed:
        after: [noticed, revealed, not-diverted, caught, witnessed, seen-through, drop-seen]
        gives: {watched: true}
      out-of-view: {after: [unnoticed], gives: {watched: false}}
    examples:
      - {title: Past a sentry, link: stealth=10&o1.perception=6, total: 10, success: 33/50}
      - {title: While watched, link: stealth=10&watched=yes, allowed: false}

  moving:
    title: Moving quickly
    aka: [speed, running, double move, difficult terrain]
    sources: [{book: core}]
    compare:
      speed: Free up to Speed in a round, [[=over-speed]] beyond it, [[=over-double]] beyond double.
    text: |
      Add up all your movement in the round. Up to your [[speed|Speed]] is free. Further than that
      costs [[=over-speed]], and further than double costs [[=over-double]].

      Our reading: you take one penalty or the other, never both. Difficult terrain counts for the
      movement that it costs. Speed matters only when you hide yourself, not to the other uses of
      Stealth.
    when: hiding and rolling
    inputs:
      move:
        label: Movement
        choices:
          still: Still
          speed: Up to Speed
          over-speed: Up to twice Speed
          over-double: Over twice Speed
        default: speed
        hint: All of it, this round.
        place: quick
        suggest: [speed]
        for_all: true
    modifiers:
      over-speed: {label: Moving further than Speed, when: move == "over-speed", amount: -5}
      over-double: {label: Moving over twice Speed, when: move == "over-double", amount: -10}
    levers:
      slow-down:
        label: Give them time to creep
        when: move in ("over-speed", "over-double")
        gives: {move: speed}
      hurry: {label: Make them hurry, when: move == "speed", gives: {move: over-speed}}
    idle:
      not-moving-unseen:
        about: [move]
        when: not hiding
        reason: Speed counts only when you hide yourself.
    examples:
      - title: A dash, far from the guard
        link: stealth=12&move=over-speed&o1.perception=8&o1.distance=12
        total: 7
        success: 33/50
      - title: The two penalties do not add
        link: stealth=12&move=over-double&o1.perception=3
        total: 2
        success: 171/400
      - title: No penalty on a pocket
        link: task=pick-pocket&stealth=12&move=over-speed
        total: 12

  sniping:
    title: Snipe
    aka: [sniper, ranged attack, shooting from hiding]
    sources: [{book: core}]
    compare:
      sniping: "[[=sniping]], as a move action, from [[=sniping_range]] squares or more"
    text: |
      You must be [[sneaking|hidden]] from your target, and [[=sniping_range]] or more
      [[square|squares]] from it. Make a ranged attack, then spend a [[actions|move action]] on a
      new Stealth check at [[=sniping]]. Pass and you are still hidden; fail and your position is
      known.

      Our reading: in every other way this is a Sneak check, so the observer takes [[ties|ties]].
      Others who might spot you roll too, but only the target has to be that far away.
    when: task == "snipe"
    facts:
      sniping_range: 2
    labels:
      sniping_range: Least distance for sniping
    modifiers:
      sniping: {label: Sniping, amount: -10}
    forbids:
      too-close:
        when: >-
          given(observer.distance) and observer.distance < sniping_range and not observer.bystander
        reason: A sniper must be [[=sniping_range]] squares or more from the target.
      not-yet-hidden: {when: watched, reason: A sniper must be hidden before taking the shot.}
    notes:
      range-needed:
        when: not given(observer.distance) and not observer.bystander
        text: You must be hidden from the target, and [[=sniping_range]] squares or more from it.
    outcomes:
      still-hidden:
        label: Still hidden
        text: "Knows of the shot, but not where you are."
        word: Hidden
        told: "still hidden from {whom}"
      revealed: {label: Revealed, text: Knows where you are., told: "revealed to {whom}"}
    tasks:
      snipe:
        label: Snipe
        action: Move action, after a ranged attack
        goal: to stay hidden after the shot
        outcomes: [still-hidden, revealed]
        succeeds_to: still-hidden
        fresh_rolls: *fresh
        contests:
          stealth:
            ties: observer
            ties_ruling: ties
            bands: [{margin: 0, outcome: still-hidden}, {outcome: revealed}]
    examples:
      - title: A shot from the shortest range
        link: task=snipe&stealth=15&o1.perception=5&o1.distance=2
        total: 5
        success: 19/40
      - {title: Too close, link: task=snipe&stealth=15&o1.distance=1, allowed: false}
      - {title: Not hidden yet, link: task=snipe&stealth=15&watched=yes, allowed: false}
      - title: Someone else stands next to you
        link: task=snipe&stealth=15&o1.perception=5&o2.bystander=yes&o2.distance=1
        success: 81/200
        applies: [range-needed]

  diversion:
    title: Create a Diversion to Hide
    aka: [diversion, distraction, Deception, Bluff]
    sources: [{book: core}]
    compare:
      diversion: Deception against Will Defense, then Stealth with no penalty
    text: |
      People who know you are there must be made to look away first. Succeed at
      [[deception|Deception]], and you get a Stealth check as long as one [[actions|move action]]
      takes you to somewhere you can hide. The diversion adds no penalty.

      Our reading: the check is an ordinary [[sneaking|Sneak]], so other penalties, such as the one
      for [[moving|moving quickly]], still apply. You must divert everyone who was watching.
    inputs:
      diversion: {label: After a diversion, when: task == "sneak" and rolling, circumstance: true}
      no_hiding_place: {label: No hiding place in reach, when: diverting, circumstance: true,
         surroundings: true}
      observer.elsewhere:
        label: Needs no diverting
        when: diverting
        hint: Was not watching you, so only rolls Perception.
        circumstance: true
    facts:
      diverting: diversion or task == "diversion"
    forbids:
      nowhere-to-go:
        when: no_hiding_place
        reason: A diversion is no use unless one move action takes you to a hiding place.
    notes:
      hiding-place-needed: {when: diverting, text: A hiding place must be within one move action.}
      remembers-you:
        when: diverting and not observer.elsewhere
        outcome: unnoticed
        text: Whoever you diverted still knows that you are about.
      diversion-assumed:
        when: diverting and not given(deception)
        text: >-
          The diversion is taken to have worked. Give your Deception for the odds of both checks.
    outcomes:
      not-diverted:
        label: Not diverted
        text: "Keeps watching you, so you cannot hide."
        word: Watched
        told: "still watched by {whom}"
    tasks:
      diversion:
        label: Diversion
        action: Standard action to deceive, then a move action
        goal: to slip out of sight
        outcomes: [unnoticed, noticed, not-diverted]
        succeeds_to: unnoticed
        fresh_rolls: *fresh
        contests:
          diversion:
            label: Deception against Will Defense
            when: deceiving
            shown: false
            sneak: deception
            observer: will
            ties: sneak
            bands: [{margin: 0, outcome: unnoticed}, {outcome: not-diverted}]
          stealth: *stealth
    next_round:
      diversion-over: {when: diversion, gives: {diversion: false}}
    examples:
      - title: The diversion has worked
        link: task=diversion&stealth=8&o1.perception=8
        total: 8
        success: 19/40
        applies: [hiding-place-needed, diversion-assumed, remembers-you]
      - title: Watched, but with a diversion
        link: stealth=8&watched=yes&diversion=yes&move=over-speed&o1.perception=3
        total: 3
        success: 19/40
      - {title: Nowhere to go, link: task=diversion&no_hiding_place=yes, allowed: false}

  deception:
    title: Deception and Will Defense
    origin: elsewhere
    aka: [Bluff, Will Defence]
    sources: [{book: core}]
    text: |
      Deception is a Charisma skill. A [[diversion|diversion]] takes at least a
      [[actions|standard action]], and works on everyone whose Will Defense your check reaches. They
      do not roll. You may [[taking-10|Take 10, but not 20]].

      Will Defense is [[=base_defense]], plus level, class bonus and Wisdom modifier, less any
      penalty from the [[condition-track|condition track]].
    when: diverting
    inputs:
      deception:
        {label: Deception, range: [-99, 199], place: top, hint: Leave blank if it has worked.}
      deception_take10: {label: Take 10 on Deception, when: given(deception), circumstance: true}
      observer.will: {label: Will Defense, range: [0, 199], default: 10, place: top}
    facts:
      base_defense: 10
      deceiving: diverting and given(deception) and not observer.elsewhere
    labels:
      base_defense: Base of Will Defense
    rolls:
      deception: {label: Deception, by: sneak}
      will: {label: Will Defense, by: observer, die: 0}
    modifiers:
      sheet-deception: {to: [deception], amount: deception}
      sheet-will: {to: [will], amount: observer.will}
    dice:
      deception-take-10: {to: [deception], when: deception_take10, take: 10}
    try_it: task=diversion&deception=7&deception_take10=yes&stealth=8&o1.will=15&o1.perception=4
    examples:
      - title: The whole attempt
        link: task=diversion&deception=7&stealth=8&o1.will=15&o1.perception=4
        total: 8
        outcomes: {unnoticed: 429/1000, noticed: 221/1000, not-diverted: 7/20}
      - title: Taking 10 just reaches the defence
        link: stealth=8&diversion=yes&deception=5&deception_take10=yes&o1.will=15&o1.perception=4
        success: 33/50
      - title: The second guard was not watching
        link: task=diversion&deception=7&stealth=8&o1.will=15&o2.will=25&o2.elsewhere=yes
        success: 7189/16000
