section: The check
rules:
  hiding:
    title: Hide
    aka: [hiding, Stealth check, house rule, tie]
    sources: [{book: thread}]
    compare:
      opposition: The best Perception Rating, which is Perception [[=rating]].
      ties: The sneak wins, except with the Bluff for a Distraction.
    text: |
      Roll Stealth once, against the highest [[ratings|Perception Rating]] among the
      [[observers|Observers]]. Succeed and you are [[hidden|Hidden]], and your square's
      [[cover|cover]] or [[concealment|concealment]] counts for more until your next turn starts. To
      keep that, Hide again.

      Hiding takes a [[actions|move action]]. It is free as part of a move that brings you into a
      square with cover or concealment.

      Our reading: it is all or nothing. You are Hidden from every Observer or from none, and the
      highest Rating is picked after each has been adjusted.
    inputs:
      stealth: {when: not build and not guess_only}
      observer.perception: {when: not observer.build and not guess_only}
    facts:
      result_stands: "False"
    rulings:
      ties:
        question: Who wins when Stealth equals a Perception Rating?
        readings: {higher-modifier: null}
        reason: |
          A Rating works as a DC, and meeting a DC is enough. Where the post wants a higher roll, as
          for [[search|Search]] and [[bluff|Distraction]], it says so.
    tasks:
      hide:
        action: Move action, or free with a move into cover
        goal: to Hide
        outcomes: [hidden, seen]
        succeeds_to: hidden
        spreads: [seen]
        fresh_rolls: null
        stands: null
        contests:
          bluff: null
          crowd: null
          sentry: null
          stealth:
            label: ""
            when: it_observes
            applies_when: ""
            observer: perception_rating
            ties: sneak
            ties_ruling: ties
            bands: [{margin: 0, outcome: hidden}, {outcome: seen}]
    examples:
      - title: Six guards are no harder than one
        link: stealth=5&o1.perception=5&o1.count=6
        total: 5
        opposing: 10
        success: 4/5
      - title: Ties go to the Observer
        link: stealth=5&o1.perception=5&ruling.ties=observer
        success: 3/4
      - title: A party, each against the best Rating
        link: stealth=8&s2.stealth=1&o1.perception=7&o2.perception=3
        success: 17/40

  ratings:
    title: Perception and Stealth Ratings
    aka: [passive Perception, DC]
    sources: [{book: thread}]
    text: |
      Your Perception Rating is your [[perception|Perception]] modifier [[=rating]], and your
      Stealth Rating is your Stealth modifier [[=rating]]. [[distance|Distance]] and other
      circumstances adjust a Perception Rating just as they would a roll.

      Other games would add 10, but the post gives its number twice. It favours whoever rolls: with
      equal modifiers, [[hiding|Hide]] works four times in five and [[search|Search]] three in four.
    rolls:
      perception_rating: {label: Perception Rating, by: observer, die: 0, like: perception}
      stealth_rating: {label: Stealth Rating, by: sneak, die: 0, like: stealth}
    modifiers:
      rating: {label: Base Rating, to: [perception_rating, route_rating, stealth_rating], amount: 5}
    examples:
      - title: A guard across the hall
        link: stealth=2&o1.perception=8&o1.distance=35
        opposing: 10
        success: 13/20

  sneak:
    title: Sneak
    aka: [move unseen, change squares, crossing open ground]
    sources: [{book: thread}]
    text: |
      Once [[hidden|Hidden]], you can change squares without the [[observers|Observers]] noticing.
      Roll Stealth against the highest [[ratings|Perception Rating]], as things stand at the worst
      point of your route. Give the calculator the distance and cover at that point.

      Our reading: that point may be in the open. If you fail you are still Hidden, but they know
      which square you went to.
    tasks:
      sneak:
        label: Sneak
        action: Part of a move, while Hidden
        goal: to move unnoticed
        outcomes: &placings [unplaced, located, seen]
        succeeds_to: unplaced
        spreads: [located]
        contests:
          sneak:
            when: it_observes
            applies_when: ""
            observer: perception_rating
            ties: sneak
            ties_ruling: ties
            bands: &tracked [{margin: 0, outcome: unplaced}, {outcome: located}]
    examples:
      - title: Across a gap
        link: task=sneak&stealth=5&cover=none&o1.perception=8&o1.distance=10
        opposing: 12
        outcomes: {unplaced: 7/10, located: 3/10}

  hide-then-sneak:
    title: Hide, then Sneak
    aka: [two checks]
    sources: [{book: thread}]
    text: |
      When a move takes you into [[cover|cover]] or [[concealment|concealment]], you [[hiding|Hide]]
      on entering that square. The [[observers|Observers]] saw where you went in. To lose them, make
      a second roll, a [[sneak|Sneak]], at the worst square of the rest of your move.

      Our reading: there is no second roll if the first fails, since only the [[hidden|Hidden]] can
      Sneak. Each roll meets the [[ratings|Ratings]] as they stand at its own square.
    when: task == "hide-then-sneak"
    inputs:
      observer.route_distance:
        label: Distance at the worst square
        circumstance: true
        surroundings: true
        range: [0, 5000]
        step: 5
        unit: ft
        hint: Blank if it is the same
        place: quick
        per_pair: true
      sheltered_route:
        label: Improved cover all the way
        circumstance: true
        surroundings: true
        when: cover == "improved"
        place: quick
    facts:
      unlocked_route_distance: >-
        observer.route_distance // fourth_step if observer.unlock_ranks >= fourth_unlock
        else observer.route_distance // third_step if observer.unlock_ranks >= third_unlock
        else observer.route_distance // second_step if observer.unlock_ranks >= second_unlock
        else observer.route_distance // first_step
    rolls:
      route: {label: Sneak, by: sneak, like: stealth}
      route_rating: {label: Rating at the worst square, by: observer, die: 0, like: perception}
    modifiers:
      entry-distance:
        to: [perception_rating]
        when: given(observer.route_distance)
        amount: distance_penalty
        per: observer.distance
        every: distance_step
      route-distance:
        to: [route_rating]
        amount: distance_penalty
        per: observer.route_distance
        every: distance_step
      leaving-improved-cover:
        label: Out of improved cover
        to: [route]
        when: cover == "improved" and not observer.overhead and not sheltered_route
        amount: -improved_cover_bonus
        applies_when: If you Hide in it and then leave it
    changes:
      longer-route-steps:
        label: Skill unlock
        when: observer.unlock_ranks >= first_unlock
        of: [route-distance]
        set: distance_penalty * unlocked_route_distance
        worth: Longer steps
    tasks:
      hide-then-sneak:
        label: Hide + Sneak
        action: One move action
        goal: to Hide with your square unknown
        outcomes: *placings
        succeeds_to: unplaced
        spreads: [located, seen]
        contests:
          hide:
            label: Hide
            when: it_observes
            applies_when: ""
            shown_at_best: located
            observer: perception_rating
            ties: sneak
            ties_ruling: ties
            bands: &hid [{margin: 0, outcome: unplaced}, {outcome: seen}]
          sneak:
            label: Sneak
            when: it_observes
            applies_when: Only if the Hide worked
            sneak: route
            observer: route_rating
            ties: sneak
            ties_ruling: ties
            bands: *tracked
    try_it: task=hide-then-sneak&stealth=5&o1.perception=9&o1.distance=40&o1.route_distance=10
    examples:
      - title: Into the bushes, and along them
        link: task=hide-then-sneak&stealth=5&o1.perception=5
        outcomes: {unplaced: 16/25, located: 4/25, seen: 1/5}
      - title: The route passes close to the guard
        link: task=hide-then-sneak&stealth=5&o1.perception=9&o1.distance=40&o1.route_distance=10
        opposing: 10
        outcomes: {unplaced: 13/25, located: 7/25, seen: 1/5}
      - title: A guard with the first Perception unlock
        link: task=hide-then-sneak&stealth=5&o1.perception=9&o1.unlock_ranks=5&o1.distance=80&o1.route_distance=20
        outcomes: {unplaced: 13/25, located: 7/25, seen: 1/5}
      - title: Improved cover at the first square only
        link: task=hide-then-sneak&stealth=5&cover=improved&o1.perception=15
        outcomes: {unplaced: 6/25, located: 14/25, seen: 1/5}
      - title: Improved cover all the way
        link: task=hide-then-sneak&stealth=5&cover=improved&sheltered_route=yes&o1.perception=15
        success: 16/25

  bluff:
    title: Distraction
    aka: [diversion, Bluff, Sense Motive]
    origin: printed
    sources: [{book: thread}]
    compare: {diversion: "Bluff against Sense Motive stands in for a Sneak, with no penalty"}
    text: |
      As a [[actions|standard action]], roll Bluff once against the [[observers|Observers']] Sense
      Motive rolls. A higher Bluff counts as a successful [[sneak|Sneak]], and a tie fails. Before
      this turn ends, you or an ally must [[hiding|Hide]] successfully, or the chance is wasted.

      In the calculator, leave Bluff blank if it has already worked. If an ally is the one who
      hides, give the calculator your Bluff and the ally's Stealth.

      Our reading: an ally needs a readied action to Hide during your turn. A Distraction puts no
      penalty on that Hide. The post also calls this a Diversion, and means the same.
    when: task == "distraction"
    tasks:
      distraction:
        label: Distraction
        action: Standard action, then Hide this turn
        goal: to Hide with your square unknown
        outcomes: *placings
        succeeds_to: unplaced
        spreads: [seen]
        contests:
          bluff:
            label: Bluff
            when: given(bluff) and it_observes and ruling.bluff_beats == "all"
            applies_when: ""
            sneak: bluff
            observer: sense_motive
            ties: observer
            bands: *tracked
          bluff-one:
            label: Bluff
            when: given(bluff) and it_observes and ruling.bluff_beats == "one"
            shown: false
            sneak: bluff
            observer: sense_motive
            ties: observer
            beat: any
            bands: *tracked
          hide:
            label: Hide
            when: it_observes
            applies_when: The worse of the two results stands
            observer: perception_rating
            ties: sneak
            ties_ruling: ties
            bands: *hid
    rulings:
      bluff_beats:
        question: How many Observers must a Distraction fool?
        readings: {all: All of them, one: One is enough}
        default: all
        reason: |
          The post asks for a Bluff above "any" Observer's roll, which can be read either way. The
          [[sneak|Sneak]] that it replaces has to get past the best of them.
    try_it: task=distraction&stealth=5&bluff=6&o1.perception=5&o1.sense_motive=2
    examples:
      - title: The Bluff has worked
        link: task=distraction&stealth=5&o1.perception=5
        total: 5
        outcomes: {unplaced: 4/5, seen: 1/5}
      - title: Two guards to fool
        link: task=distraction&stealth=5&bluff=6&o1.perception=5&o1.sense_motive=2&o1.count=2
        outcomes: {unplaced: 507/1250, located: 493/1250, seen: 1/5}
      - title: Fooling either will do
        link: task=distraction&stealth=5&bluff=6&o1.perception=5&o1.sense_motive=2&o1.count=2&ruling.bluff_beats=one
        success: 813/1250

  search:
    title: Search
    aka: [active Perception, look for]
    sources: [{book: thread}]
    text: |
      As a [[actions|move action]], a creature may roll Perception once against the
      [[ratings|Stealth Rating]] of everyone [[hidden|Hidden]]. Anyone whose Rating it exceeds is no
      longer Hidden from that searcher. A successful Search also gives the searcher and its allied
      [[observers|Observers]] a [[=search-bonus]] circumstance bonus to their Perception Ratings.

      Our reading: your Stealth roll plays no part here. The Rating takes what lasts, such as
      [[size|size]] and [[invisibility|invisibility]], and not haste or a moment's help.
      [[distance|Distance]] counts against the searcher. Finding one creature is a success. The
      bonus counts once however many succeed, never helps a Search roll, and ends when the
      searcher's next turn starts.
    inputs:
      scene.search_bonus:
        label: A Search succeeded this round
        circumstance: true
        place: quick
        when: ratings_are_used
    facts:
      ratings_are_used: task != "search" and not guess_only
      search_can_succeed: >-
        task == "search" and not in_plain_view and not (within_blindsight and not dampen_presence)
    modifiers:
      search-bonus:
        label: Successful Search
        to: [perception_rating, route_rating]
        when: scene.search_bonus
        type: circumstance
        amount: 5
    notes:
      roll-is-ignored:
        when: task == "search"
        text: "A Search meets your Stealth Rating, whatever you rolled to Hide."
      allies-are-warned:
        when: search_can_succeed
        outcome: seen
        text: >-
          Only that searcher sees you, but it and its allies add [[=search-bonus]] to their
          Perception Ratings until its next turn.
    next_round:
      warning-fades: {when: ratings_are_used, gives: {scene.search_bonus: false}}
      allies-warned:
        after: [seen]
        when: search_can_succeed
        gives: {scene.search_bonus: true}
    levers:
      warn:
        label: Have a Search put the Observers on alert
        when: ratings_are_used
        gives: {scene.search_bonus: true}
    idle:
      rating-is-fixed:
        about: [move, take10, aid, guidance, terrain]
        when: task == "search"
        reason: A Search meets your Stealth Rating, which takes only what lasts.
      search-is-rolled:
        about: [scene.search_bonus, observer.caster_level]
        when: task == "search"
        reason: That changes a Perception Rating, and a Search is rolled.
      only-searchers-roll:
        about: [observer.take10, observer.take20, observer.aid, observer.guidance]
        when: task != "search"
        reason: An Observer rolls only to Search.
    tasks:
      search:
        label: Search
        action: The searcher's move action
        goal: to stay Hidden
        outcomes: [hidden, seen]
        succeeds_to: hidden
        contests:
          search:
            when: it_observes
            applies_when: ""
            sneak: stealth_rating
            ties: sneak
            bands: [{margin: 0, outcome: hidden}, {outcome: seen}]
    examples:
      - title: Hiding again after a successful Search
        link: stealth=5&search_bonus=yes&o1.perception=5
        opposing: 15
        success: 11/20
      - title: A guard searches
        link: task=search&stealth=5&o1.perception=5
        total: 10
        success: 1/4
        applies: [roll-is-ignored, allies-are-warned]
      - title: Two searchers, thirty feet off
        link: task=search&stealth=5&o1.perception=5&o1.distance=30&o1.count=2
        success: 4/25
      - title: One roll against two who are Hidden
        link: task=search&stealth=12&s2.stealth=5&o1.perception=5
        success: 1/4
      - title: Invisibility lasts, and haste does not
        link: task=search&stealth=0&invisible=yes&move=full&o1.perception=10
        total: 25
        success: 3/4

  house-rule:
    title: About this house rule
    aka: [homebrew, unofficial, inherited]
    origin: reading
    sources: [{book: thread}]
    text: |
      This is a forum post, not an official rule. It sets out to speed up play, make fights more
      tactical and give every character a use for Stealth.

      The post calls its changes minor, so we keep whatever it does not replace in Pathfinder:
      [[moving|speed]], [[size|size]], [[invisibility|invisibility]], [[distance|distance]], the
      [[skill-unlocks|skill unlocks]] and the rest.
