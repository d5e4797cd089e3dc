"""One typed line at a time: a question, a change, or a word about the fight. A mistake changes nothing."""

import os
import re
import sys
from dataclasses import replace
from functools import cache
from typing import Any

from cover_cli.cli import app, streams
from cover_cli.cli.questions import Answer, Asked, Call
from cover_cli.fight.history import Fight
from cover_cli.fight.words import words_of
from cover_cli.formats.files import write_text
from cover_cli.formats.yaml.writer import to_yaml
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.errors import CoverError
from cover_cli.model.words import keyword, quoted, unknown
from cover_cli.queries.edits import changes
from cover_cli.queries.edits.changes import CHANGES
from cover_cli.queries.naming import names
from cover_cli.queries.request import Request, prepare
from cover_cli.render import documents
from cover_cli.render.picture.sheet import Sheet, Table
from cover_cli.render.picture.text import plain
from cover_cli.render.sheets.lists import standing_sheet
from cover_cli.render.terminal.page import to_text
from cover_cli.rules.areas.spells import SPELL_NAMES
from cover_cli.rules.bulk.matrix import matrix

QUESTIONS = tuple(name for name, command in app.COMMANDS.items() if command.is_question)
VERBS = (*QUESTIONS, "attack", *CHANGES, "undo", "redo", "save", "help", "quit")
_ABBREVIATIONS = {"m": "move", "mv": "move", "u": "undo", "q": "quit"}
"""For when no creature answers to the same."""
_OTHER_SPELLINGS = {"exit": "quit", "?": "help", "map": "show"}

HELP = (
    ("rogue g2", "g2's cover from the rogue. Squares work too."),
    ("rogue", "Its cover against every enemy, and theirs."),
    ("show, see, matrix, heat, spots", "As the commands, with no map: `help spots`."),
    ("fireball M6.nw, fear rogue g2", "A spell's area. For other shapes, `help area`."),
    ("move rogue H8, add Wolf K3", "Also: kill g1, remove g1. `m` is move."),
    ("set rogue prone, set g2 ac 16", "Also: unset rogue prone."),
    ("open gate, close H10", "A door by its name, or a square beside it."),
    ("place furniture D7:F7, clear D7", "Also: place fog H8 15, place torch C3."),
    ("hide rogue 19, reveal rogue", "The total is remembered."),
    ("attack rogue g2", "A check that gives the attacker away to g2."),
    ("house proximity, rules minis", "Also: house proximity off, house none."),
    ("undo, redo, save FILE, quit", "Tab completes, and Up recalls."),
)


@cache
def parser_for(question: str) -> Any:
    return app.build([question], takes_map=False)


def _standing(call: Call, who: str) -> Answer:
    table = call.table
    creature = table.creature(who)
    both_ways = [pair for enemy in table.board.enemies_of(creature) for pair in ((creature, enemy), (enemy, creature))]
    pairs = matrix(*table, both_ways, call.progress.track)
    return Answer(
        lambda: documents.matrix(pairs, table.options), lambda _: standing_sheet(creature, pairs, table.options)
    )


