"""Opening the DM's board, or the players'."""

import sys
from contextlib import suppress

from prompt_toolkit import PromptSession

from cover_cli.cli import streams
from cover_cli.cli.board.dm import DmBoard
from cover_cli.cli.board.players import PlayersBoard
from cover_cli.cli.board.terminal import run_for_the_dm, run_for_the_players
from cover_cli.cli.opening import Opening
from cover_cli.cli.play.replies import Flags
from cover_cli.cli.play.start import fight_on, opening_map
from cover_cli.cli.streams import Exit
from cover_cli.fight import journal
from cover_cli.fight.following import Following
from cover_cli.fight.timeline import Fight
from cover_cli.model.english import counted
from cover_cli.render.picture.sheet import Sheet
from cover_cli.render.picture.text import plain
from cover_cli.render.picture.view import Screen


def _screen(usual: Flags) -> Screen:
    return streams.screen_of(sys.stdout, usual["colour"], usual["ascii_only"])


def for_the_dm(source: Opening, opening: Flags, usual: Flags, keeps: bool) -> Exit:
    places = journal.places_for(source.path) if keeps else []
    with suppress(EOFError):
        fight, sources = fight_on(source, opening, usual, places, PromptSession[str]().prompt)
        # The players' screen would otherwise show an earlier fight, or the map without these options.
        if journal.latest(places) or source.laid_over or any(opening.values()):
            fight.publish()
        board = DmBoard(fight, usual, sources, _screen(usual))
        board.say(Sheet(lines=list(map(plain, _greeting(fight)))))
        run_for_the_dm(board)
    return Exit.ANSWERED


def _greeting(fight: Fight) -> list[str]:
    """The board hides what was printed before it opened."""
    warnings = len(streams.bearing(fight.map.warnings))
    lines = [f"This map has {counted(warnings, 'warning')}: `cover lint` lists them."] * bool(
        warnings
    )
    return [
        *lines,
        *fight.take_news(),
        "Click a creature, or type two names. `help` lists the rest.",
    ]


def for_the_players(source: Opening, opening: Flags, usual: Flags, viewer: str) -> Exit:
    following = Following(
        opening_map(source.map(), opening, usual), journal.places_for(source.path)
    )
    with suppress(EOFError):
        run_for_the_players(PlayersBoard(following, viewer, _screen(usual)))
    return Exit.ANSWERED
