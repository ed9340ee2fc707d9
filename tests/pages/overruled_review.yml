# Model-labelled, by reading each game's pages. A new entry needs the same reading: if a table's
# change could make the words false, quote the number or list them under the guide's `overruled`.

# Readings that contradict nothing outside their own ruling's card.
harmless_readings:
  pathfinder-1e:
    [diversion_speed=included, fresh_rolls=each-sneak, partial_cover=too-little,
     snipe_behind=allowed, halving=up, glow=ignored]
  starfinder-1e:
    [fresh_rolls=each-sneak, diversion_ties=observer, glow=ignored]
  saga-edition:
    [size_counts=hiding, fresh_rolls=each, glow=ignored]
  new-era:
    [failed_action=plain-total, advantage=not-counted, noise_alerts=always, glow=ignored]
  streamlined-stealth:
    [bluff_beats=one, snipe_behind=allowed, halving=up, glow=ignored]
  dnd-5e-2014:
    [fresh_rolls=each, glow=ignored]
  dnd-5e-2024:
    [exhausted_passive=lowered, fresh_rolls=each, invisible_hiding=cover, glow=ignored,
     tremorsense=locates]
  pathfinder-2e:
    [glow=ignored, unseen_sneak=hidden]
  dnd-3-5:
    [fresh_rolls=each, glow=ignored, diversion_speed=included]

# Figures beside a quoted number that follow from no number that a table can change.
fixed_figures:
  ["0", "1", 1 lowers, 1 on, 1 rounds, "10", 10 gives, 10 or, 10 to, 10 while, 100 kilometres, "11",
   13th level, 14 who, "18", 19th, "2", 2 ac, 2 on, 2 spell, "20", 20 can, 20 on, 20 takes, 20 then,
   20 who, 2014 game, 2nd level, 2nd-level, 3 ranks, "30", 30 feet, "4", 4 ac, 4 and, 4 on, 5 feet,
   "6", 6 ranks, "7", "8", 8 ac, double, double against, double costs, double move, doubles every,
   doubles the, five-foot, four skills, four times, half, half as, half cover, half of, half speed,
   half your, half-elves, halved, halved afterwards, halved by, quarter of, ten plus, three from,
   three times, three-quarters, triples it, twenty times, twice, twice as, twice that, two, two add,
   two blocked, two degrees, two figures, two from, two give, two kinds, two lights, two lines,
   two more, two moves, two penalties, two sizes, two skills, two sources, two squares]
