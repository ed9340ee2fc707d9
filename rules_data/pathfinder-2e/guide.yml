guide:
  minute:
    place:
      text: >-
        Get behind standard [[cover|cover]], or be [[concealed|concealed]] by mist or
        [[light|dim light]].
    hide:
      text: >-
        [[hide]]: the GM rolls your Stealth once against each foe's [[dc|Perception DC]], which is
        [[=dc-base.abs]] plus its Perception.
    hidden:
      text: >-
        Reach the DC and you are [[hidden|hidden]]. The foe knows your space, but is
        [[off-guard|off-guard]] and needs a DC [[=hidden_dc]] [[flat-check|flat check]] to target
        you.
    sneak:
      text: >-
        [[sneak]] up to half your Speed, end in cover or concealment, and roll again. Succeed and
        you are [[undetected|undetected]]: it must guess your square.
    seek:
      text: Foes roll only if they [[seek]], against your [[dc|Stealth DC]].
    attack:
      text: >-
        Anything but Hide, Sneak or Step [[hiding-ends|reveals you]]. A Strike still catches its
        target off-guard.

  quick:
    task: sneak
    numbers: {stealth: Stealth, o1.perception: Perception}
    switches:
      standard-cover:
        {label: Standard cover, sets: cover=standard, worth: "[[=cover.standard]]", rule: cover}
      greater-cover:
        {label: Greater cover, sets: cover=greater, worth: "[[=cover.greater]]", rule: cover}
      aid: {label: An ally Aids you, sets: aid=success, worth: "[[=aid.success]]", rule: aid}
      encumbered: {label: Encumbered, sets: encumbered=yes, worth: "[[=encumbered]]", rule: clumsy}
      frightened: {label: Frightened, sets: frightened, worth: Minus its value, rule: frightened}
      fascinated:
        label: Guard is fascinated
        sets: o1.fascinated=yes
        worth: "[[=observer-fascinated]]"
        detail: Perception DC
        rule: fascinated
      deafened:
        label: Guard is deafened
        sets: o1.deafened=yes
        worth: "[[=deafened]]"
        detail: Perception DC
        rule: deafened
      asleep:
        label: Guard is asleep
        sets: o1.asleep=yes
        worth: "[[=asleep]]"
        detail: Perception DC
        rule: asleep

  questions:
    watched:
      ask: Hide while someone is watching me?
      answer: >-
        Yes, if you have standard [[cover|cover]] or are [[concealed|concealed]]: that is what
        [[hide]] is for. In the open, [[diversion|Create a Diversion]] and then [[sneak]] to cover
        in the same turn.
    attack:
      ask: Attack and stay hidden?
      answer: >-
        No. A Strike [[hiding-ends|makes you observed]] just afterwards, hit or miss. If you still
        have cover, spend another action to [[hide]] again, at no penalty.
    sneak-attack:
      ask: Sneak attack from hiding?
      answer: >-
        Yes, with one Strike, because a foe that you are [[hidden|hidden]] from is
        [[off-guard|off-guard]] to it. Stride up to the foe first, or cast a spell, and you are
        [[hiding-ends|seen too soon]].
    tie:
      ask: Stay hidden on a tie?
      answer: >-
        Yes, when you Hide or Sneak, because [[dc|meeting a DC]] is a success. For the same reason,
        a foe who [[seek|Seeks]] wins the tie.
    keep-roll:
      ask: Keep my roll next round?
      answer: >-
        No, but you keep your [[states|state]], and waiting in cover needs no roll. Each [[hide]] or
        [[sneak]] is a new check. A foe who [[seek|Seeks]] rolls against your Stealth DC, not your
        old result.
    full-speed:
      ask: Move at full speed, or move twice?
      answer: >-
        Full Speed takes a feat such as [[swift-sneak]]. Anyone can [[sneak]] twice at half Speed,
        but each is a new roll and must end in cover or concealment.
    difficult-terrain:
      ask: Sneak through difficult terrain?
      answer: >-
        Yes, with no penalty, but each square costs its extra movement out of
        [[sneak|half your Speed]]. With a Speed of 25 feet, that is one square.
    open-ground:
      ask: Cross open ground?
      answer: >-
        Yes, within one [[sneak]] that starts hidden and ends in cover or concealment. You lose the
        [[cover|bonus for cover]] on that roll.
    door:
      ask: Open a door quietly?
      answer: >-
        Only if the GM finds it subtle enough. Otherwise anything but Hide, Sneak or Step
        [[hiding-ends|gives you away]] just before you do it.
    take-10:
      ask: Take 10, and do the guards roll?
      answer: >-
        No, though the [[assurance]] feat is much like it. Guards use their
        [[dc|Perception DC]], and roll only when they spend an action to [[seek]].
    party:
      ask: Get by if three of us pass and one fails?
      answer: >-
        The three do, but the foe learns where the fourth is. There is
        [[avoid-notice|no group check]]. [[follow-the-expert]] helps a weak sneak, and
        [[quiet-allies]] makes it one roll for all.
    surprise:
      ask: Act first in an ambush?
      answer: >-
        Only by winning [[initiative|initiative]], which you roll with Stealth. There is no surprise
        round. If that roll also reaches a foe's Perception DC, you start
        [[undetected|undetected]] by it.
    found:
      ask: Stay hidden once one guard has found me?
      answer: >-
        Yes, from the others, since each has [[states|its own state]]. The guard can spend an action
        to [[point-out|Point you Out]], which tells them your space.
    darkness:
      ask: Hide in the dark with no cover?
      answer: >-
        Yes: in darkness you are [[unseen|hidden at worst]], and in [[light|dim light]] you may
        Hide. Darkvision sees through both, at any range. Low-light vision sees through dim light.
    torch:
      ask: Sneak near a torch, or carry one?
      answer: >-
        Only with [[cover|cover]] or other concealment, because its [[carried-light|bright light]]
        hides nobody. The dim ring beyond that conceals you, except from low-light vision and
        darkvision.
    invisible:
      ask: Be found while invisible?
      answer: >-
        Yes, by ear, and [[invisible|invisibility]] adds nothing to Stealth. A failed Sneak or a
        successful [[seek]] gives away your space, but you stay [[hidden|hidden]].
    scent:
      ask: Sneak past a guard dog?
      answer: >-
        Only if you take precautions against its [[senses|scent]], such as staying downwind, or have
        [[foil-senses]]. Otherwise, as we read it, the dog knows your space once you are in range.

  route:
    title: The toll keep
    link: "name=The+toll+keep&task=avoid-notice&s1.name=Wren&stealth=11&s2.name=Osk&s2.stealth=6\
      &slips=1&alarm=2&board.size=26x10\
      &board.walls=10,0,10,4;10,6,10,10;19,4,19,2,25,2,25,8,19,8,19,5&board.doors=19,4,19,5\
      &board.low=2,0,2,3;13,6,13,8;21,5,21,7;2,6,2,9&board.solid=13,1,15,2;9,3;9,6\
      &board.brush=4,7,6,9\
      &stage1.name=Ditch&stage1.o1.name=Sentry&stage1.o1.perception=6&stage1.o1.count=2\
      &stage1.o1.at=9,4&stage1.s1.at=1,2&stage1.s2.at=1,1\
      &stage2.name=Yard&stage2.scene.light=dark&stage2.o1.name=Captain\
      &stage2.o1.perception=10&stage2.o1.carries=torch&stage2.o1.at=17,6&stage2.s1.at=12,7\
      &stage2.s2.at=12,6\
      &stage3.name=Strongroom&stage3.o1.name=Clerk&stage3.o1.perception=5&stage3.o1.at=23,5\
      &stage3.s1.at=20,6&stage3.s2.at=20,5"

  topics:
    hide-and-seek:
      title: Hide, Sneak and Seek
      summary: The actions, diversions, and what gives you away
      rules: [hide, sneak, hiding-ends, seek, point-out]
      sections: [Actions]
    who-knows-what:
      title: Who knows what
      summary: Observed, hidden, undetected, flat checks
      sections: [Detection]
    hiding-places:
      title: Cover, light and senses
      summary: Take Cover, darkness, torches, invisibility, scent
      sections: ["Cover, light and senses"]
    exploring:
      title: Exploring and ambushes
      summary: Avoid Notice, initiative, groups, infiltrations
      sections: [Exploration and help]
    the-check:
      title: The check
      summary: DCs, ties, degrees of success, stacking, Hero Points
      rules: [check, dc, degrees, secret, stacking, fortune]
      sections: [Checks]
    creature-conditions:
      title: Conditions
      summary: Asleep, blinded, deafened, frightened
      sections: [Conditions]
    feats-and-gear:
      title: Feats and gear
      summary: Skill feats, ancestry feats, armour, runes
      sections: [Feats and gear (pre-Remaster)]

  terms:
    Blinded:
      rule: blinded
      text: "[[=blinded]] on Perception, and at most it learns your space."
    Concealment:
      rule: concealed
      text: Lets you Hide and Sneak. To target you takes a DC [[=concealed_dc]] flat check.
    Cover:
      rule: cover
      text: >-
        Standard cover lets you Hide and Sneak, at [[=cover.standard]]. Greater cover gives
        [[=cover.greater]].
    Darkvision: {rule: light, text: "Dim light and darkness hide nothing, at any range."}
    Deafened: {rule: deafened, text: "[[=deafened]] on Perception wherever sound plays a part."}
    Diversion:
      rule: diversion
      text: Deception against each Perception DC leaves you hidden until your turn ends.
    Flat check: {rule: flat-check, text: "A bare d20, rolled to target someone who is hard to see."}
    Flat-footed:
      rule: off-guard
      text: "Now called off-guard: a penalty of [[=off_guard_penalty]] to AC."
    Helping:
      rule: aid
      text: An ally who reaches DC [[=aid_dc]] gives you [[=aid.success]], or more on a critical.
    Hidden:
      rule: hidden
      text: A creature knows your space, but needs a DC [[=hidden_dc]] flat check to target you.
    Invisible: {rule: invisible, text: "No bonus, but sight can never make you observed."}
    Light: {rule: light, text: "Dim light conceals you, and darkness puts you out of sight."}
    Low-light vision: {rule: light, text: Dim light counts as bright.}
    Observed: {rule: observed, text: A creature has you under a precise sense.}
    Off-guard:
      rule: off-guard
      text: A penalty of [[=off_guard_penalty]] to AC, against anyone hidden from the creature.
    Passive Perception:
      rule: dc
      text: "The Perception DC: [[=dc-base.abs]] plus the creature's Perception."
    Scent: {rule: senses, text: An imprecise scent finds your space at best.}
    Searching: {rule: seek, text: "Seek: one action to roll Perception against your Stealth DC."}
    Silence: {rule: silence, text: "No bonus, but hearing alone cannot notice you."}
    Sniping: {rule: hiding-ends, text: "No rule of its own. Strike, then Hide again."}
    Surprise:
      rule: initiative
      text: There is no surprise round. You roll Stealth for initiative, and may start undetected.
    Taking 10:
      rule: assurance
      text: Only with Assurance, which gives [[=assurance-die]] plus your proficiency bonus.
    Ties: {rule: dc, text: "Whoever rolls wins: you on a Hide or Sneak, the seeker on a Seek."}
    Total concealment: {rule: states, text: Not a term here. The nearest is hidden.}
    Tremorsense: {rule: senses, text: "Usually imprecise, so it finds your space at best."}
    Unaware:
      rule: unnoticed
      text: "Here you are unnoticed: the creature does not know that anyone is there."
    Undetected: {rule: undetected, text: A creature does not know your space and must guess it.}

  overruled:
    special_senses=always:
      - Only if you take precautions against its scent … in range.
      - Against a special sense, tell the GM … tremorsense.
    initiative_order=counts:
      - whoever goes first
      - If that roll also reaches … undetected by it.
    cover_dc=ignored:
      - its whole modifier
    square_side:
      - With a Speed of 25 feet, that is one square.

  everyday:
    hide:
      [looking at me, staring, sees me, in view, in front of, in plain view, eyes on me, mid-fight,
       in combat, middle of a fight, turn his back, facing, how to hide, need to roll,
       what do I roll, duck, take cover and hide]
    sneak:
      [fast, quickly, slowly, sprint, dash, jog, hurry, rush, walk, crawl, pace, movement,
       how far can I move, run, climb, swim, double move, sneak faster, slow down, jump, fly, gap,
       cross, between, one to the next, hallway, corridor, courtyard, doorway, street, room,
       step out, walk out, come out, leave cover, in the open, exposed, dart, creep, tiptoe,
       slip past, sneak up]
    seek:
      [look for, looking for me, hunt, find me, look around, scan, sweep, investigate,
       check the room, track down, find someone hiding, peer, inspect, comb,
       perception check to find]
    point-out:
      [tell my friends, tell the others, tell allies, call out, yell, show where, alert the others]
    diversion:
      [distract, look away, look over there, throw a rock, throw a stone, toss a coin, pebble,
       make a noise, draw off, lure, decoy, trick, fake out, misdirect, ruse, whistle, illusion,
       ventriloquism, commotion, draw attention, shout, feint]
    conceal:
      [hide a weapon, hide a dagger, hide an object, knife, boot, sleeve, coat, pat down, stash,
       contraband, search me]
    hiding-ends:
      [backstab, stab, strike, hit, melee, kill, assassinate, slit throat, knock out, takedown,
       punch, swing, sword, knife, attack from behind, after attacking, break stealth,
       reveal myself, throttle, garrotte, silent kill, tackle, first attack, shank, shiv, shoot,
       shot, fire, arrow, bow, crossbow, throw a dagger, ranged, hide again, pop out, duck back,
       potshot, archer, talk, speak, whisper, shout, sneeze, cough, make a noise, give me away,
       give myself away, reveal, stop being hidden, lose hidden, how long, cast a spell, casting,
       verbal, spellcasting, magic]
    raising-the-alarm:
      [call for help, warn the others, sound the alert, ring the bell, reinforcements]
    remaster: [old rules, new rules, what changed, Player Core]
    check:
      [my bonus, my modifier, calculate, add up, work out, what do I add, Dex, skill points,
       character sheet, level]
    dc:
      [guards roll, enemies roll, monsters roll, number to beat, what do I beat, not looking,
       without searching, automatically notice, target number, they roll, roll to see me,
       same number, same roll, same result, equal, draw, tied, meets it beats it, match,
       meet or beat, exactly, both got, both rolled]
    degrees:
      [nat 1, nat 20, crit, critical, fumble, botch, auto fail, automatic success, rolled a 1,
       rolled a 20, crit fail, crit success, beat by 10, fail by 10]
    stacking: [add together, combine, both bonuses, two bonuses, same type, cumulative, overlap]
    secret:
      [who rolls, GM rolls, DM rolls, behind the screen, blind roll, see my roll, know my result]
    fortune:
      [roll again, second chance, do-over, bad roll, redo, roll twice, two dice, cancel out,
       higher roll, lower roll]
    clumsy: [heavy pack, backpack, carrying, weight, overloaded, loot, carry a body, drag a body]
    frightened: [scared, afraid, terrified, fright, sick, nauseous, ill]
    stupefied: [drunk, dazed]
    fascinated:
      [distraction, busy, not paying attention, bored, lazy, drunk, playing cards, dice game,
       gambling, chatting, talking, arguing, eating, reading, daydreaming, preoccupied, occupied,
       drinking, cooking, working, on the phone, off duty, looking elsewhere, serving, watching TV,
       watching a vid, watching a show]
    fatigued: [weary, worn out, no sleep, fatigue]
    blinded: [can't see, blindfold, eyes closed, no eyes, flashbang, bright flash]
    deafened: [can't hear, earplugs, hard of hearing, headphones, earmuffs, earbuds]
    asleep:
      [sleep, asleep, nap, doze, snooze, snore, wake, wake up, in bed, passed out, knocked out,
       resting, slumber, drowsy, sleepy, barracks]
    states:
      [know I'm here, know where, knows my location, levels of detection, what they know, how aware,
       difference, hidden or undetected]
    observed:
      [busted, caught, found, discovered, saw me, fail, blown, noticed, exposed, spotted me,
       what now, beat my roll, they beat me]
    concealed:
      [smoke, haze, bushes, foliage, leaves, tall grass, obscured, hard to see, cloud, dust, steam,
       fog cloud, undergrowth]
    off-guard: [lose Dex, no Dex to AC, caught off guard, easier to hit, sneak attack, backstab]
    flat-check:
      [chance to miss, attack someone I can't see, target someone hidden, hit someone hidden,
       which square, guess the square, swing blindly, DC 5, DC 11]
    avoid-notice: [explore, dungeon, travel, scout ahead, outside combat, out of combat]
    initiative:
      [get the drop, get the jump, jump them, go first, first strike, strike first, free round,
       catch unawares, start of combat, fight starts, lie in wait, bushwhack, turn order,
       Stealth for initiative]
    follow-the-expert:
      [bad at Stealth, untrained, champion, loud friend, clumsy friend, lead the party,
       copy the rogue]
    quiet-allies:
      [everyone, everybody, whole party, whole group, all of us, team, together, one of us fails,
       worst roll, lowest roll, loud friend, clumsy friend, ruins it, many guards, multiple,
       two guards, each guard, squad, companions, crew, the others, each of us, separately, lowest,
       average]
    infiltration: [burglary, robbery, break in, infiltrate, castle, mission, caper, vault]
    aid: [assist, give a hand, friend, ally, teammate, buddy, boost, support, work together, coach]
    guidance: [cantrip, cleric]
    assurance: [skip the roll, without rolling, no roll, average, passive, not roll]
    terrain-stalker: [rubble, snow, underbrush, forest]
    swift-sneak: [full speed, faster]
    foil-senses: [mask my scent, beat special senses]
    legendary-sneak:
      [without cover, no cover, nothing to hide behind, while watched, while observed, vanish,
       blend in]
    distracting-shadows:
      [behind a friend, behind an ally, behind someone, behind the fighter, behind the barbarian,
       behind a teammate, behind a person, behind my horse, human shield, bigger creature, halfling]
    very-sneaky: [goblin]
    armour:
      [plate, full plate, half plate, plate mail, chainmail, chain mail, chain shirt, scale mail,
       splint, breastplate, leather, heavy armour, medium armour, light armour, metal, clank,
       jingle, wearing, paladin, knight, studded, padded, brigandine, heavy pack, backpack,
       carrying, weight, overloaded, loot, carry a body, drag a body]
    shadow-rune: [magic item, magic armour, item bonus]
    on-a-grid: [map, diagonal, tokens, miniatures, measure, line of sight]
    cover:
      [crate, barrel, box, pillar, column, table, tree, boulder, rock, low wall, corner, furniture,
       statue, cart, duck, crouch, peek, obstacle, something to hide behind, prone, closet, bed,
       haystack, locker, wardrobe, cupboard, curtain, fence, hedge, shelf, alcove, ditch,
       under the bed, behind a door, under a wagon, under a table, couch, sofa]
    light:
      [dark, pitch black, lights off, lights out, unlit, gloom, shade, shadows, dusk, twilight,
       daylight, sunlight, bright, daytime, cave, at night, moon, dim, blackout, no light, well lit,
       see in the dark, night vision, infravision, drow, orc, goblin]
    carried-light:
      [lamp, campfire, fire, flame, glow, brazier, holding a light, carry a light, torchlight,
       put out the light, snuff]
    invisible: [can't be seen, unseen, vanish, see-through, turn invisible]
    silence: [mute, muffle, soundless, quiet spell, zone of silence]
    unseen: [behind a wall, around the corner, no line of sight, total cover, other side of a door]
    senses:
      [smell, sniff, nose, dog, hound, bloodhound, wolf, odour, stink, animal, beast,
       track by smell, mask my scent, cat, bear, perfume, reek, ground, footsteps, feel me, burrow,
       worm, spider, levitate, hover, bat, sonar, ooze, no eyes, eyeless, hear, heard, sound, noise,
       ears, quiet, by ear]
    walked-into:
      [walk into, step into, step on, move into, run into, bump, stumble, trip over, collide,
       my square, my space, same square, same space, walk through, touch, grope, feel around]
    mounts:
      [horse, horseback, pony, ride, rider, riding, mounted, steed, saddle, cavalry, wagon,
       animal companion, warhorse, camel, mule, griffon]
