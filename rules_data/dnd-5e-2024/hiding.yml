section: Hiding
rules:
  hiding:
    title: Hiding
    aka: [sneak, Hide action, Dexterity (Stealth)]
    sources: [{book: srd}]
    compare:
      opposition: One roll against DC [[=hide-dc.abs]]. Only a searcher rolls against it.
    text: |
      From [[cover|somewhere to hide]], spend an [[action|action]] on a Dexterity (Stealth)
      [[ability-check|check]] against DC [[=hide-dc.abs]]. The DC is the same whoever is about. If
      you succeed, you are [[invisible|Invisible]] until your [[hiding-ends|hiding ends]]. Write
      your total down, because it is the DC for anyone who [[searching|searches]] for you.
    inputs:
      stealth:
        {label: Stealth, range: [-99, 199], default: 0, place: top, column: stealth,
         when: not build}
      observer.perception:
        label: Perception
        hint: The modifier. It counts in a search, or if you rule that passive scores do.
        range: [-99, 199]
        default: 0
        place: top
        column: perception
        when: not observer.build
    rolls:
      stealth: {label: Stealth, by: sneak}
      perception: {label: Perception, by: observer}
      hide_dc: {label: DC, by: scene, die: 0}
    modifiers:
      sheet-stealth: {amount: stealth}
      sheet-perception: {to: [perception], amount: observer.perception}
      hide-dc: {label: Hide action, to: [hide_dc], amount: 15, worth: "[[=hide-dc.abs]]"}
    outcomes:
      hidden: {label: Hidden, text: You are Invisible until your hiding ends., told: hidden}
      found:
        label: Found
        text: You hid, but an enemy finds you, and that ends it.
        told: found by {finder}
      not-hidden:
        label: Not hidden
        text: You miss the DC, so you never hide.
        told: not hidden
    tasks:
      hide:
        label: Hide
        action: An action
        goal: to hide
        outcomes: &outcomes [hidden, found, not-hidden]
        succeeds_to: hidden
        spreads: [found]
        group_check: scene.group_check
        stands: "True"
        contests:
          hide: &hide
            label: Hiding
            observer: hide_dc
            ties: sneak
            bands: [{margin: 0, outcome: hidden}, {outcome: not-hidden}]
          passive: &passive
            label: Passive Perception
            when: passive_counts and not senseless
            shown: false
            observer: passive
            ties: observer
            bands: &found [{margin: 0, outcome: hidden}, {outcome: found}]
    idle:
      same-dc:
        about:
          [observer.perception, observer.wisdom, observer.advantage, observer.disadvantage,
           observer.distracted, observer.helped]
        when: not perceiving
        reason: The DC to hide is always [[=hide-dc.abs]]. Perception counts in a Search.
    examples:
      - {title: Ducking behind a wall, link: stealth=5, total: 5, opposing: 15, success: 11/20}
      - {title: With advantage, link: stealth=7&advantage=yes, total: 7, success: 351/400}
      - {title: Sharp eyes change nothing, link: stealth=5&o1.perception=12, success: 11/20}

  cover:
    title: Somewhere to hide
    aka: [cover, Three-Quarters Cover, Total Cover, line of sight, watched, size, distance]
    sources: [{book: srd}]
    compare: {size: No modifier}
    text: |
      Two things must both be true before you can [[hiding|hide]]:

      - you are [[light|Heavily Obscured]], or behind Three-Quarters Cover or Total Cover;
      - no enemy has a line of sight to you.

      Cover adds nothing to the roll, and neither does your size or the distance. Our reading:
      darkness is no hiding place from a creature whose [[darkvision|Darkvision]] reaches you.
    inputs:
      cover:
        label: Cover
        choices: {none: None, half: Half, three-quarters: Three-Quarters, total: Total}
        default: three-quarters
        place: quick
        per_pair: true
        for_all: true
        surroundings: true
      observer.watching:
        label: Has a line of sight to you
        place: quick
        per_pair: true
        when: cover != "total"
        circumstance: true
    facts:
      screened: >-
        cover in ("three-quarters", "total") or heavily_obscured or naturally_stealthy
        or (unseen_by_magic and ruling.invisible_hiding == "allowed")
      in_sight: observer.watching and can_see and not naturally_stealthy
    forbids:
      nowhere-to-hide:
        when: not screened and task != "search"
        reason: You must be Heavily Obscured, or behind Three-Quarters Cover or Total Cover.
      in-sight:
        when: in_sight and task != "search"
        reason: You cannot hide while an enemy has a line of sight to you.
    try_it: stealth=9&cover=three-quarters
    examples:
      - {title: Half Cover is too little, link: stealth=9&cover=half, allowed: false}
      - {title: Watched, link: stealth=9&o1.watching=yes, allowed: false}

  searching:
    title: Searching
    aka: [active Perception, Search action, look, listen, ties]
    sources: [{book: srd}]
    compare:
      ties: >-
        The roller wins. A Stealth total of [[=hide-dc.abs]] hides you, and a searcher who equals
        your total finds you.
    text: |
      A creature that takes the Search [[action|action]] makes a Wisdom (Perception)
      [[ability-check|check]]. Its DC is the total that you rolled to [[hiding|hide]], so an equal
      result finds you. You do not roll again.

      Until you enter your total, the calculator gives the odds of hiding and then escaping the
      search.
    when: task == "search"
    rulings:
      fresh_rolls:
        question: Does a searcher roll again for each sneak?
        readings: {once: One roll for all, each: A roll for each sneak}
        default: once
        reason: A search is one check, and the rules ask for no more when several creatures hide.
    tasks:
      search:
        label: Search
        action: The searcher's action
        goal: to hide and not be found
        outcomes: *outcomes
        succeeds_to: hidden
        spreads: [found]
        group_check: scene.group_check
        fresh_rolls: ruling.fresh_rolls == "each"
        stands: "True"
        takes_over: true
        contests:
          hide: *hide
          passive: *passive
          search:
            label: The search
            when: not senseless
            applies_when: ""
            ties: observer
            bands: *found
    examples:
      - title: Against a total already rolled
        link: task=search&stealth=6&total=17&o1.perception=2
        outcomes: {hidden: 7/10, found: 3/10}
      - title: Before you roll
        link: task=search&stealth=5&o1.perception=5
        outcomes: {hidden: 77/200, found: 33/200, not-hidden: 9/20}
      - title: One search for two sneaks
        link: task=search&stealth=0&total=15&s2.stealth=0&s2.total=17&o1.perception=0
        success: 7/10
      - title: A roll for each of them
        link: task=search&stealth=0&total=15&s2.stealth=0&s2.total=17&ruling.fresh_rolls=each
        success: 14/25

  passive-perception:
    title: Passive Perception
    aka: [passive score, passive check, take 10]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      The GM uses this score for a creature that is not deliberately looking. It is
      [[=passive-base.abs]] plus the creature's Wisdom (Perception) bonus. [[advantage|Advantage]]
      raises it by [[=passive_swing]], and Disadvantage lowers it by as much. Where a stat block
      prints another score, start from that.
    rulings:
      passive:
        question: Can Passive Perception find someone who has hidden?
        readings: {ignored: "No, only a search can", counts: "Yes, if it reaches your total"}
        default: ignored
        reason: |
          The [[hiding|Hide action]] names a fixed DC and a check to find you, and never mentions
          passive scores. If you apply them, your total must reach the DC and beat every score.
    inputs:
      observer.passive:
        label: Passive Perception
        hint: As printed. Leave it blank to work it out from Perception.
        range: [-99, 199]
        column: passive_perception
        when: passive_counts and not observer.build
    facts:
      passive_base: 10
      passive_swing: 5
      passive_counts: ruling.passive == "counts"
      perceiving: task == "search" or passive_counts
    labels:
      passive_base: Base of a passive score
      passive_swing: What advantage adds to a passive score
    rolls:
      passive:
        label: Passive Perception
        by: observer
        die: 0
        like: perception
        advantage: passive_swing
    modifiers:
      passive-base: {label: Passive base, to: [passive], amount: passive_base}
      printed-passive:
        label: Printed passive score
        to: [passive]
        when: given(observer.passive)
        amount: observer.passive - passive_base - observer.perception
        worth: The difference
        applies_when: Where it is not [[=passive-base.abs]] + Perception
    idle:
      passive-ignored:
        about: [observer.passive]
        when: not passive_counts
        reason: As we read it, only a Search finds a hider. A ruling changes that.
    examples:
      - title: A sharp sentry
        link: stealth=5&o1.perception=7&ruling.passive=counts
        outcomes: {hidden: 2/5, found: 3/20, not-hidden: 9/20}
      - title: A dull one leaves only the DC
        link: stealth=5&o1.perception=4&ruling.passive=counts
        success: 11/20
      - title: With Advantage
        link: stealth=5&o1.perception=2&o1.advantage=yes&ruling.passive=counts
        success: 2/5
      - title: A printed score
        link: stealth=5&o1.perception=3&o1.passive=18&ruling.passive=counts
        success: 7/20

  invisible:
    title: Invisible
    aka: [unseen attacker]
    origin: elsewhere
    sources: [{book: srd}]
    compare: {invisibility: No bonus. Hiding itself makes you Invisible.}
    text: |
      [[hiding|Hiding]] gives this condition, as does [[invisibility-spell|magic]]. It adds nothing
      to Stealth.

      - You have [[advantage|Advantage]] on Initiative.
      - Your attacks have Advantage, and attacks on you have Disadvantage.
      - Effects that need a visible target cannot touch you.

      The last two fail against a creature that can somehow see you.
    inputs:
      invisible: {label: Invisible by magic, per_pair: true, circumstance: true}
    rulings:
      invisible_hiding:
        question: Can someone made Invisible by magic hide in the open?
        readings: {allowed: "Yes", cover: "No, cover is still needed"}
        default: allowed
        reason: |
          The condition is not among the listed [[cover|places to hide]], but it keeps you from
          sight at least as well as they do.
    facts:
      sees_invisible: truesighted or observer.sees_invisible
      unseen_by_magic: invisible and not sees_invisible
    examples:
      - {title: In the open, link: stealth=5&cover=none&invisible=yes, success: 11/20}
      - title: If cover is still needed
        link: stealth=5&cover=none&invisible=yes&ruling.invisible_hiding=cover
        allowed: false

  hiding-ends:
    title: When hiding ends
    aka: [diversion, distraction, Bluff, awareness, leaving cover, open ground, sniping]
    sources: [{book: srd}]
    compare:
      awareness: Hidden or found. One enemy that finds you ends it for all.
      diversion: No rule
      sniping: An attack roll ends it. Hide again with another action, at no penalty.
    text: |
      You stop being hidden as soon as:

      - an enemy [[searching|finds]] you;
      - you make an attack roll;
      - you cast a spell with a Verbal component;
      - you make any sound louder than a whisper.

      Leaving your [[cover|cover]] is not on that list. There is no check for sniping or for making
      a diversion.
    inputs:
      left_cover:
        {label: Has since left cover, per_pair: true, when: task == "search", circumstance: true}
    rulings:
      leaving_cover:
        question: Does an enemy find you if you step into the open?
        readings: {found: "Yes, if it can see there", check: Only with a check}
        default: found
        reason: |
          The rules leave it to the GM. We take an enemy with a plain view of you to have found you.
          So has a searcher, once you have too little cover to hide behind.
    limits:
      in-the-open:
        when: left_cover and can_see and ruling.leaving_cover == "found"
        at_best: found
        reason: You have stepped into plain view.
      too-little-cover:
        when: >-
          task == "search" and (in_sight or not screened) and can_see and not left_cover
          and ruling.leaving_cover == "found"
        at_best: found
        reason: The searcher can see you, with too little cover to stay hidden.
    notes:
      attack-ends-it:
        outcome: hidden
        text: An attack roll, a Verbal spell or a sound above a whisper ends your hiding.
    examples:
      - {title: Into the open, link: task=search&total=17&left_cover=yes, outcomes: {found: "1"}}
      - title: Searched for behind Half Cover
        link: task=search&total=17&cover=half
        outcomes: {found: "1"}
        applies: [too-little-cover]
      - title: If it still takes a check
        link: task=search&total=17&left_cover=yes&ruling.leaving_cover=check
        success: 4/5
        applies: [attack-ends-it]

  group-check:
    title: Group checks
    aka: [party, group Stealth]
    origin: reading
    text: |
      We found no group check in this edition's open rules, so each sneak [[hiding|hides]] alone.
      A GM can borrow the 2014 rule: everyone rolls, and the party gets through if at least half of
      it does.
    inputs:
      scene.group_check:
        label: Group check
        hint: From the 2014 rules. The party passes if at least half of it does.
        place: quick
        for_all: true
    notes:
      half-is-enough:
        when: scene.group_check
        text: In a group check, those who pass cover for the rest if they are at least half.
    examples:
      - title: Two of three must pass
        link: stealth=9&s2.stealth=4&s3.stealth=-1&group_check=yes
        success: 1/2
        applies: [half-is-enough]
      - {title: All must pass, link: stealth=9&s2.stealth=4&s3.stealth=-1, success: 3/32}

  surprise:
    title: Surprise
    aka: [ambush, surprise round, Initiative]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      If you start a fight from [[hiding|hiding]], a foe that did not know it was coming is
      surprised. It has [[advantage|Disadvantage]] on Initiative, but loses no turn. Being
      [[invisible|Invisible]] gives you Advantage on yours.

  action:
    title: Actions and Bonus Actions
    aka: [Cunning Action]
    origin: elsewhere
    sources: [{book: srd}]
    text: |
      On your turn you move and take one action. [[hiding|Hiding]] uses it up, and so does
      [[searching|searching]]. From level 2, a Rogue's Cunning Action makes hiding a Bonus Action.
