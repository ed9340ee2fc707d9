section: Conditions and travel
rules:
  exhaustion:
    title: Exhaustion
    aka: [exhausted]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      Each level of Exhaustion takes [[=exhaustion_penalty]] off every [[ability-check|D20 Test]]
      and 5 feet off your Speed. The sixth level kills you.
    inputs:
      exhaustion: {label: Exhaustion level, range: [0, 5], default: 0, circumstance: true}
      observer.exhaustion:
        {label: Exhaustion level, range: [0, 5], default: 0, when: perceiving, circumstance: true}
    rulings:
      exhausted_passive:
        question: Does Exhaustion lower Passive Perception?
        readings: {unchanged: "No", lowered: "Yes"}
        default: unchanged
        reason: |
          The rules do not say. The penalty is to a roll, and a [[passive-perception|passive score]]
          is not rolled.
    facts:
      exhaustion_penalty: 2
    labels:
      exhaustion_penalty: Penalty per level of Exhaustion
    modifiers:
      exhaustion: {amount: -exhaustion_penalty, per: exhaustion}
      observer-exhaustion: {to: [perception], amount: -exhaustion_penalty, per: observer.exhaustion}
      exhaustion-waived:
        label: Exhaustion affects only rolls
        to: [passive]
        when: ruling.exhausted_passive == "unchanged"
        applies_when: Cancels the penalty, unless you rule otherwise
        amount: exhaustion_penalty
        per: observer.exhaustion
    examples:
      - {title: Two levels, link: stealth=8&exhaustion=2, total: 4, success: 1/2}
      - {title: A weary searcher, link: task=search&total=17&o1.exhaustion=1, success: 9/10}
      - title: A weary sentry
        link: stealth=5&o1.perception=7&o1.exhaustion=1&ruling.passive=counts
        success: 2/5
      - title: If it lowers the score
        link: "stealth=5&o1.perception=7&o1.exhaustion=1&ruling.passive=counts\
          &ruling.exhausted_passive=lowered"
        success: 1/2

  conditions:
    title: Poisoned or Frightened
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      Being Poisoned gives [[advantage|Disadvantage]] on every [[ability-check|ability check]]. So
      does being Frightened, while the cause is in sight.
    inputs:
      poisoned: {label: Poisoned, dice: {keep: lower}, circumstance: true}
      frightened:
        label: Frightened
        hint: &in-sight With the cause in sight.
        dice: {keep: lower}
        circumstance: true
      observer.poisoned:
        {label: Poisoned, when: perceiving, dice: {keep: lower}, circumstance: true}
      observer.frightened:
        label: Frightened
        hint: *in-sight
        when: perceiving
        dice: {keep: lower}
        circumstance: true
    examples:
      - {title: Poisoned, link: stealth=4&poisoned=yes, success: 1/4}
      - {title: Frightened, link: stealth=4&frightened=yes, success: 1/4}
      - {title: A poisoned guard, link: task=search&total=17&o1.poisoned=yes, success: 24/25}
      - {title: A frightened guard, link: task=search&total=17&o1.frightened=yes, success: 24/25}

  travel-pace:
    title: Speed and travel pace
    aka: [moving, half speed, Dash, Difficult Terrain]
    origin: elsewhere
    sources: [{book: srd}]
    compare: {speed: "No penalty in a fight. On a journey, Disadvantage above a slow pace."}
    text: |
      In a fight, how far you move makes no difference to Stealth. On a journey, your pace gives
      [[advantage|Advantage or Disadvantage]].
    inputs:
      pace:
        label: Travel pace
        choices: &paces {none: None, slow: Slow, normal: Normal, fast: Fast}
        suggest: [slow]
        for_all: true
      observer.pace: {label: Travel pace, choices: *paces, when: perceiving, circumstance: true}
    dice:
      hurried: {label: Normal or fast pace, when: 'pace in ("normal", "fast")', keep: lower}
      slow-observer:
        {label: Slow pace, to: [perception], when: observer.pace == "slow", keep: higher}
      fast-observer:
        {label: Fast pace, to: [perception], when: observer.pace == "fast", keep: lower}
    examples:
      - {title: At a normal pace, link: stealth=4&pace=normal, success: 1/4}
      - {title: A careful patrol, link: task=search&total=17&o1.pace=slow, success: 16/25}
      - {title: Riders in a hurry, link: task=search&total=17&o1.pace=fast, success: 24/25}
