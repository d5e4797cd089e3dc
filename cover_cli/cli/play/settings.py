"""The options that a fight was started with, sorted by when each of them applies."""

import sys
from typing import NamedTuple

from cover_cli.cli import streams
from cover_cli.cli.map_source import MapSource
from cover_cli.cli.options import OutputOptions, RulesAndWhatIfs
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.errors import CoverError
from cover_cli.queries.request import Request, context_for
from cover_cli.render.picture.screen import Screen


class FightSettings(NamedTuple):
    """What `play` or `board` was told on the command line."""

    source: MapSource
    request: Request = Request()
    output: OutputOptions = OutputOptions()

    @property
    def at_the_start(self) -> Request:
        """The rules and what-ifs, which change the map once, as the fight starts."""
        return self.request._replace(attack=None, ignore=None, over=())

    @property
    def on_every_line(self) -> Request:
        """The options that each question takes, unless it gives its own."""
        request = self.request
        return Request(attack=request.attack, ignore=request.ignore, over=request.over)

    def screen(self) -> Screen:
        """Return what can be drawn on standard output, at the size that it has now."""
        return streams.screen_of(sys.stdout, self.output.colour, self.output.ascii_only)

    def read_map(self) -> BattleMap:
        """Return the map as its file has it."""
        return self.source.read(self.request.rules)

    def set_up(self, battlemap: BattleMap) -> BattleMap:
        """Return a map with the rules and what-ifs applied."""
        # All the options are tried first, so that a bad one is refused now and not on every line.
        context_for(battlemap, self.request)
        return context_for(battlemap, self.at_the_start).map


def fight_settings(
    source: MapSource, rules: RulesAndWhatIfs, output: OutputOptions
) -> FightSettings:
    """Return the settings for a fight, or raise an error if no fight could be played with them."""
    settings = FightSettings(source, rules.request(), output)
    settings.screen()  # This refuses a bad value for `--color`.
    if source.path == "-":
        raise CoverError(
            "a fight reads its commands from standard input, so the map cannot come from there."
            " Give a file."
        )
    return settings
