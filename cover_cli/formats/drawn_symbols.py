"""What each symbol in a drawing means, and warnings where the legend and the drawing disagree.

A symbol is the one character that fills a cell. A token is what the author wrote for that cell,
which is the symbol itself unless it is longer, as `g1` is. The legend describes tokens.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple
from unicodedata import normalize

from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.legend.meaning import Legend, Meaning, Scenery
from cover_cli.formats.legend.meanings import usual_meaning
from cover_cli.model.battlemap import Source
from cover_cli.model.english import quoted
from cover_cli.model.grid import Grid
from cover_cli.model.keywords import name_key
from cover_cli.model.kinds import WALL
from cover_cli.model.layout import Layout
from cover_cli.model.shapes import connected_cells
from cover_cli.model.squares import Cell


class DrawnSymbols(NamedTuple):
    """The symbols of a drawing: where they are, and what they mean."""

    layout: Layout
    """Its tiles are the symbols as they were drawn, so its rows may be ragged."""
    source: Source
    counts: Mapping[str, int]
    """This gives the number of cells that each symbol fills."""
    tokens: Mapping[str, str]
    """This gives the token for each symbol."""
    meanings: Mapping[str, Meaning]
    """This gives each symbol's meaning, in the order in which the symbols first appear."""

    @property
    def grid(self) -> Grid:
        """The grid that the symbols are drawn on."""
        return self.layout.grid

    def cells_of(self, symbol: str) -> list[Cell]:
        """Return the cells that a symbol fills, in reading order."""
        return list(self.layout.tiles_of(symbol))

    def patches_of(self, symbol: str) -> list[list[Cell]]:
        """Return a symbol's cells in groups that join side to side, each in reading order."""
        return connected_cells(self.cells_of(symbol), self.grid)


def meaning_of_token(token: str, legend: Legend, log: FindingLog) -> Meaning:
    """Return what a token means, by the legend or else by default, and warn of any doubt."""
    meaning = legend.get(token)
    if meaning is None:
        meaning = _meaning_without_entry(token, legend)
        warn_of_doubts(meaning, log)
        return meaning

    usual = usual_meaning(token)
    if usual.scenery and _is_unknown_terrain(meaning, usual.scenery):
        stays = "its usual terrain" if usual.scenery.kind else "floor"
        message = (
            f"{quoted(meaning.text)} is no kind of terrain that cover knows, so '{token}' stays "
            f"{stays}. Name a kind, such as floor, wall or furniture, or say what it does: "
            f"`{meaning.text}, half cover`."
        )
        log.warn("unclear-text", message, meaning.where)
        return usual

    warn_of_doubts(meaning, log)
    return meaning


def warn_of_doubts(meaning: Meaning, log: FindingLog) -> None:
    """Warn of whatever was not understood in the entry for a symbol that is drawn."""
    for doubt in meaning.doubts:
        log.warn("unclear-text", doubt, meaning.where)


def _meaning_without_entry(token: str, legend: Legend) -> Meaning:
    """Return a token's usual meaning, except that `g1` is a creature of the kind that `g` is."""
    letter, number = token[:1], token[1:]
    letter_meaning = legend.get(letter)
    if not number.isdigit() or letter_meaning is None or letter_meaning.scenery:
        return usual_meaning(token)
    name = letter_meaning.name
    if name:
        name = f"{name} {number}"
    return letter_meaning._replace(name=name, is_guess=False)


def _is_unknown_terrain(meaning: Meaning, usual: Scenery) -> bool:
    """Return whether an entry that reads as a bare name more likely names unknown terrain.

    That is so of any name for a symbol of floor or wall, and of a name in lower case for a symbol
    of other terrain.
    """
    if meaning.scenery or meaning.keys.keys() - {"notes"}:
        return False
    is_floor_or_wall = usual.kind in (None, WALL)
    return is_floor_or_wall or meaning.text.islower()


def warn_of_unmatched_entries(
    legend: Legend, tokens: Collection[str], wall_symbols: Collection[str], log: FindingLog
) -> None:
    """Warn of each entry in the file's legend that is not drawn, or is drawn in another spelling.

    The `tokens` are drawn in cells, and the `wall_symbols` on the lines between them.
    """
    # A token such as `g1` uses the entry for its first letter.
    first_letters = [token[0] for token in tokens]
    used = {*tokens, *first_letters, *wall_symbols}
    undescribed = [token for token in tokens if token not in legend]

    for entry, meaning in legend.items():
        is_in_the_file = meaning.where is not None
        if not is_in_the_file:
            continue
        lookalikes = [token for token in undescribed if _is_spelt_alike(token, entry)]
        # `G` and `g` may well be two creatures, but `Ka` and `KA` are more likely a slip.
        if lookalikes and (len(entry) > 1 or entry not in used):
            message = (
                f"'{lookalikes[0]}' is on the map, and the legend has '{entry}'. "
                "Write them alike, or describe both."
            )
            log.warn("unclear-text", message, meaning.where)
        elif entry not in used:
            message = (
                f"'{entry}' is in the legend but not on the map. Draw it, or remove the entry."
            )
            log.warn("unused-legend", message, meaning.where)


def _is_spelt_alike(token: str, entry: str) -> bool:
    """Return whether a legend's entry has a token's letters, once or twice, in another form.

    >>> _is_spelt_alike("g", "G"), _is_spelt_alike("g", "GG"), _is_spelt_alike("g", "gg")
    (True, True, False)
    """
    if not token.isalpha() or token in entry:
        return False
    letters = name_key(normalize("NFKC", token))
    return name_key(entry) in (letters, letters * 2)
