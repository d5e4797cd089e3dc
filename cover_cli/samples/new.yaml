# A battle map for cover. Try `cover show FILE`, `cover check FILE William g1` and `cover lint FILE`.
version: 1
name: My encounter
rules: 5e          # or "5e-2024" (in quotes), minis
house: []          # such as proximity, own-cover, cluster, line-count, prone, missing-sense
bestiary: srd      # a monster's name fills in its size, AC and senses
light: bright      # or sunlight, dim, dark

# One character is one 5 ft square, and A1 is top left. Keep the | after `grid:`.
#   total cover:      # wall    + door (/ is open)    " window
#   three-quarters:   : portcullis    ! arrow slit    * thick tree
#   half:             = low wall    & statue    % furniture    ^ tree
#   no cover:         . floor    ; foliage    ? fog
# Letters are creatures. A block of one capital is one big creature; other repeats are numbered (g1, g2).
grid: |
  ############
  #W...=...g.#
  #....=.....#
  #.M.....&..#
  #......OO.g#
  #..%%..OO..#
  #####+######

creatures:
  William: {symbol: W, side: party, ac: 16, darkvision: 60, traits: [sharpshooter]}
  Moony: {symbol: M, side: party, size: small, light: torch}
  Goblin: {symbol: g, side: monsters, size: small, ac: 15, passive: 9}
  Ogre: {symbol: O, side: monsters, ac: 11}

# Thin walls lie along a square's side, or between any two points [x, y] counted from the top-left corner.
walls:
  - {from: [3, 4], to: [3, 5], kind: window}
  # - {at: E3, side: east, kind: door, name: gate}

terrain:
  - {at: "B5:B6", kind: fog}
  # - {circle: [6.5, 3.5], radius: 3, kind: thick-tree}

lights:
  - {at: K2, bright: 20, dim: 20}

# Heights are in feet. To try any of these, take away the # before it.
# ground: [{at: "J6:K6", elevation: 5, name: ledge}]      # solid rock below; a pit is negative
# floors: [{at: "G2:G6", elevation: 15, name: bridge}]    # open below; a `roof` ends the walls round it
# stairs: [{at: G6, from: 0, to: 15}, {at: F6, from: cellar, to: 0}]
# storeys: [{name: cellar, elevation: -10}]               # each may have a grid and creatures of its own
# A wall or terrain takes `tall: 8`, or `bottom` and `top`. A flier is `at: E3+20`, with `conditions: [flying]`.

# `cover lint` fails if one of these stops being true.
expect:
  - {attacker: William, target: g1, cover: half, effective_cover: none, why: he shoots over the low wall}
  - {observer: g1, target: Moony, sight: clear}
