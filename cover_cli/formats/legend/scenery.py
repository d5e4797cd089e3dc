"""A description of scenery: its noun, with whatever qualifies it."""

import re

from cover_cli.formats.legend.heights import Height, height_in, level_noun, surface_of
from cover_cli.formats.legend.nouns import Noun, main_words, noun_in, tidied
from cover_cli.formats.legend.qualifiers import (
    is_secret,
    is_unlit,
    qualifiers_in,
    unread_in,
    without_low,
    without_open,
)
from cover_cli.formats.legend.terrain import Scenery, Surface
from cover_cli.formats.legend.vocabulary import LIGHTS, names_a_creature
from cover_cli.model.custom_kinds import KindChanges, closest_standard_kind, custom_kind
from cover_cli.model.english import feet_text, quoted
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.heights import Extent
from cover_cli.model.kinds import DOOR, STANDARD_KINDS_BY_NAME, Kind, Kinds
from cover_cli.model.lights import Glow
from cover_cli.model.scales import HALF

_SHINES = re.compile(
    r"(?i)(?:sheds |gives )?(?:bright light(?: for| to| in)? ([0-9]{1,3}) ?(?:ft|feet)"
    r"|([0-9]{1,3}) ?(?:ft|feet) bright light)"
)


def scenery_in(text: str, own: Kinds, where: Where | None) -> Scenery | None:
    changes, rest, proviso = qualifiers_in(text)
    shines = _SHINES.search(rest)
    rest = tidied(rest.replace(shines[0], " ")) if shines else rest
    height = height_in(rest, where)
    rest = height.rest if height else rest
    noun = noun_in(rest, own)
    scenery, rest = _state_of(noun, rest, own)
    surface = surface_of(height, bool(noun and not noun.kind)) if height else None
    if surface:
        scenery = Scenery(surface=surface)
    elif (
        (level := level_noun(rest))
        and not (noun and noun.word != "bridge")
        and changes.cover is None
    ):
        doubt = (
            f"{quoted(rest)} has no height, so it is read as level ground."
            f" Give it one, as in `{level} 10 ft`."
        )
        is_sure = not rest.istitle() or " " not in rest
        scenery = (
            Scenery(surface=Surface(level, 0, True))
            if noun
            else Scenery(is_sure=is_sure, doubt=doubt)
        )
    elif scenery is None and changes != KindChanges() and not names_a_creature(main_words(rest)):
        scenery = Scenery()
    if scenery is None:
        return None
    if changes != KindChanges():
        scenery = scenery._replace(
            kind=_changed(scenery.kind, changes, rest, own, where), is_sure=True
        )
    if height and not surface:
        scenery = _so_tall(scenery, height)
    if shines:
        bright = int(shines[1] or shines[2])
        scenery = scenery._replace(glow=Glow(bright, bright))
    elif noun and noun.word in LIGHTS and not is_unlit(rest):
        scenery = scenery._replace(glow=LIGHTS[noun.word])
    if unread := proviso or unread_in(rest):
        advice = (
            "Write just such phrases as `half cover`, `blocks sight`, `impassable` or `3 ft high`."
        )
        scenery = scenery._replace(
            doubt=f"{quoted(unread)} is not understood here, and is ignored. {advice}"
        )
    return scenery


def _state_of(noun: Noun | None, text: str, own: Kinds) -> tuple[Scenery | None, str]:
    """As it is if it is open, secret or low; and the text without those words."""
    if (
        (rest := without_open(text))
        and (bare := noun_in(rest, own))
        and bare.kind
        and bare.kind.opens
    ):
        shut, rest = _state_of(bare, rest, own)
        return (shut or Scenery())._replace(is_open=True, is_sure=True), rest
    if (
        (rest := without_low(text))
        and (bare := noun_in(rest, own))
        and bare.kind
        and not bare.kind.opens
    ):
        return Scenery(
            STANDARD_KINDS_BY_NAME["low-wall"] if bare.kind.grade > HALF else bare.kind,
            is_sure=bare.is_sure,
        ), rest
    if noun and noun.kind is DOOR and is_secret(text):
        return Scenery(STANDARD_KINDS_BY_NAME["secret-door"], is_sure=noun.is_sure), text
    return noun and Scenery(noun.kind, is_sure=noun.is_sure), text


def _changed(
    like: Kind | None, changes: KindChanges, text: str, own: Kinds, where: Where | None
) -> Kind | None:
    """A standard kind, if one is just that; or else one of the map's own."""
    if (
        like is None
        and not any(changes._replace(sight=None, walking=None))
        and changes.sight in (None, "clear")
    ):
        if changes.walking in (None, "free"):
            return None
    elif changes.sight == "opaque" and like and like.obscures and not changes.cover:
        changes = changes._replace(sight="heavily-obscured")
    if like and like.name == "wall" and changes.cover == HALF:
        like = STANDARD_KINDS_BY_NAME["low-wall"]
    like = like or closest_standard_kind(changes)
    name = (
        "-".join(word for word in main_words(text) if word not in ("a", "an", "the", "some"))
        or "obstacle"
    )
    name = f"special-{name}" if name in STANDARD_KINDS_BY_NAME or name in own.by_name else name
    try:
        kind = custom_kind(name, like, changes)
    except CoverError as error:
        raise CoverError(f"{error.message} Take out one of the two.", where) from None
    return like if kind is custom_kind(name, like, KindChanges()) else kind


def _so_tall(scenery: Scenery, height: Height) -> Scenery:
    kind = scenery.kind
    if height.word == "deep" and not (kind and kind.obscures):
        return scenery  # water that is 5 ft deep is not a hole
    # A door or a table of 10 ft is more likely to be that wide.
    is_wall = not height.word and kind and kind.body == "barrier" and not kind.opens
    if kind and height.feet and (is_wall or height.word in ("high", "tall", "height", "deep")):
        return scenery._replace(extent=Extent(tall=height.feet))
    size = feet_text(height.feet)
    advice = (
        f"Write `{size} high` or `{size} wide`."
        if kind
        else f"For raised ground, write `ledge {size}`."
    )
    return scenery._replace(
        doubt=f"it is unclear what measures {size} here, so that is ignored. {advice}"
    )
