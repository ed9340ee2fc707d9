guide:
  minute:
    place:
      text: >-
        Find [[cover|cover, concealment]] or [[light|shadows]]. You cannot [[hiding|hide]] from
        anyone who is watching you.
    roll:
      text: >-
        Roll both [[hiding|Hide]] and [[moving-silently|Move Silently]] as you move. Half speed is
        free; any [[moving|faster]] is [[=fast-movement]] on each.
    observers:
      text: >-
        Each observer rolls [[spot-and-listen|Spot and Listen]], at [[=distance]] for every
        [[=distance.every]] feet [[distance|between you]].
    result:
      text: >-
        [[sneaking|Win both]] to get by. Lose to Spot and you are seen; lose to Listen and you are
        heard.
    attack:
      text: >-
        To stay hidden while you [[moving|attack]], or after you [[sniping|snipe]], Hide at
        [[=attacking]].

  quick:
    numbers: {stealth: Hide, o1.perception: Spot, move_silently: Move Silently, o1.listen: Listen}
    switches:
      fast:
        {label: Faster than half speed, sets: move=full, worth: "[[=fast-movement]]", rule: moving}
      running: {label: Running or charging, sets: move=run, worth: "[[=running]]", rule: moving}
      attacking:
        {label: Attacking, sets: attacking=yes, worth: "[[=attacking]]", detail: Hide, rule: moving}
      diversion:
        label: After a diversion
        sets: diversion=yes
        worth: "[[=after-diversion]]"
        detail: Hide
        rule: diversion
      invisible:
        label: Invisible and moving
        sets: invisible=yes
        worth: "[[=invisible-moving]]"
        detail: Hide
        rule: invisibility
        rulings: [invisible_spot]
      noisy:
        label: Noisy ground
        sets: ground=noisy
        worth: "[[=ground.noisy]]"
        detail: Move Silently
        rule: ground
      distance:
        label: Distance
        sets: o1.distance
        worth: "[[=distance]] per [[=distance.every]] ft"
        detail: Spot, Listen
        rule: distance
      distracted:
        label: Guard is distracted
        sets: o1.distracted=yes
        worth: "[[=distracted]]"
        detail: Spot, Listen
        rule: spot-and-listen
      asleep:
        label: Guard is asleep
        sets: o1.asleep=yes
        worth: "[[=asleep]]"
        detail: Listen only
        rule: asleep
      door:
        label: Behind a closed door
        sets: o1.barrier=door
        worth: "[[=barrier.door]]"
        detail: Listen only
        rule: barriers

  questions:
    one-roll:
      ask: Roll just one of the two skills?
      answer: >-
        Only when the other [[sneaking|sense is no use]]. Behind total cover or in the dark, roll
        Move Silently alone. While you keep still or are under [[silence|silence]], we have you roll
        Hide alone.
    watched:
      ask: Hide while someone is watching me?
      answer: >-
        Not from that creature, unless you have [[plain-sight|hide in plain sight]]. Get out of its
        view first, or make a [[diversion|diversion]] and reach a hiding place at
        [[=after-diversion]].
    attack:
      ask: Attack and stay hidden?
      answer: >-
        Yes, if you can Hide at [[=attacking]] [[moving|as you attack]]. From [[=sniping_range]]
        feet or more you can [[sniping|snipe]]: one shot, then a move action to Hide at
        [[=sniping]]. Either way they [[alerted|know that someone is there]].
    sneak-attack:
      ask: Sneak attack from hiding?
      answer: >-
        Yes, if your target is [[flat-footed|flat-footed]] or you are invisible. Hide itself grants
        nothing on attacks, though many tables [[surprise|count a hidden attacker as invisible]].
    tie:
      ask: Stay hidden on a tie?
      answer: >-
        Yes, if your skill modifier is the higher. If those are [[ties|level too]], both roll again.
    keep-roll:
      ask: Keep my roll next round?
      answer: >-
        Only while you stay put, as we read it: the SRD never says
        [[several|how long a result lasts]]. Roll again each time you move. An observer can spend a
        move action to [[spot-and-listen|try again]].
    full-speed:
      ask: Move at full speed, or move twice?
      answer: >-
        Yes: faster than half speed costs [[=fast-movement]] on both skills, and a run or charge
        [[=running]]. We measure [[moving|speed]] for each move action, so two moves at half speed
        are free.
    difficult-terrain:
      ask: Sneak through difficult terrain?
      answer: >-
        Yes, but as we read it each square counts double against [[moving|half your speed]]. With a
        speed of 30 feet, one such square is free and two cost [[=fast-movement]].
        [[ground|Rubble, bog and undergrowth]] are another [[=ground.noisy]] on Move Silently.
    open-ground:
      ask: Cross open ground?
      answer: >-
        Not in anyone's view, as we read it: [[hiding|Hide]] needs cover or concealment all the way.
        Keep to the [[light|shadows]], or dash across during a [[diversion|diversion]].
    take-10:
      ask: Take 10, and can the guards?
      answer: >-
        Yes, on either side, when nothing threatens or distracts. Otherwise guards roll: there are
        no passive scores, and [[taking-10|taking 10]] is the nearest thing.
    party:
      ask: Get by if three of us pass and one fails?
      answer: >-
        The three stay hidden, but the fourth is seen or heard. There is no group check, so
        [[several|each of you rolls]] against every observer.
    surprise:
      ask: Act first in an ambush?
      answer: >-
        Yes, if your foes are unaware of you as the fight starts. You get one standard or move
        action in a [[surprise|surprise round]], and they are [[flat-footed|flat-footed]] until
        their first turn.
    darkness:
      ask: Hide in the dark with no cover?
      answer: >-
        Yes, and in [[light|shadowy light]] too, though you can still be heard. Neither hides you
        within range of [[darkvision|darkvision]].
    torch:
      ask: Sneak near a torch, or carry one?
      answer: >-
        Only with [[cover|cover]] or invisibility, within [[=torch_radius]] feet of it. The
        [[light|shadowy ring]] beyond that is enough, but it lies twice as far out for
        [[low-light-vision|low-light vision]].
    invisible:
      ask: Be found while invisible?
      answer: >-
        Yes, most easily by ear: [[invisibility|invisibility]] adds [[=invisible-moving]] to Hide,
        or [[=invisible-still]] if you keep still, and nothing to Move Silently. Whoever beats you
        by [[=pinpoint_by]] learns [[pinpointing|your square]]. An attack
        [[invisibility-spell|ends the spell]].
    scent:
      ask: Sneak past a guard dog?
      answer: >-
        Not unnoticed, within [[=scent_range]] feet: [[scent|scent]] tells it that someone is there
        without a roll. Come from downwind and the range is [[=downwind_range]] feet.

  route:
    title: Into the bandit fort
    link: "name=The+fort&slips=1&alarm=2&s1.name=Pell&stealth=13&move_silently=11&s2.name=Oswin\
      &s2.stealth=6&s2.move_silently=4&board.size=26x10\
      &board.walls=10,0,10,4;10,6,10,10;19,4,19,2,25,2,25,8,19,8,19,5&board.doors=19,4,19,5\
      &board.low=2,0,2,3;13,6,13,8;21,5,21,7;2,6,2,9&board.solid=13,1,15,2;9,3;9,6\
      &board.brush=4,7,6,9\
      &stage1.name=Ditch&stage1.scene.light=dark&stage1.o1.name=Sentry&stage1.o1.perception=3\
      &stage1.o1.listen=3&stage1.o1.carries=torch&stage1.o1.at=9,4&stage1.s1.at=1,2\
      &stage1.s2.at=1,1\
      &stage2.name=Rubble+yard&stage2.scene.ground=noisy&stage2.o1.name=Guard\
      &stage2.o1.count=2&stage2.o1.perception=3&stage2.o1.listen=3&stage2.o1.at=17,6\
      &stage2.s1.at=12,7&stage2.s2.at=12,6\
      &stage3.name=Bedchamber&stage3.o1.name=Chief&stage3.o1.listen=9&stage3.o1.asleep=yes\
      &stage3.o1.at=23,5&stage3.s1.at=20,6&stage3.s2.at=20,5"

  topics:
    the-check:
      title: The check
      summary: Two skills, speed, size, ties, taking 10, groups
      rules: [two-contests, sneaking, hiding, moving-silently, moving]
      sections: [The check]
    attacks:
      title: Attacking and being found
      summary: Sniping, diversions, surprise, who knows what
      rules: [sniping, diversion, alerted, pinpointing]
      sections: [Terms]
    hiding-places:
      title: Hiding places
      summary: Cover, concealment, noisy ground, weather
      rules: [cover, plain-sight, on-a-grid]
      sections: [Surroundings]
    observers:
      title: Observers
      summary: Distance, distraction, doors, sleep, overhearing
      sections: [The observer]
    light-and-senses:
      title: Light and senses
      summary: Darkness, darkvision, blindsight, scent
      rules: [light, low-light-vision, darkvision]
      sections: [Special senses]
    magic-and-conditions:
      title: Magic and conditions
      summary: Invisibility, silence, glitterdust, help, fear, fatigue
      rules: [invisibility]
      sections: [Spells, Help and conditions]
    totals:
      title: Building a total
      summary: Ranks, armour, feats, race, items, stacking
      rules: [skill-total, observer-total, armour, feats, races, familiars, gear, stacking]

  terms:
    Blinded: {rule: blind-and-deaf, text: "Fails every Spot check, but can still Listen."}
    Blindsense:
      rule: blindsight
      text: Finds your square without a roll, but does not see you.
    Blindsight:
      rule: blindsight
      text: Perceives you without a roll, even if you are invisible.
    Concealment: {rule: cover, text: "Lets you Hide, and adds nothing to the check."}
    Cover:
      rule: cover
      text: Lets you Hide. Only improved cover adds to the check, by [[=improved-cover]].
    Darkvision: {rule: darkvision, text: Shadows and darkness hide nothing within its range.}
    Deafened: {rule: blind-and-deaf, text: Fails every Listen check.}
    Diversion:
      rule: diversion
      text: A Bluff that gives you a moment to reach cover and Hide at [[=after-diversion]].
    Flat-footed:
      rule: flat-footed
      text: No Dexterity bonus to AC, and no attacks of opportunity.
    Helping:
      rule: aid-another
      text: An ally who rolls [[=aid_dc]] or more gives you [[=aid-hide]].
    Hidden: {rule: hiding, text: "You have beaten an observer's Spot. It may still hear you."}
    Invisible:
      rule: invisibility
      text: "[[=invisible-moving]] on Hide, or [[=invisible-still]] while you keep still."
    Light:
      rule: light
      text: Shadowy light gives concealment, and darkness puts you out of sight.
    Low-light vision: {rule: low-light-vision, text: Every light reaches twice as far.}
    Observed: {rule: hiding, text: "You cannot Hide from someone who is watching, however idly."}
    Scent:
      rule: scent
      text: >-
        Notices you within [[=scent_range]] feet, and finds your square within [[=scent_pinpoint]].
    Searching: {rule: spot-and-listen, text: A move action for a fresh Spot or Listen check.}
    Silence: {rule: silence, text: "No Listen check into, out of or across the spell's area."}
    Sniping: {rule: sniping, text: "One ranged attack, then a move action to Hide at [[=sniping]]."}
    Surprise:
      rule: surprise
      text: Those who are aware get one standard or move action before the first round.
    Taking 10:
      rule: taking-10
      text: "Count the die as [[=take-10]], if nothing threatens or distracts."
    Ties: {rule: ties, text: "The higher skill modifier wins. If those are level too, roll again."}
    Total concealment:
      rule: cover
      text: You cannot be seen, so you need no Hide check. You can still be heard.
    Tremorsense:
      rule: tremorsense
      text: Finds the square of anything that moves on the ground, without a roll.
    Unaware: {rule: surprise, text: "Has neither seen nor heard you, and so can be surprised."}

  overruled:
    ties=sneak,observer:
      - The higher skill modifier wins a tie. … both roll again.
      - Yes, if your skill modifier is the higher. … both roll again.
    hidden_attacker=invisible:
      - Hide itself grants nothing on attacks … as invisible.
    invisible_spot=fixed:
      - beating your Hide check gives the same feeling … pinpoint you.
      - Being invisible adds … while you move.
      - invisibility adds … if you keep still, and
    invisible_speed=table:
      - and you are no quieter
    still_is_silent=roll:
      - keep still or
    lit_concealment=needs-cover:
      - You need one of them to Hide
    square_side:
      - With a speed of 30 feet, one such square is free and two cost

  everyday:
    raising-the-alarm:
      [call for help, warn the others, sound the alert, ring the bell, reinforcements]
    two-contests:
      [nat 1, nat 20, crit, critical, fumble, botch, auto fail, automatic success, rolled a 1,
       rolled a 20, both, roll both, two rolls, two skills, roll twice, which skill]
    ties:
      [same number, same roll, same result, equal, draw, tied, meets it beats it, match,
       meet or beat, exactly, both got, both rolled]
    taking-10:
      [skip the roll, without rolling, no roll, average, passive, not roll, take my time,
       take their time, keep trying, careful search]
    size:
      [big, huge, little, short, tall, giant, ogre, medium, bigger, smaller, enlarged,
       reduced in size, shrunk, halfling, gnome, goblin, kobold, easier to hide, harder to hide]
    several:
      [everyone, everybody, whole party, whole group, all of us, team, together, one of us fails,
       worst roll, lowest roll, loud friend, clumsy friend, ruins it, many guards, multiple,
       two guards, each guard, squad, companions, crew, the others, each of us, separately, lowest,
       average, roll again, reroll, every round, every turn, each round, each turn, how often,
       how long, still count, new roll]
    stacking: [add together, combine, both bonuses, two bonuses, same type, cumulative, overlap]
    aid-another: [give a hand, friend, ally, teammate, buddy, boost, support, work together, coach]
    shaken: [scared, afraid, terrified, fright, sick, nauseous, ill]
    fatigue:
      [weary, worn out, no sleep, fatigue, tied up, held, grabbed, net, web, stuck, restrained]
    on-a-grid: [map, diagonal, tokens, miniatures, measure, line of sight]
    spot-and-listen:
      [guard's roll, what do they roll, detect, see me, hear me, spot me, find me, lookout, sentry,
       keep watch, look for, looking for me, hunt, look around, scan, sweep, investigate,
       check the room, seek, track down, find someone hiding, peer, inspect, comb,
       perception check to find, distraction, distracted, busy, not paying attention, bored, lazy,
       drunk, playing cards, dice game, gambling, chatting, talking, arguing, eating, reading,
       daydreaming, preoccupied, occupied, drinking, cooking, working, on the phone, off duty,
       looking elsewhere, serving, watching TV, watching a vid, watching a show]
    distance:
      [far, far away, how far, how close, near, nearby, next to, adjacent, yards, metres,
       across the room, long way]
    barriers:
      [listen at the door, next room, other side, through the door, behind a door, window, keyhole,
       floor above]
    asleep:
      [sleep, nap, doze, snooze, snore, wake, wake up, in bed, passed out, knocked out, resting,
       slumber, drowsy, sleepy, barracks]
    blind-and-deaf:
      [can't see, blindfold, eyes closed, no eyes, flashbang, bright flash, can't hear, earplugs,
       hard of hearing, headphones, earmuffs, earbuds]
    blindsight: [bat, sonar, ooze, no eyes, eyeless]
    tremorsense: [ground, footsteps, feel me, burrow, worm, spider, levitate, hover]
    scent:
      [sniff, nose, dog, hound, bloodhound, wolf, odour, stink, animal, beast, track by smell,
       mask my scent, cat, bear, perfume, reek]
    cover:
      [crate, barrel, box, pillar, column, table, tree, boulder, rock, low wall, corner, furniture,
       statue, cart, duck, crouch, peek, obstacle, something to hide behind, prone, closet, bed,
       haystack, locker, wardrobe, cupboard, curtain, fence, hedge, shelf, alcove, ditch,
       under the bed, behind a door, under a wagon, under a table, couch, sofa, smoke, mist, haze,
       bushes, foliage, leaves, tall grass, obscured, hard to see, cloud, dust, steam, fog cloud,
       undergrowth, behind a friend, behind an ally, behind someone, behind the fighter,
       behind the barbarian, behind a teammate, behind a person, behind my horse, human shield,
       bigger creature]
    light:
      [dark, pitch black, lights off, lights out, unlit, gloom, shade, dusk, twilight, daylight,
       sunlight, bright, daytime, cave, at night, moon, dim, blackout, no light, well lit, lamp,
       campfire, fire, flame, glow, brazier, holding a light, carry a light, light source,
       torchlight, put out the light, snuff]
    low-light-vision: [night vision, elf eyes, starlight]
    darkvision: [see in the dark, night vision, infravision, drow, orc, goblin]
    invisibility:
      [can't be seen, unseen, vanish, see-through, turn invisible, stand still, hold still,
       stay still, keep still, not moving, don't move, freeze, motionless, detect invisible,
       reveal invisible, spot invisible, truesight]
    pinpointing:
      [chance to miss, attack someone I can't see, target someone hidden, hit someone hidden,
       which square, guess the square, swing blindly]
    plain-sight:
      [without cover, no cover, nothing to hide behind, while watched, while observed, vanish,
       blend in]
    mounts:
      [horse, horseback, pony, ride, rider, riding, mounted, steed, saddle, cavalry, wagon,
       animal companion, warhorse, camel, mule, griffon]
    walked-into:
      [walk into, step into, step on, move into, run into, bump, stumble, trip over, collide,
       my square, my space, same square, same space, walk through, touch, grope, feel around]
    sneaking:
      [what do I roll, need to roll, how to hide, basics, creep, prowl, skulk, lurk, slip past,
       sneak up, try again, stay hidden, gap, cross, between, one to the next, hallway, corridor,
       courtyard, doorway, street, room, step out, walk out, come out, leave cover, in the open,
       exposed, dart]
    hiding:
      [looking at me, staring, sees me, in view, in front of, in plain view, eyes on me, mid-fight,
       in combat, middle of a fight, turn his back, facing]
    moving-silently: [tiptoe, quietly, footsteps, creep, make no sound, be heard]
    moving:
      [fast, quickly, slowly, sprint, dash, jog, hurry, rush, walk, crawl, pace, movement,
       how far can I move, run, climb, swim, sneak faster, slow down, jump, fly, attack]
    sniping:
      [shoot, shot, fire, arrow, bow, crossbow, throw a dagger, ranged, hide again, pop out,
       duck back, potshot, archer]
    diversion:
      [distract, look away, look over there, throw a rock, throw a stone, toss a coin, pebble,
       make a noise, draw off, lure, decoy, trick, fake out, misdirect, ruse, whistle, illusion,
       ventriloquism, commotion, draw attention, shout, feint]
    noise: [listen in, conversation, talking, voices, battle]
    invisibility-spell:
      [stay invisible, invisibility breaks, become visible, cast while invisible,
       attack while invisible, potion of invisibility, ring of invisibility]
    outlined: [glitter, flour, reveal invisible, sparkle]
    silence: [no sound, mute, muffle, soundless, quiet spell, zone of silence]
    ground:
      [gravel, leaves, twigs, sticks, creaky, squeaky, floor, floorboards, stairs, broken glass,
       puddle, splash, mud, crunch, water, swamp, marsh]
    hiding-places: [woods, trees, jungle, swamp, marsh, grass, wilderness, outdoors, water]
    weather: [downpour, thunder, blizzard, raining, windy]
    circumstances:
      [loud music, music, noisy room, tavern, party, market, waterfall, engine, racket, drown out,
       cover my steps, loud, nightclub, club, concert, bar, factory]
    spotting-distance: [visibility, line of sight, horizon, encounter starts]
    alerted:
      [on alert, alarm, on guard, heard something, knows I'm there, already saw me, seen before,
       wary, warned, expecting us, lose them, shake off, calm down, forget, noticed something,
       coming over, investigate]
    surprise:
      [get the drop, get the jump, jump them, go first, first strike, strike first, free round,
       catch unawares, start of combat, fight starts, lie in wait, bushwhack, turn order, backstab,
       stab, strike, hit, melee, kill, assassinate, slit throat, knock out, takedown, punch, swing,
       sword, knife, attack from behind, after attacking, break stealth, reveal myself, throttle,
       garrotte, silent kill, tackle, first attack, shank, shiv]
    flat-footed: [lose Dex, no Dex to AC, caught off guard, easier to hit]
    actions:
      [what action, cost an action, use my turn, action economy, how long does it take, same turn]
    skill-total:
      [my bonus, my modifier, calculate, add up, work out, what do I add, Dex, skill points,
       character sheet, level]
    observer-total: [Wis, guard's bonus, calculate Perception, work out Perception]
    armour:
      [plate, full plate, half plate, plate mail, chainmail, chain mail, chain shirt, scale mail,
       splint, breastplate, leather, heavy armour, medium armour, light armour, metal, clank,
       jingle, wearing, paladin, knight, studded, padded, brigandine, heavy pack, backpack,
       carrying, weight, overloaded, loot, carry a body, drag a body, mithral]
    races: [race, ancestry, dwarf, heritage, racial bonus]
    familiars: [pet, animal, bat, toad]
    gear:
      [magic item, cloak, boots, cape, gear, equipment, buy, elven, boots of elvenkind,
       cloak of elvenkind]
