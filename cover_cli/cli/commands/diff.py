"""`cover diff`."""

import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from cover_cli.cli import completion, parameters, streams
from cover_cli.cli.opening import Opening
from cover_cli.cli.parameters import choices, lend, option, parameters_of
from cover_cli.cli.progress import Progress
from cover_cli.cli.questions import Answer, Asked, Call, Job
from cover_cli.cli.streams import Exit
from cover_cli.formats.confinement import Confinement, repository_of
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.keywords import choose

if TYPE_CHECKING:
    from cover_cli.render.picture.sheet import Sheet

_FORMATS = ("text", "markdown", "json")
_NO_FILE = ("/dev/null", "nul")  # what git gives for a map that was added or deleted


def diff(**flags: Any) -> Job:
    """Which rulings did an edit, or would other rules, change?

    \b
    Example:
      cover diff maps/crypt.txt maps/crypt.yaml
      cover diff maps/gatehouse.yaml --house-b proximity --from garrison
    """
    return lambda: _compare(flags)


def _compare(flags: dict[str, Any]) -> Exit:
    from cover_cli.queries.diff.diff import diff
    from cover_cli.queries.floor_plans import plan_of
    from cover_cli.queries.request import Request, context_for
    from cover_cli.render import documents
    from cover_cli.render.markdown import to_markdown
    from cover_cli.render.picture.framing import Framing
    from cover_cli.render.sheets.diff import diff_sheet

    form = "json" if flags["as_json"] else choose(flags["form"], _FORMATS, "format")
    second = flags | {key: flags[f"{key}_b"] for key in ("rules", "house") if flags[f"{key}_b"]}
    if flags["new"] is None and not (flags["rules_b"] or flags["house_b"]):
        raise CoverError(
            "give a second map, or other rules for this one with --rules-b or --house-b."
        )
    if not flags["attackers"] and (
        flags["svg"] or flags["png"] or flags["window"] or flags["level"]
    ):
        raise CoverError("only --from draws a picture. Add it, with an attacker or a side.")
    old, new = _maps(flags, second)

    def question(call: Call) -> Answer:
        first, own = (
            context_for(old, Request.among(flags)),
            (flags["attackers"] or (), flags["level"], flags["terrain"]),
        )
        found = diff(first, call.table, *own, call.progress.track)

        def sheet(frame: Framing) -> "Sheet":
            return diff_sheet(found, plan_of(call.table, found.level), frame)

        screen = streams.screen_of(None, "never", flags["ascii_only"])._replace(columns=100)
        page = to_markdown(sheet(Framing(screen)), screen).rstrip() if form == "markdown" else None
        return Answer(
            found,
            lambda: documents.diff(found),
            sheet,
            page,
            is_failure=flags["exit_code"] and found.differs,
        )

    opening = Opening.among(flags | {"path": flags["old"]})
    return (
        Asked(question, {}, second | {"as_json": form == "json"})
        .ask(new)
        .mentioning(opening)
        .write()
    )


def _maps(flags: dict[str, Any], second: dict[str, Any]) -> tuple[BattleMap, BattleMap]:
    """Like lint, it runs on other people's changes, so a map may not lead outside its repository."""
    from cover_cli.formats.decode import decode
    from cover_cli.formats.files import read_bytes, shown_name
    from cover_cli.formats.load import split_choice

    paths = flags["old"], flags["new"] or flags["old"]
    if flags["old"] == flags["new"] == "-":
        raise CoverError("only one map can come from standard input. Give the other's file.")
    files = [split_choice(path)[0] for path in paths]
    named = Confinement.around(files, ()).named
    homes = [str(repository_of(Path(os.path.abspath(it)).parent)) for it in named]
    within, maps = Confinement.around(files, [*homes, *(flags["roots"] or ())]), []
    texts: dict[str, str] = {}
    for path, file, own in zip(paths, files, (flags, second), strict=True):
        if path.lower() not in _NO_FILE:
            within.check(file, "this link", Where(file))
            with Progress("Reading"):
                texts[file] = texts.get(file) or decode(read_bytes(file), shown_name(file))
                maps.append(
                    Opening.among(own | {"path": flags["at"] or path}).map(texts[file], within)
                )
    if not maps:
        raise CoverError("neither of these is a map. Give at least one.")
    streams.warn(dict.fromkeys(finding for it in maps for finding in it.warnings), flags["colour"])
    if maps[-1].art and not within.allows(maps[-1].art.path):
        maps[-1] = replace(maps[-1], art=None)
    if len(maps) == 1:  # the other has nobody on it
        maps.insert(files[1].lower() in _NO_FILE, replace(maps[0], creatures=()))
    return maps[0], maps[1]


def _own_options(
    old: Annotated[str, option(metavar="OLD", help="A map of any format.")],
    new: Annotated[str | None, option(metavar="[NEW]", help="Another, of any format.")] = None,
    attackers: parameters.Attackers = None,
    level: parameters.LevelName = None,
    terrain: Annotated[
        bool, option("--terrain", help="Compare squares near changed obstacles, creatures or not.")
    ] = False,
    rules_b: Annotated[
        str | None,
        option(
            "--rules-b",
            metavar="NAME",
            help="The rules for the second.",
            complete=choices("--rules"),
        ),
    ] = None,
    house_b: Annotated[
        list[str] | None,
        option("--house-b", metavar="NAME", help="Its house rules.", complete=choices("--house")),
    ] = None,
    form: Annotated[
        str,
        option(
            "--format",
            metavar="FORMAT",
            help="text, markdown or json.",
            complete=completion.among(*_FORMATS),
        ),
    ] = "text",
    exit_code: Annotated[bool, option("--exit-code", help="Exit 1 if anything differs.")] = False,
    at: Annotated[
        str | None,
        option(
            "--at", metavar="PATH", help="Read both as if they were this file, to find a `base`."
        ),
    ] = None,
    roots: parameters.Roots = None,
) -> None:
    """Lent to the command."""


lend(
    diff,
    [
        *parameters_of(
            _own_options,
            parameters.table_options,
            parameters.picture_options,
            parameters.output_options,
        ),
        *parameters_of(parameters.map_options)[1:],
    ],
)
