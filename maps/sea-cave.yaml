# Smugglers unload by lantern light in a cave whose walls follow no grid line. A troll sleeps in the side grotto.
name: Smugglers' cave
light: dark
size: [18, 11]

walls:
  - {path: [[0, 3.6], [2.2, 3.1], [3.7, 1.4], [6.8, 0.6], [9.4, 1.3], [10.6, 3.2], [11.5, 2.9]]}
  - {path: [[11.5, 2.9], [12.3, 0.9], [15.6, 0.4], [17.6, 2.2], [17.2, 4.6], [14.4, 5.2]]}
  - {path: [[14.4, 5.2], [16.8, 6.4], [16.3, 9.3], [12.2, 10.6], [7.5, 10.2], [4.6, 8.3], [2.4, 6.7], [0, 6.4]]}

terrain:
  - {polygon: [[6.2, 4.1], [7.6, 3.7], [8.3, 5.2], [7.1, 6.3], [6.1, 5.4]], kind: wall, name: rock pillar}
  - {at: "K8:L8", kind: furniture, name: crates}
  - {circle: F8, radius: 2, kind: statue, name: stalagmite}

lights:
  - {at: M9, bright: 15, dim: 15, name: lantern}

creatures:
  Paladin: {at: B5, side: party, ac: 18, light: torch}
  Druid: {at: A6, side: party, ac: 14, darkvision: 60}
  Lookout: {at: J5, side: smugglers, ac: 12, passive: 12}
  Smuggler: {at: L9, side: smugglers, ac: 12}
  Mage: {at: O8, side: smugglers, ac: 12}
  Troll: {at: N2, size: large, reach: 5, ac: 15, darkvision: 60, conditions: [prone, distracted]}

expect:
  - {attacker: Paladin, target: Lookout, cover: total, why: the pillar hides the lookout from the cave mouth}
  - {attacker: Paladin, target: Mage, put: Mage=M2, cover: total, why: the near end of the grotto is out of sight}
  - {attacker: Druid, target: Smuggler, cover: half}
  - {attacker: Paladin, target: F2, cover: none, why: a slanted wall beside a square gives it nothing}
  - {observer: Mage, target: Paladin, light: bright}
