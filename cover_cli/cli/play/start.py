"""Starting a fight, or taking one up again, and feeding it lines from a terminal or a pipe."""

import os
import sys
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from cover_cli.cli import streams
from cover_cli.cli.questions import open_map
from cover_cli.cli.streams import Exit
from cover_cli.fight import journal
from cover_cli.fight.history import Fight
from cover_cli.fight.session import Session
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.errors import CoverError
from cover_cli.model.words import counted
from cover_cli.queries.request import Request, prepare

Options = dict[str, Any]


def _opening_map(battlemap: BattleMap, opening: Options, usual: Options) -> BattleMap:
    prepare(battlemap, Request.among(opening | usual))  # a bad option is refused now, not on every line
    return prepare(battlemap, Request.among(opening)).map


def _tell(news: str) -> None:
    streams.aside([(news, "quiet")])


def from_a_pipe(path: str, symbols: list[str] | None, opening: Options, usual: Options) -> Exit:
    battlemap = open_map(path, symbols)
    streams.warn(battlemap.warnings, usual["colour"])
    session = Session(Fight.begin(_opening_map(battlemap, opening, usual), [], _tell), usual, battlemap.source.files)
    for line in sys.stdin.buffer if sys.stdin else ():
        session.take(line.decode("utf-8-sig", "replace"))
        if session.is_over or sys.stdout in streams.abandoned:
            break
    return session.exit_code


def at_the_prompt(path: str, symbols: list[str] | None, opening: Options, usual: Options, keeps: bool) -> Exit:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.output import create_output

    from cover_cli.cli.play.completer import FightCompleter

    output = create_output(always_prefer_tty=True)
    places = journal.places_for(path) if keeps else []
    try:
        fight, sources = _fight(path, symbols, opening, usual, places, PromptSession[str](output=output).prompt)
    except EOFError:
        return Exit.ANSWERED
    session = Session(fight, usual, sources)
    if not usual["as_json"]:
        session.take("show")
    _tell("Type two names to rule on cover, `help` for the rest, or `quit`.")
    prompt = PromptSession[str](
        "> ", completer=FightCompleter(lambda: fight.map), complete_while_typing=False, output=output
    )
    while not session.is_over:
        try:
            for line in prompt.prompt(reserve_space_for_menu=4).splitlines():  # a paste may hold several
                session.take(line)
        except KeyboardInterrupt:
            continue  # it drops the line or the question, never the fight
        except EOFError:
            break
    return Exit.ANSWERED


def _fight(
    path: str, symbols: list[str] | None, opening: Options, usual: Options, places: list[str], ask: Callable[[str], str]
) -> tuple[Fight, tuple[str, ...]]:
    """The fight to play, and the files that its map was read from."""
    saved, battlemap, problem = journal.latest(places), None, None
    try:
        battlemap = open_map(path, symbols)
        streams.warn(battlemap.warnings, usual["colour"])
    except CoverError as error:
        problem = error
    sources = battlemap.source.files if battlemap else ()
    if saved and (resumed := _offer(saved, places, sources, ask)):
        changed = _opening_map(resumed.map, opening, usual)
        if changed != resumed.map:
            resumed.change(replace(changed, expectations=()), "Applied the options that play was given.")
        return resumed, (*sources, os.path.realpath(path))
    if battlemap is None:
        raise problem or CoverError("there is no map to play on.")
    return Fight.begin(_opening_map(battlemap, opening, usual), places, _tell), sources


def _offer(saved: str, places: list[str], sources: tuple[str, ...], ask: Callable[[str], str]) -> Fight | None:
    try:
        records = journal.read(saved)
        fight = Fight.resume(saved, records, places, _tell)
        count = len(fight.map.creatures)
    except CoverError as error:
        streams.complain(error)
        _tell("Starting a new fight. That file will be kept.")
        return None
    last = f" The last was: {fight.changes[-1]}" if fight.changes else ""
    size = f"{counted(count, 'creature')} and {counted(len(fight.changes), 'change')}"
    streams.aside([(f"A fight is saved here, with {size}.{last}", "")])
    if records[0].get("fingerprint") != journal.fingerprint(sources):
        advice = (
            "Resuming goes on with the map as it was. Starting afresh uses the new one, and keeps the old fight's file."
        )
        streams.aside([("The map has changed since. ", "blocker"), (advice, "")])
    while (reply := ask("Resume it? [Y/n] ").strip().lower()) not in ("", "y", "yes", "n", "no"):
        _tell("Answer y or n.")
    return None if reply.startswith("n") else fight
