"""Parting a legend entry into its name and its phrases."""

import re
from typing import NamedTuple

from cover_cli.formats.creature_values import LIST_VALUED_KEYS
from cover_cli.formats.phrases.keys import phrases_in
from cover_cli.formats.phrases.table import Facts, Use, look_up

_BRACKETS = re.compile(r"\(([^()]*)\)|(?<!\S)\[([^\[\]]*)\]")
# A dash or the end of a sentence parts two phrases, as a comma does. `St. Olaf` is not two.
_PAUSE = re.compile(r" +(?:--?|[–—]) +|(?<=[a-z]{4})\. +")
_NOTE_WITH_NO_COMMA = re.compile(r"(?i)(?<=[\w)]) +(?=note:)")
_CONJUNCTION = re.compile(r" (?:and|but|&|\+) |(?<=[a-z]) ?/ ?")
# What follows one of these is all its value, whatever brackets and dashes are in it.
_TAKES_ALL_THAT_FOLLOWS = re.compile(
    rf"(?i)(?:notes?|name|true[ _-]form)[\s:=]|(?:{'|'.join(LIST_VALUED_KEYS)})[\s:=]*\["
)


class Entry(NamedTuple):
    """The parts of what a legend says about one symbol."""

    name: str
    phrases: list[str]
    """These follow the name, in order."""
    outside_brackets: list[str]
    """These are the phrases that were not in brackets."""


def split_entry(text: str) -> Entry:
    """Part an entry at its commas, semicolons, dashes and brackets.

    >>> split_entry("Goblin (small, hp 7) - prone; note: sly (very)").phrases
    ['prone', 'small', 'hp 7', 'note: sly (very)']
    """
    pieces = _pieces_of(text)
    if not pieces:
        return Entry("", [], [])
    (name, _), *phrases = pieces
    outside_brackets = [phrase for phrase, is_bracketed in phrases if not is_bracketed]
    return Entry(name, [phrase for phrase, _ in phrases], outside_brackets)


def _pieces_of(text: str, is_bracketed: bool = False) -> list[tuple[str, bool]]:
    """Return each piece of some text, and whether it was in brackets."""
    pieces = []
    for between_commas in map(str.strip, phrases_in(_NOTE_WITH_NO_COMMA.sub(", ", text))):
        if _TAKES_ALL_THAT_FOLLOWS.match(between_commas):
            pieces.append((between_commas, is_bracketed))
            continue
        for piece in _PAUSE.split(_BRACKETS.sub(" ", between_commas)):
            pieces.append((" ".join(piece.split()).strip("*` ").rstrip(".!"), is_bracketed))
        for brackets in _BRACKETS.finditer(between_commas):
            pieces += _pieces_of(brackets[1] or brackets[2] or "", is_bracketed=True)
    return [(piece, is_bracketed) for piece, is_bracketed in pieces if piece]


def facts_in(phrase: str, use: Use) -> list[Facts]:
    """Return what a phrase says, or what each of several joined by `and` says, or else nothing.

    >>> facts_in("half cover and difficult", Use.TERRAIN)
    [{'cover': 'half'}, {'walking': 'double'}]
    >>> facts_in("half cover and sticky", Use.TERRAIN)
    []
    """
    if facts := look_up(phrase, use):
        return [facts]
    each = [look_up(part, use) for part in _CONJUNCTION.split(phrase.removeprefix("and "))]
    return [facts for facts in each if facts] if all(each) else []
