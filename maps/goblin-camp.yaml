# Three or four 2nd-level characters creep up on a camp at night. The fire lights the clearing, the goblins have
# darkvision, and the wolf has its nose: the way in is through the undergrowth on the west side.
name: Goblin camp at night
light: dark
grid: |
  ^^;;..^^....^^^^^^
  ^;;;.....*.....^^^
  .R;;...........%%^
  .;;;..*....g......
  ..;;..........B..^
  F.........%.......
  .C....^.......g..*
  ......^..g........
  ;;..====....w...^^
  ^;;......^^....^^^

creatures:
  Rogue: {symbol: R, side: party, size: small, ac: 14, speed: 25, traits: [naturally-stealthy, skulker]}
  Fighter: {symbol: F, side: party, ac: 18}
  Cleric: {symbol: C, side: party, ac: 16, speed: 25, darkvision: 60}
  Goblin: {symbol: g, side: goblins, size: small, ac: 15, passive: 9, darkvision: 60}
  Boss: {symbol: B, side: goblins, size: small, ac: 17, passive: 9, darkvision: 60}
  Wolf: {symbol: w, side: goblins, ac: 13, speed: 40, passive: 13, smell: 30, traits: [keen-hearing, keen-smell]}

terrain:
  - {at: "M5:M6", kind: mist, name: smoke}

lights:
  - {at: M6, bright: 20, dim: 20, name: campfire}

expect:
  - {observer: Fighter, target: g1, sight: clear, why: the goblins sit in their own firelight}
  - {observer: Wolf, target: Fighter, sight: unseen, located: true}
  - {observer: g1, target: Rogue, sight: lightly-obscured, sense: darkvision}
  - {hider: Rogue, observer: g1, stealth: 12, result: hidden}
  - {hider: Rogue, observer: Wolf, stealth: 12, result: located, why: only the wolf hears her}
  - {attacker: Fighter, target: Wolf, roll: advantage}
