"""Telling a file's format from its content, and finding the maps in a page of text.

A file's name plays no part. The hard case is YAML against a text map, because a text map's walls
(`####`) pass for YAML comments and its legend lines (`g: Goblin`) for keys.

Patterns that only some files need are kept as text, so that they are not compiled at start-up.
"""

import re
from difflib import get_close_matches

from cover_cli.formats.importers.registry import is_donjon_table
from cover_cli.formats.text.markdown import Fenced, fenced_blocks
from cover_cli.formats.text.reader import holds_grid, lines_of

# A line with one of the keys that give a YAML map its squares.
_SQUARES_KEY = re.compile(
    r"""
    ^[ ]* ["']?
    (?: grid ["']? [ ]* : [ ]* (?: [|>\["'\#] | $ )   # grid: |
      | base ["']? [ ]* : [ ]                         # base: keep.dd2vtt
      | size ["']? [ ]* : [ ]* (?: \[ | $ )           # size: [30, 20]
    )
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
# A key such as `name:`. It has two characters or more, which the legend line `g: Goblin` has not.
_YAML_KEY = re.compile(r"""["']?[$A-Za-z][\w -]+["']? *:(?:\s|$)""")
# The blank lines, comments and directives that may come before a YAML document's first key.
_YAML_PREAMBLE = re.compile(r"(?:[ \t]*(?:#.*|---|%YAML.*)?\n)*+")

_TOP_LEVEL_LINE = r"(?m)^[^\s#-].*"  # It is not indented, and is no comment or list entry.
_TEXT_MAP_SETTING = r"(?i)(?:light|rules|house|diagonals|bestiary) *:"
_WALLED_ROW = r"(?m)^ *#\S*#"  # #..g.#
_START_OF_A_WALL = r"\s*#[#.]{2}"  # ### or #..
_MOST_CHARACTERS_SURVEYED = 100_000

_KEY_AND_VALUE = r"""(?m)(?:^|^\{ *)["']?(\w+)["']? *:(?=(\s.{0,200}|$))"""
_NAME_OF_A_MAP_FILE = r"\s*.*\.(?:ya?ml|json|txt|md|map|[ct]sv|\w*vtt|db)\b"
_PATH_TO_A_FILE = r"(?!.*://)\s*.*[/\\][^/\\]*\w\W*(?<!/)$"  # ../hall, but not /docs/ or a URL
# Other data may have keys like these, but seldom with such values.
_VALUES_IN_A_MAP = {
    "grid": r"\s*(?:[|>\[]|$|\S*[^\w\s])",
    "size": r"\s*(?:\[ *[0-9]|$)",
    "base": rf"(?i){_NAME_OF_A_MAP_FILE}|{_PATH_TO_A_FILE}",
    "walls": r"\s*(?:\[|$)",
    "storeys": r"\s*(?:\[ *\{|$)",
}
_ONE_SLIP_IN_FOUR = 0.75
_CREATURE_ON_A_SQUARE = r"(?ms)^creatures:.*\bat: *\W?[A-Za-z]{1,3}[0-9]"

# JSON may hold these, but a YAML parser refuses them or takes them for line ends.
_ESCAPED_SURROGATE = r"\\u[dD][89abAB]"
_SPECIAL_TO_YAML = r"[\x7f-\x9f\u2028\u2029\ufffe\uffff]"


def starts_with_braces(text: str) -> bool:
    """Return whether text starts as a JSON object does, or as YAML that is written with braces.

    >>> [starts_with_braces(text) for text in ('{"size": [3, 3]}', "{size: [3, 3]}", "{..A..}")]
    [True, True, False]
    """
    return bool(re.match(r"""\s*\{\s*(?:["'}]|\w\w|$)""", text))


def is_meant_as_json(text: str) -> bool:
    """Return whether the first key after a brace is in double quotes, or the text ends there."""
    return bool(re.match(r'\s*\{\s*(?:"|$)', text))


def is_json_list(text: str) -> bool:
    """Return whether text starts as a JSON list of objects does, such as a list of scenes."""
    return bool(re.match(r'\s*\[\s*\{\s*"', text))


def has_characters_that_yaml_misreads(json_text: str) -> bool:
    """Return whether valid JSON holds a character that a YAML parser would refuse or change."""
    return bool(re.search(f"{_ESCAPED_SURROGATE}|{_SPECIAL_TO_YAML}", json_text))


def is_yaml(text: str) -> bool:
    r"""Return whether text is meant as a YAML map, even a faulty one.

    It is if it has a key that gives it squares. It also is if it has nothing but keys at its top
    level, as a map does whose `grid` is misspelt, unless it looks like a text map.

    >>> is_yaml("grid: |\n  A.T"), is_yaml("gird: |\n  A.T"), is_yaml("#####\n#A.T#\nlight: dark")
    (True, True, False)
    """
    preamble, body = _split_preamble(text)
    if _SQUARES_KEY.search(text):
        if _YAML_KEY.match(body.lstrip()):
            return True
        # With a fence, this is a Markdown page that has a YAML map in it.
        return bool(re.search(r"(?m)^grid: *\|", text)) and "```" not in text

    top_level_lines = re.findall(_TOP_LEVEL_LINE, body[:_MOST_CHARACTERS_SURVEYED])
    if not top_level_lines or not _YAML_KEY.match(body):
        return False
    if not all(_YAML_KEY.match(line) for line in top_level_lines):
        return False
    return not _are_comments_walls(preamble, body, top_level_lines)


def _split_preamble(text: str) -> tuple[str, str]:
    """Return the lines that YAML would pass over at the start of some text, and the rest of it."""
    preamble = _YAML_PREAMBLE.match(text + "\n")
    end = preamble.end() if preamble else 0
    return text[:end], text[end:]


def _are_comments_walls(preamble: str, body: str, top_level_lines: list[str]) -> bool:
    """Return whether text that passes for keys and comments is really a walled text map."""
    has_only_settings = all(re.match(_TEXT_MAP_SETTING, line) for line in top_level_lines)
    if has_only_settings and re.search(_WALLED_ROW, body):
        return True

    has_walls_above_keys = re.search(rf"(?m)^{_START_OF_A_WALL}", preamble)
    if has_walls_above_keys:
        return True

    has_walls_under_title = re.match(rf"[^\n|]*\n{_START_OF_A_WALL}", body)
    if has_walls_under_title:
        return not re.search(r"(?m)^(walls|creatures|expect):", body)
    return False


def is_meant_as_a_map(yaml_text: str, file: str) -> bool:
    r"""Return whether a YAML file is a map, even a faulty one, and is not some other data.

    >>> texts = ("gird: A.T", "sise: [3, 3]", "size: large", "creatures: {Kara: {ac: 16}}")
    >>> [is_meant_as_a_map(text, "m.yaml") for text in texts]
    [True, True, False, False]
    """
    for key, value in re.findall(_KEY_AND_VALUE, yaml_text[:_MOST_CHARACTERS_SURVEYED]):
        for map_key in get_close_matches(key.lower(), _VALUES_IN_A_MAP, cutoff=_ONE_SLIP_IN_FOUR):
            if re.match(_VALUES_IN_A_MAP[map_key], value):
                return True
    if re.search(_CREATURE_ON_A_SQUARE, yaml_text):
        return True
    return not is_yaml(yaml_text) and bool(maps_in(file, yaml_text))


def maps_in(path: str, text: str) -> list[str]:
    """Return a path for each map in a text or Markdown file, or none if it is only prose.

    A file with one map gives its own path. One with several gives `notes.md#1`, `notes.md#2`, and
    so on.
    """
    lines = lines_of(text, path)
    blocks = fenced_blocks(lines)
    if blocks is None:
        is_map = _SQUARES_KEY.search(text) or is_donjon_table(text) or holds_grid(lines, path)
        return [path] if is_map else []

    count = len(blocks_with_maps(blocks, path))
    if count == 1:
        return [path]
    return [f"{path}#{number}" for number in range(1, count + 1)]


def blocks_with_maps(blocks: list[Fenced], file: str) -> list[Fenced]:
    """Return those of a Markdown page's fenced blocks that hold a YAML map or a text map."""
    return [block for block in blocks if _holds_map(block, file)]


def _holds_map(block: Fenced, file: str) -> bool:
    has_squares_key = any(_SQUARES_KEY.match(line.text) for line in block.lines)
    return has_squares_key or holds_grid(block.lines, file)
