"""The file that a fight is kept in.

It is lines of JSON, only ever appended to. The first gives the format version and the opening map
as YAML; each later one is a change to that text, an undo or a redo. The fight therefore opens for
as long as the YAML format does, whatever becomes of the map file or of the prompt's words. A last
line cut short by a crash was never acknowledged, and is passed over.
"""

import hashlib
import json
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from typer import get_app_dir

from cover_cli.formats.files import os_error_reason, write_text
from cover_cli.formats.load import split_map_number
from cover_cli.model.errors import CoverError, ErrorCode, Where

if sys.platform != "win32":
    import fcntl

FIGHT_FORMAT = 1

Record = dict[str, Any]


def places_for(map_path: str) -> list[str]:
    """Beside the map, or else in the user's state folder."""
    file, choice = split_map_number(map_path)
    whole = os.path.abspath(file) + (f"#{choice}" if choice else "")
    state = os.environ.get("XDG_STATE_HOME")
    if not state and os.name == "posix" and os.uname().sysname != "Darwin":
        state = os.path.expanduser("~/.local/state")
    folder = os.path.join(state, "cover") if state else get_app_dir("cover", roaming=False)
    digest = hashlib.sha256(os.fsencode(whole)).hexdigest()[:12]
    return [
        f"{whole}.fight",
        os.path.join(folder, f"{os.path.basename(whole)[:100]}-{digest}.fight"),
    ]


def fingerprint(files: tuple[str, ...]) -> str:
    digest = hashlib.sha256()
    for file in files:
        with suppress(OSError), open(file, "rb") as stream:
            digest.update(hashlib.file_digest(stream, "sha256").digest())
    return digest.hexdigest()


def latest(places: list[str]) -> str | None:
    return max(filter(os.path.isfile, places), key=os.path.getmtime, default=None)


def read(path: str) -> list[Record]:
    try:
        with open(path, "rb") as stream:
            lines = stream.read().split(b"\n")[:-1]
    except OSError as error:
        raise CoverError(
            f"cannot read the saved fight: {os_error_reason(error)}.",
            Where(path),
            code=ErrorCode.CANNOT_READ,
        ) from None
    records = []
    for number, line in enumerate(lines or [b""], 1):
        try:
            records.append(dict(json.loads(line)))
        except (ValueError, TypeError, RecursionError):
            raise damaged(path, number) from None
    version = records[0].get("format")
    if isinstance(version, int) and version > FIGHT_FORMAT:
        message = (
            f"this fight is saved in format {version}, and cover reads {FIGHT_FORMAT}."
            " Upgrade cover to resume it."
        )
        raise CoverError(message, Where(path, 1), code=ErrorCode.UNREADABLE_FIGHT)
    if type(version) is not int or version != FIGHT_FORMAT:
        raise damaged(path, 1)
    return records


def damaged(path: str, line: int) -> CoverError:
    return CoverError(
        "the saved fight is damaged here. Delete this line and those after it to resume the rest.",
        Where(path, line),
        code=ErrorCode.UNREADABLE_FIGHT,
    )


class Journal:
    def __init__(self, places: list[str], records: list[Record], path: str | None = None) -> None:
        """`path` is where these records already are, if they are."""
        self._places, self.path = places, path
        self._written = "".join(json.dumps(record) + "\n" for record in records)

    def add(self, record: Record) -> list[str]:
        """Put a record safely on disk, or raise.

        Returns anything that the DM should know about where it went.
        """
        line = json.dumps(record) + "\n"
        news = (
            [] if self._appended(line.encode()) else list(self._start_afresh(self._written + line))
        )
        self._written += line
        return news

    def publish(self) -> list[str]:
        return [] if self.path else list(self._start_afresh(self._written))

    def _appended(self, line: bytes) -> bool:
        if self.path is None:
            return False
        try:
            with open(self.path, "r+b", buffering=0) as stream:
                _lock(stream.fileno())
                # Anything else there means a torn last line, or another prompt on the same map.
                if stream.readall() != self._written.encode():
                    return False
                try:
                    if stream.write(line) != len(line):
                        raise OSError
                    os.fsync(stream.fileno())
                except OSError:
                    stream.truncate(len(self._written))
                    raise
        except OSError:
            return False
        return True

    def _start_afresh(self, text: str) -> Iterator[str]:
        """Write the whole fight to the first place that takes it.

        Whatever was there is kept under another name.
        """
        problem = ""
        for place in self._places:
            spare = _unused(f"{place}.new")
            try:
                os.makedirs(os.path.dirname(place) or ".", exist_ok=True)
                write_text(spare, text, overwrite=False)
                earlier = _unused(place) if os.path.lexists(place) else None
                if earlier:
                    _keep(place, earlier)
                os.replace(spare, place)
            except (CoverError, OSError) as error:
                problem = _reason_for(error)
                with suppress(OSError):
                    os.unlink(spare)
                continue
            self.path = place
            if earlier:
                yield f"The earlier fight is kept as {earlier}."
            if problem:
                yield f"This fight cannot be saved beside the map, so it is in {place}."
            return
        raise CoverError(
            f"that change was not made, because it cannot be saved: {problem}."
            " Make room, or play with --no-save.",
            code=ErrorCode.CANNOT_WRITE,
            reason=problem,
        )


def _reason_for(error: CoverError | OSError) -> str:
    """Return the operating system's reason for refusing to write a file."""
    if isinstance(error, CoverError):
        return error.reason or error.message
    return os_error_reason(error)


def _lock(descriptor: int) -> None:
    """Keep other prompts out until the file is closed, where the system can."""
    if sys.platform != "win32":
        with suppress(OSError):
            fcntl.flock(descriptor, fcntl.LOCK_EX)


def _unused(path: str) -> str:
    return next(
        name for number in range(1, 1_000_000) if not os.path.lexists(name := f"{path}.{number}")
    )


def _keep(path: str, copy: str) -> None:
    """Give a file a second name, so that there is no moment with no fight under the first."""
    try:
        os.link(path, copy)
    except OSError:
        os.replace(path, copy)
