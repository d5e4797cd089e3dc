"""One typed line at a time: a question, a change, or a word about the fight.

A mistake changes nothing.
"""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Generic, Protocol, TypeVar

from cover_cli.fight.timeline import Fight
from cover_cli.fight.verbs import CHANGES, QUESTIONS, VERBS, Verb
from cover_cli.fight.words import words_of
from cover_cli.formats.files import write_text
from cover_cli.formats.yaml.writer import to_yaml
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.english import listed, quoted
from cover_cli.model.errors import CoverError, ErrorCode
from cover_cli.model.keywords import keyword, unknown_word_error
from cover_cli.model.places import square_of_place
from cover_cli.queries.edits import active_spells, hiding
from cover_cli.queries.edits.basic_edits import EditResult
from cover_cli.queries.hide import Hiding
from cover_cli.queries.naming import creature_names
from cover_cli.queries.request import Request, context_for
from cover_cli.rules.lasting_spells import spell_of_feature_name
from cover_cli.rules.ruling import Ruling
from cover_cli.rules.spells import MOST_WORDS_IN_SPELL_NAME, SPELL_NAMES

_ABBREVIATIONS = {"m": "move", "mv": "move", "u": "undo", "q": "quit"}
"""For when no creature answers to the same."""
_MOVES = ("move", "up", "down", "land")
_OTHER_SPELLINGS = {"exit": "quit", "?": "help", "map": "show"}


class Answered(Protocol):
    @property
    def result(self) -> object:
        """What the query returned."""


A = TypeVar("A", bound=Answered, covariant=True)


class Askable(Protocol[A]):
    @property
    def request(self) -> Request: ...

    def ask(self, battlemap: BattleMap) -> A: ...


Parser = Callable[[str, list[str]], Askable[A] | str]
"""From one of `QUESTIONS`, or `standing`, and the words after it, to the question; or else to its
help.
"""


@dataclass(frozen=True)
class Reply(Generic[A]):
    answer: A | None = None
    said: str = ""
    """What was done."""
    usage: str = ""
    """The help for one question."""
    lists_the_words: bool = False
    error: CoverError | None = None
    news: tuple[str, ...] = ()
    """About where the fight is kept."""
    is_over: bool = False
    crossed: Mapping[str, list[str]] = field(default_factory=dict)
    """After a move, the spells that it `enters` and `leaves`."""


