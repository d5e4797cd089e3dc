"""The shortcut past Typer reads a line as Typer does."""

import random
from typing import get_args

import pytest

from cover_cli.cli import parsing
from cover_cli.cli.parameters import lend, parameters_of
from cover_cli.cli.plain import plainly
from cover_cli.cli.table import COMMANDS, function_for

ODD = [
    "A",
    "B",
    "m.txt",
    "a b",
    "",
    "-",
    "--",
    "-3",
    "x=y",
    "--json=1",
    "--jso",
    "-qq",
    "--help",
    "--rules=minis",
]


@pytest.mark.parametrize("name", COMMANDS)
def test_it_gives_what_typer_would(name, monkeypatch):
    def echo(**keywords):
        return lambda: keywords

    lend(echo, parameters_of(function_for(name)))
    monkeypatch.setattr(parsing, "function_for", lambda *_: echo)
    group, rng = parsing.build.__wrapped__((name,)), random.Random(name)
    options = [get_args(it.annotation)[1] for it in parameters_of(echo)]
    flags, taken = [flag for it in options for flag in it.flags], 0
    for _ in range(600):
        parts = [[rng.choice(ODD)] for it in options if not it.flags]
        parts += [
            [flag, *rng.sample(ODD[:6], rng.randint(0, 1))]
            for flag in rng.choices(flags or ODD, k=rng.randint(0, 3))
        ]
        words = [word for part in rng.sample(parts, len(parts)) for word in part]
        if (keywords := plainly(echo, words)) is not None:
            taken += 1
            theirs = parsing.parse(group, [name, *words], "cover")[0]()
            assert keywords == {
                key: None if it in ([], ()) else it for key, it in theirs.items()
            }, words
    assert taken > 20
