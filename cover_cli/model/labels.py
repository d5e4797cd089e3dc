"""The short labels that creatures are drawn with. Whatever is drawn can be typed to name it."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import chain, count

from cover_cli.model.creatures import Creature


def labels_for(creatures: Sequence[Creature], ascii_only: bool = False) -> list[str]:
    """A creature's own symbol if that fits a square, or else its initial. A number goes first, or it would be a square.

    >>> labels_for([Creature(name, (0, 0)) for name in ("Orc", "Ogre", "Goblin 2", "竜")])
    ['O', 'Og', '2G', '?']
    """

    def fits(label: str) -> bool:
        is_narrow = all(
            unicodedata.east_asian_width(it) not in "WF" and unicodedata.category(it)[0] in "LNPS"
            for it in label
        )
        return 0 < len(label) <= 3 and is_narrow and (label.isascii() or not ascii_only)

    taken = {it.symbol for it in creatures if fits(it.symbol)}
    labels = []
    for creature in creatures:
        label = creature.symbol
        if creature.is_stand_in:
            label = creature.at if fits(creature.at) else "@"
        elif not fits(label):
            initial = next((it for it in creature.name if it.isalpha() and fits(it)), "?")
            number = re.search(r"(?<![0-9])[0-9]{1,2}$", creature.name)
            second = [initial + it for it in creature.name[1:4] if it.isalpha() and fits(it)]
            wishes = [(number[0] if number else "") + it for it in (initial, *second)]
            wishes = (
                [creature.name]
                if len(creature.name) < 3 and fits(creature.name)
                else list(filter(fits, wishes))
            )
            label = next(
                it for it in chain(wishes, (f"{n}{initial}" for n in count(2))) if it not in taken
            )
            taken.add(label)
        labels.append(label)
    return labels
