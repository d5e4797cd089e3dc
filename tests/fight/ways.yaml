- why: a detour avoids the attack
  files: {m.txt: &fork ".....\n.###.\nR....\n##o##\nR: Rogue, side party, speed 40\no: Orc, side foes\n"}
  run: path m.txt Rogue E3
  want: {cost_ft: 20, opportunity_attacks: [Orc], safer_way: {cost_ft: 40, via: C1, opportunity_attacks: []}}
- why: via chooses that way
  files: {m.txt: *fork}
  run: play m.txt
  type: [rogue moves to E3 via C1]
  want: {cost_ft: 40, opportunity_attacks: []}
- why: leaving the shorter of two reaches provokes, and that attack is named
  files: {m.txt: "DDK...\nDD....\nD: Dragon, monster young red dragon, side foes\nK: Knight, side party\n"}
  run: play m.txt
  type: [move knight D1]
  says: [Opportunity attack from Dragon (claw)]
- why: an enemy that cannot act, or is behind glass, gets no attack
  files: {m.txt: "gK\"o..\n...###\ng: Gob, side foes, stunned\nK: Knight, side party\no: Orc, side foes, glaive\n"}
  run: path m.txt Knight A2 --via C2
  want: {opportunity_attacks: []}
- why: disengaging lasts for one move
  files: {m.txt: &melee "Ko....\nK: Knight, side party\no: Orc, side foes\n"}
  run: play m.txt
  type: [orc disengages, move orc D1, teleport orc B1, move orc D1]
  want: {opportunity_attacks: [Knight]}
- why: under minis, any step beside an enemy provokes
  files: {m.txt: "Ko\n..\nK: Knight, side party\no: Orc, side foes\n"}
  run: path m.txt Orc B2 --rules minis
  want: {opportunity_attacks: [Knight]}
- why: a shut door is named, and not the wall around it
  files: {m.txt: "A.#..\n..#..\n..+..\n"}
  run: path m.txt A E1
  want: {cost_ft: null, within_speed: false, path: [], in_the_way: [{kind: door, at: C3}]}
- why: so is an enemy in a corridor
  files: {m.txt: *melee}
  run: path m.txt Knight D1
  want: {cost_ft: null, in_the_way: [{name: Orc}]}
- why: a climb costs twice its height
  files: {m.yaml: &ledge "size: [4, 1]\nground: [{at: D1, elevation: 15}]\ncreatures: {A: {at: A1}}\n"}
  run: path m.yaml A D1
  want: {cost_ft: 45, climbs_ft: 15, within_speed: false}
- why: with a climb speed it costs its height, at that speed
  files: {m.yaml: *ledge}
  run: path m.yaml A D1 --set "A=climb 40"
  want: {cost_ft: 30, climbs_ft: 15, speed_ft: 40}
- why: a creature with wings flies up a ledge
  files: {m.yaml: *ledge}
  run: path m.yaml A D1 --set "A=fly 50"
  want: {cost_ft: 15, climbs_ft: 0, speed_ft: 50}
- why: spots climbs when it is asked to
  files: {m.yaml: *ledge}
  run: spots m.yaml A --move 45 --climb
  want: {spots: [{at: D1, cost_ft: 45}]}
- why: a walker has no way into the air
  files: {m.yaml: *ledge}
  run: play m.yaml
  type: [up A 10]
  says: [no fly speed]
- why: a flier goes over a wall that has a top
  files: {m.yaml: "size: [5, 1]\nterrain: [{at: C1, kind: wall, top: 10}]\ncreatures: {Bat: {at: A1, monster: bat, conditions: [flying]}}\n"}
  run: path m.yaml Bat E1
  want: {cost_ft: 20, path: [C1+10]}
- why: a flier that is knocked prone falls
  files: {m.yaml: &air "size: [3, 1]\ncreatures: {Imp: {at: A1+20, monster: imp, conditions: [flying]}, Wraith: {at: C1+20, monster: wraith, conditions: [flying]}}\n"}
  run: play m.yaml
  type: [imp is prone, wraith is prone, show]
  want: {creatures: [{name: Imp, elevation: 0, conditions: [prone]}, {name: Wraith, elevation: 20}]}
- why: a creature that ends in a gap is squeezing, and is easier to hit
  files: {m.txt: &gap "OO###.\nOO...T\n..###.\nO: Ogre\n"}
  run: play m.txt
  type: [move ogre D2, T attacks ogre]
  want: {roll: advantage}
