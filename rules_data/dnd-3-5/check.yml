section: The check
rules:
  two-contests:
    title: Hide and Move Silently
    aka: [Stealth, Perception, opposed check, skill check, natural 20]
    sources: [{book: skills}]
    compare:
      opposition: Each observer rolls Spot against Hide, and Listen against Move Silently.
    text: |
      Stealth is two skills, each with its own d20. [[hiding|Hide]] keeps you from being seen, and
      is answered by [[spot-and-listen|Spot]]. [[moving-silently|Move Silently]] keeps you from
      being heard, and is answered by [[spot-and-listen|Listen]].

      A natural 1 or 20 is nothing special, so a check can be certain or hopeless.
    inputs:
      stealth:
        label: Hide
        range: [-99, 199]
        default: 0
        place: top
        when: hiding and not build
        column: hide
        hint: The total on your sheet, with size, armour and gear in it.
      move_silently:
        label: Move Silently
        range: [-99, 199]
        default: 0
        place: top
        when: creeping and not build
        column: move_silently
      observer.perception:
        label: Spot
        range: [-99, 199]
        default: 0
        place: top
        when: hiding and not observer.build
        column: spot
      observer.listen:
        label: Listen
        range: [-99, 199]
        default: 0
        place: top
        when: listening and not observer.build
        column: listen
    facts:
      hiding: task in ("sneak", "hide", "snipe", "diversion")
      creeping: task in ("sneak", "move-silently")
      listening: creeping or task == "noise"
      skilled: task != "noise"
    rolls:
      stealth: {label: Hide, by: sneak}
      move_silently: {label: Move Silently, by: sneak}
      perception: {label: Spot, by: observer}
      listen: {label: Listen, by: observer, perceives: true}
    modifiers:
      sheet-hide: {amount: stealth}
      sheet-move-silently: {to: [move_silently], amount: move_silently}
      sheet-spot: {to: [perception], amount: observer.perception}
      sheet-listen: {to: [listen], amount: observer.listen}
    examples:
      - title: A rogue and a sentry
        link: stealth=9&move_silently=7&o1.perception=3&o1.listen=4
        total: 9
        opposing: 3
        success: 10197/20000
      - {title: Too good to be noticed, link: stealth=19&move_silently=19, success: "1"}

  ties:
    title: Ties
    origin: elsewhere
    aka: [equal results, meets or beats]
    sources: [{book: skills}, {book: abilities}]
    compare: {ties: "The higher skill modifier wins. If those are level too, roll again."}
    text: |
      The higher skill modifier wins a tie. If the modifiers are level too, both roll again.
      Against a fixed [[dc|DC]], reaching it is enough.

      Our reading: every situational bonus and penalty counts when modifiers are compared, and what
      the rules add to a Listen DC counts as a penalty on the listener.
    rulings:
      ties:
        question: Who wins a tie?
        readings: {higher-modifier: The higher modifier, sneak: The sneak, observer: The observer}
        default: higher-modifier
        reason: |
          This is the only passage that sets out to break ties. But the introduction to skills says
          that matching an opposed result succeeds, which either side can claim, and the rules for
          [[invisibility|invisibility]] let an equal Listen result detect you.
    examples:
      - {title: Level in both skills, link: stealth=0&move_silently=0, success: 1/4}
      - {title: One point better, link: task=hide&stealth=6&o1.perception=5, success: 229/400}
      - {title: One point worse, link: task=hide&stealth=4&o1.perception=5, success: 171/400}
      - {title: Ties to the sneak, link: ruling.ties=sneak, success: 441/1600}
      - {title: Ties to the observer, link: ruling.ties=observer, success: 361/1600}

  taking-10:
    title: Taking 10 and taking 20
    origin: elsewhere
    aka: [take 10, take 20, take ten, Skill Mastery]
    sources: [{book: skills}, {book: classes}]
    text: |
      With nothing threatening or distracting you, you may skip the roll and count the die as
      [[=take-10]]. A rogue who chose the skill for Skill Mastery may do so even under pressure.

      Taking 20 takes twenty times as long, and is only for checks that cost nothing to fail.

      Our reading: a failed Hide or Move Silently gives you away, so only observers can take 20. To
      take 10 while you attack or [[sniping|snipe]] needs Skill Mastery; otherwise the GM decides.
    inputs:
      take10:
        label: Take 10
        place: quick
        suggest: [true]
        when: skilled and may_take_10
        circumstance: true
      skill_mastery: {label: Skill Mastery, when: skilled}
      observer.take10: {label: Takes 10, circumstance: true}
      observer.take20: {label: Takes 20, circumstance: true}
    facts:
      may_take_10: skill_mastery or not (attacking or task == "snipe")
    dice:
      take-10: {to: [stealth, move_silently], when: take10, take: &ten 10}
      observer-take-10:
        label: Takes 10
        to: [perception, listen]
        when: observer.take10 and not observer.take20
        applies_when: ""
        take: *ten
      observer-take-20: {to: [perception, listen], when: observer.take20, take: 20}
    notes:
      calm-needed:
        when: take10 and not skill_mastery
        text: You can only take 10 while nothing threatens or distracts you.
    idle:
      no-take-10:
        about: [take10]
        when: not may_take_10
        reason: Taking 10 while you attack or snipe needs Skill Mastery.
    examples:
      - title: Taking 10 on both skills
        link: stealth=8&move_silently=6&take10=yes&o1.perception=3&o1.listen=3
        success: 39/80
        applies: [calm-needed]
      - title: A bored sentry takes 10
        link: stealth=8&move_silently=6&o1.perception=3&o1.listen=3&o1.take10=yes
        success: 14/25
      - {title: A patient watcher, link: task=hide&stealth=12&o1.take20=yes, success: 13/20}
      - {title: A sniper still rolls, link: task=snipe&stealth=25&take10=yes, success: 59/80}
      - title: A sniper with Skill Mastery
        link: task=snipe&stealth=25&take10=yes&skill_mastery=yes
        success: 3/4

  size:
    title: Size
    aka: [size modifier, small, large]
    sources: [{book: skills}]
    compare: {size: "[[=size.small.abs]] per step from Medium, on Hide only"}
    text: |
      The smaller you are, the better you [[hiding|Hide]]. Size does nothing for
      [[moving-silently|Move Silently]].

      A total from a character sheet or stat block already holds this modifier. The calculator adds
      it only if you ask, or if you [[skill-total|build the total from its parts]].
    when: hiding
    inputs:
      size:
        label: Size
        choices:
          fine: Fine
          diminutive: Diminutive
          tiny: Tiny
          small: Small
          medium: Medium
          large: Large
          huge: Huge
          gargantuan: Gargantuan
          colossal: Colossal
        default: medium
        column: size
      add_size:
        label: Add size to my total
        when: not build
        hint: Only if the number you typed leaves it out.
    modifiers:
      size:
        when: build or add_size
        applies_when: Already in the total on a sheet
        type: size
        by: size
        table:
          {fine: 16, diminutive: 12, tiny: 8, small: 4, medium: 0, large: -4, huge: -8,
           gargantuan: -12, colossal: -16}
    examples:
      - title: A Small sneak, with size added
        link: stealth=5&move_silently=5&size=small&add_size=yes
        total: 9
        success: 4071/6400
      - {title: A sheet total already holds size, link: stealth=5&size=small, total: 5}

  several:
    title: Several observers, several sneaks
    origin: reading
    aka: [party, group check, patrol, repeated checks]
    sources: [{book: skills}]
    text: |
      You roll each skill once, however many are on watch, and must get past them all. There is no
      group check: every member of a party rolls, and one failure gives the party away.

      The rules let several listeners share one d20. Only the best of them then matters. In the
      calculator, enter that one alone.

      They do not say how long a result lasts. We have you roll again each time you move, and keep
      your Hide result while you wait.
    rulings:
      fresh_rolls:
        question: How often does an observer roll against a party?
        readings: {once: Once for the party, each: Once for each sneak}
        default: once
        reason: One Spot and one Listen result can be compared with everyone's, and it is quicker.
    examples:
      - title: One pair of rolls faces three guards
        link: stealth=8&move_silently=6&o1.count=3
        success: 2447386959/6400000000
      - title: A scout and a knight
        link: stealth=8&move_silently=8&s2.stealth=-3&s2.move_silently=-4
        success: 193087/2000000
      - title: The guard rolls against each
        link: task=hide&stealth=8&s2.stealth=-3&ruling.fresh_rolls=each
        success: 2839/10000

  stacking:
    title: Stacking
    origin: elsewhere
    aka: [bonus types, competence bonus, circumstance bonus, luck bonus, racial bonus]
    sources: [{book: spells}]
    text: |
      Of two bonuses with the same type, keep the larger; of two such penalties, the worse.
      Modifiers with no type always add up. So do dodge and racial bonuses, and circumstance
      modifiers that have different causes.
    stacking:
      types: [circumstance, competence, dodge, enhancement, insight, luck, morale, racial, size]
      bonuses_add: [circumstance, dodge, racial]
      penalties_add: [circumstance]
