"""A fight that someone else is playing, which is read from its file and never written.

The players' screen uses this to keep up with the DM's.
"""

import os
from typing import NamedTuple

from cover_cli.fight import journal
from cover_cli.fight.timeline import Fight
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.errors import CoverError


class _FileStamp(NamedTuple):
    """The facts about a file that show, without reading it, whether it was changed or replaced."""

    path: str
    inode: int
    modified_ns: int
    size: int


class Following:
    """The latest map of a saved fight, which `catch_up` brings up to date."""

    def __init__(self, opening: BattleMap, places: list[str]) -> None:
        """Follow the fight that is saved at one of the paths in `places`.

        The map is `opening` until `catch_up` finds a fight there.
        """
        self.map = opening
        """This is the map as it stood when the fight was last read."""
        self.is_behind = False
        """This says whether the file could not be read, so that `map` is an earlier one."""
        self._places = places
        self._last_stamp: _FileStamp | None = None

    def catch_up(self) -> bool:
        """Read the fight again if its file has changed, and return whether it had changed."""
        stamp = _stamp_of_latest_fight(self._places)
        if stamp is None or stamp == self._last_stamp:
            return False
        self._last_stamp = stamp
        try:
            records = journal.read(stamp.path)
            fight = Fight.resume(stamp.path, records, places=[])
            self.map = fight.map
        except CoverError:
            self.is_behind = True
        else:
            self.is_behind = False
        return True


def _stamp_of_latest_fight(places: list[str]) -> _FileStamp | None:
    """Return the stamp of the newest file among `places`, or None if none can be found."""
    try:
        path = journal.latest(places)
        if path is None:
            return None
        status = os.stat(path)
    except OSError:
        return None
    return _FileStamp(path, status.st_ino, status.st_mtime_ns, status.st_size)
