"""What a legend entry for terrain makes: the kind that its noun names, changed by its phrases."""

import re
from itertools import takewhile

from cover_cli.formats.legend.entries import Entry, facts_in
from cover_cli.formats.legend.heights import Height, height_from, is_a_level, surface_of
from cover_cli.formats.legend.meaning import Meaning, Scenery, Surface
from cover_cli.formats.legend.names import (
    ALTERNATIVES,
    ARTICLES,
    Name,
    has_a_hedge,
    is_a_quality,
    phrases_among,
    terrain_called,
    words_of,
)
from cover_cli.formats.legend.vocabulary import DAMAGE, LIGHTS, QUALITIES, is_among
from cover_cli.formats.phrases.table import Facts, Use
from cover_cli.model.custom_kinds import (
    WALKING_CHOICES,
    KindChanges,
    closest_standard_kind,
    custom_kind,
)
from cover_cli.model.english import feet_text, quoted
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.heights import Extent
from cover_cli.model.keywords import keyword
from cover_cli.model.kinds import DOOR, STANDARD_KINDS_BY_NAME, WALL, Kind, Kinds
from cover_cli.model.lights import Glow
from cover_cli.model.scales import CLEAR, HALF, THREE_QUARTERS, TOTAL

_GRADES = {"none": CLEAR, "half": HALF, "three-quarters": THREE_QUARTERS, "total": TOTAL}
_LOW_WALL = STANDARD_KINDS_BY_NAME["low-wall"]
_ADVICE = (
    "Say what it does, with a phrase such as `no cover`, `blocks sight` or `3 ft high`, "
    "or put `note:` before it."
)


