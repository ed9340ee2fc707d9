guide:
  afresh: true

  minute:
    place:
      text: >-
        Get into [[cover|cover]] or [[concealment|concealment]]. It does not matter who is watching.
    hide:
      text: >-
        [[hiding|Hide]]: roll Stealth against the best [[ratings|Perception Rating]], which is
        Perception [[=rating]]. Nobody else rolls.
    result:
      text: >-
        [[hiding|Meet it]] and you are [[hidden|Hidden]] until your next turn, with cover one
        step better or total concealment.
    sneak:
      text: To change squares unnoticed, roll to [[sneak|Sneak]] at the worst point of your route.
    search:
      text: >-
        A foe can [[search|Search]] as a move action, rolling Perception to beat your Stealth
        [[=rating]].
    attack:
      text: >-
        When you attack, a target that has not guessed where you are is [[guard|Off-Guard]]:
        flat-footed, and +[[=off_guard_bonus]] to hit.

  changes:
    ratings:
      text: One side rolls, against the other's [[ratings|Rating]].
    watched:
      text: You may Hide before an [[observers|Observer's]] eyes.
    states:
      text: You are [[hidden|Hidden]] or you are not, and you must Hide again each turn.
    sneak:
      text: Moving unnoticed, even over open ground, is a roll of its own, the [[sneak|Sneak]].
    distraction:
      text: A [[bluff|Distraction]] stands in for a Sneak, and costs nothing on the Hide.
    sniping:
      text: A successful [[sniping|sniper's]] target is always Off-Guard.
    casting:
      text: "[[casting|Casting a spell]] lowers your Perception Rating and leaves you flat-footed."

  quick:
    numbers: {stealth: Stealth, o1.perception: Perception}
    switches:
      fast:
        {label: Faster than half speed, sets: move=full, worth: "[[=fast-movement]]", rule: moving}
      sniping: {label: Sniping, sets: task=snipe, worth: "[[=sniping]]", rule: sniping}
      improved-cover:
        label: Improved cover
        sets: cover=improved
        worth: "[[=improved-cover]]"
        rule: cover
      invisible:
        label: Invisible and moving
        sets: invisible=yes
        worth: "[[=invisible-moving]]"
        rule: invisibility
      invisible-still:
        label: Invisible and still
        sets: move=still&invisible=yes
        worth: "[[=invisible-still]]"
        rule: invisibility
      distance:
        label: Distance
        sets: o1.distance
        worth: "[[=distance]] per [[=distance_step]] ft"
        detail: Rating
        rule: distance
      distracted:
        label: Guard is distracted
        sets: o1.distracted=yes
        worth: "[[=distracted]]"
        detail: Rating
        rule: attention
      searched:
        label: A Search succeeded
        sets: search_bonus=yes
        worth: "[[=search-bonus]]"
        detail: Rating
        rule: search
      casting:
        label: Guard casts, at level
        sets: o1.caster_level
        worth: "[[=casting]] each"
        detail: Rating
        rule: casting

  questions:
    watched:
      ask: Hide while someone is watching me?
      answer: >-
        Yes, in at least partial [[cover|cover]] or in [[concealment|concealment]]. They still know
        which square you went into, unless you [[hide-then-sneak|Sneak as well]] or make a
        [[bluff|Distraction]].
    attack:
      ask: Attack and stay Hidden?
      answer: >-
        Only by [[sniping|sniping]], for which we keep Pathfinder's roll at [[=sniping]]. Succeed
        and nobody learns your square. As we read it, any other [[attacking|attack]] reveals you.
    sneak-attack:
      ask: Sneak attack from hiding?
      answer: >-
        Yes, if the target is [[guard|Off-Guard]], and you have +[[=off_guard_bonus]] to hit. A
        target that expects an attack may name a square first. If you are in it or next to it, you
        gain nothing.
    tie:
      ask: Stay Hidden on a tie?
      answer: >-
        Yes. As we read it you need only [[hiding|meet a Rating]], and a [[search|Search]] has to
        beat yours. A tied [[bluff|Distraction]] fails.
    keep-roll:
      ask: Keep my roll next round?
      answer: >-
        No, a [[hiding|Hide]] runs out as your next turn starts. Roll again as a move action, or for
        free as you move into cover or concealment.
    full-speed:
      ask: Move at full speed, or move twice?
      answer: >-
        Yes. The post is silent on [[moving|speed]], so we keep Pathfinder's [[=fast-movement]] for
        a move at more than half of it, and its ban on running and charging. Each move takes its own
        [[sneak|Sneak]].
    difficult-terrain:
      ask: Sneak through difficult terrain?
      answer: >-
        Yes, as in Pathfinder. As we read it, each square counts double against
        [[moving|half your speed]]. [[terrain|Undergrowth, bog and rubble]] are another
        [[=noisy-ground]].
    open-ground:
      ask: Cross open ground?
      answer: >-
        Yes, as we read it, if you are already Hidden. Roll to [[sneak|Sneak]] at the worst point of
        the way. If you fail, they know where you went.
    take-10:
      ask: Take 10, and do the guards roll?
      answer: >-
        Yes, you may [[taking-10|take 10]] when nothing threatens or distracts. Guards use a fixed
        [[ratings|Rating]], and roll Perception only to [[search|Search]].
    party:
      ask: Get by if three of us pass and one fails?
      answer: >-
        The three are Hidden, and the fourth is not. There is no group check, so
        [[party|each of you rolls]] against the best Rating.
    surprise:
      ask: Act first in an ambush?
      answer: >-
        Yes, in a [[surprise|surprise round]], if your foes do not know that you are there. They are
        [[guard|Off-Guard]], and if you are already Hidden you may [[sniping|snipe]] with your one
        attack.
    darkness:
      ask: Hide in the dark, or near a torch?
      answer: >-
        Yes in darkness or [[light|dim light]], which give concealment. In a torch's normal light,
        or within range of [[darkvision|darkvision]], you need something else to hide in.
    invisible:
      ask: Be found while invisible?
      answer: >-
        Yes, but seldom. We keep Pathfinder's [[=invisible-moving]] for
        [[invisibility|invisibility]], or [[=invisible-still]] if you keep still, and add it to your
        [[search|Stealth Rating]] too.
    casting:
      ask: Slip past someone who is casting a spell?
      answer: >-
        Yes, more easily. [[casting|Casting]] takes the spell's caster level off their Perception
        Rating until their next turn.

  route:
    title: The bandit camp
    link: "name=The+bandit+camp&slips=1&alarm=2&s1.name=Wren&stealth=7&s2.name=Osk&s2.stealth=4\
      &s3.name=Bram&s3.stealth=0&board.size=26x10&board.brush=0,0,1,9;2,0,3,1;2,7,4,9\
      &board.low=13,6,13,8;21,5,21,7&board.solid=19,1,20,2;22,1,23,2;23,8,24,9;5,1;6,8\
      &board.lights=torch,16,4\
      &stage1.name=Treeline&stage1.o1.name=Lookout&stage1.o1.perception=6&stage1.o1.at=9,4\
      &stage1.s1.at=1,2&stage1.s2.at=1,1&stage1.s3.at=1,0\
      &stage2.name=Clearing&stage2.task=sneak&stage2.o1.name=Captain&stage2.o1.perception=8\
      &stage2.o1.at=17,6&stage2.s1.at=12,7&stage2.s2.at=12,6&stage2.s3.at=12,8\
      &stage3.name=Tents&stage3.task=sneak&stage3.o1.name=Cook&stage3.o1.perception=4\
      &stage3.o1.at=23,5&stage3.s1.at=20,6&stage3.s2.at=20,5&stage3.s3.at=20,7"

  topics:
    the-check:
      title: Hide and Sneak
      summary: Ratings, Observers, Distractions, parties
      rules: [hiding, ratings, observers, hidden, sneak, hide-then-sneak, bluff, party, house-rule]
    speed-and-size:
      title: Speed, size and dice
      summary: Moving, invisibility, taking 10, help, mounts
      sections: [The check, Dice and groups]
    hiding-places:
      title: Hiding places
      summary: What a Hide does to cover and concealment
      rules: [cover, concealment, out-of-sight, alerted, raising-the-alarm]
      sections: [Places to hide]
    attacks:
      title: Attacking
      summary: On-Guard and Off-Guard, surprise, sniping
      rules: [guard, attacking, surprise, sniping]
      sections: [Attacking, Awareness, Terms]
    observers:
      title: Observers
      summary: Searching, casting, distance, weather
      rules: [search, casting, combat-casting]
      sections: [Observers, Conditions]
    light-and-senses:
      title: Light and senses
      summary: Darkness, torches, blindness, blindsight, scent
      rules: [blinded, deafened, blindsight, blindsense, tremorsense, scent]
      sections: [Light and senses]
    feats-and-magic:
      title: Feats and magic
      summary: Skill unlocks, talents, racial traits, invisibility, silence
      sections: [Feats and abilities, Spells and items]
    totals:
      title: Building a total
      summary: Ranks, armour, race, worn items, stacking
      sections: [Building a total]

  terms:
    Concealment: {rule: concealment, text: "Lets you Hide, which makes it total."}
    Cover: {rule: cover, text: "Lets you Hide, which raises it one step."}
    Diversion:
      rule: bluff
      text: "A Distraction: a Bluff that counts as a Sneak, if you or an ally then Hide."
    Hidden:
      rule: hidden
      text: Your Stealth has met the best Perception Rating. It lasts until your next turn.
    Observer: {rule: observers, text: "Anyone with a line of sight to you, even while you are Hidden."}
    Off-guard:
      rule: guard
      text: >-
        Expects no attack, or guessed the wrong square. It is flat-footed, and you have
        +[[=off_guard_bonus]] to hit.
    Passive Perception:
      rule: ratings
      text: "The Perception Rating: Perception [[=rating]]."
    Searching:
      rule: search
      text: A move action to roll Perception against Stealth [[=rating]].
    Sniping: {rule: sniping, text: "You stay Hidden, and the target is Off-Guard whatever it guessed."}
    Surprise: {rule: surprise, text: "As in Pathfinder, and a Hidden creature may snipe in that round."}
    Ties: {rule: hiding, text: "The sneak wins, except with the Bluff for a Distraction."}
    Total concealment: {rule: concealment, text: What a successful Hide makes of concealment.}

  overruled:
    ties=observer:
      - Meet it and you are Hidden
      - Yes. As we read it you need only meet a Rating
    ladder=by-strength:
      - partial, cover, total, improved
    tremorsense=roll:
      - but its owner knows your square for as long as you touch the ground
    scent=roll:
      - A creature with scent smells that someone is near
      - it knows your square.
    rating:
      - Other games would add 10 … three in four.
    square_side:
      - With a speed of 25 feet, three squares is more than half.
    expert-sniper,swift-sniping,unlock-sniping:
      - So do Swift as Shadows and the first skill unlock.

  everyday:
    hiding:
      [what do I roll, need to roll, how to hide, basics, creep, prowl, skulk, lurk, slip past,
       sneak up, try again, stay hidden, same number, same roll, same result, equal, draw, tied,
       meets it beats it, match, meet or beat, exactly, both got, both rolled, without cover,
       no cover, nothing to hide behind, while watched, while observed, vanish, blend in]
    bluff:
      [distract, look away, look over there, throw a rock, throw a stone, toss a coin, pebble,
       make a noise, draw off, lure, decoy, trick, fake out, misdirect, ruse, whistle, illusion,
       ventriloquism, commotion, draw attention, shout, feint]
    observers:
      [looking at me, staring, sees me, in view, in front of, in plain view, eyes on me, mid-fight,
       in combat, middle of a fight, turn his back, facing, listen at the door, next room,
       other side, through the door, behind a door, window, keyhole, floor above]
    hidden:
      [know I'm here, know where, knows my location, levels of detection, what they know, how aware,
       roll again, reroll, every round, every turn, each round, each turn, how often, how long,
       still count, new roll]
    casting:
      [cast a spell, casting, verbal, spellcasting, magic, wizard, sorcerer, mage, concentrating,
       chanting]
    ratings:
      [guards roll, enemies roll, monsters roll, number to beat, what do I beat, not looking,
       without searching, automatically notice, target number, they roll, roll to see me,
       guard's roll, what do they roll, detect, see me, hear me, spot me, find me, lookout, sentry,
       keep watch]
    sneak:
      [gap, cross, between, one to the next, hallway, corridor, courtyard, doorway, street, room,
       step out, walk out, come out, leave cover, in the open, exposed, dart, creep, another square,
       change position, relocate, tiptoe, slip past]
    search:
      [looking for me, hunt, find me, look around, scan, sweep, investigate, check the room, seek,
       track down, find someone hiding, peer, inspect, comb, perception check to find]
    house-rule:
      [what's different, difference, changes, normal Pathfinder, standard rules, vanilla, official,
       who wrote]
    guard:
      [lose Dex, no Dex to AC, caught off guard, easier to hit, get the drop, get the jump,
       jump them, go first, first strike, strike first, free round, catch unawares, start of combat,
       fight starts, lie in wait, bushwhack, turn order]
