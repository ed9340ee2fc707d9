section: Talents, feats and species
rules:
  rerolls:
    title: Rerolling Stealth
    origin: elsewhere
    aka: [Improved Stealth, Ewok, Togruta, Umbaran, Tusken Raider, reroll]
    sources: [{book: core, page: 49}]
    text: |
      The Improved Stealth talent lets you roll a Stealth check again, but the new roll stands even
      if it is worse. Ewoks can do the same, as can the Togruta, Umbarans and Tusken Raiders of the
      supplements.

      If you cannot see the observer's roll, reroll a die of [[=reroll-low]] or less: that gives the
      best average. The calculator does so, or can instead reroll whatever would fail against the
      best observer [[perception|taking 10]].

      Our reading: one reroll per check, however many you have, and none if you
      [[taking-10|Take 10]].
    when: rolling and not take10
    inputs:
      improved_stealth: {label: Improved Stealth}
      species_reroll:
        {label: Species Stealth reroll, hint: "Ewok, Togruta, Umbaran, Tusken Raider."}
      reroll_when:
        label: When to reroll
        choices: {low: "On [[=reroll-low]] or less", failing: If likely to fail}
        when: keeps_second
    facts:
      may_reroll: improved_stealth or species_reroll
      keeps_second: may_reroll and not keeps_better
    dice:
      reroll-low:
        label: Reroll a low die, keeping the second
        when: keeps_second and reroll_when == "low"
        applies_when: ""
        reroll: 10
      reroll-failing:
        label: Reroll a likely failure, keeping the second
        when: keeps_second and reroll_when == "failing"
        applies_when: ""
        reroll: 20
        on_failure: true
    idle:
      nothing-to-reroll:
        about: [improved_stealth, species_reroll, felucian, forest_stalker]
        when: take10
        reason: Take 10 leaves no die to reroll.
    examples:
      - title: Improved Stealth
        link: stealth=8&improved_stealth=yes&o1.perception=8
        success: 3/5
      - title: An Ewok who knows the number to beat
        link: stealth=8&species_reroll=yes&reroll_when=failing&o1.perception=12&o1.take10=yes
        success: 51/100

  better-rerolls:
    title: Rerolls that keep the better die
    origin: elsewhere
    aka: [Felucian, Forest Stalker]
    sources: [{book: force-unleashed}, {book: rebellion, page: 33}]
    text: |
      A Felucian may reroll Stealth when [[sneaking|sneaking]] and keep the better result. An Ewok
      with the Forest Stalker feat keeps the better result of any [[rerolls|Stealth reroll]]. With
      nothing to lose, both simply roll two dice.

      Our reading: for a Felucian, a [[sniping|Snipe]] and hiding after a [[diversion|diversion]]
      are sneaking.
    when: rolling and not take10
    inputs:
      felucian: {label: Felucian, when: hiding}
      forest_stalker: {label: Forest Stalker (Ewok)}
    facts:
      keeps_better: felucian or forest_stalker
    dice:
      keep-better: {label: "Reroll, keeping the better", when: keeps_better, keep: higher}
    examples:
      - {title: A Felucian, link: stealth=8&felucian=yes&o1.perception=8, success: 513/800}
      - title: A Forest Stalker rolls two dice, not three
        link: task=drop&stealth=8&species_reroll=yes&forest_stalker=yes&o1.perception=8
        success: 553/800

  perception-rerolls:
    title: Rerolling Perception
    origin: elsewhere
    aka: [Acute Senses, Rodian, Sullustan, Zabrak]
    sources: [{book: core, page: 49}]
    text: |
      An observer with the Acute Senses talent may roll [[perception|Perception]] again and must
      keep the new roll. So may a Rodian, Sullustan or Zabrak. As with
      [[rerolls|Stealth]], the calculator rerolls once, on a die of [[=observer-reroll]] or less.
    when: not (observer.take10 or observer.take20)
    inputs:
      observer.acute_senses: {label: Acute Senses}
      observer.species_reroll:
        {label: Species Perception reroll, hint: "Rodian, Sullustan, Zabrak."}
    dice:
      observer-reroll:
        label: Reroll a low die, keeping the second
        to: [perception]
        when: observer.acute_senses or observer.species_reroll
        applies_when: ""
        reroll: 10
    examples:
      - title: A Rodian on watch
        link: stealth=8&o1.perception=8&o1.species_reroll=yes
        success: 7/20

  force-points:
    title: Force Points
    origin: elsewhere
    aka: [Strong in the Force, bonus die]
    sources: [{book: core}, {book: core, page: 88}]
    text: |
      Once a round, as a [[actions|free action]] on your own turn, you may spend a Force Point to
      add a d[[=force-one-die]] to one check. At higher levels you roll more dice and add only the
      best: two from level [[=second_die_level]], three from level [[=third_die_level]]. The Strong
      in the Force feat makes each a d[[=strong-one-die]].

      The calculator always spends the point, and on the Stealth check.
    when: rolling
    inputs:
      force_point:
        label: Spend a Force Point
        choices:
          none: "No"
          one-die: Below level [[=second_die_level]]
          two-dice: From level [[=second_die_level]]
          three-dice: From level [[=third_die_level]]
        suggest: [one-die]
        circumstance: true
      strong_in_the_force: {label: Strong in the Force, when: force_point != "none"}
    facts:
      second_die_level: 8
      third_die_level: 15
    labels:
      second_die_level: Level for a second Force Point die
      third_die_level: Level for a third Force Point die
    dice:
      force-one-die:
        label: Force Point
        when: force_point == "one-die" and not strong_in_the_force
        applies_when: Below level [[=second_die_level]]
        bonus_die: &force-die 6
      force-two-dice:
        label: Force Point (best of two)
        when: force_point == "two-dice" and not strong_in_the_force
        applies_when: From level [[=second_die_level]]
        bonus_die: *force-die
        best_of: 2
      force-three-dice:
        label: Force Point (best of three)
        when: force_point == "three-dice" and not strong_in_the_force
        applies_when: From level [[=third_die_level]]
        bonus_die: *force-die
        best_of: 3
      strong-one-die:
        label: Force Point, Strong in the Force
        when: force_point == "one-die" and strong_in_the_force
        applies_when: Below level [[=second_die_level]]
        bonus_die: &strong-die 8
      strong-two-dice:
        label: Force Point, Strong in the Force (best of two)
        when: force_point == "two-dice" and strong_in_the_force
        applies_when: From level [[=second_die_level]]
        bonus_die: *strong-die
        best_of: 2
      strong-three-dice:
        label: Force Point, Strong in the Force (best of three)
        when: force_point == "three-dice" and strong_in_the_force
        applies_when: From level [[=third_die_level]]
        bonus_die: *strong-die
        best_of: 3
    examples:
      - title: A point from a novice
        link: stealth=8&force_point=one-die&o1.perception=8
        success: 61/96
      - title: A point from a veteran
        link: stealth=8&force_point=two-dice&o1.perception=8
        success: 1949/2880
      - title: A point from a master
        link: stealth=8&force_point=three-dice&o1.perception=8
        success: 60199/86400
      - title: A point from a novice, Strong in the Force
        link: stealth=8&force_point=one-die&strong_in_the_force=yes&o1.perception=8
        success: 539/800
      - title: A point from a veteran, Strong in the Force
        link: stealth=8&force_point=two-dice&strong_in_the_force=yes&o1.perception=8
        success: 581/800
      - title: A point from a master, Strong in the Force
        link: stealth=8&force_point=three-dice&strong_in_the_force=yes&o1.perception=8
        success: 7693/10240

  hidden-movement:
    title: Hidden Movement
    origin: elsewhere
    sources: [{book: core, page: 49}]
    text: |
      This talent, which requires [[rerolls|Improved Stealth]], lifts the Stealth penalty for moving
      at your normal [[speed|Speed]]. But [[moving|there is no such penalty]], so as worded it does
      nothing.
    when: hiding and rolling
    inputs:
      hidden_movement: {label: Hidden Movement}
    rulings:
      hidden_movement:
        question: What does Hidden Movement do?
        readings:
          {nothing: "Nothing, as worded", first-penalty: "Lifts the [[=over-speed]] penalty"}
        default: nothing
        reason: |
          We have found no erratum. Lifting the [[=over-speed]] for [[moving|moving quickly]], and
          leaving the [[=over-double]], is a guess at what was meant.
    changes:
      hidden-movement:
        of: [over-speed]
        when: hidden_movement and ruling.hidden_movement == "first-penalty"
        applies_when: By the ruling below
        worth: Lifts the [[=over-speed]]
        set: 0
    idle:
      lifts-nothing:
        about: [hidden_movement]
        when: move in ("over-speed", "over-double")
        reason: As worded, it covers only movement up to your Speed.
    examples:
      - title: With the generous reading
        link: stealth=12&move=over-speed&hidden_movement=yes&ruling.hidden_movement=first-penalty
        total: 12
      - {title: As worded, link: stealth=12&move=over-speed&hidden_movement=yes, total: 7}

  covert-operatives:
    title: Covert Operatives
    origin: elsewhere
    aka: [team feat]
    sources: [{book: war}]
    text: |
      This feat gives a +[[=covert_base]] [[stacking|competence bonus]] on Stealth. It grows by one
      for each ally with the same feat within [[=covert_range]] [[square|squares]], up to
      +[[=covert_most]]. Your penalty for [[moving|moving quickly]] shrinks by [[=covert-speed]].

      The bonus does not add to [[skill-focus|Skill Focus]]. In the calculator, leave it out of the
      total that you type, and say if that total holds Skill Focus.
    when: rolling
    inputs:
      covert_operatives: {label: Covert Operatives, hint: Leave it out of your typed total.}
      covert_allies:
        label: Allies with the feat
        range: [0, 20]
        default: 0
        when: covert_operatives
        hint: Within [[=covert_range]] squares.
        circumstance: true
    facts:
      covert_base: 3
      covert_most: 7
      covert_range: 12
    labels:
      covert_base: Covert Operatives’ starting bonus
      covert_most: Covert Operatives’ highest bonus
      covert_range: Range within which allies count
    modifiers:
      covert-operatives:
        when: covert_operatives
        amount: min(covert_base + covert_allies, covert_most)
        worth: +[[=covert_base]] to +[[=covert_most]]
        type: competence
    changes:
      covert-speed:
        of: [over-speed, over-double]
        when: covert_operatives
        applies_when: The penalty for moving quickly
        reduce: 2
      covert-overlap:
        label: Skill Focus is already in the total
        of: [covert-operatives]
        when: skill_focus and not build
        applies_when: Both are competence bonuses
        reduce: focus
    examples:
      - title: A team of three on the move
        link: stealth=8&covert_operatives=yes&covert_allies=2&move=over-speed
        total: 10
      - title: A large team, with Skill Focus in the total
        link: stealth=13&covert_operatives=yes&covert_allies=9&skill_focus=yes
        total: 15
      - title: Skill Focus is the larger bonus
        link: build=yes&trained=yes&skill_focus=yes&covert_operatives=yes
        total: 10

  darkness-dweller:
    title: Darkness Dweller
    origin: elsewhere
    sources: [{book: rebellion, page: 31}]
    text: |
      Enemies within [[=dweller_range]] [[square|squares]] of someone with this feat take
      [[=darkness-dweller]] on Stealth.

      The penalty is on your check. The calculator applies it against that observer, so if others
      are watching too, count it as a [[circumstances|hindering circumstance]] instead.
    when: rolling
    inputs:
      observer.darkness_dweller: {label: Darkness Dweller}
    facts:
      dweller_range: 10
    labels:
      dweller_range: Range of Darkness Dweller
    modifiers:
      darkness-dweller:
        when: observer.darkness_dweller and observer.distance <= dweller_range
        applies_when: Within [[=dweller_range]] squares
        amount: -2
    examples:
      - {title: Within range, link: stealth=8&o1.darkness_dweller=yes&o1.distance=10, total: 6}
      - {title: Out of range, link: stealth=8&o1.darkness_dweller=yes&o1.distance=11, total: 8}

  fade-out:
    title: Fade Out
    origin: elsewhere
    sources: [{book: intrigue, page: 22}]
    text: |
      You make the [[diversion|diversion]] itself with Stealth instead of [[deception|Deception]],
      at [[=fade-out]] if you are trained in Deception. In the calculator, type your Stealth total
      into the Deception field.
    inputs:
      fade_out:
        label: Fade Out, Deception trained
        when: diverting
        hint: Type your Stealth total as your Deception.
        modifier: {to: [deception], amount: 5}
    examples:
      - title: Fading from view
        link: task=diversion&stealth=9&deception=9&fade_out=yes&o1.will=18&o1.perception=5
        success: 561/1000
