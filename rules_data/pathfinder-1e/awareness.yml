section: Awareness
rules:
  awareness:
    title: States of awareness
    aka: [four states, detection]
    sources: [{book: intrigue}]
    compare: {awareness: "Unaware, Aware of presence, Aware of location, Observing"}
    text: |
      Each creature stands in one of four states towards you: [[unaware|unaware]],
      [[aware-of-presence|aware of your presence]], [[aware-of-location|aware of your location]] or
      [[observing|observing]]. One that does not beat your [[hiding|Stealth check]] is in one of the
      first two. The calculator counts both as staying hidden.
    outcomes:
      unaware:
        label: Unaware
        text: Has no idea that you are there.
        word: Unnoticed
        told: unnoticed by {whom}
      aware-of-presence:
        label: Aware of presence
        text: It is alerted. It knows that someone is about, and no more.
        word: Hidden
        told: hidden from {whom} (on alert)
      aware-of-location:
        label: Aware of location
        text: Knows your square but cannot see you.
        word: Located
        told: located by {whom}
      observing:
        label: Observing
        text: Perceives you directly with a precise sense.
        word: Seen
        told: seen by {whom}
    next_round:
      stays-aware:
        after: [aware-of-presence]
        # Being alerted would bar the later checks, which are to fail: see `looks-behind`.
        in_a_row: not (cover == "creature" and nothing_else_hides_you)
        gives: &lost-sight {observer.alerted: true, observer.watching: false}
      keeps-looking: {after: [aware-of-location], gives: *lost-sight}
      in-plain-view:
        without_check: true
        when: nowhere_to_hide and not observer.asleep
        gives: {observer.alerted: true, observer.watching: true}
      keeps-watching:
        after: [observing]
        gives: {observer.alerted: true, observer.watching: true, observer.looking_away: false}
      wakes: {after: [aware-of-location, observing], gives: {observer.asleep: false}}
    notes:
      totally-concealed: {outcome: unaware, text: You have total concealment against it.}
      still-totally-concealed:
        {outcome: aware-of-presence, text: You have total concealment against it.}
    examples:
      - title: A guard who suspects nothing
        link: stealth=8&o1.perception=5
        outcomes: {unaware: 33/50, observing: 17/50}
        applies: [totally-concealed]
      - title: One fresh guard and one alerted
        link: stealth=8&o1.perception=5&o2.perception=5&o2.alerted=yes
        outcomes: {aware-of-presence: 507/1000, observing: 493/1000}
        applies: [still-totally-concealed]

  unaware:
    title: Unaware
    aka: [startling appearance, startling presence, vigilante]
    sources: [{book: intrigue}]
    text: |
      The creature does not know that anyone is there. A vigilante's startling appearance, and
      anything like it, works on such a creature only. One that has [[alerted|noticed you before]]
      and has merely lost sight of you does not qualify.

      The entry also calls that ability "startling presence"; we take the two to be one.

  aware-of-presence:
    title: Aware of presence
    sources: [{book: intrigue}]
    text: |
      The creature knows that someone is about, but not where. This is how a successful
      [[sniping|sniper]] leaves a target, and so does an [[invisibility|invisible]] attacker who
      strikes and then sneaks off.

  aware-of-location:
    title: Aware of location
    aka: [pinpointed]
    sources: [{book: intrigue}]
    text: |
      Hearing, [[tremorsense|tremorsense]] or another [[senses|imprecise sense]] has given your
      square away. The creature can attack that square, but you keep your
      [[concealment|total concealment]].

  observing:
    title: Observing
    aka: [spotted, seen]
    sources: [{book: intrigue}]
    text: |
      The creature has you under a [[senses|precise sense]]. As a rule that takes three things: a
      Perception result above your Stealth, a line of sight, and a way past any
      [[invisibility|invisibility]] or other trick of yours. From then on you are
      [[being-watched|being watched]].

  alerted:
    title: An alerted observer
    aka: [suspicious, already aware, memory]
    sources: [{book: intrigue}]
    text: |
      A creature that has learnt of you stays at least [[aware-of-presence|aware of your presence]]
      for as long as the danger lasts, and perhaps longer. No Stealth check makes it
      [[unaware|unaware]] again, though magic that alters memory can.

      Our reading: the entry's paragraph on Unaware seems to take in such a creature, but it reads
      as if a sentence were missing, and the next paragraph is explicit. Where that one has
      awareness last *until* the danger continues, we read *while*.
    inputs:
      observer.alerted:
        label: Alerted
        told: {"yes": "has alerted {whom}"}
        told_alone: {"yes": "hidden from {whom} (on alert)"}
        circumstance: true
        hint: Knows someone is about
        place: quick
        per_pair: true
    facts:
      alerted: observer.alerted or observer.watching or it_is_diverted or attacked
    limits:
      stays-alerted:
        {when: alerted, at_best: aware-of-presence, reason: It already knows that someone is there.}
    examples:
      - title: A guard who heard you earlier
        link: stealth=10&o1.perception=5&o1.alerted=yes
        outcomes: {aware-of-presence: 59/80, observing: 21/80}

  out-of-sight:
    title: Out of sight
    aka: [heard but not seen, line of sight]
    origin: reading
    sources: [{book: intrigue}]
    text: |
      An observer cannot see you if you are [[invisibility|invisible]], in [[light|darkness]],
      behind total [[cover|cover]] or [[barriers|a door or wall]], or totally
      [[concealment|concealed]], or if it is [[blinded|blinded]]. It can still hear you. If it beats
      your check it becomes [[aware-of-location|aware of your location]], but not
      [[observing|observing]].
    facts:
      out_of_sight: >-
        invisible_to_it or in_darkness or observer.blinded or walled_off
        or cover == "total-concealment" and not observer.overhead
    limits:
      cannot-be-seen:
        when: out_of_sight and not within_blindsight
        at_worst: aware-of-location
        reason: It cannot see you, so at most it learns your square.
    examples:
      - title: In thick fog
        link: stealth=5&cover=total-concealment&o1.perception=5
        total: 5
        outcomes: {unaware: 21/40, aware-of-location: 19/40}

  noticing-the-invisible:
    title: Noticing and pinpointing
    aka: [pinpoint, invisible creature, hunch]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      The Core Rulebook's rules for [[invisibility|invisibility]] treat noticing and finding as two
      steps. DC 20 Perception tells you that something invisible is active within 30 feet. Its
      square is 20 harder, and attacks on that square still miss half the time. The DC changes by:

      - −20 if it fights or talks;
      - −5 at half speed, −10 at full speed and −20 at a run or charge;
      - +20 if it keeps still, and its Stealth check +20 if it uses Stealth;
      - +1 for every 10 feet, +5 behind a door and +15 behind a stone wall.

      In [[light|darkness]], likewise, matching a Stealth result gives a rough direction and beating
      it by 20 gives the square. The calculator follows the Stealth entry instead, where
      [[out-of-sight|one win finds the square]].
    notes:
      pinpointing-is-harder:
        when: invisible_to_it or in_darkness
        outcome: aware-of-location
        text: >-
          By the Core Rulebook's separate rules for unseen creatures, the square is harder to find.
    examples:
      - title: A guard hears something
        link: stealth=0&invisible=yes&o1.perception=15
        success: 59/80
        applies: [pinpointing-is-harder]
