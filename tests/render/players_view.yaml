- why: a hidden caster's aura does not show the players where it is
  files:
    m.yaml: &druid |
      size: [20, 3]
      creatures:
        Ann: {at: A2, side: party}
        Druid: {at: P2, side: foes, conditions: [invisible, hidden], stealth: 30}
  run: play m.yaml
  type: [cast antilife shell druid, show --as party]
  never_says: ["∴"]
- why: the aura of a caster in sight is drawn
  files: {m.yaml: *druid}
  run: play m.yaml
  type: [cast antilife shell druid, reveal druid, unset druid invisible, show --as party]
  says: ["∴ antilife shell"]
- why: so is a marking that stays where a hidden caster put it
  files: {m.yaml: *druid}
  run: play m.yaml
  type: [cast zone of truth H2, show --as party]
  says: ["∴ zone of truth"]
- why: darkness is seen although its bearer is not
  files:
    m.yaml: |
      size: [9, 3]
      terrain: [{at: "F1:H3", kind: magical-darkness, name: darkness, follows: Drow}]
      creatures: {Ann: {at: A2}, Drow: {at: G2, conditions: [hidden], stealth: 30}}
  run: show m.yaml --as Ann
  says: [magical darkness]
  never_says: [Drow, G2]
- why: so is light, but not the square that it comes from
  files:
    m.yaml: |
      size: [12, 1]
      light: dark
      terrain: [{at: "H1:J1", kind: bright, name: daylight, follows: Priest}]
      lights: [{at: I1, bright: 5, dim: 15, name: daylight}]
      creatures: {Ann: {at: A1}, Priest: {at: I1, conditions: [invisible, hidden], stealth: 30}}
  run: show m.yaml --as Ann
  says: [dim light]
  never_says: ["☼"]
- why: a flier is told of a terrace that it sees, and not of a cellar
  files:
    m.yaml: &estate |
      size: [5, 1]
      storeys:
        - {name: terrace, elevation: 10, grid: ["   .."]}
        - {name: cellar, elevation: -10, grid: ["....."]}
      creatures: {Owl: {at: A1+30, conditions: [flying]}}
  run: show m.yaml --as Owl
  says: ["--level draws terrace (10 ft)"]
  never_says: [cellar]
- why: a level that is asked for is not named unless it is known
  files: {m.yaml: *estate}
  run: show m.yaml --as Owl --level cellar
  says: ["Level: -10 ft"]
  never_says: [cellar]
- why: one that is seen keeps its name
  files: {m.yaml: *estate}
  run: show m.yaml --as Owl --level terrace
  says: ["Level: terrace (10 ft)"]
- why: a blind creature knows the storey that it stands on
  files: {m.yaml: *estate}
  run: show m.yaml --as Owl --put Owl=E1/terrace --set Owl=blinded
  says: ["Level: terrace (10 ft)"]
- why: statues and windows are drawn on a map with heights
  files: {m.yaml: "grid: 'A.&.\".'\nground: [{at: F1, elevation: 5}]\n"}
  run: show m.yaml --as A
  says: [statue, window]
- why: a bridge overhead is drawn
  files: {m.yaml: "grid: A....\nfloors: [{at: C1, elevation: 15}]\n"}
  run: show m.yaml --as A
  says: ["≡ floor at 15 ft"]
