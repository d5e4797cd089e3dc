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
- why: a wall with no stated top ends at the roof over it
  files: {m.yaml: "grid: \".#.\"\nfloors: [{at: \"A1:C1\", elevation: 10, name: roof}]\n"}
  run: check m.yaml A1+10 C1+10
  want: {cover: none}
- why: control, and still parts the rooms below
  files: {m.yaml: "grid: \".#.\"\nfloors: [{at: \"A1:C1\", elevation: 10, name: roof}]\n"}
  run: check m.yaml A1+0 C1+0
  want: {cover: total}
- why: a spell on level ground has a top
  files: {m.txt: "W....I\n"}
  run: play m.txt
  type: [up I 60, cast darkness F1+0, see W I]
  want: {sight: clear}
- why: tremorsense needs the same ground
  files: {m.yaml: "size: [6, 1]\nfloors: [{at: \"E1:F1\", elevation: 20}]\ncreatures: {X: {at: A1, tremorsense: 60, hearing: 0}, T: {at: F1+20}}\n"}
  run: see m.yaml X T --rules 2024
  not: {located_by: [tremorsense]}
- why: the players' view does not name a storey that they know nothing of
  files: {m.yaml: "size: [6, 3]\nstoreys: [{name: secret crypt, elevation: -10, grid: [\"######\", \"#....#\", \"######\"]}]\ncreatures: {Ann: {at: B2+10, side: party, conditions: [flying]}}\n"}
  run: show m.yaml --as party
  never_says: [crypt]
- why: a bridge written as terrain is pointed to `floors`, not called plain floor
  files: {m.yaml: "size: [5, 3]\nterrain: [{at: \"A2:E2\", kind: bridge, top: 20}]\n"}
  run: show m.yaml
  exit: 2
  says: [floors]
- why: a thin wall and a door end at the roof whose edge they are on
  files:
    m.yaml: &hut |
      size: [5, 1]
      walls: [{at: B1, side: west}, {at: C1, side: east, kind: door}]
      floors: [{at: "B1:C1", elevation: 10, name: thatched roof}]
  run: check m.yaml A1+10 E1+10
  want: {cover: none}
- why: the door under that roof is still shut
  files: {m.yaml: *hut}
  run: check m.yaml C1+0 E1+0
  want: {cover: total}
- why: walls end at a roof that covers only the room inside them
  files: {m.yaml: "grid: \".#.#.\"\nfloors: [{at: C1, elevation: 10, name: roof}]\n"}
  run: check m.yaml A1+10 E1+10
  want: {cover: none}
- why: a wall goes on above a balcony beside it
  files: {m.yaml: "grid: \".#.\"\nfloors: [{at: A1, elevation: 10, name: balcony}]\n"}
  run: check m.yaml A1+10 C1+10
  want: {cover: total}
- why: a thin wall goes on above a balcony that hangs from it
  files: {m.yaml: "size: [3, 1]\nwalls: [{at: A1, side: east}]\nfloors: [{at: A1, elevation: 10}]\n"}
  run: check m.yaml A1+10 C1+10
  want: {cover: total}
- why: a bridge passes over the wall that it crosses
  files:
    m.yaml: &crossing |
      grid: [".#.", ".#.", ".#.", ".#."]
      floors: [{at: "A1:C1", elevation: 10, name: bridge}]
  run: check m.yaml A1+10 C1+10
  want: {cover: none}
- why: away from that bridge, the wall still has no top
  files: {m.yaml: *crossing}
  run: check m.yaml A4+10 C4+10
  want: {cover: total}
- why: a wall goes through a loft to the roof
  files: {m.yaml: "grid: \".#.\"\nfloors: [{at: \"A1:C1\", elevation: 10, name: loft}, {at: \"A1:C1\", elevation: 20, name: roof}]\n"}
  run: check m.yaml A1+10 C1+10
  want: {cover: total}
- why: a wall between a lean-to and a hall reaches the higher roof
  files: {m.yaml: "grid: \".#.\"\nfloors: [{at: A1, elevation: 10, name: roof}, {at: C1, elevation: 30, name: roof}]\n"}
  run: check m.yaml A1+10 C1+10
  want: {cover: total}
- why: a wall with a stated top goes through the roof
  files: {m.yaml: "size: [3, 1]\nterrain: [{at: B1, kind: wall, top: 30}]\nfloors: [{at: \"A1:C1\", elevation: 10, name: roof}]\n"}
  run: check m.yaml A1+10 C1+10
  want: {cover: total}
- why: a flier over the rim of a ball of darkness is outside it
  files: {m.txt: "W.....I...\n"}
  run: play m.txt
  type: [up I 15, up W 15, cast darkness J1+0, see W I]
  want: {sight: clear}
- why: a flier in the top cube of a ball of darkness is inside it, head and all
  files: {m.txt: "W.....I...\n"}
  run: play m.txt
  type: [up I 15, up W 30, cast darkness G1+0, see W I]
  want: {sight: unseen}
- why: carried darkness is a ball too
  files: {m.txt: "W.....I..B\n"}
  run: play m.txt
  type: [up I 15, up W 15, cast darkness on B, see W I]
  want: {sight: clear}
