"""Which files some paths mean."""

import glob
import os
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cover_cli.formats.confinement import Confinement

_MAPS = (".yaml", ".yml", ".json", ".dd2vtt", ".uvtt", ".df2vtt")
_TEXT = (".txt", ".md", ".markdown", ".map", ".csv", ".tsv")


class Target(NamedTuple):
    path: str
    was_named: bool
    """Otherwise it was found in a folder, and may turn out not to be a map."""

    @property
    def is_text(self) -> bool:
        return self.path.lower().endswith(_TEXT)


def expanded(paths: Iterable[str]) -> list[str]:
    """With wildcards filled in, which no shell does for us on Windows. A file's own name comes first."""
    found = []
    for path in paths:
        found += ([] if os.path.lexists(path) else sorted(glob.glob(path, recursive=True))) or [
            path
        ]
    return found


def targets_of(
    paths: Iterable[str], within: Confinement, are_all_maps: bool = True
) -> list[Target]:
    """Unless they `are_all_maps`, the files that are named are treated as if found in a folder."""
    found: dict[str, Target] = {}
    for path in paths:
        is_open_folder = os.path.isdir(path) and within.allows(path)
        for target in _under(path) if is_open_folder else [Target(path, was_named=are_all_maps)]:
            key = os.path.abspath(target.path)
            if key not in found or target.was_named:
                found[key] = target
    return list(found.values())


def _under(folder: str) -> Iterator[Target]:
    """Hidden files and folders hold a repository's own settings, and are passed over."""
    refused: list[OSError] = []
    for parent, folders, files in os.walk(folder, onerror=refused.append):
        folders[:] = sorted(
            name for name in folders if not name.startswith(".") and name != "node_modules"
        )
        for name in sorted(files):
            path = os.path.normpath(os.path.join(parent, name))
            # A broken link is worth reporting; a pipe is not.
            is_file = os.path.isfile(path) or not os.path.exists(path)
            if not name.startswith(".") and name.lower().endswith(_MAPS + _TEXT) and is_file:
                yield Target(path, was_named=False)
    yield from (Target(error.filename, was_named=True) for error in refused)
