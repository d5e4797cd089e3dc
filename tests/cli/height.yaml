# Maps
- why: a legend's ledge raises the ground and whoever is in the middle of it
  files: {m.txt: &ledge "LAL..T\nL: ledge 10 ft\n"}
  run: check m.txt T A
  want: {cover: half, target: {elevation: 10}, heights: {from_ft: 5, waist_ft: 12.5, head_ft: 15}}
- why: a pit in metres
  files: {m.txt: "pAp..T\np: pit, 3 m deep\n"}
  run: show m.txt
  want: {creatures: [{name: A, elevation: -10}]}
- why: a wall with a height is shot over
  files: {m.txt: "..w..\nA.w.T\n..w..\nw: wall, 2 ft high\n"}
  run: check m.txt A T
  want: {cover: none}
- why: a creature on the brink is asked about
  files: {m.txt: "LA..T\nL: ledge 10 ft\n"}
  run: lint m.txt --strict
  exit: 1
  says: ["`on ledge`", "m.txt:1:2"]
- why: and its legend line settles it
  files: {m.txt: "LA..T\nL: ledge 10 ft\nA: Archer, on ledge\n"}
  run: show m.txt
  want: {creatures: [{name: Archer, elevation: 10}]}
- why: ground can be drawn in digits
  files: {m.yaml: "grid: A..T\nground: '3100'\n"}
  run: show m.yaml
  want: {creatures: [{name: A, elevation: 15}, {name: T, elevation: 0}]}
- why: a drawing of the ground must fit
  files: {m.yaml: "grid: A..T\nground: '310'\n"}
  run: show m.yaml
  exit: 2
  says: ["m.yaml:2", "4 by 1"]
- why: a top below its bottom is an error with its line
  files: {m.yaml: "grid: A..T\nwalls:\n  - {at: B1, side: east, bottom: 10, top: 5}\n"}
  run: show m.yaml
  exit: 2
  says: ["m.yaml:3"]
- why: so is a vast height
  files: {m.yaml: "grid: A..T\nfloors:\n  - {at: B1, elevation: 99999999}\n"}
  run: show m.yaml
  exit: 2
  says: ["m.yaml:3", "10,000"]
- why: a storey cannot be named after a size
  files: {m.yaml: "grid: A..T\nstoreys: [{name: large, elevation: 10}]\n"}
  run: show m.yaml
  exit: 2
  says: ["m.yaml:2", "E5/large"]
- why: a base keeps its storeys
  files:
    tower.yaml: &tower |
      grid: "<K...\n....."
      storeys: [{name: loft, elevation: 10, grid: ">R.\n..."}]
    m.yaml: "base: tower.yaml\ncreatures: {Cat: {at: C2/loft}}\n"
  run: check m.yaml Cat K
  want: {cover: total, attacker: {elevation: 10}}
# Places
- why: a place means whoever is at that height
  files: {m.yaml: *tower}
  run: check m.yaml B1/loft B1+0
  want: {attacker: {name: R}, target: {name: K}, cover: total, range_ft: 10}
- why: a what-if takes a height
  files: {m.txt: &open "A...T\n"}
  run: check m.txt A T --put T=B1+20 --attack melee
  want: {range_ft: 20, in_reach: false}
- why: a name beats a place only if it is exact
  files: {m.yaml: "size: [8, 2]\nground: [{at: G1, elevation: -5}]\ncreatures: {g15: {at: A1}}\n"}
  run: check m.yaml g15 G1-5
  want: {target: {at: G1, elevation: -5}}
- why: nobody stands in rock
  files: {m.txt: *ledge}
  run: check m.txt T C1+0
  exit: 2
  says: [rock, C1+10]
# Questions
- why: heat at a storey has only its floor
  files: {m.yaml: *tower}
  run: heat m.yaml --from R --level loft
  want: {cover: [[none, null]]}
  not: {cover: [[total]]}
- why: stairs lead up, and cost their rise
  files: {m.yaml: *tower}
  run: spots m.yaml K --shoot R --move 15
  want: {spots: [{at: A1, elevation: 10, cost_ft: 15, target_cover: none}]}
- why: a cliff is not walked up, and spots says so
  files: {m.txt: *ledge}
  run: spots m.txt T --shoot A
  says: [limbing]
