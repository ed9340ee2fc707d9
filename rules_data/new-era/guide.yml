guide:
  minute:
    start:
      text: >-
        Stay out of [[plain-sight|plain sight]], and [[sneaking|roll Stealth]]. The result stands
        for [[=check_minutes]] minutes.
    passive:
      text: >-
        Compare it with each enemy's [[passive-perception|passive Perception]]. Match that and you
        are [[hidden|hidden]].
    suspicious:
      text: >-
        Fall short and the enemy is [[suspicious|suspicious]]: it rolls a [[search|Search]] against
        your result.
    detected:
      text: >-
        If the Search wins, or you fell short by [[=detection_margin]] or more, you are
        [[detected|detected]], by everyone nearby.
    actions:
      text: >-
        You may take [[stealthy-action|stealthy actions]]. Any other action ends your sneaking.
    again:
      text: >-
        [[duration|Roll again]] every [[=check_minutes]] minutes. If you are not moving, you may
        [[keeping|keep your result]].

  quick:
    numbers: {stealth: Stealth, o1.passive: Their passive, o1.perception: Their Search}
    switches:
      noisy:
        label: Noisy terrain
        sets: noisy=yes
        worth: "[[=noisy-terrain]]"
        rule: noisy-terrain
        rulings: [noise_alerts]
      minutes:
        label: Minutes sneaking
        sets: minutes
        worth: Roll every [[=check_minutes]]
        rule: duration
      suspicious:
        {label: Guard is suspicious, sets: o1.suspicious=yes, worth: Searches, rule: suspicious}
      asleep:
        label: Guard is asleep
        sets: o1.asleep=yes
        worth: "[[=asleep]]"
        detail: Passive
        rule: sleep
      deaf:
        label: Guard is deaf
        sets: o1.deaf=yes
        worth: "[[=deaf-passive]]"
        detail: Passive
        rule: hearing
      plain-sight:
        {label: In plain sight, sets: o1.plain_sight=yes, worth: Detected, rule: plain-sight}

  questions:
    watched:
      ask: Hide while someone is watching me?
      answer: >-
        No: in [[plain-sight|plain sight]] you fail without a roll. Get out of view first, or
        [[hide|Hide]] as a reaction while they are distracted.
    attack:
      ask: Attack and stay hidden?
      answer: >-
        Only if that action has the [[stealthy-action|stealthy icon]]. Any other ends your sneaking
        at once, and there is no rule for sniping.
    lock:
      ask: Use another skill while I sneak?
      answer: >-
        Yes, as a [[stealthy-action|stealthy action]]: add your Stealth modifier and take
        [[=stealthy-action]]. [[failed-action|Fail]] and the noise makes those nearby suspicious,
        though the action may still work. Your Stealth result stands either way.
    tie:
      ask: Stay hidden on a tie?
      answer: >-
        Yes, as we read it, against both a passive score and a Search. The rules
        [[ties|do not say]].
    keep-roll:
      ask: Keep my roll?
      answer: >-
        Yes, for [[=check_minutes]] minutes [[duration|on the move]], and for
        [[keeping|as long as you like]] while still. If you roll again, the new result stands even
        if it is worse.
    full-speed:
      ask: Move at full speed?
      answer: >-
        Only with [[fast-stealth|Fast Stealth]], in the game's Foundry system; others go at half
        speed. The printed rules set [[moving|no limit and no penalty]].
    noisy-terrain:
      ask: Sneak over gravel or broken glass?
      answer: >-
        Yes, but if the GM calls it [[noisy-terrain|noisy terrain]] your result drops by
        [[=noisy-terrain.abs]]. [[background-noise|Background noise]] cancels that, and the deaf
        ignore it.
    open-ground:
      ask: Cross open ground?
      answer: >-
        Yes, in the dark or [[looking-away|behind their backs]]. Anyone who would need no check to
        see you has you in [[plain-sight|plain sight]], and you fail.
    guards-roll:
      ask: Get past without the guards rolling?
      answer: >-
        Yes, if you match their [[passive-perception|passive Perception]]. Only a
        [[suspicious|suspicious]] creature rolls.
    suspicious:
      ask: Shake off a suspicious guard?
      answer: >-
        Yes, if its [[search|Search]] fails. The GM then decides whether it
        [[failed-search|stays on guard or forgets you]].
    party:
      ask: Get by if three of us pass and one fails?
      answer: >-
        Only if nobody detects the fourth. As we read it, a guard made suspicious by one
        [[party|searches for you all]]. A leader with [[group-stealth|Group Stealth]] rolls for
        everyone.
    surprise:
      ask: Act first in an ambush?
      answer: >-
        Yes, if the GM rules that your foes are [[surprise|surprised]]. They skip their first turn.
    darkness:
      ask: Hide in the dark with no cover?
      answer: >-
        Yes. [[darkness|Darkness]] gives no bonus, but it keeps you out of plain sight. Keep still
        as well and, as we read it, there is nothing to detect.
    invisible:
      ask: Be found by someone who cannot see me?
      answer: >-
        Yes, by ear, whenever you [[moving|move or do anything]]. A [[sight|blind]] creature takes
        [[=blind-passive]] on its passive Perception.

  route:
    title: The research station
    link: "name=The+station&slips=1&alarm=2&s1.name=Ines&stealth=8&s2.name=Kofi&s2.stealth=3\
      &board.size=26x10&board.walls=10,0,10,4;10,6,10,10;19,0,19,10&board.doors=19,4,19,5\
      &board.windows=19,1,19,3;19,7,19,9\
      &board.low=2,0,2,3;13,6,13,8;21,5,21,7;5,0,6,2;4,7,5,9\
      &stage1.name=Car+park&stage1.o1.name=Attendant&stage1.o1.passive=12\
      &stage1.o1.perception=2&stage1.o1.at=9,4&stage1.s1.at=1,2&stage1.s2.at=1,1\
      &stage2.name=Gravel+yard&stage2.scene.noisy=yes&stage2.o1.name=Guard&stage2.o1.count=2\
      &stage2.o1.passive=13&stage2.o1.perception=3&stage2.o1.at=17,6&stage2.s1.at=12,7\
      &stage2.s2.at=12,6\
      &stage3.name=Labs&stage3.minutes=10&stage3.o1.name=Technician&stage3.o1.passive=10\
      &stage3.o1.at=23,5&stage3.s1.at=20,6&stage3.s2.at=20,5"

  topics:
    the-check:
      title: The check
      summary: Passive Perception, Search, ties, how long a roll lasts
      rules: [sneaking, passive-perception, search, duration, keeping]
      sections: [The check]
    being-found:
      title: Being found
      summary: Hidden, suspicious, detected, surprise
      sections: [Awareness]
    sight-and-sound:
      title: Sight and sound
      summary: Speed, noisy terrain, plain sight, darkness
      sections: [Sight and sound]
    acting:
      title: Stealthy actions
      summary: Using other skills while you sneak
      sections: [Stealthy actions]
    observers:
      title: Observers
      summary: Blind, deaf, asleep, alert
      sections: [Observers]
    feats-and-gear:
      title: Feats, gear and dice
      summary: Fast Stealth, Group Stealth, Lucky Roll, advantage
      sections: ["Feats, gear and dice"]
    totals:
      title: Building a total
      summary: Skill levels, ability scores, specialties
      sections: [Building a total]

  terms:
    Blinded:
      rule: sight
      text: "[[=blind-passive]] on passive Perception, and never has you in plain sight."
    Deafened:
      rule: hearing
      text: "[[=deaf-passive]] on passive Perception, and ignores noisy terrain."
    Hidden: {rule: hidden, text: The creature does not know that anyone is there.}
    Light: {rule: darkness, text: "Darkness gives no bonus, but keeps you out of plain sight."}
    Observed:
      rule: detected
      text: Called detected. Your sneaking ends, and other enemies nearby detect you too.
    Passive Perception:
      rule: passive-perception
      text: The Wisdom score plus bonuses. If it beats your result, the creature is suspicious.
    Searching: {rule: search, text: "A suspicious creature's Perception check against your result."}
    Surprise: {rule: surprise, text: A surprised creature skips its first turn.}
    Suspicious: {rule: suspicious, text: "Knows that someone is about, and searches."}
    Ties: {rule: ties, text: Not stated. We give them to the sneak.}
    Total concealment:
      rule: darkness
      text: No such term. Being unseen lifts the automatic failure in plain sight, and no more.
    Unaware: {rule: hidden, text: "Has no idea of you, and uses its passive Perception."}

  overruled:
    ties=observer:
      - We give it to the sneak … a Search.
      - Yes, as we read it, against both a passive score and a Search.
      - Match that and you are hidden.
      - Yes, if you match their passive Perception.
    fresh_rolls=each-sneak:
      - rolls one Search against everyone
    stay_alert=on-guard:
      - The GM then decides whether it stays on guard or forgets you.
      - or goes back to being unaware of you. The GM chooses.
      - or forget you
      - Yes, if its Search fails.
    check_minutes:
      - so twenty minutes is four checks

  everyday:
    stealthy-action:
      [pick a lock, lockpick, open a door, climb, hack, steal, pickpocket, quietly, while sneaking,
       do something, cast a spell, another skill]
    failed-action: [mess up, botch, drop something, make a noise, fumble]
    raising-the-alarm:
      [call for help, warn the others, sound the alert, ring the bell, reinforcements]
    suspicious:
      [on alert, alarm, heard something, knows I'm there, already saw me, seen before, wary, warned,
       expecting us, lose them, shake off, calm down, forget, noticed something, coming over,
       investigate]
    detected:
      [busted, discovered, saw me, fail, blown, noticed, exposed, spotted me, what now,
       beat my roll, they beat me]
    failed-search: [give up, stop looking, didn't find me, calm down]
    hide:
      [crate, barrel, box, pillar, column, table, tree, boulder, rock, low wall, corner, furniture,
       statue, cart, duck, crouch, peek, obstacle, something to hide behind, prone, closet, bed,
       haystack, locker, wardrobe, cupboard, curtain, fence, hedge, shelf, alcove, ditch,
       under the bed, behind a door, under a wagon, under a table, couch, sofa, how to hide]
    surprise:
      [get the drop, get the jump, jump them, go first, first strike, strike first, free round,
       catch unawares, start of combat, fight starts, lie in wait, bushwhack, turn order, backstab,
       stab, strike, hit, melee, kill, assassinate, slit throat, knock out, takedown, punch, swing,
       sword, knife, attack from behind, after attacking, break stealth, reveal myself, throttle,
       garrotte, silent kill, tackle, first attack, shank, shiv, shoot, shot, fire, arrow, bow,
       crossbow, throw a dagger, ranged, hide again, pop out, duck back, potshot, archer]
    sneaking:
      [what do I roll, need to roll, how to hide, basics, creep, prowl, skulk, lurk, slip past,
       sneak up, try again, stay hidden]
    passive-perception:
      [guards roll, enemies roll, monsters roll, number to beat, what do I beat, not looking,
       without searching, automatically notice, target number, they roll, roll to see me]
    search:
      [looking for me, hunt, find me, look around, scan, sweep, investigate, check the room, seek,
       track down, find someone hiding, peer, inspect, comb, perception check to find]
    ties:
      [same number, same roll, same result, equal, draw, tied, meets it beats it, match,
       meet or beat, exactly, both got, both rolled]
    die:
      [nat 1, nat 20, crit, critical, fumble, botch, auto fail, automatic success, rolled a 1,
       rolled a 20]
    party:
      [everyone, everybody, whole party, whole group, all of us, team, together, one of us fails,
       worst roll, lowest roll, loud friend, clumsy friend, ruins it, many guards, multiple,
       two guards, each guard, squad, companions, crew, the others, each of us, separately, lowest,
       average]
    sources: [which book, official, how far, big, small]
    on-a-grid: [map, diagonal, tokens, miniatures, measure, line of sight]
    sight: [can't see, blindfold, eyes closed, no eyes, flashbang, bright flash]
    hearing: [can't hear, earplugs, hard of hearing, headphones, earmuffs, earbuds]
    sleep:
      [sleep, asleep, nap, doze, snooze, snore, wake, wake up, in bed, passed out, knocked out,
       resting, slumber, drowsy, sleepy, barracks]
    flaws: [short-sighted, glasses, distracted, not paying attention]
    fast-stealth: [sprint, full speed]
    group-stealth: [lead, guide, share my roll]
    stealth-outfit: [dark clothes, black clothes, camouflage, wear, equipment]
    silent-step: [magic, quiet footsteps]
    lucky-roll: [boost my roll, spend a point]
    advantage: [roll twice, cancel out, higher roll, lower roll]
    stacking: [add together, combine, both bonuses, two bonuses, same type, cumulative, overlap]
    moving:
      [fast, quickly, slowly, sprint, dash, jog, hurry, rush, walk, crawl, pace, movement,
       how far can I move, run, climb, swim, double move, sneak faster, slow down, jump, fly,
       stand still, hold still, stay still, keep still, not moving, don't move, freeze, motionless]
    noisy-terrain:
      [leaves, twigs, sticks, creaky, squeaky, floor, floorboards, stairs, broken glass, puddle,
       splash, mud, crunch, water]
    background-noise:
      [loud music, music, noisy room, tavern, party, market, waterfall, engine, racket, drown out,
       cover my steps, loud, nightclub, club, concert, bar, factory, rain, traffic]
    plain-sight:
      [looking at me, staring, sees me, in view, in front of, in plain view, eyes on me, mid-fight,
       in combat, middle of a fight, turn his back, facing, gap, cross, between, one to the next,
       hallway, corridor, courtyard, doorway, street, room, step out, walk out, come out,
       leave cover, exposed, dart]
    looking-away:
      [distract, look away, look over there, throw a rock, throw a stone, toss a coin, pebble,
       make a noise, draw off, lure, decoy, trick, fake out, misdirect, ruse, whistle, illusion,
       ventriloquism, commotion, draw attention, shout, feint, other way, behind him,
       behind a guard, not looking]
    darkness:
      [dark, pitch black, lights off, lights out, unlit, gloom, shade, shadows, dusk, twilight,
       daylight, sunlight, bright, daytime, cave, at night, moon, dim, blackout, no light, well lit,
       lamp, campfire, fire, flame, glow, brazier, holding a light, carry a light, light source,
       torchlight, put out the light, snuff, flashlight, night vision]
    carried-light:
      [lamp, campfire, fire, flame, glow, brazier, holding a light, carry a light, light source,
       torchlight, put out the light, snuff]
    helping:
      [help, assist, give a hand, friend, ally, teammate, buddy, boost, support, work together,
       coach, aid another]
    mounts:
      [ride, rider, riding, mounted, horse, steed, drive, car, bike, motorcycle, truck, pilot,
       horseback, pony]
    walked-into:
      [walk into, step into, step on, move into, run into, bump, stumble, trip over, collide,
       my square, my space, same square, same space, walk through, touch, grope, feel around]
    armour:
      [plate, full plate, half plate, plate mail, chainmail, chain mail, chain shirt, scale mail,
       splint, breastplate, leather, heavy armour, medium armour, light armour, metal, clank,
       jingle, wearing, paladin, knight, studded, padded, brigandine, body armour, vest, kevlar,
       armour check penalty]
    duration:
      [roll again, every round, every turn, each round, each turn, how often, how long, still count,
       new roll, expire, wear off]
    keeping: [wait, stay put, hold my roll, good roll, camp]
    stealth-modifier:
      [my bonus, my modifier, calculate, add up, work out, what do I add, Dex, skill points,
       character sheet, level]
    perception-modifier: [Wis, guard's bonus, calculate Perception, work out Perception]
