- why: lint reads nothing outside the repository, so a pull request cannot print the runner's files
  files:
    repo/maps/new.yaml: "base: ../../private/token\nexpect: [{attacker: nobody, target: A1, cover: none}]\n"
    private/token: "Qz7Kw\n"
  in: repo
  run: lint maps
  exit: 1
  never_says: ["Q, z", "Qz7"]
- why: a base inside the repository still works
  files: {repo/maps/new.yaml: "base: ../art/hall.txt\n", repo/art/hall.txt: "A..T\n"}
  in: repo
  run: lint maps
  exit: 0
- why: the players' view stops at a thin wall
  files:
    m.yaml: |
      size: [5, 3]
      walls: [{path: [[3, 0], [0, 0], [0, 3], [3, 3], [3, 0]]}]
      terrain: [{at: D1, kind: magical-darkness}, {at: D2, kind: door}, {at: D3, kind: fog}]
      creatures: {Hero: {at: A2}}
  run: show m.yaml --as Hero
  never_says: [fog, darkness, door]
- why: nor does a warning give a creature away
  files: {m.txt: "#########\n#H..#.s.#\n#########\nH: Hero\ns: Animated Statue\n"}
  run: show m.txt --as Hero
  never_says: [Statue]
- why: what convert writes is the same under YAML 1.2, where a bare 5e-2024 is a number
  files: {m.yaml: "rules: 5e-2024\ngrid: A..T\n"}
  run: convert m.yaml
  never_says: ["rules: 5e-2024\n"]
- why: nor does a wall tile, an illusion or a listed block show through a thin wall
  files:
    m.yaml: |
      grid: "A..+.\n...?.\n....."
      walls: [{from: [3, 0], to: [3, 3]}]
      terrain: [{at: D3, kind: wall}]
  run: show m.yaml --as A --ascii
  never_says: [fog, door, "####"]
- why: what is in plain view is still drawn
  files: {m.txt: "A..+.\n...?.\n...#.\n"}
  run: show m.txt --as A
  says: [fog, door, wall]
- why: a year names the edition
  files: {m.yaml: "rules: 2024\ngrid: A..T\n"}
  run: check m.yaml A T
  want: {rules: 5e-2024}
- why: any name that YAML 1.2 takes for a number is quoted
  files: {m.yaml: "size: [3, 1]\ncreatures: {1e3: {at: A1}, 0o17: {at: B1}}\n"}
  run: convert m.yaml
  says: ['"1e3":', '"0o17":']
- why: the repository's own folder can hold credentials
  files: {repo/.git/config: "Qz7Kw\n", repo/m.yaml: "base: .git/config\nexpect: [{attacker: x, target: A1, cover: none}]\n"}
  in: repo
  run: lint .
  exit: 1
  says: [outside-root]
  never_says: ["Q, z"]
- why: the whole repository is in bounds from any folder of it
  files: {repo/.git/HEAD: "", repo/maps/new.yaml: "base: ../art/hall.txt\n", repo/art/hall.txt: "A..T\n"}
  in: repo/maps
  run: lint .
- why: --root widens it
  files: {repo/new.yaml: "base: ../art/hall.txt\n", art/hall.txt: "A..T\n"}
  in: repo
  run: lint . --root ../art
- why: and so does a folder that is given
  files: {repo/x: "", other/new.yaml: "base: hall.txt\n", other/hall.txt: "A..T\n"}
  in: repo
  run: lint ../other
- why: a missing file outside is refused in the same words, so that lint tells nothing of what exists
  files: {repo/new.yaml: "base: ../nothing\n"}
  in: repo
  run: lint .
  exit: 1
  says: [outside-root]
- why: the hook passes over files that are no maps
  files: {maps/credits.txt: "Drawn for the winter campaign.\n", maps/map.schema.json: {type: object}}
  run: lint --only-maps maps/credits.txt maps/map.schema.json
- why: wildcards work where the shell leaves them
  files: {maps/a.txt: "A..T\n", maps/b.txt: "A..T\n", "maps/[c].txt": "A..T\n"}
  run: lint maps/[ab].txt maps/[c].txt
  says: [Checked 3 maps]