- why: nor listed
  files: {m.txt: *ledge}
  run: spots m.txt T --shoot A
  not: {spots: [{at: C1}]}
- why: a flier keeps its elevation
  files: {m.yaml: "grid: '..&.T'\ncreatures: {Bat: {at: A1+20, conditions: [flying]}}\n"}
  run: spots m.yaml Bat --shoot T
  want: {spots: [{at: C1, elevation: 20, cost_ft: 10}]}
- why: a cylinder reaches a flier that a ball of its radius misses
  files: {m.yaml: &bird "size: [9, 9]\ncreatures: {Bird: {at: E5+30, conditions: [flying]}, Mage: {at: A5}}\n"}
  run: area m.yaml E5.se --spell ice-storm
  want: {shape: cylinder, creatures: [{name: Bird, affected: true}]}
- why: the ball
  files: {m.yaml: *bird}
  run: area m.yaml E5.se --spell fireball
  not: {creatures: [{name: Bird}]}
- why: a line can be aimed up
  files: {m.yaml: *bird}
  run: area m.yaml Mage --spell lightning-bolt --toward Bird
  want: {creatures: [{name: Bird, affected: true}]}
- why: light has a height too
  files: {m.yaml: "size: [3, 3]\nlight: dark\nlights: [{at: B2, bright: 10, dim: 10}]\n"}
  run: see m.yaml A1 B2+30
  want: {light: dark, sight: unseen}
- why: a floor shuts out the light below
  files: {m.yaml: "size: [3, 3]\nlight: dark\nlights: [{at: B2, bright: 40}]\nfloors: [{at: 'A1:C3', elevation: 10}]\n"}
  run: see m.yaml A1+10 B2+10
  want: {light: dark}
- why: tremorsense misses what is in the air
  files: {m.yaml: "size: [3, 3]\nlight: dark\ncreatures: {Worm: {at: A1, tremorsense: 60, hearing: 0}}\n"}
  run: see m.yaml Worm B2+10
  want: {located: false}
- why: the players' view leaves out those beyond the floor
  files: {m.yaml: *tower}
  run: show m.yaml --as K --set K=deafened
  count: {creatures: 1}
- why: a bare origin is the surface that somebody stands on there
  files:
    m.yaml: &gorge |
      size: [7, 3]
      ground: [{at: "C1:E3", elevation: -30}]
      floors: [{at: "C2:E2", elevation: 0, name: bridge}]
      creatures: {Mage: {at: A2}, Knight: {at: D2+0}, Troll: {at: E2-30}}
  run: area m.yaml D2 --spell fireball
  want: {elevation: 0, creatures: [{name: Knight, affected: true}]}
- why: a bare square under a bridge is the ground, and the answer says so
  files: {m.yaml: *gorge}
  run: check m.yaml Mage C2
  says: [The floor over it is C2+0]
- why: the players' view is of the bridge that they are level with
  files: {m.yaml: *gorge}
  run: show m.yaml --as Mage
  says: ["Level: bridge (0 ft)"]
- why: what is blamed is what sets the tier
  files:
    m.yaml: |
      grid: "###....\n#.#....\n###...."
      storeys: [{name: top, elevation: 20, grid: "===\n=A=\n==="}]
  run: check m.yaml G2 A --put A=C2/top
  says: [HALF COVER, blocked by the low wall]
# The prompt
- why: up and down add up, and undo takes one back
  files: {m.txt: *open}
  run: play m.txt
  type: [up A 20, down A 5, up A 30, undo, show]
  want: {creatures: [{name: A, elevation: 15, conditions: [flying]}]}
- why: a flier that moves keeps its elevation, and it survives a save
  files: {m.txt: *open}
  run: play m.txt
  type: [move A B1+20, move A C1, save out.yaml, show]
  want: {creatures: [{name: A, at: C1, elevation: 20}]}
- why: it lands on what is beneath it
  files: {m.txt: *ledge}
  run: play m.txt
  type: [move T C1+30, land T, show]
  want: {creatures: [{name: T, at: C1, elevation: 10}]}
- why: a walker keeps to its floor
  files: {m.yaml: *tower}
  run: play m.yaml
  type: [move R C2, move K C2, show]
  want: {creatures: [{name: R, at: C2, elevation: 10}, {name: K, at: C2, elevation: 0}]}