class Session(Generic[A]):
    def __init__(self, fight: Fight, parser: Parser[A], sources: tuple[str, ...]) -> None:
        """`sources` are the files that must never be written."""
        self.fight, self._parser, self._sources = fight, parser, sources
        self._saved: set[str] = set()

    def take(self, line: str | list[str]) -> Reply[A]:
        """A line as it was typed, or its words."""
        try:
            reply = self._carry_out(
                words_of(line, self.fight.map) if isinstance(line, str) else line
            )
        except CoverError as error:
            reply = Reply(error=error)
        return replace(reply, news=self.fight.take_news())

    def _carry_out(self, words: list[str]) -> Reply[A]:
        if not words:
            return Reply()
        verb, rest = _OTHER_SPELLINGS.get(words[0].lower(), words[0].lower()), words[1:]
        if verb not in VERBS or self._is_a_name(verb, words):
            return self._shorthand(words)
        if verb in QUESTIONS or verb == "attack":
            return self._ask(verb, rest)
        if verb in CHANGES:
            change = CHANGES[verb]
            if not change.least <= len(rest) <= (change.most or len(rest)):
                amount = "few" if len(rest) < change.least else "many"
                raise CoverError(f"that is too {amount} words. Try: {change.example}")
            members = (
                creature_names.side_named(self.fight.map, rest[0]) if change.takes_sides else []
            )
            make = partial(_for_each, change, members) if members else change.make
            before = self.fight.map
            said = self._make(*make(before, rest))
            enters, leaves = active_spells.spells_entered_and_left(before, self.fight.map)
            for doing, spells in (("enters", enters), ("leaves", leaves)):
                said += (
                    f" It {doing} {listed([it.replace('-', ' ') for it in spells])}."
                    if spells
                    else ""
                )
            return Reply(
                said=said, crossed={"enters": enters, "leaves": leaves} if verb in _MOVES else {}
            )
        if verb == "save":
            return Reply(said=self._save(rest))
        if verb == "help":
            return (
                self._ask(rest[0], ["--help"])
                if rest and rest[0] in QUESTIONS
                else Reply(lists_the_words=True)
            )
        if rest:
            raise CoverError(f"`{verb}` takes nothing after it.")
        if verb == "quit":
            return Reply(is_over=True)
        return Reply(
            said=f"Undone: {self.fight.step(-1)}"
            if verb == "undo"
            else f"Redone: {self.fight.step(1)}"
        )

    def _is_a_name(self, verb: str, words: list[str]) -> bool:
        if verb in CHANGES and CHANGES[verb].yields_to_names:
            is_a_question = len(words) < 3 or any(word.startswith("-") for word in words[1:3])
            is_a_question = is_a_question and not (
                words[1:] and spell_of_feature_name(keyword(words[1]))
            )
            return is_a_question and bool(
                creature_names.matching_creatures(self.fight.map, words[0])
            )
        return words[0] != verb and any(it.name == words[0] for it in self.fight.map.creatures)

    def _shorthand(self, words: list[str]) -> Reply[A]:
        if creature_names.matching_creatures(self.fight.map, words[0]):
            return self._ask(
                "check" if len(words) > 1 and not words[1].startswith("-") else "standing", words
            )
        for length in range(min(len(words), MOST_WORDS_IN_SPELL_NAME), 0, -1):
            if keyword(" ".join(words[:length])) in SPELL_NAMES:
                return self._cast(" ".join(words[:length]), words[length:])
        if words[0].lower() in _ABBREVIATIONS:
            return self._carry_out([_ABBREVIATIONS[words[0].lower()], *words[1:]])
        if words[0].lower() == "dodge" and len(words) == 2:
            return self._carry_out(["set", words[1], Condition.DODGING])
        if words[0].lower() == "fly":
            return self._carry_out(["move" if square_of_place(words[-1]) else "up", *words[1:]])
        known = [*VERBS, *SPELL_NAMES, *(it.name for it in self.fight.map.creatures)]
        error = unknown_word_error(
            words[0],
            known,
            "command or creature",
            code=ErrorCode.UNKNOWN_COMMAND,
            lists_choices=False,
        )
        raise error.with_advice("`help` lists what you can type.")

    def _cast(self, spell: str, words: list[str]) -> Reply[A]:
        """`fireball M6.nw`, or with a direction, `burning hands wizard g2`."""
        aim = ["--toward"] if len(words) > 1 and not words[1].startswith("-") else []
        return self._ask("area", [*words[:1], "--spell", spell, *aim, *words[1:]])

    def _ask(self, verb: str, words: list[str]) -> Reply[A]:
        if verb == "hide" and len(words) > 1 and re.fullmatch("-?[0-9]+", words[1]):
            words = [words[0], f"--stealth={words[1]}", *words[2:]]
        if (
            verb == "hide"
            and words
            and (members := creature_names.side_named(self.fight.map, words[0]))
        ):
            return self._hide_all(members, words[1:])
        question = self._parser("check" if verb == "attack" else verb, words)
        if isinstance(question, str):
            return Reply(usage=question)
        answer = question.ask(self.fight.map)
        change = (
            None
            if question.request.has_what_ifs
            else _consequence(self.fight.map, verb, answer.result)
        )
        return Reply(answer, self._make(*change) if change else "")

    def _hide_all(self, members: list[Creature], words: list[str]) -> Reply[A]:
        battlemap, said = self.fight.map, []
        for member in members:
            question = self._parser("hide", [*words, "--", member.name])
            if isinstance(question, str):
                return Reply(usage=question)
            change = _consequence(battlemap, "hide", question.ask(battlemap).result)
            if change is None or question.request.has_what_ifs:
                raise CoverError(
                    f"a side hides with one total, and no what-ifs. Try: hide {member.side} 15"
                )
            battlemap = change[0]
            said.append(change[1])
        return Reply(said=self._make(battlemap, " ".join(said)))

    def _make(self, battlemap: BattleMap, said: str) -> str:
        if battlemap != self.fight.map:
            try:
                context_for(battlemap, Request())
            except CoverError as error:
                raise error.at(None) from None
            for follow_on in (active_spells.update_auras, hiding.reveal_spotted_hiders):
                battlemap, news = follow_on(self.fight.map, battlemap)
                said += news
            # The map's expectations describe its opening position, which this no longer is.
            self.fight.change(replace(battlemap, expectations=()), said)
        return said

    def _save(self, words: list[str]) -> str:
        path = os.path.expanduser(" ".join(word for word in words if word != "--force"))
        if not path or "\0" in path:
            raise CoverError("say where to save it. Try: save round-3.yaml")
        if os.path.realpath(path) in self._sources:
            raise CoverError(
                f"{quoted(path)} is the map itself, which play never changes. Choose another name."
            )
        replaces = "--force" in words or os.path.realpath(path) in self._saved
        write_text(path, to_yaml(self.fight.map, os.path.dirname(path)), overwrite=replaces)
        self._saved.add(os.path.realpath(path))
        return f"Saved the board as {path}."


def _for_each(
    change: Verb, members: list[Creature], battlemap: BattleMap, words: list[str]
) -> EditResult:
    said, refusals = [], []
    for member in members:
        try:
            battlemap, done = change.make(battlemap, [member.name, *words[1:]])
            said.append(done)
        except CoverError as error:
            refusals.append(error)
    if not said:
        raise refusals[0]
    return EditResult(battlemap, " ".join(dict.fromkeys(said)))


def _consequence(battlemap: BattleMap, verb: str, result: object) -> EditResult | None:
    """A Stealth total is remembered, and an attack gives a hider away.

    A bare square is nobody, and changes nothing.
    """
    present = battlemap.creatures
    if (
        isinstance(result, Hiding)
        and result.is_new
        and result.stealth is not None
        and result.hider in present
    ):
        return hiding.record_hiding_attempt(battlemap, result)
    if isinstance(result, Ruling) and verb == "attack":
        attacker, target = result.attacker, result.target
        if attacker.has(Condition.HIDDEN) and attacker in present and target in present:
            return hiding.record_attack_by_hider(battlemap, attacker, target)
    return None
