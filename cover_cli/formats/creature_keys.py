"""The keys that describe a creature, as YAML gives them and as phrases do: `small`, `ac 11`, `darkvision 60`."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cover_cli.formats import values
from cover_cli.formats.values import Value, fields, mapping_schema, one_of, some, text_of
from cover_cli.model.creatures import CONDITIONS, GLOWS, SIZES, Cone, Creature, Glow, Ranges
from cover_cli.model.english import int_if_whole, quoted
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.grid import COMPASS
from cover_cli.model.keywords import choose, keyword, unknown_word_error
from cover_cli.model.nodes import Node, node_at
from cover_cli.model.places import Level, read_place, square_of
from cover_cli.model.squares import Cell, square_name
from cover_cli.rules.perception.senses import RANGED_SENSES
from cover_cli.rules.traits import TRAITS

Keys = dict[str, Any]

GLOW_KEYS: dict[str, Value[Any]] = {
    "bright": values.FEET,
    "dim": values.FEET,
    "magical": values.FLAG,
}
_TRAIT_TITLES = {keyword(trait.title): name for name, trait in TRAITS.items()}


def _square(node: Node) -> Node:
    """It is read once the map's levels are known."""
    if not isinstance(node.value, str) or square_of(node.value) is None:
        raise node.error(
            "a creature stands at a square. Give its top-left one by column and row, such as B3."
        )
    return node


def located(keys: Keys, levels: Mapping[str, Level]) -> Keys:
    """With `at` read as a `cell`, and as an `elevation` if it has a height or a level."""
    if "at" not in keys:
        return keys
    node = keys["at"]
    typed = read_place(node.value, levels, node.where)
    if typed.size or typed.corner is not None:
        raise node.error(
            f"`at` takes a square and a height. Write {square_name(typed.cell)}, with any `size` apart."
        )
    if typed.level and keys.get("elevation", typed.elevation) != typed.elevation:
        raise node.error("`at` and `elevation` give two heights. Keep one of them.")
    height = {} if typed.elevation is None else {"elevation": typed.elevation}
    return (
        {key: value for key, value in keys.items() if key != "at"} | {"cell": typed.cell} | height
    )


def _glow(node: Node) -> Glow:
    if not isinstance(node.value, str):
        return Glow(**fields(node, GLOW_KEYS, "light key"))
    radii = re.fullmatch(r"\s*([0-9.]+)[ /]+([0-9.]+)( magical)?\s*", node.value)
    if radii:
        bright, dim = (values.FEET.read(node._replace(value=radii[group])) for group in (1, 2))
        return Glow(bright, dim, magical=bool(radii[3]))
    try:
        return GLOWS[choose(node.value, GLOWS, "light", node.where)]
    except CoverError as error:
        raise error.with_advice("Or give the bright and dim radii, as in `light 20/20`.") from None


def _bearing(node: Node) -> float:
    if re.fullmatch(r"[-+0-9. ]+", text_of(node)):
        return int_if_whole(values.HEIGHT.read(node) % 360)
    return 45 * list(COMPASS).index(values.DIRECTION.read(node))


def _angle(node: Node) -> float:
    if not 1 <= (angle := values.FEET.read(node)) <= 360:
        raise node.error("a beam's angle is from 1 to 360 degrees.")
    return angle


def _beam(node: Node) -> Cone:
    if isinstance(node.value, str):
        return Cone(_bearing(node))
    keys = fields(node, _BEAM_KEYS, "beam key")
    if "toward" not in keys:
        raise node.error("a beam needs a direction, as in {toward: east, angle: 90}.")
    return Cone(**keys)


_TOWARD = Value(_bearing, {"anyOf": [values.DIRECTION.schema, {"type": "number"}]})
_BEAM_KEYS: dict[str, Value[Any]] = {
    "toward": _TOWARD,
    "angle": Value(_angle, {"type": "number", "minimum": 1, "maximum": 360}),
}
BEAM = Value(_beam, {"anyOf": [_TOWARD.schema, mapping_schema(_BEAM_KEYS)]})


def _ranges(node: Node) -> Ranges:
    parts = [values.FEET.read(node._replace(value=part)) for part in text_of(node).split("/")]
    if len(parts) > 2 or parts[-1] < parts[0]:
        raise node.error("a range is the normal one and then the long one, in feet, as in 80/320.")
    return Ranges(parts[0], parts[-1])


RANGES = Value(_ranges, {"type": ["string", "number"]})


def _trait(node: Node) -> str:
    return _TRAIT_TITLES.get(keyword(text_of(node))) or choose(
        text_of(node), TRAITS, "trait", node.where
    )


