"""`cover play` and `cover board`: one fight, at a prompt or on a full screen."""

import sys
from typing import Annotated, Any

from cover_cli.cli import completion, parameters, streams
from cover_cli.cli.opening import Opening
from cover_cli.cli.parameters import lend, option, parameters_of
from cover_cli.cli.questions import Job
from cover_cli.cli.streams import Exit
from cover_cli.model.errors import CoverError

_AT_THE_START = ("rules", "house", "put", "open", "close", "set")
_ON_EVERY_LINE = ("attack", "ignore", "over", "as_json", "colour", "ascii_only")


def play(**flags: Any) -> Job:
    """Run a fight at a prompt, or read its commands from a pipe.

    \b
    Example:
      cover play maps/goblin-camp.yaml
      echo "rogue g2" | cover play maps/goblin-camp.yaml --json
    """

    def job() -> Exit:
        from cover_cli.cli.play.start import at_the_prompt, from_a_pipe

        if streams.is_terminal(sys.stdin):
            return at_the_prompt(*_parted(flags), keeps=not flags["no_save"])
        return from_a_pipe(*_parted(flags))

    return job


def board(**flags: Any) -> Job:
    """Run a fight on a full screen, or show it to the players.

    \b
    Example:
      cover board maps/goblin-camp.yaml
      cover board maps/goblin-camp.yaml --as party
    """

    def job() -> Exit:
        if not streams.has_a_full_screen():
            raise CoverError(
                f"the board needs a terminal. Without one, use `cover play {flags['path']}`."
            )

        from cover_cli.cli.board.start import for_the_dm, for_the_players

        parts = _parted(flags | {"as_json": False})
        if flags["viewer"] is None:
            return for_the_dm(*parts, keeps=not flags["no_save"])
        return for_the_players(*parts, flags["viewer"])

    return job


def _parted(flags: dict[str, Any]) -> tuple[Opening, dict[str, Any], dict[str, Any]]:
    """Where the map comes from, the flags that set up the fight, and those that every line takes."""
    streams.screen_of(sys.stdout, flags["colour"])
    if flags["path"] == "-":
        raise CoverError(
            "a fight reads its commands from standard input, so the map cannot come from there. Give a file."
        )
    source = Opening.among(flags)
    streams.mention(source.mention)
    return (
        source,
        {key: flags[key] for key in _AT_THE_START},
        {key: flags[key] for key in _ON_EVERY_LINE},
    )


def _own_options(
    viewer: Annotated[
        str | None,
        option(
            "--as",
            metavar="WHO",
            help="Follow the fight, showing only what they perceive.",
            complete=completion.creature,
        ),
    ] = None,
    no_save: Annotated[
        bool, option("--no-save", help="Keep no record of this fight, and resume none.")
    ] = False,
) -> None:
    """Lent to both commands."""


_EVERY = parameters_of(
    parameters.map_options, _own_options, parameters.table_options, parameters.output_options
)
lend(play, [it for it in _EVERY if it.name not in ("range", "viewer")])
lend(board, [it for it in _EVERY if it.name not in ("range", "as_json")])
