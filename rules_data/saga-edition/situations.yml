# Situations that players ask about, and that the Stealth entry leaves open.
section: The observer
rules:
  use-the-force:
    title: Use the Force
    aka: [Sense Surroundings, Sense Force]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      **Sense Surroundings** is a [[actions|swift action]] and a DC [[=sense_surroundings_dc]] Use
      the Force check, or DC [[=sense_total_cover_dc]] against total cover. Until its next turn
      starts, the observer's [[perception|Perception]] ignores your [[cover|cover and concealment]].
      It must still match your Stealth. In the calculator, set your cover against it to None.

      **Sense Force** needs training, a full-round action and a DC [[=sense_force_dc]] check. It
      gives the rough distance and direction of Force-users within 100 kilometres, and of nobody
      else. To stay unsensed, match that check with your own Use the Force.

      Our reading: Stealth is no help against Sense Force, which does not give away your square.
    facts:
      sense_surroundings_dc: 15
      sense_total_cover_dc: 20
      sense_force_dc: 15
    labels:
      sense_surroundings_dc: Sense Surroundings DC
      sense_total_cover_dc: Sense Surroundings DC through total cover
      sense_force_dc: Sense Force DC

  helmets:
    title: Helmets
    aka: [helmet package, stormtrooper armor]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      Stormtrooper armour, like other armour with a helmet package, gives a wearer who is proficient
      with it a +[[=helmet_bonus]] [[stacking|equipment bonus]] on [[perception|Perception]], and
      [[darkness|low-light vision]].

      Our reading: a stat block's Perception includes the bonus already. A plain helmet changes
      nothing. If you build the total in the calculator, add the bonus as a custom line.
    facts:
      helmet_bonus: 2
    labels:
      helmet_bonus: Helmet’s Perception bonus

  walked-into:
    title: Someone enters your square
    origin: reading
    text: |
      The Stealth entry has no rule for this.

      Our reading: a creature that tries to enter your [[square|square]] stops short, and notices
      you without a check. To hide from it again, make a [[diversion|diversion]] or get out of its
      sight.

  mounts:
    title: Mounts and vehicles
    section: The check
    origin: reading
    text: |
      The Stealth entry has no rule for riders.

      Our reading: you and a beast that you ride are [[several|two sneaks]], and each rolls. It uses
      its own Stealth and [[size|size]], and both take the penalty for [[moving|its pace]]. In the
      calculator, add the mount as a second sneak. For a speeder, the pilot rolls with the vehicle's
      size in place of their own, if the GM lets it hide at all.
