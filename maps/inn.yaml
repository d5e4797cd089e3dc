name: The Hanged Stag
# A common room open to the rafters, with a gallery and two bedrooms over its west end.
grid: |
  ################
  #....#<........#
  #.%%.+...%%..O.#
  #....#...%%....#
  ######.K.......+
  #..%......t....#
  #.I%...%%...%%.#
  #..%...%%.B.%%.#
  ########""######
storeys:
  - name: upstairs
    elevation: 10
    grid: |
      ################
      #%..#.>        #
      #.A./..        #
      #...#.R        #
      #####..        #
      #...#.t        #
      #%..+..        #
      #...#..        #
      ################
    walls:
      - {at: "G2:G8", side: east, kind: low-wall, name: railing}
floors:
  - {at: "A1:P9", elevation: 20, name: roof}
creatures:
  Knight: {symbol: K, ac: 18, side: party}
  Bard: {symbol: B, ac: 14, side: party}
  Rogue: {symbol: R, ac: 15, side: party}
  Thug: {symbol: t, ac: 11, side: gang}
  Boss: {symbol: O, ac: 12, side: gang}
  Assassin: {symbol: A, ac: 15, side: gang}
  Innkeeper: {symbol: I, traits: [bystander]}
  Imp: {at: L4+10, size: tiny, ac: 13, side: gang, conditions: [flying]}
expect:
  - {attacker: Rogue, target: Boss, cover: none, why: over the railing and down}
  - {attacker: Boss, target: Rogue, cover: half, why: the railing shields those on the gallery}
  - {attacker: Thug 1, target: G6+0, cover: none, why: and not those below it}
  - {attacker: Rogue, target: Innkeeper, cover: total, why: the floor is between them}
