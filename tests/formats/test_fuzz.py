"""Any file, and anything typed at the prompt, gives an answer or our own error. `make soak` runs these for longer."""

import base64
import json

import pytest
import yaml
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from rich.segment import Segment

from cover_cli.cli.board.dm import DmBoard
from cover_cli.cli.map_source import MapSource
from cover_cli.cli.play.settings import FightSettings
from cover_cli.fight.timeline import Fight
from cover_cli.fight.verbs import VERBS
from cover_cli.formats.creature_keys import PHRASE_WORDS
from cover_cli.formats.load import load
from cover_cli.model.kinds import KINDS
from cover_cli.queries.request import Request
from cover_cli.render.picture.screen import Screen
from tests.conftest import ROOT, run_cover, write
from tests.formats.test_imports import DONJON, WATABOU, tower
from tests.formats.test_terrain import OWN
from tests.formats.test_text_maps import BOXED, FORMS, LEGEND, ROWS, RULED
from tests.render.test_art import png
from tests.scenes import SCALE

fuzz = settings(
    max_examples=50 * SCALE,
    derandomize=SCALE == 1,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

YAML = (ROOT / "tests" / "formats" / "map-version-1.yaml").read_text(encoding="utf-8")
EXAMPLES = (ROOT / "tests" / "formats" / "terrain.yaml").read_text(encoding="utf-8")
HIGH = [
    (ROOT / "maps" / f"{name}.yaml").read_text(encoding="utf-8") for name in ("inn", "rope-bridge")
]
EXTRAS = """\
image: art.png
bestiary: srd
size: [9, 6]
creatures: {Horse: {at: B2, monster: warhorse}, Knight: {at: B2, riding: Horse, range: 80/320}, Goblin: {at: H5}}
terrain: [{at: "D1:E3", kind: difficult, name: spirit-guardians, follows: Goblin}]
"""
TEXTS = ["\n".join([*form(ROWS), *LEGEND]) for form in FORMS.values()] + [RULED, BOXED] * 5
TEXTS += [it["files"]["m.txt"] for it in yaml.safe_load(EXAMPLES) if "m.txt" in it["files"]]
UVTT = {
    "resolution": {"map_origin": {"x": 1, "y": 0}, "map_size": {"x": 6, "y": 4}},
    "line_of_sight": [[{"x": 2, "y": 0}, {"x": 3.5, "y": 2}, {"x": 3.52, "y": 4}]],
    "objects_line_of_sight": [[{"x": 4, "y": 1}, {"x": 5, "y": 1}, {"x": 3.53, "y": 2}]],
    "portals": [{"bounds": [{"x": 1, "y": 1}, {"x": 2, "y": 1}], "closed": True}],
    "lights": [{"position": {"x": 2, "y": 2}, "range": 3}],
    "environment": {"ambient_light": "ff000000"},
    "image": base64.b64encode(png()).decode(),
}
FOUNDRY = {
    "name": "Scene",
    "width": 600,
    "height": 400,
    "padding": 0.1,
    "grid": {"size": 100, "type": 3, "distance": 5, "units": "ft"},
    "walls": [{"c": [200, 100, 300, 400], "sight": 20, "move": 20, "door": 1, "ds": 0, "dir": 0}],
    "lights": [{"x": 200, "y": 200, "config": {"bright": 5, "dim": 10, "angle": 360}}],
    "tokens": [
        {
            "name": "A",
            "x": 200,
            "y": 200,
            "width": 1,
            "disposition": 1,
            "sight": {"range": 5},
            "light": {"dim": 5},
        }
    ],
    "environment": {"darknessLevel": 0, "globalLight": {"enabled": False}},
}

SCRAPS = st.sampled_from(
    [
        *"\n\t #.|-+,;:\"'[]{}&*!>=%`~/\\01Aag",
        "\n\n",
        "  ",
        "- ",
        "```",
        "───",
        "竜",
        "\x1b",
        "\0",
        "\u202e",
    ]
)
SCRAPS |= st.sampled_from(
    ["null", "-1", "1e9", "0", "[]", "{}", "*a", "&a ", "<<: ", "A1", "ZZ99", "base: map\n"]
) | st.text(max_size=3)
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.floats()
    | st.integers(-9, 9)
    | st.sampled_from([10**400, 1e-300, 0.001, "A1", "\ud800"])
    | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["x", "y", "at", "c"]), inner, max_size=2)
    ),
    max_leaves=4,
)