- why: but not in 2024
  files: {m.txt: *gap}
  run: play m.txt --rules 2024
  type: [move ogre D2, show]
  want: {creatures: [{name: Ogre, at: D2, conditions: []}]}
- why: it stops squeezing once it is out
  files: {m.txt: *gap}
  run: play m.txt
  type: [move ogre D2, move ogre A2, show]
  want: {creatures: [{name: Ogre, conditions: []}]}
- why: it squeezes round a bend
  files: {m.txt: "OO####\nOO...#\n####.#\n####.#\n##....\n##....\nO: Ogre\n"}
  run: path m.txt Ogre C5
  not: {cost_ft: null}
- why: it cannot squeeze through a thin wall
  files: {m.yaml: "size: [6, 2]\nwalls: [{from: [3, 0], to: [3, 2]}]\ncreatures: {Ogre: {at: A1, size: large}}\n"}
  run: path m.yaml Ogre E1
  want: {cost_ft: null}
- why: a huge creature does not fit a 5 ft gap
  files: {m.txt: "GGG#...\nGGG....\nGGG#...\nG: Giant\n"}
  run: path m.txt Giant E1
  want: {cost_ft: null}
- why: a push keeps to the line from the pusher, and stops at a creature
  files: {m.txt: "W......\n..g....\n....b..\n.......\n"}
  run: play m.txt
  type: [push g 30 from W]
  want: {path: [C2, D3], in_the_way: [{name: b}]}
- why: a push into a chasm is a fall of no known depth
  files: {m.txt: "Wgc.\nc: chasm\n"}
  run: play m.txt
  type: [W shoves g]
  want: {falls_ft: null}
- why: Misty Step needs its range and sight, and is made anyway
  files: {m.txt: "W#.......\n"}
  run: play m.txt
  type: [W casts misty step to I1, where W]
  says: [40 ft away, cannot see the square, W is at I1]
- why: a teleport does not pass through a spell
  files: {m.txt: "A...........\n"}
  run: play m.txt
  type: [cast moonbeam F1, teleport A L1]
  want: {enters: [], leaves: [], opportunity_attacks: []}
- why: a prone creature has half its speed
  files: {m.txt: "A.....\nA: Al, prone\n"}
  run: path m.txt Al E1
  want: {cost_ft: 20, speed_ft: 15, within_speed: false}
- why: why draws the last move
  files: {m.txt: *melee}
  run: play m.txt
  type: [move orc F1, why]
  says: [the way, "! opportunity attack"]
- why: the colours of spots are said to be good and bad
  files: {m.txt: "g....\n..#..\n..#.R\ng: Guard, side foes\nR: Rogue, side party\n"}
  run: spots m.txt Rogue --move 10
  says: ["good: well covered", "bad: exposed"]
- why: walking through a wall of fire is entering it
  files: {m.txt: "A......\n"}
  run: play m.txt
  type: [cast wall of fire D1.nw D1.sw, A to G1]
  want: {enters: [wall-of-fire], leaves: [wall-of-fire]}
- why: a squeezing creature can be pushed along its gap
  files: {m.txt: "OO####\nOO...#\n######\nO: Ogre\n"}
  run: play m.txt
  type: [ogre to D2, push ogre 5 west]
  want: {path: [D2, C2], in_the_way: []}
- why: a grounded creature that is said to fly uses its fly speed
  files: {m.txt: "I.......\nI: Imp, monster imp\n"}
  run: play m.txt
  type: [imp flies to H1]
  want: {speed_ft: 40, within_speed: true}
- why: a specter goes through a wall as if it were difficult terrain
  files: {m.txt: "S#.\nS: Specter, monster specter\n"}
  run: path m.txt Specter C1
  want: {cost_ft: 15}
- why: a distance and a direction keep to the rule for diagonals
  files: {m.yaml: "size: [5, 5]\ndiagonals: 5-10-5\ncreatures: {Ann: {at: A1}}\n"}
  run: play m.yaml
  type: [ann moves 20 southeast]
  want: {cost_ft: 20, path: [D4]}
- why: a distance that is typed with a square is checked
  files: {m.txt: "A......\n"}
  run: play m.txt
  type: [A moves 10 ft to G1]
  says: [not the 10 ft that you gave]
