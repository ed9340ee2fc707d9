# No game: every mechanic of the format on six-sided dice, so that whole parties can be enumerated.
title: Workshop
main_task: opposed
rules:
  rolls:
    title: Rolls
    inputs:
      stealth: {label: Stealth, range: [-99, 199], default: 0, place: top}
      observer.perception: {label: Perception, range: [-99, 199], default: 0, place: top}
      cover: {label: Cover, range: [-2, 2], default: 0, per_pair: true}
      unheard: {label: Skips a contest, per_pair: true}
      observer.absent: {label: Skips another contest, per_pair: true}
      observer.searches: {label: Searches, range: [0, 3], default: 1}
      slow: {label: Takes two checks}
      lucky: {label: Has a band of its own}
      scene.group_check: {label: Group check}
      scene.fresh_rolls: {label: Fresh rolls}
      scene.stay_alert: {label: Stay alert}
    rulings:
      ties:
        question: Who wins a tie?
        readings: {as-printed: As printed, sneak: Sneak, observer: Observer, higher-modifier: Higher}
        default: as-printed
        reason: Any will do.
      sides:
        question: Which side wins a tie?
        readings: {sneak: Sneak, observer: Observer}
        default: sneak
        reason: Either will do.
    rolls:
      stealth: {label: Stealth, by: sneak, die: 6}
      bluff: {label: Bluff, by: sneak, die: 4}
      rating: {label: Rating, by: sneak, die: 0}
      perception: {label: Perception, by: observer, die: 6}
      passive: {label: Passive, by: observer, die: 0, like: perception, advantage: 2}
      difficulty: {label: Difficulty, by: scene, die: 0}
    modifiers:
      sheet-stealth: {amount: stealth, to: [stealth, rating]}
      sheet-perception: {amount: observer.perception, to: [perception]}
      cover: {amount: cover, to: [stealth, rating]}
      base: {amount: 3, to: [rating, passive, difficulty]}
    outcomes:
      unseen: {label: Unseen, text: The best.}
      sensed: {label: Sensed, text: The second best.}
      placed: {label: Placed, text: The second worst.}
      seen: {label: Seen, text: The worst.}

  dice:
    title: Dice
    inputs:
      advantage: {label: Advantage}
      disadvantage: {label: Disadvantage}
      takes: {label: Takes 4}
      reliable: {label: Floor}
      rerolls: {label: Rerolls, range: [0, 2], default: 0}
      second_try: {label: Reroll on failure}
      stroke: {label: Take on failure}
      share: {label: Shares, choices: {none: None, best: Best, lowest: Lowest, leader: Leader}}
      observer.keen: {label: Keen, per_pair: true}
      observer.dull: {label: Dull}
      observer.takes: {label: Takes 3}
      observer.reliable: {label: Floor}
    dice:
      advantage: {when: advantage, keep: higher, to: [stealth, bluff]}
      disadvantage: {when: disadvantage, keep: lower}
      takes: {when: takes, take: 4}
      reliable: {when: reliable, floor: 3}
      reroll-two: {when: rerolls > 1, reroll: 2}
      reroll-one: {when: rerolls > 0, reroll: 1}
      second-try: {when: second_try, reroll: 6, on_failure: true}
      stroke: {when: stroke, take: 5, on_failure: true}
      share-best: {when: share == "best", share: best-die}
      share-lowest: {when: share == "lowest", share: lowest-modifier}
      share-leader: {when: share == "leader", share: leader}
      keen: {when: observer.keen, keep: higher, to: [perception]}
      dull: {when: observer.dull, keep: lower, to: [perception]}
      observer-takes: {when: observer.takes, take: 3, to: [perception]}
      observer-reliable: {when: observer.reliable, floor: 2, to: [perception]}

  limits:
    title: Limits
    inputs:
      at_best:
        label: At best
        choices: &bounds {none: None, sensed: Sensed, placed: Placed}
        per_pair: true
      observer.at_worst: {label: At worst, choices: *bounds, per_pair: true}
      observer.watching: {label: Watching, per_pair: true}
    limits:
      best-sensed: {when: at_best == "sensed", at_best: sensed, reason: Heard.}
      best-placed: {when: at_best == "placed", at_best: placed, reason: Smelt.}
      worst-sensed: {when: observer.at_worst == "sensed", at_worst: sensed, reason: Far.}
      worst-placed: {when: observer.at_worst == "placed", at_worst: placed, reason: Blind.}
    forbids:
      watched: {when: observer.watching, reason: Watched.}

  tasks:
    title: Tasks
    tasks:
      opposed:
        label: Opposed
        action: An action
        goal: to pass
        outcomes: [unseen, sensed, placed, seen]
        succeeds_to: sensed
        checks: 2 if slow else 1
        fresh_rolls: scene.fresh_rolls
        group_check: scene.group_check
        contests:
          look: &look
            ties: higher-modifier
            ties_ruling: ties
            when: not unheard
            bands: &four
              - {margin: 3, outcome: unseen}
              - {margin: 0, outcome: sensed}
              - {margin: -2, outcome: placed}
              - {outcome: seen}
      twice:
        label: Twice
        action: An action
        goal: to pass
        outcomes: [unseen, sensed, placed, seen]
        succeeds_to: sensed
        checks: 2 if slow else 1
        fresh_rolls: scene.fresh_rolls
        group_check: scene.group_check
        contests:
          passive:
            observer: passive
            ties: observer
            when: not observer.absent
            bands: &plain [{margin: 0, outcome: unseen}, {outcome: placed}]
          look: *look
      diversion:
        label: Diversion
        action: An action
        goal: to pass
        outcomes: [unseen, sensed, placed, seen]
        succeeds_to: sensed
        checks: 2 if slow else 1
        fresh_rolls: scene.fresh_rolls
        contests:
          lie: {sneak: bluff, ties: sneak, when: not observer.absent, bands: *plain}
          climb: {observer: difficulty, ties: sneak, when: not unheard, bands: *plain}
      any:
        label: Any
        action: An action
        goal: to pass
        outcomes: [unseen, sensed, placed, seen]
        succeeds_to: sensed
        checks: 2 if slow else 1
        fresh_rolls: scene.fresh_rolls
        contests:
          look: {ties: higher-modifier, ties_ruling: ties, when: not unheard, bands: *four, beat: any}
      degrees:
        label: Degrees
        action: An action
        goal: to pass
        outcomes: [unseen, sensed, placed, seen]
        succeeds_to: sensed
        checks: 2 if slow else 1
        fresh_rolls: scene.fresh_rolls
        group_check: scene.group_check
        contests:
          passive:
            sneak: plain
            observer: passive
            ties: sneak
            ties_ruling: sides
            naturals: true
            bands: &degrees
              - {margin: 3, outcome: unseen}
              - {margin: 0, outcome: sensed}
              - {when: lucky, outcome: sensed}
              - {margin: -2, outcome: placed}
              - {outcome: seen}
      seek:
        label: Seek
        action: An action
        goal: to pass
        outcomes: [unseen, sensed, placed, seen]
        succeeds_to: sensed
        checks: 2 if slow else 1
        fresh_rolls: scene.fresh_rolls
        contests:
          seek:
            sneak: rating
            observer: glance
            ties: higher-modifier
            ties_ruling: ties
            naturals: true
            bands: *degrees
      patrol:
        label: Patrol
        action: An action
        goal: to pass
        outcomes: [unseen, sensed, placed, seen]
        succeeds_to: sensed
        checks: 2 if slow else 1
        fresh_rolls: scene.fresh_rolls
        spreads: [seen]
        stay_alert: scene.stay_alert
        contests:
          notice:
            observer: passive
            ties: sneak
            ties_ruling: sides
            when: not unheard
            bands:
              - {margin: 0, outcome: unseen}
              - {margin: -2, outcome: sensed}
              - {margin: -3, outcome: placed}
              - {outcome: seen}
          search:
            ties: sneak
            ties_ruling: sides
            when: not observer.absent
            provoked_by: sensed
            repeats: observer.searches
            bands: [{margin: -1, outcome: sensed}, {outcome: seen}]

  bonus-dice:
    title: Bonus dice
    text: Natural faces count only on rolls that take no bonus die.
    inputs:
      blessed: {label: Bonus die}
      inspired: {label: Bonus die on failure}
      charmed: {label: One reroll on failure}
      observer.blessed: {label: Bonus die}
    rolls:
      plain: {label: Plain Stealth, by: sneak, die: 6}
      glance: {label: Glance, by: observer, die: 6, perceives: true}
    modifiers:
      plain-stealth: {amount: stealth + cover, to: [plain]}
      plain-perception: {amount: observer.perception, to: [glance]}
    dice:
      blessed: {when: blessed, bonus_die: 2}
      charm: {when: charmed, reroll: 6, on_failure: true, any_check: true, spends: {charmed: false}}
      inspired: {when: inspired, bonus_die: 3, best_of: 2, on_failure: true}
      observer-blessed: {when: observer.blessed, bonus_die: 2, to: [perception]}
      plain-advantage: {when: advantage, keep: higher, to: [plain]}
      plain-floor: {when: reliable, floor: 3, to: [plain]}
      plain-second-try: {when: second_try, reroll: 6, on_failure: true, to: [plain]}
      glance-keen: {when: observer.keen, keep: higher, to: [glance]}

  brief:
    title: A task with other outcomes
    tasks:
      brief:
        label: Brief task
        action: An action
        goal: to slip by
        outcomes: [unseen, seen]
        succeeds_to: unseen
        fresh_rolls: scene.fresh_rolls
        group_check: scene.group_check
        contests:
          look: {ties: sneak, bands: [{margin: -1, outcome: unseen}, {outcome: seen}]}

  lights:
    title: Lights
    inputs:
      observer.lamp: {label: Lamp, range: [0, 2], default: 0}
    facts:
      glow: observer.lamp
    shared: [glow]
    modifiers:
      lit: {label: Lit, when: glow > 0, amount: -glow, to: [stealth, rating, plain]}

  memory:
    title: What a check leaves behind
    inputs:
      observer.wary: {label: Wary, per_pair: true, modifier: {amount: 2, to: [perception, glance]}}
      scene.leaves:
        label: A check leaves
        choices:
          {none: Nothing, wary: Wary, keen: Keen, cover: Cover, limit: A limit, watch: A bar,
           ear: A contest, waking: A woken observer, blessing: No blessing, tension: A tense scene}
      scene.tense: {label: Tense, modifier: {amount: 1, to: [perception, glance]}}
    facts:
      # The format does not say when a kept roll is rescued, if it meets no one at first.
      hears_later: >-
        scene.leaves == "ear" and task not in ("any", "patrol")
        and not (second_try or stroke or inspired or charmed)
    next_round:
      grows-wary: {when: scene.leaves == "wary", after: [sensed, placed], gives: {observer.wary: true}}
      calms-down: {when: scene.leaves == "wary", after: [unseen], gives: {observer.wary: false}}
      grows-keen: {when: scene.leaves == "keen", after: [sensed], gives: {observer.keen: true}}
      loses-cover: {when: scene.leaves == "cover", gives: {cover: -1, lucky: true}}
      finds-cover: {when: scene.leaves == "cover", after: [unseen], gives: {cover: 1}}
      is-limited: {when: scene.leaves == "limit", after: [sensed], gives: {at_best: placed}}
      is-watched: {when: scene.leaves == "watch", after: [sensed], gives: {observer.watching: true}}
      is-lost: {when: scene.leaves == "watch", after: [unseen], gives: {observer.watching: false}}
      is-heard: {when: hears_later, after: [unseen], gives: {unheard: false}}
      is-unheard: {when: hears_later, after: [sensed], gives: {unheard: true}}
      wakes: {when: scene.leaves == "waking", after: [sensed, placed], gives: {observer.dull: false}}
      is-spent: {when: scene.leaves == "blessing", gives: {blessed: false}, used_up: true}
      tension-fades: {when: scene.leaves == "tension", gives: {scene.tense: false}}
      tension-rises: {when: scene.leaves == "tension", after: [sensed], gives: {scene.tense: true}}
