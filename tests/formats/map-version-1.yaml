# Every key of format version 1. Never edit this file: later releases must open it as it is.
version: 1
name: The crypt
rules: 5e-2024
house: [proximity]
light: dark
shape: square
diagonals: 5-10-5
grid: |
  ############
  #W.......OO#
  #........OO#
  #..o.......#
  ############
legend: {o: statue}
walls:
  - {from: [5, 1], to: [5, 2]}
  - {at: E3, side: east, kind: door, open: true, name: gate}
  - {path: [[1, 3.5], [1.25, 3.75], [1.5, 4]]}
terrain:
  - {at: "G2:H2", kind: illusion, seen_through_by: [William], name: false wall}
  - {circle: [3.5, 1.5], radius: 2, kind: thick-tree}
  - {polygon: [[6, 3.2], [7, 3.2], [6.5, 4]], kind: furniture}
lights:
  - {at: C3, bright: 20, dim: 20, magical: true, name: orb}
creatures:
  William:
    symbol: W
    ac: 16
    speed: 35
    side: party
    perception: 3
    darkvision: 60
    traits: [sharpshooter]
    light: {bright: 20, dim: 20}
  Goblin: {at: I3, size: small, conditions: [prone, hidden], stealth: 14, revealed_to: [William], facing: north-west}
  Ogre:
    symbol: O
    reach: 10
    passive: 8
    blindsight: 10
    truesight: 5
    tremorsense: 15
    devils-sight: 20
    hearing: 30
    smell: 30
    true_form: oni
    notes: asleep
expect:
  - {attacker: William, target: C3, cover: none, put: {William: B3}, set: William=prone, roll: disadvantage}
  - {observer: Ogre, target: Goblin, sight: clear, why: blindsight}
  - {hider: Goblin, observer: Ogre, stealth: 20, still: true, result: seen}
  - {origin: I3.ne, target: Ogre, sphere: 10, affected: true, close: gate}
lint: {skip: [door-in-no-wall]}
