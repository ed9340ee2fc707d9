section: Feats and gear (pre-Remaster)
rules:
  assurance:
    title: Assurance
    aka: [take 10]
    origin: elsewhere
    sources: [{book: legacy}]
    text: |
      Level 1, trained. Instead of rolling, take a result of [[=assurance-die]] plus your
      [[check|proficiency bonus]]. Nothing else counts, for you or against you: not Dexterity, not
      [[cover|cover]] and not any penalty. It is a [[fortune|fortune effect]].
    facts:
      assured: >-
        fortune == "assurance" and proficiency != "untrained" and task != "diversion"
        and not scene.quiet_allies
    when: assured and not misfortune
    modifiers:
      assurance:
        label: Assurance
        when: sneak_rolls
        amount: proficiency_bonus
        worth: Proficiency bonus
        alone: true
    dice:
      assurance-die: {label: Assurance, take: 10}
    idle:
      not-assured:
        about: [fortune]
        when: fortune == "assurance" and sneak_rolls and not assured
        reason: Assurance needs a Stealth check of your own, and training in the skill.
    examples:
      - title: Just enough
        link: stealth=13&fortune=assurance&level=5&proficiency=expert&cover=greater&o1.perception=9
        total: 9
        success: "1"
      - title: One short
        link: stealth=13&fortune=assurance&level=5&proficiency=expert&o1.perception=10
        success: "0"
      - title: Misfortune cancels it
        link: stealth=4&fortune=assurance&misfortune=yes&o1.perception=5
        success: 1/2

  terrain-stalker:
    title: Terrain Stalker
    origin: elsewhere
    sources: [{book: legacy}]
    text: |
      Level 1, trained. Choose rubble, snow or underbrush. There, while you are
      [[undetected|undetected]] by everyone but your allies, you can [[sneak]] 5 feet with no check,
      so long as you never come within 10 feet of an enemy.
    when: task == "sneak"
    inputs:
      terrain_stalker:
        label: Terrain Stalker
        circumstance: true
        hint: In your terrain, undetected by all, moving 5 feet and not within 10 of an enemy.
    limits:
      stalking:
        when: terrain_stalker and was_undetected
        at_worst: undetected
        reason: Terrain Stalker needs no check.
    examples:
      - title: Through the snow
        link: task=sneak&terrain_stalker=yes&o1.perception=9&o1.state=undetected
        success: "1"
      - {title: Not if only hidden, link: task=sneak&terrain_stalker=yes, success: 11/20}

  experienced-smuggler:
    title: Experienced Smuggler
    origin: elsewhere
    sources: [{book: legacy}]
    text: |
      Level 1, trained. When you [[conceal|Conceal an Object]] from passive observers, your die
      counts as at least [[=smuggler]], or [[=master-smuggler]] if you are a master. If you are
      legendary, you always succeed. The feat is no help against a search.
    when: task == "conceal"
    inputs:
      smuggler:
        label: Experienced Smuggler
        choices: {none: Without, trained: Trained or expert, master: Master, legendary: Legendary}
    dice:
      smuggler: {when: smuggler == "trained", applies_when: Trained or expert, floor: 10}
      master-smuggler: {when: smuggler == "master", applies_when: Master, floor: 15}
    limits:
      legendary-smuggler:
        when: smuggler == "legendary" and not observer.searching
        at_worst: overlooked
        reason: No passive observer notices what a legendary smuggler conceals.
    examples:
      - {title: Trained, link: task=conceal&smuggler=trained&o1.perception=0, success: "1"}
      - {title: A master, link: task=conceal&smuggler=master&o1.perception=5, success: "1"}
      - {title: A legend, link: task=conceal&smuggler=legendary&o1.perception=30, success: "1"}
      - {title: Searched, link: task=conceal&smuggler=legendary&o1.searching=yes, success: 9/20}

  lengthy-diversion:
    title: Lengthy Diversion
    origin: elsewhere
    sources: [{book: legacy}]
    text: |
      Level 1, trained in Deception. After a [[degrees|critical success]] to
      [[diversion|Create a Diversion]], you stay [[hidden|hidden]] for at least one more round.

  confabulator:
    title: Confabulator
    origin: elsewhere
    sources: [{book: legacy}]
    text: |
      Level 2, expert in Deception. The bonus that a creature has against your repeated
      [[diversion|diversions]] is only [[=confabulator]], or [[=master-confabulator]] if you are a
      master. If you are legendary, it has none.
    when: diverting
    inputs:
      confabulator:
        label: Confabulator
        choices: {none: Without, expert: Expert, master: Master, legendary: Legendary}
    changes:
      confabulator: {when: confabulator == "expert", applies_when: Expert, of: [wary], set: 2}
      master-confabulator:
        {when: confabulator == "master", applies_when: Master, of: [wary], set: 1}
      legendary-confabulator:
        {when: confabulator == "legendary", applies_when: Legendary, of: [wary], set: 0}
    examples:
      - {title: An expert, link: task=diversion&confabulator=expert&o1.wary=yes, opposing: 12}
      - {title: A master, link: task=diversion&confabulator=master&o1.wary=yes, opposing: 11}
      - {title: A legend, link: task=diversion&confabulator=legendary&o1.wary=yes, opposing: 10}

  swift-sneak:
    title: Swift Sneak
    origin: elsewhere
    sources: [{book: legacy}]
    text: Level 7, master. You can [[sneak]] at your full Speed.
    inputs:
      swift_sneak: {label: Swift Sneak, when: task == "sneak"}
    examples:
      - {title: At full Speed, link: task=sneak&stealth=4&move=full&swift_sneak=yes, success: 3/4}

  foil-senses:
    title: Foil Senses
    origin: elsewhere
    sources: [{book: legacy}]
    text: Level 7, master. You always count as taking precautions against [[senses|special senses]].
    inputs:
      foil_senses: {label: Foil Senses, when: on_the_move}
    examples:
      - title: Past a wolf
        link: task=sneak&stealth=5&foil_senses=yes&o1.perception=8&o1.imprecise=30
        success: 2/5

  sneak-savant:
    title: Sneak Savant
    origin: elsewhere
    sources: [{book: legacy}]
    text: |
      Rogue level 10, master. When you [[sneak]], a failure becomes a success. A
      [[degrees|critical failure]] stays one.
    inputs:
      sneak_savant: {label: Sneak Savant, when: task == "sneak"}
    examples:
      - title: All or nothing
        link: task=sneak&stealth=5&sneak_savant=yes&o1.perception=8
        outcomes: {undetected: 17/20, observed: 3/20}

  legendary-sneak:
    title: Legendary Sneak
    aka: [hide in plain sight]
    origin: elsewhere
    sources: [{book: legacy}]
    text: |
      Level 15, legendary, with [[swift-sneak]]. You can [[hide]] and [[sneak]] with neither
      [[cover|cover]] nor [[concealed|concealment]], and you [[avoid-notice]] alongside any other
      exploration activity.
    inputs:
      legendary_sneak: {label: Legendary Sneak, when: task == "hide" or on_the_move}
    facts:
      needs_no_cover: legendary_sneak or very_very_sneaky or very_sneaky
    examples:
      - {title: In plain sight, link: stealth=4&cover=none&legendary_sneak=yes, success: 3/4}
      - title: At full Speed
        link: task=sneak&stealth=4&cover=none&move=full&legendary_sneak=yes
        success: 3/4

  distracting-shadows:
    title: Distracting Shadows
    aka: [hide behind a creature]
    origin: elsewhere
    sources: [{book: legacy}]
    text: |
      Halfling level 1. A creature at least one size larger than you serves as [[cover|cover]] when
      you [[hide]] or [[sneak]]. Our reading: it allows the check but gives no bonus. If your GM
      gives one, choose standard cover.
    inputs:
      distracting_shadows:
        label: Distracting Shadows
        circumstance: true
        hint: Behind a larger creature.
        per_pair: true
        when: task == "hide" or on_the_move
    examples:
      - {title: Behind the fighter, link: cover=lesser&distracting_shadows=yes, success: 11/20}

  very-sneaky:
    title: Very Sneaky and Very, Very Sneaky
    origin: elsewhere
    sources: [{book: legacy}]
    text: |
      With Very Sneaky (goblin level 1), you [[sneak]] 5 feet further. While you go on Sneaking
      successfully, you need [[cover|cover]] or [[concealed|concealment]] only when your turn ends.

      With Very, Very Sneaky (level 13) as well, you Sneak at full Speed, and need neither to
      [[hide]] or Sneak.
    inputs:
      very_sneaky:
        label: Very Sneaky
        circumstance: true
        hint: You will Sneak on into cover this turn.
        when: task == "sneak"
      very_very_sneaky: {label: "Very, Very Sneaky", when: task == "hide" or on_the_move}
    examples:
      - {title: A pause in the open, link: task=sneak&cover=none&very_sneaky=yes, success: 11/20}
      - title: A dash across it
        link: task=sneak&cover=none&move=full&very_very_sneaky=yes
        success: 11/20

  blind-fight:
    title: Blind-Fight
    origin: elsewhere
    sources: [{book: core}]
    text: |
      Level 8, master in Perception. A foe with this feat needs no [[flat-check|flat check]] while
      you are [[concealed|concealed]]. While you are [[hidden|hidden]], its DC is only
      [[=blind_fight_dc]] and it is not [[off-guard|off-guard]]. Next to it, you are hidden rather
      than [[undetected|undetected]], unless your level is higher.
    when: among_creatures
    inputs:
      observer.blind_fight: {label: Blind-Fight}
      observer.adjacent:
        label: Next to you, and your level or higher
        circumstance: true
        per_pair: true
        when: observer.blind_fight
    facts:
      blind_fight_dc: 5
    labels:
      blind_fight_dc: Flat check DC with Blind-Fight
    limits:
      felt-beside:
        when: observer.adjacent
        at_best: hidden
        reason: With Blind-Fight, it knows the space of anyone next to it.
    notes:
      blind-fight:
        when: observer.blind_fight
        text: >-
          Blind-Fight: while you are hidden it is not off-guard, and its flat check is only DC
          [[=blind_fight_dc]].
    examples:
      - title: Creeping up on a duellist
        link: task=sneak&stealth=5&o1.perception=8&o1.blind_fight=yes&o1.adjacent=yes
        outcomes: {hidden: 17/20, observed: 3/20}
        applies: [blind-fight]
      - title: It Seeks you as if you were hidden
        link: "task=seek&stealth=7&o1.perception=5&o1.state=undetected&o1.blind_fight=yes\
          &o1.adjacent=yes"
        outcomes: {hidden: 11/20, observed: 9/20}

  armour:
    title: Armour
    aka: [armor check penalty, noisy]
    origin: elsewhere
    sources: [{book: legacy}]
    text: |
      Your armour's check penalty applies to Stealth unless you meet its Strength requirement. If
      the armour is noisy, it applies however strong you are. A total from a character sheet should
      already include it.
    when: build
    inputs:
      check_penalty: {label: Armour check penalty, range: [-9, 9], default: 0}
      strong_enough: {label: Meets the armour's Strength}
      noisy: {label: Noisy armour}
    modifiers:
      check-penalty:
        label: Armour check penalty
        when: noisy or not strong_enough
        applies_when: If it is noisy, or you lack the Strength
        worth: As the armour lists
        # Sheets write the penalty with or without its sign.
        amount: min(check_penalty, -check_penalty)
    examples:
      - {title: Too weak for it, link: build=yes&dexterity=2&check_penalty=-2, total: 3}
      - {title: Strong enough, link: build=yes&check_penalty=-2&strong_enough=yes, total: 3}
      - {title: But noisy, link: build=yes&check_penalty=2&strong_enough=yes&noisy=yes, total: 1}

  shadow-rune:
    title: Shadow rune
    origin: elsewhere
    sources: [{book: legacy}]
    text: |
      This armour rune gives an [[stacking|item bonus]] to Stealth. A total from a character sheet
      should already include it.
    when: build
    inputs:
      shadow:
        label: Shadow rune
        choices: {none: None, basic: Shadow, greater: Greater shadow, major: Major shadow}
    modifiers:
      shadow: {by: shadow, table: {basic: 1, greater: 2, major: 3}, type: item}
    examples:
      - {title: Greater shadow, link: build=yes&dexterity=4&level=9&shadow=greater, total: 17}
