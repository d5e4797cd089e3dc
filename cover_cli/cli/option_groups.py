"""Letting a Typer command take several shared options as one dataclass."""

import dataclasses
import functools
import inspect
from collections.abc import Callable
from typing import Any, TypeVar

Result = TypeVar("Result")


def with_option_groups(command: Callable[..., Result], **fixed: object) -> Callable[..., Result]:
    """Return a command in which each dataclass parameter is replaced by that class's fields.

    Typer reads options from a function's signature, so it offers each field as an option. The
    command itself still gets one instance of the class. A parameter that is named in `fixed` is
    not offered, and always gets the value given there.

    >>> @dataclasses.dataclass
    ... class Size:
    ...     width: int = 1
    ...     height: int = 1
    >>> def describe(name: str, size: Size) -> str:
    ...     return f"{name}: {size.width} by {size.height}"
    >>> flat = with_option_groups(describe, name="hall")
    >>> list(inspect.signature(flat).parameters), flat(width=3, height=2)
    (['width', 'height'], 'hall: 3 by 2')
    """
    groups: dict[str, Any] = {}
    offered: list[inspect.Parameter] = []
    for name, parameter in inspect.signature(command).parameters.items():
        if name in fixed:
            continue
        if dataclasses.is_dataclass(parameter.annotation):
            groups[name] = parameter.annotation
            offered += inspect.signature(groups[name]).parameters.values()
        else:
            offered.append(parameter)

    @functools.wraps(command)
    def flat_command(**arguments: object) -> Result:
        for name, group in groups.items():
            values = {field.name: arguments.pop(field.name) for field in dataclasses.fields(group)}
            arguments[name] = group(**values)
        return command(**arguments, **fixed)

    # As keywords, parameters with and without defaults may come in any order.
    keywords = [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in offered]
    flat_command.__signature__ = inspect.Signature(keywords)  # type: ignore[attr-defined]
    flat_command.__annotations__ = {parameter.name: parameter.annotation for parameter in keywords}
    return flat_command
