"""Starting a fight, or taking one up again, and feeding it lines from a terminal or a pipe."""

import os
import sys
from collections.abc import Callable
from dataclasses import replace

from cover_cli.cli import streams
from cover_cli.cli.opening import Opening
from cover_cli.cli.play.replies import Console, Flags, tell
from cover_cli.cli.streams import Exit
from cover_cli.fight import journal
from cover_cli.fight.timeline import Fight
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.english import counted
from cover_cli.model.errors import CoverError
from cover_cli.queries.request import Request, context_for


def opening_map(battlemap: BattleMap, opening: Flags, usual: Flags) -> BattleMap:
    context_for(
        battlemap, Request.among(opening | usual)
    )  # a bad option is refused now, not on every line
    return context_for(battlemap, Request.among(opening)).map


def from_a_pipe(source: Opening, opening: Flags, usual: Flags) -> Exit:
    battlemap = source.map()
    streams.warn(battlemap.warnings, usual["colour"])
    console = Console(
        Fight.begin(opening_map(battlemap, opening, usual), []), usual, battlemap.source.files
    )
    for line in sys.stdin.buffer if sys.stdin else ():
        console.take(line.decode("utf-8-sig", "replace"))
        if console.is_over or sys.stdout in streams.abandoned:
            break
    return console.exit_code


def at_the_prompt(source: Opening, opening: Flags, usual: Flags, keeps: bool) -> Exit:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.output import create_output

    from cover_cli.cli.play.completer import FightCompleter

    output = create_output(always_prefer_tty=True)
    places = journal.places_for(source.path) if keeps else []
    try:
        fight, sources = fight_on(
            source, opening, usual, places, PromptSession[str](output=output).prompt
        )
    except EOFError:
        return Exit.ANSWERED
    console = Console(fight, usual, sources)
    tell("Type two names to rule on cover, `help` for the rest, or `quit`.")
    if not usual["as_json"]:
        console.take("show")
    prompt = PromptSession[str](
        "> ",
        completer=FightCompleter(lambda: fight.map),
        complete_while_typing=False,
        output=output,
    )
    while not console.is_over:
        try:
            for line in prompt.prompt(
                reserve_space_for_menu=4
            ).splitlines():  # a paste may hold several
                console.take(line)
        except KeyboardInterrupt:
            continue  # it drops the line or the question, never the fight
        except EOFError:
            break
    return Exit.ANSWERED


def fight_on(
    source: Opening, opening: Flags, usual: Flags, places: list[str], ask: Callable[[str], str]
) -> tuple[Fight, tuple[str, ...]]:
    """The fight to play, and the files that its map was read from."""
    saved, battlemap, problem = journal.latest(places), None, None
    try:
        battlemap = source.map()
        streams.warn(battlemap.warnings, usual["colour"])
    except CoverError as error:
        problem = error
    sources = battlemap.source.files if battlemap else ()
    if saved and (resumed := _offer(saved, places, sources, ask)):
        changed = opening_map(resumed.map, opening, usual)
        if changed != resumed.map:
            resumed.change(
                replace(changed, expectations=()), "Applied the options that play was given."
            )
        for news in resumed.take_news():
            tell(news)
        return resumed, (*sources, os.path.realpath(source.path))
    if battlemap is None:
        raise problem or CoverError("there is no map to play on.")
    return Fight.begin(opening_map(battlemap, opening, usual), places), sources


def _offer(
    saved: str, places: list[str], sources: tuple[str, ...], ask: Callable[[str], str]
) -> Fight | None:
    try:
        records = journal.read(saved)
        fight = Fight.resume(saved, records, places)
        count = len(fight.map.creatures)
    except CoverError as error:
        streams.complain(error)
        tell("Starting a new fight. That file will be kept.")
        return None
    last = f" The last was: {fight.changes[-1]}" if fight.changes else ""
    size = f"{counted(count, 'creature')} and {counted(len(fight.changes), 'change')}"
    streams.aside([(f"A fight is saved here, with {size}.{last}", "")])
    if records[0].get("fingerprint") != journal.fingerprint(sources):
        advice = "Resuming goes on with the map as it was. Starting afresh uses the new one, and keeps the old fight's file."
        streams.aside([("The map has changed since. ", "blocker"), (advice, "")])
    while (reply := ask("Resume it? [Y/n] ").strip().lower()) not in ("", "y", "yes", "n", "no"):
        tell("Answer y or n.")
    return None if reply.startswith("n") else fight
