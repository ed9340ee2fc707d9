section: Dice and groups
rules:
  die:
    title: The die
    aka: [d20, natural 1, natural 20]
    origin: reading
    sources: [{book: core}]
    text: |
      A skill check is a d20 plus your modifier. A natural 1 or 20 is automatic for attacks and
      saves, but the rules for skills say no such thing. So a wide enough gap makes a result
      certain.
    examples:
      - {title: A 1 is enough, link: stealth=19&o1.perception=0, success: 1}

  taking-10:
    title: Taking 10
    aka: [take 10]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      When nothing threatens or distracts you, you may count the die as [[=take-10]] without
      rolling. Observers can do so too. Combat rules it out, so it is not offered for
      [[sniping|sniping]].
    when: task != "snipe"
    inputs:
      take10: {label: Take 10, circumstance: true, suggest: [true], dice: {id: take-10, take: &ten 10}}
      observer.take10: {label: Take 10, circumstance: true, dice: {id: observer-take-10, take: *ten}}
    notes:
      too-distracted:
        when: observer.take10 and observer.distracted
        text: A distracted creature cannot normally take 10.
    idle:
      no-taking-in-combat:
        about: [take10, observer.take10, observer.take20]
        when: task == "snipe"
        reason: Nobody takes 10 or 20 in a fight.
    examples:
      - {title: Taking 10, link: stealth=10&take10=yes&o1.perception=5, total: 10, success: 3/4}
      - {title: The guard takes 10, link: stealth=5&o1.perception=5&o1.take10=yes, success: 11/20}
      - {title: While distracted, link: o1.take10=yes&o1.distracted=yes, applies: [too-distracted]}

  taking-20:
    title: Taking 20
    aka: [take 20, thorough search]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      With no threat and nothing to lose by failing, a creature may spend twenty times as long and
      count the die as [[=observer-take-20]].

      Our reading: that suits an observer who [[perception|searches]], and never a sneak, for whom
      one failure is too many.
    when: task != "snipe"
    inputs:
      observer.take20: {label: Take 20, circumstance: true, hint: A long and thorough search}
    dice:
      observer-take-20: {to: [perception], when: observer.take20, take: 20}
    examples:
      - {title: A thorough search, link: stealth=10&o1.perception=5&o1.take20=yes, success: 3/10}

  aid-another:
    title: Aid another
    aka: [help, assist]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      An ally who rolls 10 or more with the same skill gives you [[=aid]]. The ally cannot
      [[taking-10|take 10]], and the GM may rule that a task cannot be helped with. Count only those
      who succeeded.
    inputs:
      aid: &allies {label: Allies who aided, circumstance: true, range: [0, 12], default: 0}
      observer.aid: *allies
    facts:
      aid_bonus: 2
    labels:
      aid_bonus: Bonus per ally who aids
    modifiers:
      aid: {amount: aid_bonus, per: aid}
      observer-aid: {to: [perception], amount: aid_bonus, per: observer.aid}
    next_round:
      aid-is-spent: {gives: {aid: 0}, used_up: true}
      observers-aid-is-spent: {gives: {observer.aid: 0}}
    examples:
      - {title: Help on both sides, link: stealth=5&aid=1&o1.aid=2, total: 7, opposing: 4}

  party:
    title: Several sneaks and observers
    aka: [group, party, patrol, several checks]
    origin: reading
    sources: [{book: core}]
    text: |
      Your one Stealth roll faces every observer, so a poor roll is poor against all of them. There
      is no group check: each member of a party rolls, and the party goes unnoticed only if they all
      do. The entry does not say how often to roll again. From round to round the calculator has
      observers roll afresh, and a sneak keeps a total if [[moving|Speed]] is Still as the round
      ends.
    rulings:
      fresh_rolls:
        question: How does an observer roll against a party?
        readings: {once: One roll for all, each-sneak: A roll for each sneak}
        default: once
        reason: One Perception check is one look around, just as one Stealth check faces everyone.
    examples:
      - title: A party of four past four guards
        link: stealth=11&s2.stealth=6&s3.stealth=2&s4.stealth=-3&o1.perception=4&o1.distance=20&o2.perception=4&o2.distance=40&o3.perception=4&o3.distance=60&o3.distracted=yes&o4.perception=8&o4.distance=30
        total: 11
        success: 4777773/160000000
      - title: The knight stays behind
        link: stealth=11&s2.stealth=-4&s2.task=waits&o1.perception=5
        success: 309/400
      - title: One roll faces three guards
        link: stealth=0&o1.perception=0&o1.count=3
        total: 0
        success: 441/1600
      - title: A roll for each sneak
        link: stealth=10&s2.stealth=5&o1.perception=5&ruling.fresh_rolls=each-sneak
        success: 1239/3200

  heists:
    title: Heists
    aka: [infiltration, break-in, obstacles, route]
    origin: elsewhere
    sources: [{book: intrigue, page: 119}]
    infiltration: true
    text: |
      A heist is a series of obstacles. A simple one has one or two for each character, a moderate
      one three or four, and a complex one five or more.

      In the calculator, each obstacle that calls for [[hiding|Stealth]] is a stage of a route.
      The calculator's slips and alarm are our own aid, and no rule of the game.
    examples:
      - title: A gate, then a yard
        link: stealth=10&stage1.name=Gate&stage1.o1.perception=4&stage1.o1.count=2&stage2.name=Yard&stage2.o1.perception=8
        success: 1279213/3200000
      - title: One slip is forgiven, and sharpens the rest
        link: stealth=10&s2.stealth=7&slips=1&alarm=2&stage1.name=Gate&stage1.o1.perception=4&stage1.o1.count=2&stage2.name=Yard&stage2.o1.perception=8&stage3.name=Hall&stage3.o1.perception=1
        success: 63017977719/160000000000

  stealth-synergy:
    title: Stealth Synergy
    aka: [teamwork feat]
    origin: elsewhere
    sources: [{book: combat}]
    text: |
      Allies who have this teamwork feat and can see each other all roll. Each then uses the best of
      those dice with their own modifiers.
    inputs:
      synergy: {label: Stealth Synergy, dice: {id: stealth-synergy, share: best-die}}
    examples:
      - title: Two who have the feat
        link: stealth=10&synergy=yes&s2.stealth=5&s2.synergy=yes&o1.perception=5
        success: 553/800

  crowds:
    title: Sneaking past a crowd
    aka: [variant, replacing opposed rolls, sentry, camp]
    origin: elsewhere
    sources: [{book: intrigue}]
    text: |
      Given enough observers, someone is bound to roll high. Under this optional rule you roll
      instead against a DC of [[=crowd-dc.abs]] plus each one's Perception modifier. If you pass,
      only sentries and important foes get a roll, against [[=crowd-dc.abs]] plus your Stealth
      modifier. Whoever meets a DC succeeds.
    when: crowd_variant
    inputs:
      observer.sentry: {label: Sentry, circumstance: true, place: quick}
    facts:
      crowd_variant: task == "hide" and ruling.crowds == "variant"
    rolls:
      perception_dc: {label: Perception DC, by: observer, die: 0, like: perception}
      stealth_dc: {label: Stealth DC, by: sneak, die: 0, like: stealth}
    modifiers:
      crowd-dc: {label: Base DC, to: [perception_dc, stealth_dc], amount: 11}
    rulings:
      crowds:
        question: Does every observer roll when you hide?
        readings: {opposed: Everyone rolls, variant: Only sentries roll}
        default: opposed
        reason: Opposed rolls are the standard rule, and the other is offered as a variant.
    examples:
      - title: Through a camp of fifty
        link: stealth=10&o1.perception=2&o1.count=50&ruling.crowds=variant
        opposing: 13
        success: 9/10
      - title: With two sentries posted
        link: stealth=10&o1.perception=2&o1.count=48&o2.perception=4&o2.count=2&o2.sentry=yes&ruling.crowds=variant
        success: 64/125
