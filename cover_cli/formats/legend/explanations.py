"""Saying in words what a legend entry became."""

from cover_cli.formats.creature_values import CREATURE_KEYS
from cover_cli.formats.legend.meaning import Meaning, Scenery
from cover_cli.model.english import feet_text
from cover_cli.model.lights import Cone, Glow
from cover_cli.model.readings import EntryRead, how_ruled


def explained(symbol: str, meaning: Meaning) -> EntryRead:
    """Return a symbol's entry with what it became."""
    if meaning.is_air:
        words = ["open air"]
    elif meaning.scenery:
        words = _scenery_in_words(meaning.scenery)
    else:
        words = [meaning.name or symbol]
        for key, value in meaning.keys.items():
            if key in CREATURE_KEYS and value not in (None, []):
                words.append(f"{key.replace('_', ' ')} {_value_in_words(value)}")
    if meaning.stands_on:
        words.append(f"on the {meaning.stands_on}")
    return EntryRead(
        symbol, meaning.text, meaning.scenery is not None, ", ".join(dict.fromkeys(words))
    )


def _scenery_in_words(scenery: Scenery) -> list[str]:
    words = []
    if surface := scenery.surface:
        level = "a floor" if surface.is_overhead else "ground"
        words.append(f"{level} at {feet_text(surface.elevation)}")
    if scenery.kind:
        words.append(scenery.kind.label)
        words.append("open" if scenery.is_open else how_ruled(scenery.kind))
    if scenery.extent.tall:
        words.append(f"{feet_text(scenery.extent.tall)} high")
    words = words or ["floor"]
    if scenery.glow:
        words.append(f"light {_value_in_words(scenery.glow)}")
    return words


def _value_in_words(value: object) -> str:
    if isinstance(value, Glow):
        return f"{value.bright:g}/{value.dim:g}"
    if isinstance(value, Cone):
        return f"{value.toward:g}"
    if isinstance(value, list):
        return " and ".join(map(_value_in_words, value))
    if isinstance(value, tuple) and not hasattr(value, "name"):
        return "/".join(map(_value_in_words, value))
    return str(getattr(value, "name", value))
