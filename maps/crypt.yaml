# A text map cannot hold expectations, so this adds them to crypt.txt.
base: crypt.txt

expect:
  - {attacker: William, target: Goblin, cover: half, ac_bonus: 2, why: Moony is in the way}
  - {attacker: William, target: Cultist, cover: total, why: the vestry door is shut}
  - {attacker: Petra, target: s1, cover: half, attack: spell, effective_cover: none}
  - {attacker: Cultist, target: Ogre Zombie, cover: three-quarters, why: the vestry looks out through a portcullis}
  - {origin: M6.nw, target: Cultist, spell: fireball, affected: true, why: fire goes through bars}
