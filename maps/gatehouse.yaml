# A 5th-level party must cross open ground to a gate held by archers behind arrow slits.
name: The gatehouse
grid: |
  ..............#######
  ..^...........#.....#
  ......%%......!a....#
  .R............#..%..#
  ..........=...###+###
  K.........=...:......
  ...&..........:..C...
  .W............###+###
  .......==.....#.....#
  ..^...........!a..%.#
  ..........^...#.....#
  ..............#######

creatures:
  Ranger: {symbol: R, side: party, ac: 15, traits: [sharpshooter]}
  Knight: {symbol: K, side: party, ac: 20}
  Wizard: {symbol: W, side: party, ac: 12, traits: [war-mage-wand]}
  Archer: {symbol: a, side: garrison, ac: 13, passive: 12}
  Captain: {symbol: C, side: garrison, ac: 17, passive: 12}

expect:
  - {attacker: Ranger, target: a1, cover: three-quarters, effective_cover: none}
  - {attacker: a1, target: Knight, cover: none, why: an archer shoots freely through his own slit}
  - {attacker: Wizard, target: Captain, attack: spell, cover: three-quarters, ac_bonus: 5}
  - {attacker: Wizard, target: Captain, open: O7, cover: half, why: the portcullis rises as one; a barricade is still in the way}
  - {attacker: a1, target: N1, cover: total, why: the foot of the north tower is a blind spot}
