"""Every word of a typed map is applied or named in a message. Examples are in typed_maps.yaml."""

import random

import pytest

from cover_cli.formats.load import load
from cover_cli.formats.phrases.table import PHRASES, Use, look_up
from cover_cli.model.readings import Role
from tests.examples import assert_holds, each_example
from tests.formats.text_forms import FORMS, LEGEND, SMALL_ROOM
from tests.scenes import seeds

ENTRIES = [
    "pillar",
    "crates, total cover",
    "open door",
    "low stone wall (blocks sight)",
    "pile of barrels, 3 ft high",
    "ledge 10 ft",
    "pit, 10 ft deep",
    "campfire (unlit)",
    "gizmo, half cover",
    "wall of force",
    "bushes, difficult terrain and half cover",
    "dead guard",
    "Kara, small, ac 15, prone",
    "Imp, flying 20 ft",
    "goblin archer (hidden, darkvision 60)",
    "Rug of Smothering",
]
UNKNOWN_WORDS = ["not", "no", "never", "formerly", "destroyed", "flumph", "Barely", "sometimes"]


@each_example(__file__, "typed_maps.yaml")
def test_example(example):
    assert_holds(example)


def read(text):
    """Return all that a text map means for a ruling, and its messages."""
    result = load("m.txt", text=text)
    messages = [finding.message for finding in result.findings if finding.id != "unused-legend"]
    if result.first_error:
        return None, messages
    layout = result.map.layout
    features = [
        (feature.kind.but(name="any"), feature.shape, feature.open, feature.extent)
        for feature in layout.features
    ]
    words = {"name": "", "notes": None, "where": None}
    creatures = [vars(creature) | words for creature in result.map.creatures]
    ground = [layout.ground.at(cell) for cell in layout.grid.cells()]
    return (layout.tiles, features, ground, result.map.lamps, creatures), messages


def random_room(rng):
    """Return the rows of a walled room, with terrain and creatures scattered over its floor."""
    width, height = rng.randint(4, 14), rng.randint(3, 11)
    inside = [rng.choices(".#%=&^", (20, 2, 1, 1, 1, 1), k=width) for _ in range(height)]
    places = rng.sample([(x, y) for x in range(width) for y in range(height)], 4)
    for symbol, (x, y) in zip("WggM", places, strict=True):
        inside[y][x] = symbol
    wall = "#" * (width + 2)
    return [wall, *(f"#{''.join(row)}#" for row in inside), wall]


@pytest.mark.parametrize("batch", seeds(10, batch=5))
@pytest.mark.parametrize("form", FORMS)
def test_a_random_board_reads_back_the_same_however_it_is_typed(form, batch):
    for seed in batch:
        rows = random_room(random.Random(seed))
        board, messages = read("\n".join([*FORMS[form](rows), "", *LEGEND]))
        assert messages == [], seed
        tiles, *_, creatures = board
        assert tiles == tuple(row.translate(str.maketrans("WgM", "...")) for row in rows), seed
        drawn = [(mark, (x, y)) for y, row in enumerate(rows) for x, mark in enumerate(row)]
        found = [(creature["symbol"][0], creature["cell"]) for creature in creatures]
        assert found == [(mark, cell) for mark, cell in drawn if mark.isalpha()], seed


@pytest.mark.parametrize("entry", ENTRIES)
def test_an_unknown_word_gives_a_message_or_changes_only_a_name(entry):
    before, messages = read(f"A.x.T\nx: {entry}")
    assert messages == []
    rng = random.Random(entry)
    words = entry.split()
    for place in range(len(words) + 1):
        for word in rng.sample(UNKNOWN_WORDS, 4):
            for added in (word, f"({word})", f"{word},"):
                changed = " ".join([*words[:place], added, *words[place:]])
                after, messages = read(f"A.x.T\nx: {changed}")
                is_a_phrase = any(
                    text in changed for text in ("no cover", "not difficult", "no difficult")
                )
                assert messages or after == before or is_a_phrase, changed


@pytest.mark.parametrize("phrase", PHRASES, ids=lambda phrase: phrase.examples[0])
def test_the_manuals_examples_are_phrases_and_their_negations_are_not(phrase):
    use = phrase.uses & ~Use.IN_A_NAME
    for example in phrase.examples:
        assert phrase.read(example), example
        assert look_up(example, use) == phrase.read(example), example
        assert look_up(f"no longer {example}", use) is None, example


