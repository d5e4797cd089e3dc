"""Lists of entries, such as `walls`, and the forms in which an entry may be written.

A form is a set of keys that go together. A wall has `from` and `to`, or else a `path`, so
`{"from", "to"}` and `{"path"}` are two of its forms. An entry must have all the keys of one form,
and none from another. Keys that are in no form, such as `name`, may go with any.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from cover_cli.formats.creature_values import KeyValues
from cover_cli.formats.values import ValueType, items_of, mapping_schema
from cover_cli.model.english import listed
from cover_cli.model.nodes import Node

Forms = Sequence[set[str]]


def entry_list(
    keys: Mapping[str, ValueType[Any]], *, forms: Forms = (), required: Sequence[str] = ()
) -> ValueType[list[Node]]:
    """Return the type of a list whose entries have these keys.

    Reading it gives the entries as they were written. `keys`, `forms` and the keys that are
    always `required` only go into the JSON Schema: whatever reads an entry must check them.
    """
    entry_schema = mapping_schema(keys)
    if forms:
        entry_schema["oneOf"] = [{"required": sorted(form)} for form in forms]
    if required:
        entry_schema["required"] = list(required)
    return ValueType(items_of, {"type": "array", "items": entry_schema})


def check_form(node: Node, keys: KeyValues, forms: Forms, requirement: str) -> None:
    """Raise an error unless an entry's keys make exactly one of the forms.

    The message starts with the `requirement`, such as "a floor needs `at` or a `polygon`".
    """
    form_keys: set[str] = set()
    for form in forms:
        form_keys |= form.intersection(keys)
    if form_keys in forms:
        return
    if not form_keys:
        raise node.error(f"{requirement}.")
    key_names = listed([f"`{key}`" for key in sorted(form_keys)])
    raise node.error(f"{requirement}, and this has {key_names}.")
