"""What git may leave in place of a map: the two sides of a conflict, or an LFS pointer."""

import re

from cover_cli.model.errors import CoverError, Where

# A row of stairs or of low wall has no name after it, as the outer markers have.
_CONFLICT = re.compile(r"(?m)^(?:<{7}|>{7}) +[\w/][^\n]*$")
_ANY_MARKER = re.compile(r"(?m)^(?:[<>|]{7} [^\n]*|={7})$\n?")
_LFS_POINTER = re.compile(r"version \S*git-lfs\S*\n(?:\S+ \S+\n)*?oid sha256:")


def refuse_leftovers(text: str, file: str) -> None:
    """Raise an error if a file is in conflict, or is only a pointer."""
    if is_lfs_pointer(text):
        message = (
            "this is a Git LFS pointer, and not the map itself. "
            "Run `git lfs pull`, or in GitHub Actions check out with `lfs: true`."
        )
        raise CoverError(message, Where(file, 1))
    if marker := _CONFLICT.search(text):
        line = text.count("\n", 0, marker.start()) + 1
        message = "this is a marker of a merge conflict. Keep one side, and delete the markers."
        raise CoverError(message, Where(file, line))


def is_lfs_pointer(text: str) -> bool:
    """Return whether text is what Git LFS leaves for a file that it has not fetched."""
    return bool(_LFS_POINTER.match(text))


def without_conflict_markers(text: str) -> str:
    """Return text with both sides of any conflict, but none of its markers."""
    return _ANY_MARKER.sub("", text) if _CONFLICT.search(text) else text