class SceneryReader:
    """Reads one entry as terrain.

    Attributes:
        facts: This is all that the entry's phrases say.
        unknown_modifiers: These words before the noun might make it something else.
    """

    def __init__(self, entry: Entry, name: Name, own: Kinds, where: Where | None) -> None:
        self._entry = entry
        self._name = name
        self._own = own
        self._where = where
        self._kind = name.noun.kind if name.noun else None
        self._noun = name.noun.term if name.noun else keyword(" ".join(name.noun_words))
        self._doubts: list[str] = []
        self._phrases_by_key: dict[str, str] = {}
        self._qualities: list[str] = []
        self._tail_of_the_name: list[str] = []
        self.facts: Facts = {}

        self._modifiers = self._read_modifiers()
        self.unknown_modifiers = [word for word in self._modifiers if not is_a_quality(word, own)]
        self._read_tail()
        for phrase in entry.phrases:
            self._read_phrase(phrase)

    @property
    def says_what_it_does(self) -> bool:
        """Whether a phrase gives its cover, or what it does to sight or walking."""
        return not self.facts.keys().isdisjoint(("cover", "sight", "walking"))

    # Gathering the facts.

    def _read_modifiers(self) -> list[str]:
        """Take the facts from before the noun, and return the other words there."""
        found = phrases_among(self._name.modifiers, Use.TERRAIN)
        if has_a_hedge(found.other_words + self._name.noun_words):
            self._warn_of_unread(self._entry.name)
            return []
        for phrase, facts in found.phrases.items():
            self._add(phrase, facts)
        return found.other_words

    def _read_tail(self) -> None:
        """Take the facts from after the noun, if all the words there are understood."""
        tail = self._name.tail
        text = " ".join(tail)
        found = phrases_among(tail, Use.TERRAIN)
        if re.fullmatch(r"[-+]?[0-9]{1,5}", text):
            # In `ledge 10` this is a height, and in `door 2` it is part of the name.
            if is_a_level(self._noun):
                self._read_phrase(f"{text} ft")
        elif found.has_only_phrases and not (tail and has_a_hedge(self._name.noun_words)):
            for phrase, facts in found.phrases.items():
                self._add(phrase, facts)
        else:
            self._tail_of_the_name = tail
            if not self._is_harmless(tail):
                self._warn_of_unread(text)

    def _is_harmless(self, tail: list[str]) -> bool:
        """Return whether a tail is like those of `stairs up` and `tables and chairs`."""
        link, *rest = (word.lower() for word in tail)
        if link in ("up", "down") and not rest:
            return self._kind is None
        other = terrain_called(" ".join(rest), self._own)
        return link in ALTERNATIVES and other is not None and other.kind is self._kind

    def _read_phrase(self, phrase: str) -> None:
        if each := facts_in(phrase, Use.TERRAIN):
            for facts in each:
                self._add(phrase, facts)
        elif self._name.noun and _is_only_qualities(phrase):
            self._qualities += words_of(phrase)
        else:
            self._warn_of_unread(phrase)

    def _add(self, phrase: str, facts: Facts) -> None:
        facts = {key: value for key, value in facts.items() if key != "notes"}
        for key, value in facts.items():
            if self.facts.get(key, value) != value:
                earlier = quoted(self._phrases_by_key[key])
                self._doubts.append(
                    f"{quoted(phrase)} goes against {earlier}, and is ignored. Keep one of them."
                )
                return
        self.facts |= facts
        self._phrases_by_key |= dict.fromkeys(facts, phrase)

    def _warn_of_unread(self, phrase: str) -> None:
        self._doubts.append(f"{quoted(phrase)} is not understood here, and is ignored. {_ADVICE}")

    # Making the scenery.

    def meaning(self) -> Meaning:
        """Return the scenery, with a warning for whatever was not used."""
        height = height_from(self.facts, self._where)
        scenery = self._ground(height) or self._in_its_state()
        if self.says_what_it_does:
            scenery = scenery._replace(kind=self._changed(scenery.kind))
            self._warn_of_unknown_noun()
        elif not (height and scenery.surface):
            self._warn_of_modifiers(scenery.kind)
        if height and not scenery.surface:
            scenery = scenery._replace(extent=self._extent_of(scenery.kind, height))
        noun = keyword(" ".join(self._name.noun_words[-1:]))
        return Meaning(
            self._where,
            scenery._replace(glow=self._glow(), noun=noun),
            name=self._entry.name,
            doubts=tuple(self._doubts),
            stands_on=self.facts.get("on"),
        )

    def _ground(self, height: Height | None) -> Scenery | None:
        """Return the ledge, pit or bridge that the entry describes, if it describes one."""
        if height:
            is_floor = self._name.noun is not None and self._kind is None
            surface = surface_of(self._noun, self._name.modifiers, height, is_floor)
            return surface and Scenery(surface=surface)
        if self._kind or not is_a_level(self._noun) or "cover" in self.facts:
            return None
        if self._noun == "bridge":
            return Scenery(surface=Surface(self._noun, 0, is_overhead=True))
        self._doubts.append(
            f"{quoted(self._entry.name)} has no height, so it is read as level ground. "
            f"Give it one, as in `{self._noun} 10 ft`."
        )
        return Scenery()

    def _in_its_state(self) -> Scenery:
        """Return the noun's kind as it is if it is open, secret or low."""
        kind = self._kind
        if kind is None or kind.body != "barrier":
            # No ruling turns on whether a chest is open, or a table is low.
            return Scenery(kind)
        fits = {
            "open": kind.opens,
            "secret": kind is DOOR or kind.is_secret,
            "low": not kind.opens,
        }
        for state in fits:
            if state in self.facts and not fits[state]:
                self._warn_of_unread(self._phrases_by_key[state])
        states = {state for state in fits if fits[state] and self.facts.get(state)}

        if "secret" in states:
            kind = STANDARD_KINDS_BY_NAME["secret-door"]
        if "low" in states and kind.grade > HALF:
            kind = _LOW_WALL
        return Scenery(kind, is_open="open" in states)

    def _warn_of_unknown_noun(self) -> None:
        """Warn if a word after a known noun has taken its cover away, as in `wall destroyed`."""
        earlier = terrain_called(" ".join(self._modifiers), self._own)
        gives_cover = earlier is not None and earlier.kind is not None and earlier.kind.grade
        if self._name.noun is None and gives_cover and "cover" not in self.facts:
            self._doubts.append(
                f"{quoted(self._noun)} is no terrain that cover knows, so it gives no cover. "
                "Add a phrase such as `no cover` or `half cover`."
            )

    def _warn_of_modifiers(self, kind: Kind | None) -> None:
        """Warn of any word that leaves it in doubt whether the noun's kind is the right one."""
        if kind is None:
            self._warn_of_modifiers_of_floor()
            return
        in_doubt = list(self.unknown_modifiers)
        if kind.grade > HALF:
            in_doubt += [
                word for word in self._modifiers + self._qualities if is_among(word, DAMAGE)
            ]
        if in_doubt:
            self._doubts.append(
                f"{quoted(' '.join(in_doubt))} changes nothing, so {quoted(self._entry.name)} is "
                f"read as terrain, like any {kind.label}. Add a phrase such as `no cover` or "
                "`half cover`, or a size if it is a creature."
            )

    def _warn_of_modifiers_of_floor(self) -> None:
        """Warn of a word that may make it more than floor, as in `blocked passage` or `pit trap`.

        Any other, as in `crypt floor`, is only part of its name.
        """
        is_shut = self.facts.get("open") == ""
        in_doubt = [self._phrases_by_key["open"]] if is_shut else []
        for word in self._modifiers + self._qualities:
            other = terrain_called(word, self._own)
            tells_of_a_change = word.lower().endswith(("ed", "ing")) or is_among(word, DAMAGE)
            if (tells_of_a_change or (other and other.kind)) and not is_among(word, QUALITIES):
                in_doubt.append(word)
        if in_doubt:
            self._doubts.append(
                f"{quoted(in_doubt[0])} changes nothing, so {quoted(self._entry.name)} is read as "
                "floor. Add a phrase such as `no cover` or `impassable`, or a size if it is a "
                "creature."
            )

    def _changed(self, like: Kind | None) -> Kind | None:
        """Return a kind with the stated changes. If they change anything, it is the map's own."""
        changes = KindChanges(
            cover=_GRADES.get(self.facts.get("cover", "")),
            sight=self.facts.get("sight"),
            walking=next((w for w in WALKING_CHOICES if w == self.facts.get("walking")), None),
        )
        does_nothing = (
            not changes.cover
            and changes.sight in (None, "clear")
            and changes.walking in (None, "free")
        )
        if like is None and does_nothing:
            return None
        if like and like.obscures and changes.sight == "opaque" and not changes.cover:
            # Fog that blocks sight is still walked into, and so is no barrier.
            changes = changes._replace(sight="heavily-obscured")
        if like is WALL and changes.cover == HALF:
            like = _LOW_WALL
        like = like or closest_standard_kind(changes)

        name = self._name_for_own_kind()
        try:
            kind = custom_kind(name, like, changes)
        except CoverError as error:
            raise CoverError(f"{error.message} Take out one of the two.", self._where) from None
        return like if kind is custom_kind(name, like, KindChanges()) else kind

    def _name_for_own_kind(self) -> str:
        tail = takewhile(lambda word: word not in ALTERNATIVES, self._tail_of_the_name)
        words = [*self._modifiers, *self._name.noun_words, *tail]
        name = keyword(" ".join(word for word in words if word.lower() not in ARTICLES))
        is_taken = name in STANDARD_KINDS_BY_NAME or name in self._own.by_name
        return f"special-{name}" if is_taken else name or "obstacle"

    def _extent_of(self, kind: Kind | None, height: Height) -> Extent:
        """Return how tall a height makes a kind. If it makes no sense there, give a warning."""
        # A door or a table of 10 ft is more likely to be that wide.
        is_a_wall = kind is not None and kind.body == "barrier" and not kind.opens
        is_its_height = (
            height.direction in ("high", "tall", "height")
            or (height.direction == "deep" and kind is not None and bool(kind.obscures))
            or (not height.direction and is_a_wall)
        )
        if kind and height.feet and is_its_height:
            return Extent(tall=height.feet)

        size = feet_text(height.feet)
        if height.direction == "deep":
            advice = f"For a hole, write `pit, {size} deep`. Otherwise put `note:` before it."
        elif kind:
            advice = f"Write `{size} high` or `{size} wide`."
        else:
            advice = f"For raised ground, write `ledge {size}`."
        phrase = quoted(self._phrases_by_key["measure"])
        self._doubts.append(f"it is unclear what {phrase} measures, so it is ignored. {advice}")
        return Scenery().extent

    def _glow(self) -> Glow | None:
        if "bright" in self.facts:
            feet = int(self.facts["bright"])
            return Glow(feet, feet)
        return None if "unlit" in self.facts else LIGHTS.get(self._noun)


def _is_only_qualities(phrase: str) -> bool:
    """Return whether a phrase is like `wooden` or `old and mossy`, and names nothing else."""
    words = [word for word in words_of(phrase) if word != "and"]
    names_a_thing = len(words) > 1 and terrain_called(phrase)
    has_phrases = phrases_among(words, Use.TERRAIN).phrases
    are_known = all(is_among(word, f"{QUALITIES} {DAMAGE}") for word in words)
    return are_known and not names_a_thing and not has_phrases
