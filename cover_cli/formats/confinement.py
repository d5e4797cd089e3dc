"""Which files a map may lead to. Lint runs on other people's changes, and prints parts of whatever it reads."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from cover_cli.formats.files import STDIN
from cover_cli.model.errors import CoverError, Where


def repository_of(folder: Path) -> Path:
    """The root of the repository that a folder is in, or else the folder itself."""
    return next((it for it in (folder, *folder.parents) if (it / ".git").exists()), folder)


class Confinement(NamedTuple):
    roots: tuple[Path, ...]
    """Real paths, with no links in them."""
    named: frozenset[str] = frozenset()
    """Paths outside the repository that the user gave, as they were typed."""

    @classmethod
    def around(cls, paths: Iterable[str], roots: Iterable[str]) -> "Confinement":
        """The repository, the `roots`, and whichever of the paths given lie elsewhere.

        A path that leads out of the repository by a link widens nothing, since a change could have made that link.
        """
        home = repository_of(Path.cwd().resolve())
        elsewhere = [
            path
            for path in paths
            if not any(
                _real(parent).is_relative_to(home) for parent in Path(os.path.abspath(path)).parents
            )
        ]
        return cls((home, *map(_real, [*roots, *elsewhere])), frozenset(elsewhere))

    def allows(self, path: str) -> bool:
        """A repository's own `.git` folder can hold credentials, and never holds a map."""
        if path == STDIN or path in self.named:
            return True
        real = _real(path)
        inside = (real.relative_to(root).parts for root in self.roots if real.is_relative_to(root))
        return any(".git" not in map(str.lower, parts) for parts in inside)

    def check(self, path: str, what: str, where: Where | None) -> None:
        """The refusal says nothing of the file, not even whether it is there."""
        if not self.allows(path):
            message = f"{what} leads outside the repository's files and the paths given, so it was not read."
            raise CoverError(
                f"{message} Keep the map inside them, or allow its folder with --root.",
                where,
                "outside-root",
            )


def _real(path: str | Path) -> Path:
    return Path(os.path.realpath(path))
