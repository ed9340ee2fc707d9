section: Detection
rules:
  states:
    title: States of detection
    aka: [awareness, detection, total concealment]
    origin: elsewhere
    sources: [{book: core}]
    compare: {awareness: "Observed, hidden, undetected or unnoticed, for each observer"}
    text: |
      To each creature you are [[observed|observed]], [[hidden|hidden]], [[undetected|undetected]]
      or [[unnoticed|unnoticed]]. One roll can leave you in a different state with each of them.
      The state lasts until something changes it, but the roll is not kept.

      The calculator starts you observed for a [[hide]] or a [[diversion|diversion]], and hidden for
      a [[sneak]] or a [[seek]]. Each result is where your next action starts.
    inputs:
      observer.state:
        label: You start
        told:
          observed: "observed by {whom}"
          hidden: "hidden from {whom}"
          undetected: "undetected by {whom}"
        circumstance: true
        hint: Usually observed for a Hide, otherwise hidden.
        choices: {usual: As usual, observed: Observed, hidden: Hidden, undetected: Undetected}
        place: quick
        per_pair: true
        when: task in ("hide", "sneak", "seek")
    facts:
      was_observed: >-
        not unobservable and (observer.state == "observed"
        or (observer.state == "usual" and (task == "hide" or diverting)))
      was_undetected: observer.state == "undetected" and not observer.adjacent
      was_hidden: not was_observed and not was_undetected
    next_round:
      now-undetected: {after: [unnoticed, undetected], gives: {observer.state: undetected}}
      now-hidden: {after: [hidden, located, diverted], gives: {observer.state: hidden}}
      now-observed: {after: [observed, seen-through], gives: {observer.state: observed}}
      never-hid:
        without_check: true
        when: observer.state == "usual" and was_observed
        gives: {observer.state: observed}
    examples:
      - title: Only the guard who still sees you matters
        link: stealth=7&o1.perception=12&o1.state=hidden&o2.perception=5
        outcomes: {hidden: 13/20, observed: 7/20}
      - title: The second Seek starts where the first left off
        link: task=seek&stealth=7&o1.perception=5&o1.state=undetected&checks=2
        outcomes: {undetected: 121/400, located: 11/25, observed: 103/400}

  observed:
    title: Observed
    origin: elsewhere
    sources: [{book: core}]
    text: The creature perceives you with a [[senses|precise sense]], and targets you as usual.
    outcomes:
      observed: {label: Observed, text: Sees you and can target you., told: "observed by {whom}"}

  concealed:
    title: Concealed
    aka: [concealment, fog, mist]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      Mist, [[light|dim light]] or the like blurs you, though you can still be
      [[observed|observed]]. To target you takes a DC [[=concealed_dc]] [[flat-check|flat check]].
      Concealment lets you [[hide]] and [[sneak]], but gives no bonus.
    facts:
      concealed_dc: 5
    labels:
      concealed_dc: Flat check DC when concealed
    notes:
      concealed-flat-check:
        when: blurred and not observer.blind_fight
        outcome: observed
        text: You are still concealed, so it needs a DC [[=concealed_dc]] flat check to target you.
    examples:
      - title: Seen through the mist
        link: stealth=4&o1.perception=5
        outcomes: {hidden: 1/2, observed: 1/2}
        applies: [concealed-flat-check]

  hidden:
    title: Hidden
    origin: elsewhere
    sources: [{book: core}]
    text: |
      The creature knows your space but cannot make you out. It is [[off-guard|off-guard]] to you,
      and must pass a DC [[=hidden_dc]] [[flat-check|flat check]] to target you.
    facts:
      hidden_dc: 11
    labels:
      hidden_dc: Flat check DC when hidden
    outcomes:
      hidden:
        label: Hidden
        told: hidden from {whom}
        told_failing: located by {whom} (still hidden)
        text: Knows your space, is off-guard to you and needs a DC [[=hidden_dc]] flat check.

  undetected:
    title: Undetected
    origin: elsewhere
    sources: [{book: core}]
    text: |
      The creature does not know your space, and is [[off-guard|off-guard]] to you. To target you it
      guesses a square, and the GM rolls the DC [[=hidden_dc]] [[flat-check|flat check]] in
      [[secret|secret]].
    outcomes:
      undetected:
        label: Undetected
        told: undetected by {whom}
        told_failing: undetected by {whom} (on alert)
        text: Is off-guard to you, must guess your square and needs a DC [[=hidden_dc]] flat check.

  unnoticed:
    title: Unnoticed
    origin: elsewhere
    sources: [{book: core}]
    text: You are [[undetected|undetected]], and the creature does not even know that you are about.
    outcomes:
      unnoticed:
        {label: Unnoticed, text: Has no idea that you are there., told: "unnoticed by {whom}"}

  off-guard:
    title: Off-guard
    aka: [flat-footed]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      An off-guard creature takes a [[stacking|circumstance penalty]] of [[=off_guard_penalty]] to
      AC. Before the [[remaster|Remaster]] this was called flat-footed.
    facts:
      off_guard_penalty: 2
    labels:
      off_guard_penalty: AC penalty when off-guard

  flat-check:
    title: Flat checks
    aka: [miss chance]
    origin: elsewhere
    sources: [{book: legacy, page: 466-467}, {book: core}]
    text: |
      Before it attacks or targets you, a creature that cannot see you clearly rolls a d20 and adds
      nothing. If that falls short of the DC, it has wasted the action, and any spell slot.

      | You are | DC | Passes |
      |---|---|---|
      | [[concealed|Concealed]] | [[=concealed_dc]] | [[=concealed_passes]]% |
      | [[hidden|Hidden]] | [[=hidden_dc]] | [[=hidden_passes]]% |
      | [[undetected|Undetected]] | [[=hidden_dc]] | [[=hidden_passes]]% |

      Where several apply, it rolls once against the highest. An area effect needs no flat check.
    facts:
      concealed_passes: (21 - concealed_dc) * 5
      hidden_passes: (21 - hidden_dc) * 5
