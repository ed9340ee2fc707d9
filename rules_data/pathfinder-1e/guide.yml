guide:
  minute:
    place:
      text: >-
        Find [[cover|cover]], [[concealment|concealment]] or [[light|dim light]]. You cannot hide
        from anyone who is [[being-watched|watching you]].
    roll:
      text: >-
        [[hiding|Roll Stealth]] once, as part of your move. Half speed is free; any
        [[moving|faster]] is [[=fast-movement]].
    observers:
      text: >-
        Each observer rolls [[perception|Perception]], at [[=distance]] for every
        [[=distance_step]] feet [[distance|between you]].
    result:
      text: >-
        Whoever [[hiding|beats]] your total [[observing|sees you]]. Against the rest you have
        [[concealment|total concealment]].
    stay:
      text: You may [[open-ground|cross open ground]], but end each turn in cover or concealment.
    attack:
      text: >-
        An [[attacking|attack]] ends it, unless you [[sniping|snipe]] and hide again at
        [[=sniping]].

  quick:
    numbers: {stealth: Stealth, o1.perception: Perception}
    switches:
      fast:
        {label: Faster than half speed, sets: move=full, worth: "[[=fast-movement]]", rule: moving}
      diversion:
        {label: After a diversion, sets: diversion=yes, worth: "[[=diversion]]", rule: diversion}
      sniping: {label: Sniping, sets: task=snipe, worth: "[[=sniping]]", rule: sniping}
      improved-cover:
        label: Improved cover
        sets: cover=improved
        worth: "[[=improved-cover]]"
        rule: cover
      behind-creature:
        label: Behind a larger creature
        sets: cover=creature
        worth: "[[=behind-creature]]"
        rule: behind-a-creature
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
        detail: Perception
        rule: distance
      distracted:
        label: Guard is distracted
        sets: o1.distracted=yes
        worth: "[[=distracted]]"
        detail: Perception
        rule: attention
      asleep:
        label: Guard is asleep
        sets: o1.asleep=yes
        worth: "[[=asleep]]"
        detail: Perception
        rule: attention
      door:
        label: Behind a closed door
        sets: o1.door=yes
        worth: "[[=door]]"
        detail: Perception
        rule: barriers

  questions:
    watched:
      ask: Hide while someone is watching me?
      answer: >-
        Not [[being-watched|from that creature]], unless you have
        [[hide-in-plain-sight|hide in plain sight]]. Get out of its view first, or make a
        [[diversion|diversion]] and reach a hiding place at [[=diversion]].
    attack:
      ask: Attack and stay hidden?
      answer: >-
        Only by [[sniping|sniping]]: one ranged attack from at least [[=sniping_range]] feet, then a
        move action to hide at [[=sniping]]. Even then they know that
        [[aware-of-presence|someone is there]]. Any other [[attacking|attack]] reveals you, hit or
        miss.
    sneak-attack:
      ask: Sneak attack from hiding?
      answer: >-
        Yes, with your first attack. As we read [[attacking|the rule]], a target that you are hidden
        from loses its [[flat-footed|Dexterity bonus to AC]] against that one attack.
    tie:
      ask: Stay hidden on a tie?
      answer: >-
        Yes. An observer has to beat your result, though some tables
        [[hiding|rule it the other way]].
    keep-roll:
      ask: Keep my roll next round?
      answer: >-
        Only while you stay put, as we read it: the book never says how long a result lasts.
        [[hiding|Roll again]] each time you move. An observer can spend a move action to
        [[perception|look again]].
    full-speed:
      ask: Move at full speed, or move twice?
      answer: >-
        Yes: faster than half speed costs [[=fast-movement]], but you cannot run or charge. We
        measure [[moving|speed]] for each move action, so two moves at half speed are free.
    difficult-terrain:
      ask: Sneak through difficult terrain?
      answer: >-
        Yes, but as we read it each square counts double against [[moving|half your speed]]. With a
        speed of 30 feet, one such square is free and two cost [[=fast-movement]].
        [[terrain|Undergrowth, bog and rubble]] are another [[=noisy-ground]].
    open-ground:
      ask: Cross open ground?
      answer: >-
        Yes, if you start your turn hidden. Pass a Stealth check, and
        [[open-ground|end the turn in cover or concealment]].
    take-10:
      ask: Take 10, and can the guards?
      answer: >-
        Yes, on either side, when nothing threatens or distracts. Otherwise guards roll: there is no
        passive Perception, and [[taking-10|taking 10]] is the nearest thing.
    party:
      ask: Get by if three of us pass and one fails?
      answer: >-
        The three stay hidden, but the fourth is found. There is no group check, so
        [[party|each of you rolls]] against every observer.
    surprise:
      ask: Act first in an ambush?
      answer: >-
        Yes, if your foes are [[unaware|unaware]] of you as the fight starts. You get one standard
        or move action in a [[surprise|surprise round]], and they are [[flat-footed|flat-footed]]
        until their first turn.
    darkness:
      ask: Hide in the dark with no cover?
      answer: >-
        Yes, and in [[light|dim light]] too. Neither hides you within range of
        [[darkvision|darkvision]].
    fog:
      ask: Hide in fog or bushes by day?
      answer: >-
        Yes, as we rule it: [[concealment|concealment]] is enough in any light. A stricter table
        asks for [[cover|cover]].
    torch:
      ask: Sneak near a torch, or carry one?
      answer: >-
        Only with [[cover|something else to hide in]], because
        [[carried-lights|its light]] hides nobody within [[=torch_radius]] feet. In the dark, the
        dim ring beyond that is enough, but it lies twice as far out for
        [[low-light-vision|low-light vision]].
    invisible:
      ask: Be found while invisible?
      answer: >-
        Yes, by ear, though [[invisibility|invisibility]] gives you [[=invisible-moving]], or
        [[=invisible-still]] if you keep still. Whoever beats you learns
        [[aware-of-location|your square]] but still cannot see you.
    stay-invisible:
      ask: Attack and stay invisible?
      answer: >-
        Only with *greater invisibility* or the like. The ordinary spell
        [[invisibility-spell|ends when you attack]], or cast a spell at a foe.
    silence:
      ask: Get by under a silence spell?
      answer: >-
        Yes, if they cannot see you either. As we read it, [[silence|silence]] is no help against
        eyes or a [[senses|special sense]].
    scent:
      ask: Get past a guard dog unnoticed?
      answer: >-
        Only by keeping more than [[=scent_calm]] feet away, or [[=scent_downwind]] if you are
        downwind and [[=scent_upwind]] if upwind. Any closer and [[scent|scent]] tells it that
        someone is there, without a roll.

  route:
    title: The warehouse job
    link: "name=The+warehouse+job&slips=1&alarm=2&s1.name=Mira&stealth=11&s2.name=Tobin\
      &s2.stealth=7&s3.name=Val&s3.stealth=2&board.size=26x10\
      &board.walls=10,0,10,4;10,6,10,10;19,4,19,1,25,1,25,9,19,9,19,5&board.doors=19,4,19,5\
      &board.windows=19,2,19,3&board.low=2,0,2,3;13,6,13,8;21,5,21,7;5,8,6,8\
      &board.solid=12,1,13,2;15,0,16,1\
      &stage1.name=Gate&stage1.scene.light=dark&stage1.o1.name=Guard&stage1.o1.perception=2\
      &stage1.o1.count=2&stage1.o1.carries=torch&stage1.o1.at=9,4&stage1.s1.at=1,2\
      &stage1.s2.at=1,1&stage1.s3.at=1,0\
      &stage2.name=Yard&stage2.o1.name=Dog&stage2.o1.perception=8&stage2.o1.scent=yes\
      &stage2.o1.at=17,6&stage2.s1.at=12,7&stage2.s2.at=12,6&stage2.s3.at=12,8\
      &stage3.name=Office&stage3.o1.name=Clerk&stage3.o1.perception=6\
      &stage3.o1.distracted=yes&stage3.o1.at=23,5&stage3.s1.at=20,6&stage3.s2.at=20,5\
      &stage3.s3.at=20,7"

  topics:
    the-check:
      title: The check
      summary: Speed, size, invisibility, diversions, groups, heists
      sections: [The check, Dice and groups]
    hiding-places:
      title: Hiding places
      summary: Cover, concealment, open ground, other creatures
      sections: [Places to hide]
    attacks:
      title: Attacking and being found
      summary: Surprise, sniping, and who knows what
      sections: [Attacking, Awareness, Terms]
    observers:
      title: Observers
      summary: Distance, distraction, doors, weather, conditions
      sections: [Observers, Conditions]
    light-and-senses:
      title: Light and senses
      summary: Darkness, torches, darkvision, blindsight, scent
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
    Blinded:
      rule: blinded
      text: "[[=observer-blinded]] on opposed Perception, and at most it learns your square."
    Blindsense:
      rule: blindsense
      text: Finds your square without a roll, but does not see you.
    Blindsight:
      rule: blindsight
      text: Perceives you without a roll, even if you are invisible.
    Concealment:
      rule: concealment
      text: Lets you use Stealth, and adds nothing to it.
    Cover:
      rule: cover
      text: Lets you use Stealth. Only improved cover adds to it, by [[=improved-cover]].
    Darkvision: {rule: darkvision, text: Dim light and darkness hide nothing within its range.}
    Deafened: {rule: deafened, text: "[[=deafened]] on opposed Perception, and it hears nothing."}
    Diversion:
      rule: diversion
      text: A moment's distraction, such as a Bluff, in which to reach cover at [[=diversion]].
    Flat-footed:
      rule: flat-footed
      text: No Dexterity bonus to AC, and no attacks of opportunity.
    Helping:
      rule: aid-another
      text: An ally who rolls 10 or more gives you [[=aid]].
    Hidden:
      rule: hiding
      text: An observer has not beaten your Stealth, so you have total concealment against it.
    Invisible:
      rule: invisibility
      text: "[[=invisible-moving]] on Stealth, or [[=invisible-still]] while you keep still."
    Light:
      rule: light
      text: Dim light gives concealment, and darkness puts you out of sight.
    Low-light vision: {rule: low-light-vision, text: Every light reaches twice as far.}
    Observed:
      rule: observing
      text: A creature has you under a precise sense, and you cannot hide from it.
    Scent:
      rule: scent
      text: Notices you within [[=scent_calm]] feet, and finds your square within [[=scent_pinpoint]].
    Searching: {rule: perception, text: A move action for a fresh Perception check.}
    Silence: {rule: silence, text: "No bonus, but whoever cannot see you cannot hear you either."}
    Sniping: {rule: sniping, text: "One ranged attack, then a move action to hide at [[=sniping]]."}
    Surprise:
      rule: surprise
      text: Those who are aware get one standard or move action before the first round.
    Taking 10:
      rule: taking-10
      text: "Count the die as [[=take-10]], if nothing threatens or distracts."
    Ties: {rule: hiding, text: The sneak wins.}
    Total concealment:
      rule: concealment
      text: An attacker must pick your square, and then misses half the time.
    Tremorsense:
      rule: tremorsense
      text: Finds the square of anything on the ground, without a roll.
    Unaware: {rule: unaware, text: The creature does not know that anyone is there.}

  overruled:
    ties=observer,higher-modifier:
      - must beat your result
      - Whoever beats your total
      - Yes. An observer has to beat … the other way.
      - a Perception result above your Stealth
      - One that does not beat your Stealth check is in one of the first two.
      - it must still beat your Stealth
      - their owner has to beat your Stealth
    lit_concealment=too-little:
      - "Yes, as we rule it: concealment … asks for cover."
      - Concealment permits Stealth
      - or, as we rule it, some other concealment
    tremorsense=roll:
      - touches the ground, without a roll
    scent=roll:
      - Only by keeping more than … without a roll.
      - A creature with scent is aware of your presence
      - it knows your square.
    crowds=variant:
      - Each observer rolls Perception
      - Everyone who might notice you rolls Perception
      - Otherwise guards roll
    square_side:
      - With a speed of 25 feet, three squares is more than half.
      - With a speed of 30 feet, one such square is free and two cost
    expert-sniper,swift-sniping,unlock-sniping:
      - So do Swift as Shadows and the first skill unlock.

  everyday:
    raising-the-alarm:
      [call for help, warn the others, sound the alert, ring the bell, reinforcements]
    attacking:
      [backstab, stab, strike, hit, melee, kill, assassinate, slit throat, knock out, takedown,
       punch, swing, sword, knife, attack from behind, after attacking, break stealth,
       reveal myself, throttle, garrotte, silent kill, tackle, first attack, shank, shiv,
       cast a spell, casting, verbal, spellcasting, magic]
    surprise:
      [get the drop, get the jump, jump them, go first, first strike, strike first, free round,
       catch unawares, start of combat, fight starts, lie in wait, bushwhack, turn order]
    sniping:
      [shoot, shot, fire, arrow, bow, crossbow, throw a dagger, ranged, hide again, pop out,
       duck back, potshot, archer]
    awareness:
      [know I'm here, know where, knows my location, levels of detection, what they know, how aware]
    observing:
      [busted, caught, found, discovered, saw me, fail, blown, noticed, exposed, spotted me,
       what now, beat my roll, they beat me]
    alerted:
      [on alert, alarm, on guard, heard something, knows I'm there, already saw me, seen before,
       wary, warned, expecting us, lose them, shake off, calm down, forget, noticed something,
       coming over, investigate]
    out-of-sight: [hear, heard, sound, noise, footsteps, ears, quiet, by ear, around the corner]
    noticing-the-invisible:
      [chance to miss, attack someone I can't see, target someone hidden, hit someone hidden,
       which square, guess the square, swing blindly]
    hiding:
      [what do I roll, need to roll, how to hide, basics, creep, prowl, skulk, lurk, slip past,
       sneak up, try again, stay hidden, same number, same roll, same result, equal, draw, tied,
       meets it beats it, match, meet or beat, exactly, both got, both rolled, roll again, reroll,
       every round, every turn, each round, each turn, how often, how long, still count, new roll]
    moving:
      [fast, quickly, slowly, sprint, dash, jog, hurry, rush, walk, crawl, pace, movement,
       how far can I move, climb, swim, sneak faster, slow down, jump, fly]
    size: [big, huge, little, short, tall, giant, ogre, medium, bigger, smaller]
    invisibility:
      [can't be seen, unseen, vanish, see-through, turn invisible, stand still, hold still,
       stay still, keep still, not moving, don't move, freeze, motionless]
    diversion:
      [distract, look away, look over there, throw a rock, throw a stone, toss a coin, pebble,
       make a noise, draw off, lure, decoy, trick, fake out, misdirect, ruse, whistle, illusion,
       ventriloquism, commotion, draw attention, shout, feint]
    bluff: [lie, fool, deceive, feint]
    shaken: [scared, afraid, terrified, fright, sick, nauseous, ill]
    blinded: [can't see, blindfold, eyes closed, no eyes, flashbang, bright flash]
    deafened: [can't hear, earplugs, hard of hearing, headphones, earmuffs, earbuds]
    fascinated: [mesmerised, hypnotised, performance, song]
    hampered:
      [weary, worn out, no sleep, fatigue, tied up, held, grabbed, net, web, stuck, restrained]
    die:
      [nat 1, nat 20, crit, critical, fumble, botch, auto fail, automatic success, rolled a 1,
       rolled a 20]
    taking-10: [skip the roll, without rolling, no roll, average, passive, not roll]
    taking-20: [take my time, take their time, keep trying, careful search]
    aid-another: [give a hand, friend, ally, teammate, buddy, boost, support, work together, coach]
    party:
      [everyone, everybody, whole party, whole group, all of us, team, together, one of us fails,
       worst roll, lowest roll, loud friend, clumsy friend, ruins it, many guards, multiple,
       two guards, each guard, squad, companions, crew, the others, each of us, separately, lowest,
       average]
    heists: [burglary, robbery, break in, infiltrate, castle, mission, caper, vault]
    crowds: [army, mob, lots of guards, many guards, dozens]
    on-a-grid: [map, diagonal, tokens, miniatures, measure, line of sight]
    being-watched:
      [looking at me, staring, sees me, in view, in front of, in plain view, eyes on me, mid-fight,
       in combat, middle of a fight, turn his back, facing]
    cover:
      [crate, barrel, box, pillar, column, table, tree, boulder, rock, low wall, corner, furniture,
       statue, cart, duck, crouch, peek, obstacle, something to hide behind, prone, closet, bed,
       haystack, locker, wardrobe, cupboard, fence, hedge, shelf, alcove, ditch, under the bed,
       behind a door, under a wagon, under a table, couch, sofa]
    concealment:
      [smoke, mist, haze, bushes, foliage, leaves, tall grass, obscured, hard to see, cloud, dust,
       steam, fog cloud, undergrowth]
    open-ground:
      [gap, cross, between, one to the next, hallway, corridor, courtyard, doorway, street, room,
       step out, walk out, come out, leave cover, in the open, exposed, dart]
    behind-a-creature:
      [behind a friend, behind someone, behind the fighter, behind the barbarian, behind a teammate,
       behind a person, behind my horse, human shield, bigger creature]
    under-a-creature: [between its legs, under the dragon]
    hide-in-plain-sight:
      [without cover, no cover, nothing to hide behind, while watched, while observed, vanish,
       blend in]
    terrain:
      [woods, trees, jungle, swamp, marsh, bushes, grass, wilderness, outdoors, city, water, gravel,
       leaves, twigs, sticks, creaky, squeaky, floor, floorboards, stairs, broken glass, puddle,
       splash, mud, crunch]
    invisibility-spell:
      [stay invisible, invisibility breaks, become visible, cast while invisible,
       attack while invisible, potion of invisibility, ring of invisibility]
    silence: [no sound, mute, muffle, soundless, quiet spell, zone of silence]
    changing-size: [smaller, bigger, size spell]
    outlined: [glitter, flour, reveal invisible, sparkle]
    masterwork-tool: [soft shoes, camouflage clothes, dark clothes, kit]
    perception:
      [guard's roll, what do they roll, detect, see me, hear me, spot me, find me, lookout, sentry,
       keep watch, look for, looking for me, hunt, look around, scan, sweep, investigate,
       check the room, seek, track down, find someone hiding, peer, inspect, comb,
       perception check to find]
    distance:
      [far, far away, how far, how close, near, nearby, next to, adjacent, yards, metres,
       across the room, long way]
    attention:
      [distraction, distracted, not paying attention, bored, lazy, drunk, playing cards, dice game,
       gambling, chatting, talking, arguing, eating, reading, daydreaming, preoccupied, occupied,
       drinking, cooking, working, on the phone, off duty, looking elsewhere, serving, watching TV,
       watching a vid, watching a show, sleep, asleep, nap, doze, snooze, snore, wake, wake up,
       in bed, passed out, knocked out, resting, slumber, drowsy, sleepy, barracks]
    barriers:
      [listen at the door, next room, other side, through the door, behind a door, window, keyhole,
       floor above]
    surroundings:
      [loud music, music, noisy room, tavern, party, market, waterfall, engine, racket, drown out,
       cover my steps, loud, nightclub, club, concert, bar, factory]
    weather: [snow, downpour, thunder, blizzard, raining, windy]
    fast-stealth: [full speed, no speed penalty]
    familiars: [pet, animal, bat, toad]
    light:
      [dark, pitch black, lights off, lights out, unlit, gloom, shade, shadows, dusk, twilight,
       daylight, sunlight, bright, daytime, cave, at night, moon, dim, blackout, no light, well lit]
    carried-lights:
      [lamp, campfire, fire, flame, glow, brazier, holding a light, carry a light, light source,
       torchlight, put out the light, snuff]
    low-light-vision: [night vision, elf eyes, starlight]
    darkvision: [see in the dark, night vision, infravision, drow, orc, goblin]
    seeing-the-invisible: [detect invisible, reveal invisible, spot invisible, truesight]
    blindsight: [bat, sonar, ooze, no eyes, eyeless]
    dragon-senses: [dragon, hoard]
    tremorsense: [ground, footsteps, feel me, burrow, worm, spider, levitate, hover]
    scent:
      [sniff, nose, hound, bloodhound, wolf, odour, stink, animal, beast, track by smell,
       mask my scent, cat, bear, perfume, reek]
    mounts:
      [horse, horseback, pony, ride, rider, riding, mounted, steed, saddle, cavalry, wagon,
       animal companion, warhorse, camel, mule, griffon]
    walked-into:
      [walk into, step into, step on, move into, run into, bump, stumble, trip over, collide,
       my square, my space, same square, same space, walk through, touch, grope, feel around]
    flat-footed: [lose Dex, no Dex to AC, caught off guard, easier to hit]
    actions:
      [what action, cost an action, use my turn, action economy, how long does it take, same turn]
    stealth-total:
      [my bonus, my modifier, calculate, add up, work out, what do I add, Dex, skill points,
       character sheet, level]
    perception-total: [Wis, guard's bonus, calculate Perception, work out Perception]
    armour:
      [plate, full plate, half plate, plate mail, chainmail, chain mail, chain shirt, scale mail,
       splint, breastplate, leather, heavy armour, medium armour, light armour, metal, clank,
       jingle, wearing, paladin, knight, studded, padded, brigandine, heavy pack, backpack,
       carrying, weight, overloaded, loot, carry a body, drag a body, noisy armour]
    races: [race, ancestry, dwarf, gnome, half-elf, heritage]
    worn-items: [magic item, cloak, boots, cape, gear, equipment, buy, elven]
    stacking: [add together, combine, both bonuses, two bonuses, same type, cumulative, overlap]
