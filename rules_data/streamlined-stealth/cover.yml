rules:
  cover:
    aka: [hiding place, cover ladder, partial cover, improved cover, total cover]
    origin: printed
    sources: [{book: thread}, {book: core}]
    text: |
      A successful [[hiding|Hide]] raises your square's cover by one step. The post's ladder runs
      **partial, cover, total, improved**, and partial cover is the least that you can Hide in.

      In Pathfinder partial cover gives +2 AC, cover +4 and improved cover +8, and total cover stops
      attacks altogether. A square with improved cover adds [[=improved-cover]] to Stealth.

      Our reading: the step is always taken from what the square itself gives, so hiding turn after
      turn climbs no further. On the top step you are simply [[hidden|Hidden]]. If you have
      [[concealment|concealment]] as well, one roll raises both.
    inputs:
      cover: {when: not guess_only}
    facts:
      makes_hide_check: task in ("hide", "hide-then-sneak", "distraction") or hide_first
      needs_no_cover: >-
        not makes_hide_check and task != "snipe" or not it_observes
        or observer.asleep or camouflage or hide_in_plain_sight
      raises_cover: makes_hide_check and not observer.overhead
      printed_ladder: ruling.ladder == "printed"
    forbids:
      no-cover: {reason: You need at least partial cover or concealment.}
    notes:
      partial-becomes-cover:
        when: raises_cover and cover == "partial"
        text: A successful Hide raises your partial cover to cover.
      cover-becomes-total:
        when: raises_cover and cover == "cover" and printed_ladder
        text: A successful Hide raises your cover to total cover, by the ladder as printed.
      cover-becomes-improved:
        when: raises_cover and cover == "cover" and not printed_ladder
        text: A successful Hide raises your cover to improved cover.
      improved-becomes-total:
        when: raises_cover and cover == "improved" and not printed_ladder
        text: A successful Hide raises your improved cover to total cover.
      improved-is-the-top:
        when: raises_cover and cover == "improved" and printed_ladder
        text: Improved cover is the top of the ladder as printed, so it stays as it is.
      total-stays-total:
        when: raises_cover and cover == "total"
        text: You keep total cover, since any other step would protect you less.
    rulings:
      partial_cover: {fixed: true, reason: The post allows it in so many words.}
      ladder:
        question: Which order does the cover ladder take?
        readings:
          printed: Partial, cover, total, improved
          by-strength: Partial, cover, improved, total
        default: printed
        reason: |
          The post's order may be a slip, since total cover is the stronger in Pathfinder, but it is
          the only order given. It takes ordinary cover straight to total. It would also step total
          cover down to improved, so there we leave you with total.
    try_it: stealth=5&cover=improved&o1.perception=15
    examples:
      - title: From partial cover
        link: stealth=5&cover=partial&o1.perception=5
        success: 4/5
        applies: [partial-becomes-cover]
      - {title: From cover, link: stealth=5&o1.perception=5, applies: [cover-becomes-total]}
      - title: From improved cover
        link: stealth=5&cover=improved&o1.perception=15
        total: 15
        applies: [improved-is-the-top]
      - {title: From total cover, link: stealth=5&cover=total, applies: [total-stays-total]}
      - title: From cover, in order of strength
        link: stealth=5&o1.perception=5&ruling.ladder=by-strength
        success: 4/5
        applies: [cover-becomes-improved]
      - title: From improved cover, in order of strength
        link: stealth=5&cover=improved&ruling.ladder=by-strength
        applies: [improved-becomes-total]
      - {title: In the open, link: stealth=5&cover=none, allowed: false}

  concealment:
    sources: [{book: thread}, {book: core}]
    text: |
      A successful [[hiding|Hide]] turns your square's concealment into total concealment. With
      concealment, attacks on you miss 20% of the time. With total concealment an attacker has to
      pick a square, and then misses half the time.

      As in Pathfinder, *blur* and *displacement* do not let you hide.
    inputs:
      also_concealed:
        label: Concealment as well
        circumstance: true
        surroundings: true
        per_pair: true
        when: makes_hide_check and cover in ("partial", "cover", "improved", "total")
    notes:
      concealment-becomes-total:
        when: >-
          makes_hide_check and cover != "total-concealment" and (has_concealment or also_concealed)
        text: A successful Hide gives you total concealment.
    rulings:
      lit_concealment: {fixed: true, reason: The post lets you Hide in any square with concealment.}
    examples:
      - title: In fog
        link: stealth=5&cover=concealment&o1.perception=5
        success: 4/5
        applies: [concealment-becomes-total]
      - title: Behind a low wall, in fog
        link: stealth=5&cover=partial&also_concealed=yes
        applies: [partial-becomes-cover, concealment-becomes-total]
