"""Our own YAML maps: what they can say, and what is said when one is wrong."""

import pytest
import yaml

from cover_cli import CoverError, load_map
from tests.conftest import ROOT, refusal, run_cover, write

EVERYTHING = ROOT / "tests" / "formats" / "map-version-1.yaml"


def loaded(text):
    """Return the map in a file called m.yaml that holds some text."""
    return load_map(write("m.yaml", text))


def test_a_version_1_map_opens_whole():
    """That file is frozen: a later format must still read it to the same effect."""
    battlemap = load_map(EVERYTHING)
    assert battlemap.name == "The crypt"
    assert battlemap.rules == "5e-2024"
    assert battlemap.house == ("proximity",)
    assert battlemap.light == "dark"
    kinds = [feature.kind.name for feature in battlemap.layout.features]
    assert kinds == ["wall", "door", "wall", "illusion", "thick-tree", "furniture"]

    creatures = {creature.name: creature for creature in battlemap.creatures}
    william = creatures["William"]
    assert william.at == "B2"
    assert william.ac == 16
    assert william.light == (20, 20, False)
    assert dict(william.senses)["darkvision"] == 60

    goblin = creatures["Goblin"]
    assert goblin.size == "small"
    assert goblin.conditions == {"prone", "hidden"}
    assert goblin.facing == "nw"
    assert goblin.revealed_to == {"William"}

    ogre = creatures["Ogre"]
    assert ogre.size == "large"
    assert ogre.reach == 10
    assert ogre.true_form == "oni"

    report = run_cover("lint", EVERYTHING, "--strict").out
    assert report == "Checked 1 map and 4 expectations: all sound.\n"


def features_of(battlemap):
    """Return a map's listed walls, obstacles and zones, without their places in its file."""
    return [feature._replace(where=None) for feature in battlemap.layout.features]


# crypt.yaml is left out, since its `base` would not be found from another folder.
SELF_CONTAINED_MAPS = [EVERYTHING, *sorted((ROOT / "maps").glob("[!c]*.yaml"))]


@pytest.mark.parametrize(
    "style",
    [{"default_flow_style": True}, {"default_style": '"'}, {"width": 20}, {"explicit_start": True}],
)
@pytest.mark.parametrize("path", SELF_CONTAINED_MAPS, ids=lambda path: path.stem)
def test_a_map_resaved_by_another_program_is_the_same(path, style):
    document = yaml.safe_load(path.read_text(encoding="utf-8"))
    resaved = loaded(yaml.safe_dump(document, sort_keys=False, **style))
    original = load_map(path)
    assert resaved.creatures == original.creatures
    assert resaved.layout.tiles == original.layout.tiles
    assert features_of(resaved) == features_of(original)


def test_keys_and_keywords_ignore_case_and_spelling():
    keys = "{Devils Sight: 60 ft, SIZE: Small, true-form: x, traits: [Spell_Sniper]}"
    (creature,) = loaded(f"GRID: A.\nCreatures:\n  A: {keys}").creatures
    assert creature.senses == (("devils-sight", 60),)
    assert creature.size == "small"
    assert creature.traits == {"spell-sniper"}


def test_names_are_kept_as_written():
    names = ["No", "1e3", "010", "null", "~x"]
    text = "size: [9, 1]\ncreatures:\n"
    for name, column in zip(names, "ABCDE", strict=True):
        text += f"  {name}: {{at: {column}1}}\n"
    assert [creature.name for creature in loaded(text).creatures] == names


@pytest.mark.parametrize(
    "text",
    [
        'grid:\n  - "A.#"\n  - "..T"',
        "creatures:\n  A: {ac: 1}\ngrid: [A.#, ..T]",
        "```yaml\ngrid: |\n  A.#\n  ..T\n```",
        "$schema: x\ngrid: [A.#, ..T]",
    ],
)
def test_yaml_is_known_whatever_its_first_key(text):
    assert loaded(text).layout.tiles == ("..#", "...")


def test_aliases_and_merges():
    text = "size: [3, 1]\ncreatures:\n  a: &goblin {at: A1, ac: 15}\n  b: {<<: *goblin, at: B1}\n"
    creatures = loaded(text).creatures
    assert [creature.at for creature in creatures] == ["A1", "B1"]
    assert [creature.ac for creature in creatures] == [15, 15]