- why: a distant flier does not lift an ogre's head out of the rim of a fog
  files: {m.yaml: "size: [12, 2]\ncreatures: {W: {at: A1}, O: {at: G1, size: large}, I: {at: A2+60}}\n"}
  run: play m.yaml
  type: [cast fog cloud K1.sw, see W O]
  want: {sight: unseen}
- why: an aura holds a flier straight over its caster
  files: {m.txt: "C.....I\n"}
  run: play m.txt
  type: [C casts spirit guardians, move I A1+10]
  says: [enters spirit guardians]
- why: an aura has a top
  files: {m.txt: "C.....I\n"}
  run: play m.txt
  type: [C casts spirit guardians, up I 20, move I B1+20]
  never_says: [enters]
- why: fog on a cliff's edge does not fall to its foot
  files: {m.yaml: "size: [9, 1]\nground: [{at: A1, elevation: 60}]\ncreatures: {W: {at: I1}, I: {at: C1}}\n"}
  run: play m.yaml
  type: [cast fog cloud A1, see W I]
  want: {sight: clear}
- why: fog on a low ledge reaches the ground beside it
  files: {m.yaml: "size: [9, 1]\nground: [{at: A1, elevation: 5}]\ncreatures: {W: {at: I1}, I: {at: C1}}\n"}
  run: play m.yaml
  type: [cast fog cloud A1, see W I]
  want: {sight: unseen}
- why: fog does not rise through the floor above
  files: {m.yaml: "size: [9, 1]\nstoreys: [{name: loft, elevation: 10}]\ncreatures: {W: {at: I1+10}, I: {at: C1+10}}\n"}
  run: play m.yaml
  type: [cast fog cloud C1+0, see W I]
  want: {sight: clear}
- why: fog under a narrow bridge rises round it
  files: {m.yaml: "size: [9, 3]\nfloors: [{at: \"A2:I2\", elevation: 10}]\ncreatures: {W: {at: I2+10}, I: {at: C2+10}}\n"}
  run: play m.yaml
  type: [cast fog cloud C2+0, see W I]
  want: {sight: unseen}
- why: a spell that was saved as a column still opens, and has a top
  files: {m.yaml: "size: [6, 1]\nkinds: {darkness: {like: magical-darkness, tall: 20}}\nterrain: [{at: \"C1:F1\", kind: darkness, name: darkness}]\ncreatures: {W: {at: A1}, I: {at: F1+60}}\n"}
  run: see m.yaml W I
  want: {sight: clear}
- why: only a zone takes up_to
  files: {m.yaml: "size: [3, 1]\nterrain: [{at: B1, kind: wall, up_to: 10}]\n"}
  run: show m.yaml
  exit: 2
  says: [only a zone]
- why: tremorsense reaches up a hill
  files: {m.yaml: "size: [6, 1]\nground: [{at: \"E1:F1\", elevation: 20}]\ncreatures: {X: {at: A1, tremorsense: 60, hearing: 0}, T: {at: F1}}\n"}
  run: see m.yaml X T --rules 2024
  want: {located_by: [tremorsense]}
- why: tremorsense runs from a ledge along the bridge that joins it
  files: {m.yaml: "size: [6, 1]\nground: [{at: A1, elevation: 20}]\nfloors: [{at: \"B1:F1\", elevation: 20}]\ncreatures: {X: {at: A1, tremorsense: 60, hearing: 0}, T: {at: F1+20}}\n"}
  run: see m.yaml X T --rules 2024
  want: {located_by: [tremorsense]}
- why: tremorsense does not jump between two platforms
  files: {m.yaml: "size: [6, 1]\nfloors: [{at: A1, elevation: 20}, {at: F1, elevation: 20}]\ncreatures: {X: {at: A1+20, tremorsense: 60, hearing: 0}, T: {at: F1+20}}\n"}
  run: see m.yaml X T --rules 2024
  not: {located_by: [tremorsense]}
- why: in 2014, tremorsense reaches a platform
  files: {m.yaml: "size: [6, 1]\nfloors: [{at: \"E1:F1\", elevation: 20}]\ncreatures: {X: {at: A1, tremorsense: 60, hearing: 0}, T: {at: F1+20}}\n"}
  run: see m.yaml X T
  want: {located_by: [tremorsense]}
- why: a platform written as terrain is pointed to the ground and to floors
  files: {m.yaml: "size: [5, 3]\nterrain: [{at: \"A2:E2\", kind: wooden platform}]\n"}
  run: show m.yaml
  exit: 2
  says: ["`ground`", "`floors`"]
- why: a mistyped level does not tell the players what storeys there are
  files: {m.yaml: "size: [6, 3]\nstoreys: [{name: secret crypt, elevation: -10}]\ncreatures: {Ann: {at: B2, side: party}}\n"}
  run: show m.yaml --as party --level attic
  exit: 2
  never_says: [crypt]
- why: terrain with an elevation is pointed to floors
  files: {m.yaml: "size: [5, 3]\nterrain: [{at: \"A2:E2\", kind: bridge, elevation: 20}]\n"}
  run: show m.yaml
  exit: 2
  says: ["`floors`"]
