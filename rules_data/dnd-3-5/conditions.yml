section: Help and conditions
rules:
  aid-another:
    title: Aid another
    origin: elsewhere
    aka: [help, assist]
    sources: [{book: skills}]
    text: |
      An ally who can really help rolls the same skill against [[dc|DC]] [[=aid_dc]], and may not
      [[taking-10|take 10]]. Each one who succeeds gives you [[=aid-hide]] on that check.
    inputs:
      aid_hide:
        {label: Allies aiding Hide, range: [0, 10], default: 0, when: hiding, circumstance: true}
      aid_move_silently:
        label: Allies aiding Move Silently
        range: [0, 10]
        default: 0
        when: creeping
        circumstance: true
      observer.aid_spot:
        {label: Allies aiding Spot, range: [0, 10], default: 0, when: hiding, circumstance: true}
      observer.aid_listen:
        label: Allies aiding Listen
        range: [0, 10]
        default: 0
        when: listening
        circumstance: true
    facts:
      aid_dc: 10
    labels:
      aid_dc: DC to aid
    modifiers:
      aid-hide: {amount: &aid 2, per: aid_hide}
      aid-move-silently: {to: [move_silently], amount: *aid, per: aid_move_silently}
      aid-spot: {to: [perception], amount: *aid, per: observer.aid_spot}
      aid-listen: {to: [listen], amount: *aid, per: observer.aid_listen}
    examples:
      - {title: Helping hands, link: aid_hide=2&aid_move_silently=1, success: 1729/4000}
      - {title: On watch together, link: o1.aid_spot=1&o1.aid_listen=2, success: 459/4000}

  guidance:
    title: Guidance and inspire competence
    origin: elsewhere
    aka: [bard, bardic music]
    sources: [{book: spells}, {book: classes}]
    text: |
      *Guidance* gives [[=guidance-hide]] on one check, chosen before the roll. A bard of level
      [[=bard_level]] can inspire competence in an ally who hears the performance, for
      [[=inspired-hide]] on one skill. The GM may rule that out where it makes no sense, and
      [[moving-silently|Move Silently]] is the obvious case.

      Both are [[stacking|competence bonuses]], so they add neither to each other nor to
      [[gear|elvenkind and the like]].
    inputs:
      guidance:
        label: Guidance
        choices: &skills {none: None, hide: On Hide, move-silently: On Move Silently}
        when: skilled
        circumstance: true
      inspired: {label: Inspire competence, choices: *skills, when: skilled, circumstance: true}
      observer.guidance:
        label: Guidance
        choices: &senses {none: None, spot: On Spot, listen: On Listen}
        circumstance: true
      observer.inspired: {label: Inspire competence, choices: *senses, circumstance: true}
    facts:
      bard_level: 3
    labels:
      bard_level: Bard level for inspire competence
    modifiers:
      guidance-hide: {when: guidance == "hide", amount: &guidance 1, type: competence}
      guidance-move-silently:
        to: [move_silently]
        when: guidance == "move-silently"
        amount: *guidance
        type: competence
      guidance-spot:
        {to: [perception], when: observer.guidance == "spot", amount: *guidance, type: competence}
      guidance-listen:
        {to: [listen], when: observer.guidance == "listen", amount: *guidance, type: competence}
      inspired-hide: {when: inspired == "hide", amount: &inspired 2, type: competence}
      inspired-move-silently:
        to: [move_silently]
        when: inspired == "move-silently"
        amount: *inspired
        type: competence
      inspired-spot:
        {to: [perception], when: observer.inspired == "spot", amount: *inspired, type: competence}
      inspired-listen:
        {to: [listen], when: observer.inspired == "listen", amount: *inspired, type: competence}
    notes:
      competence-overlap:
        when: >-
          not build and (guidance != "none" or inspired != "none")
          or not observer.build and (observer.guidance != "none" or observer.inspired != "none")
        text: If a typed total already holds a competence bonus, only the larger one counts.
    examples:
      - title: One for each skill
        link: inspired=hide&guidance=move-silently
        success: 56563/160000
        applies: [competence-overlap]
      - title: The other way round
        link: guidance=hide&inspired=move-silently
        success: 56563/160000
      - {title: Both on Hide, link: guidance=hide&inspired=hide, total: 2}
      - {title: A guided eye, link: o1.guidance=spot&o1.inspired=listen, success: 26163/160000}
      - {title: A guided ear, link: o1.guidance=listen&o1.inspired=spot, success: 26163/160000}

  shaken:
    title: Shaken, sickened and drained
    origin: elsewhere
    aka: [frightened, fear, negative levels, energy drain]
    sources: [{book: abilities}]
    text: |
      Being shaken or frightened costs [[=shaken]] on every skill check, being sickened
      [[=sickened]], and each negative level [[=negative-levels]]. They all add up, for sneak and
      observer alike.
    inputs:
      shaken: {label: Shaken or frightened, when: skilled, circumstance: true}
      sickened: {label: Sickened, when: skilled, circumstance: true}
      negative_levels:
        {label: Negative levels, range: [0, 40], default: 0, when: skilled, circumstance: true}
      observer.shaken: {label: Shaken or frightened, circumstance: true}
      observer.sickened: {label: Sickened, circumstance: true}
      observer.negative_levels:
        {label: Negative levels, range: [0, 40], default: 0, circumstance: true}
    modifiers:
      shaken: {to: &mine [stealth, move_silently, bluff], when: shaken, amount: &shaken -2}
      sickened: {to: *mine, when: sickened, amount: &sickened -2}
      negative-levels: {to: *mine, amount: &drained -1, per: negative_levels}
      observer-shaken:
        {to: &theirs [perception, listen, sense_motive], when: observer.shaken, amount: *shaken}
      observer-sickened: {to: *theirs, when: observer.sickened, amount: *sickened}
      observer-negative-levels: {to: *theirs, amount: *drained, per: observer.negative_levels}
    examples:
      - title: A bad day
        link: shaken=yes&sickened=yes&negative_levels=1
        total: -5
        success: 441/6400
      - title: A bad day on watch
        link: o1.shaken=yes&o1.sickened=yes&o1.negative_levels=2
        opposing: -6
        success: 95481/160000

  fatigue:
    title: Fatigued, exhausted and entangled
    origin: elsewhere
    aka: [tired]
    sources: [{book: abilities}]
    text: |
      These lower your Dexterity, and with it both [[hiding|Hide]] and
      [[moving-silently|Move Silently]]: by [[=fatigue.fatigued.abs]] if you are fatigued,
      [[=fatigue.exhausted.abs]] if exhausted and [[=entangled.abs]] if entangled.

      Nobody fatigued or entangled can [[moving|run or charge]]. Our reading: nor can anyone
      exhausted.
    when: skilled
    inputs:
      fatigue:
        label: Fatigue
        choices: {none: None, fatigued: Fatigued, exhausted: Exhausted}
        circumstance: true
      entangled: {label: Entangled, circumstance: true}
    modifiers:
      fatigue: {to: [stealth, move_silently], by: fatigue, table: {fatigued: -1, exhausted: -3}}
      entangled: {to: [stealth, move_silently], when: entangled, amount: -2}
    forbids:
      cannot-run:
        when: move == "run" and (entangled or fatigue != "none")
        reason: You cannot run or charge while fatigued, exhausted or entangled.
    examples:
      - title: Worn out, and caught in a net
        link: fatigue=exhausted&entangled=yes
        total: -5
        success: 441/6400
      - {title: Too tired to run, link: fatigue=fatigued&move=run, allowed: false}
