section: Cover, light and senses
rules:
  on-a-grid:
    title: On a grid
    aka: [battle map, squares, diagonals, corner, low wall]
    origin: elsewhere
    sources: [{book: core}, {book: legacy}]
    text: |
      A square is [[=square_side]] feet, and every second diagonal counts double. Draw one line from
      the centre of the observer's space to the centre of yours. Through a wall it gives standard
      [[cover|cover]]. Through a creature it gives lesser, or standard if that creature is two sizes
      larger than you both. A walk takes a check for each [[sneak]], where that Sneak ends.

      Our reading: a line that only touches a corner is clear. A low obstacle gives standard cover
      within [[=low_obstacle_reach]] feet of it, unless the observer is nearer to it. Brush leaves
      you [[concealed|concealed]]. With no line at all between your spaces, you have greater cover
      and it [[unseen|cannot see you]].
    inputs:
      observer.walled_off:
        {label: Behind a wall or a closed door, circumstance: true,
         surroundings: true, per_pair: true}
    facts:
      walled_off: observer.walled_off
      square_side: 5
      low_obstacle_reach: 30
      squares_of_speed: 6
    labels:
      square_side: Feet per square
      low_obstacle_reach: Reach of a low obstacle’s cover
      squares_of_speed: Speed, in squares
    grid:
      square: square_side
      lines: centres
      low_reach: low_obstacle_reach
      pace: squares_of_speed if move == "full" else squares_of_speed // 2
      findings:
        distance: {input: observer.distance, amount: board.distance}
        walled-off: {when: board.walled_off, gives: {cover: greater, observer.walled_off: true}}
        greater-anyway: {when: cover == "greater", gives: {cover: greater}, yields: true}
        standard-cover:
          when: board.wall_lines + board.low_lines > 0 or board.creature_excess >= 2
          gives: {cover: standard}
        concealed: {when: board.in_brush or board.brush_lines > 0, gives: {cover: concealed}}
        creature: {when: board.creature_lines > 0, gives: {cover: lesser}, yields: true}
        open-ground: {when: board.drawn, gives: {cover: none}, yields: true}
        open-on-the-way:
          when: board.moved and board.wall_lines + board.low_lines > 0 and board.least_cover == 0
          gives: {crosses_open: true}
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
          title: A torch's rings
          link: "board.size=11x5&board.lights=torch,0,2&s1.at=6,2&o1.at=10,2\
            &scene.light=dark&scene.cover=none"
    examples:
      - title: Centre to centre, past a corner
        link: "board.size=5x2&board.solid=1,0,4,0&o1.at=0,0&s1.at=4,1&stealth=5&o1.perception=8"
        success: 1/2
      - title: Behind another creature
        link: "board.size=4x3&board.low=0,0&o1.at=0,1&s2.at=2,1&s2.task=waits&s1.at=3,1"
        allowed: false
      - title: Behind a closed door
        link: "board.size=6x3&board.walls=3,0,3,3&board.doors=3,1,3,2&o1.at=1,1&s1.at=5,1\
          &task=sneak&stealth=5&o1.perception=8"
        total: 9
        applies: [never-observed]
