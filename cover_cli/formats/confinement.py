"""Which files a map may lead to, by a `base`, an `image` or a link.

Lint runs on other people's changes, and prints parts of whatever it reads. So it reads only what is
in the repository or in a path that the user gave. It does not look in their `.git` folders, which
can hold credentials and never hold a map.
"""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from cover_cli.formats.files import STDIN
from cover_cli.model.errors import CoverError, ErrorCode, Where


def repository_of(folder: Path) -> Path:
    """Return the root of the repository that a folder is in, or the folder if it is in none."""
    for candidate in (folder, *folder.parents):
        if (candidate / ".git").exists():
            return candidate
    return folder


class Confinement(NamedTuple):
    """The files that may be read."""

    roots: tuple[Path, ...]
    """Whatever is at or under these may be read. They are real paths, with no links in them."""
    outside_paths_given: frozenset[str] = frozenset()
    """These are the paths outside the repository that the user gave, as they were typed."""
    refusal: str = (
        "leads outside the repository's files and the paths given, so it was not read. "
        "Keep the map inside them, or allow its folder with --root."
    )
    """This is what an error says after naming the key or link that led to a forbidden file."""

    @classmethod
    def around(cls, paths: Iterable[str], roots: Iterable[str]) -> "Confinement":
        """Allow the current repository, the `roots`, and those of the `paths` that lie elsewhere.

        A path that leads out of the repository by a link allows nothing more, because the change
        that is being checked could have made that link.
        """
        repository = repository_of(Path.cwd().resolve())
        outside_paths = [path for path in paths if not _passes_through(path, repository)]
        other_roots = [_real_path(path) for path in [*roots, *outside_paths]]
        return cls(roots=(repository, *other_roots), outside_paths_given=frozenset(outside_paths))

    def allows(self, path: str) -> bool:
        """Return whether a file may be read, going by where its links lead."""
        if path == STDIN or path in self.outside_paths_given:
            return True
        real_path = _real_path(path)
        for root in self.roots:
            if real_path.is_relative_to(root) and not _has_git_folder(real_path.relative_to(root)):
                return True
        return False

    def check(self, path: str, what: str, where: Where | None) -> None:
        """Raise `CoverError` if a file may not be read. `what` names the key or link that led here.

        The refusal says nothing of the file, not even whether it is there.
        """
        if not self.allows(path):
            raise CoverError(f"{what} {self.refusal}", where, ErrorCode.OUTSIDE_ROOT)


def _passes_through(path: str, repository: Path) -> bool:
    """Return whether any folder on the way to a path is in the repository, wherever it ends."""
    folders = Path(os.path.abspath(path)).parents
    return any(_real_path(folder).is_relative_to(repository) for folder in folders)


def _has_git_folder(path: Path) -> bool:
    return any(part.lower() == ".git" for part in path.parts)


def _real_path(path: str | Path) -> Path:
    return Path(os.path.realpath(path))
