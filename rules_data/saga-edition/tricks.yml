section: Objects and light fingers
rules:
  conceal-item:
    title: Conceal Item
    aka: [hidden weapon, hold-out, smuggle]
    sources: [{book: core}]
    text: |
      Hiding a weapon or other object on your body takes a [[actions|standard action]], and so does
      drawing it again. It has to be smaller than you, and the more [[size|sizes]] smaller the
      better. Exactly two sizes smaller gives no modifier.

      Anyone who looks you over rolls [[perception|Perception]] against your result, unless you
      have [[cover|total concealment]] from them. A [[pat-down|pat-down]] does better, and a good
      enough roll [[identifying|shows what the object is]]. The higher modifier takes [[ties|ties]].
    when: task == "conceal-item"
    inputs:
      item_size:
        label: Item's size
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
        default: tiny
        place: quick
        circumstance: true
    facts:
      sizes_smaller: rank(size) - rank(item_size)
    modifiers:
      one-smaller: {label: Item one size smaller than you, when: sizes_smaller == 1, amount: -5}
      three-smaller: {label: Item three sizes smaller than you, when: sizes_smaller == 3, amount: 5}
      four-smaller: {label: Item four or more sizes smaller, when: sizes_smaller >= 4, amount: 10}
    forbids:
      item-too-large:
        when: sizes_smaller < 1
        reason: Only something smaller than you fits on your body. Try Large item.
    limits:
      wearer-unseen:
        when: totally_concealed
        at_worst: concealed
        reason: Your total concealment allows no Perception check to spot the item.
    notes:
      drawing: {outcome: concealed, text: Drawing the item takes a standard action.}
    outcomes:
      concealed:
        label: Concealed
        text: Does not notice the item.
        word: Hidden
        told: "past {whom} with the item"
      spotted:
        label: Spotted
        text: "Notices the item, but not what it is."
        told: "caught hiding something by {whom}"
    tasks:
      conceal-item:
        label: Conceal item
        action: Standard action
        goal: to keep the item hidden
        outcomes: [concealed, spotted, identified]
        succeeds_to: concealed
        fresh_rolls: &fresh ruling.fresh_rolls == "each"
        stands: "True"
        contests:
          stealth: &search
            ties: higher-modifier
            ties_ruling: ties
            bands:
              - {margin: 0, outcome: concealed}
              - {margin: 1 - identify_by, outcome: spotted}
              - {outcome: identified}
    examples:
      - title: A Small pistol under a coat
        link: task=conceal-item&stealth=12&item_size=small&o1.perception=4
        total: 7
        success: 33/50
        applies: [drawing]
      - {title: Two sizes smaller, link: task=conceal-item&stealth=12&item_size=tiny, total: 12}
      - {title: Three smaller, link: task=conceal-item&stealth=12&item_size=diminutive, total: 17}
      - {title: Four smaller, link: task=conceal-item&stealth=12&item_size=fine, total: 22}
      - title: Five smaller
        link: task=conceal-item&stealth=2&size=large&item_size=fine
        total: 12
      - title: As big as you are
        link: task=conceal-item&stealth=12&item_size=medium&o1.perception=4
        allowed: false
      - title: Pocketing the loot, with the theft's modifiers gone
        link: task=conceal-item&stealth=12&bulky=yes&o1.perception=6&o1.out_of_reach=yes
        total: 12
        opposing: 6
        success: 309/400
      - title: In total concealment
        link: task=conceal-item&cover=total-concealment&o1.perception=20
        success: "1"

  pat-down:
    title: Pat-down
    aka: [frisk, body search]
    sources: [{book: core}]
    text: |
      Searching you by hand for a [[conceal-item|concealed item]] gives [[=pat-down]] to
      [[perception|Perception]]. It takes a [[actions|full-round action]], and is only possible if
      you allow it or are [[helpless|pinned or helpless]].

      Our reading: you do not roll again, since the result you got when you hid the item faces
      every searcher. [[cover|Cover and concealment]], even total, do nothing against touch.
    when: task == "conceal-item"
    inputs:
      observer.pat_down: {label: Pats you down, place: quick, per_pair: true, circumstance: true}
      resisting:
        {label: Resisting a pat-down, hint: "Not willing, pinned or helpless.", circumstance: true}
    facts:
      patting_down: observer.pat_down and not resisting
    modifiers:
      pat-down: {to: [perception], when: patting_down, amount: 10, type: circumstance}
    notes:
      pat-down-terms:
        when: patting_down
        text: A pat-down is a full-round action, and you must be willing, pinned or helpless.
      pat-down-refused:
        when: observer.pat_down and resisting
        text: Nobody can pat you down while you resist, so the searcher only looks.
    examples:
      - title: Frisked at the door
        link: task=conceal-item&stealth=12&item_size=small&o1.perception=4&o1.pat_down=yes
        total: 7
        success: 39/200
        applies: [pat-down-terms]
      - title: Frisked in the dark
        link: task=conceal-item&stealth=12&cover=total-concealment&o1.perception=4&o1.pat_down=yes
        success: 153/400
      - title: Refusing to be searched
        link: task=conceal-item&resisting=yes&o1.perception=4&o1.pat_down=yes
        opposing: 4
        applies: [pat-down-refused]

  conceal-large-item:
    title: Conceal Large Items
    aka: [smuggling, cargo, smuggler's compartment, hidden compartment]
    sources: [{book: force-unleashed}]
    text: |
      Stowing something of your own [[size|size]] or bigger, in a locker or behind a couch, takes a
      [[actions|full-round action]]. You may [[taking-10|Take 10, but not 20]]. A place built for
      the purpose gives an [[stacking|equipment bonus]], the highest for the best smugglers' holds.

      Searchers roll [[perception|Perception]] against your result, at [[=adjacent]] from the item's
      [[square|square]] or one next to it. If it has [[cover|total concealment]], a winner finds
      only a clue, such as a scuff mark or an odd smell.

      Our reading: how much bigger it is makes no difference. Total concealment changes what is
      found, not the roll.
    when: task == "conceal-large-item"
    inputs:
      compartment:
        label: Compartment's bonus
        range: [5, 20]
        default: 0
        step: 5
        place: quick
        suggest: [5]
        circumstance: true
      enclosed: {label: Item totally concealed, place: quick, per_pair: true, circumstance: true}
      smaller_item: {label: Item is smaller than you, circumstance: true}
      observer.adjacent:
        {label: In or next to its square, place: quick, per_pair: true, circumstance: true}
    facts:
      plainest_compartment: 5
      finest_compartment: 20
    labels:
      plainest_compartment: Lowest bonus for a hidden compartment
      finest_compartment: Highest bonus for a hidden compartment
    modifiers:
      compartment:
        label: Purpose-built hiding place
        amount: compartment
        worth: +[[=plainest_compartment]] to +[[=finest_compartment]]
        type: equipment
      adjacent:
        label: In or next to the item's square
        to: [perception]
        when: observer.adjacent or given(observer.distance) and observer.distance <= 1
        applies_when: ""
        amount: 10
        type: circumstance
    forbids:
      item-not-large:
        when: smaller_item
        reason: This use is for things of your size or bigger. Try Conceal Item.
    limits:
      only-a-clue:
        when: enclosed
        at_worst: clue
        reason: An item with total concealment can only be suspected, not seen.
    outcomes:
      clue:
        label: Clue found
        text: "Finds a sign that something is wrong, but not the item."
        word: Clue
        told: "suspected by {whom} of hiding something"
    tasks:
      conceal-large-item:
        label: Large item
        action: Full-round action
        goal: to keep the item hidden
        outcomes: [concealed, clue, spotted, identified]
        succeeds_to: concealed
        fresh_rolls: *fresh
        stands: "True"
        contests: {stealth: *search}
    examples:
      - title: An inspector stands on the hatch
        link: task=conceal-large-item&stealth=5&compartment=15&o1.perception=6&o1.adjacent=yes
        total: 20
        success: 7/10
      - title: One square away is adjacent
        link: task=conceal-large-item&stealth=5&o1.perception=6&o1.distance=1
        opposing: 16
        success: 9/100
      - {title: In its square, link: task=conceal-large-item&o1.distance=0, opposing: 10}
      - {title: Two squares away, link: task=conceal-large-item&o1.distance=2, opposing: 0}
      - title: Shut in a locker
        link: task=conceal-large-item&stealth=5&enclosed=yes&o1.perception=6
        outcomes: {concealed: 171/400, clue: 229/400}
      - {title: A small item, link: task=conceal-large-item&smaller_item=yes, allowed: false}

  identifying:
    title: Telling what the item is
    origin: elsewhere
    sources: [{book: core}]
    text: |
      An observer who wins by [[=identify_by]] or more against a [[conceal-item|concealed item]]
      also learns what kind of thing it is. Our reading: the same goes for a
      [[conceal-large-item|large item]], unless it has [[cover|total concealment]].
    facts:
      identify_by: 5
    labels:
      identify_by: Win by this much to identify an item
    outcomes:
      identified:
        label: Identified
        text: Notices the item and can tell what kind it is.
        word: Known
        told: "caught with the item by {whom}"
    examples:
      - title: A sharp-eyed doorman
        link: task=conceal-item&stealth=6&o1.perception=9
        outcomes: {concealed: 17/50, spotted: 93/400, identified: 171/400}

  pick-pocket:
    title: Pick Pocket
    aka: [steal, pickpocket, theft, pilfer]
    sources: [{book: core}]
    text: |
      To lift something that fits in your hand from someone you can reach, spend a
      [[actions|standard action]] and roll against their [[perception|Perception]], to which they
      add [[=pocket-owner]]. Lose by [[=near_miss]] or less and you only miss; by more and you are
      caught.

      Our reading: the victim of a successful theft notices nothing. The higher modifier takes
      [[ties|ties]], with the victim's bonus counted, and a lost tie is the harmless kind of
      failure. Onlookers follow the rule for [[bystanders|bystanders]].
    when: task == "pick-pocket"
    inputs:
      observer.out_of_reach:
        {label: Out of your reach, per_pair: true, when: not observer.bystander, circumstance: true}
    facts:
      near_miss: 4
      victim: task == "pick-pocket" and not observer.bystander
    labels:
      near_miss: Lose by this much and not be caught
    modifiers:
      pocket-owner: {label: Target of the theft, to: [perception], when: victim, amount: 5}
    forbids:
      beyond-reach: {when: observer.out_of_reach, reason: The target must be within your reach.}
    notes:
      pocket-terms: {text: "The item must fit in your hand, and its owner be within your reach."}
    outcomes:
      taken:
        label: Taken
        text: Notices nothing as you take the item.
        told: "away with the item, unnoticed by {whom}"
      missed:
        label: Missed
        text: "Keeps the item, but does not notice the attempt."
        told: "empty-handed, but unnoticed by {whom}"
      caught:
        label: Caught
        text: Keeps the item and catches you trying.
        told: "caught in the act by {whom}"
    tasks:
      pick-pocket:
        label: Pick pocket
        action: Standard action
        goal: to take the item unnoticed
        outcomes: [taken, missed, witnessed, caught]
        succeeds_to: taken
        fresh_rolls: *fresh
        contests:
          theft:
            label: Against the target
            when: victim
            applies_when: ""
            ties: higher-modifier
            ties_ruling: ties
            bands:
              - {margin: 0, outcome: taken}
              - {margin: -near_miss, outcome: missed}
              - {outcome: caught}
          bystanders:
            label: Against bystanders
            when: not victim
            applies_when: ""
            ties: sneak
            ties_ruling: ties
            bands: [{margin: 0, outcome: taken}, {outcome: witnessed}]
    idle:
      victim-in-reach:
        about: [observer.distance]
        when: victim
        reason: The target has to be within your reach, so distance is not counted.
    examples:
      - title: Lifting a code cylinder
        link: task=pick-pocket&stealth=12&o1.perception=6
        total: 12
        success: 229/400
        outcomes: {taken: 229/400, missed: 33/200, caught: 21/80}
        applies: [pocket-terms]
      - title: Equal modifiers split the tie
        link: task=pick-pocket&stealth=11&o1.perception=6
        total: 11
        success: 1/2
        outcomes: {taken: 1/2, missed: 1/5, caught: 3/10}
      - {title: Out of reach, link: task=pick-pocket&o1.out_of_reach=yes, allowed: false}

  bystanders:
    title: Bystanders
    origin: reading
    aka: [onlookers, witnesses]
    sources: [{book: core}]
    text: |
      [[pick-pocket|Pick Pocket]] mentions only the victim. We treat anyone else who could see it as
      watching [[sleight-of-hand|Sleight of Hand]]: they face the same Stealth roll, get no bonus,
      and must do better than you. Being seen does not stop you from getting the item.
    inputs:
      observer.bystander:
        label: Bystander, not the target
        place: quick
        per_pair: true
        when: task in ("pick-pocket", "snipe")
        circumstance: true
    outcomes:
      witnessed:
        label: Witnessed
        text: "Sees the attempt, whether or not you get the item."
        word: Seen
        told: "seen trying by {whom}"
    examples:
      - title: A theft in front of a bodyguard
        link: task=pick-pocket&stealth=12&o1.perception=6&o2.perception=4&o2.bystander=yes
        outcomes: {taken: 1057/2000, missed: 33/250, witnessed: 77/1000, caught: 21/80}

  sleight-of-hand:
    title: Sleight of Hand
    aka: [palm, legerdemain, covert action]
    sources: [{book: core}]
    text: |
      With a [[actions|standard action]] you can palm something small, do a conjuring trick, or get
      a small act past the people around you, such as pressing a button or easing out a blaster.

      Each observer rolls [[perception|Perception]]. One who does better than you sees both what you
      did and how you did it, so you take [[ties|ties]].
    inputs:
      bulky:
        label: Item too big for a hand
        when: 'task in ("pick-pocket", "sleight-of-hand")'
        circumstance: true
    forbids:
      too-bulky:
        {when: bulky, reason: Only something that fits in your hand can be lifted or palmed.}
    outcomes:
      unseen: {label: Unseen, text: Does not notice what you did., told: "unseen by {whom}"}
      seen-through:
        label: Seen through
        text: "Sees what you did, and how."
        word: Seen
        told: "caught at it by {whom}"
    tasks:
      sleight-of-hand:
        label: Sleight of hand
        action: Standard action
        goal: to do it unseen
        outcomes: [unseen, seen-through]
        succeeds_to: unseen
        fresh_rolls: *fresh
        contests:
          stealth:
            ties: sneak
            ties_ruling: ties
            bands: [{margin: 0, outcome: unseen}, {outcome: seen-through}]
    examples:
      - title: Palming a card
        link: task=sleight-of-hand&stealth=8&o1.perception=8
        total: 8
        success: 21/40
      - {title: Too big to palm, link: task=sleight-of-hand&bulky=yes, allowed: false}

  drop:
    title: Drop
    aka: [plant, plant a bug, spike a drink]
    sources: [{book: scum}]
    text: |
      A Drop is a theft in reverse: you leave behind some small thing that you had
      [[conceal-item|concealed]], like a pill in a glass or a tracker on a sleeve. An observer whose
      [[perception|Perception]] check does better than your Stealth sees it happen, so you take
      [[ties|ties]].

      Our reading: no action is given, and we suggest a [[actions|standard action]]. Someone you
      plant an item on does not get the bonus of a [[pick-pocket|picked pocket]].
    notes:
      drop-terms: {when: task == "drop", text: The item must be small and already concealed.}
    outcomes:
      drop-seen:
        {label: Seen, text: Sees you leave the item., told: "seen leaving the item by {whom}"}
    tasks:
      drop:
        label: Drop
        action: Not stated; standard action suggested
        goal: to leave the item unseen
        outcomes: [unseen, drop-seen]
        succeeds_to: unseen
        fresh_rolls: *fresh
        contests:
          stealth:
            ties: sneak
            ties_ruling: ties
            bands: [{margin: 0, outcome: unseen}, {outcome: drop-seen}]
    examples:
      - title: Planting a tracker
        link: task=drop&stealth=10&o1.perception=6
        opposing: 6
        success: 7/10
        applies: [drop-terms]