class Session:
    def __init__(self, fight: Fight, usual: dict[str, Any], sources: tuple[str, ...]) -> None:
        """`usual` holds the options that `play` was given, and `sources` the files that must never be written."""
        self.fight, self._usual, self._sources = fight, usual, sources
        self._saved: set[str] = set()
        self.is_over = False
        self.exit_code = streams.Exit.ANSWERED
        """`FAILED` once an `--expect` has."""

    def take(self, line: str) -> None:
        try:
            self._carry_out(words_of(line, self.fight.map))
        except CoverError as error:
            if self._usual["as_json"]:
                streams.write_json(documents.failure(error))
            else:
                streams.complain(error, self._usual["colour"])

    def _carry_out(self, words: list[str]) -> None:
        if not words:
            return self._say("")
        verb, rest = _OTHER_SPELLINGS.get(words[0].lower(), words[0].lower()), words[1:]
        if verb not in VERBS or (words[0] != verb and any(it.name == words[0] for it in self.fight.map.creatures)):
            return self._shorthand(words)
        if verb in QUESTIONS or verb == "attack":
            return self._ask(verb, rest)
        if verb in CHANGES:
            change = CHANGES[verb]
            if not change.least <= len(rest) <= (change.most or len(rest)):
                raise CoverError(
                    f"that is too {'few' if len(rest) < change.least else 'many'} words. Try: {change.usage}"
                )
            return self._say(self._make(*change.make(self.fight.map, rest)))
        if verb == "save":
            return self._say(self._save(rest))
        if verb == "help":
            return self._help(rest)
        if rest:
            raise CoverError(f"`{verb}` takes nothing after it.")
        if verb == "quit":
            self.is_over = True
            return self._say("")
        return self._say(f"Undone: {self.fight.step(-1)}" if verb == "undo" else f"Redone: {self.fight.step(1)}")

    def _shorthand(self, words: list[str]) -> None:
        if not names.candidates(self.fight.map, words[0]):
            for length in range(min(len(words), 3), 0, -1):
                if keyword(" ".join(words[:length])) in SPELL_NAMES:
                    return self._cast(" ".join(words[:length]), words[length:])
            if words[0].lower() in _ABBREVIATIONS:
                return self._carry_out([_ABBREVIATIONS[words[0].lower()], *words[1:]])
            known = [*VERBS, *SPELL_NAMES, *(it.name for it in self.fight.map.creatures)]
            guess = unknown(words[0], known, "command or creature").message
            raise CoverError(f"{guess.partition(' Choose from')[0]} `help` lists what you can type.")
        if len(words) > 1 and not words[1].startswith("-"):
            return self._ask("check", words)
        asked = self._parsed("matrix", words[1:])
        if asked:
            asked._replace(question=_standing, own={"who": words[0]}).answer(self.fight.map)
        return None

    def _cast(self, spell: str, words: list[str]) -> None:
        """`fireball M6.nw`, or with a direction, `burning hands wizard g2`."""
        aim = ["--toward"] if len(words) > 1 and not words[1].startswith("-") else []
        self._ask("area", [*words[:1], "--spell", spell, *aim, *words[1:]])

    def _parsed(self, question: str, words: list[str]) -> Asked | None:
        asked, printed = app.parse(parser_for(question), [question, *words], program="")
        if not isinstance(asked, Asked):
            usage = re.sub(r"cover (\w+) maps/\S+", r"\1", printed)
            if self._usual["as_json"]:
                self._say(usage)
            else:
                streams.write(usage)
            return None
        given = {key: value for key, value in asked.shared.items() if value and (key, value) != ("colour", "auto")}
        return asked._replace(shared=asked.shared | self._usual | given)

    def _ask(self, verb: str, words: list[str]) -> None:
        if verb == "hide" and len(words) > 1 and re.fullmatch("-?[0-9]+", words[1]):
            words = [words[0], f"--stealth={words[1]}", *words[2:]]
        asked, before = self._parsed("check" if verb == "attack" else verb, words), self.fight.map
        if asked is None:
            return
        said: list[str] = []

        def question(call: Call, **own: Any) -> Answer:
            # The change is saved once the question has proved sound, and before anything is printed.
            answer = asked.question(call, **own)
            actor = call.table.creature(next(iter(own.values())))
            if actor not in before.creatures or any(asked.shared[it] for it in ("put", "set", "open", "close")):
                return answer  # a bare square or a what-if changes nothing
            if verb == "hide" and own["stealth"] is not None:
                said.append(self._make(*changes.hidden(before, actor, own["stealth"], own["still"])))
            target = call.table.creature(own["target"]) if verb == "attack" else None
            if target and target in before.creatures and "hidden" in actor.conditions:
                said.append(self._make(*changes.given_away(before, actor, [target])))
            return answer

        code = asked._replace(question=question if verb in ("hide", "attack") else asked.question).answer(before)
        self.exit_code = max(self.exit_code, code)
        if said and not (asked.shared["as_json"] or asked.own.get("quiet")):
            self._say(said[0])

    def _make(self, battlemap: BattleMap, said: str) -> str:
        if battlemap != self.fight.map:
            try:
                prepare(battlemap, Request())
            except CoverError as error:
                raise CoverError(error.message) from None
            # The map's expectations describe its opening position, which this no longer is.
            self.fight.change(replace(battlemap, expectations=()), said)
        return said

    def _save(self, words: list[str]) -> str:
        path = os.path.expanduser(" ".join(word for word in words if word != "--force"))
        if not path or "\0" in path:
            raise CoverError("say where to save it. Try: save round-3.yaml")
        if os.path.realpath(path) in self._sources:
            raise CoverError(f"{quoted(path)} is the map itself, which play never changes. Choose another name.")
        replaces = "--force" in words or os.path.realpath(path) in self._saved
        write_text(path, to_yaml(self.fight.map), overwrite=replaces)
        self._saved.add(os.path.realpath(path))
        return f"Saved the board as {path}."

    def _help(self, words: list[str]) -> None:
        if words and words[0] in QUESTIONS:
            self._parsed(words[0], ["--help"])
        elif self._usual["as_json"]:
            self._say("\n".join(f"{typed}: {meaning}" for typed, meaning in HELP))
        else:
            self._print(
                Sheet(tables=[Table(["Type", "For"], [[plain(typed, "strong"), plain(it)] for typed, it in HELP])])
            )

    def _say(self, message: str) -> None:
        if self._usual["as_json"]:
            streams.write_json(documents.document(ok=True, message=message))
        elif message:
            self._print(Sheet(lines=[plain(message)]))

    def _print(self, sheet: Sheet) -> None:
        screen = streams.screen_of(sys.stdout, self._usual["colour"], self._usual["ascii_only"])
        streams.write(to_text(sheet, screen))
