section: Hiding
rules:
  on-a-grid:
    title: On a grid
    aka: [battle map, squares, diagonals, corner, low wall]
    origin: reading
    sources: [{book: srd}]
    text: |
      A square is [[=square_side]] feet, and so is a diagonal. Another creature gives Half Cover,
      which is too little to [[cover|hide behind]].

      Our reading, from the 2014 game's grid: the enemy picks a corner of its square and draws a line
      to each corner of yours. One or two blocked lines are Half Cover, and more are Three-Quarters.
      If no line at all joins the squares, it is Total. A line along a wall or past a corner is
      clear. A low obstacle gives Half Cover, and brush leaves you [[light|Lightly Obscured]]. One
      roll lasts a walk, and every square of it counts.
    facts:
      square_side: 5
      squares_of_speed: 6
    labels:
      square_side: Feet per square
      squares_of_speed: Speed, in squares
    grid:
      square: square_side
      diagonal: one
      pace: squares_of_speed
      one_roll: true
      worst_square: "True"
      findings:
        distance: {input: observer.distance, amount: board.distance}
        foliage:
          when: (board.in_brush or board.brush_lines > 0) and light in ("bright", "dim")
          gives: {light: haze}
        total-cover: {when: board.walled_off, gives: {cover: total}}
        three-quarters: {when: board.wall_lines > 2, gives: {cover: three-quarters}}
        half-cover: {when: board.wall_lines + board.low_lines > 0, gives: {cover: half}}
        creature: {when: board.creature_lines > 0, gives: {cover: half}, yields: true}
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
          title: A torch's rings
          link: "board.size=11x5&board.lights=torch,0,2&s1.at=6,2&o1.at=10,2\
            &scene.light=dark&scene.cover=none"
    examples:
      - title: Two lines are Half Cover
        link: "board.size=5x2&board.solid=1,0,4,0&s1.at=0,0&o1.at=4,1&stealth=5"
        allowed: false
      - title: Behind a closed door
        link: "board.size=6x3&board.walls=3,0,3,1;3,2,3,3&board.doors=3,1,3,2&o1.at=1,1\
          &s1.at=5,1&stealth=5"
        total: 5
