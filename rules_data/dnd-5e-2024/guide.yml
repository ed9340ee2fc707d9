guide:
  minute:
    place:
      text: >-
        Get behind [[cover|Three-Quarters or Total Cover]], or into [[light|Darkness or thick fog]],
        out of every enemy's sight.
    roll:
      text: >-
        Take the Hide [[action|action]] and [[hiding|roll Stealth]] against DC [[=hide-dc.abs]],
        whoever is about.
    result:
      text: >-
        Pass, and you are [[invisible|Invisible]], so you attack with [[advantage|Advantage]]. Write
        your total down.
    search:
      text: >-
        An enemy that [[searching|searches]] rolls Perception, and finds you if it reaches that
        total.
    ends:
      text: >-
        You stay hidden [[hiding-ends|until]] you are found, make an attack roll, cast a Verbal
        spell or make more noise than a whisper.

  quick:
    task: search
    numbers: {stealth: Stealth, o1.perception: Searcher's Perception}
    switches:
      no-search:
        label: Nobody searches
        sets: task=hide
        worth: DC [[=hide-dc.abs]]
        detail: Perception is not used
        rule: hiding
      advantage:
        {label: You have Advantage, sets: advantage=yes, worth: Best of 2, rule: advantage}
      disadvantage:
        label: You have Disadvantage
        sets: disadvantage=yes
        worth: Worst of 2
        rule: advantage
      dim:
        label: Dim Light
        sets: light=dim
        worth: Worst of 2
        detail: Perception
        rule: light
        rulings: [hearing]
      darkvision:
        label: Dark, but searcher has Darkvision
        sets: light=dark&o1.darkvision=yes
        worth: Worst of 2
        detail: Perception
        rule: darkvision
        rulings: [hearing]
      searcher-advantage:
        label: Searcher has Advantage
        sets: o1.advantage=yes
        worth: Best of 2
        detail: Perception
        rule: advantage

  questions:
    watched:
      ask: Hide while someone is watching me?
      answer: >-
        No, you must be [[cover|out of every enemy's line of sight]]. A Halfling needs only
        [[naturally-stealthy|someone larger]] to stand behind.
    attack:
      ask: Attack and stay hidden?
      answer: >-
        Only with a Thief's [[supreme-sneak|Supreme Sneak]]. Any other attack roll has Advantage but
        [[hiding-ends|ends your hiding]], hit or miss. A Rogue can hide again that turn with
        [[action|Cunning Action]].
    tie:
      ask: Stay hidden on a tie?
      answer: >-
        No: your total is the DC, so a [[searching|searcher]] who equals it finds you. By the same
        rule, exactly [[=hide-dc.abs]] is enough to [[hiding|hide]].
    keep-roll:
      ask: Keep my roll next round?
      answer: >-
        Yes. Your total [[hiding|stands]] until your hiding ends, and every [[searching|search]] is
        rolled against it.
    full-speed:
      ask: Move at full speed, or Dash?
      answer: >-
        Yes: in a fight, neither [[travel-pace|speed]] nor Difficult Terrain changes Stealth. On a
        journey, anything above a slow pace gives Disadvantage.
    open-ground:
      ask: Cross open ground?
      answer: >-
        Only where no enemy can see, as we read it. Leaving cover is not on the list of
        [[hiding-ends|what ends hiding]], but we take an enemy with a plain view to have found you.
    take-10:
      ask: Be found by a guard who is not searching?
      answer: >-
        Not by a good score alone, as we read it: the Hide action never mentions
        [[passive-perception|Passive Perception]]. A guard must spend an action to
        [[searching|search]], and then rolls. Some tables let passive scores find you too.
    party:
      ask: Get by if three of us pass and one fails?
      answer: >-
        The three are hidden, but the fourth is not. We found no [[group-check|group check]] in the
        open rules, though a GM can borrow the 2014 one, where half of you are enough.
    surprise:
      ask: Act first in an ambush?
      answer: >-
        Probably, but nobody loses a turn. You roll Initiative with Advantage, and a
        [[surprise|surprised]] foe rolls with Disadvantage.
    darkness:
      ask: Hide in the dark with no cover?
      answer: >-
        Yes in [[light|Darkness]], but not in Dim Light. As we read it, you still need
        [[cover|cover]] from anyone whose [[darkvision|Darkvision]] reaches you.
    torch:
      ask: Sneak near a torch, or carry one?
      answer: >-
        Only behind [[cover|Three-Quarters or Total Cover]]. Even the
        [[carried-light|dim ring]] beyond [[=torch_radius]] feet is too light to hide in, though
        ordinary eyes search there with Disadvantage.
    invisible:
      ask: Be found while Invisible?
      answer: >-
        Yes: the [[invisible|condition]] adds nothing to Stealth, and a searcher can hear you. Being
        found ends your hiding, but not an [[invisibility-spell|Invisibility spell]].
    armour:
      ask: Sneak in armour?
      answer: >-
        Yes, but Padded Armour, Scale Mail, Half Plate and all heavy [[armour|armour]] give
        Disadvantage. Any one source of [[advantage|Advantage]] cancels it.
    blindsight:
      ask: Hide from Blindsight?
      answer: >-
        Only behind Total Cover, or beyond its range. [[blindsight|Blindsight]] sees the Invisible,
        so as we read it no roll is needed to find you.

  route:
    title: The toll keep
    link: "name=The+toll+keep&s1.name=Wren&stealth=12&s2.name=Osk&s2.stealth=10&s3.name=Hild\
      &s3.stealth=8&slips=1&alarm=2&board.size=26x10\
      &board.walls=10,0,10,4;10,6,10,10;19,4,19,2,25,2,25,8,19,8,19,5&board.doors=19,4,19,5\
      &board.solid=2,0,3,3;13,1,15,2;9,3;9,6;13,5,13,9;21,4,21,7&board.brush=0,6,3,9\
      &stage1.name=Gate&stage1.o1.name=Guard&stage1.o1.at=9,4&stage1.s1.at=1,2\
      &stage1.s2.at=1,1&stage1.s3.at=1,0\
      &stage2.name=Yard&stage2.task=search&stage2.o1.name=Patrol&stage2.o1.perception=2\
      &stage2.rolls=kept&stage2.o1.count=2&stage2.o1.at=17,6&stage2.s1.at=12,7&stage2.s2.at=12,6\
      &stage2.s3.at=12,8\
      &stage3.name=Cellar&stage3.task=search&stage3.rolls=kept&stage3.scene.light=dim\
      &stage3.o1.name=Cook&stage3.o1.at=23,5&stage3.s1.at=20,6&stage3.s2.at=20,5\
      &stage3.s3.at=20,7"

  topics:
    hide-and-seek:
      title: Hiding and searching
      summary: Where to hide, the DC, Passive Perception, groups
      rules: [hiding, cover, searching, passive-perception, distracted]
      sections: [Hiding]
    attacks:
      title: Attacking and being found
      summary: Being Invisible, surprise, what ends it
      rules: [invisible, surprise, hiding-ends]
    light-and-senses:
      title: Light and senses
      summary: Darkness, torches, Darkvision, Blindsight
      sections: [Light and senses]
    checks:
      title: Checks and conditions
      summary: Advantage, Help, proficiency, Exhaustion, travel
      sections: [Checks, Conditions and travel]
    features:
      title: Features and feats
      summary: Rogues, Halflings, Bards, Fighters
      sections: [Features]
    spells-and-gear:
      title: Spells and gear
      summary: Pass without Trace, Silence, armour, magic items
      sections: [Spells and gear]

  terms:
    Advantage: {rule: advantage, text: Roll two d20s and keep the higher.}
    Blinded: {rule: blinded, text: "Fails any check that needs sight, but can still listen."}
    Blindsight:
      rule: blindsight
      text: Sees through Darkness and sees the Invisible, but not past Total Cover.
    Concealment:
      rule: light
      text: Called Lightly Obscured. Disadvantage to see you, but too little to hide in.
    Cover:
      rule: cover
      text: Three-Quarters or Total Cover lets you hide, and adds nothing to Stealth.
    Darkvision: {rule: darkvision, text: "Treats Dim Light as bright, and Darkness as dim."}
    Deafened: {rule: blinded, text: Fails any check that needs hearing.}
    Diversion: {rule: hiding-ends, text: No rule.}
    Group check: {rule: group-check, text: None in the open rules. A GM can borrow the 2014 one.}
    Helping: {rule: help, text: A proficient ally's action gives you Advantage on one check.}
    Hidden:
      rule: hiding
      text: You passed DC [[=hide-dc.abs]], and are Invisible until your hiding ends.
    Invisible:
      rule: invisible
      text: What hiding makes you. Advantage on attacks and Initiative, and nothing on Stealth.
    Light:
      rule: light
      text: Dim Light gives Disadvantage to see you. Only Darkness is enough to hide in.
    Observed: {rule: cover, text: "An enemy has a line of sight to you, and you cannot hide."}
    Passive Perception:
      rule: passive-perception
      text: "[[=passive-base.abs]] plus Perception. As we read it, it does not find a hider."
    Searching: {rule: searching, text: An action to roll Perception against your Stealth total.}
    Sniping: {rule: hiding-ends, text: No rule. An attack roll ends your hiding.}
    Surprise: {rule: surprise, text: "Disadvantage on Initiative, and no lost turn."}
    Ties:
      rule: searching
      text: Whoever rolls wins, so a searcher who equals your total finds you.
    Total concealment: {rule: light, text: "Called Heavily Obscured, and enough to hide in."}
    Tremorsense: {rule: tremorsense, text: Pinpoints anything that touches the same surface.}

  overruled:
    passive=counts:
      - Not by a good score alone … find you too.
      - whoever is about
      - Perception is not used
    leaving_cover=check:
      - Only where no enemy can see … have found you.
    hearing=unhindered:
      - Poor light gives it Disadvantage either way … on hearing.

  everyday:
    raising-the-alarm:
      [call for help, warn the others, sound the alert, ring the bell, reinforcements]
    ability-check:
      [nat 1, nat 20, crit, critical, fumble, botch, auto fail, automatic success, rolled a 1,
       rolled a 20]
    proficiency:
      [my bonus, my modifier, calculate, add up, work out, what do I add, Dex, skill points,
       character sheet, level]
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
    heroic-inspiration: [roll again, second chance, do-over, bad roll, redo, human]
    exhaustion: [weary, worn out, no sleep, fatigue]
    conditions: [scared, afraid, terrified, fright, sick, nauseous, ill, drunk, poison]
    travel-pace:
      [fast, quickly, slowly, sprint, jog, hurry, rush, walk, crawl, pace, movement,
       how far can I move, run, climb, swim, double move, sneak faster, slow down, jump, fly]
    reliable-talent: [minimum roll, can't roll lower, lower than 10, below 10, treat as 10, rogue]
    lucky: [reroll a 1, rolled a 1, nat 1, halfling]
    naturally-stealthy:
      [behind a friend, behind an ally, behind someone, behind the fighter, behind the barbarian,
       behind a teammate, behind a person, behind my horse, human shield, bigger creature, halfling]
    bardic-inspiration: [bard, extra die, song]
    tactical-mind: [fighter, d10]
    dark-ones-own-luck: [warlock, fiend]
    stroke-of-luck: [rogue, turn into a 20]
    jack-of-all-trades: [bard, half proficiency]
    primal-knowledge: [barbarian, Strength, raging]
    supreme-sneak: [thief, rogue]
    other-feats: [feat, Alert]
    pass-without-trace:
      [10 to Stealth, plus 10, druid, ranger, stealth spell, party buff, tracks, footprints, PWT]
    guidance: [cantrip, d4, cleric, druid]
    enhance-ability: [cat's grace, advantage spell]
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
       each turn, how often, how long, still count, new roll, DC 15, flat DC, target number]
    cover:
      [looking at me, staring, sees me, in view, in front of, in plain view, eyes on me, mid-fight,
       in combat, middle of a fight, turn his back, facing, crate, barrel, box, pillar, column,
       table, tree, boulder, rock, low wall, corner, furniture, statue, cart, duck, crouch, peek,
       obstacle, something to hide behind, prone, closet, bed, haystack, locker, wardrobe, cupboard,
       curtain, fence, hedge, shelf, alcove, ditch, under the bed, behind a door, under a wagon,
       under a table, couch, sofa, big, huge, little, short, tall, giant, ogre, medium, bigger,
       smaller, far, far away, how far, how close, near, nearby, next to, adjacent, yards, metres,
       across the room, long way, half cover]
    searching:
      [look for, looking for me, hunt, find me, look around, scan, sweep, investigate,
       check the room, seek, track down, find someone hiding, peer, inspect, comb,
       perception check to find, same number, same roll, same result, equal, draw, tied,
       meets it beats it, match, meet or beat, exactly, both got, both rolled]
    passive-perception:
      [guards roll, enemies roll, monsters roll, number to beat, what do I beat, not looking,
       without searching, automatically notice, target number, they roll, roll to see me]
    invisible:
      [can't be seen, unseen, vanish, see-through, turn invisible, chance to miss,
       attack someone I can't see, target someone hidden, hit someone hidden, which square,
       guess the square, swing blindly, really invisible, advantage, sneak attack,
       benefit of hiding]
    hiding-ends:
      [talk, speak, whisper, shout, sneeze, cough, make a noise, give me away, give myself away,
       reveal, break stealth, stop being hidden, lose hidden, how long, cast a spell, casting,
       verbal, spellcasting, magic, gap, cross, between, one to the next, hallway, corridor,
       courtyard, doorway, street, room, step out, walk out, come out, leave cover, in the open,
       exposed, dart, backstab, stab, strike, hit, melee, kill, assassinate, slit throat, knock out,
       takedown, punch, swing, sword, knife, attack from behind, after attacking, reveal myself,
       throttle, garrotte, silent kill, tackle, first attack, shank, shiv, shoot, shot, fire, arrow,
       bow, crossbow, throw a dagger, ranged, hide again, pop out, duck back, potshot, archer]
    group-check:
      [everyone, everybody, whole party, whole group, all of us, team, together, one of us fails,
       worst roll, lowest roll, loud friend, clumsy friend, ruins it, many guards, multiple,
       two guards, each guard, squad, companions, crew, the others, each of us, separately, lowest,
       average]
    surprise:
      [get the drop, get the jump, jump them, go first, first strike, strike first, free round,
       catch unawares, start of combat, fight starts, lie in wait, bushwhack, turn order]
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
    listening:
      [hear, heard, sound, noise, footsteps, ears, quiet, by ear, smell, sniff, nose, dog, hound,
       bloodhound, wolf, odour, stink, animal, beast, track by smell, mask my scent, cat, bear,
       perfume, reek]
    blinded:
      [can't see, blindfold, eyes closed, no eyes, flashbang, bright flash, can't hear, earplugs,
       hard of hearing, headphones, earmuffs, earbuds]
    darkvision: [see in the dark, night vision, infravision, drow, orc, goblin]
    blindsight: [bat, sonar, ooze, no eyes, eyeless]
    tremorsense: [ground, footsteps, feel me, burrow, worm, spider, levitate, hover]
    mounts:
      [horse, horseback, pony, ride, rider, riding, mounted, steed, saddle, cavalry, wagon,
       animal companion, warhorse, camel, mule, griffon]
    walked-into:
      [walk into, step into, step on, move into, run into, bump, stumble, trip over, collide,
       my square, my space, same square, same space, walk through, touch, grope, feel around]
