# A clear view in 2024
- why: in 2024 one cannot hide while any enemy has a clear view
  files:
    m.txt: &watched |
      R.#.G
      ..#..
      O.#..
      R: Rogue, side party
      G: Guard, side foes
      O: Orc, side foes
  run: hide m.txt Rogue --stealth 18 --rules 2024
  want:
    observers:
      - {name: Orc, result: seen}
      - {name: Guard, result: located, needs: null, reasons: [it cannot hide in clear view of Orc]}
- why: the summary names that enemy, and offers no total
  files: {m.txt: *watched}
  run: hide m.txt Rogue --rules 2024
  says: [in clear view of Orc.]
  never_says: [wins every contest, Sides say]
- why: in 2014 each observer is judged alone
  files: {m.txt: *watched}
  run: hide m.txt Rogue --stealth 18
  want: {observers: [{name: Orc, result: seen}, {name: Guard, result: hidden}]}
- why: a friend's view does not matter
  files: {m.txt: *watched}
  run: hide m.txt Rogue --stealth 18 --rules 2024 --set "Orc=side party"
  want: {observers: [{name: Guard, result: hidden}]}
- why: an unconscious enemy has no view
  files: {m.txt: *watched}
  run: hide m.txt Rogue --stealth 18 --rules 2024 --set Orc=unconscious
  want: {observers: [{name: Guard, result: hidden}]}
- why: a view past three-quarters cover is not clear
  files: {m.txt: "G#R.:.O\nR: R, side party\n"}
  run: hide m.txt R --stealth 18 --rules 2024
  want: {observers: [{name: G, result: hidden}, {name: O, result: hidden}]}
- why: the DM's leave lifts a view through foliage
  files: {m.txt: &leafy "G#R.;.O\nR: R, side party\n"}
  run: hide m.txt R --stealth 18 --rules 2024 --allow
  want: {observers: [{name: G, result: hidden}, {name: O, result: hidden}]}
- why: to a hider with a side, a creature with none is an enemy
  files: {m.txt: *leafy}
  run: hide m.txt R --stealth 18 --rules 2024
  says: [in clear view of O.]
- why: where neither has a side, the answer leaves it to the DM
  files: {m.txt: "G#R...O\n"}
  run: hide m.txt R --stealth 18 --rules 2024
  says: [HIDDEN from G, Sides say who is an enemy]
- why: see agrees with hide about one who is already hiding
  files: {m.txt: *watched}
  run: see m.txt Guard Rogue --rules 2024 --set "Rogue=hidden,stealth 18"
  want: {hidden: false, located_by: [hearing], reasons: [it cannot hide in clear view of Orc]}
- why: a failed attempt does not tell an enemy whom no sense reaches
  files: {m.txt: *watched}
  run: see m.txt Guard Rogue --rules 2024 --set "Rogue=hidden,stealth 3" --set Guard=deafened
  want: {located: false}
- why: a side is told who has the view
  files: {m.txt: *watched}
  run: play m.txt --rules 2024
  type: [hide party 18]
  says: ["Rogue fails to hide, in clear view of Orc."]
- why: an enemy who comes to see a hider ends its hiding
  files: {m.txt: *watched}
  run: play m.txt --rules 2024
  type: [move orc E3, hide rogue 18, move orc A3]
  says: [Rogue is seen by Orc. Rogue is no longer hidden.]
- why: and it is not hidden again when that enemy leaves
  files: {m.txt: *watched}
  run: play m.txt --rules 2024
  type: [move orc E3, hide rogue 18, move orc A3, move orc E3, see guard rogue]
  want: {hidden: false}

# Searching
- why: a search says whom it finds
  files:
    m.txt: &ambush |
      L.#a
      B.#b
      L: Lia, side party
      B: Bo, side party, deafened
      a: Sneak, side foes, hidden, stealth 16
      b: Shade, side foes, hidden, stealth 22
  run: play m.txt
  type: [search lia 18]
  says: [Lia searches with 18 and finds Sneak (D1).]
  never_says: [Shade]
- why: whoever is found is revealed to the searcher
  files: {m.txt: *ambush}
  run: play m.txt
  type: [search lia 18, see lia sneak]
  want: {hidden: false, located: true}
- why: and to nobody else
  files: {m.txt: *ambush}
  run: play m.txt
  type: [search lia 18, see bo sneak]
  want: {hidden: true}
- why: a search can be undone
  files: {m.txt: *ambush}
  run: play m.txt
  type: [search lia 18, undo, see lia sneak]
  want: {hidden: true}
- why: in 2014 a tie goes to the hider
  files: {m.txt: *ambush}
  run: play m.txt
  type: [search lia 16]
  says: [finds nobody]
- why: in 2024 a tie finds it, and ends its hiding
  files: {m.txt: *ambush}
  run: play m.txt --rules 2024
  type: [search lia 16]
  says: [finds Sneak (D1). Sneak is no longer hidden.]
- why: each member of a side finds what its own senses reach
  files: {m.txt: *ambush}
  run: play m.txt
  type: [search party 25]
  says: ["finds Sneak (D1, by Lia) and Shade (D2, by Lia)."]
- why: no total finds a hider whom no sense reaches
  files: {m.txt: *ambush}
  run: play m.txt
  type: [set shade still, search lia 30]
  says: [finds Sneak (D1). No sense reaches 1 hider]
- why: a hider with no Stealth total is left to the DM
  files: {m.txt: "L#a\nL: Lia\na: Sneak, hidden\n"}
  run: play m.txt
  type: [search lia 18]
  says: [finds nobody, "`hide Sneak 15`"]
- why: a search does not find the searcher, or its friends
  files: {m.txt: *ambush}
  run: play m.txt
  type: [search sneak 30]
  says: [finds nobody]
- why: a search that is typed wrongly is refused with the form that would work
  files: {m.txt: *ambush}
  run: play m.txt
  type: [search bo, search lia 1d20, search 13, search bo sneak 14]
  says:
    - "that needs a rolled total. Try: search bo 15"
    - "'1d20' is not a rolled total. Try: search lia 15"
    - "that needs a creature. Try: search 13 Lia"
    - "Try: search bo 14"
- why: a creature whose name starts with the verb can still be asked about
  files: {m.txt: "S..T\nS: Searcher\n"}
  run: play m.txt
  type: [search T]
  want: {cover: none}
