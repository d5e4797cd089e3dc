"""The arguments and options that several commands share."""

from typing import Annotated, Any

import typer

from cover_cli.cli import completion
from cover_cli.cli.streams import COLOURS


def option(*flags: str, metavar: str | None = None, help: str, complete: completion.Completer | None = None) -> Any:
    return typer.Option(*flags, metavar=metavar, help=help, autocompletion=complete, show_default=False)


def who(metavar: str, help: str = "A name, a symbol or a square.") -> Any:
    return typer.Argument(metavar=metavar, help=help, autocompletion=completion.creature, show_default=False)


TIERS = completion.from_table("model.tiers", "Tier")

MapPath = Annotated[str, typer.Argument(metavar="MAP", help="A map file of any format, or - for standard input.")]
Symbols = Annotated[list[str] | None, option("--symbol", metavar="X=KIND", help="Say what a symbol is, as in o=wall.")]
AsJson = Annotated[bool, option("--json", help="Print one JSON document.")]
Colour = Annotated[
    str, option("--color", metavar="WHEN", help="auto, always or never.", complete=completion.among(*COLOURS))
]
AsciiOnly = Annotated[bool, option("--ascii", help="Draw with plain characters.")]
Svg = Annotated[str | None, option("--svg", metavar="FILE", help="Also write the picture as SVG; - prints it instead.")]
Force = Annotated[bool, option("--force", help="Replace the file if it exists.")]

_RULES = completion.from_table("rules.rulesets", "RULE_SETS")
_HOUSE = completion.from_table("rules.house", "HOUSE_RULES")
_HOUSE_HELP = "proximity, own-cover, cluster, line-count, prone, missing-sense or none. Repeatable."
_ATTACKS = completion.from_table("rules.options", "ATTACKS")
_Several = list[str] | None

Rules = Annotated[str | None, option("--rules", metavar="NAME", help="5e, 5e-2024 or minis.", complete=_RULES)]
House = Annotated[_Several, option("--house", metavar="NAME", help=_HOUSE_HELP, complete=_HOUSE)]
Attack = Annotated[
    str | None, option("--attack", metavar="KIND", help="ranged (the default), melee or spell.", complete=_ATTACKS)
]
Ignore = Annotated[str | None, option("--ignore", metavar="TIER", help="Ignore this tier and below.", complete=TIERS)]
Over = Annotated[
    _Several, option("--over", metavar="OBSTACLE", help="Take it out of the way.", complete=completion.obstacle)
]
Put = Annotated[
    _Several, option("--put", metavar="WHO=SQUARE", help="What if it stood there?", complete=completion.creature)
]
Open = Annotated[_Several, option("--open", metavar="DOOR", help="What if it were open?", complete=completion.door)]
Close = Annotated[_Several, option("--close", metavar="DOOR", help="What if it were shut?", complete=completion.door)]
Set = Annotated[
    _Several,
    option("--set", metavar="WHO=WHAT", help="What if it were prone, or had 'ac 16'?", complete=completion.creature),
]


# Typer reads a command's options from a function's signature. These functions exist to lend theirs.
def map_options(path: MapPath, symbol: Symbols = None) -> None:
    """Which map."""


def table_options(
    rules: Rules = None,
    house: House = None,
    attack: Attack = None,
    ignore: Ignore = None,
    over: Over = None,
    put: Put = None,
    open: Open = None,
    close: Close = None,
    set: Set = None,
) -> None:
    """The fields of a `Request`."""


def output_options(as_json: AsJson = False, colour: Colour = "auto", ascii_only: AsciiOnly = False) -> None:
    """How to print."""


def picture_options(
    svg: Svg = None,
    window: Annotated[
        str | None,
        option("--window", metavar="WHERE", help="Draw a range (B2:P20), round a square or creature, or all."),
    ] = None,
) -> None:
    """How to draw."""
