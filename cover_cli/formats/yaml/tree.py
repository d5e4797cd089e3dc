"""Parsing YAML into a tree of nodes, each of which knows its line and column.

The tree is built from the parser's events, so the limits on nesting and aliases bite before
anything large exists. No scalar is interpreted: a creature called `No` or `1e3` keeps its name.
"""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Any, NamedTuple

import yaml

from cover_cli.model import limits
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.nodes import Node

# The loader that is written in C is much faster, but not every build of PyYAML has it.
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_FORBIDDEN_CHARACTER = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")

_STANDARD_TAG_PREFIX = "tag:yaml.org,2002:"
_HARMLESS_TAGS = ("str", "int", "float", "bool", "null", "seq", "map")

_USUAL_ADVICE = "Check the indentation, brackets and quotes here."
_ADVICE_FOR_PROBLEM = {
    "found character that cannot start any token": (
        "Indent with spaces, and quote text that starts with a symbol."
    ),
    "mapping values are not allowed in this context": (
        "Check the indentation, and quote text that holds a colon."
    ),
    "found a tab character where an indentation space is expected": "Indent with spaces, not tabs.",
}

# Called with a named tuple's class and all its fields, this skips the slower Python constructor.
_new_tuple = tuple.__new__


def parse_yaml(text: str, file: str, first_line: int = 1) -> Node:
    """Return the root of the one YAML document in `text`, or an empty mapping if there is none.

    `first_line` is the line of `file` on which the text starts. It is not 1 for a map that is
    fenced in Markdown.

    >>> [(key, value)] = parse_yaml("name: No", "inn.yaml").value
    >>> key.value, value.value, str(value.where)
    ('name', 'No', 'inn.yaml:1:7')
    """
    _check_characters(text, file, first_line)
    loader = _Loader(text)
    try:
        events = iter(loader.get_event, None)
        roots = _TreeBuilder(events, file, first_line).read_nodes()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, file, first_line) from None
    finally:
        loader.dispose()

    documents = [root for root in roots if not root.is_blank]
    if not documents:
        return Node(value=(), file=file, line=first_line, column=1)
    if len(documents) > 1:
        raise documents[1].error("a second YAML document starts here. Keep one map in each file.")
    return documents[0]


def _check_characters(text: str, file: str, first_line: int) -> None:
    """Raise an error that gives the line of the first character that YAML does not allow."""
    forbidden = _FORBIDDEN_CHARACTER.search(text)
    if forbidden:
        line = first_line + text.count("\n", 0, forbidden.start())
        raise CoverError(
            f"YAML does not allow the character U+{ord(forbidden[0]):04X}. Delete it.",
            Where(file, line),
        )


def _syntax_error(error: yaml.MarkedYAMLError, text: str, file: str, first_line: int) -> CoverError:
    """Return the parser's error as one of ours, with a place and advice.

    The parser counts lines and columns from 0, and says what is wrong only in English.
    """
    problem = error.problem or ""
    mark = error.problem_mark
    if error.context_mark and re.search("flow|quoted", error.context or ""):
        mark = error.context_mark  # This is the bracket or quote that was never closed.

    # Some releases of the parser look far ahead, and reach a nesting limit of their own first.
    if "nesting" in problem:
        line = first_line + mark.line if mark else None
        return limits.NESTING.error(Where(file, line))

    where = Where(file)
    if mark:
        # A problem at the very end is marked below the last line that has anything on it.
        last_line = text.rstrip("\n").count("\n")
        where = Where(file, first_line + min(mark.line, last_line), mark.column + 1)
    advice = _ADVICE_FOR_PROBLEM.get(problem, _USUAL_ADVICE)
    return CoverError(f"this is not valid YAML: {error.problem}. {advice}", where)


class _Anchored(NamedTuple):
    """A value that was named with `&name`, and what each `*name` adds to the document."""

    node: Node
    size: int
    """Its size is counted as `_TreeBuilder` counts the document's."""
    depth: int
    """This many levels of lists and mappings are nested in it, counting itself."""


