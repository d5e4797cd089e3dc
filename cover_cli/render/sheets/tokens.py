"""Giving each creature the label and the colour that it is drawn with."""

from collections.abc import Iterable, Sequence

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Condition, Creature, sides_of
from cover_cli.model.labels import labels_for
from cover_cli.render.picture.palette import side_style
from cover_cli.render.picture.picture import Token


def tokens_of(
    battlemap: BattleMap,
    ascii_only: bool,
    focus: Iterable[Creature] = (),
) -> list[Token]:
    """Return a token for each creature on a map, in the order in which to draw them.

    The `focus` is whoever the question is about, and may add stand-ins that are not on the map.

    Later tokens are drawn over earlier ones, so the dead come first and the focus comes last.
    Among creatures that are above one another, the one nearest to the focus's elevation is on top.
    """
    focus = list(focus)
    creatures = list(dict.fromkeys([*battlemap.creatures, *focus]))
    sides = sides_of(creatures)

    tokens = []
    for creature, label in zip(creatures, labels_for(creatures, ascii_only), strict=True):
        is_focus = creature in focus
        tokens.append(Token(creature, label, _style_of(creature, is_focus, sides), is_focus))

    focus_elevation = focus[-1].elevation if focus else 0

    def drawing_order(token: Token) -> tuple[bool, bool, float]:
        is_faded = token.style == "quiet"
        distance = abs(token.creature.elevation - focus_elevation)
        return token.is_focus, not is_faded, -distance

    return sorted(tokens, key=drawing_order)


def _style_of(creature: Creature, is_focus: bool, sides: Sequence[str]) -> str:
    if creature.has(Condition.DEAD) and not is_focus:
        return "quiet"
    if creature.side:
        return side_style(sides.index(creature.side.casefold()), is_bold=is_focus)
    if not is_focus:
        return "creature"
    # The style `focus` has the first side's colour, which would mislead on a map that has sides.
    return "strong" if sides else "focus"
