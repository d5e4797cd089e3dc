"""YAML as nodes with their places.

The tree is built from the parser's events, so the limits on nesting and aliases bite before anything large exists.
No scalar is interpreted: a creature called `No` or `1e3` keeps its name.
"""

import re
from typing import Any, NamedTuple

import yaml

from cover_cli.model import limits
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.nodes import Node

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_PLAIN_TAGS = ("str", "int", "float", "bool", "null", "seq", "map")
_ADVICE = {
    "found character that cannot start any token": "Indent with spaces, and quote text that starts with a symbol.",
    "mapping values are not allowed in this context": "Check the indentation, and quote text that holds a colon.",
    "found a tab character where an indentation space is expected": "Indent with spaces, not tabs.",
}


class _Open(NamedTuple):
    """A list or mapping that is still being read."""

    event: Any
    items: list[Node]
    size_before: int


def parse_yaml(text: str, file: str, first_line: int = 1) -> Node:
    if found := _UNPRINTABLE.search(text):
        line = text.count("\n", 0, found.start()) + first_line
        raise CoverError(
            f"YAML does not allow the character U+{ord(found[0]):04X}. Delete it.",
            Where(file, line),
        )
    loader = _Loader(text)
    try:
        return _build(loader, file, first_line)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, file, first_line, text.rstrip("\n").count("\n")) from None
    finally:
        loader.dispose()


def _syntax_error(error: yaml.MarkedYAMLError, file: str, first_line: int, last: int) -> CoverError:
    mark, context = error.problem_mark, error.context_mark
    if context and re.search("flow|quoted", error.context or ""):
        mark = context  # the bracket or quote that was never closed
    if "nesting" in (
        error.problem or ""
    ):  # some releases of the parser look far ahead, and have their own limit
        return limits.NESTING.error(Where(file, mark.line + first_line if mark else None))
    advice = _ADVICE.get(error.problem or "", "Check the indentation, brackets and quotes here.")
    where = Where(file, min(mark.line, last) + first_line, mark.column + 1) if mark else Where(file)
    return CoverError(f"this is not valid YAML: {error.problem}. {advice}", where)


def _build(loader: Any, file: str, first_line: int) -> Node:
    """A large map is millions of events, so this loop makes its tuples without their constructors."""
    stack, make = [_Open(None, [], 0)], tuple.__new__
    items = stack[0].items
    anchors: dict[str, tuple[Node, int, int]] = {}
    size = 0
    for event in iter(loader.get_event, None):
        kind, mark = type(event), event.start_mark
        if kind is yaml.ScalarEvent:
            node, before = (
                make(
                    Node,
                    (event.value, file, mark.line + first_line, mark.column + 1, event.style or ""),
                ),
                size,
            )
            size += len(event.value) + 1
        elif kind is yaml.SequenceStartEvent or kind is yaml.MappingStartEvent:
            if len(stack) > limits.NESTING.most:
                raise limits.NESTING.error(Where(file, mark.line + first_line, mark.column + 1))
            anchors.pop(event.anchor, None)
            items = []
            stack.append(make(_Open, (event, items, size)))
            size += 1
            continue
        elif kind is yaml.SequenceEndEvent or kind is yaml.MappingEndEvent:
            event, _, before = stack.pop()
            value = (
                items
                if kind is yaml.SequenceEndEvent
                else tuple(zip(items[::2], items[1::2], strict=True))
            )
            items, mark = stack[-1].items, event.start_mark
            node = make(Node, (value, file, mark.line + first_line, mark.column + 1, ""))
        elif kind is yaml.AliasEvent:
            where = Where(file, mark.line + first_line, mark.column + 1)
            if event.anchor not in anchors:
                cycle = any(it.event and it.event.anchor == event.anchor for it in stack)
                problem = (
                    "is inside the value that it names, which is a cycle"
                    if cycle
                    else "names nothing above it"
                )
                raise CoverError(
                    f"the alias *{event.anchor} {problem}. Remove it, or quote it if it is text.",
                    where,
                )
            node, extra, depth = anchors[event.anchor]
            size += extra
            limits.EXPANDED.check(size, where)
            limits.NESTING.check(len(stack) - 1 + depth, where)
            items.append(node)
            continue
        else:
            continue
        if event.tag and event.tag.removeprefix("tag:yaml.org,2002:") not in _PLAIN_TAGS:
            raise node.error(
                "YAML takes a value that starts with ! for a tag, and maps use none. Put it in quotes."
            )
        if event.anchor:
            anchors[event.anchor] = node, size - before, _depth(node)
        items.append(node)
    documents = [node for node in stack[0].items if not node.is_blank]
    if len(documents) > 1:
        raise documents[1].error("a second YAML document starts here. Keep one map in each file.")
    return documents[0] if documents else Node((), file, first_line, 1)


def _depth(node: Node) -> int:
    depth, level = 0, [node]
    while level := [it for it in level if not isinstance(it.value, str)]:
        children = (
            it.value if isinstance(it.value, list) else [n for pair in it.value for n in pair]
            for it in level
        )
        level = list(
            {
                id(child): child for group in children for child in group if isinstance(child, Node)
            }.values()
        )
        depth += 1
    return depth
