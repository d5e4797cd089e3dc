"""What a row of the table of verbs is made of, and what a line is once it has been read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from cover_cli.fight.grammar.fillers import Filler


@dataclass(frozen=True)
class Slot:
    """One part of a line, such as who moves or where to."""

    name: str
    """The verb's function takes the value by this keyword."""
    filler: Filler
    is_required: bool = True
    markers: tuple[str, ...] = ()
    """One of these before some words says that they fill this slot, wherever they come."""
    needs_marker: bool = False
    """It is filled only after a marker, or by whoever comes before the verb."""
    repeats: bool = False
    """It takes several fillers, and its value is a list."""
    floats: bool = False
    """It may come anywhere. Other slots with no marker come in the order of the table."""
    is_used: bool = True
    """If this is false, no ruling turns on it, and the verb's function is not given it."""
    is_remarked: bool = False
    """The reply says that the board keeps no record of it."""


def optional(name: str, filler: Filler, **traits: Any) -> Slot:
    """Return a slot that may be left empty."""
    return Slot(name, filler, is_required=False, **traits)


def marked(name: str, filler: Filler, *markers: str, **traits: Any) -> Slot:
    """Return a slot that may be left empty, and is otherwise filled after one of some markers."""
    return optional(name, filler, markers=markers, needs_marker=True, **traits)


@dataclass(frozen=True)
class Verb:
    """One form of a line. Several forms may share a name or a spelling, and are tried in order."""

    name: str
    """`help` and Tab know it by this name."""
    spellings: str
    """These are the ways to type it, with commas between them. Each may also end in `s`."""
    slots: tuple[Slot, ...]
    make: Callable[..., object]
    """Given the map and the slots' values, this returns one of the `outcomes`."""
    example: str
    meaning: str
    """This is a sentence for `help`."""
    subject: str | None = "who"
    """A name that comes before the verb fills this slot."""
    flags_of: tuple[str, ...] = ()
    """It takes the flags of these commands."""
    is_implied: bool = False
    """It may be left out, as it is in `thorin to F10`."""

    @property
    def spelt_words(self) -> list[list[str]]:
        """The words of each of its spellings."""
        return [spelling.split() for spelling in self.spellings.split(",") if spelling]


class Order(NamedTuple):
    """A line that has been read."""

    verb: Verb
    values: Mapping[str, Any]
    """These are the values of the slots that are filled, by the slots' names."""
    flags: list[str]
    """These are the line's flags with their values, as they were typed."""
    remarks: list[str]
    """These are the words, as typed, of the filled slots that the board keeps no record of."""
    has_subject: bool = False
    """A name came before the verb."""
    is_only_asked: bool = False
    """The line was put as a question, and so must change nothing."""