@st.composite
def damaged_text(draw, samples):
    text = draw(st.sampled_from(samples))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(text)))
        text = (
            text[:at]
            + draw(SCRAPS | st.just(""))
            + text[at + draw(st.sampled_from([0, 0, 1, 1, 2, 7, 40, 9999])) :]
        )
    return text


@st.composite
def damaged_data(draw, sample):
    document = json.loads(json.dumps(sample))
    for _ in range(draw(st.integers(1, 3))):
        parent = document
        while True:
            key = draw(
                st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent)))
            )
            if (
                not parent[key]
                or not isinstance(parent[key], dict | list)
                or draw(st.integers(0, 4)) == 0
            ):
                break
            parent = parent[key]
        parent[key] = draw(VALUES)
    return json.dumps(document)


def slow_checks_to_skip(summary):
    """Damage to a scene's scale can make it vast, and lint would walk all of it for minutes."""
    if summary.get("width", 0) * summary.get("height", 0) > 10_000:
        return ["--skip", "stranded-creature,unreachable-storey"]
    return []


def answers_or_refuses(content):
    path = write("map", content)
    summary = run_cover("show", path, "--json").json
    linted = run_cover("lint", path, *slow_checks_to_skip(summary))
    shown = run_cover("show", path, "--svg", "out.svg")
    assert linted.code in (0, 1, 2) and shown.code in (0, 2)
    assert "\x1b" not in linted.out + shown.out + shown.err
    if shown.code == 2:
        assert shown.err.splitlines()[-1].startswith("error: map") or "base" in str(content)
        assert linted.code != 0 or "lint" in str(content)
    else:
        assert (
            run_cover("convert", path, "-o", "again", "--force").code
            == run_cover("show", "again").code
            == 0
        )
        if len(summary["creatures"]) < 10:  # each pair is ruled on
            compared = run_cover("diff", path, "again", "--exit-code")
            assert compared.code == 0 or "base" in str(content), compared


@fuzz
@given(damaged_text(TEXTS) | st.text("#.AB12 |+-,\n\t:=", max_size=40))
def test_text(text):
    answers_or_refuses(text)


@fuzz
@given(damaged_text([YAML, YAML, OWN, EXTRAS, *HIGH]))
def test_yaml(text):
    answers_or_refuses(text)


@pytest.mark.parametrize(
    "kind", ["own", "high", "kinds", "uvtt", "foundry", "v14", "levels", "watabou", "donjon"]
)
@fuzz
@given(data=st.data())
def test_json(kind, data):
    samples = {
        "own": yaml.safe_load(YAML),
        "high": yaml.safe_load(HIGH[0]),
        "uvtt": UVTT,
        "foundry": FOUNDRY,
    }
    samples |= {"kinds": yaml.safe_load(OWN), "watabou": WATABOU, "donjon": DONJON}
    samples |= {form: tower(form) for form in ("v14", "levels")}
    answers_or_refuses(data.draw(damaged_data(samples[kind])))


@fuzz
@given(st.binary(max_size=60))
@example(b"\xff\xfe")
def test_bytes(content):
    answers_or_refuses(content)


@fuzz
@given(at=st.integers(0, 700), scrap=st.binary(max_size=4), cut=st.sampled_from([0, 1, 4, 9999]))
def test_images(at, scrap, cut):
    write("art.png", png()[:at] + scrap + png()[at + cut :])
    assert (
        run_cover("show", write("m.yaml", "image: art.png\ngrid: A.T"), "--svg", "out.svg").code
        == 0
    )


