section: Awareness
rules:
  observers:
    title: Observers
    aka: [line of sight, door, wall]
    sources: [{book: thread}]
    text: |
      Any creature with a line of sight to you is an Observer, even while you are [[hidden|Hidden]]
      from it. So you may [[hiding|Hide]] while it looks straight at you.

      Our reading: settle who observes before your [[cover|cover]] improves. A creature behind a
      door or wall is no Observer. Nor is a [[blinded|blinded]] one, unless it has you within
      [[blindsight|blindsight]]. With no Observers you need not roll.
    inputs:
      observer.no_sight:
        label: No line of sight
        circumstance: true
        surroundings: true
        hint: A door or wall is in the way
        place: quick
        per_pair: true
        when: not guess_only
    facts:
      it_observes: >-
        within_blindsight or not observer.no_sight and not observer.blinded and not undetectable
    notes:
      no-observer:
        when: not it_observes
        text: "A creature that cannot see you is no Observer, and needs no roll."
    examples:
      - title: The sharper guard is round a corner
        link: stealth=5&o1.perception=5&o2.perception=15&o2.no_sight=yes
        success: 4/5
        applies: [no-observer]
      - {title: No Observers at all, link: cover=none&o1.perception=15&o1.no_sight=yes, success: 1}
      - title: Blinded, but with blindsight, against Dampen Presence
        link: stealth=5&dampen_presence=yes&o1.perception=5&o1.blinded=yes&o1.blindsight=60
        opposing: 10
        success: 4/5

  hidden:
    title: Hidden
    aka: [states, square known]
    sources: [{book: thread}]
    compare: {awareness: "Hidden or not. Observers are On-Guard or Off-Guard against each attack."}
    text: |
      You are Hidden from an [[observers|Observer]] once your Stealth has succeeded against it, and
      can then catch it [[guard|Off-Guard]]. Whether it knows your square is a separate matter,
      which [[sneak|Sneak]] decides.

      Our reading: you stay Hidden until your next turn starts, unless you [[attacking|attack]] or a
      [[search|Search]] finds you. Whoever sees you goes on seeing you until you [[hiding|Hide]]
      again.
    inputs:
      observer.sees_you:
        label: Already sees you
        told: {"yes": "seen by {whom}"}
        circumstance: true
        hint: Your Hide failed, or its Search found you
        per_pair: true
        when: not makes_hide_check
    limits:
      not-hidden:
        when: in_plain_view
        at_best: seen
        reason: It already sees you. Hide first.
    outcomes:
      hidden: {label: Hidden, text: Does not see you., told: "Hidden from {whom}"}
      unplaced:
        label: Hidden (square unknown)
        text: Neither sees you nor knows where you are.
        word: Hidden
        told: Hidden from {whom}, square unknown
      located:
        label: Hidden (square known)
        text: Does not see you, but knows your square.
        word: Located
        told: located by {whom}
      seen: {label: Not Hidden, text: Notices you., word: Seen, told: "seen by {whom}"}
    notes:
      square-is-sensed:
        when: task in ("hide", "search", "attack") and senses_your_square
        text: Its senses give it your square even while you are Hidden.
    next_round:
      wakes: {after: [located, seen], gives: {observer.asleep: false}}
      in-plain-view:
        without_check: true
        when: nowhere_to_hide and not observer.asleep
        gives: {observer.sees_you: true}
      keeps-seeing: {after: [seen], gives: {observer.sees_you: true}}
      hidden-again:
        after: [hidden, unplaced, located]
        when: makes_hide_check
        gives: {observer.sees_you: false, hide_first: false}
    facts:
      in_plain_view: observer.sees_you and it_observes
      senses_your_square: >-
        within_blindsense or smelt_out or within_tremorsense and ruling.tremorsense == "automatic"
    examples:
      - title: Hidden from a creature with blindsense
        link: stealth=5&o1.perception=8&o1.blindsense=60&o1.distance=30
        success: 4/5
        applies: [square-is-sensed]
      - title: No Sneak past one who has found you
        link: task=sneak&stealth=20&o1.sees_you=yes
        outcomes: {seen: 1}
      - title: But you may Hide again
        link: stealth=5&o1.perception=5&o1.sees_you=yes
        success: 4/5
