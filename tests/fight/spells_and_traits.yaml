# Model-labelled. tests/examples.py describes the keys.
- why: sunlight hampers a kobold's Perception by sight
  files: {m.txt: &sunny "light: sunlight\nk...T\nk: Kobold, monster kobold\n"}
  run: see m.txt Kobold T
  want: {sight: clear, perception_check: disadvantage}
- why: and not that of whoever looks at the kobold
  files: {m.txt: *sunny}
  run: see m.txt T Kobold
  want: {perception_check: normal}
- why: a monster may lack one of its traits
  files: {m.yaml: "light: sunlight\nsize: [5, 1]\ncreatures: {K: {at: A1, monster: kobold, lacks: [sunlight-sensitivity]}}\n"}
  run: check m.yaml K E1
  want: {roll: normal}
- why: a wind wall stops an arrow
  files: {m.txt: &field "........\nA......T\n........\n"}
  run: play m.txt
  type: [cast wind wall D1.nw D3.sw, A shoots T with longbow]
  want: {possible: false, prevented_by: [cover]}
- why: and not a fire bolt
  files: {m.txt: *field}
  run: play m.txt
  type: [cast wind wall D1.nw D3.sw, A casts fire bolt at T]
  want: {possible: true, cover: none}
- why: a blade barrier gives three-quarters cover
  files: {m.txt: *field}
  run: play m.txt
  type: [cast blade barrier D1.nw D3.sw, A T]
  want: {cover: three-quarters}
- why: and is crossed at double cost
  files: {m.txt: *field}
  run: play m.txt
  type: [cast blade barrier D1.nw D3.sw, spots A --move 20]
  want: {spots: [{at: D2, cost_ft: 20}]}
- why: a wall of thorns is crossed at four times the cost
  files: {m.txt: *field}
  run: play m.txt
  type: [cast wall of thorns D1.nw D3.sw, spots A]
  want: {spots: [{at: D2, cost_ft: 30}]}
- why: a tiny hut is seen out of
  files: {m.txt: *field}
  run: play m.txt
  type: [A casts tiny hut, see A T]
  want: {sight: clear}
- why: and not into
  files: {m.txt: *field}
  run: play m.txt
  type: [A casts tiny hut, see T A]
  want: {sight: unseen}
- why: a tiny hut ends when its caster leaves
  files: {m.txt: *field}
  run: play m.txt
  type: [A casts tiny hut, move A F2]
  says: [That ends tiny hut]
- why: the bars of a forcecage give three-quarters cover
  files: {m.txt: *field}
  run: play m.txt
  type: [A casts forcecage at T, A T]
  want: {cover: three-quarters}
- why: several targets are one document
  files: {m.txt: "A..T.U\n"}
  run: play m.txt
  type: [A casts magic missile at T and U]
  want: {results: [{target: {name: T}}, {target: {name: U}}]}
- why: an unknown spell gets the three nearest names
  files: {m.txt: *field}
  run: check m.txt A T --using firebal
  exit: 2
  says: ["'fireball', 'fire-bolt' or 'fire-shield'"]
- why: a monster's figures follow the rules
  files: {m.txt: "A..w\nw: Wolf, monster wolf\n"}
  run: play m.txt
  type: [rules 2024, attack A wolf]
  want: {rules: 5e-2024, ac: 12}
- why: allies on opposite sides of a hex flank it
  files: {m.yaml: "shape: hex-rows\ngrid: ATB\ncreatures: {A: {symbol: A, side: x}, B: {symbol: B, side: x}, T: {symbol: T, side: y}}\n"}
  run: check m.yaml A T --attack melee --house flanking
  want: {roll: advantage}
- why: allies side by side do not flank
  files: {m.txt: "AT\nB.\nA: Ann, side x\nB: Bo, side x\nT: Troll, side y\n"}
  run: check m.txt Ann Troll --attack melee --house flanking
  want: {roll: normal, allies_adjacent: [Bo]}
- why: spots rules on the weapon that is named
  files: {m.txt: "A...T\nA: Ann, side x\nT: Troll, side y\n"}
  run: spots m.txt Ann --shoot Troll --using glaive
  want: {spots: [{at: C1, in_reach: true}, {at: B1, in_reach: false}]}
- why: an expectation can name a weapon
  files: {m.yaml: "grid: A...T\nexpect: [{attacker: A, target: T, using: dagger, possible: false}]\n"}
  run: lint m.yaml
  exit: 1
  says: [--using dagger]
- why: an area that is aimed at a creature says when it does not reach it
  files: {m.txt: *field}
  run: play m.txt
  type: [A casts burning hands at T]
  says: [It does not reach T]