@pytest.mark.parametrize(
    ("form", "roles"),
    [
        ("title", {Role.TITLE, Role.GRID}),
        ("notes below", {Role.COMMENT, Role.GRID}),
        ("quoted in a reply", {Role.COMMENT, Role.GRID}),
        ("from a web page", {Role.COMMENT, Role.GRID}),
        ("rulers all round", {Role.RULER, Role.GRID}),
    ],
)
def test_each_character_has_one_role_and_only_the_squares_are_grid(form, roles):
    lines = FORMS[form](SMALL_ROOM)
    explained = load("m.txt", text="\n".join(lines)).map.source.reading.lines
    assert ["".join(stretch.text for stretch in line) for line in explained] == lines
    stretches = [stretch for line in explained for stretch in line]
    assert {stretch.role for stretch in stretches} == roles
    grid = [stretch.text.strip() for stretch in stretches if stretch.role is Role.GRID]
    assert grid == SMALL_ROOM


@pytest.mark.parametrize(
    ("entry", "plainly"),
    [
        ("goblin holding a torch", "goblin, torch"),
        ("orc guarding the bridge", "orc"),
        ("orc body guard", "orc"),
        ("barrel, full", "barrel"),
        ("wall, up to 3 ft", "wall, 3 ft high"),
        ("wall, to waist height", "low wall"),
        ("pit, down to 20 ft", "pit, 20 ft deep"),
        ("door to the cellar is open", "open door"),
        ("crates note: not total cover", "crates"),
        ("Archer *(prone)*", "Archer, prone"),
    ],
)
def test_an_entry_means_what_a_plainer_one_does(entry, plainly):
    assert read(f"A.x.T\nx: {entry}") == read(f"A.x.T\nx: {plainly}")


@pytest.mark.parametrize(
    ("entry", "word"),
    [
        ("blocked passage", "blocked"),
        ("closed doorway", "closed"),
        ("pit trap", "pit"),
        ("snuffed torch", "snuffed"),
        ("goblin without a torch", "torch"),
        ("crates, half cover, from the north", "from the north"),
        ("crates not total cover", "not"),
        ("wall up to the knee", "knee"),
        ("wall, down", "down"),
    ],
)
def test_a_word_that_may_matter_is_quoted(entry, word):
    _, messages = read(f"A.x.T\nx: {entry}")
    assert any(word in message.split("'")[1] for message in messages), messages


FENCED = "```\nA.x.T\n```\n"


@pytest.mark.parametrize(
    ("text", "plainly"),
    [
        (",,A,B,C\n,1,W,,g\n,2,,#,", "W.g\n.#."),
        (",A,B,C,Init\n1,W,,g,7\n2,,#,,", "W.g\n.#."),
        (",A,B,C,,Key,\n1,W,,g,,x,wall\n2,,x,,,,", "W.g\n.#."),
        ("[a1][b1][c1]\n[a2][##][c2]", "...\n.#."),
        ("A.x.y\nx,y = wall", "A.#.#"),
        ("A.x.y\nx = y = wall", "A.#.#"),
        ("A.#.T\n\n# crates", "A.%.T"),
        (f"{FENCED}- x: door\n  - open", "A./.T"),
        (f"{FENCED}1. x = wall", "A.#.T"),
        (f"{FENCED}| Meaning | Symbol |\n|---|---|\n| wall | x |", "A.#.T"),
    ],
)
def test_a_page_means_what_a_plainer_one_does(text, plainly):
    assert read(text) == read(plainly)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("W,,g\n,#,\nOrc,,h", "'Orc'"),
        ("Ogre,,\n,#,\n,,W", "'Ogre'"),
        (",A,B,C\n1,W,,g\n2,,#,\n,,,h", "row numbers"),
        ("A.y.T\n\ny = x", "mentions 'y'"),
        (f"{FENCED}The archer is prone.", "'prone'"),
    ],
)
def test_a_page_that_is_unclear_names_the_cause(text, cause):
    _, messages = read(text)
    assert any(cause in message for message in messages), messages
