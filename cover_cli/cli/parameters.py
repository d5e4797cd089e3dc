"""The arguments and options that several commands share."""

import inspect
from collections.abc import Callable, Sequence
from typing import Annotated, Any, NamedTuple

from cover_cli.cli import completion
from cover_cli.cli.streams import COLOURS
from cover_cli.model.english import listed
from cover_cli.model.tiers import Tier
from cover_cli.rules.house import HOUSE_NAMES
from cover_cli.rules.options import Attack
from cover_cli.rules.rulesets import RULE_SETS
from cover_cli.rules.spells import SPELL_NAMES


class Option(NamedTuple):
    """What Typer is told of a parameter. With no flags it is an argument."""

    flags: tuple[str, ...]
    metavar: str | None
    help: str
    complete: completion.Completer | None = None
    least: int | None = None


def option(
    *flags: str, metavar: str | None = None, help: str, complete: completion.Completer | None = None
) -> Option:
    return Option(flags, metavar, help, complete)


def who(metavar: str, help: str = "A name, a symbol or a square.") -> Option:
    return Option((), metavar, help, completion.creature)


CHOICES: dict[str, Sequence[str]] = {
    "--rules": tuple(RULE_SETS),
    "--house": HOUSE_NAMES,
    "--attack": tuple(Attack),
    "--spell": SPELL_NAMES,
    "--ignore": tuple(Tier),
    "--expect": tuple(Tier),
    "--color": COLOURS,
}
"""What each option can be given, for its help, the shell and the prompt."""


def choices(flag: str) -> completion.Completer:
    return completion.among(*map(str, CHOICES[flag]))


def _one_of(flag: str, metavar: str, more: str = "") -> Any:
    help = f"{listed(CHOICES[flag], most=99, last=' or ')}. {more}".strip()
    return option(flag, metavar=metavar, help=help, complete=choices(flag))


MapPath = Annotated[
    str, option(metavar="MAP", help="A map file of any format, or - for standard input.")
]
Symbols = Annotated[
    list[str] | None,
    option("--symbol", metavar="X=KIND", help="Say what a symbol is, as in o=wall."),
]
With = Annotated[
    str | None,
    option("--with", metavar="FILE", help="Lay your table's rules, kinds and party over the map."),
]
Portals = Annotated[
    str | None,
    option(
        "--portals",
        metavar="WHAT",
        help="Whether a VTT export's unclosed portals are doors or windows.",
    ),
]
AsJson = Annotated[bool, option("--json", help="Print one JSON document.")]
Colour = Annotated[str, _one_of("--color", "WHEN")]
AsciiOnly = Annotated[bool, option("--ascii", help="Draw with plain characters.")]
Svg = Annotated[
    str | None,
    option("--svg", metavar="FILE", help="Also write the picture as SVG; - prints it instead."),
]
Png = Annotated[str | None, option("--png", metavar="FILE", help="The same picture as PNG.")]
Force = Annotated[bool, option("--force", help="Replace the file if it exists.")]

LevelName = Annotated[
    str | None,
    option(
        "--level",
        metavar="NAME|FEET",
        help="A storey, a floor or a height.",
        complete=completion.level,
    ),
]
Attackers = Annotated[
    list[str] | None,
    option(
        "--from",
        metavar="WHO",
        help="An attacker, or a side. Repeatable.",
        complete=completion.creature,
    ),
]
Roots = Annotated[
    list[str] | None,
    option("--root", metavar="DIR", help="Let maps lead to files in this folder too. Repeatable."),
]

_Several = list[str] | None

Rules = Annotated[str | None, _one_of("--rules", "NAME")]
House = Annotated[_Several, _one_of("--house", "NAME", "Repeatable.")]
AttackKind = Annotated[str | None, _one_of("--attack", "KIND", "The first is the default.")]
Ignore = Annotated[
    str | None,
    option(
        "--ignore", metavar="TIER", help="Ignore this tier and below.", complete=choices("--ignore")
    ),
]
Over = Annotated[
    _Several,
    option(
        "--over", metavar="OBSTACLE", help="Take it out of the way.", complete=completion.obstacle
    ),
]
Put = Annotated[
    _Several,
    option(
        "--put", metavar="WHO=SQUARE", help="What if it stood there?", complete=completion.creature
    ),
]
Open = Annotated[
    _Several,
    option("--open", metavar="DOOR", help="What if it were open?", complete=completion.door),
]
Close = Annotated[
    _Several,
    option("--close", metavar="DOOR", help="What if it were shut?", complete=completion.door),
]
Set = Annotated[
    _Several,
    option(
        "--set",
        metavar="WHO=WHAT",
        help="What if it were prone, or had 'ac 16'?",
        complete=completion.creature,
    ),
]


# Typer reads a command's options from a function's signature. These functions exist to lend theirs.
def map_options(
    path: MapPath, symbol: Symbols = None, laid_over: With = None, portals: Portals = None
) -> None:
    """Which map."""


def table_options(
    rules: Rules = None,
    house: House = None,
    attack: AttackKind = None,
    ignore: Ignore = None,
    over: Over = None,
    put: Put = None,
    open: Open = None,
    close: Close = None,
    set: Set = None,
    range: Annotated[
        str | None,
        option(
            "--range", metavar="FT/FT", help="The attack's normal and long range, as in 80/320."
        ),
    ] = None,
) -> None:
    """The fields of a `Request`."""


def output_options(
    as_json: AsJson = False, colour: Colour = "auto", ascii_only: AsciiOnly = False
) -> None:
    """How to print."""


def picture_options(
    svg: Svg = None,
    png: Png = None,
    no_art: Annotated[
        bool, option("--no-art", help="Leave the map's own picture out of them.")
    ] = False,
    window: Annotated[
        str | None,
        option(
            "--window",
            metavar="WHERE",
            help="Draw a range (B2:P20), round a square or creature, or all.",
        ),
    ] = None,
) -> None:
    """How to draw."""


def parameters_of(*functions: Callable[..., Any]) -> list[inspect.Parameter]:
    found = (it for function in functions for it in inspect.signature(function).parameters.values())
    return [it.replace(kind=inspect.Parameter.KEYWORD_ONLY) for it in found]


def lend(command: Callable[..., Any], parameters: list[inspect.Parameter]) -> None:
    """Make Typer give a function that takes any keywords these."""
    command.__annotations__ = {it.name: it.annotation for it in parameters}
    command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
