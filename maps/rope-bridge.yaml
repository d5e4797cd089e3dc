name: The rope bridge
# A cave with a stream bed 20 ft below two shelves, and a bridge between them.
light: dark
grid: |
  ##################
  ####....#####...##
  ##..g....###..g..#
  #................#
  #..H.....g.......#
  #..............&.#
  ##.....P......####
  ###.....D....#####
  ##################
ground:
  - {at: "A1:F9", elevation: 20, name: west shelf}
  - {at: "M1:R9", elevation: 20, name: east shelf}
floors:
  - {at: "G5:L5", elevation: 20, name: bridge}
walls:
  - {at: "G5:L5", side: north, kind: low-wall, bottom: 20, tall: 3, name: rope rail}
  - {at: "G5:L5", side: south, kind: low-wall, bottom: 20, tall: 3, name: rope rail}
stairs:
  - {at: L7, from: 0, to: 20}
lights:
  - {at: N4, bright: 20, dim: 20, name: brazier}
creatures:
  Paladin: {symbol: P, ac: 18, side: party, light: torch}
  Druid: {symbol: D, ac: 14, side: party, darkvision: 60}
  Hobgoblin: {symbol: H, ac: 18, side: goblins, darkvision: 60}
  Goblin: {symbol: g, size: small, ac: 15, side: goblins, darkvision: 60}
  g3: {elevation: 20}
  Bat: {at: I3+30, size: tiny, blindsight: 60, side: goblins, conditions: [flying]}
expect:
  - {attacker: J5+0, target: g3, cover: total, why: the bridge is between them}
  - {attacker: Paladin, target: g3, attack: melee, in_reach: false}
  - {attacker: H3+0, target: H7+0, cover: none, why: the rails do not shield those under the bridge}
  - {attacker: Paladin, target: Hobgoblin, cover: total, why: it stands back from the edge}
