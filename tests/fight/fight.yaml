- why: a failed attempt to hide leaves nobody hidden
  files: {m.txt: "A..T\n"}
  run: play m.txt
  type: [hide T 19, show]
  not: {creatures: [{conditions: [hidden]}]}
- why: stepping into view ends it
  files: {m.txt: &screen ".....\n..#..\nA.#.T\n..#..\n.....\n"}
  run: play m.txt
  type: [hide T 25, move T B5, move T E3, see A T]
  want: {hidden: false}
- why: the DM may allow an ambush from the bushes
  files: {m.txt: "G;;;;;;;;F\n"}
  run: hide m.txt G --stealth 25 --allow
  want: {observers: [{name: F, result: hidden}]}
- why: the other conditions bear on the roll
  files: {m.txt: "A..T\nT: Target, restrained\n"}
  run: check m.txt A T
  want: {roll: advantage}
- why: so does long range
  files: {m.txt: "A.......T\nA: Thrower, range 20/60\n"}
  run: check m.txt A T
  want: {roll: disadvantage}
- why: a foe two sizes apart can be passed
  files: {m.txt: "######\nH.OO.T\n..OO..\n######\nH: Halfling, small\nO: Ogre\n"}
  run: spots m.txt H --shoot T
  want: {spots: [{at: E2}]}
- why: 2024, Sharpshooter beside an enemy
  files: {m.txt: "gA....T\nA: Archer, side party, sharpshooter\ng: Goblin, side foes\n"}
  run: check m.txt A T --rules 5e-2024
  want: {roll: normal}
- why: 2024, an ally's square costs nothing extra
  files: {m.txt: "#######\nAa....T\n#######\nA: Archer, side party\na: Friend, side party\n"}
  run: spots m.txt A --shoot T --rules 5e-2024
  want: {spots: [{at: C2, cost_ft: 10}]}
- why: 2024, the Stealth total is a DC, so a tie finds
  files: {m.txt: *screen}
  run: hide m.txt T --stealth 16 --perception 16 --rules 5e-2024
  want: {observers: [{result: located}]}
- why: 2024, nobody hides behind glass
  files: {m.txt: "..#..\nG.\".R\n..#..\n"}
  run: hide m.txt R --stealth 20 --rules 5e-2024
  want: {observers: [{result: seen}]}
- why: 2024, an attack ends hiding from everyone
  files: {m.txt: "G.:..\n..:.R\nH.:..\n"}
  run: play m.txt --rules 5e-2024
  type: [hide R 20, attack R G, R H]
  want: {roll: normal}
- why: 2024, Devil's Sight works in dim light
  files: {m.yaml: "light: dim\ngrid: W.T\ncreatures: {W: {symbol: W, devils-sight: 120}}\n"}
  run: see m.yaml W T --rules 5e-2024
  want: {sight: clear}
- why: a refusal mentions the DM's leave
  files: {m.txt: "G;;;;;;;;F\n"}
  run: hide m.txt G --stealth 25
  says: [--allow]
- why: and that leave lasts
  files: {m.txt: "G;;;;;;;;F\n"}
  run: play m.txt
  type: [hide G 25 --allow, move G B1, see F G]
  want: {hidden: true}
- why: a side hides, is set and is killed as one
  files: {m.txt: &sides "A.#.g\n..#.g\ng: Goblin, side foes\n"}
  run: play m.txt
  type: [hide foes 20, set foes prone, show]
  want: {creatures: [{name: Goblin 1, conditions: [hidden, prone]}, {name: Goblin 2, conditions: [hidden, prone]}]}
- why: and one undo takes that back
  files: {m.txt: *sides}
  run: play m.txt
  type: [kill foes, undo, show]
  not: {creatures: [{conditions: [dead]}]}
- why: beyond long range
  files: {m.txt: "A.......T\n"}
  run: check m.txt A T --range 10/30
  want: {in_range: false, roll: normal}
- why: Sharpshooter minds no long range
  files: {m.txt: "A.......T\nA: Thrower, range 20/60, sharpshooter\n"}
  run: check m.txt A T
  want: {in_range: true, roll: normal}
- why: dodging works only on what it sees
  files: {m.txt: "A..T\nT: Target, dodging, blinded\n"}
  run: check m.txt A T
  want: {roll: advantage}
- why: a stunned enemy does not hamper a shot
  files: {m.txt: "gA....T\nA: Archer, side party\ng: Goblin, side foes, stunned\n"}
  run: check m.txt A T
  want: {roll: normal}
- why: nor any enemy a crossbow expert's
  files: {m.txt: "gA....T\nA: Archer, side party, crossbow expert\ng: Goblin, side foes\n"}
  run: check m.txt A T
  want: {roll: normal}
- why: a skulker is not hampered by dim light
  files: {m.txt: "light: dim\nS..T\nS: Scout, skulker\n"}
  run: see m.txt S T
  want: {sight: lightly-obscured, perception_check: normal}
- why: 2024, a skulker has blindsight
  files: {m.txt: "light: dark\nS.T\nS: Scout, skulker\n"}
  run: see m.txt S T --rules 5e-2024
  want: {sense: blindsight}
- why: a bystander is nobody's enemy, and the word alone is still a name
  files: {m.txt: "A.b.c\nb: bystander\nc: Cook, bystander\n"}
  run: hide m.txt A
  want: {observers: [{name: bystander}]}
  count: {observers: 1}
