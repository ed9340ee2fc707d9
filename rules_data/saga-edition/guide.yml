guide:
  minute:
    start:
      text: >-
        Start while nobody is watching you. If someone is, make a [[diversion|diversion]] first.
    roll:
      text: >-
        [[sneaking|Roll Stealth]] once. Moving up to your Speed in the round is free;
        [[moving|further]] is [[=over-speed]], or [[=over-double]] beyond double.
    observers:
      text: >-
        Each observer rolls [[perception|Perception]], at [[=distance]] for every
        [[=distance.every]] squares [[distance|between you]] and [[=cover.cover]] if you have
        [[cover|cover or concealment]].
    result:
      text: Whoever [[ties|equals]] or beats your total notices you.
    attack:
      text: >-
        An attack gives you away, unless you [[sniping|snipe]] and hide again at [[=sniping]].
    tricks:
      text: >-
        The same skill [[conceal-item|hides a weapon]], [[conceal-large-item|stows cargo]],
        [[pick-pocket|picks a pocket]] and [[sleight-of-hand|palms a card]].

  quick:
    numbers: {stealth: Stealth, o1.perception: Perception}
    switches:
      fast:
        {label: Further than Speed, sets: move=over-speed, worth: "[[=over-speed]]", rule: moving}
      faster:
        {label: Over twice Speed, sets: move=over-double, worth: "[[=over-double]]", rule: moving}
      sniping: {label: Sniping, sets: task=snipe, worth: "[[=sniping]]", rule: sniping}
      helps:
        {label: Plenty of hiding places, sets: helps=1, worth: "[[=helps]]", rule: circumstances}
      hindrances:
        {label: Debris underfoot, sets: hindrances=1, worth: "[[=hindrances]]", rule: circumstances}
      cover:
        label: Cover or concealment
        sets: cover=cover
        worth: "[[=cover.cover]]"
        detail: Perception
        rule: cover
      total-cover:
        label: Total cover or concealment
        sets: cover=total-cover
        worth: "[[=cover.total-cover]]"
        detail: Perception
        rule: cover
      distance:
        label: Squares away
        sets: o1.distance
        worth: "[[=distance]] per [[=distance.every]]"
        detail: Perception
        rule: distance
      asleep:
        label: Guard is asleep
        sets: o1.asleep=yes
        worth: "[[=asleep]]"
        detail: Perception
        rule: asleep

  questions:
    watched:
      ask: Hide while someone is watching me?
      answer: >-
        Only after a [[diversion|diversion]]: Deception against their Will Defense. Then reach a
        hiding place with one move action and roll Stealth, at no penalty.
    attack:
      ask: Attack and stay hidden?
      answer: >-
        Only by [[sniping|sniping]]: a ranged attack from at least [[=sniping_range]] squares, then
        a move action to hide at [[=sniping]]. Fail and they know where you are. As we read it, any
        other attack gives you away.
    tie:
      ask: Stay hidden on a tie?
      answer: >-
        No. Your result is the DC, so an observer only has to match it. Other uses of Stealth
        [[ties|break ties differently]].
    keep-roll:
      ask: Keep my roll next round?
      answer: >-
        Only while you stay put, as we read it: the book never says
        [[several|how long a result lasts]]. Roll again in each round that you move. An observer can
        spend a swift action to [[perception|try again]].
    full-speed:
      ask: Move at full speed, or move twice?
      answer: >-
        Yes, and your whole Speed is free. [[moving|Further than that]] in one round costs
        [[=over-speed]], and further than double [[=over-double]].
    difficult-terrain:
      ask: Sneak through difficult terrain?
      answer: >-
        Yes. We count the movement that it costs against [[moving|your Speed]]. Debris underfoot is
        also a [[circumstances|hindrance]], at [[=hindrances]].
    open-ground:
      ask: Cross open ground?
      answer: >-
        Yes, if nobody is watching you yet: [[sneaking|Sneak]] asks for no cover. It still helps,
        since observers take [[=cover.cover]] against anyone [[cover|in cover]].
    take-10:
      ask: Take 10, and can the guards?
      answer: >-
        Yes, on either side, unless hurried, distracted or in danger; otherwise guards roll. You can
        [[taking-10|never Take 20]], but [[perception|they can]], in [[=take_20_minutes]] minutes.
    party:
      ask: Get by if three of us pass and one fails?
      answer: >-
        The three stay hidden, but the fourth is noticed. There is no group check, so
        [[several|each of you rolls]] against every observer.
    surprise:
      ask: Act first in an ambush?
      answer: >-
        Yes, if your foes have not noticed you as the fight starts. They miss the
        [[surprise|surprise round]], and are flat-footed until their first turn.
    darkness:
      ask: Hide in the dark?
      answer: >-
        Yes. It is [[cover|concealment]], so observers take [[=cover.concealment]], or
        [[=cover.total-concealment]] if it is total. [[darkness|Darkvision]] ignores both, and
        low-light vision the first.
    invisible:
      ask: Be found when nobody can see me?
      answer: >-
        Yes. [[cover|Total concealment]] gives observers [[=cover.total-concealment]], but they
        still roll. A beast with [[scent|scent]] ignores it within [[=scent_range]] squares.
    weapon:
      ask: Get a blaster past the door?
      answer: >-
        Yes, if it is at least one size smaller than you: [[conceal-item|hide it on you]] with a
        standard action. Guards roll Perception against your result, at [[=pat-down]] if they
        [[pat-down|pat you down]].
    pocket:
      ask: Pick a pocket without being caught?
      answer: >-
        Yes, by beating the owner's Perception, which is at [[=pocket-owner]].
        [[pick-pocket|Fail]] by [[=near_miss]] or less and you only miss; by more and you are
        caught.
    cargo:
      ask: Hide cargo from an inspection?
      answer: >-
        Yes, with a full-round action to [[conceal-large-item|stow it]]. A purpose-built compartment
        adds +[[=plainest_compartment]] to +[[=finest_compartment]], and a searcher in or next to
        its square gets [[=adjacent]].

  route:
    title: The impounded freighter
    link: "name=The+impound&slips=1&alarm=2&s1.name=Tavi&stealth=13&s2.name=Joss&s2.stealth=9\
      &s3.name=Brugo&s3.stealth=4&board.size=26x10\
      &board.walls=10,0,10,4;10,6,10,10;19,4,19,2,23,2,25.5,5,23,8,19,8,19,5\
      &board.low=13,6,13,8;21,5,21,7&board.solid=13,1,16,2\
      &stage1.name=Foggy+fence&stage1.scene.cover=concealment&stage1.o1.name=Sentry\
      &stage1.o1.perception=9&stage1.o1.at=9,4&stage1.s1.at=1,2&stage1.s2.at=1,1\
      &stage1.s3.at=1,0\
      &stage2.name=Hangar&stage2.o1.name=Trooper&stage2.o1.count=2&stage2.o1.perception=5\
      &stage2.o1.at=17,6&stage2.s1.at=12,7&stage2.s2.at=12,6&stage2.s3.at=12,8\
      &stage3.name=Ramp&stage3.o1.name=Droid&stage3.o1.perception=5&stage3.o1.at=23,5\
      &stage3.s1.at=20,6&stage3.s2.at=20,5&stage3.s3.at=20,7"

  topics:
    the-check:
      title: The check
      summary: Sneaking, speed, size, ties, Take 10, groups
      rules: [stealth-check, sneaking, moving]
      sections: [The check]
    attacks:
      title: Sniping and diversions
      summary: Hiding again, surprise, actions
      sections: [Sneaking, Terms]
    objects:
      title: Objects and light fingers
      summary: Hidden weapons, cargo, pockets, sleight of hand
      sections: [Objects and light fingers]
    observers:
      title: Observers
      summary: Distance, cover, darkness, scent, sleep
      sections: [The observer]
    talents:
      title: Talents, feats and species
      summary: Rerolls, Force Points, Hidden Movement
      rules: [force-points, rerolls, better-rerolls, hidden-movement, total-concealment-talent]
      sections: ["Talents, feats and species"]
    totals:
      title: Building a total
      summary: Training, armour, the condition track, stacking
      rules: [skill-total, perception-total, skill-focus, armour, stacking]
      sections: [Conditions]

  terms:
    Concealment: {rule: cover, text: "Observers take [[=cover.concealment]] on Perception."}
    Cover:
      rule: cover
      text: Observers take [[=cover.cover]] on Perception, or [[=cover.total-cover]] if it is total.
    Darkvision: {rule: darkness, text: "Ignores concealment from darkness, even total."}
    Diversion:
      rule: diversion
      text: Deception against Will Defense, and then you may hide at no penalty.
    Flat-footed:
      rule: surprise
      text: No Dexterity bonus to Reflex Defense, and no attacks of opportunity.
    Hidden: {rule: sneaking, text: "An observer's Perception has fallen short of your Stealth."}
    Invisible: {rule: cover, text: The skill has no rule for it. Use total concealment.}
    Light: {rule: darkness, text: Darkness counts as concealment.}
    Low-light vision: {rule: darkness, text: "Ignores concealment from darkness, unless total."}
    Observed: {rule: sneaking, text: You need a diversion to hide from someone who is watching.}
    Scent: {rule: scent, text: "Ignores cover and concealment within [[=scent_range]] squares."}
    Searching: {rule: perception, text: "A standard action to look, and a swift one to try again."}
    Sniping: {rule: sniping, text: "A ranged attack, then a move action to hide at [[=sniping]]."}
    Surprise: {rule: surprise, text: The unaware miss the surprise round and are flat-footed.}
    Taking 10:
      rule: taking-10
      text: "Count the die as [[=take-10]], unless hurried, distracted or in danger."
    Ties: {rule: ties, text: The observer wins against Sneak and Snipe. Other uses differ.}
    Total concealment:
      rule: cover
      text: Observers take [[=cover.total-concealment]] on Perception, but still roll.

  overruled:
    ties=sneak,higher-modifier:
      - equals or
      - No. Your result is the DC, so an observer only has to match it.
      - the observer, who only has to reach your result
      - so an observer whose Perception check matches it has found you
      - so the observer takes ties
      - It must still match your Stealth.
    ties=observer,higher-modifier:
      - you, since the observer has to do better than you
      - so you take ties
      - and must do better than you
    ties=sneak,observer:
      - "Pick Pocket, Conceal Item and Conceal Large Items: the higher modifier"
      - The higher modifier takes ties
    ties=sneak,observer,higher-modifier:
      - so each follows its own wording
      - Other uses of Stealth break ties differently.
    hidden_movement=first-penalty:
      - so as worded it does nothing
    reroll-low:
      - that gives the best average

  everyday:
    raising-the-alarm:
      [call for help, warn the others, sound the alert, ring the bell, reinforcements]
    stealth-check:
      [what do I roll, need to roll, how to hide, basics, creep, prowl, skulk, lurk, slip past,
       sneak up, try again, stay hidden, nat 1, nat 20, crit, critical, fumble, botch, auto fail,
       automatic success, rolled a 1, rolled a 20]
    ties:
      [same number, same roll, same result, equal, draw, tied, meets it beats it, match,
       meet or beat, exactly, both got, both rolled]
    taking-10:
      [skip the roll, without rolling, no roll, average, passive, not roll, take my time,
       take their time, keep trying, careful search]
    size:
      [big, huge, little, short, tall, giant, ogre, medium, bigger, smaller, Wookiee, Hutt, Jawa,
       Ewok]
    circumstances:
      [loud music, music, noisy room, tavern, party, market, waterfall, engine, racket, drown out,
       cover my steps, loud, nightclub, club, concert, bar, factory, gravel, leaves, twigs, sticks,
       creaky, squeaky, floor, floorboards, stairs, broken glass, puddle, splash, mud, crunch,
       water, distraction, distracted, busy, not paying attention, bored, lazy, drunk,
       playing cards, dice game, gambling, chatting, talking, arguing, eating, reading, daydreaming,
       preoccupied, occupied, drinking, cooking, working, on the phone, off duty, looking elsewhere,
       serving, watching TV, watching a vid, watching a show, snow, downpour, thunder, blizzard,
       raining, windy, camouflage]
    several:
      [everyone, everybody, whole party, whole group, all of us, team, together, one of us fails,
       worst roll, lowest roll, loud friend, clumsy friend, ruins it, many guards, multiple,
       two guards, each guard, squad, companions, crew, the others, each of us, separately, lowest,
       average, roll again, reroll, every round, every turn, each round, each turn, how often,
       how long, still count, new roll, help, assist, give a hand, friend, ally, teammate, buddy,
       boost, support, work together, coach]
    stacking: [add together, combine, both bonuses, two bonuses, same type, cumulative, overlap]
    condition-track: [injured, hurt, damage, wound, tired, poisoned, dazed]
    heavy-load: [heavy pack, backpack, weight, overloaded, loot, carry a body, drag a body]
    on-a-grid: [map, squares, diagonal, tokens, miniatures, measure, line of sight]
    perception:
      [guard's roll, what do they roll, detect, see me, hear me, spot me, find me, lookout, sentry,
       keep watch, look for, looking for me, hunt, look around, scan, sweep, investigate,
       check the room, seek, track down, find someone hiding, peer, inspect, comb,
       perception check to find]
    distance:
      [far, far away, how far, how close, near, nearby, next to, adjacent, yards, metres,
       across the room, long way]
    cover:
      [crate, barrel, box, pillar, column, table, tree, boulder, rock, low wall, corner, furniture,
       statue, cart, duck, crouch, peek, obstacle, something to hide behind, prone, closet, bed,
       haystack, locker, wardrobe, cupboard, curtain, fence, hedge, shelf, alcove, ditch,
       under the bed, behind a door, under a wagon, under a table, couch, sofa, mist, haze, bushes,
       foliage, leaves, tall grass, obscured, hard to see, cloud, dust, steam, fog cloud,
       undergrowth, cloaking, stealth field]
    darkness:
      [dark, pitch black, lights off, lights out, unlit, gloom, shade, dusk, twilight, daylight,
       sunlight, bright, daytime, cave, at night, moon, dim, blackout, no light, well lit,
       see in the dark, night vision, infravision, drow, orc, goblin]
    carried-light:
      [lamp, campfire, fire, flame, glow, brazier, holding a light, carry a light, light source,
       torchlight, put out the light, snuff]
    scent:
      [sniff, nose, dog, hound, bloodhound, wolf, odour, stink, animal, beast, track by smell,
       mask my scent, cat, bear, perfume, reek]
    asleep:
      [sleep, nap, doze, snooze, snore, wake, wake up, in bed, passed out, knocked out, resting,
       slumber, drowsy, sleepy, barracks]
    not-hiding: [overhear, listen in, not sneaking, conversation]
    use-the-force:
      [Jedi, Sith, sense me, feel me, feel my presence, hide my presence, Force-sensitive,
       Force user, Vader, Inquisitor, through walls]
    helmets: [trooper, clone, visor, HUD, sensors, goggles]
    walked-into:
      [walk into, step into, step on, move into, run into, bump, stumble, trip over, collide,
       my square, my space, same square, same space, walk through, touch, grope, feel around]
    mounts:
      [ride, rider, riding, mounted, horse, steed, drive, car, bike, motorcycle, truck, pilot,
       speeder, swoop, tauntaun, bantha, dewback, walker]
    sneaking:
      [backstab, stab, strike, hit, melee, kill, assassinate, slit throat, knock out, takedown,
       punch, swing, sword, knife, attack from behind, after attacking, break stealth,
       reveal myself, throttle, garrotte, silent kill, tackle, first attack, shank, shiv,
       looking at me, staring, sees me, in view, in front of, in plain view, eyes on me, mid-fight,
       in combat, middle of a fight, turn his back, facing, gap, cross, between, one to the next,
       hallway, corridor, courtyard, doorway, street, room, step out, walk out, come out,
       leave cover, in the open, exposed, dart, creep, tiptoe, slip past, sneak up]
    moving:
      [fast, quickly, slowly, sprint, dash, jog, hurry, rush, walk, crawl, pace, movement,
       how far can I move, run, climb, swim, sneak faster, slow down, jump, fly]
    sniping:
      [shoot, shot, fire, rifle, pistol, gun, laser, hide again, pop out, duck back, potshot,
       marksman, blaster shot, fire a blaster, bowcaster]
    diversion:
      [distract, look away, look over there, throw a rock, throw a stone, toss a coin, pebble,
       make a noise, draw off, lure, decoy, trick, fake out, misdirect, ruse, whistle, illusion,
       ventriloquism, commotion, draw attention, shout, feint]
    deception: [lie, fool, trick, feint]
    rerolls: [roll again, second chance, do-over, bad roll, redo]
    force-points: [spend a point, extra die, d6, boost my roll, add to my roll]
    surprise:
      [get the drop, get the jump, jump them, go first, first strike, strike first, free round,
       catch unawares, start of combat, fight starts, lie in wait, bushwhack, turn order]
    actions:
      [what action, cost an action, use my turn, action economy, how long does it take, same turn]
    square: [metres, grid, feet]
    helpless: [tied up, bound, grappled]
    skill-total:
      [my bonus, my modifier, calculate, add up, work out, what do I add, Dex, skill points,
       character sheet, level]
    perception-total: [Wis, guard's bonus, calculate Perception, work out Perception]
    armour:
      [power armour, powered armour, heavy armour, light armour, suit, plate, clank, wearing,
       Mandalorian, battle armour]
    conceal-item:
      [hide a weapon, hide an item, hide an object, lightsaber, saber, blaster, pistol, gun, knife,
       vibroblade, grenade, thermal detonator, datapad, under my robe, coat, cloak, sleeve, boot,
       holster, stash, tuck, concealed carry, past security, hide a blaster, hide a gun,
       hide a pistol, comlink, holocron]
    pat-down:
      [search me, searched, checkpoint, security check, bouncer, check for weapons, strip search]
    conceal-large-item:
      [spice, customs, contraband, ship, freighter, hold, crate, inspection, stow, stowaway,
       hide a body, hide a droid, hide a speeder, hide the crew, under the floor, false bottom,
       Falcon]
    identifying: [what it is, recognise, identify, bulge]
    pick-pocket:
      [lift, swipe, nick, pinch, snatch, filch, rob, keycard, code cylinder, credits, wallet, purse,
       key, thief]
    bystanders: [crowd, someone else sees, passer-by, people nearby]
    sleight-of-hand:
      [cheat, sabacc, cards, dice, swap, switch, magic trick, press a button, hand signal,
       pass a note]
    drop:
      [slip something, poison, drink, tracker, homing beacon, plant evidence, put in his pocket,
       reverse pickpocket, attach, tracking device, stick it on]
