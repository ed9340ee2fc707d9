section: Sight and sound
rules:
  on-a-grid:
    title: On a grid
    aka: [battle map, squares, diagonals, corner, low wall, facing]
    origin: reading
    sources: [{book: foundry}]
    text: |
      The rules have no grid. In the [[sources|Foundry system]] a square is [[=square_side]] feet,
      and a diagonal half as much again.

      Our reading: a creature fills one square. An enemy picks a corner of its own and draws a line
      to each corner of yours. It has you in [[plain-sight|plain sight]] unless walls block two
      lines, or you are behind a low obstacle or in brush. It looks all round, unless you give it a
      facing: then it is [[looking-away|looking away]] from anyone behind it. One roll lasts a walk,
      and every square of it counts.
    facts:
      square_side: 2
      squares_of_speed: 3
    labels:
      square_side: Feet per square
      squares_of_speed: Speed, in squares
    grid:
      square: square_side
      pace: squares_of_speed
      one_roll: true
      worst_square: "True"
      findings:
        distance: {input: observer.distance, amount: board.distance}
        behind: {when: board.behind or board.walled_off, gives: {observer.looking_away: true}}
        screened:
          when: board.wall_lines > 1 or board.low_lines > 0 or board.in_brush
          gives: {observer.plain_sight: false}
        open-ground: {when: board.drawn, gives: {observer.plain_sight: true}, yields: true}
      diagrams:
        corner:
          rule: plain-sight
          title: Round a corner
          link: board.size=5x3&board.solid=1,0,4,1&s1.at=0,1&o1.at=4,2
        low-wall:
          rule: plain-sight
          title: Behind a low wall
          link: board.size=5x3&board.low=1,0,1,2&s1.at=0,1&o1.at=4,1
        light:
          rule: carried-light
          title: A flashlight's rings
          link: "board.size=18x5&board.lights=flashlight,0,2&s1.at=8,2&o1.at=17,2\
            &scene.light=dark&scene.observer.plain_sight=yes"
    examples:
      - title: Beyond a guard's flashlight, 32 feet off
        link: "board.size=17x3&o1.at=0,1&s1.at=16,1&light=dark&move=still&o1.plain_sight=yes\
          &o1.carries=flashlight"
        success: "1"
      - title: In front of a guard
        link: "board.size=5x2&board.solid=1,0,4,0&o1.at=0,0&s1.at=4,1&stealth=5"
        outcomes: {detected: 1}
      - title: Keeping still behind his back
        link: "board.size=6x3&board.low=0,0&s1.at=0,1&o1.at=3,1&o1.faces=e&move=still"
        outcomes: {hidden: 1}
