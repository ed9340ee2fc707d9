section: Hiding
rules:
  on-a-grid:
    title: On a grid
    aka: [battle map, squares, diagonals, corner, low wall]
    origin: reading
    sources: [{book: dmg, page: 251}]
    text: |
      The SRD has no grid, so we follow the optional one. A square is [[=square_side]] feet, and so
      is a diagonal. The observer picks a corner of its square and draws a line to each corner of
      yours. One or two blocked lines are half cover, and more are three-quarters.

      Our reading: it has a [[clear-view|clear view]] unless walls block two lines, or you are
      behind a low obstacle or in brush. Brush also leaves you [[light|lightly obscured]]. A line
      along a wall or past a corner is clear. With no line at all to your square, it can only
      [[listening|listen]]. One roll lasts a walk, and every square of it counts.
    inputs:
      observer.walled_off:
        {label: Behind a wall or a closed door, circumstance: true,
         surroundings: true, per_pair: true}
    facts:
      walled_off: observer.walled_off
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
        walled-off: {when: board.walled_off, gives: {observer.walled_off: true}}
        foliage:
          when: (board.in_brush or board.brush_lines > 0) and light in ("bright", "dim")
          gives: {light: haze}
        screened:
          when: board.wall_lines > 1 or board.low_lines > 0 or board.in_brush
          gives: {observer.watching: false}
        open-ground: {when: board.drawn, gives: {observer.watching: true}, yields: true}
      diagrams:
        corner:
          rule: clear-view
          title: Round a corner
          link: board.size=5x3&board.solid=1,0,4,1&s1.at=0,1&o1.at=4,2
        low-wall:
          rule: clear-view
          title: Behind a low wall
          link: board.size=5x3&board.low=1,0,1,2&s1.at=0,1&o1.at=4,1
        light:
          rule: carried-light
          title: A torch's rings
          link: "board.size=11x5&board.lights=torch,0,2&s1.at=6,2&o1.at=10,2\
            &scene.light=dark&scene.observer.watching=yes"
    examples:
      - title: Round a corner
        link: "board.size=5x2&board.solid=1,0,4,0&s1.at=0,0&o1.at=4,1&stealth=5"
        total: 5
      - title: The other way about
        link: "board.size=5x2&board.solid=1,0,4,0&o1.at=0,0&s1.at=4,1"
        allowed: false
      - title: A torch behind a closed door spoils no surprise
        link: "board.size=6x3&board.walls=3,0,3,3&board.doors=3,1,3,2&o1.at=1,1&s1.at=5,1\
          &task=surprise&scene.light=dark&carries=torch&stealth=5&o1.perception=0"
        success: 4/5
