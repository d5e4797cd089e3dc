"""Working out which files to lint, from the paths, folders and wildcards on a command line."""

import glob
import os
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cover_cli.formats.confinement import Confinement

_MAP_EXTENSIONS = (".yaml", ".yml", ".json", ".dd2vtt", ".uvtt", ".df2vtt")
_TEXT_EXTENSIONS = (".txt", ".md", ".markdown", ".map", ".csv", ".tsv")


class LintTarget(NamedTuple):
    """A file to lint."""

    path: str
    was_named: bool
    """The user named it, so it must be a map. One found in a folder may turn out not to be."""

    @property
    def is_text(self) -> bool:
        """Whether its extension is that of a text file, which may hold any number of maps."""
        return self.path.lower().endswith(_TEXT_EXTENSIONS)


def expand_wildcards(paths: Iterable[str]) -> list[str]:
    """Return the paths with their wildcards filled in, which no shell does for us on Windows.

    A path that exists is taken literally, whatever characters it holds. A pattern that matches
    nothing is kept as it is, so that it is reported as missing.
    """
    expanded_paths = []
    for path in paths:
        if os.path.lexists(path):
            expanded_paths.append(path)
        else:
            matches = sorted(glob.glob(path, recursive=True))
            expanded_paths += matches or [path]
    return expanded_paths


def files_to_lint(
    paths: Iterable[str], confinement: Confinement, are_all_maps: bool = True
) -> list[LintTarget]:
    """Return each file that the paths name, or that is under a folder that they name, once.

    A folder that `confinement` forbids is not searched. Unless the paths `are_all_maps`, the files
    that they name are treated as if they had been found in a folder.
    """
    targets_by_path: dict[str, LintTarget] = {}
    for path in paths:
        if os.path.isdir(path) and confinement.allows(path):
            targets = list(_targets_under(path))
        else:
            targets = [LintTarget(path, was_named=are_all_maps)]
        for target in targets:
            absolute_path = os.path.abspath(target.path)
            if absolute_path not in targets_by_path or target.was_named:
                targets_by_path[absolute_path] = target
    return list(targets_by_path.values())


def _targets_under(folder: str) -> Iterator[LintTarget]:
    """Yield the files under a folder that might be maps, and then any folders that are unreadable.

    Those folders count as named, so that the failure to read them is reported.
    """
    errors: list[OSError] = []
    for parent, subfolders, file_names in os.walk(folder, onerror=errors.append):
        # Changing this list in place tells `os.walk` which folders to enter, and in what order.
        subfolders[:] = sorted(name for name in subfolders if _is_worth_entering(name))
        for name in sorted(file_names):
            path = os.path.normpath(os.path.join(parent, name))
            if is_named_like_a_map(name) and _is_file_or_broken_link(path):
                yield LintTarget(path, was_named=False)
    for error in errors:
        yield LintTarget(error.filename, was_named=True)


def _is_hidden(name: str) -> bool:
    """Return whether a file or folder is hidden. Those hold a repository's settings, not maps."""
    return name.startswith(".")


def _is_worth_entering(folder_name: str) -> bool:
    return not _is_hidden(folder_name) and folder_name != "node_modules"


def is_named_like_a_map(file_name: str) -> bool:
    """Return whether a file that is found in a folder is worth opening."""
    has_known_extension = file_name.lower().endswith(_MAP_EXTENSIONS + _TEXT_EXTENSIONS)
    return has_known_extension and not _is_hidden(file_name)


def _is_file_or_broken_link(path: str) -> bool:
    # A broken link is worth reporting. A pipe is not, and reading it could wait for ever.
    return os.path.isfile(path) or not os.path.exists(path)
