section: Places to hide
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

      Our reading: a line along a wall or past a corner is clear, and one blocked line is partial
      cover. A thin wall is [[=thin_wall]] foot thick. Sound goes through [[barriers|doors and walls]]
      or round them, whichever costs less. A walk takes a check for each move, where that move ends.
    facts:
      square_side: 5
      low_obstacle_reach: 30
      thin_wall: 1
      squares_of_speed: 6
    labels:
      square_side: Feet per square
      low_obstacle_reach: Reach of a low obstacle’s cover
      thin_wall: Thickness of a thin wall
      squares_of_speed: Speed, in squares
    grid:
      square: square_side
      low_reach: low_obstacle_reach
      sized_by: [size, observer.size]
      spaces: {large: 2, huge: 3, gargantuan: 4, colossal: 6}
      pace: squares_of_speed // 2 if move in ("still", "half") else squares_of_speed
      sound_goes_round: true
      findings:
        distance: {input: observer.distance, amount: board.distance}
        door: {when: board.doors > 0, gives: {observer.door: true}}
        wall:
          when: board.walls + board.solids > 0
          input: observer.wall
          amount: thin_wall * board.walls + square_side * board.solids
        total-cover: {when: board.walled_off, gives: {cover: total}}
        fog: {when: cover == "total-concealment", gives: {cover: total-concealment}, yields: true}
        cover: {when: board.wall_lines > 1 or board.low_lines > 0, gives: {cover: cover}}
        undergrowth:
          {when: board.in_brush, gives: {terrain: noisy}, yields: true, label: Undergrowth}
        concealment:
          when: board.in_brush or board.brush_lines > 0
          gives: {cover: concealment}
          label: Concealment
        partial-cover: {when: board.wall_lines > 0, gives: {cover: partial}}
        creature:
          when: board.creature_lines > 0
          gives: {cover: creature}
          input: cover_size
          amount: board.creature_size
          yields: true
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
          rule: carried-lights
          title: A torch's rings
          link: "board.size=11x5&board.lights=torch,0,2&s1.at=6,2&o1.at=10,2\
            &scene.light=dark&scene.cover=none"
    examples:
      - title: Round a corner
        link: "board.size=5x2&board.solid=1,0,4,0&s1.at=0,0&o1.at=4,1&stealth=5&o1.perception=5"
        success: 247/400
      - title: The other way about
        link: "board.size=5x2&board.solid=1,0,4,0&o1.at=0,0&s1.at=4,1&stealth=5"
        allowed: false
      - title: Four diagonals
        link: "board.size=8x8&s1.at=0,0&o1.at=4,4&stealth=5&o1.perception=5"
        success: 33/50
      - title: From a large guard's nearest square
        link: "board.size=12x3&s1.at=10,0&o1.at=4,0&o1.size=large&stealth=5&o1.perception=5"
        success: 247/400
      - title: A typed distance outranks the board
        link: "board.size=8x8&s1.at=0,0&o1.at=4,4&o1.distance=90&stealth=5&o1.perception=5"
        success: 69/80
      - title: A corridor gives no cover
        link: "board.size=4x3&board.walls=0,1,4,1;0,2,4,2&o1.at=0,1&s1.at=3,1&stealth=5"
        allowed: false
      - title: Behind a low wall
        link: "board.size=6x3&board.low=3,1&o1.at=0,1&s1.at=4,1&stealth=5&o1.perception=5"
        success: 247/400
      - title: The guard is nearer to it
        link: "board.size=6x3&board.low=3,1&s1.at=0,1&o1.at=4,1&stealth=5"
        allowed: false
      - title: Behind a closed door
        link: "board.size=6x3&board.walls=3,0,3,1;3,2,3,3&board.doors=3,1,3,2&o1.at=1,1\
          &s1.at=5,1&stealth=5&o1.perception=8"
        outcomes: {unaware: 7/10, aware-of-location: 3/10}
      - title: The door is open
        link: "board.size=6x3&board.walls=3,0,3,1;3,2,3,3&board.open_doors=3,1,3,2&o1.at=1,1\
          &s1.at=5,1&stealth=5"
        allowed: false
      - title: Six squares from a sconce
        link: "board.size=13x3&scene.light=dark&scene.cover=none&board.lights=torch,0,1\
          &s1.at=6,1&o1.at=12,1&stealth=8&o1.perception=4"
        success: 161/200
      - title: In a wall's shadow
        link: "board.size=13x3&scene.light=dark&scene.cover=none&board.lights=torch,0,1\
          &board.walls=3,0,3,3&s1.at=6,1&o1.at=12,1&stealth=8&o1.perception=4"
        success: 91/100
      - title: Ahead of the party's torch
        link: "board.size=13x3&scene.light=dark&scene.cover=none&s1.at=6,1&s2.at=0,1\
          &s2.carries=torch&s2.task=waits&o1.at=12,1&stealth=8&o1.perception=4"
        success: 161/200
      - title: A walk of three checks
        link: board.size=13x3&s1.at=0,1;3,1;6,1&o1.at=12,1&stealth=8&o1.perception=6
        success: 3044577/6400000
      - title: One roll, and a patrol that turns back
        link: board.size=13x3&s1.at=0,1;3,1;6,1&o1.at=12,1;8,1&rolls=kept&stealth=8&o1.perception=6
        success: 8679/16000
