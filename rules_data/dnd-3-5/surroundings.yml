section: Surroundings
rules:
  ground:
    title: Noisy ground
    aka: [scree, bog, rubble, snow, pool, surface, terrain]
    sources: [{book: skills}, {book: environment}]
    text: |
      Scree, bog, undergrowth, dense rubble and pools are noisy, and cost [[=ground.noisy]] on
      [[moving-silently|Move Silently]]. Deep snow and dense undergrowth are very noisy, and cost
      [[=ground.very-noisy]].
    inputs:
      ground:
        label: Ground
        choices: {quiet: Quiet, noisy: Noisy, very-noisy: Very noisy}
        place: quick
        when: creeping and not airborne
        suggest: [quiet]
        for_all: true
        surroundings: true
    modifiers:
      ground:
        label: Noisy ground
        to: [move_silently]
        by: ground
        table: {noisy: -2, very-noisy: &very-noisy -5}
        group: footing
    levers:
      clear-floor: {label: Clear the ground underfoot, gives: {ground: quiet}}
      scatter-rubble: {label: Scatter rubble, when: ground == "quiet", gives: {ground: noisy}}
    idle:
      no-footsteps:
        about: [ground]
        when: creeping and (airborne or not audible)
        reason: There are no footsteps to hear.
    examples:
      - {title: Over scree, link: ground=noisy, total: 0, success: 153/800}
      - {title: Deep snow, link: task=move-silently&move_silently=8&ground=very-noisy, total: 3}

  hiding-places:
    title: Heavy undergrowth and dark alleys
    origin: elsewhere
    aka: [bushes, forest, city]
    sources: [{book: environment}]
    text: |
      Heavy undergrowth gives [[cover|concealment]] and a [[=undergrowth]]
      [[stacking|circumstance bonus]] on [[hiding|Hide]], but costs [[=undergrowth-noise]] on
      [[moving-silently|Move Silently]]. Our reading: that is the penalty for
      [[ground|very noisy ground]], not a second one.

      A dark alley gives a [[=dark-alley]] circumstance bonus on Hide, even by day.
    when: skilled
    inputs:
      undergrowth: {label: In heavy undergrowth, circumstance: true, surroundings: true}
      dark_alley: {label: In a dark alley, when: hiding, circumstance: true, surroundings: true}
    modifiers:
      undergrowth: {label: Heavy undergrowth, when: undergrowth, amount: 5, type: circumstance}
      undergrowth-noise:
        label: Heavy undergrowth
        to: [move_silently]
        when: undergrowth
        amount: *very-noisy
        group: footing
      dark-alley: {when: dark_alley, amount: 2, type: circumstance}
    examples:
      - title: Through a thicket
        link: undergrowth=yes&cover=none
        total: 5
        success: 1239/6400
      - {title: Noise counts once, link: task=move-silently&undergrowth=yes&ground=noisy, total: -5}
      - {title: Down an alley, link: stealth=4&dark_alley=yes, total: 6}

  weather:
    title: Weather
    origin: elsewhere
    aka: [rain, sleet, snow, sandstorm, hail, storm, wind, hurricane, tornado]
    sources: [{book: environment}]
    text: |
      Rain, sleet, snow and sandstorms hamper both [[spot-and-listen|Spot and Listen]], and a storm
      does so more. Hail and wind only drown sound. In a powerful storm, such as a hurricane or a
      tornado, neither skill can be used.

      Our reading: weather and wind are one din, so Listen takes only the worse penalty.
    inputs:
      scene.weather:
        label: Weather
        choices:
          clear: Clear
          rain: Rain, sleet, snow or sand
          hail: Hail
          storm: Storm
          powerful-storm: Powerful storm
        circumstance: true
      scene.wind_force:
        label: Wind
        choices: {calm: Calm to moderate, strong: Strong, severe: Severe, windstorm: Windstorm}
        when: listening
        circumstance: true
    facts:
      tempest: scene.weather == "powerful-storm"
    modifiers:
      weather-spot: {to: [perception], by: scene.weather, table: {rain: -4, storm: -8}}
      weather-listen:
        {to: [listen], by: scene.weather, table: {rain: -4, hail: -4, storm: -8}, group: din}
      wind:
        to: [listen]
        by: scene.wind_force
        table: {strong: -2, severe: -4, windstorm: -8}
        group: din
    levers:
      rain: {label: Let it rain, when: scene.weather == "clear", gives: {scene.weather: rain}}
      clear-sky: {label: Clear the sky, gives: {scene.weather: clear}}
    examples:
      - {title: In the rain, link: weather=rain, opposing: -4, success: 49/100}
      - title: Hail in a windstorm
        link: weather=hail&wind_force=windstorm
        success: 167/400
      - {title: In a hurricane, link: weather=powerful-storm&o1.perception=30, success: "1"}

  circumstances:
    title: Favourable and unfavourable conditions
    origin: elsewhere
    aka: [favorable, unfavorable, circumstance, GM adjustment]
    sources: [{book: skills}]
    text: |
      For anything that the rules do not list, the GM may give either side
      [[=conditions.favourable]] or [[=conditions.unfavourable]]. The calculator applies it to both
      of that side's skills; for one alone, add a custom line.
    inputs:
      conditions:
        label: Conditions
        choices: &conditions
          {ordinary: Ordinary, favourable: Favourable, unfavourable: Unfavourable}
        when: skilled
        circumstance: true
        surroundings: true
      observer.conditions: {label: Conditions, choices: *conditions, circumstance: true,
         surroundings: true}
    modifiers:
      conditions:
        to: [stealth, move_silently]
        type: circumstance
        by: conditions
        table: &adjustments {favourable: 2, unfavourable: -2}
      observer-conditions:
        {to: [perception, listen], type: circumstance, by: observer.conditions, table: *adjustments}
    examples:
      - title: Everything is on your side
        link: conditions=favourable&o1.conditions=unfavourable
        total: 2
        success: 49/100

  spotting-distance:
    title: How far anyone can see
    origin: elsewhere
    aka: [encounter distance, maximum Spot distance]
    sources: [{book: environment}]
    text: |
      The lie of the land limits the [[distance|distance]] at which a [[spot-and-listen|Spot]] check
      is possible at all. The GM rolls for it, in feet. Beyond it, give the sneak
      [[cover|total concealment]].

      - **Forest:** 3d6 × 10 if sparse, 2d8 × 10 if medium, 2d6 × 10 if dense.
      - **Marsh:** 6d6 × 10 on a moor, 2d8 × 10 in a swamp.
      - **Hills:** 2d10 × 10 if gentle, 2d6 × 10 if rugged.
      - **Mountains:** 4d10 × 10.
      - **Desert:** 6d6 × 20, or 6d6 × 10 among dunes.
      - **Plains:** 6d6 × 40.
      - **Under water:** 4d8 × 10 if clear, 1d8 × 10 if murky.
