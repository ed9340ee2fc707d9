section: Cover and light
rules:
  on-a-grid:
    title: On a grid
    aka: [battle map, squares, diagonals, corner, low wall]
    origin: elsewhere
    sources: [{book: combat}, {book: environment}]
    text: |
      A square is [[=square_side]] feet, and every second diagonal counts double. The observer picks
      a corner of its square. If a line from there to any corner of yours meets a wall, you have
      [[cover|cover]]. If no line at all joins the squares, it is total. A low obstacle covers you
      within [[=low_obstacle_reach]] feet of it, unless the observer is nearer to it. Undergrowth
      gives concealment. Another creature is too little to hide behind.

      Our reading: a line along a wall or past a corner is clear. Sound goes through the worst
      [[barriers|door or wall]] or round them all, whichever costs less. A walk takes a check for
      each move, at the worst square of that move.
    facts:
      square_side: 5
      low_obstacle_reach: 30
      squares_of_speed: 6
    labels:
      square_side: Feet per square
      low_obstacle_reach: Reach of a low obstacle’s cover
      squares_of_speed: Speed, in squares
    grid:
      square: square_side
      low_reach: low_obstacle_reach
      sized_by: [size]
      spaces: {large: 2, huge: 3, gargantuan: 4, colossal: 6}
      pace: squares_of_speed // 2 if move in ("still", "half") else squares_of_speed
      worst_square: "True"
      sound_goes_round: true
      findings:
        distance: {input: observer.distance, amount: board.distance}
        wall: {when: board.walls + board.solids > 0, gives: {observer.barrier: wall}}
        door: {when: board.doors > 0, gives: {observer.barrier: door}}
        total-cover: {when: board.walled_off, gives: {cover: total-cover}}
        fog: {when: cover == "total-concealment", gives: {cover: total-concealment}, yields: true}
        cover: {when: board.wall_lines + board.low_lines > 0, gives: {cover: cover}}
        undergrowth: {when: board.in_brush, gives: {ground: noisy}, yields: true}
        concealment: {when: board.in_brush or board.brush_lines > 0, gives: {cover: concealment}}
        open-ground: {when: board.drawn, gives: {cover: none}, yields: true}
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
          rule: light
          title: A torch's rings
          link: "board.size=11x5&board.lights=torch,0,2&s1.at=6,2&o1.at=10,2\
            &scene.light=dark&scene.cover=none"
    examples:
      - title: Round a corner
        link: "board.size=5x2&board.solid=1,0,4,0&s1.at=0,0&o1.at=4,1&task=hide&stealth=5\
          &o1.perception=5"
        success: 247/400
      - title: The other way about
        link: "board.size=5x2&board.solid=1,0,4,0&o1.at=0,0&s1.at=4,1"
        allowed: false
      - title: Through a closed door
        link: "board.size=6x3&board.walls=3,0,3,1;3,2,3,3&board.doors=3,1,3,2&o1.at=1,1\
          &s1.at=5,1&task=move-silently&o1.listen=8"
        opposing: 1