WORDS = [
    *VERBS,
    *PHRASE_WORDS,
    *KINDS,
    "William",
    "Goblin",
    "Ogre",
    "w",
    "gate",
    "to",
    "off",
    "torch",
    "minis",
    "none",
]
WORDS += [
    "fly",
    "dodge",
    "all",
    "at",
    "daylight",
    "moonbeam",
    "fireball",
    "thunderwave",
    "gust-of-wind",
    "goblins",
]
WORDS += [
    "B2",
    "C3",
    "@E3",
    "A1",
    "E3.east",
    "D2.ne",
    "B2:D4",
    "Z99",
    "C2/huge",
    "C3+10",
    "near",
    "web",
    "fog-cloud",
    "spirit-guardians",
    "wall-of-ice",
    "B3.sw",
    "wolves",
    "party",
    "20/60",
    "B2-5",
    "D2+15.ne",
    "15",
    "-3",
    "0",
    "1e3",
    "not",
    ",",
    '"',
    "''",
]
FLAGS = [
    "--from",
    "--to",
    "--as",
    "--shoot",
    "--sphere",
    "--cone",
    "--toward",
    "--put",
    "--set",
    "--over",
    "--open",
    "--window",
    "--level",
    "--emanation",
    "--cylinder",
    "--cube",
    "--range",
    "--allow",
]
FLAGS += [
    "--best",
    "--brief",
    "--all-corners",
    "--help",
    "--json",
    "-q",
    "--still",
    "--move",
    "--spell",
    "--rules",
    "Goblin=C3",
    "W=prone",
    "--",
    "-",
]
WORD = (
    st.sampled_from([word for word in WORDS if word not in ("save", "quit")])
    | st.sampled_from(FLAGS)
    | st.text(max_size=3)
)
LINE = st.tuples(
    st.sampled_from([verb for verb in VERBS if verb != "quit"] + ["William"]),
    st.lists(WORD, max_size=5),
)


@pytest.mark.parametrize("flags", [["--json"], []])
@fuzz
@given(
    lines=st.lists(
        LINE.map(lambda parts: " ".join([parts[0], *parts[1]]).replace("\n", " ")),
        min_size=1,
        max_size=12,
    )
)
def test_the_prompt(lines, flags):
    lines = [
        line for line in lines if not (line.startswith("save") and ("/" in line or "~" in line))
    ]  # stay in this folder
    typed = "".join(f"{line}\n" for line in [*lines, "save end.yaml --force"])
    result = run_cover("play", write("map.yaml", YAML), *flags, stdin=typed)
    assert result.code == run_cover("show", "end.yaml").code == 0
    if flags:
        assert [json.loads(line)["schema"] for line in result.out.splitlines()] == [1] * (
            len(lines) + 1
        )


KEYS = st.sampled_from(
    ["pick", "pick", "step", "pan", "zoom", "change_level", "next_creature", "scroll", "resize"]
)


@pytest.mark.parametrize("text", [YAML, HIGH[0]], ids=["flat", "high"])
@settings(fuzz, max_examples=20 * SCALE)
@given(
    actions=st.lists(
        st.tuples(KEYS, st.integers(0, 60), st.integers(0, 20))
        | LINE.filter(lambda it: it[0] != "save"),
        max_size=10,
    )
)
def test_the_board_always_fills_its_screen(text, actions):
    request = Request(over=("Goblin",) if text is YAML else ())
    settings = FightSettings(MapSource("m.yaml"), request)
    board = DmBoard(
        Fight.begin(load("m.yaml", text=text).map_or_raise(), []), settings, (), Screen(80, 23)
    )
    for name, *values in actions:
        if len(values) == 1:
            board.take(" ".join([name, *values[0]]))
        elif name == "resize":
            board.screen = Screen(24 + values[0], 4 + values[1])
        elif name == "pick":
            board.pick(board.cell_at(*values) or board.viewport.cursor)
        elif name in ("step", "pan"):
            getattr(board.viewport, name)(values[0] % 3 - 1, values[1] % 3 - 1)
        else:
            getattr(board.viewport if name == "zoom" else board, name)(values[0] % 2 * 2 - 1)
        lines = board.lines()
        assert len(lines) == board.screen.lines
        assert max(map(Segment.get_line_length, lines)) <= board.screen.columns
