section: Observers
rules:
  perception:
    title: Perception
    aka: [spot, listen, notice, search, DC]
    origin: elsewhere
    sources: [{book: core, page: 102}]
    text: |
      Noticing someone is a reaction and takes no action. Looking on purpose is a
      [[actions|move action]], and can be tried again. The book writes [[distance|distance]] and the
      like as increases to the DC. The calculator takes them off the observer's roll, which comes to
      the same.

      When nobody is using Stealth the DC is fixed:

      - −10 for the noise of battle;
      - 0 for a creature in view, or ordinary talk;
      - 10 for footsteps, 15 for whispers and 20 for a key in a lock;
      - 25 for a bow being drawn, or something burrowing underfoot.

  distance:
    title: Distance
    aka: [range, feet]
    origin: elsewhere
    sources: [{book: core, page: 102}]
    text: |
      An observer takes [[=distance]] for every [[=distance_step]] feet between you.

      Our reading: only full steps count. If you leave the distance blank, the calculator takes you
      to be within reach of every [[senses|special sense]].
    inputs:
      observer.distance:
        label: Distance
        circumstance: true
        surroundings: true
        range: [0, 5000]
        step: 5
        unit: ft
        place: quick
        per_pair: true
    facts:
      distance_step: 10
      distance_penalty: -1
    labels:
      distance_step: Feet per distance penalty
      distance_penalty: Penalty for distance
    modifiers:
      distance:
        {to: [perception], amount: distance_penalty, per: observer.distance, every: distance_step}
    notes:
      sense-range-assumed:
        when: has_ranged_sense and not given(observer.distance)
        text: With no distance given, you are taken to be within range of its senses.
    levers:
      post-further:
        label: "Post {who} 60 feet away"
        when: given(observer.distance) and observer.distance <= 40
        gives: {observer.distance: 60}
      post-closer:
        label: "Post {who} 10 feet away"
        when: observer.distance >= 30
        gives: {observer.distance: 10}
    examples:
      - {title: A guard across the hall, link: o1.perception=7&o1.distance=35, opposing: 4}
      - title: No distance given
        link: o1.tremorsense=60
        success: 0
        applies: [sense-range-assumed]

  attention:
    title: Distracted or asleep
    aka: [sleeping, busy, inattentive]
    origin: elsewhere
    sources: [{book: core, page: 102}]
    text: |
      An observer whose mind is on something else takes [[=distracted]], and a sleeper [[=asleep]].
      This lasting inattention is not the same as a moment's [[diversion|diversion]].

      Our reading: a sleeper is not distracted as well, and you need no [[cover|cover]] from one. If
      it beats your check, it wakes.
    inputs:
      observer.distracted:
        {label: Distracted, for_all: true, place: quick, suggest: [true], when: not observer.asleep}
      observer.asleep: {label: Asleep, circumstance: true, place: quick}
    modifiers:
      distracted: {to: [perception], when: observer.distracted, amount: -5}
      asleep: {to: [perception], when: observer.asleep, amount: -10}
    levers:
      distract:
        {label: "Distract {who}", when: not observer.asleep, gives: {observer.distracted: true}}
      attend: {label: "Have {who} pay attention", gives: {observer.distracted: false}}
      doze: {label: "Let {who} doze off", gives: {observer.asleep: true}}
      wake: {label: "Wake {who}", gives: {observer.asleep: false}}
    idle:
      fast-asleep:
        about: [observer.distracted]
        when: observer.asleep
        reason: A sleeper is not distracted as well.
    examples:
      - title: A guard playing dice
        link: stealth=5&o1.perception=5&o1.distracted=yes
        opposing: 0
        success: 59/80
      - title: All are distracted but one
        link: scene.observer.distracted=yes&stealth=4&o1.perception=6&o2.perception=2&o2.distracted=no
        success: 963/2000
      - title: Across a sleeper's room
        link: stealth=5&cover=none&o1.perception=5&o1.asleep=yes
        opposing: -5
        success: 71/80

  barriers:
    title: Doors and walls
    aka: [closed door, through a wall]
    origin: elsewhere
    sources: [{book: core, page: 102}]
    text: |
      A closed door costs an observer [[=door]], and a wall [[=wall]] for each foot of its
      thickness. Either one puts you [[out-of-sight|out of sight]] and blocks line of effect.
    inputs:
      observer.door: {label: Closed door, circumstance: true, surroundings: true, per_pair: true}
      observer.wall:
        label: Wall
        circumstance: true
        surroundings: true
        range: [0, 50]
        default: 0
        unit: ft thick
        per_pair: true
    facts:
      walled_off: observer.door or observer.wall > 0 or cover == "total" and not observer.overhead
    modifiers:
      door: {to: [perception], when: observer.door, amount: -5}
      wall: {to: [perception], amount: -10, per: observer.wall}
    examples:
      - title: Past a closed door
        link: stealth=5&cover=none&o1.perception=10&o1.door=yes
        opposing: 5
        outcomes: {unaware: 21/40, aware-of-location: 19/40}
      - {title: Two feet of stone, link: o1.perception=10&o1.wall=2, opposing: -10}

  surroundings:
    title: Good and bad conditions
    aka: [favorable, unfavorable, terrible, noise, torchlight, candlelight]
    origin: elsewhere
    sources: [{book: core, page: 102}]
    text: |
      The GM judges how well the surroundings suit the sense in use. Bright light favours sight, for
      [[=surroundings.favourable]]. Torchlight, moonlight or background noise is unfavourable, for
      [[=surroundings.unfavourable]]. Candlelight, a great din or an overpowering stench is
      terrible, for [[=surroundings.terrible]]. Setting the [[light|light]] does not apply these for
      you.
    inputs:
      observer.conditions:
        label: Conditions
        circumstance: true
        surroundings: true
        choices:
          {normal: Normal, favourable: Favourable, unfavourable: Unfavourable, terrible: Terrible}
    modifiers:
      surroundings:
        to: [perception]
        by: observer.conditions
        table: {favourable: 2, unfavourable: -2, terrible: -5}
    levers:
      background-noise:
        label: Add some background noise
        when: observer.conditions == "normal"
        gives: {observer.conditions: unfavourable}
      hush:
        label: Let everything fall quiet
        when: observer.conditions == "normal"
        gives: {observer.conditions: favourable}
    examples:
      - {title: By torchlight, link: o1.perception=7&o1.conditions=unfavourable, opposing: 5}
      - {title: In full sun, link: o1.perception=7&o1.conditions=favourable, opposing: 9}
      - {title: Beside a waterfall, link: o1.perception=7&o1.conditions=terrible, opposing: 2}

  weather:
    title: Weather
    aka: [rain, wind, storm, hail]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      Rain, wind and storms hamper every Perception check. Hail and windstorms are given penalties
      for hearing only. The calculator applies them when you are [[out-of-sight|out of sight]].
    inputs:
      scene.weather:
        label: Weather
        circumstance: true
        choices:
          calm: Calm
          strong-wind: Strong wind
          severe-wind: Severe wind
          windstorm: Windstorm
          rain: Rain
          hail: Hail
          storm: Storm
    modifiers:
      weather:
        to: [perception]
        by: scene.weather
        table: {strong-wind: -2, severe-wind: -4, rain: -4, storm: -8}
      deafening-weather:
        label: Listening in bad weather
        to: [perception]
        when: out_of_sight
        by: scene.weather
        table: {hail: -4, windstorm: -8}
        applies_when: While you are out of its sight
    idle:
      only-deafening:
        about: [scene.weather]
        when: scene.weather in ("hail", "windstorm") and not out_of_sight
        reason: That hampers only hearing, and you can be seen.
    examples:
      - {title: In the rain, link: weather=rain&o1.perception=7, opposing: 3}
      - {title: Listening in hail, link: weather=hail&invisible=yes&o1.perception=7, opposing: 3}
      - {title: Looking in hail, link: weather=hail&o1.perception=7, opposing: 7}

  perception-unlocks:
    title: Perception skill unlocks
    aka: [Signature Skill, rogue's edge]
    origin: elsewhere
    sources: [{book: unchained, page: 85}]
    text: |
      An observer with the [[skill-unlocks|unlocks]] for Perception takes the penalty for
      [[distance|distance]] in longer steps, and gains more besides.

      - **[[=first_unlock]] ranks.** Steps of [[=first_step]] feet. The penalty for
        [[attention|sleep]] is halved.
      - **[[=second_unlock]] ranks.** Steps of [[=second_step]] feet, and [[=unlock-invisible]] to
        find the [[invisibility|invisible]].
      - **[[=third_unlock]] ranks.** Steps of [[=third_step]] feet, and no penalty for sleep.
      - **[[=fourth_unlock]] ranks.** Steps of [[=fourth_step]] feet, and
        [[=greater-unlock-invisible]] in all to find the invisible.
    inputs:
      observer.unlock_ranks:
        label: Perception unlock ranks
        range: [0, 99]
        default: 0
        step: 5
        hint: Only with Signature Skill or rogue's edge
    facts:
      first_step: 20
      second_step: 30
      third_step: 40
      fourth_step: 60
      unlocked_distance: >-
        observer.distance // fourth_step if observer.unlock_ranks >= fourth_unlock
        else observer.distance // third_step if observer.unlock_ranks >= third_unlock
        else observer.distance // second_step if observer.unlock_ranks >= second_unlock
        else observer.distance // first_step
    labels:
      first_step: Feet per distance penalty, first unlock
      second_step: Feet per distance penalty, second unlock
      third_step: Feet per distance penalty, third unlock
      fourth_step: Feet per distance penalty, fourth unlock
    modifiers:
      unlock-invisible:
        label: Skill unlock against the invisible
        to: [perception]
        when: invisible_to_it and observer.unlock_ranks >= second_unlock
        amount: 5
        applies_when: "From [[=second_unlock]] ranks"
    changes:
      longer-steps:
        label: Skill unlock
        when: observer.unlock_ranks >= first_unlock
        of: [distance]
        set: distance_penalty * unlocked_distance
        worth: Longer steps
        applies_when: "Distance, from [[=first_unlock]] ranks"
      greater-unlock-invisible:
        label: Last skill unlock
        when: observer.unlock_ranks >= fourth_unlock
        of: [unlock-invisible]
        set: 10
        applies_when: "Against the invisible, at [[=fourth_unlock]] ranks"
      light-sleep:
        label: Halved by skill unlock
        when: observer.unlock_ranks >= first_unlock
        of: [asleep]
        halve: toward-zero
        applies_when: "Asleep, from [[=first_unlock]] ranks"
      watchful-sleep:
        label: Skill unlock
        when: observer.unlock_ranks >= third_unlock
        of: [asleep]
        set: 0
        applies_when: "Asleep, from [[=third_unlock]] ranks"
    examples:
      - title: A light sleeper far off
        link: o1.perception=12&o1.unlock_ranks=5&o1.distance=60&o1.asleep=yes
        opposing: 4
      - title: The second unlock
        link: invisible=yes&o1.perception=15&o1.unlock_ranks=10&o1.distance=120
        opposing: 16
      - title: The third unlock
        link: o1.perception=20&o1.unlock_ranks=15&o1.distance=120&o1.asleep=yes
        opposing: 17
      - title: The fourth unlock
        link: invisible=yes&o1.perception=25&o1.unlock_ranks=20&o1.distance=120
        opposing: 33
