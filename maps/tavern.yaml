# A brawl in a common room, ruled with thin walls and played by the Miniatures rules.
name: Brawl at the Gilded Eel
rules: minis
grid: |
  +---+---+---+-"-+---+---+---+---+---+
  |                       |       | % |
  +   +   +   +   +   +   +   +   +-/-+
  |     %   t       M     = K         |
  +   +   +   +   +   +   +   +   +   +
  |     B           %     =           |
  +   +   +   +   +   +   +-/-+---+---+
  |         %   H   H                 |
  +   +   +   +   +   +   +   +   +   +
  | t           H   H       %   %     |
  +---+-+-+---+---+---+-"-+---+---+---+

creatures:
  Monk: {symbol: M, side: party, ac: 16, speed: 40}
  Bard: {symbol: B, side: party, ac: 13}
  Thug: {symbol: t, side: gang, ac: 11}
  Half-ogre: {symbol: H, side: gang, ac: 12, reach: 10}
  Keeper: {symbol: K, ac: 10}

expect:
  - {attacker: Monk, target: Keeper, cover: cover, ac_bonus: 4, why: the bar is a low wall}
  - {attacker: Half-ogre, target: Monk, attack: melee, in_reach: true, cover: cover, why: a table is between them}
  - {attacker: t1, target: Bard, attack: melee, cover: none, provokes: true}
