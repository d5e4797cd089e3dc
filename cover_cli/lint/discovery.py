"""Which files some paths mean."""

import os
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_MAPS = (".yaml", ".yml", ".json", ".dd2vtt", ".uvtt", ".df2vtt")
_TEXT = (".txt", ".md", ".markdown", ".map", ".csv", ".tsv")


class Target(NamedTuple):
    path: str
    was_named: bool
    """Otherwise it was found in a folder, and may turn out not to be a map."""

    @property
    def is_text(self) -> bool:
        return self.path.lower().endswith(_TEXT)


def targets_of(paths: Iterable[str]) -> list[Target]:
    found: dict[str, Target] = {}
    for path in paths:
        for target in _under(path) if os.path.isdir(path) else [Target(path, was_named=True)]:
            key = os.path.abspath(target.path)
            if key not in found or target.was_named:
                found[key] = target
    return list(found.values())


def _under(folder: str) -> Iterator[Target]:
    """Hidden files and folders hold a repository's own settings, and are passed over."""
    refused: list[OSError] = []
    for parent, folders, files in os.walk(folder, onerror=refused.append):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name != "node_modules")
        for name in sorted(files):
            path = os.path.normpath(os.path.join(parent, name))
            is_file = os.path.isfile(path) or not os.path.exists(
                path
            )  # a broken link is worth reporting; a pipe is not
            if not name.startswith(".") and name.lower().endswith(_MAPS + _TEXT) and is_file:
                yield Target(path, was_named=False)
    yield from (Target(error.filename, was_named=True) for error in refused)
