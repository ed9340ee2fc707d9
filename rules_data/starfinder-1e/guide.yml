guide:
  minute:
    place:
      text: >-
        Find [[cover|cover]] or [[concealment|concealment]], or Bluff for a
        [[diversion|diversion]] and hide at [[=diversion]].
    roll:
      text: >-
        [[hiding|Roll Stealth]] once, as a move action or part of one. Half speed is free; any
        [[moving|faster]] is [[=fast-movement]].
    observers:
      text: >-
        Each observer rolls [[perception|Perception]]. There is
        [[circumstances|no set modifier]] for distance or size.
    result:
      text: >-
        Whoever [[ties|beats]] your total [[seen|sees you]], or pinpoints you if it cannot.
        Against the rest you have [[hidden|total concealment]].
    stay:
      text: You may [[open-ground|cross open ground]], but end each turn in cover or concealment.
    attack:
      text: >-
        Your first [[attacking-from-hiding|attack]] catches its target flat-footed. It reveals you,
        unless you [[sniping|snipe]] and hide again at [[=sniping]].

  quick:
    numbers: {stealth: Stealth, o1.perception: Perception}
    switches:
      fast:
        {label: Faster than half speed, sets: move=full, worth: "[[=fast-movement]]", rule: moving}
      diversion:
        {label: After a diversion, sets: diversion=yes, worth: "[[=diversion]]", rule: diversion}
      sniping: {label: Sniping, sets: task=snipe, worth: "[[=sniping]]", rule: sniping}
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
      concealed-still:
        label: Still, in total concealment
        sets: cover=total-concealment&move=still
        worth: "[[=concealed-still]]"
        rule: invisibility
      asleep:
        label: Guard is asleep
        sets: o1.asleep=yes
        worth: "[[=asleep]]"
        detail: Perception
        rule: asleep
      adjustment:
        label: Range, doors, noise
        sets: o1.adjustment
        worth: GM's call
        detail: Perception
        rule: circumstances

  questions:
    watched:
      ask: Hide while someone is watching me?
      answer: >-
        Not until you [[awareness|break its observation]], unless you can
        [[plain-sight|hide in plain sight]]. Duck into cover, or make a [[diversion|diversion]] and
        hide at [[=diversion]].
    attack:
      ask: Attack and stay hidden?
      answer: >-
        Only by [[sniping|sniping]]: one ranged attack from at least [[=sniping_range]] feet, with a
        check at [[=sniping]] as part of it. Even then they know that
        [[awareness|someone is there]]. As we read it, any other
        [[attacking-from-hiding|attack]] ends your hiding.
    flat-footed:
      ask: Catch a foe flat-footed from hiding?
      answer: >-
        Yes, with [[attacking-from-hiding|your first attack]]: it has [[=flat_footed_ac]] AC and no
        reactions. If you stay invisible, that lasts until it locates you.
    trick-attack:
      ask: Trick attack with Stealth in the open?
      answer: >-
        Yes. As we read it, a [[trick-attack|trick attack]] is not hiding, so it needs no cover.
        Roll against [[=trick-base.abs]] plus the target's CR.
    tie:
      ask: Stay hidden on a tie?
      answer: >-
        Yes, when you hide or snipe, as we read [[ties|the rule]]. A creature that spends an action
        to [[searching|search]] wins the tie.
    keep-roll:
      ask: Keep my roll next round?
      answer: >-
        Only while you stay put, as we read it: the book never says how long a result lasts.
        [[stealth|Roll again]] each time you move. Anyone who knows that you are about can spend a
        move action to [[searching|search]] against it.
    full-speed:
      ask: Move at full speed, or move twice?
      answer: >-
        Yes: faster than half speed costs [[=fast-movement]]. As we read [[moving|the rule]], two
        moves at half speed are free, and you cannot hide while you run or charge.
    difficult-terrain:
      ask: Sneak through difficult terrain?
      answer: >-
        Yes, but as we read it each square counts double against [[moving|half your speed]]. With a
        speed of 30 feet, one such square is free and two cost [[=fast-movement]].
    open-ground:
      ask: Cross open ground?
      answer: >-
        Yes, if you [[open-ground|end the turn in cover or concealment]]. As we read it, staying
        hidden takes a new check.
    take-10:
      ask: Take 10, and can the guards?
      answer: >-
        Yes, on either side, if the GM agrees and nothing threatens or distracts. Otherwise guards
        roll. Outside combat, a searcher can even [[taking-10|take 20]].
    party:
      ask: Get by if three of us pass and one fails?
      answer: >-
        The three stay hidden, but the fourth is found. There is no group check, so
        [[party|each of you rolls]] against every observer.
    surprise:
      ask: Act first in an ambush?
      answer: >-
        Yes, if your foes are [[awareness|unaware]] of you as the fight starts. You get a standard
        or move action in a [[surprise|surprise round]], and they are [[flat-footed|flat-footed]]
        until they act.
    darkness:
      ask: Hide in the dark with no cover?
      answer: >-
        Yes: darkness is worth [[=concealed-still]] while you keep still, though as we read it
        [[moving-concealed|nothing on the move]]. [[light|Dim light]] also lets you hide, except
        from low-light vision. Neither works within range of [[darkvision|darkvision]].
    torch:
      ask: Sneak near a torch, or carry one?
      answer: >-
        Yes in the dark, which [[carried-light|a portable light]] only raises to dim light. That
        hides you, except from low-light vision and darkvision. Where it was dim already, you need
        [[cover|cover]], smoke or invisibility.
    invisible:
      ask: Be found while invisible?
      answer: >-
        Yes, by ear, though [[invisibility|invisibility]] gives you [[=invisible-moving]], or
        [[=invisible-still]] if you keep still. Whoever beats you [[seen|pinpoints]] your square,
        and still misses [[=total_miss_chance]]% of the time.
    blindsense:
      ask: Sneak past blindsense or blindsight?
      answer: >-
        Yes, because the creature must still win its Perception check. [[blindsense|Blindsense]]
        cancels your bonus for being unseen. Against [[blindsight|blindsight]], concealment is
        useless too, so you need cover.

  route:
    title: The impound dock
    link: "name=The+impound+dock&s1.name=Vex&stealth=13&s2.name=Tolu&s2.stealth=8&slips=1&alarm=2\
      &board.size=26x10&board.walls=10,0,10,10;19,2,23,2,25.5,5,23,8,19,8,19,2\
      &board.doors=10,4,10,6&board.open_doors=19,4,19,5&board.low=2,0,2,3;13,6,13,8;21,5,21,7\
      &board.solid=13,1,16,2;5,7,7,8\
      &stage1.name=Airlock&stage1.o1.name=Guard&stage1.o1.perception=4&stage1.o1.count=2\
      &stage1.o1.at=9,4&stage1.s1.at=1,2&stage1.s2.at=1,1\
      &stage2.name=Hangar&stage2.scene.move=full&stage2.o1.name=Mechanic\
      &stage2.o1.perception=3&stage2.o1.at=17,6&stage2.s1.at=12,7&stage2.s2.at=12,6\
      &stage3.name=Bridge&stage3.o1.name=Pilot&stage3.o1.perception=4&stage3.o1.at=23,5\
      &stage3.s1.at=20,6&stage3.s2.at=20,5"

  topics:
    the-check:
      title: The check
      summary: Speed, ties, distance, taking 10, groups
      rules: [stealth, hiding, moving, perception, ties, circumstances, taking-10, aid-another,
              party, actions]
    hiding-places:
      title: Hiding places
      summary: Cover, concealment, open ground, diversions
      rules: [cover, concealment, open-ground]
      sections: [Hiding]
    attacks:
      title: Attacking and being found
      summary: Sniping, surprise, trick attacks, searching
      rules: [attacking-from-hiding, sniping]
      sections: [Attacking, Being found]
    light-and-senses:
      title: Invisibility, light and senses
      summary: Darkness, darkvision, blindsense, blindsight
      sections: [Invisibility, Light and senses]
    creature-conditions:
      title: Conditions
      summary: Asleep, blinded, shaken, encumbered
      sections: [Conditions]
    species-and-gear:
      title: Species, abilities and gear
      summary: Cloaking fields, exploits, silencers, augmentations
      sections: ["Species, abilities and gear"]
    totals:
      title: Building a total
      summary: Ranks, armour, operative's edge, stacking
      rules: [stealth-total, armour, operatives-edge, skill-feats, stacking]

  terms:
    Blinded:
      rule: blinded
      text: "[[=observer-blinded]] on opposed Perception, and at most it learns your square."
    Blindsense:
      rule: blindsense
      text: Cancels your bonus for being unseen, and finds your square if it wins the roll.
    Blindsight:
      rule: blindsight
      text: Ignores concealment and invisibility, but must still win the roll.
    Concealment:
      rule: concealment
      text: Lets you hide, and attacks miss [[=miss_chance]]% of the time.
    Cover: {rule: cover, text: "Lets you hide, unless it is soft. It adds nothing to Stealth."}
    Darkvision: {rule: darkvision, text: Dim light and darkness hide nothing within its range.}
    Deafened: {rule: deafened, text: "[[=deafened]] on opposed Perception, and it hears nothing."}
    Diversion:
      rule: diversion
      text: Bluff against Sense Motive, after which you may hide at [[=diversion]].
    Flat-footed: {rule: flat-footed, text: "[[=flat_footed_ac]] AC, and no reactions."}
    Helping: {rule: aid-another, text: "An ally who rolls 10 or more gives you [[=aid]]."}
    Hidden:
      rule: hidden
      text: An observer has not beaten your Stealth, so you have total concealment against it.
    Invisible:
      rule: invisibility
      text: "[[=invisible-moving]] on Stealth, or [[=invisible-still]] while you keep still."
    Light: {rule: light, text: "Dim light gives concealment, and darkness total concealment."}
    Low-light vision: {rule: light, text: Dim light counts as normal light.}
    Observed:
      rule: awareness
      text: A creature has you under a precise sense. Break that before you hide.
    Searching: {rule: searching, text: A move action to roll Perception against your result.}
    Sniping: {rule: sniping, text: "One ranged attack, and a check to hide again at [[=sniping]]."}
    Surprise:
      rule: surprise
      text: Those who are aware get a standard or move action before the first round.
    Taking 10:
      rule: taking-10
      text: "Count the die as [[=take-10]], if the GM agrees and nothing threatens or distracts."
    Ties: {rule: ties, text: "The sneak wins when hiding, and a searcher when searching."}
    Total concealment:
      rule: concealment
      text: >-
        [[=concealed-still]] on Stealth while you keep still. Attacks on your square miss
        [[=total_miss_chance]]% of the time.
    Unaware: {rule: awareness, text: The creature does not know that anyone is there.}

  overruled:
    ties=observer:
      - a creature that hides or snipes is … takes the tie.
      - Whoever beats your total
      - Yes, when you hide or snipe, as we read the rule.
    cover_timing=both:
      - Yes, if you end the turn in cover or concealment.
    moving_concealed=as-invisible:
      - So a visible creature … gets nothing.
      - We follow the entry
      - though as we read it nothing on the move
    square_side:
      - With a speed of 30 feet, one such square is free and two cost

  everyday:
    raising-the-alarm:
      [call for help, warn the others, sound the alert, ring the bell, reinforcements]
    attacking-from-hiding:
      [backstab, stab, strike, hit, melee, kill, assassinate, slit throat, knock out, takedown,
       punch, swing, sword, knife, attack from behind, after attacking, break stealth,
       reveal myself, throttle, garrotte, silent kill, tackle, shank, shiv]
    surprise:
      [get the drop, get the jump, jump them, go first, first strike, strike first, free round,
       catch unawares, start of combat, fight starts, lie in wait, bushwhack, turn order]
    flat-footed: [lose Dex, no Dex to AC, caught off guard, easier to hit]
    sniping:
      [shoot, shot, fire, rifle, pistol, gun, laser, hide again, pop out, duck back, potshot,
       marksman]
    trick-attack: [sneak attack, extra damage]
    stealth:
      [what do I roll, need to roll, how to hide, basics, creep, prowl, skulk, lurk, slip past,
       sneak up, try again, stay hidden, roll again, reroll, every round, every turn, each round,
       each turn, how often, how long, still count, new roll]
    perception:
      [guard's roll, what do they roll, detect, see me, hear me, spot me, find me, lookout, sentry,
       keep watch]
    ties:
      [same number, same roll, same result, equal, draw, tied, meets it beats it, match,
       meet or beat, exactly, both got, both rolled, nat 1, nat 20, crit, critical, fumble, botch,
       auto fail, automatic success, rolled a 1, rolled a 20]
    circumstances:
      [far, far away, how far, how close, near, nearby, next to, adjacent, yards, metres,
       across the room, long way, big, huge, little, short, tall, giant, ogre, medium, bigger,
       smaller, distraction, busy, not paying attention, bored, lazy, drunk, playing cards,
       dice game, gambling, chatting, talking, arguing, eating, reading, daydreaming, preoccupied,
       occupied, drinking, cooking, working, on the phone, off duty, looking elsewhere, serving,
       watching TV, watching a vid, watching a show, listen at the door, next room, other side,
       through the door, behind a door, window, keyhole, floor above, loud music, music, noisy room,
       tavern, party, market, waterfall, engine, racket, drown out, cover my steps, loud, nightclub,
       club, concert, bar, factory]
    taking-10:
      [skip the roll, without rolling, no roll, average, passive, not roll, take my time,
       take their time, keep trying, careful search]
    aid-another: [give a hand, friend, ally, teammate, buddy, boost, support, work together, coach]
    party:
      [everyone, everybody, whole party, whole group, all of us, team, together, one of us fails,
       worst roll, lowest roll, loud friend, clumsy friend, ruins it, many guards, multiple,
       two guards, each guard, squad, companions, crew, the others, each of us, separately, lowest,
       average]
    stacking: [add together, combine, both bonuses, two bonuses, same type, cumulative, overlap]
    asleep:
      [sleep, nap, doze, snooze, snore, wake, wake up, in bed, passed out, knocked out, resting,
       slumber, drowsy, sleepy, barracks]
    blinded: [can't see, blindfold, eyes closed, no eyes, flashbang, bright flash]
    deafened: [can't hear, earplugs, hard of hearing, headphones, earmuffs, earbuds]
    fascinated: [mesmerised, hypnotised, performance, song]
    shaken: [scared, afraid, terrified, fright, sick, nauseous, ill]
    fatigued: [weary, worn out, no sleep, fatigue]
    entangled: [net, web, stuck]
    grappled: [held, grabbed, tied up]
    encumbered:
      [heavy pack, backpack, carrying, weight, overloaded, loot, carry a body, drag a body]
    seen:
      [busted, caught, found, discovered, saw me, fail, blown, noticed, exposed, spotted me,
       what now, beat my roll, they beat me, chance to miss, attack someone I can't see,
       target someone hidden, hit someone hidden, which square, guess the square, swing blindly]
    awareness:
      [know I'm here, know where, knows my location, levels of detection, what they know, how aware,
       on alert, alarm, on guard, heard something, knows I'm there, already saw me, seen before,
       wary, warned, expecting us, lose them, shake off, calm down, forget, noticed something,
       coming over, investigate]
    searching:
      [looking for me, hunt, find me, look around, scan, sweep, investigate, check the room, seek,
       track down, find someone hiding, peer, inspect, comb, perception check to find]
    on-a-grid: [map, diagonal, tokens, miniatures, measure, line of sight]
    hiding:
      [looking at me, staring, sees me, in view, in front of, in plain view, eyes on me, mid-fight,
       in combat, middle of a fight, turn his back, facing, how to hide]
    moving:
      [fast, quickly, slowly, sprint, dash, jog, hurry, rush, walk, crawl, pace, movement,
       how far can I move, climb, swim, double move, sneak faster, slow down, jump, fly]
    open-ground:
      [gap, cross, between, one to the next, hallway, corridor, courtyard, doorway, street, room,
       step out, walk out, come out, leave cover, in the open, exposed, dart]
    diversion:
      [distract, look away, look over there, throw a rock, throw a stone, toss a coin, pebble,
       make a noise, draw off, lure, decoy, trick, fake out, misdirect, ruse, whistle, illusion,
       ventriloquism, commotion, draw attention, shout, feint]
    bluff: [lie, fool, deceive]
    plain-sight:
      [without cover, no cover, nothing to hide behind, while watched, while observed, vanish,
       blend in]
    cover:
      [crate, barrel, box, pillar, column, table, tree, boulder, rock, low wall, corner, furniture,
       statue, cart, duck, crouch, peek, obstacle, something to hide behind, prone, closet, bed,
       haystack, locker, wardrobe, cupboard, curtain, fence, hedge, shelf, alcove, ditch,
       under the bed, behind a door, under a wagon, under a table, couch, sofa, behind a friend,
       behind an ally, behind someone, behind the fighter, behind the barbarian, behind a teammate,
       behind a person, behind my horse, human shield, bigger creature, console, cargo, bulkhead]
    concealment:
      [mist, haze, bushes, foliage, leaves, tall grass, obscured, hard to see, cloud, dust, steam,
       fog cloud, undergrowth, smoke grenade, gas]
    actions:
      [what action, cost an action, use my turn, action economy, how long does it take, same turn]
    invisibility: [can't be seen, vanish, see-through, turn invisible]
    immobile: [stand still, hold still, stay still, keep still, not moving, don't move, freeze]
    species: [ancestry, dwarf, gnome, half-elf, heritage, alien, ratfolk]
    cloaking-field: [cloak, cloaking device, stealth field, active camo]
    sniping-weapons: [suppressor, suppressed, silenced, quiet gun, gunshot, muzzle]
    sonic-dampener: [quiet armour, muffle, silent]
    senses: [hear, heard, sound, noise, footsteps, ears, quiet, by ear]
    light:
      [pitch black, lights off, lights out, unlit, gloom, shade, shadows, dusk, twilight, daylight,
       sunlight, bright, daytime, cave, at night, moon, dim, blackout, no light, well lit, lamp,
       campfire, fire, flame, glow, brazier, holding a light, carry a light, light source,
       torchlight, put out the light, snuff, power cut]
    carried-light:
      [lamp, campfire, fire, flame, glow, brazier, holding a light, carry a light, light source,
       torchlight, put out the light, snuff]
    darkvision: [see in the dark, night vision, goggles, android]
    blindsense:
      [smell, sniff, nose, dog, hound, bloodhound, wolf, odour, stink, animal, beast,
       track by smell, mask my scent, cat, bear, perfume, reek, ground, footsteps, feel me, burrow,
       worm, spider, levitate, hover, shirren, antennae]
    blindsight: [bat, sonar, ooze, no eyes, eyeless]
    walked-into:
      [walk into, step into, step on, move into, run into, bump, stumble, trip over, collide,
       my square, my space, same square, same space, walk through, touch, grope, feel around]
    sensors:
      [security camera, CCTV, surveillance, motion detector, scanner, thermal, infrared, heat,
       alarm, drone, robot, turret, tripwire, laser grid, radar, security system, monitor]
    mounts:
      [ride, rider, riding, mounted, horse, steed, drive, car, bike, motorcycle, truck, pilot,
       hovercraft, starship]
    armour: [power armour, powered armour, heavy armour, light armour, suit, plate, clank, wearing]
    stealth-total:
      [my bonus, my modifier, calculate, add up, work out, what do I add, Dex, skill points,
       character sheet, level]
