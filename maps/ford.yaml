# An ambush at a ford, on hexes: bandits in the trees on the far bank, and their ogre on the road.
name: Ambush at the ford
shape: hex-rows
grid: |
  ..^...~~..^b^.
  ......~~...^..
  .S..&..~~.....
  P......~~..OO.
  .D..%..~~...O.
  .......~~.=...
  .^^...~~..=b.^

creatures:
  Scout: {symbol: S, side: party, ac: 14}
  Paladin: {symbol: P, side: party, ac: 18}
  Druid: {symbol: D, side: party, ac: 14}
  Bandit: {symbol: b, side: bandits, ac: 12}
  Ogre: {symbol: O, side: bandits, ac: 11}

expect:
  - {attacker: Paladin, target: Ogre, cover: half, range_ft: 55}
  - {attacker: Druid, target: b2, cover: half, why: he kneels behind the field wall}
  - {origin: L4, target: Ogre, spell: shatter, affected: true}
