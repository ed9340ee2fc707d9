section: Exploration and help
rules:
  avoid-notice:
    title: Avoid Notice
    aka: [scouting, group check, exploration]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      While exploring, travel at half speed and roll Stealth against each enemy's
      [[dc|Perception DC]], as for a [[sneak]]. If a fight starts, one roll usually serves for that
      and for [[initiative|initiative]]. There is no group check: everyone rolls, unless you have
      [[quiet-allies]].

      Our reading: a success leaves you [[unnoticed|unnoticed]], since they never knew of you, and
      you need [[cover|cover]] or [[concealed|concealment]] just as for a Sneak.
    when: task == "avoid-notice"
    inputs:
      scene.initiative: {label: Rolled for initiative, circumstance: true, place: quick}
      observer.alerted:
        label: Alerted
        hint: Has noticed the party
        told: {"yes": "has alerted {whom}"}
        circumstance: true
    forbids:
      noticed-already:
        when: observer.alerted
        reason: It has noticed the party, so this is an encounter now. Hide or Sneak.
    next_round:
      encounter-starts: {after: [undetected, hidden, observed], gives: {observer.alerted: true}}
    tasks:
      avoid-notice:
        label: Avoid Notice
        action: Exploration, at half speed
        goal: to go unnoticed
        outcomes: [unnoticed, undetected, hidden, observed]
        succeeds_to: unnoticed
        contests:
          notice:
            shown: false
            observer: perception_dc
            ties: sneak
            naturals: true
            bands:
              - {margin: critical, outcome: unnoticed}
              - {margin: 0, outcome: unnoticed}
              - {margin: 1 - critical, outcome: hidden}
              - {outcome: observed}
          initiative:
            label: Initiative
            when: scene.initiative and ruling.initiative_order == "counts"
            shown: false
            ties: observer
            bands: [{margin: 0, outcome: unnoticed}, {outcome: undetected}]
    examples:
      - title: A scout
        link: task=avoid-notice&stealth=5&o1.perception=8
        outcomes: {unnoticed: 2/5, hidden: 9/20, observed: 3/20}
      - title: Everyone rolls
        link: task=avoid-notice&stealth=9&s2.stealth=4&s3.stealth=2&o1.perception=5
        success: 3/20
      - {title: Too late, link: task=avoid-notice&o1.alerted=yes, allowed: false}

  initiative:
    title: Initiative and surprise
    aka: [surprise round, ambush, who goes first]
    origin: elsewhere
    sources: [{book: core}, {book: legacy, page: 468}, {book: gamemastery, page: 11}]
    text: |
      There is no surprise round. If you were [[avoid-notice|Avoiding Notice]], you roll Stealth for
      initiative, with any bonus for [[cover|cover]]. Foes usually roll Perception, and go first on
      a tie. If you choose Perception instead, you give up hiding.

      The same Stealth result meets each foe's [[dc|Perception DC]], whoever goes first.

      | [[degrees|Result]] | You start |
      |---|---|
      | Success or better | [[undetected|Undetected]] |
      | Failure | [[hidden|Hidden]] |
      | Critical failure | [[observed|Observed]] |

      Our reading: a natural 1 or 20 changes the degree, but not your place in the order.
    rulings:
      initiative_order:
        question: Does a foe who wins initiative know that someone is about?
        readings: {ignored: "No, only its Perception DC matters", counts: "Yes, and it may Seek"}
        default: ignored
        reason: |
          [[avoid-notice]] takes no account of the foes' initiative. The older *Gamemastery Guide*
          gives a foe who goes first something to do: you are undetected by it, but not
          [[unnoticed|unnoticed]].
    examples:
      - title: Only the DC matters
        link: task=avoid-notice&initiative=yes&stealth=7&cover=standard&o1.perception=6
        outcomes: {unnoticed: 7/10, hidden: 1/4, observed: 1/20}
      - title: A foe who goes first is on its guard
        link: "task=avoid-notice&initiative=yes&ruling.initiative_order=counts&stealth=7\
          &cover=standard&o1.perception=6"
        outcomes: {unnoticed: 107/200, undetected: 33/200, hidden: 1/4, observed: 1/20}

  follow-the-expert:
    title: Follow the Expert
    origin: elsewhere
    sources: [{book: core}]
    text: |
      While exploring, you can copy a willing ally who is at least an expert in Stealth. You still
      make your own [[check|check]], with a [[stacking|circumstance bonus]] that depends on the
      ally's rank. If you are untrained, you also add your level as a proficiency bonus.
    when: task == "avoid-notice"
    inputs:
      following:
        label: Follow the Expert
        circumstance: true
        choices: {none: Nobody, expert: An expert, master: A master, legendary: A legend}
        place: quick
        suggest: [expert]
    modifiers:
      following: {by: following, table: {expert: 2, master: 3, legendary: 4}, type: circumstance}
      borrowed-level:
        label: Level, from Follow the Expert
        when: following != "none" and proficiency == "untrained"
        applies_when: If you are untrained
        amount: level
        worth: Your level
    idle:
      not-exploring:
        about: [following]
        when: task != "avoid-notice"
        reason: You can Follow the Expert only while exploring, with Avoid Notice.
    examples:
      - {title: Behind a master, link: task=avoid-notice&stealth=5&following=master, total: 8}
      - title: Untrained, at level 5
        link: task=avoid-notice&stealth=1&following=expert&proficiency=untrained&level=5
        total: 8

  quiet-allies:
    title: Quiet Allies
    aka: [group Stealth, party]
    origin: elsewhere
    sources: [{book: legacy}]
    text: |
      Level 2 feat, expert. While you [[avoid-notice]] and your allies
      [[follow-the-expert]], one roll at the lowest modifier stands for all of you. It cannot be
      used for initiative.

      In the calculator the first sneak rolls the die, so only that sneak's [[fortune|fortune]]
      counts. Our reading: [[assurance]] cannot replace the shared roll.
    when: task == "avoid-notice" and not scene.initiative
    inputs:
      scene.quiet_allies:
        label: Quiet Allies
        circumstance: true
        hint: One roll for all. Set Follow the Expert on each ally.
        place: quick
        dice: {share: lowest-modifier}
    idle:
      own-initiative:
        about: [scene.quiet_allies]
        when: scene.initiative
        reason: Everyone rolls their own initiative.
    examples:
      - title: One roll for three
        link: "task=avoid-notice&quiet_allies=yes&stealth=9&s2.stealth=4&s2.following=expert\
          &s3.stealth=2&s3.following=expert&o1.perception=5"
        total: 4
        success: 1/2
      - title: Not for initiative
        link: task=avoid-notice&quiet_allies=yes&initiative=yes&stealth=4&s2.stealth=-1
        success: 3/8

  infiltration:
    title: Infiltration
    aka: [heist, Awareness Points, Infiltration Points, Edge Points, alarm]
    origin: elsewhere
    sources: [{book: gamemastery, page: 160-163}]
    infiltration: true
    text: |
      The GM can run a whole break-in as a row of obstacles. Each round, everyone takes one turn,
      usually a check. An obstacle needs 1 or 2 Infiltration Points, from each character or from the
      party together. Awareness Points are one pool for the whole job.

      | [[degrees|Result]] | Earns |
      |---|---|
      | Critical success | 2 Infiltration |
      | Success | 1 Infiltration |
      | Failure | 1 Awareness |
      | Critical failure | 2 Awareness |
      | End of each round | 1 Awareness |

      About every 5 Awareness Points bring a complication or higher DCs. The job usually fails at
      twice the Infiltration Points that the party needs. An Edge Point, earned by preparing, turns
      any failure into a success.

      The calculator does not count these points: its slips and alarm are our own, simpler aid.

  aid:
    title: Aid
    aka: [aid another, help]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      An ally who has prepared to help spends a reaction on a check, usually against DC [[=aid_dc]]
      ([[=legacy_aid_dc]] before the [[remaster|Remaster]]). Its [[degrees|result]] gives your check
      a [[stacking|circumstance bonus]] or penalty. A plain failure does nothing.
    when: task != "seek"
    inputs:
      aid:
        label: Aid
        circumstance: true
        choices:
          none: None
          success: Success
          critical: Critical success
          master: Critical, by a master
          legendary: Critical, by a legend
          botched: Critical failure
        suggest: [success]
    facts:
      aid_dc: 15
      legacy_aid_dc: 20
    labels:
      aid_dc: DC to aid
      legacy_aid_dc: DC to aid before the Remaster
    modifiers:
      aid:
        to: [stealth, deception]
        when: sneak_rolls
        by: aid
        table: {success: 1, critical: 2, master: 3, legendary: 4, botched: -1}
        type: circumstance
    next_round:
      aid-spent: {gives: {aid: none}, used_up: true}
    levers:
      lend-aid: {label: "Have an ally Aid {who}", when: aid == "none", gives: {aid: success}}
    examples:
      - {title: Aided, link: stealth=5&aid=success, total: 6}
      - title: Spent by the first check
        link: task=sneak&stealth=5&aid=master&checks=3&o1.perception=5
        success: 847/4000
      - {title: Hindered behind cover, link: stealth=5&cover=standard&aid=botched, total: 6}
      - {title: With a diversion, link: task=diversion&deception=5&aid=master, total: 8}

  guidance:
    title: Guidance
    origin: elsewhere
    sources: [{book: legacy}]
    text: |
      This cantrip, in its pre-Remaster form, gives a [[=guidance]] [[stacking|status bonus]] to one
      check that you name before rolling. You are then immune to it for an hour.
    when: task != "seek"
    inputs:
      guidance: {label: Guidance, circumstance: true, suggest: [true]}
    modifiers:
      guidance:
        label: Guidance
        to: [stealth, deception]
        when: guidance and sneak_rolls
        applies_when: On a roll, not a DC
        amount: 1
        type: status
    next_round:
      guidance-spent: {gives: {guidance: false}, used_up: true}
    levers:
      guide: {label: "Cast guidance on {who}", gives: {guidance: true}}
    examples:
      - {title: Guided, link: stealth=5&guidance=yes, total: 6}
      - {title: Not on a DC, link: task=conceal&stealth=5&guidance=yes&o1.searching=yes, total: 15}
