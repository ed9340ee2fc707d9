section: Stealthy actions
rules:
  stealthy-action:
    title: Stealthy actions
    aka: [stealthy icon, skill check while sneaking]
    sources: [{book: rules}]
    text: |
      An action marked with the stealthy icon can be done while [[sneaking|sneaking]]. Any skill
      check for it adds your Stealth modifier and takes [[=stealthy-action]]. An action without the
      icon ends your sneaking at once.

      Our reading: Stealth is added to the skill and does not replace it, and meeting the GM's
      difficulty is a success. With Stealth above +[[=stealthy_cost]] the task is easier than it
      would be in the open; we do not cap that. Your standing Stealth result does not change.
    when: task == "stealthy-action"
    inputs:
      skill:
        {label: The action's skill, range: [-99, 199], default: 0, place: top, circumstance: true}
      scene.difficulty:
        {label: Difficulty, range: [-99, 199], default: 10, place: top, circumstance: true}
      no_icon: {label: No stealthy icon, place: quick, circumstance: true}
    facts:
      stealthy_cost: 5
      stealthy_shift: stealth_modifier - stealthy_cost
    labels:
      stealthy_cost: Penalty for acting stealthily
    rolls:
      action: {label: Stealthy action, by: sneak, like: stealth}
      difficulty: {label: Difficulty, by: scene, die: 0}
    modifiers:
      action-skill: {to: [action], amount: skill}
      stealthy-action: {label: Done stealthily, to: [action], amount: -stealthy_cost}
      action-difficulty: {to: [difficulty], amount: scene.difficulty}
    forbids:
      not-stealthy:
        {when: no_icon, reason: An action without the stealthy icon ends your sneaking at once.}
    notes:
      easier-by-stealth:
        when: stealthy_shift > 0
        text: Your Stealth outweighs the penalty, so this is easier than doing it openly.
    outcomes:
      done-quietly:
        label: Done quietly
        text: Hears nothing. The action works.
        word: Quiet
        told: "done, without a sound"
    tasks:
      stealthy-action:
        label: Stealthy action
        action: Any action with the stealthy icon
        goal: to do it quietly
        outcomes: [done-quietly, done-noisily, noise]
        succeeds_to: done-quietly
        contests:
          action:
            sneak: action
            observer: difficulty
            ties: sneak
            bands:
              - {margin: 0, outcome: done-quietly}
              - margin: stealthy_shift
                outcome: done-noisily
                when: ruling.failed_action == "plain-total" and stealthy_shift < 0
                applies_when: By a house rule, if the plain skill would pass
              - {outcome: noise}
    examples:
      - title: Working at a lock unheard
        link: task=stealthy-action&stealth=3&skill=6&difficulty=15
        total: 4
        opposing: 15
        outcomes: {done-quietly: 1/2, noise: 1/2}
      - title: Easier than in the open
        link: task=stealthy-action&stealth=9&skill=6&difficulty=15
        total: 10
        success: 4/5
        applies: [easier-by-stealth]
      - {title: An action without the icon, link: task=stealthy-action&no_icon=yes, allowed: false}

  failed-action:
    title: Failing a stealthy action
    sources: [{book: rules}]
    text: |
      When a [[stealthy-action|stealthy action]] fails, the action itself may work all the same,
      but the noise makes nearby creatures [[suspicious|suspicious]]. They search against the result
      that you already had. In the calculator, go back to Sneak.
    when: task == "stealthy-action"
    rulings:
      failed_action:
        question: Does a failed stealthy action work?
        readings: {gm: The GM decides, plain-total: If the plain skill would}
        default: gm
        reason: |
          The rules give no threshold, so a failure means noise and the rest is up to the GM. The
          other reading is a house rule: the action works noisily if the same roll would have
          passed without your Stealth modifier and the [[=stealthy-action]].
    outcomes:
      done-noisily:
        label: Done noisily
        text: Becomes suspicious. The action works all the same.
        word: Noisy
        told: "done, but too noisy"
      noise:
        label: Failed noisily
        text: Hears the noise and becomes suspicious.
        word: Noise
        told: "too noisy"
    notes:
      gm-decides:
        when: ruling.failed_action == "gm"
        outcome: noise
        text: The GM decides whether the action itself still works.
    next_round:
      noise-heard:
        after: [done-noisily, noise]
        when: not (observer.deaf or observer.unconscious)
        gives: {observer.suspicious: true, observer.asleep: false}
    examples:
      - title: A failure is left to the GM
        link: task=stealthy-action&stealth=1&skill=6&difficulty=15
        outcomes: {done-quietly: 2/5, noise: 3/5}
        applies: [gm-decides]
      - title: The plain skill total decides
        link: task=stealthy-action&stealth=1&skill=6&difficulty=15&ruling.failed_action=plain-total
        outcomes: {done-quietly: 2/5, done-noisily: 1/5, noise: 2/5}
      - title: The same, with Stealth built from its parts
        link: "task=stealthy-action&build=yes&skill_level=1&dexterity=13-14&skill=6&difficulty=15\
          &ruling.failed_action=plain-total"
        outcomes: {done-quietly: 1/2, done-noisily: 1/10, noise: 2/5}