class _TreeBuilder:
    """Turns the parser's events into nodes. A collection is a list or a mapping.

    It keeps a count of how large the document would be with its aliases written out: a scalar
    counts as its length and 1 more, and a collection as its contents and 1 more.
    """

    def __init__(self, events: Iterator[Any], file: str, first_line: int) -> None:
        self._events = events
        self._file = file
        self._first_line = first_line
        self._expanded_size = 0
        self._anchored: dict[str, _Anchored] = {}
        # These are the start events of the collections being read, outermost first.
        self._unclosed: list[Any] = []

    def read_nodes(self) -> list[Node]:
        """Return the values from here to the end of the current collection, or of the text.

        The values of a mapping come as key, value, key, value.
        """
        # A large map is millions of events, so a scalar is handled without calling a helper.
        nodes: list[Node] = []
        for event in self._events:
            event_type = type(event)
            size_before = self._expanded_size
            if event_type is yaml.ScalarEvent:
                value = event.value
                style = event.style or ""
                self._expanded_size += len(value) + 1
            elif event_type is yaml.SequenceStartEvent or event_type is yaml.MappingStartEvent:
                value = self._read_collection(event)
                style = ""
            elif event_type is yaml.SequenceEndEvent or event_type is yaml.MappingEndEvent:
                break
            elif event_type is yaml.AliasEvent:
                nodes.append(self._resolve_alias(event))
                continue
            else:
                continue  # A document, or the whole text, starts or ends.

            mark = event.start_mark
            node = _new_tuple(
                Node, (value, self._file, mark.line + self._first_line, mark.column + 1, style)
            )
            if event.tag:
                _check_tag(event.tag, node)
            if event.anchor:
                size = self._expanded_size - size_before
                self._anchored[event.anchor] = _Anchored(node, size, _nesting_depth(node))
            nodes.append(node)
        return nodes

    def _read_collection(self, start: Any) -> list[Node] | tuple[tuple[Node, Node], ...]:
        """Return the items of the list, or the pairs of the mapping, that the event starts."""
        if len(self._unclosed) >= limits.NESTING.most:
            raise limits.NESTING.error(self._where(start))
        if start.anchor:
            # From here on the name means this collection, and not an earlier value that had it.
            self._anchored.pop(start.anchor, None)
        self._expanded_size += 1

        self._unclosed.append(start)
        nodes = self.read_nodes()
        self._unclosed.pop()

        if type(start) is yaml.SequenceStartEvent:
            return nodes
        return tuple(zip(nodes[::2], nodes[1::2], strict=True))

    def _resolve_alias(self, alias: Any) -> Node:
        """Return the node that an alias names. It is shared, but the limits count it as a copy."""
        where = self._where(alias)
        anchored = self._anchored.get(alias.anchor)
        if anchored is None:
            if any(start.anchor == alias.anchor for start in self._unclosed):
                problem = "is inside the value that it names, which is a cycle"
            else:
                problem = "names nothing above it"
            raise CoverError(
                f"the alias *{alias.anchor} {problem}. Remove it, or quote it if it is text.", where
            )

        self._expanded_size += anchored.size
        limits.EXPANDED_YAML_BYTES.check(self._expanded_size, where)
        limits.NESTING.check(len(self._unclosed) + anchored.depth, where)
        return anchored.node

    def _where(self, event: Any) -> Where:
        mark = event.start_mark
        return Where(self._file, mark.line + self._first_line, mark.column + 1)


def _check_tag(tag: str, node: Node) -> None:
    """Raise an error unless a node's tag is one such as `!!str`, which can safely be ignored."""
    if tag.removeprefix(_STANDARD_TAG_PREFIX) not in _HARMLESS_TAGS:
        raise node.error(
            "YAML takes a value that starts with ! for a tag, and maps use none. Put it in quotes."
        )


def _nesting_depth(node: Node) -> int:
    """Return how many levels of lists and mappings a node has: 0 for a scalar, 1 for `[a, b]`."""
    if isinstance(node.value, str):
        return 0
    depth = 0
    level = [node]
    while level:
        depth += 1
        # Aliases can put one node on a level very many times, and it is only looked into once.
        next_level = {}
        for collection in level:
            for child in _children(collection):
                if not isinstance(child.value, str):
                    next_level[id(child)] = child
        level = list(next_level.values())
    return depth


def _children(node: Node) -> list[Node]:
    """Return the items of a list, or the keys and values of a mapping. A scalar has none."""
    if isinstance(node.value, str):
        return []
    if isinstance(node.value, list):
        return node.value
    return list(chain.from_iterable(node.value))
