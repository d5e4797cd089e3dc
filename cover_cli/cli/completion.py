"""What the shell offers on Tab. Each loads only what it needs, and offers nothing rather than fail."""

import os
from collections.abc import Callable, Iterable
from typing import Any

from cover_cli.model.battlemap import BattleMap

Context = Any
"""Typer's. It is passed by the parameter's name, so that Typer need not be imported."""
Completer = Callable[[Context, str], list[str]]


def _starting(choices: Iterable[str], incomplete: str) -> list[str]:
    return [
        it for it in dict.fromkeys(choices) if it and it.isprintable() and it.startswith(incomplete)
    ]


def among(*choices: str) -> Completer:
    def complete(ctx: Context, incomplete: str) -> list[str]:
        return _starting(choices, incomplete)

    return complete


def _map_given(ctx: Context) -> BattleMap | None:
    from cover_cli.formats.load import load

    # While an option waits for its value, the arguments before it have not been given their names.
    path = ctx.params.get("path") or next(iter(ctx.args), None)
    return load(os.path.expanduser(path)).map if path and path != "-" else None


def _on_map(ctx: Context, incomplete: str, creatures: bool, terrain: bool) -> list[str]:
    battlemap = _map_given(ctx)
    if battlemap is None:
        return []
    # A shell would split a name with a blank in it, and cover reads a dash there the same.
    names = [it.name.replace(" ", "-") for it in battlemap.creatures if creatures]
    names += [
        (it.name or "").replace(" ", "-")
        for plan in battlemap.layout.plans
        for it in plan.features
        if terrain and (creatures or it.kind.opens)
    ]
    return _starting(
        [*names, *(name.lower() for name in names if incomplete.islower())], incomplete
    )


def creature(ctx: Context, incomplete: str) -> list[str]:
    return _on_map(ctx, incomplete, creatures=True, terrain=False)


def door(ctx: Context, incomplete: str) -> list[str]:
    return _on_map(ctx, incomplete, creatures=False, terrain=True)


def obstacle(ctx: Context, incomplete: str) -> list[str]:
    return _on_map(ctx, incomplete, creatures=True, terrain=True)


def level(ctx: Context, incomplete: str) -> list[str]:
    from cover_cli.model.places import levels_of

    battlemap = _map_given(ctx)
    levels = levels_of(battlemap.layout).values() if battlemap else ()
    return _starting([(it.name or "").replace(" ", "-") for it in levels], incomplete)
