"""A handout is the same whatever enemies and secrets a map holds."""

import pytest

from tests.conftest import run_cover

PLAIN = """\
size: [8, 4]
light: dark
walls: [{from: [2, 0], to: [2, 4]}]
terrain: [{kind: wall, at: "F1:F4"}]
creatures: {Ann: {at: A1, side: Party}}
"""
WITH_SECRETS = """\
name: The ambush
size: [8, 4]
light: dark
walls:
  - {from: [2, 0], to: [2, 1]}
  - {from: [2, 1], to: [2, 2], kind: secret-door, name: way in}
  - {from: [2, 2], to: [2, 4]}
terrain:
  - {kind: wall, at: F1}
  - {kind: secret-door, at: F2}
  - {kind: illusion, at: F3}
  - {kind: wall, at: F4, name: trapped wall}
creatures:
  Ghoul: {at: B2, side: foes, light: torch}
  Ann: {at: A1, side: Party, ac: 15}
  Spy: {at: H4}
"""


@pytest.mark.parametrize("flags", [[], ["--json"], ["--svg", "-"], ["--color", "always"]])
def test_a_handout_does_not_depend_on_what_it_hides(tmp_path, flags):
    path = tmp_path / "map.yaml"
    handouts = []
    for text in (PLAIN, WITH_SECRETS):
        path.write_text(text)
        handouts.append(run_cover("show", path, "--handout", *flags).out)
    assert "Ann" in handouts[0]
    assert handouts[0] == handouts[1]


def test_a_handout_has_what_nobody_can_see_yet(tmp_path):
    path = tmp_path / "map.txt"
    path.write_text("A.s.%g\nA: Ann, side party\ng: Ghoul, side foes\ns: secret door\n")
    text = run_cover("show", path, "--handout", "--ascii").out
    assert "%" in text
    assert "wall" in text
    assert "secret" not in text
    assert "Ghoul" not in text


def test_a_handout_is_not_one_sides_view(tmp_path):
    result = run_cover("show", tmp_path / "map.txt", "--handout", "--as", "party")
    assert "Give just one" in result.err
