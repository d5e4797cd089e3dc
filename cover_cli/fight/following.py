"""A fight that someone else is playing, read from its file and never written."""

import os
from contextlib import suppress

from cover_cli.fight import journal
from cover_cli.fight.timeline import Fight
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.errors import CoverError


class Following:
    def __init__(self, opening: BattleMap, places: list[str]) -> None:
        """`opening` is the map until a fight is saved in one of the `places`."""
        self.map, self._places = opening, places
        self.is_behind = False
        """Whether the file could not be read, so that `map` is an earlier one."""
        self._stamp: tuple[object, ...] = ()

    def catch_up(self) -> bool:
        """Whether the file has changed."""
        stamp = self._stamp
        with suppress(OSError):
            if path := journal.latest(self._places):
                status = os.stat(path)
                stamp = path, status.st_ino, status.st_mtime_ns, status.st_size
        if stamp == self._stamp:
            return False
        self._stamp, path = stamp, str(stamp[0])
        try:
            self.map, self.is_behind = Fight.resume(path, journal.read(path), []).map, False
        except CoverError:
            self.is_behind = True
        return True
