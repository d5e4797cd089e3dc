"""A value as someone wrote it, with its place in the file so that an error can point to it."""

from typing import NamedTuple, TypeAlias

from cover_cli.model.errors import CoverError, Where

NodeValue: TypeAlias = "str | list[Node] | tuple[tuple[Node, Node], ...]"

_SPELLINGS_OF_NULL = ("", "~", "null", "Null", "NULL")


class Node(NamedTuple):
    """A scalar, a list or a mapping from a file, or a value that was typed in a command.

    A scalar stays text until its key says what it is, so a creature can be called `No` or `1e3`.
    """

    value: NodeValue
    """A scalar is a `str`, and a list is a `list` of nodes.

    A mapping is a `tuple` of (key, value) pairs, so that a repeated key can be reported.
    """
    file: str = ""
    """It was written in this file. This is empty if it was typed in a command."""
    line: int | None = None
    """It starts on this line, counted from 1."""
    column: int | None = None
    """It starts in this column, counted from 1."""
    style: str = ""
    """A YAML scalar was marked with this quote, `|` or `>`. This is empty for a bare one."""

    @property
    def where(self) -> Where | None:
        """Its place in its file, or None if it was typed in a command."""
        if not self.file:
            return None
        return Where(self.file, self.line, self.column)

    @property
    def is_blank(self) -> bool:
        """Whether YAML would read it as null. A quoted `"null"` or `""` is text."""
        return not self.style and self.value in _SPELLINGS_OF_NULL

    def error(self, message: str) -> CoverError:
        """Return an error that points to this value."""
        return CoverError(message, self.where)


def node_at(value: NodeValue, where: Where | None) -> Node:
    """Return a node for a value that was written at `where`, or in no file if that is None."""
    if where is None:
        return Node(value)
    return Node(value, file=where.file, line=where.line, column=where.column)
