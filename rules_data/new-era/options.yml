section: Feats, gear and dice
rules:
  fast-stealth:
    title: Fast Stealth
    origin: elsewhere
    sources: [{book: foundry}]
    text: |
      With this feat, which needs Stealth level 5, you can sneak at full [[moving|speed]] and may
      sprint.
    when: sneaking
    inputs:
      fast_stealth: {label: Fast Stealth, when: move == "full"}
    examples:
      - {title: At full speed, link: stealth=6&move=full&fast_stealth=yes, total: 6}

  silent-stalking:
    title: Silent Stalking
    origin: elsewhere
    sources: [{book: foundry}]
    text: |
      With this feat, [[noisy-terrain|noisy terrain]] costs you nothing at half [[moving|speed]].
    when: sneaking
    inputs:
      silent_stalking: {label: Silent Stalking, when: noisy}
    facts:
      stalking: silent_stalking and move == "half"
    changes:
      silent-stalking:
        {when: stalking, of: [noisy-terrain], set: 0, applies_when: Half speed, worth: No penalty}
    idle:
      too-fast-to-stalk:
        about: [silent_stalking]
        when: noisy and move == "full"
        reason: It works only at half speed.
    examples:
      - {title: Slowly over gravel, link: stealth=6&noisy=yes&silent_stalking=yes, total: 6}
      - title: Too fast for the feat
        link: stealth=6&noisy=yes&silent_stalking=yes&move=full&fast_stealth=yes
        total: 1

  group-stealth:
    title: Group Stealth
    aka: [follow the leader, party]
    origin: elsewhere
    sources: [{book: foundry}]
    text: |
      Those who follow a leader with this feat use the leader's Stealth result. In the calculator,
      switch it on for the leader and for each follower; the first of them in the list leads.
    when: sneaking
    inputs:
      group_stealth:
        label: Group Stealth
        hint: "For leader and followers; the first one leads"
        dice: {share: leader}
        circumstance: true
    examples:
      - title: A scout leads a clumsy friend
        link: stealth=8&group_stealth=yes&s2.stealth=-1&s2.group_stealth=yes&o1.passive=14
        success: 71/80

  in-and-out-unseen:
    title: In and Out Unseen
    origin: elsewhere
    sources: [{book: foundry}]
    text: |
      This feat gives a [[=in-and-out-unseen]] circumstance bonus in dim light or
      [[darkness|darkness]], and raises your sneaking speed by 2.
    when: sneaking
    inputs:
      in_and_out_unseen: {label: In and Out Unseen, hint: In dim light or darkness}
    modifiers:
      in-and-out-unseen:
        when: in_and_out_unseen and gloom
        applies_when: In dim light or darkness
        amount: 2
        type: circumstance
    examples:
      - {title: At dusk, link: stealth=6&in_and_out_unseen=yes&light=dim&o1.passive=14, total: 8}
      - {title: By day, link: stealth=6&in_and_out_unseen=yes&o1.passive=14, total: 6}

  stealth-outfit:
    title: Stealth Outfit
    aka: [clothing, gear]
    origin: elsewhere
    sources: [{book: foundry}]
    text: |
      In dim light or [[darkness|darkness]], this outfit adds [[=stealth-outfit]] to the difficulty
      of detecting you.
    when: sneaking
    inputs:
      stealth_outfit: {label: Stealth Outfit, hint: In dim light or darkness, suggest: [true]}
    modifiers:
      stealth-outfit:
        {when: stealth_outfit and gloom, applies_when: In dim light or darkness, amount: 2}
    idle:
      needs-gloom:
        about: [stealth_outfit, in_and_out_unseen]
        when: sneaking and not gloom
        reason: It works only in dim light or darkness.
    examples:
      - {title: At night, link: stealth=6&stealth_outfit=yes&light=dark&o1.passive=14, total: 8}
      - {title: By day, link: stealth=6&stealth_outfit=yes&o1.passive=14, total: 6}

  silent-step:
    title: Silent Step
    aka: [spell]
    origin: elsewhere
    sources: [{book: foundry}]
    text: |
      At its base strength this spell adds [[=silent-step]] to the difficulty of detecting you. For
      a stronger casting, give the calculator the rest as a custom line.
    when: sneaking
    inputs:
      silent_step:
        {label: Silent Step spell, suggest: [true], modifier: {amount: 1}, circumstance: true}
    examples:
      - {title: Under the spell, link: stealth=6&silent_step=yes&o1.passive=14, total: 7}

  lucky-roll:
    title: Lucky Roll
    aka: [Inspiration, luck]
    origin: elsewhere
    sources: [{book: foundry}]
    text: |
      Spend one Inspiration for a [[=lucky-roll]] luck bonus on your next d20 check. Over
      [[duration|several checks]], it counts in the first.
    inputs:
      lucky_roll:
        label: Lucky Roll
        hint: Costs one Inspiration
        suggest: [true]
        modifier: {amount: 7, type: luck}
        circumstance: true
    next_round:
      luck-spent: {gives: {lucky_roll: false}, used_up: true}
    examples:
      - {title: Spending Inspiration, link: stealth=2&lucky_roll=yes&o1.passive=14, total: 9}
      - title: Spent in the first of two checks
        link: stealth=2&lucky_roll=yes&minutes=10&o1.passive=14
        success: 47763/80000
      - title: On a stealthy action
        link: task=stealthy-action&stealth=2&skill=4&lucky_roll=yes
        total: 8

  advantage:
    title: Advantage and disadvantage
    aka: [frightened, two dice]
    origin: elsewhere
    sources: [{book: foundry}]
    text: |
      A check can have advantage or disadvantage. A frightened creature has disadvantage on skill
      checks, Stealth and [[search|Search]] among them, while it can see what it fears.
    inputs:
      advantage: {label: Advantage, circumstance: true}
      disadvantage: {label: Disadvantage, circumstance: true}
      frightened: {label: Frightened, hint: With the source in sight, circumstance: true}
      observer.advantage: {label: Advantage on Search, when: sneaking, circumstance: true}
      observer.disadvantage: {label: Disadvantage on Search, when: sneaking, circumstance: true}
      observer.frightened:
        {label: Frightened, hint: With the source in sight, when: sneaking, circumstance: true}
    rulings:
      advantage:
        question: How is advantage rolled?
        readings: {two-dice: Two dice, not-counted: Leave it to the GM}
        default: two-dice
        reason: |
          Our sources name advantage and disadvantage without defining them. We assume the usual
          method: roll two dice and keep the higher or the lower, or one die if you have both. If
          your table does otherwise, leave them out of the calculator and add a custom line.
    facts:
      two_dice: ruling.advantage == "two-dice"
    dice:
      advantage:
        label: Advantage
        when: two_dice and advantage
        applies_when: ""
        keep: higher
      disadvantage:
        label: Disadvantage
        when: two_dice and disadvantage
        applies_when: ""
        keep: lower
      frightened:
        label: Frightened
        when: two_dice and frightened
        applies_when: With the source in sight
        keep: lower
      search-advantage:
        label: Advantage
        to: [perception]
        when: two_dice and observer.advantage
        applies_when: ""
        keep: higher
      search-disadvantage:
        label: Disadvantage
        to: [perception]
        when: two_dice and observer.disadvantage
        applies_when: ""
        keep: lower
      search-frightened:
        label: Frightened
        to: [perception]
        when: two_dice and observer.frightened
        applies_when: With the source in sight
        keep: lower
    idle:
      dice-left-to-gm:
        about:
          [advantage, disadvantage, frightened, observer.advantage, observer.disadvantage,
           observer.frightened]
        when: not two_dice
        reason: Your ruling leaves advantage to the GM.
    examples:
      - title: A frightened sneak
        link: stealth=6&frightened=yes&o1.passive=14&o1.perception=4
        success: 471/800
      - title: Advantage against a frightened guard
        link: stealth=6&advantage=yes&o1.passive=14&o1.perception=4&o1.frightened=yes
        success: 18971/20000
      - title: Disadvantage against a guard with advantage
        link: stealth=6&disadvantage=yes&o1.passive=14&o1.perception=4&o1.advantage=yes
        success: 9521/20000
      - title: A Search at a disadvantage
        link: stealth=6&o1.passive=14&o1.perception=4&o1.disadvantage=yes
        success: 33/40
      - title: Left to the GM
        link: stealth=6&frightened=yes&o1.passive=14&o1.perception=4&ruling.advantage=not-counted
        success: 151/200

  stacking:
    title: Stacking
    aka: [bonus types]
    origin: reading
    sources: [{book: foundry}]
    text: |
      The game names luck, circumstance and flaw modifiers, but we could not confirm a rule for
      stacking them. The calculator adds everything.
    stacking:
      types: &types [circumstance, flaw, luck]
      bonuses_add: *types
      penalties_add: *types