CREATURE_KEYS: dict[str, Value[Any]] = {
    "at": Value(_square, values.SQUARE_SCHEMA),
    "symbol": values.TEXT,
    "elevation": values.HEIGHT,
    "monster": values.TEXT,
    "size": one_of("size", SIZES),
    "ac": values.COUNT,
    "reach": values.FEET,
    "range": RANGES,
    "speed": values.FEET,
    "riding": values.TEXT,
    "side": values.TEXT,
    "passive": values.WHOLE,
    "perception": values.WHOLE,
    "stealth": values.WHOLE,
    **dict.fromkeys(RANGED_SENSES, values.FEET),
    "facing": values.DIRECTION,
    "true_form": values.TEXT,
    "light": Value(_glow, {"anyOf": [mapping_schema(GLOW_KEYS), {"enum": list(GLOWS)}]}),
    "beam": BEAM,
    "traits": some(Value(_trait, {"enum": list(TRAITS)})),
    "conditions": some(one_of("condition", CONDITIONS)),
    "revealed_to": some(values.TEXT),
    "notes": values.TEXT,
}
SET_KEYS = ("traits", "conditions", "revealed_to")
_PHRASE_KEYS = {keyword(key): key for key in CREATURE_KEYS if key != "symbol"} | {
    "trait": "traits",
    "condition": "conditions",
}
_BARE_WORDS = {
    **{size: ("size", size) for size in SIZES},
    **{word: ("traits", word) for word in (*TRAITS, *_TRAIT_TITLES)},
    **{condition: ("conditions", condition) for condition in CONDITIONS},
    "exhaustion": ("conditions", "exhausted"),
    "paralysed": ("conditions", "paralyzed"),
    **{name: ("light", name) for name in GLOWS},
}
PHRASE_WORDS = (
    *SIZES,
    *CONDITIONS,
    *TRAITS,
    *GLOWS,
    *(key for key in CREATURE_KEYS if key not in ("at", "symbol")),
)


def split_phrase(phrase: str) -> tuple[str, str] | None:
    """The key that a phrase starts with, and the text of its value.

    >>> split_phrase("Devil's Sight: 120 ft"), split_phrase("prone"), split_phrase("Goblin")
    (('devils-sight', '120 ft'), ('conditions', 'prone'), None)
    """
    if keyword(phrase) in _BARE_WORDS:
        return _BARE_WORDS[keyword(phrase)]
    breaks = list(re.finditer(r"\s*[:=]\s*|\s+|(?<=[a-zA-Z])(?=[0-9+])|$", phrase))[:3]
    for found in reversed(breaks):
        if key := _PHRASE_KEYS.get(keyword(phrase[: found.start()])):
            return key, phrase[found.end() :].strip()
    return None


def read_phrases(phrases: list[str], where: Where | None) -> Keys:
    keys: Keys = {}
    for phrase in filter(None, map(str.strip, phrases)):
        key, text = split_phrase(phrase) or ("", "")
        if not key:
            first_word = re.sub(r"[\s:=]+[-+0-9].*", "", phrase)
            raise unknown_word_error(
                first_word, PHRASE_WORDS, "size, condition, trait or key", where
            )
        if not text:
            raise CoverError(f"{quoted(phrase)} needs a value after it.", where)
        if key in SET_KEYS:
            items = [node_at(item.strip(), where) for item in text.strip("[]").split(",")]
            keys[key] = [*keys.get(key, ()), *CREATURE_KEYS[key].read(node_at(items, where))]
        elif key in keys:
            raise CoverError(f"'{key}' is given twice. Keep one of them.", where)
        else:
            keys[key] = CREATURE_KEYS[key].read(node_at(text, where))
    return keys


def phrases_in(text: str) -> list[str]:
    """Split at the commas that are outside brackets."""
    return re.findall(r"(?:[^,;(\[]|\([^()]{0,200}\)|\[[^\[\]]{0,200}\]|[(\[])+", text)


def with_keys(
    creature: Creature, keys: Keys, levels: Mapping[str, Level] | None = None
) -> Creature:
    """A creature with these keys set. Traits and conditions add to those that it has."""
    if "monster" in keys:
        raise CoverError(
            "`monster` is for a map, a legend or `add`. Here, give the creature's own keys."
        )
    changes = {
        key: value for key, value in located(keys, levels or {}).items() if key not in RANGED_SENSES
    }
    changes |= {
        key: getattr(creature, key) | frozenset(keys[key]) for key in SET_KEYS if key in keys
    }
    if "elevation" in changes:
        changes["follows_ground"] = False
    senses = dict(creature.senses) | {key: keys[key] for key in RANGED_SENSES if key in keys}
    return replace(creature, **changes, senses=tuple(sorted(senses.items())))


def without(creature: Creature, phrase: str) -> Creature:
    """A creature with a trait or condition taken away, or a key back at its default."""
    key, text = split_phrase(phrase) or ("", "")
    if key in ("", "at", "monster"):
        raise unknown_word_error(phrase, PHRASE_WORDS, "condition, trait or key")
    if key == "elevation":
        raise CoverError(
            "a creature always has an elevation. Give it another, or at the prompt use `land`."
        )
    if key in RANGED_SENSES:
        return replace(
            creature, senses=tuple(sense for sense in creature.senses if sense[0] != key)
        )
    value = getattr(Creature("", Cell((0, 0))), key)
    if key in SET_KEYS and text:
        value = getattr(creature, key) - frozenset(read_phrases([phrase], None)[key])
    return replace(creature, **{key: value})
