guide:
  minute:
    place:
      text: >-
        Get out of [[clear-view|clear view]]. [[cover|Cover]], [[light|darkness]] or
        [[invisible|invisibility]] will do.
    roll:
      text: Take the Hide [[action|action]] and [[hiding|roll Stealth]] once. Write the total down.
    passive:
      text: >-
        Nobody rolls against you yet. Anyone whose [[passive-perception|passive Perception]] is
        [[ties|higher than]] your total notices you.
    search:
      text: A creature that [[searching|searches]] rolls Perception, and must beat the same total.
    attack:
      text: From hiding, you [[unseen-attacker|attack]] with [[advantage|advantage]].
    ends:
      text: >-
        You stay hidden [[hiding-ends|until]] you attack, make a noise, are found or step into view.

  quick:
    numbers: {stealth: Stealth, o1.perception: Perception bonus}
    switches:
      advantage:
        {label: You have advantage, sets: advantage=yes, worth: Best of 2, rule: advantage}
      disadvantage:
        label: You have disadvantage
        sets: disadvantage=yes
        worth: Worst of 2
        rule: advantage
      dim:
        label: Dim light
        sets: light=dim
        worth: −[[=passive_swing]]
        detail: Passive score
        rule: light
        rulings: [hearing]
      darkvision:
        label: Dark, but guard has darkvision
        sets: light=dark&o1.darkvision=yes
        worth: −[[=passive_swing]]
        detail: Passive score
        rule: darkvision
        rulings: [hearing]
      guard-advantage:
        label: Guard has advantage
        sets: o1.advantage=yes
        worth: +[[=passive_swing]]
        detail: Passive score
        rule: passive-perception
      search:
        label: Guard also searches
        sets: task=search&passive_first=yes
        worth: Rolls d20
        rule: searching

  questions:
    watched:
      ask: Hide while someone is watching me?
      answer: >-
        Not from a creature that has a [[clear-view|clear view]] of you. Get out of its sight first.
        A lightfoot halfling needs only [[naturally-stealthy|someone larger]] to stand behind.
    attack:
      ask: Attack and stay hidden?
      answer: >-
        No. The [[unseen-attacker|attack]] has advantage, but gives your position away, hit or miss.
        A rogue can hide again that turn with [[action|Cunning Action]].
    tie:
      ask: Stay hidden on a tie?
      answer: >-
        Yes against a [[searching|search]], and as we read it against a passive score too. Some
        tables [[ties|rule that one the other way]].
    keep-roll:
      ask: Keep my roll next round?
      answer: >-
        Yes. Your total [[hiding|stands]] until you are found or stop hiding, and every
        [[searching|search]] is rolled against it.
    full-speed:
      ask: Move at full speed, or Dash?
      answer: >-
        Yes: in a fight, neither [[travel-pace|speed]] nor difficult terrain changes Stealth. On a
        journey, you can sneak only at a slow pace.
    open-ground:
      ask: Cross open ground?
      answer: >-
        Only if the GM agrees that the guards are [[distracted|distracted]]. In a fight, creatures
        watch all round, and usually [[hiding-ends|see you as you come out]].
    take-10:
      ask: Take 10, and do the guards roll?
      answer: >-
        No, you roll. Guards use [[passive-perception|passive Perception]], which is
        [[=passive-base.abs]] plus their bonus, and roll only when they [[searching|search]].
    party:
      ask: Get by if three of us pass and one fails?
      answer: >-
        Yes, if the GM calls for a [[group-check|group check]], where half of you are enough.
        Otherwise the three stay hidden and the fourth is noticed.
    surprise:
      ask: Act first in an ambush?
      answer: >-
        Yes, against each foe that notices none of you. It is [[surprise|surprised]]: it cannot move
        or act on its first turn, or react until that turn ends.
    darkness:
      ask: Hide in the dark with no cover?
      answer: >-
        Yes, though you can still be [[listening|heard]]. [[darkvision|Darkvision]] sees you there,
        at [[advantage|disadvantage]]. [[light|Dim light]] gives the same disadvantage to ordinary
        eyes, but whether it hides you is up to the GM.
    torch:
      ask: Sneak near a torch, or carry one?
      answer: >-
        Only with something to [[clear-view|block the view]], because the first [[=torch_radius]]
        feet of [[carried-light|torchlight]] hide nobody. In the dim ring beyond that, a guard
        without darkvision looks for you at disadvantage.
    invisible:
      ask: Be found while invisible?
      answer: >-
        Yes, by noise or tracks. Being [[invisible|invisible]] lets you hide anywhere, but adds
        nothing to the roll. The [[invisibility-spell|spell]] ends when you attack or cast.
    armour:
      ask: Sneak in armour?
      answer: >-
        Yes, but padded armour, scale mail, half plate and all heavy [[armour|armour]] give
        disadvantage. Any one source of [[advantage|advantage]] cancels it.
    scent:
      ask: Sneak past a guard dog?
      answer: >-
        Yes, but its [[keen-senses|keen hearing and smell]] add [[=passive_swing]] to the passive
        score in its stat block. As we read it, poor light is no help.

  route:
    title: The toll keep
    link: "name=The+toll+keep&s1.name=Wren&stealth=9&s2.name=Osk&s2.stealth=5&s3.name=Hild\
      &s3.stealth=1&s3.armour=yes&slips=1&alarm=2&board.size=26x10\
      &board.walls=10,0,10,4;10,6,10,10;19,4,19,2,25,2,25,8,19,8,19,5&board.doors=19,4,19,5\
      &board.low=2,0,2,3;13,6,13,8;21,5,21,7&board.solid=13,1,15,2;9,3;9,6\
      &board.brush=0,6,3,9\
      &stage1.name=Gate&stage1.scene.light=dim&stage1.o1.name=Guard&stage1.o1.perception=2\
      &stage1.o1.count=2&stage1.o1.at=9,4&stage1.s1.at=1,2&stage1.s2.at=1,1&stage1.s3.at=1,0\
      &stage2.name=Yard&stage2.o1.name=Sergeant&stage2.o1.perception=2&stage2.o1.at=17,6\
      &stage2.rolls=kept&stage2.s1.at=12,7&stage2.s2.at=12,6&stage2.s3.at=12,8\
      &stage3.name=Cellar&stage3.scene.light=dim&stage3.o1.name=Cook&stage3.o1.perception=0\
      &stage3.rolls=kept&stage3.o1.at=23,5&stage3.s1.at=20,6&stage3.s2.at=20,5&stage3.s3.at=20,7"

  topics:
    hide-and-seek:
      title: Hiding and searching
      summary: Where to hide, passive Perception, ties, groups
      rules: [hiding, clear-view, cover, distracted]
      sections: [Hiding]
    attacks:
      title: Attacking and being found
      summary: Surprise, attacks from hiding, what ends it
      rules: [surprise, unseen-attacker, hiding-ends]
    light-and-senses:
      title: Light and senses
      summary: Darkness, torches, darkvision, invisibility
      sections: [Light and senses]
    checks:
      title: Checks and conditions
      summary: Advantage, Help, proficiency, exhaustion, travel
      sections: [Checks, Conditions and travel]
    features:
      title: Features and feats
      summary: Rogues, halflings, bards, rangers
      sections: [Features]
    spells-and-gear:
      title: Spells and gear
      summary: Pass without Trace, Silence, armour, magic items
      sections: [Spells and gear]

  terms:
    Advantage: {rule: advantage, text: Roll two d20s and keep the higher.}
    Blinded: {rule: blinded, text: "Fails any check that needs sight, but can still listen."}
    Blindsense:
      rule: blindsense
      text: A rogue who can hear locates anyone hidden within [[=blindsense_range]] feet.
    Blindsight:
      rule: blindsight
      text: Perceives without eyes, so darkness and invisibility hide nothing from it.
    Concealment:
      rule: light
      text: Called lightly obscured. Anyone looking for you has disadvantage.
    Cover: {rule: cover, text: "Can give you somewhere to hide, and adds nothing to Stealth."}
    Darkvision: {rule: darkvision, text: "Treats dim light as bright, and darkness as dim."}
    Deafened: {rule: blinded, text: Fails any check that needs hearing.}
    Diversion: {rule: hiding-ends, text: No check. The GM decides who is distracted.}
    Group check: {rule: group-check, text: The party passes if at least half of it does.}
    Helping: {rule: help, text: An ally's action gives you advantage on one check.}
    Hidden: {rule: hiding, text: "Unseen and unheard, until you are found or stop hiding."}
    Invisible: {rule: invisible, text: "Lets you hide anywhere, and adds nothing to Stealth."}
    Light:
      rule: light
      text: Dim light gives disadvantage to see you, and darkness puts you out of sight.
    Observed: {rule: clear-view, text: "A creature has a clear view, and you cannot hide from it."}
    Passive Perception:
      rule: passive-perception
      text: "[[=passive-base.abs]] plus Perception, for anyone who is not searching."
    Scent: {rule: keen-senses, text: Keen smell gives advantage on Perception.}
    Searching: {rule: searching, text: An action to roll Perception against your Stealth total.}
    Sniping: {rule: unseen-attacker, text: No rule. Any attack gives your position away.}
    Surprise:
      rule: surprise
      text: A creature that notices no threat cannot move or act on its first turn.
    Ties: {rule: ties, text: "The sneak wins. Against a passive score, that is our reading."}
    Total concealment:
      rule: light
      text: Called heavily obscured. Nobody sees you, but you can be heard.
    Tremorsense: {rule: tremorsense, text: Pinpoints anything that touches the same ground.}

  overruled:
    ties=observer:
      - is higher than your total
      - and as we read it against a passive score too. … the other way.
    surprise=group:
      - against each foe that notices none of you
      - that notices no threat at all
    hearing=unhindered:
      - Poor light gives it disadvantage either way … on hearing.
      - like poor light, the cloak still hinders … must listen.

  everyday:
    raising-the-alarm:
      [call for help, warn the others, sound the alert, ring the bell, reinforcements]
    ability-check:
      [nat 1, nat 20, crit, critical, fumble, botch, auto fail, automatic success, rolled a 1,
       rolled a 20]
    proficiency:
      [my bonus, my modifier, calculate, add up, work out, what do I add, Dex, skill points,
       character sheet, level]
    contest: [versus, against their roll]
    advantage: [roll twice, two dice, cancel out, higher roll, lower roll]
    distracted:
      [distraction, distracted, busy, not paying attention, bored, lazy, drunk, playing cards,
       dice game, gambling, chatting, talking, arguing, eating, reading, daydreaming, preoccupied,
       occupied, drinking, cooking, working, on the phone, off duty, looking elsewhere, serving,
       watching TV, watching a vid, watching a show, sleep, asleep, nap, doze, snooze, snore, wake,
       wake up, in bed, passed out, knocked out, resting, slumber, drowsy, sleepy, barracks,
       distract, look away, look over there, throw a rock, throw a stone, toss a coin, pebble,
       make a noise, draw off, lure, decoy, trick, fake out, misdirect, ruse, whistle, illusion,
       ventriloquism, commotion, draw attention, shout, feint]
    help: [assist, give a hand, friend, ally, teammate, buddy, boost, support, work together, coach]
    inspiration: [DM reward]
    conditions:
      [scared, afraid, terrified, fright, sick, nauseous, ill, weary, worn out, no sleep, fatigue,
       drunk, poison]
    travel-pace:
      [fast, quickly, slowly, sprint, jog, hurry, rush, walk, crawl, pace, movement,
       how far can I move, run, climb, swim, double move, sneak faster, slow down, jump, fly]
    reliable-talent: [minimum roll, can't roll lower, lower than 10, below 10, treat as 10, rogue]
    lucky: [reroll a 1, rolled a 1, nat 1, halfling]
    naturally-stealthy:
      [behind a friend, behind an ally, behind someone, behind the fighter, behind the barbarian,
       behind a teammate, behind a person, behind my horse, human shield, bigger creature, halfling]
    bardic-inspiration: [bard, extra die, song]
    dark-ones-own-luck: [warlock, fiend]
    stroke-of-luck: [rogue, turn into a 20]
    half-proficiency: [bard, champion, half proficiency]
    hide-in-plain-sight: [ranger, mud, blend in]
    supreme-sneak: [thief, rogue]
    other-feats: [feat, Alert]
    pass-without-trace:
      [10 to Stealth, plus 10, druid, ranger, stealth spell, party buff, tracks, footprints, PWT]
    guidance: [cantrip, d4, cleric, druid]
    invisibility-spell:
      [stay invisible, invisibility breaks, become visible, cast while invisible,
       attack while invisible, potion of invisibility, ring of invisibility]
    silence: [no sound, mute, muffle, soundless, quiet spell, zone of silence]
    armour:
      [plate, full plate, half plate, plate mail, chainmail, chain mail, chain shirt, scale mail,
       splint, breastplate, leather, heavy armour, medium armour, light armour, metal, clank,
       jingle, wearing, paladin, knight, studded, padded, brigandine, heavy pack, backpack,
       carrying, weight, overloaded, loot, carry a body, drag a body]
    elvenkind: [magic item, cloak, boots, cape, gear, equipment, buy, elven]
    cloak-of-the-bat: [magic item]
    stone-of-good-luck: [magic item]
    eyes-of-the-eagle: [magic item, goggles]
    on-a-grid: [map, diagonal, tokens, miniatures, measure, line of sight]
    hiding:
      [what do I roll, need to roll, how to hide, basics, creep, prowl, skulk, lurk, slip past,
       sneak up, try again, stay hidden, roll again, reroll, every round, every turn, each round,
       each turn, how often, how long, still count, new roll]
    clear-view:
      [looking at me, staring, sees me, in view, in front of, in plain view, eyes on me, mid-fight,
       in combat, middle of a fight, turn his back, facing, crate, barrel, box, pillar, column,
       table, tree, boulder, rock, low wall, corner, furniture, statue, cart, duck, crouch, peek,
       obstacle, something to hide behind, prone, closet, bed, haystack, locker, wardrobe, cupboard,
       curtain, fence, hedge, shelf, alcove, ditch, under the bed, behind a door, under a wagon,
       under a table, couch, sofa]
    passive-perception:
      [guards roll, enemies roll, monsters roll, number to beat, what do I beat, not looking,
       without searching, automatically notice, target number, they roll, roll to see me]
    ties:
      [same number, same roll, same result, equal, draw, tied, meets it beats it, match,
       meet or beat, exactly, both got, both rolled]
    searching:
      [look for, looking for me, hunt, find me, look around, scan, sweep, investigate,
       check the room, seek, track down, find someone hiding, peer, inspect, comb,
       perception check to find]
    group-check:
      [everyone, everybody, whole party, whole group, all of us, team, together, one of us fails,
       worst roll, lowest roll, loud friend, clumsy friend, ruins it, many guards, multiple,
       two guards, each guard, squad, companions, crew, the others, each of us, separately, lowest,
       average]
    surprise:
      [get the drop, get the jump, jump them, go first, first strike, strike first, free round,
       catch unawares, start of combat, fight starts, lie in wait, bushwhack, turn order]
    unseen-attacker:
      [backstab, stab, strike, hit, melee, kill, assassinate, slit throat, knock out, takedown,
       punch, swing, sword, knife, attack from behind, after attacking, break stealth,
       reveal myself, throttle, garrotte, silent kill, tackle, first attack, shank, shiv, shoot,
       shot, fire, arrow, bow, crossbow, throw a dagger, ranged, hide again, pop out, duck back,
       potshot, archer, chance to miss, attack someone I can't see, target someone hidden,
       hit someone hidden, which square, guess the square, swing blindly, advantage, sneak attack]
    hiding-ends:
      [talk, speak, whisper, shout, sneeze, cough, make a noise, give me away, give myself away,
       reveal, break stealth, stop being hidden, lose hidden, how long, cast a spell, casting,
       verbal, spellcasting, magic, gap, cross, between, one to the next, hallway, corridor,
       courtyard, doorway, street, room, step out, walk out, come out, leave cover, in the open,
       exposed, dart]
    cover:
      [big, huge, little, short, tall, giant, ogre, medium, bigger, smaller, far, far away, how far,
       how close, near, nearby, next to, adjacent, yards, metres, across the room, long way,
       half cover, three-quarters cover, total cover]
    action:
      [what action, cost an action, use my turn, action economy, how long does it take, same turn,
       rogue, goblin, Nimble Escape, hide again]
    light:
      [dark, pitch black, lights off, lights out, unlit, gloom, shade, shadows, dusk, twilight,
       daylight, sunlight, bright, daytime, cave, at night, moon, dim, blackout, no light, well lit,
       smoke, mist, haze, bushes, leaves, tall grass, obscured, hard to see, cloud, dust, steam,
       fog cloud, undergrowth, snow, downpour, thunder, blizzard, raining, windy]
    carried-light:
      [lamp, campfire, fire, flame, glow, brazier, holding a light, carry a light, light source,
       torchlight, put out the light, snuff]
    listening: [hear, heard, sound, noise, footsteps, ears, quiet, by ear]
    keen-senses:
      [smell, sniff, nose, dog, hound, bloodhound, wolf, odour, stink, animal, beast,
       track by smell, mask my scent, cat, bear, perfume, reek]
    invisible: [can't be seen, unseen, vanish, see-through, turn invisible]
    blinded:
      [can't see, blindfold, eyes closed, no eyes, flashbang, bright flash, can't hear, earplugs,
       hard of hearing, headphones, earmuffs, earbuds]
    darkvision: [see in the dark, night vision, infravision, drow, orc, goblin]
    blindsight: [bat, sonar, ooze, no eyes, eyeless]
    tremorsense: [ground, footsteps, feel me, burrow, worm, spider, levitate, hover]
    blindsense: [rogue, ranger]
    mounts:
      [horse, horseback, pony, ride, rider, riding, mounted, steed, saddle, cavalry, wagon,
       animal companion, warhorse, camel, mule, griffon]
    walked-into:
      [walk into, step into, step on, move into, run into, bump, stumble, trip over, collide,
       my square, my space, same square, same space, walk through, touch, grope, feel around]
