# By the game being read: what is typed, and the first result as `game#anchor` or a page's folder.
# A list means that any of them will do.
pathfinder-1e:
  sniping: pathfinder-1e#sniping
  snip: pathfinder-1e#sniping
  cover: pathfinder-1e#cover
  total concealment: pathfinder-1e#concealment
  HiPS: pathfinder-1e#hide-in-plain-sight
  hide in plain sight: pathfinder-1e#hide-in-plain-sight
  distraction: [pathfinder-1e#attention, pathfinder-1e#diversion, pathfinder-1e#bluff]
  armor check penalty: pathfinder-1e#armour
  favored terrain: pathfinder-1e#favoured-terrain
  flatfooted: pathfinder-1e#flat-footed
  dark vision: pathfinder-1e#darkvision
  cat's grace: pathfinder-1e#cats-grace
  cloak of elvenkind: pathfinder-1e#worn-items
  invisibilty: pathfinder-1e#invisibility
  tremmorsense: pathfinder-1e#tremorsense
  snipnig: pathfinder-1e#sniping
  sleeping guard: pathfinder-1e#attention
  who wins a tie: pathfinder-1e#ask_tie
  can i hide while being watched?: [pathfinder-1e#ask_watched, pathfinder-1e#being-watched]
  do I keep my roll: pathfinder-1e#ask_keep-roll
  attack and stay hidden: pathfinder-1e#ask_attack
  difficult terrain: pathfinder-1e#ask_difficult-terrain
  do guards take 10: pathfinder-1e#ask_take-10
  take ten: [pathfinder-1e#taking-10, pathfinder-1e#ask_take-10]
  stealth: pathfinder-1e
  calculator: pathfinder-1e/calculator
  odds: pathfinder-1e/calculator
  stat block: pathfinder-1e/calculator
  pf2 cover: pathfinder-2e#cover
  reliable talent: [dnd-5e-2014#reliable-talent, dnd-5e-2024#reliable-talent]
  offline: offline
  Print: pathfinder-1e#print_
  quick check: pathfinder-1e#quick_reference
streamlined-stealth:
  sniping: streamlined-stealth#sniping
  darkvision: streamlined-stealth#darkvision
  perception rating: streamlined-stealth#ratings
  pathfinder sniping: pathfinder-1e#sniping
dnd-5e-2024:
  passive perception: dnd-5e-2024#passive-perception
  pass without a trace: dnd-5e-2024#pass-without-trace
  d&d surprise: dnd-5e-2024#surprise
  2014 surprise: dnd-5e-2014#surprise
  heavy armor: [dnd-5e-2024#armour, dnd-5e-2024#ask_armour]
pathfinder-2e:
  flat-footed: pathfinder-2e#off-guard
  avoid notice: pathfinder-2e#avoid-notice
  pathfinder cover: pathfinder-2e#cover
  seek: pathfinder-2e#seek
  can I open a door quietly: pathfinder-2e#ask_door
  initative: pathfinder-2e#initiative
saga-edition:
  pickpocket: saga-edition#pick-pocket
  slight of hand: saga-edition#sleight-of-hand
  hide a blaster: [saga-edition#ask_weapon, saga-edition#conceal-item]
  hide my lightsaber: saga-edition#conceal-item
  ewok: saga-edition#rerolls
  route: saga-edition#ready_route
dnd-3-5:
  is it easier to hide if I am a halfling: dnd-3-5#size
new-era:
  armor: new-era#armour
home:
  D&D: [dnd-5e-2014, dnd-5e-2024]
  dnd 5e: [dnd-5e-2014, dnd-5e-2024]
  dnd5e 2024 hide: dnd-5e-2024#hiding
  5.5e calculator: dnd-5e-2024/calculator
  Dungeons & Dragons 3.5: dnd-3-5
  3.5 move silently: dnd-3-5#moving-silently
  pf2: pathfinder-2e
  pathfinder 2e sneak: pathfinder-2e#sneak
  pathfnder 2 seek: pathfinder-2e#seek
  star wars: saga-edition
  starwars stealth calculator: saga-edition/calculator
  sniping in star wars: saga-edition#sniping
  starf: starfinder-1e
  new era search: new-era#search
  trick attack: starfinder-1e#trick-attack
  concealment: glossary#term_concealment
  glossary: glossary
  compare: compare
  license: licences
  house rules: house-rules
