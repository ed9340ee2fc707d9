section: Hiding
rules:
  on-a-grid:
    title: On a grid
    aka: [battle map, squares, diagonals, corner, low wall]
    origin: elsewhere
    sources: [{book: core}]
    text: |
      A square is [[=square_side]] feet, and every second diagonal counts double. The observer picks
      a corner of its square. If a line from there to any corner of yours meets a wall, you have
      [[cover|cover]]. If no line at all joins the squares, it is total. A low obstacle covers you
      within [[=low_obstacle_reach]] feet of it, unless the observer is nearer to it. Undergrowth
      gives [[concealment|concealment]].

      Our reading: a line along a wall or past a corner is clear, though some tables count it as
      blocked. Doors and walls cost an observer [[circumstances|no set number]]. A walk takes a
      check for each move, where that move ends.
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
      pace: squares_of_speed // 2 if move in ("still", "half") else squares_of_speed
      findings:
        distance: {input: observer.distance, amount: board.distance}
        total-cover: {when: board.walled_off, gives: {cover: total-cover}}
        fog: {when: cover == "total-concealment", gives: {cover: total-concealment}, yields: true}
        cover: {when: board.wall_lines + board.low_lines > 0, gives: {cover: cover}}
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
          rule: carried-light
          title: A lantern in the dark
          link: "board.size=11x5&board.lights=lantern,3,2&s1.at=5,2&o1.at=10,2\
            &scene.light=dark&scene.cover=none"
    examples:
      - title: Round a corner
        link: "board.size=5x2&board.solid=1,0,4,0&s1.at=0,0&o1.at=4,1&stealth=5"
        total: 5
      - title: The other way about
        link: "board.size=5x2&board.solid=1,0,4,0&o1.at=0,0&s1.at=4,1"
        allowed: false
