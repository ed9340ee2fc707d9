section: Feats and abilities
rules:
  skill-unlocks:
    title: Stealth skill unlocks
    aka: [Signature Skill, rogue's edge, unchained rogue, ranks]
    sources: [{book: unchained, page: 86}]
    text: |
      Ranks alone unlock nothing: you also need the Signature Skill feat, rogue's edge or a similar
      ability, chosen for Stealth.

      - **[[=first_unlock]] ranks.** The [[sniping|sniping]] penalty is [[=unlock-sniping]] smaller.
      - **[[=second_unlock]] ranks.** Penalties for haste are halved: what is left of the one for
        sniping, the one for [[moving|full speed]], and the one after a [[diversion|diversion]].
      - **[[=third_unlock]] ranks.** When you [[attacking|attack from hiding]], the target loses its
        [[flat-footed|Dexterity bonus]] against every attack of yours until your turn ends.
      - **[[=fourth_unlock]] ranks.** That lasts until your next turn starts.

      Our reading: sniping is reduced first and halved afterwards, and
      [a designer's reply](https://paizo.com/threads/rzs2s93f) confirms that it counts as haste.
      Each penalty is halved by itself. Those for hiding [[behind-a-creature|behind]] or
      [[under-a-creature|under]] a creature have nothing to do with haste, and stay whole.
    inputs:
      unlock_ranks:
        label: Stealth unlock ranks
        range: [0, 99]
        default: 0
        step: 5
        hint: Only with Signature Skill or rogue's edge
    facts:
      first_unlock: 5
      second_unlock: 10
      third_unlock: 15
      fourth_unlock: 20
    labels:
      first_unlock: Ranks for the first unlock
      second_unlock: Ranks for the second unlock
      third_unlock: Ranks for the third unlock
      fourth_unlock: Ranks for the fourth unlock
    changes:
      unlock-sniping:
        label: Skill unlock
        when: unlock_ranks >= first_unlock
        of: [sniping]
        reduce: 10
        applies_when: "Sniping, from [[=first_unlock]] ranks"
      unlock-haste:
        label: Halved by skill unlock
        when: unlock_ranks >= second_unlock and ruling.halving == "down"
        of: &haste [sniping, fast-movement, diversion]
        halve: toward-zero
        applies_when: "Penalties for haste, from [[=second_unlock]] ranks"
      unlock-haste-rounded-up:
        label: Halved by skill unlock
        when: unlock_ranks >= second_unlock and ruling.halving == "up"
        of: *haste
        halve: away-from-zero
        applies_when: Rounded up, under the other ruling below
    notes:
      denied-for-the-turn:
        when: unlock_ranks >= third_unlock and unlock_ranks < fourth_unlock
        text: If you attack from hiding, the target has no Dexterity bonus against you all turn.
      denied-for-the-round:
        when: unlock_ranks >= fourth_unlock
        text: >-
          If you attack from hiding, the target has no Dexterity bonus against you until your next
          turn.
    rulings:
      halving:
        question: How does a halved penalty round?
        readings: {down: To the smaller penalty, up: To the larger penalty}
        default: down
        reason: |
          Half of an odd penalty is not a whole number. The game rounds down unless told
          otherwise, and we apply that to the size of the penalty.
        discussion: https://paizo.com/threads/rzs2s93f
    examples:
      - title: Sniping with the second unlock
        link: task=snipe&stealth=20&unlock_ranks=10&o1.perception=15
        total: 15
        success: 21/40
      - title: Three shots with the first unlock
        link: task=snipe&stealth=18&unlock_ranks=5&o1.perception=7&o1.distance=30&checks=3
        total: 8
        success: 343/1000
      - title: Full speed with the second unlock
        link: stealth=20&move=full&unlock_ranks=10&o1.perception=15
        total: 18
        success: 33/50
      - title: The same, rounded the other way
        link: stealth=20&move=full&unlock_ranks=10&o1.perception=15&ruling.halving=up
        total: 17
        success: 247/400
      - title: A diversion and a dash, each halved
        link: stealth=20&move=full&diversion=yes&unlock_ranks=10
        total: 13
      - {title: Behind a creature, link: stealth=20&cover=creature&unlock_ranks=10, total: 10}
      - {title: The third unlock, link: stealth=20&unlock_ranks=15, applies: [denied-for-the-turn]}
      - title: The fourth unlock
        link: stealth=25&unlock_ranks=20
        applies: [denied-for-the-round]

  fast-stealth:
    title: Fast Stealth
    aka: [rogue talent]
    origin: elsewhere
    sources: [{book: core}]
    text: This rogue talent does away with the penalty for [[moving|sneaking at full speed]].
    when: task != "snipe"
    inputs:
      fast_stealth: {label: Fast Stealth, waives: [fast-movement]}
    examples:
      - {title: A rogue at full speed, link: stealth=10&move=full&fast_stealth=yes, total: 10}

  swift-as-shadows:
    title: Swift as Shadows
    aka: [halfling, racial trait]
    origin: elsewhere
    sources: [{book: players-guide}]
    text: |
      A halfling with this racial trait takes [[=swift-movement]] off the penalty for
      [[moving|moving fast]] and [[=swift-sniping]] off the one for [[sniping|sniping]].
    inputs:
      swift_as_shadows: {label: Swift as Shadows}
    changes:
      swift-sniping: {when: swift_as_shadows, of: [sniping], reduce: 10}
      swift-movement: {when: swift_as_shadows, of: [fast-movement], reduce: 5}
    examples:
      - title: A halfling sniper
        link: task=snipe&stealth=15&size=small&swift_as_shadows=yes&o1.perception=5
        total: 5
        success: 21/40
      - {title: At full speed, link: stealth=15&move=full&swift_as_shadows=yes, total: 15}
      - title: With the first skill unlock as well
        link: task=snipe&stealth=15&swift_as_shadows=yes&unlock_ranks=5
        total: 15

  silent-hunter:
    title: Silent Hunter
    aka: [elf, racial trait, running]
    origin: elsewhere
    sources: [{book: players-guide}]
    text: |
      An elf with this racial trait takes [[=silent-hunter]] off the penalty for
      [[moving|moving fast]], and can even sneak at a run, for [[=silent-run]] in all.
    when: task != "snipe"
    inputs:
      silent_hunter: {label: Silent Hunter, change: {of: [fast-movement], reduce: 5}}
    modifiers:
      silent-run:
        label: Running
        when: silent_hunter and move == "run"
        amount: -20
        applies_when: ""
    examples:
      - {title: An elf at full speed, link: stealth=10&move=full&silent_hunter=yes, total: 10}
      - {title: At a run, link: stealth=10&move=run&silent_hunter=yes, total: -10}
      - {title: Still no charging, link: stealth=10&move=charge&silent_hunter=yes, allowed: false}

  skulk:
    title: Skulk
    aka: [ratfolk, racial trait]
    origin: elsewhere
    sources: [{book: race-guide}]
    text: |
      Ratfolk with this racial trait have [[=skulk]] on Stealth, which a sheet already holds. After
      a [[diversion|diversion]] by Bluff their penalty is only [[=skulk-diversion]].
    inputs:
      skulk: {label: Skulk, when: build or diversion}
    modifiers:
      skulk:
        label: Skulk
        when: skulk and build
        type: racial
        amount: 2
        applies_when: Already in a sheet's total
    changes:
      skulk-diversion: {when: skulk, of: [diversion], set: -5}
    examples:
      - {title: After a Bluff, link: stealth=10&diversion=yes&skulk=yes, total: 5}
      - {title: In a built total, link: build=yes&dexterity=2&skulk=yes, total: 4}

  hellcat-stealth:
    title: Hellcat Stealth
    aka: [feat]
    origin: elsewhere
    sources: [{book: cheliax}]
    text: |
      In normal or bright [[light|light]], this feat lets you hide while [[being-watched|watched]],
      at [[=hellcat]]. It needs Skill Focus and 6 ranks in Stealth.

      Our reading: you need no [[cover|cover]], and pay only against observers you could not
      otherwise hide from.
    inputs:
      hellcat: {label: Hellcat Stealth}
    facts:
      hellcat_applies: hellcat and not poorly_lit and not hide_in_plain_sight
    modifiers:
      hellcat:
        when: hellcat_applies and (watched or not screened)
        amount: -10
        applies_when: Hiding in plain view
    examples:
      - title: Vanishing in daylight
        link: stealth=18&cover=none&hellcat=yes&o1.watching=yes
        total: 8
      - {title: No need of it in cover, link: stealth=18&hellcat=yes, total: 18}
      - {title: No use in dim light, link: hellcat=yes&light=dim&o1.watching=yes, allowed: false}

  dampen-presence:
    title: Dampen Presence
    aka: [feat]
    origin: elsewhere
    sources: [{book: dungeoneer}]
    text: |
      With this feat, [[blindsight|blindsight]] and [[blindsense|blindsense]] no longer find you
      automatically: their owner has to beat your Stealth. It does nothing about sight,
      [[scent|scent]] or [[tremorsense|tremorsense]]. It needs Skill Focus and 5 ranks in Stealth.
    inputs:
      dampen_presence: {label: Dampen Presence}
    examples:
      - title: Past a creature with blindsense
        link: stealth=10&dampen_presence=yes&o1.perception=7&o1.blindsense=60&o1.distance=20
        success: 59/80
      - title: Blindsight still ignores invisibility
        link: stealth=10&invisible=yes&dampen_presence=yes&o1.perception=10&o1.blindsight=30
        total: 10
        outcomes: {unaware: 21/40, observing: 19/40}

  blind-fight:
    title: Blind-Fight
    aka: [feat, blind fighting, miss chance]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      This feat does not help anyone to find you. In melee its owner rerolls, once, a miss caused by
      [[concealment|concealment]]: a miss chance of 20% becomes 4%, and one of 50% becomes 25%. An
      [[invisibility|invisible]] attacker in melee gets no +2 against it, and it keeps its
      [[flat-footed|Dexterity bonus to AC]]. Ranged attacks are unchanged.

  favoured-terrain:
    title: Favoured terrain and enemy
    aka: [ranger, favored terrain, favored enemy, camouflage]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      In a favoured terrain a ranger adds 2 to Stealth and Perception, and one terrain improves by 2
      more at each of levels 8, 13 and 18. A favoured enemy is worth 2 on Perception, Sense
      Motive and [[bluff|Bluff]], and one enemy improves by 2 more at every fifth level. Give the
      calculator the bonus that applies.

      From 12th level, camouflage lets a ranger hide in a favoured terrain without [[cover|cover]],
      though not yet while [[being-watched|watched]].
    inputs:
      favoured_terrain: &terrain
        {label: Favoured terrain, circumstance: true, range: [0, 20], default: 0, step: 2}
      camouflage: {label: Camouflage, circumstance: true, hint: In a favoured terrain}
      favoured_bluff:
        label: Favoured enemy, on Bluff
        circumstance: true
        range: [0, 20]
        default: 0
        step: 2
        per_pair: true
        when: given(bluff)
      observer.favoured_terrain: *terrain
      observer.favoured_enemy:
        label: Favoured enemy
        circumstance: true
        range: [0, 20]
        default: 0
        step: 2
        per_pair: true
    modifiers:
      favoured-terrain: {amount: &per-point 1, per: favoured_terrain}
      observer-favoured-terrain:
        {to: [perception], amount: *per-point, per: observer.favoured_terrain}
      favoured-enemy: {to: [perception, sense_motive], amount: 1, per: observer.favoured_enemy}
      favoured-bluff: {label: Favoured enemy, to: [bluff], amount: 1, per: favoured_bluff}
    examples:
      - title: Ranger against ranger
        link: stealth=10&favoured_terrain=4&o1.perception=8&o1.favoured_terrain=2&o1.favoured_enemy=4
        total: 14
        opposing: 14
        success: 21/40
      - title: Bluffing a favoured enemy
        link: stealth=15&diversion=yes&bluff=4&favoured_bluff=4&o1.perception=5&o1.sense_motive=3
        success: 147/400
      - {title: Camouflage in the open, link: stealth=15&cover=none&camouflage=yes, total: 15}
      - {title: But not while watched, link: camouflage=yes&o1.watching=yes, allowed: false}

  ki:
    title: A ninja's ki
    aka: [ki pool, ninja]
    origin: elsewhere
    sources: [{book: combat}]
    text: A point of ki buys a ninja a [[=ki]] insight bonus on Stealth for one round.
    inputs:
      ki: {label: Ki point spent, circumstance: true, modifier: {type: insight, amount: 4}}
    next_round:
      ki-is-spent: {gives: {ki: false}, used_up: true}
    examples:
      - {title: A point of ki, link: stealth=10&ki=yes, total: 14}
      - title: Spent by the first check
        link: stealth=5&ki=yes&checks=3&o1.perception=5
        success: 3087/16000

  familiars:
    title: Familiars
    aka: [cat, hawk, owl]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      A cat gives its master [[=cat-familiar]] on Stealth, which a sheet already holds. A hawk gives
      [[=hawk-familiar]] on Perception by sight in bright [[light|light]], and an owl
      [[=owl-familiar]] in shadow or darkness.
    inputs:
      cat_familiar: {label: Cat familiar, when: build}
      observer.familiar: {label: Familiar, choices: {none: None, hawk: Hawk, owl: Owl}}
    modifiers:
      cat-familiar: {when: cat_familiar, amount: 3}
      hawk-familiar:
        label: Hawk familiar
        to: [perception]
        when: observer.familiar == "hawk" and light == "bright" and not out_of_sight
        amount: 3
        applies_when: By sight, in bright light
      owl-familiar:
        label: Owl familiar
        to: [perception]
        when: observer.familiar == "owl" and poorly_lit
        amount: 3
        applies_when: In dim light or darkness
    examples:
      - {title: A cat, link: build=yes&dexterity=2&cat_familiar=yes, total: 5}
      - {title: A hawk at noon, link: light=bright&o1.perception=2&o1.familiar=hawk, opposing: 5}
      - {title: An owl at dusk, link: light=dim&o1.perception=2&o1.familiar=owl, opposing: 5}
      - {title: An owl at noon, link: light=bright&o1.perception=2&o1.familiar=owl, opposing: 2}
