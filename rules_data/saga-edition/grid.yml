section: The observer
rules:
  on-a-grid:
    title: On a grid
    aka: [battle map, diagonals, corner, low wall]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      A diagonal counts as two [[square|squares]]. The observer picks a corner of its square. If a
      line from there to any corner of yours meets a wall or a creature, you have [[cover|cover]],
      unless you are neighbours. A line along a wall or past a corner is clear. If no line at all
      joins the squares, cover is total.

      Our reading: range is counted as movement is. A low obstacle covers you within
      [[=low_obstacle_reach]] squares of it, unless the observer is nearer to it, and undergrowth
      gives concealment. A walk takes a check for each round, at the worst square of that round.
    facts:
      low_obstacle_reach: 6
      squares_of_speed: 6
    labels:
      low_obstacle_reach: Reach of a low obstacle’s cover
      squares_of_speed: Speed, in squares
    grid:
      square: 1
      unit: squares
      diagonal: two
      low_reach: low_obstacle_reach
      sized_by: [size]
      spaces: {large: 2, huge: 3, gargantuan: 4, colossal: 6}
      pace: >-
        squares_of_speed * (4 if move == "over-double" else 2 if move == "over-speed" else 1)
      worst_square: "True"
      findings:
        distance: {input: observer.distance, amount: board.distance}
        total-cover: {when: board.walled_off, gives: {cover: total-cover}}
        cover-in-the-dark:
          when: >-
            dark and board.wall_lines + board.low_lines + board.creature_lines > 0
            and not (board.adjacent or board.walled_off or observer.darkvision)
            and cover == "total-concealment"
          gives: {cover_in_the_dark: true}
        fog:
          when: cover == "total-concealment" and not (dark and observer.darkvision)
          gives: {cover: total-concealment}
          yields: true
        cover:
          when: board.wall_lines + board.low_lines + board.creature_lines > 0 and not board.adjacent
          gives: {cover: cover}
        concealment:
          when: board.in_brush or board.brush_lines > 0
          gives: {cover: concealment, dark: false}
        open-ground: {when: board.drawn, gives: {cover: none}, yields: true}
        neighbours: {when: board.adjacent, gives: {observer.adjacent: true}}
      diagrams:
        corner:
          rule: cover
          title: Round a corner
          link: board.size=5x3&board.solid=1,0,4,1&s1.at=0,1&o1.at=4,2
        low-wall:
          rule: cover
          title: Behind a low wall
          link: board.size=5x3&board.low=1,0,1,2&s1.at=0,1&o1.at=4,1
        light:
          rule: carried-light
          title: A fusion lantern's reach
          link: "board.size=11x5&board.lights=fusion-lantern,0,2&s1.at=7,2&o1.at=10,2\
            &scene.cover=total-concealment&scene.dark=yes"
    examples:
      - title: Twelve squares
        link: "board.size=14x3&s1.at=0,1&o1.at=12,1&stealth=5&o1.perception=3"
        success: 309/400
      - title: Round a corner
        link: "board.size=5x2&board.solid=1,0,4,0&s1.at=0,0&o1.at=4,1&o1.perception=8"
        opposing: 3
      - title: Lit, but round a corner
        link: "board.size=5x2&board.solid=1,0,4,0&s1.at=0,0&o1.at=4,1&o1.perception=8\
          &scene.cover=total-concealment&scene.dark=yes&carries=glow-rod"
        opposing: 3
      - title: Behind a closed door
        link: "board.size=6x3&board.walls=3,0,3,1;3,2,3,3&board.doors=3,1,3,2&o1.at=1,1\
          &s1.at=5,1&o1.perception=12"
        opposing: 2
      - title: Five diagonals are ten squares
        link: "board.size=6x6&s1.at=0,0&o1.at=5,5&o1.perception=8"
        opposing: 3
