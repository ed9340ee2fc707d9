section: Spells and gear
rules:
  pass-without-trace:
    title: Pass without Trace
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      This 2nd-level spell gives [[=pass-without-trace]] on Stealth to the creatures that its caster
      chooses within 30 feet. It needs concentration and lasts up to an hour.
    inputs:
      pass_without_trace:
        label: Pass without Trace
        place: quick
        suggest: [true]
        modifier: {amount: 10}
        for_all: true
    levers:
      # A search meets a total that is already rolled.
      pass-without-trace:
        {label: Cast Pass without Trace, when: task != "search", gives: {pass_without_trace: true}}
    examples:
      - title: Even the paladin
        link: stealth=-1&pass_without_trace=yes&armour=yes&o1.perception=3
        total: 9
        success: 289/400
      - title: Cast once for the party
        link: scene.pass_without_trace=yes&stealth=5&s2.stealth=-1&o1.perception=6
        success: 7/10

  guidance:
    title: Guidance
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      This cantrip adds a d[[=guidance]] to one check, before or after the d20 is rolled. It needs
      concentration and lasts up to a minute. Our reading: it adds nothing to a
      [[passive-perception|passive score]], where no die is rolled.
    inputs:
      guidance: {label: Guidance, suggest: [true], dice: {bonus_die: &d4 4}, circumstance: true}
      observer.guidance:
        {label: Guidance, when: task == "search", dice: {bonus_die: *d4}, circumstance: true}
    next_round:
      guidance-spent: {gives: {guidance: false, observer.guidance: false}, used_up: true}
    examples:
      - {title: Guided, link: stealth=3&guidance=yes&o1.perception=4, success: 5/8}
      - title: A guided searcher
        link: task=search&stealth=5&o1.perception=2&o1.guidance=yes
        success: 219/400

  invisibility-spell:
    title: Invisibility spells
    aka: [Greater Invisibility, See Invisibility]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      Invisibility makes you [[invisible|invisible]] for up to an hour, but ends when you attack or
      cast any spell. Greater Invisibility survives both and lasts up to a minute. Each needs
      concentration.

      See Invisibility shows you as if you were visible. It does not beat your Stealth.
    inputs:
      observer.sees_invisible: {label: See Invisibility, circumstance: true}
    examples:
      - title: Seen in the open
        link: invisible=yes&o1.sees_invisible=yes&o1.watching=yes
        allowed: false
      - title: Darkness still hides you
        link: invisible=yes&light=dark&o1.sees_invisible=yes&o1.watching=yes
        success: 4/5

  silence:
    title: Silence
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      No sound starts in or crosses this 2nd-level spell's sphere, which is 20 feet in radius and
      does not move. It adds nothing to Stealth. Our reading: while you are inside, every observer
      is [[blinded|deafened]] where you are concerned.
    inputs:
      silenced: {label: Inside a Silence spell, per_pair: true, circumstance: true}
    examples:
      - {title: Silent and unseen, link: silenced=yes&light=dark&o1.perception=9, success: "1"}
      - title: Keen ears must look instead
        link: silenced=yes&light=dim&o1.perception=3&o1.keen_hearing=yes&o1.listening=yes
        opposing: 8

  armour:
    title: Armour and load
    aka: [armor, mithral, encumbrance, heavily encumbered]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      You have [[advantage|disadvantage]] on Stealth:

      - in padded armour, scale mail, half plate, ring mail, chain mail, splint or plate, unless it
        is mithral;
      - in any armour with which you are not proficient;
      - under the variant encumbrance rule, while you carry more pounds than ten times your
        Strength score.
    inputs:
      armour:
        label: Noisy armour
        hint: Padded, scale, half plate or any heavy armour.
        place: quick
        suggest: [false]
      mithral: {label: The armour is mithral, when: armour}
      untrained_armour: {label: Not proficient in the armour, suggest: [false]}
      encumbered: {label: Heavily encumbered, suggest: [false]}
    dice:
      noisy-armour:
        label: Noisy armour
        when: armour and not mithral
        applies_when: Unless it is mithral
        keep: lower
      untrained-armour: {when: untrained_armour, keep: lower}
      encumbered: {when: encumbered, keep: lower}
    levers:
      shed-armour:
        {label: "Get {who} out of that armour", when: task != "search", gives: {armour: false}}
    examples:
      - {title: In plate, link: stealth=1&armour=yes&o1.perception=2, success: 1/4}
      - {title: In mithral, link: armour=yes&mithral=yes&o1.perception=2, success: 9/20}
      - {title: In borrowed armour, link: untrained_armour=yes, success: 121/400}
      - {title: Under a heavy load, link: encumbered=yes, success: 121/400}

  elvenkind:
    title: Cloak and Boots of Elvenkind
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      With its hood up, the cloak gives you [[advantage|advantage]] on checks to hide, and gives
      disadvantage to anyone [[listening|looking]] for you. The boots give advantage when silence is
      what counts.

      Our reading: like poor light, the cloak still hinders an observer who cannot see you and must
      listen.
    inputs:
      elven_cloak: {label: Cloak of Elvenkind, hint: With the hood up.}
      elven_boots: {label: Boots of Elvenkind, hint: Only when silence is what counts.}
    dice:
      elven-cloak: {when: elven_cloak, keep: higher}
      elven-cloak-seen:
        label: Cloak of Elvenkind
        to: [perception]
        when: elven_cloak and not (needs_no_light or ruling.hearing == "unhindered" and can_hear)
        applies_when: Unless it relies on another sense
        keep: lower
      elven-boots: {when: elven_boots, keep: higher}
    examples:
      - title: The cloak works on both sides
        link: stealth=3&elven_cloak=yes&o1.perception=6
        opposing: 11
        success: 351/400
      - {title: Nor is it lost by turning invisible, link: elven_cloak=yes&invisible=yes, opposing: 5}
      - title: Dim light adds nothing to it
        link: elven_cloak=yes&light=dim&o1.perception=6
        opposing: 11
      - {title: The boots, link: stealth=3&elven_boots=yes, success: 91/100}

  cloak-of-the-bat:
    title: Cloak of the Bat
    origin: elsewhere
    sources: [{book: srd}]
    text: Its wearer has [[advantage|advantage]] on Stealth.
    inputs:
      bat_cloak: {label: Cloak of the Bat, dice: {keep: higher}}
    examples:
      - {title: Worn, link: stealth=3&bat_cloak=yes&o1.perception=4, success: 3/4}

  stone-of-good-luck:
    title: Stone of Good Luck
    aka: [luckstone]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      Whoever carries it adds [[=luckstone]] to every [[ability-check|ability check]]. A total from
      a character sheet should already include it.
    inputs:
      luckstone: {label: Stone of Good Luck, when: build, modifier: {amount: &luck 1}}
      observer.luckstone:
        label: Stone of Good Luck
        when: observer.build
        modifier: {amount: *luck}
    examples:
      - {title: In a sneak's pocket, link: build=yes&dexterity=3&luckstone=yes, total: 4}
      - {title: In an observer's, link: o1.build=yes&o1.luckstone=yes, opposing: 11}

  eyes-of-the-eagle:
    title: Eyes of the Eagle
    origin: elsewhere
    sources: [{book: srd}]
    text: Their wearer has [[advantage|advantage]] on Perception when [[listening|looking]].
    inputs:
      observer.eagle_eyes: {label: Eyes of the Eagle}
    dice:
      eagle-eyes:
        label: Eyes of the Eagle
        to: [perception]
        when: observer.eagle_eyes and eyes_help
        applies_when: By sight only
        keep: higher
    examples:
      - {title: By day, link: o1.perception=3&o1.eagle_eyes=yes, opposing: 18}
      - {title: In the dark, link: light=dark&o1.perception=3&o1.eagle_eyes=yes, opposing: 8}
