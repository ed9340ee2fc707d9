section: Hiding
rules:
  hiding:
    title: Hiding
    aka: [sneak, Hide action, Dexterity (Stealth)]
    sources: [{book: srd}]
    compare:
      opposition: One roll against each passive score. Only a searcher rolls against it.
    text: |
      Spend an [[action|action]] and make one Dexterity (Stealth) [[ability-check|check]]. Compare
      it with the [[passive-perception|passive Perception]] of everyone who might notice you. Write
      the total down: it stands until you are found or [[hiding-ends|stop hiding]], and anyone who
      [[searching|searches]] rolls against it.
    inputs:
      stealth:
        {label: Stealth, range: [-99, 199], default: 0, place: top, column: stealth,
         when: not build}
      observer.perception:
        label: Perception
        hint: The modifier, not the passive score.
        range: [-99, 199]
        default: 0
        place: top
        column: perception
        when: not observer.build
    rolls:
      stealth: {label: Stealth, by: sneak}
      perception: {label: Perception, by: observer}
    modifiers:
      sheet-stealth: {amount: stealth}
      sheet-perception: {to: [perception], amount: observer.perception}
    outcomes:
      hidden: {label: Hidden, text: Does not notice you., told: "hidden from {whom}"}
      noticed: {label: Noticed, text: Knows where you are., told: "noticed by {whom}"}
    tasks:
      hide:
        label: Hide
        action: An action
        goal: to stay hidden
        outcomes: [hidden, noticed]
        succeeds_to: hidden
        group_check: scene.group_check
        stands: "True"
        contests:
          passive:
            observer: passive
            ties: sneak
            ties_ruling: ties
            bands: [{margin: 0, outcome: hidden}, {outcome: noticed}]
    examples:
      - {title: Past a guard, link: stealth=5&o1.perception=2, total: 5, success: 7/10}
      - title: Only the sharpest observer matters
        link: stealth=5&o1.perception=2&o1.count=4&o2.perception=6
        success: 1/2

  clear-view:
    title: Somewhere to hide
    aka: [watched, plain sight, line of sight]
    sources: [{book: srd}]
    text: |
      The GM decides whether the spot will do. It never does against a creature that has a clear
      view of you, so first get behind [[cover|cover]], into [[light|darkness or fog]], or become
      [[invisible|invisible]].
    inputs:
      observer.watching:
        {label: Has a clear view of you, place: quick, per_pair: true, circumstance: true}
    facts:
      in_view: observer.watching and (can_see or blindsighted) and not naturally_stealthy
    forbids:
      in-clear-view:
        when: in_view and task != "search"
        reason: Nobody can hide from a creature that has a clear view of them.
    limits:
      searched-in-clear-view:
        when: in_view and task == "search"
        at_best: noticed
        reason: The searcher has a clear view of you.
    next_round:
      in-plain-view: {without_check: true, when: in_view, gives: {observer.noticed: true}}
    try_it: stealth=9&o1.watching=yes
    examples:
      - {title: In the open, link: stealth=9&o1.watching=yes, allowed: false}
      - title: Searched for in the open
        link: task=search&total=17&o1.watching=yes
        success: "0"
        applies: [searched-in-clear-view]

  passive-perception:
    title: Passive Perception
    aka: [passive score, passive check, take 10]
    sources: [{book: srd}]
    text: |
      A creature that is not searching rolls nothing. Its score is [[=passive-base.abs]] plus
      everything that it would add to a Wisdom (Perception) [[ability-check|check]].
      [[advantage|Advantage]] raises the score by [[=passive_swing]], and disadvantage lowers it by
      as much. Where a stat block prints another score, start from that.
    inputs:
      observer.passive:
        label: Passive Perception
        hint: As printed. Leave it blank to work it out from Perception.
        range: [-99, 199]
        column: passive_perception
        when: not observer.build
    facts:
      passive_base: 10
      passive_swing: 5
    labels:
      passive_base: Base of a passive score
      passive_swing: What advantage adds to a passive score
    rolls:
      passive:
        label: Passive Perception
        by: observer
        die: 0
        like: perception
        advantage: passive_swing
    modifiers:
      passive-base: {label: Passive base, to: [passive], amount: passive_base}
      printed-passive:
        label: Printed passive score
        to: [passive]
        when: given(observer.passive)
        amount: observer.passive - passive_base - observer.perception
        worth: The difference
        applies_when: Where it is not [[=passive-base.abs]] + Perception
    notes:
      printed-score-counts:
        when: given(observer.passive) and task != "search"
        text: The printed passive score counts here, in place of Perception.
    idle:
      nothing-rolled:
        about: [observer.helped, observer.guidance, observer.lucky, observer.reliable_talent]
        when: task != "search"
        reason: It counts only in a search, where a die is rolled.
      search-is-rolled:
        about: [observer.passive, observer.fast_pace]
        when: task == "search" and not scene.passive_first
        reason: A search is rolled, so the passive score does not count.
    examples:
      - {title: A watchful guard, link: stealth=5&o1.perception=4, opposing: 14, success: 3/5}
      - {title: With advantage, link: o1.perception=4&o1.advantage=yes, opposing: 19}
      - title: A printed score
        link: stealth=5&o1.perception=3&o1.passive=18
        success: 2/5
        applies: [printed-score-counts]
      - title: A printed score in dim light
        link: stealth=5&light=dim&o1.perception=3&o1.passive=18
        opposing: 13
        success: 13/20
      - title: A search still adds Perception
        link: task=search&o1.perception=3&o1.passive=18
        opposing: 3

  ties:
    title: Ties
    origin: reading
    sources: [{book: srd}]
    compare:
      ties: The sneak wins against a search and, as we read it, against a passive score.
    text: |
      A total that equals a [[ability-check|DC]] succeeds, while a tied [[contest|contest]] changes
      nothing. The rules never say which of the two a [[passive-perception|passive score]] is.
      Against a [[searching|search]] there is no doubt: you were hidden, so a tie leaves you hidden.
    rulings:
      ties:
        question: Who wins a tie with passive Perception?
        readings: {sneak: The sneak, observer: The observer}
        default: sneak
        reason: |
          Only one side rolls, so we treat the score as a DC. If you treat it as a
          [[contest|contest]], a creature that is just starting to hide stays noticed on a tie.
    examples:
      - title: The observer takes the tie
        link: stealth=5&o1.perception=2&ruling.ties=observer
        success: 13/20
      - title: A searcher still loses it
        link: task=search&stealth=2&o1.perception=2&ruling.ties=observer
        success: 21/40

  searching:
    title: Searching
    aka: [active Perception, Search action, look, listen]
    sources: [{book: srd}]
    text: |
      A creature that looks for you rolls Wisdom (Perception) in a [[contest|contest]] with the
      total that you rolled to [[hiding|hide]]. You do not roll again. It finds you only with a
      higher total. In a fight, a search takes its [[action|action]].
    when: task == "search"
    inputs:
      scene.passive_first:
        label: Passive scores count too
        hint: For a roll that has yet to get past them.
        place: quick
        circumstance: true
    rulings:
      fresh_rolls:
        question: Does a searcher roll again for each sneak?
        readings: {once: One roll for all, each: A roll for each sneak}
        default: once
        reason: A search is one check, and the rules ask for no more when several creatures hide.
    tasks:
      search:
        label: Search
        action: The searcher's action
        goal: to stay hidden from the search
        outcomes: [hidden, noticed]
        succeeds_to: hidden
        group_check: scene.group_check
        fresh_rolls: ruling.fresh_rolls == "each"
        stands: "True"
        takes_over: true
        contests:
          passive:
            label: Passive Perception
            when: scene.passive_first
            shown: false
            observer: passive
            ties: sneak
            ties_ruling: ties
            bands: &found [{margin: 0, outcome: hidden}, {outcome: noticed}]
          search: {label: The search, ties: sneak, bands: *found}
    examples:
      - title: Two guards search
        link: task=search&stealth=6&o1.perception=2&o1.count=2
        success: 111/200
      - title: Against a total already rolled
        link: task=search&stealth=6&total=17&o1.perception=2
        success: 3/4
      - title: It stands through three searches
        link: task=search&stealth=6&total=17&o1.perception=2&checks=3&rolls=kept
        success: 27/64
      - title: Past the passive score, then the search
        link: task=search&stealth=6&o1.perception=2&passive_first=yes
        success: 49/80
      - title: One search for two sneaks
        link: task=search&stealth=0&s2.stealth=0&o1.perception=0
        success: 287/800
      - title: A roll for each of them
        link: task=search&stealth=0&s2.stealth=0&o1.perception=0&ruling.fresh_rolls=each
        success: 441/1600

  group-check:
    title: Group checks
    infiltration: true
    aka: [party, group Stealth]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      The GM may judge a party as a whole. Everyone rolls, and the group gets through if at least
      half of them succeed: two of four, or three of five. Otherwise one noticed sneak is enough to
      give the party away.

      Our reading: a member succeeds only by getting past every observer, and a long infiltration
      takes one check for each stage.
    inputs:
      scene.group_check:
        label: Group check
        hint: The party passes if at least half of it does.
        place: quick
        when: task != "surprise"
        suggest: [true]
        for_all: true
    levers:
      group-check: {label: Call for a group check, gives: {scene.group_check: true}}
    idle:
      surprise-has-a-ruling:
        about: [scene.group_check]
        when: task == "surprise"
        reason: Whether half of you are enough for surprise is a ruling of its own.
    notes:
      half-is-enough:
        when: scene.group_check
        text: In a group check, those who pass cover for the rest if they are at least half.
    examples:
      - title: Two of three must pass
        link: stealth=7&s2.stealth=2&s3.stealth=-1&o1.perception=3&group_check=yes
        success: 11/20
        applies: [half-is-enough]
      - title: Two of four must pass
        link: stealth=7&s2.stealth=2&s3.stealth=-1&s4.stealth=0&o1.perception=3&group_check=yes
        success: 279/400
      - title: Without it, all must pass
        link: stealth=7&s2.stealth=2&s3.stealth=-1&o1.perception=3
        success: 21/160

  surprise:
    title: Surprise
    aka: [ambush, surprise round, initiative]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      When a fight starts, compare each hider's Stealth with each opponent's
      [[passive-perception|passive Perception]]. An opponent that notices no threat at all is
      surprised. On its first turn it neither moves nor takes an [[action|action]], and it has no
      reactions until that turn is over. There is no surprise round: everyone rolls initiative as
      usual.
    rulings:
      surprise:
        question: Must every hider go unnoticed to surprise a foe?
        readings: {all: "Yes, every one", group: "No, half of them will do"}
        default: all
        reason: |
          One noticed hider is a noticed threat. The rules never join surprise to a
          [[group-check|group check]], but a GM who does spares a party with one loud member.
    notes:
      one-is-enough:
        when: task == "surprise" and ruling.surprise == "all"
        outcome: alert
        text: Noticing any one of you is enough.
      half-surprise:
        when: task == "surprise" and ruling.surprise == "group"
        text: As a group check, the ambush works if at least half of the hiders go unnoticed.
    outcomes:
      surprised:
        label: Surprised
        text: Loses its first move and action, and cannot react until that turn ends.
        told: surprised
      alert:
        label: Not surprised
        text: Notices a threat and acts as usual.
        word: Alert
        told: "alert to {whom}"
    tasks:
      surprise:
        label: Surprise
        action: As a fight starts
        goal: to surprise them all
        outcomes: [surprised, alert]
        succeeds_to: surprised
        group_check: ruling.surprise == "group"
        per_observer: true
        stands: "True"
        takes_over: true
        contests:
          passive:
            observer: passive
            ties: sneak
            ties_ruling: ties
            bands: [{margin: 0, outcome: surprised}, {outcome: alert}]
    examples:
      - title: Two lie in wait
        link: task=surprise&stealth=7&s2.stealth=3&o1.perception=2
        success: 12/25
        applies: [one-is-enough]
      - title: As a group check, two of three must pass
        link: "task=surprise&stealth=7&s2.stealth=2&s3.stealth=0&o1.perception=3\
          &ruling.surprise=group"
        success: 23/40
        applies: [half-surprise]

  unseen-attacker:
    title: Attacking from hiding
    aka: [sniping, unseen attacker, unseen target]
    origin: elsewhere
    sources: [{book: srd}]
    compare:
      sniping: Any attack gives you away. Hide again with another action, at no penalty.
    text: |
      You have [[advantage|advantage]] on attacks against a creature that cannot see you, and it has
      disadvantage on attacks against you. Attacking gives your position away, whether you hit or
      miss. There is no rule for sniping: you [[hiding|hide]] again.
    notes:
      unseen-attacks:
        outcome: hidden
        text: Your attack has advantage, but gives your position away whether it hits or misses.
    examples:
      - {title: Lining up a shot, link: stealth=7&o1.perception=1, applies: [unseen-attacks]}

  hiding-ends:
    title: When hiding ends
    aka: [diversion, distraction, Bluff, awareness, leaving cover, open ground]
    sources: [{book: srd}]
    compare:
      awareness: Hidden or noticed. A creature that notices nobody is surprised.
      diversion: No rule. The GM decides when a distraction lets you approach.
    text: |
      You stop being hidden when you [[unseen-attacker|attack]], make a noise or are found. In a
      fight, creatures keep watch all round, so walking up to one in the open usually ends it too.
      The GM may let you approach one that is [[distracted|distracted]]. There is no check for making a
      diversion.

      Our reading: a creature that has noticed you keeps track of you until you hide again.
    inputs:
      observer.noticed:
        label: Has noticed you
        told: {"yes": "noticed by {whom}"}
        per_pair: true
        circumstance: true
    limits:
      still-noticed:
        when: observer.noticed and task == "search"
        at_best: noticed
        reason: It has noticed you already. Hide again to lose it.
      still-alert: {when: observer.noticed, at_best: alert, reason: It has noticed you already.}
    next_round:
      stays-noticed: {after: [noticed, alert], gives: {observer.noticed: true}}
      lost-again: {after: [hidden], gives: {observer.noticed: false}}
    examples:
      - {title: No need to search, link: task=search&total=19&o1.noticed=yes, success: "0"}
      - {title: No surprise, link: task=surprise&stealth=9&o1.noticed=yes, success: "0"}
      - {title: Hiding again, link: stealth=5&o1.perception=2&o1.noticed=yes, success: 7/10}

  cover:
    title: Cover, size and distance
    origin: elsewhere
    sources: [{book: srd}]
    compare: {size: No modifier}
    text: |
      Cover can give you [[clear-view|somewhere to hide]], but its bonus is to Armour Class and
      Dexterity saving throws, never to Stealth. Neither your size nor the distance to an observer
      changes any roll.

  action:
    title: Actions and bonus actions
    aka: [Cunning Action, Vanish]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      On your turn you move and take one action, and [[hiding|hiding]] uses it up. A rogue's Cunning
      Action (level 2) or a ranger's Vanish (level 14) lets you hide as your bonus action instead.
