section: The observer
rules:
  noise:
    title: Hearing other sounds
    origin: elsewhere
    aka: [eavesdrop, overhear, whisper, Listen DC]
    sources: [{book: skills}, {book: abilities}]
    text: |
      A sound that nobody rolls for has a fixed [[dc|DC]], and the listener takes the usual
      penalties for [[distance|distance]] and [[barriers|doors and walls]]. One who succeeds by
      [[=understand_by]] or more against talk or whispers can follow the words, given the language.

      The DCs for someone trying to be quiet are average [[moving-silently|Move Silently]] results,
      to use in place of a roll. Our reading: any sound can be [[pinpointing|pinpointed]].
    when: task == "noise"
    inputs:
      sound:
        label: Sound
        choices:
          battle: A battle
          talking: Talking
          invisible-fight: Invisible, in combat
          armoured-walk: Creeping in medium armour
          unarmoured-walk: Creeping unarmoured
          whispering: Whispering
          rogue: A novice rogue sneaking
          cat: A cat on the prowl
          owl: An owl in flight
        default: whispering
        place: quick
        circumstance: true
    facts:
      understand_by: 10
      speech: sound in ("talking", "whispering")
    labels:
      understand_by: Win by this much to follow the words
    rolls:
      sound_dc: {label: DC to hear, by: sneak, die: 0}
    modifiers:
      sound-dc:
        label: DC
        to: [sound_dc]
        by: sound
        table:
          {battle: -10, talking: 0, invisible-fight: 0, armoured-walk: 5, unarmoured-walk: 10,
           whispering: 15, rogue: 15, cat: 19, owl: 30}
    notes:
      words-too:
        when: speech
        outcome: pinpointed
        text: Whoever pinpoints you also makes out the words.
    outcomes:
      understood:
        label: Understood
        text: Hears you and makes out the words.
        word: Overheard
        told: "overheard by {whom}"
    tasks:
      noise:
        label: Noise
        action: Only the listener rolls
        goal: to go unheard
        outcomes: [unnoticed, heard, understood, pinpointed]
        succeeds_to: unnoticed
        contests:
          hearing:
            label: Listen against a fixed DC
            when: can_hear
            applies_when: ""
            sneak: sound_dc
            observer: listen
            ties: observer
            bands:
              - {margin: 0, outcome: unnoticed}
              - margin: 1 - (understand_by if speech else pinpoint_by)
                outcome: heard
                applies_when: Lose
              - margin: 1 - pinpoint_by
                outcome: understood
                when: speech
                applies_when: Lose by [[=understand_by]] or more, while speaking
              - {outcome: pinpointed, applies_when: "Lose by [[=pinpoint_by]] or more"}
    examples:
      - title: Whispers in the next room
        link: task=noise&o1.listen=12&o1.barrier=door
        outcomes: {unnoticed: 7/20, heard: 1/2, understood: 3/20}
        applies: [words-too]
      - title: A distant battle
        link: task=noise&sound=battle&o1.distance=200
        outcomes: {unnoticed: 9/20, heard: 11/20}