@pytest.mark.parametrize("rows", ["  A . . T\n  . . . .", "  1 A..T\n  2 ...."])
def test_a_grid_is_literal_but_warns_if_it_looks_otherwise(rows):
    battlemap = loaded(f"grid: |\n{rows}")
    assert battlemap.width >= 6  # A text map with these rows would be 4 wide.
    assert [warning.id for warning in battlemap.warnings] == ["literal-grid"]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("grid:\n  ####\n  #AT#\n  ####", 2, "the | is missing"),
        ("grid:\n  A..T\n  ....", 2, "the | is missing"),
        ("grid:\n  - A..T\n  - ####", 3, "unquoted list item"),
        ("grid:\n  - A..T\n  - &...", 3, "Put it in quotes"),
        ("grid:\n  - A. #.T", 2, "Put it in quotes"),
        ("grid: |\n    A..T\n  ####\nname: x", 3, "indented less than the first row"),
        ("grid: |\n  A..T\n####", 3, "indented less than the first row"),
        ('grid:\n  - "A..T"\n  #..g#\n  - "...."', 3, "List it in quotes"),
        ('grid: "\n  A..T\n  ....\n  "', 1, "run these quoted rows together"),
        ("grid: |\n  ######\n #Wega#", 3, "indented less"),
        ("grid: A#\nlegend:\n  #: statue", 3, "in quotes"),
        ("grid: >\n  A..T\n  ....", 1, "`grid: |`"),
        ("version: 2\nfuture: 1\ngrid: A", 1, "version 2"),
        ("gird: |\n  A..T", 1, "Did you mean 'grid'"),
        ("grid: A\nlight: dim\nLight: dark", 3, "given twice"),
        ("grid: A\ncreatures:\n  A: {darkvison: 60}", 3, "Did you mean 'darkvision'"),
        ("grid: A\ncreatures:\n  A: {darkvision: -5}", 3, "negative"),
        (
            "grid: A\ncreatures:\n  A:\n    conditions:\n      - prone\n      - blnded",
            6,
            "Did you mean 'blinded'",
        ),
        ("grid: A.\ncreatures:\n  B: {at: B1}\n  B: {at: B1}", 4, "already a creature"),
        ("grid: A.\ncreatures:\n  Bob: {symbol: B}", 3, "'B' is not in the grid"),
        ("grid: A.\ncreatures:\n  Bob: {symbol: A, at: B1}", 3, "both `at` and the symbol"),
        ("grid: A.\ncreatures:\n  Bob: {at: C9}", 3, "off the map"),
        ("grid: A.\ncreatures:\n  Bob: {at: B1, size: large}", 3, "off the map"),
        ("grid: A#\ncreatures:\n  Bob: {at: B1}", 3, "inside the wall"),
        ("grid: |\n  A..\n  .$.", 3, "unknown symbol '$'"),
        ("size: [3, 3]\nwalls:\n  - {from: [0, 0]}", 3, "`from` and `to`"),
        ("size: [3, 3]\nwalls:\n  - {from: [0, .nan], to: [1, 1]}", 3, "not a number"),
        ("size: [3, 3]\nwalls:\n  - {at: A1, side: east, open: true}", 3, "cannot be open"),
        ("size: [3, 3]\nwalls:\n  - {at: A1, side: east, kind: fog}", 3, "`terrain`"),
        (
            "size: [3, 3]\nterrain:\n  - {polygon: [[0,0],[2,2],[2,0],[0,2]], kind: wall}",
            3,
            "crosses itself",
        ),
        (
            "size: [3, 3]\nterrain:\n  - {at: A1, kind: illusion, seen_through_by: [Bob]}",
            3,
            "unknown creature",
        ),
        ("size: [3, 3\nname: x", 1, "not valid YAML"),
        ("size: [3, 3]\n---\nsize: [2, 2]", 3, "second YAML document"),
        ("name: x\nlight: dim", 1, "no squares"),
    ],
)
def test_errors_name_the_line_and_cause(text, line, cause):
    with pytest.raises(CoverError) as raised:
        loaded(text)
    error = raised.value
    assert error.file == "m.yaml", error
    assert error.line == line, error
    assert cause in error.message


def test_base_adds_to_a_map_of_any_format_by_a_relative_path():
    write("maps/plain.txt", "A.o.g.g\nA: Anna, ac 12")
    write(
        "maps/more/one.yaml",
        "base: ../plain.txt\n"
        "legend: {o: pillar}\n"
        "creatures:\n"
        "  Anna: {ac: 15}\n"
        "  Goblin: {symbol: g}",
    )
    write(
        "two.yaml",
        "base: maps/more/one.yaml\ncreatures:\n  Cat: {at: B1}\nterrain: [{at: D1, kind: fog}]",
    )
    battlemap = load_map("two.yaml")
    armour_classes = {creature.name: creature.ac for creature in battlemap.creatures}
    assert armour_classes == {"Anna": 15, "Goblin 1": None, "Goblin 2": None, "Cat": None}
    assert battlemap.layout.tiles == ("..#....",)
    assert len(battlemap.layout.features) == 1


def test_base_errors():
    write("a.yaml", "base: b.yaml")
    write("b.yaml", "base: a.yaml")
    assert "b.yaml:1:7: `base` leads back to a.yaml" in refusal("show", "a.yaml")

    write("a.yaml", "base: gone.txt")
    assert "a.yaml:1:7: the base map gone.txt" in refusal("show", "a.yaml")

    write("a.yaml", "base: b.txt")
    write("b.txt", "A.$")
    assert "b.txt:1:3" in refusal("show", "a.yaml")
