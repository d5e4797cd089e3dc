"""`cover play`."""

import sys
from typing import Annotated

from cover_cli.cli import parameters, streams
from cover_cli.cli.opening import Opening
from cover_cli.cli.parameters import AsciiOnly, AsJson, Colour, MapPath, Portals, Symbols, With, option
from cover_cli.cli.questions import Job
from cover_cli.cli.streams import Exit
from cover_cli.model.errors import CoverError


def play(
    path: MapPath,
    rules: parameters.Rules = None,
    house: parameters.House = None,
    attack: parameters.AttackKind = None,
    ignore: parameters.Ignore = None,
    over: parameters.Over = None,
    put: parameters.Put = None,
    open: parameters.Open = None,
    close: parameters.Close = None,
    set: parameters.Set = None,
    no_save: Annotated[bool, option("--no-save", help="Keep no record of this fight, and resume none.")] = False,
    as_json: AsJson = False,
    colour: Colour = "auto",
    ascii_only: AsciiOnly = False,
    symbol: Symbols = None,
    laid_over: With = None,
    portals: Portals = None,
) -> Job:
    """Run a fight at a prompt, or read its commands from a pipe.

    \b
    Example:
      cover play maps/goblin-camp.yaml
      echo "rogue g2" | cover play maps/goblin-camp.yaml --json
    """
    opening = {"rules": rules, "house": house, "put": put, "open": open, "close": close, "set": set}
    usual = {
        "attack": attack,
        "ignore": ignore,
        "over": over,
        "as_json": as_json,
        "colour": colour,
        "ascii_only": ascii_only,
    }

    def job() -> Exit:
        from cover_cli.cli.play.start import at_the_prompt, from_a_pipe

        streams.screen_of(sys.stdout, colour)
        if path == "-":
            raise CoverError(
                "play reads its commands from standard input, so the map cannot come from there. Give a file."
            )
        source = Opening(path, symbol, laid_over, portals, rules)
        streams.mention(source.mention)
        if streams.is_terminal(sys.stdin):
            return at_the_prompt(source, opening, usual, keeps=not no_save)
        return from_a_pipe(source, opening, usual)

    return job
