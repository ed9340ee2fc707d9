section: Sneaking
rules:
  sneaking:
    title: Sneaking past
    origin: reading
    aka: [sneak, unnoticed]
    sources: [{book: skills}]
    compare:
      awareness: No named states. Each observer may see you, hear you, or both.
    text: |
      To get past someone who could both see and hear you, win at both [[hiding|Hide]] and
      [[moving-silently|Move Silently]]. Two even chances make one in four. If one sense is no use
      to the observer, roll only against the other.

      Lose at Hide and you are seen. Lose only at Move Silently and you are heard, which gives a
      rough direction unless the listener [[pinpointing|pinpoints]] you.
    outcomes:
      unnoticed:
        {label: Unnoticed, text: Does not detect you., told: "unnoticed by {whom}"}
      sensed:
        label: Sensed
        text: "Knows that something is near, but not where."
        told: "sensed by {whom}"
      heard:
        label: Heard
        text: "Hears you and knows the rough direction, but cannot see you."
        told: "heard by {whom}"
      seen: {label: Seen, text: Perceives you directly., told: "seen by {whom}"}
    tasks:
      sneak:
        label: Sneak
        action: Part of your movement
        goal: to go unseen and unheard
        outcomes: [unnoticed, eluded, sensed, heard, pinpointed, seen]
        succeeds_to: eluded
        fresh_rolls: &fresh ruling.fresh_rolls == "each"
        stands: &waiting immobile and not diversion
        contests:
          sight: &sight
            label: Hide against Spot
            when: in_sight and not unseen
            applies_when: ""
            ties: higher-modifier
            ties_ruling: ties
            bands: &sight-bands [{margin: 0, outcome: unnoticed}, {outcome: seen}]
          hunch: &hunch
            label: Hide against Spot, invisible
            when: in_sight and unseen and not flat_dc
            shown: false
            ties: higher-modifier
            ties_ruling: ties
            bands: &hunch-bands
              - {margin: 0, outcome: unnoticed}
              - {margin: 1 - pinpoint_by, outcome: sensed}
              - {outcome: pinpointed}
          presence: &presence
            label: Spot against a fixed DC
            when: in_sight and flat_dc and observer.distance <= hunch_range
            shown: false
            sneak: presence_dc
            ties: observer
            bands: *hunch-bands
          hearing: &hearing
            label: Move Silently against Listen
            when: audible
            applies_when: ""
            sneak: move_silently
            observer: listen
            ties: higher-modifier
            ties_ruling: ties
            bands:
              - {margin: 0, outcome: unnoticed}
              - {margin: 1 - pinpoint_by, outcome: heard}
              - {outcome: pinpointed}
    next_round:
      stays-seen: {after: [seen, not-diverted], gives: {watched: true}}
      out-of-view:
        after: [unnoticed, eluded, sensed, heard, pinpointed]
        when: hiding
        gives: {watched: false}
      remembered:
        after: [eluded, sensed, heard, understood, pinpointed, seen, not-diverted]
        gives: {observer.alerted: true}
    examples:
      - title: Seen, heard or neither
        link: stealth=6&move_silently=2&o1.perception=2&o1.listen=7
        outcomes: {unnoticed: 147/800, heard: 49/100, pinpointed: 21/800, seen: 3/10}

  hiding:
    title: Hide
    aka: [hidden, observed, watched]
    sources: [{book: skills}]
    text: |
      Everyone who might see you rolls [[spot-and-listen|Spot]] against your Hide check. It
      normally comes with your movement and costs no [[actions|action]].

      You need [[cover|cover or concealment]], and nobody may have eyes on you, however idly. If
      someone does, make a [[diversion|diversion]], or get out of view first and hide there. In that
      case they still know which way you went.

      Our reading: step out of cover and concealment, and anyone looking sees you without a roll.
    when: hiding
    inputs:
      watched:
        label: Being watched
        told: {"yes": "watched by {whom}"}
        per_pair: true
        circumstance: true
    forbids:
      in-view:
        when: >-
          watched and task != "snipe" and in_sight and not (unseen or diverting or hides_in_view)
        reason: You need a diversion to hide from someone who is watching you.
    tasks:
      hide:
        label: Hide
        action: Part of your movement
        goal: to go unseen
        outcomes: [unnoticed, eluded, sensed, pinpointed, seen]
        succeeds_to: eluded
        fresh_rolls: *fresh
        stands: *waiting
        contests: {sight: *sight, hunch: *hunch, presence: *presence}
    examples:
      - {title: Behind a pillar, link: task=hide&stealth=8&o1.perception=4, success: 7/10}
      - {title: While watched, link: task=hide&stealth=8&watched=yes, allowed: false}

  moving-silently:
    title: Move Silently
    aka: [quiet, silent, incorporeal]
    sources: [{book: skills}, {book: abilities}]
    text: |
      Everyone who might hear you rolls [[spot-and-listen|Listen]] against your Move Silently check.
      It is part of whatever you are doing, costs no [[actions|action]] and needs no
      [[cover|cover]].

      An incorporeal creature makes no sound unless it wants to, and so need not roll.
    when: creeping
    try_it: task=move-silently&move_silently=8&move=still&o1.listen=4
    inputs:
      soundless: {label: Makes no sound, hint: "Incorporeal, for instance."}
    rulings:
      still_is_silent:
        question: Does someone who keeps still roll Move Silently?
        readings: {no-roll: "No: there is nothing to hear", roll: "Yes, with no penalty"}
        default: no-roll
        reason: |
          The check belongs to movement or some other activity. Some GMs still call for it, since
          even someone waiting in ambush breathes and shifts.
    facts:
      silent: soundless or immobile and ruling.still_is_silent == "no-roll"
      audible: creeping and can_hear and not silent
    notes:
      no-sound: {when: silent, text: "There is nothing to hear, so nobody rolls Listen."}
    tasks:
      move-silently:
        label: Move silently
        action: No action
        goal: to go unheard
        outcomes: [unnoticed, eluded, sensed, heard, pinpointed, seen]
        succeeds_to: eluded
        fresh_rolls: *fresh
        contests: {hearing: *hearing}
    examples:
      - title: Along the corridor
        link: task=move-silently&move_silently=8&o1.listen=4
        total: 8
        success: 7/10
      - {title: Lying in wait, link: stealth=5&move=still, success: 59/80, applies: [no-sound]}
      - title: Lying in wait, with a strict GM
        link: stealth=5&move=still&ruling.still_is_silent=roll
        success: 59/160
      - {title: A wraith, link: task=move-silently&soundless=yes&o1.listen=20, success: "1"}

  moving:
    title: Moving and attacking
    aka: [speed, half speed, running, charging, double move, difficult terrain]
    sources: [{book: skills}]
    compare:
      speed: >-
        Free up to half speed, [[=fast-movement]] above it, [[=running]] to run or charge, on both
        skills.
    text: |
      Up to half your speed is free. Any faster costs [[=fast-movement]] on both skills, and running
      or charging costs [[=running]]. Trying to stay hidden while you attack costs [[=attacking]] on
      [[hiding|Hide]]; a single shot follows the rule for [[sniping|sniping]].

      Our reading: exactly full speed, which the rules skip, costs [[=fast-movement]] too. Speed is
      measured for each [[actions|move action]], so two moves at half speed are free. A square of
      difficult terrain counts double against that half. Only the worst of these penalties counts,
      so a charge pays once.
    when: skilled and task != "snipe"
    inputs:
      move:
        label: Movement
        choices: {still: Still, half: Half speed, full: Faster, run: Run or charge}
        default: half
        place: quick
        suggest: [half]
        for_all: true
      attacking: {label: Attacking, when: hiding, circumstance: true}
    facts:
      immobile: move == "still" and not attacking
    modifiers:
      fast-movement:
        label: Faster than half speed
        when: move == "full"
        amount: &fast -5
        group: pace
      fast-footsteps:
        {label: Faster than half speed, to: [move_silently], when: move == "full", amount: *fast}
      running:
        label: Running or charging
        to: [stealth, move_silently]
        when: move == "run"
        amount: -20
        group: pace
      attacking: {when: attacking, amount: -20, group: pace}
    levers:
      slow-down:
        {label: Give them time to creep, when: 'move in ("full", "run")', gives: {move: half}}
      hurry: {label: Make them hurry, when: move == "half", gives: {move: full}}
    idle:
      sniper-stays-put:
        about: [move, attacking]
        when: task == "snipe"
        reason: A sniper takes the penalty for sniping, and no other for moving or attacking.
    examples:
      - title: At full speed
        link: stealth=10&move_silently=8&move=full
        total: 5
        success: 1947/4000
      - {title: At a run, link: task=move-silently&move_silently=22&move=run, total: 2}
      - title: Attacking
        link: task=hide&stealth=22&attacking=yes&o1.perception=2
        total: 2
        outcomes: {eluded: 1/2, seen: 1/2}
      - {title: A charge pays once, link: task=hide&stealth=22&move=run&attacking=yes, total: 2}

  sniping:
    title: Sniping
    aka: [snipe, sniper, ranged attack, shooting from hiding]
    sources: [{book: skills}]
    compare:
      sniping: "[[=sniping]] on Hide, as a move action, from [[=sniping_range]] ft or more"
    text: |
      Sniping starts from [[hiding|hiding]], with the target [[=sniping_range]] feet or more away.
      Shoot once, then spend a [[actions|move action]] on a new Hide check at [[=sniping]].

      Our reading: this replaces the penalty for [[moving|attacking]], and nobody rolls Listen.
      Others who might see you roll Spot too, but only the target has to be that far away. Win or
      lose, they all [[alerted|know that someone is there]].
    when: task == "snipe"
    inputs:
      observer.bystander: {label: "Bystander, not the target", per_pair: true, circumstance: true}
    facts:
      sniping_range: 10
    labels:
      sniping_range: Least distance for sniping
    modifiers:
      sniping: {label: Sniping, amount: -20}
    forbids:
      too-close:
        when: >-
          given(observer.distance) and observer.distance < sniping_range and not observer.bystander
        reason: A sniper must be [[=sniping_range]] feet or more from the target.
      not-yet-hidden: {when: watched, reason: A sniper must be hidden before taking the shot.}
    limits:
      shot-is-noticed: {at_best: sensed, reason: The shot shows that someone is there.}
    notes:
      range-needed:
        when: not given(observer.distance) and not observer.bystander
        text: You must be hidden already, [[=sniping_range]] feet or more from the target.
    tasks:
      snipe:
        label: Snipe
        action: Move action, after one ranged attack
        goal: to stay hidden after the shot
        outcomes: [unnoticed, sensed, pinpointed, seen]
        succeeds_to: sensed
        fresh_rolls: *fresh
        contests:
          sight: &sight-alerted
            label: Hide against Spot
            when: in_sight and not unseen
            applies_when: ""
            shown_at_best: sensed
            ties: higher-modifier
            ties_ruling: ties
            bands: *sight-bands
          hunch: *hunch
          presence: *presence
    examples:
      - title: A shot from the trees
        link: task=snipe&stealth=18&o1.perception=3&o1.distance=60
        total: -2
        success: 229/400
        outcomes: {sensed: 229/400, seen: 171/400}
        applies: [shot-is-noticed]
      - {title: No distance given, link: task=snipe&stealth=18, total: -2, applies: [range-needed]}
      - {title: Too close, link: task=snipe&stealth=18&o1.distance=5, allowed: false}
      - {title: Not hidden yet, link: task=snipe&stealth=18&watched=yes, allowed: false}
      - title: Someone else stands next to you
        link: task=snipe&stealth=25&o1.distance=10&o2.bystander=yes&o2.distance=5
        success: 499/800

  diversion:
    title: Creating a diversion to hide
    aka: [diversion, distraction, Bluff, Deception, Sense Motive]
    sources: [{book: skills}]
    compare:
      diversion: Bluff against Sense Motive, then Hide at [[=after-diversion]]
    text: |
      Beat the watchers' Sense Motive with a Bluff, or use some other distraction. While they look
      away, dash for a hiding place and [[hiding|Hide]] at [[=after-diversion]]. You can cover about
      [[=feet_per_rank]] foot for each rank in Hide.

      Our reading: you must fool everyone who was watching, and they still
      [[alerted|know that you are about]]. To count Listen as well, choose Sneak in the calculator
      and switch on "After a diversion".
    inputs:
      diversion: {label: After a diversion, when: 'task in ("sneak", "hide")', circumstance: true}
      bluff:
        label: Bluff
        range: [-99, 199]
        place: top
        when: task == "diversion"
        hint: Leave blank if it has worked.
      no_hiding_place: {label: No hiding place in reach, when: diverting, circumstance: true,
         surroundings: true}
      observer.sense_motive:
        {label: Sense Motive, range: [-99, 199], default: 0, place: top, when: task == "diversion"}
      observer.elsewhere:
        label: Needs no diverting
        when: diverting
        hint: Was not watching you.
        circumstance: true
    rulings:
      diversion_speed:
        question: Does the penalty for speed add to a diversion's?
        readings: {adds: Both count, included: Only the diversion's}
        default: adds
        reason: |
          Neither penalty has a type, and nothing says that one replaces the other. Against that,
          the diversion's is explained by your haste, which is what the penalty for
          [[moving|moving quickly]] measures too.
    facts:
      diverting: diversion or task == "diversion"
      diverted: diverting and not observer.elsewhere
      feet_per_rank: 1
    labels:
      feet_per_rank: Feet to cover per rank in Hide
    rolls:
      bluff: {label: Bluff, by: sneak}
      sense_motive: {label: Sense Motive, by: observer}
    modifiers:
      after-diversion: {label: After a diversion, when: diverting, amount: -10}
      sheet-bluff: {to: [bluff], amount: bluff}
      sheet-sense-motive: {to: [sense_motive], amount: observer.sense_motive}
    changes:
      haste-included:
        label: Part of the diversion's penalty
        of: [fast-movement]
        when: diverting and ruling.diversion_speed == "included"
        applies_when: By the ruling below
        worth: Speed is free
        set: 0
    forbids:
      nowhere-to-go:
        when: no_hiding_place
        reason: A diversion is no use without a hiding place close by.
    limits:
      seen-before-diversion:
        when: task == "diversion" and diverted
        at_best: sensed
        reason: It saw you a moment ago, so it knows that you are about.
    notes:
      hiding-place-needed:
        when: diverting
        text: The hiding place should be within [[=feet_per_rank]] foot for each rank in Hide.
      diversion-assumed:
        when: task == "diversion" and not given(bluff)
        text: The diversion is taken to have worked. Give your Bluff for the odds of both checks.
    outcomes:
      not-diverted:
        label: Not diverted
        text: "Keeps watching you, so you cannot hide."
        word: Watched
        told: "still watched by {whom}"
    tasks:
      diversion:
        label: Diversion
        action: A Bluff, then Hide as part of your movement
        goal: to slip out of sight
        outcomes: [unnoticed, sensed, pinpointed, seen, not-diverted]
        succeeds_to: sensed
        fresh_rolls: *fresh
        contests:
          bluff:
            label: Bluff against Sense Motive
            when: given(bluff) and not observer.elsewhere
            shown: false
            sneak: bluff
            observer: sense_motive
            ties: higher-modifier
            ties_ruling: ties
            bands: [{margin: 0, outcome: unnoticed}, {outcome: not-diverted}]
          sight: *sight-alerted
          hunch: *hunch
          presence: *presence
    next_round:
      diversion-over: {when: diversion, gives: {diversion: false}}
    examples:
      - title: The diversion has worked
        link: task=diversion&stealth=14&o1.perception=2
        total: 4
        success: 247/400
        applies: [hiding-place-needed, diversion-assumed, seen-before-diversion]
      - title: The whole attempt
        link: task=diversion&stealth=14&bluff=7&o1.perception=2&o1.sense_motive=1
        outcomes: {sensed: 76323/160000, seen: 47277/160000, not-diverted: 91/400}
      - title: The second guard was not watching
        link: task=diversion&stealth=14&bluff=7&o1.perception=0&o2.sense_motive=9&o2.elsewhere=yes
        success: 17871/40000
      - title: Nobody was watching, so nobody knows
        link: task=diversion&stealth=14&o1.elsewhere=yes
        outcomes: {unnoticed: 7/10, seen: 3/10}
      - title: A dash for cover
        link: stealth=18&move_silently=8&watched=yes&diversion=yes&move=full
        total: 3
        outcomes: {eluded: 1089/2500, heard: 561/2500, seen: 17/50}
      - title: The same dash, paying once for haste
        link: stealth=18&move_silently=8&diversion=yes&move=full&ruling.diversion_speed=included
        total: 8
        success: 5511/10000
      - {title: Nowhere to go, link: task=diversion&no_hiding_place=yes, allowed: false}
