"""The short labels that creatures are drawn with. A label can also be typed to name its creature.

A creature's label is its own symbol if that fits in a square, and is otherwise made from its name.
A number goes in front, as in `2G` for Goblin 2, because `G2` would be the name of a square.
"""

import re
import unicodedata
from collections.abc import Container, Sequence

from cover_cli.model.creatures import Creature

_LONGEST_LABEL = 3
_LONGEST_NAME_USED_WHOLE = 2
# The 12 in "Goblin 12", and nothing in "Goblin 123".
_FINAL_NUMBER = r"(?<![0-9])[0-9]{1,2}$"
# These are Unicode's codes. A wide or full-width character takes two columns of a terminal.
_DOUBLE_WIDTHS = ("W", "F")
# These are letters, numbers, punctuation and symbols, as against blanks, accents and controls.
_VISIBLE_CATEGORIES = ("L", "N", "P", "S")


def labels_for(creatures: Sequence[Creature], ascii_only: bool = False) -> list[str]:
    """Return a label for each creature, in the same order.

    A label that is made from a name differs from every symbol and from every other such label.
    With `ascii_only`, a label has no other characters.

    >>> labels_for([Creature(name, (0, 0)) for name in ("Orc", "Ogre", "Goblin 2", "竜")])
    ['O', 'Og', '2G', '?']
    """
    taken = {creature.symbol for creature in creatures if _fits(creature.symbol, ascii_only)}
    labels = []
    for creature in creatures:
        if creature.is_stand_in:
            label = creature.at if _fits(creature.at, ascii_only) else "@"
        elif _fits(creature.symbol, ascii_only):
            label = creature.symbol
        else:
            label = _label_from_name(creature.name, taken, ascii_only)
            taken.add(label)
        labels.append(label)
    return labels


def _fits(label: str, ascii_only: bool) -> bool:
    """Return whether some text can be drawn in one square."""
    if not 0 < len(label) <= _LONGEST_LABEL:
        return False
    if ascii_only and not label.isascii():
        return False
    return all(_takes_one_column(character) for character in label)


def _takes_one_column(character: str) -> bool:
    if unicodedata.east_asian_width(character) in _DOUBLE_WIDTHS:
        return False
    return unicodedata.category(character).startswith(_VISIBLE_CATEGORIES)


def _label_from_name(name: str, taken: Container[str], ascii_only: bool) -> str:
    """Return the best label for a name that is not yet taken, numbering its initial if need be."""
    initial = _initial(name, ascii_only)
    for label in _preferred_labels(name, initial, ascii_only):
        if label not in taken:
            return label
    number = 2
    while f"{number}{initial}" in taken:
        number += 1
    return f"{number}{initial}"


def _initial(name: str, ascii_only: bool) -> str:
    """Return the first letter of a name that can be drawn, or `?` if none can."""
    for character in name:
        if character.isalpha() and _fits(character, ascii_only):
            return character
    return "?"


def _preferred_labels(name: str, initial: str, ascii_only: bool) -> list[str]:
    """Return the labels that suit a name, best first.

    >>> _preferred_labels("Goblin 2", "G", ascii_only=False)
    ['2G', '2Go', '2Gb', '2Gl']
    """
    if len(name) <= _LONGEST_NAME_USED_WHOLE and _fits(name, ascii_only):
        return [name]
    number_match = re.search(_FINAL_NUMBER, name)
    number = number_match[0] if number_match else ""
    labels = [number + initial]
    for second_letter in name[1:4]:
        if second_letter.isalpha():
            labels.append(number + initial + second_letter)
    return [label for label in labels if _fits(label, ascii_only)]
