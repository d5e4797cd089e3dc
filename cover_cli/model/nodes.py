"""A value as someone wrote it, with its place in the file. Scalars stay text until their key says what they are."""

from typing import NamedTuple

from cover_cli.model.errors import CoverError, Where


class Node(NamedTuple):
    value: "str | list[Node] | tuple[tuple[Node, Node], ...]"
    """A scalar, a list, or a mapping as pairs, so that a repeated key can be reported."""
    file: str = ""
    line: int | None = None
    column: int | None = None
    style: str = ""
    """How YAML wrote a scalar: a quote, `|`, `>` or nothing."""

    @property
    def where(self) -> Where | None:
        """`None` for a value that was typed in a command."""
        return Where(self.file, self.line, self.column) if self.file else None

    @property
    def is_blank(self) -> bool:
        return not self.style and self.value in ("", "~", "null", "Null", "NULL")

    def error(self, message: str) -> CoverError:
        return CoverError(message, self.where)


def node_at(value: "str | list[Node] | tuple[tuple[Node, Node], ...]", where: Where | None) -> Node:
    return Node(value, *where) if where else Node(value)
