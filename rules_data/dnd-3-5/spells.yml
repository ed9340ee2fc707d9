section: Spells
rules:
  invisibility-spell:
    title: When invisibility ends
    origin: elsewhere
    aka: [invisibility spell, greater invisibility]
    sources: [{book: spells}, {book: abilities}]
    text: |
      The spell keeps you [[invisibility|invisible]] for a minute per level, or until you attack.
      Any spell that has a foe as a target or in its area is an attack. Talking, opening doors,
      summoning and indirect harm are not.

      *Greater invisibility* survives attacks, but lasts only a round per level. Under either, a
      [[light|light]] that you carry still shines.
    notes:
      attack-ends-spell:
        when: unseen and (attacking or task == "snipe")
        text: An attack ends the invisibility spell, though not greater invisibility.
    examples:
      - title: A shot under greater invisibility
        link: task=snipe&stealth=4&invisible=yes&o1.distance=10
        total: 4
        applies: [attack-ends-spell]

  outlined:
    title: Glitterdust and faerie fire
    origin: elsewhere
    sources: [{book: spells}]
    text: |
      Both outline an [[invisibility|invisible]] creature, with no save. *Glitterdust* lasts a round
      per level and costs [[=outlined.glitterdust]] on [[hiding|Hide]].

      *Faerie fire* lasts a minute per level and has no penalty. But you glow like a candle, so
      [[light|shadows and darkness]] no longer conceal you, and nor do *blur* and *displacement*.
      Magical darkness of 2nd level or higher still does. In the calculator, enter it as
      [[cover|concealment]].
    when: hiding
    inputs:
      outlined:
        label: Outlined by
        choices: {none: Nothing, glitterdust: Glitterdust, faerie-fire: Faerie fire}
        circumstance: true
    facts:
      glowing: outlined == "faerie-fire"
    modifiers:
      outlined: {label: Outlined, by: outlined, table: {glitterdust: -40}}
    examples:
      - title: Invisible, and covered in glitter
        link: task=hide&stealth=20&invisible=yes&outlined=glitterdust
        total: -20
        success: "0"
      - title: Aglow in the dark
        link: task=hide&cover=none&light=dark&outlined=faerie-fire
        allowed: false
      - title: Aglow behind a pillar, invisible or not
        link: task=hide&stealth=4&light=dark&invisible=yes&outlined=faerie-fire
        total: 4
        outcomes: {unnoticed: 7/10, seen: 3/10}

  silence:
    title: Silence
    origin: elsewhere
    aka: [silence spell]
    sources: [{book: spells}]
    text: |
      For a minute per level, no sound starts in, enters or crosses a [[=silence_radius]]-foot
      radius. Cast on a creature or an object, it moves with it. No spell with a verbal component
      can be cast inside.

      Our reading: nobody rolls [[spot-and-listen|Listen]] if either of you is inside, or the
      silence lies between you. You still have to [[hiding|Hide]].
    when: listening
    inputs:
      silence:
        {label: Silence spell, hint: "On you, or between you", per_pair: true, circumstance: true}
      observer.silence: {label: In a silence spell, circumstance: true}
    facts:
      silence_radius: 20
      hushed: silence or observer.silence
    labels:
      silence_radius: Radius of silence
    notes:
      silenced: {when: hushed, text: "No sound crosses the silence, so there is no Listen check."}
    levers:
      cast-silence: {label: "Cast silence on {who}", gives: {silence: true}}
    examples:
      - title: A knight under a silence spell
        link: stealth=5&move_silently=-6&silence=yes&o1.listen=10
        success: 59/80
        applies: [silenced]
      - {title: A guard inside one, link: task=noise&sound=battle&o1.silence=yes, success: "1"}
