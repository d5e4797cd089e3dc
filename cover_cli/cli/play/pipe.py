"""Playing a fight whose lines come from a pipe or a file. Such a fight is not saved."""

import sys

from cover_cli.cli import streams
from cover_cli.cli.play.replies import PrintingSession, dms_session
from cover_cli.cli.play.settings import FightSettings
from cover_cli.cli.streams import ExitCode
from cover_cli.fight.timeline import Fight


def play_from_a_pipe(settings: FightSettings) -> ExitCode:
    """Reply to each line of standard input, until it ends or nobody is reading the replies."""
    battlemap = settings.read_map()
    streams.write_warnings(battlemap.warnings, settings.output.colour)
    fight = Fight.begin(settings.set_up(battlemap), [])
    return take_piped_lines(dms_session(fight, settings, battlemap.source.files))


def take_piped_lines(session: PrintingSession) -> ExitCode:
    """Give a session each line of standard input, and return the exit code."""
    if sys.stdin is None:
        return session.exit_code
    for line in sys.stdin.buffer:
        session.take(line.decode("utf-8-sig", "replace"))
        if session.is_over or sys.stdout in streams.abandoned:
            break
    return session.exit_code
