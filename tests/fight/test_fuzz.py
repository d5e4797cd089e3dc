"""Anything typed at the prompt, and anything done at the board, gives an answer or our error."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.segment import Segment

from cover_cli.cli.board.dm import DmBoard
from cover_cli.cli.map_source import MapSource
from cover_cli.cli.play.settings import FightSettings
from cover_cli.fight.timeline import Fight
from cover_cli.fight.verbs import VERB_NAMES
from cover_cli.formats.load import load
from cover_cli.formats.phrases.table import PHRASE_WORDS
from cover_cli.model.kinds import STANDARD_KINDS_BY_NAME
from cover_cli.queries.request import Request
from cover_cli.render.picture.screen import Screen
from tests.conftest import run_cover, write
from tests.fuzzing import FLAT_MAP, INN, fuzz
from tests.scenes import SCALE

ARGUMENTS = """
    William Goblin Ogre w goblins wolves party gate
    to from with via by is the a and north 3m off at near not all none torch minis fly dodge
    daylight moonbeam fireball thunderwave gust-of-wind web fog-cloud spirit-guardians wall-of-ice
    A1 B2 C3 @E3 Z99 B2:D4 E3.east D2.ne B3.sw C2/huge C3+10 B2-5 D2+15.ne
    15 -3 0 1e3 20/60 , " ''
"""
FLAGS = """
    --from --to --as --shoot --move --still --range --allow --rules
    --sphere --cone --emanation --cylinder --cube --toward --spell --best
    --put --set --over --open Goblin=C3 W=prone
    --window --level --brief --all-corners --help --json -q -- -
"""
WORDS = [*VERB_NAMES, *PHRASE_WORDS, *STANDARD_KINDS_BY_NAME, *ARGUMENTS.split()]

FIRST_WORD = st.sampled_from([verb for verb in VERB_NAMES if verb != "quit"] + ["William"])
LATER_WORD = st.one_of(
    st.sampled_from([word for word in WORDS if word not in ("save", "quit")]),
    st.sampled_from(FLAGS.split()),
    st.text(max_size=3),
)


@st.composite
def typed_lines(draw):
    """Draw a line that starts as a command does and goes on at random. It never quits."""
    return " ".join([draw(FIRST_WORD), *draw(st.lists(LATER_WORD, max_size=5))])


def could_save_elsewhere(line):
    """Return whether a line might write a file outside the test's own folder."""
    return line.startswith("save") and ("/" in line or "~" in line)


@pytest.mark.parametrize("flags", [["--json"], []])
@fuzz
@given(lines=st.lists(typed_lines(), min_size=1, max_size=12))
def test_the_prompt(lines, flags):
    lines = [line.replace("\n", " ") for line in lines if not could_save_elsewhere(line)]
    lines.append("save end.yaml --force")
    typed = "".join(f"{line}\n" for line in lines)
    result = run_cover("play", write("map.yaml", FLAT_MAP), *flags, stdin=typed)
    assert result.code == 0
    assert run_cover("show", "end.yaml").code == 0
    if "--json" in flags:
        answers = result.json_lines
        assert len(answers) == len(lines)
        assert {answer["schema"] for answer in answers} == {1}


GESTURE_NAMES = st.sampled_from(
    ["pick", "pick", "step", "pan", "zoom", "change_level", "next_creature", "scroll", "resize"]
)
GESTURES = st.tuples(GESTURE_NAMES, st.integers(0, 60), st.integers(0, 20))
"""What a key or the mouse does to the board, and two numbers that say where or which way."""

ACTIONS = GESTURES | typed_lines().filter(lambda line: not line.startswith("save"))


def make_gesture(board, name, x, y):
    """Do one of the `GESTURES` at a board."""
    across = x % 3 - 1
    down = y % 3 - 1
    forwards_or_back = 1 if x % 2 else -1
    match name:
        case "resize":
            board.screen = Screen(24 + x, 4 + y)
        case "pick":
            board.pick(board.cell_at(x, y) or board.viewport.cursor)
        case "step":
            board.viewport.step(across, down)
        case "pan":
            board.viewport.pan(across, down)
        case "zoom":
            board.viewport.zoom(forwards_or_back)
        case "change_level":
            board.change_level(forwards_or_back)
        case "next_creature":
            board.next_creature(forwards_or_back)
        case "scroll":
            board.scroll(forwards_or_back)
        case _:
            raise AssertionError(f"unknown gesture {name!r}")


@pytest.mark.parametrize(
    ("text", "over"), [(FLAT_MAP, ("Goblin",)), (INN, ())], ids=["flat", "high"]
)
@settings(fuzz, max_examples=20 * SCALE)
@given(actions=st.lists(ACTIONS, max_size=10))
def test_the_board_always_fills_its_screen(text, over, actions):
    fight = Fight.begin(load("m.yaml", text=text).map_or_raise(), [])
    fight_settings = FightSettings(MapSource("m.yaml"), Request(over=over))
    board = DmBoard(fight, fight_settings, (), Screen(80, 23))
    for action in actions:
        if isinstance(action, str):
            board.take(action)
        else:
            name, x, y = action
            make_gesture(board, name, x, y)
        lines = board.lines()
        assert len(lines) == board.screen.lines
        assert max(map(Segment.get_line_length, lines)) <= board.screen.columns
