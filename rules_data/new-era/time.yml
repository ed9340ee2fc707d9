section: Time
rules:
  duration:
    title: How long a check lasts
    aka: [five minutes, infiltration, reroll, new check]
    sources: [{book: rules}]
    text: |
      One check covers [[=check_minutes]] minutes on the move. Then you must roll again, and the new
      result replaces the old one, better or worse.

      Our reading: no check is due at the very moment you finish, so twenty minutes is four checks.
      The [[sources|Foundry system]] differs, and lets a result stand until you stop or do something
      else.
    when: sneaking
    inputs:
      scene.minutes:
        label: Time spent sneaking
        range: [0, 500]
        default: 5
        step: 5
        unit: min
        place: quick
        circumstance: true
    facts:
      check_minutes: 5
      intervals: max(1, (scene.minutes + check_minutes - 1) // check_minutes)
    labels:
      check_minutes: Minutes that one check covers
    levers:
      short-cut:
        label: Give them a short cut
        when: intervals > 1
        gives: {scene.minutes: 5}
      long-way:
        label: Send them the long way round
        when: intervals == 1
        gives: {scene.minutes: 10}
    examples:
      - title: Twenty minutes is four checks
        link: stealth=6&minutes=20&o1.passive=12&o1.perception=2&o2.passive=14&o2.perception=4
        total: 6
        success: 2750058481/10485760000
      - title: One minute more takes a fifth
        link: stealth=6&minutes=21&o1.passive=14&o1.perception=4
        success: 78502725751/320000000000
      - title: No time at all is still one check
        link: stealth=6&minutes=0&o1.passive=14&o1.perception=4
        success: 151/200

  keeping:
    title: Keeping a result
    aka: [stationary, waiting, keep or reroll]
    sources: [{book: rules}]
    text: |
      While you stay [[moving|still]], every [[=check_minutes]] minutes you choose: keep your
      result, or roll again. A new roll replaces the old one even if it is worse.

      Our reading: you may go on rolling until you are content, but each try takes
      [[=check_minutes]] minutes and every new result is tested against the observers. The clock
      runs from your last roll, so moving off on an older result calls for a new one. In the
      calculator, whoever is still when the minutes pass keeps her result.
    when: sneaking and intervals > 1
    try_it: stealth=6&move=still&minutes=10&o1.passive=14&o1.perception=4
    inputs:
      scene.keep:
        label: Keep the first result
        hint: Only if every sneak stays still
        place: quick
        suggest: [true]
        circumstance: true
    forbids:
      keeping-on-the-move:
        when: scene.keep and not still
        reason: A sneak on the move must roll again every [[=check_minutes]] minutes.
    notes:
      could-keep:
        when: still and not scene.keep
        text: These odds are for a new roll each time. A still sneak may keep one result instead.
    examples:
      - title: Half an hour in one spot, on one roll
        link: stealth=6&move=still&minutes=30&keep=yes&o1.passive=14&o1.perception=4
        success: 151/200
      - title: Rolling again although you need not
        link: stealth=6&move=still&minutes=10&o1.passive=14&o1.perception=4
        success: 22801/40000
        applies: [could-keep]
      - {title: No keeping on the move, link: stealth=6&minutes=10&keep=yes, allowed: false}