- why: a creature may be called Land
  files: {m.txt: "A...T\nA: Landlord\n"}
  run: play m.txt
  type: [land T]
  want: {attacker: {name: Landlord}}
# Lint
- why: a creature in mid-air that cannot fly
  files: {m.yaml: "grid: A...\ncreatures: {Ox: {at: C1+20}}\n"}
  run: lint m.yaml
  want: {findings: [{id: in-mid-air, line: 2}]}
- why: one inside a floor
  files: {m.yaml: "grid: A...\nfloors: [{at: C1, elevation: 10}]\ncreatures: {Ox: {at: C1+8}}\n"}
  run: lint m.yaml
  exit: 1
  says: [inside-terrain, "m.yaml:3"]
- why: a storey with no way up
  files: {m.yaml: "grid: A..B\nstoreys:\n  - {name: loft, elevation: 10, grid: '..'}\n"}
  run: lint m.yaml
  want: {findings: [{id: unreachable-storey, line: 3}]}
- why: and one with stairs
  files: {m.yaml: *tower}
  run: lint m.yaml --strict
  says: [all sound]
# Pictures
- why: a side view when height matters
  files: {m.txt: *ledge}
  run: check m.txt T A
  says: [From the side, "over the ledge (10 ft)"]
- why: in SVG too
  files: {m.txt: *ledge}
  run: check m.txt T A --svg -
  says: [From the side, "+10"]
- why: and none when it does not
  files: {m.txt: *ledge}
  run: check m.txt T E1
  never_says: [From the side]
- why: of two over one square, only the one that is drawn has its height written
  files: {m.yaml: *tower}
  run: check m.yaml E2 K --ascii
  never_says: ["+10+", "+10*", "+10o"]
- why: under proximity, the side view takes in a creature just beyond the shot
  files: {m.yaml: "grid: C.A.T.B\ncreatures: {A: {elevation: 10, conditions: [flying]}}\n"}
  run: check m.yaml A T --house proximity
  says: [From the side]
- why: stairs cut into rock can be climbed from ground at -20 ft
  files:
    m.yaml: |
      size: [5, 1]
      ground: [{at: A1, elevation: -20}, {at: "B1:E1", elevation: -5}]
      stairs: [{at: "B1:C1", from: -20, to: -5}]
      creatures: {A: {at: A1}}
  run: spots m.yaml A --move 60
  want: {spots: [{at: E1, elevation: -5}]}
- why: stairs cut into rock can be climbed from ground at 0 ft
  files:
    m.yaml: |
      size: [5, 1]
      ground: [{at: A1, elevation: 0}, {at: "B1:E1", elevation: 15}]
      stairs: [{at: "B1:C1", from: 0, to: 15}]
      creatures: {A: {at: A1}}
  run: spots m.yaml A --move 60
  want: {spots: [{at: E1, elevation: 15}]}
- why: stairs cut into rock can be climbed from ground at 20 ft
  files:
    m.yaml: |
      size: [5, 1]
      ground: [{at: A1, elevation: 20}, {at: "B1:E1", elevation: 35}]
      stairs: [{at: "B1:C1", from: 20, to: 35}]
      creatures: {A: {at: A1}}
  run: spots m.yaml A --move 60
  want: {spots: [{at: E1, elevation: 35}]}
- why: a slanting shot from behind a cliff's edge does not pass through the rock
  files: {m.yaml: "size: [14, 12]\nground: [{at: \"M1:N12\", elevation: 100}]\ncreatures: {Top: {at: N1}, Foot: {at: A11}}\n"}
  run: check m.yaml Top Foot
  want: {cover: total}
- why: control, from the edge itself there is a shot
  files: {m.yaml: "size: [14, 12]\nground: [{at: \"M1:N12\", elevation: 100}]\ncreatures: {Top: {at: M1}, Foot: {at: A11}}\n"}
  run: check m.yaml Top Foot
  want: {targetable: true}
- why: legs that are in plain view from under a bridge are not total cover
  files: {m.yaml: "size: [3, 4]\nfloors: [{at: \"A2:C3\", elevation: 10}]\ncreatures: {Ann: {at: B2+0}, Imp: {at: B4+10, conditions: [flying]}}\n"}
  run: check m.yaml Ann Imp
  want: {targetable: true}
