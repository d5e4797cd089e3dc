"""Opening the DM's board or the players'."""

from contextlib import suppress

from prompt_toolkit import PromptSession
from rich.text import Text

from cover_cli.cli import streams
from cover_cli.cli.board.dm import DmBoard
from cover_cli.cli.board.players import PlayersBoard
from cover_cli.cli.board.terminal import run_dm_board, run_players_board
from cover_cli.cli.play.resuming import begin_or_resume
from cover_cli.cli.play.settings import FightSettings
from cover_cli.fight import journal
from cover_cli.fight.following import Following
from cover_cli.fight.timeline import Fight
from cover_cli.model.english import counted
from cover_cli.queries.request import Request
from cover_cli.render.picture.sheet import Sheet
from cover_cli.render.picture.text import safe_text


def open_dm_board(settings: FightSettings, is_saved: bool) -> None:
    """Begin or resume a fight, and run it on the full screen until the DM quits."""
    save_paths = journal.places_for(settings.source.path) if is_saved else []
    with suppress(EOFError):
        fight, map_files = begin_or_resume(settings, save_paths, PromptSession[str]().prompt)
        # A fight is usually first saved when it changes. Until then, the players' screen would
        # show an earlier fight, or the map without the options that were given here.
        has_options = settings.source.table_path or settings.at_the_start != Request()
        if has_options or journal.latest(save_paths):
            fight.publish()
        board = DmBoard(fight, settings, map_files, settings.screen())
        board.say(Sheet(lines=_greeting(fight)))
        run_dm_board(board)


def _greeting(fight: Fight) -> list[Text]:
    """Return the first words on the board, which hides whatever was printed before it opened."""
    lines = []
    warnings = streams.worth_a_warning(fight.map.warnings)
    if warnings:
        lines.append(f"This map has {counted(len(warnings), 'warning')}: `cover lint` lists them.")
    lines += fight.take_news()
    lines.append("Click a creature, or type two names. `help` lists the rest.")
    return [safe_text(line) for line in lines]


def open_players_board(settings: FightSettings, viewer: str) -> None:
    """Show the DM's fight as a creature or a side perceives it, until the players quit."""
    opening_map = settings.set_up(settings.read_map())
    following = Following(opening_map, journal.places_for(settings.source.path))
    with suppress(EOFError):
        run_players_board(PlayersBoard(following, viewer, settings.screen()))
