"""Carrying out each typed line: an action, a question, a change, or a word about the fight.

A mistake changes nothing.
"""

import os
import re
from dataclasses import replace
from typing import Any, Generic

from cover_cli.fight.action_lines import ActionLine, read_action_line
from cover_cli.fight.actions import commands_for, consequences
from cover_cli.fight.replies import A, Askable, Parser, Reply
from cover_cli.fight.timeline import Fight
from cover_cli.fight.verbs import ACTION_VERBS, CHANGES, QUESTIONS, VERBS, Verb
from cover_cli.fight.words import words_of
from cover_cli.formats.armoury import action_names
from cover_cli.formats.files import write_text
from cover_cli.formats.yaml.writer import to_yaml
from cover_cli.model.actions import Action
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.english import listed, quoted
from cover_cli.model.errors import CoverError, ErrorCode
from cover_cli.model.keywords import keyword, unknown_word_error
from cover_cli.model.places import square_of_place
from cover_cli.queries.edits.active_spells import (
    spells_entered_and_left,
    spoken_name,
)
from cover_cli.queries.edits.basic_edits import EditResult
from cover_cli.queries.edits.casting import Cast, cast
from cover_cli.queries.edits.hiding import record_hiding_attempt, reveal_spotted_hiders
from cover_cli.queries.edits.spell_upkeep import update_spells
from cover_cli.queries.hide import Hiding
from cover_cli.queries.naming.creature_names import creature_on_map, matching_creatures, side_named
from cover_cli.queries.request import Request, context_for
from cover_cli.render.documents.area import cast_json
from cover_cli.rules.lasting_spells import is_lasting, is_wall, spell_of_feature_name

# These stand for verbs unless a creature answers to the same.
_ABBREVIATIONS = {"m": "move", "mv": "move", "u": "undo", "q": "quit"}
_OTHER_SPELLINGS = {"exit": "quit", "?": "help", "map": "show"}
_MOVES = ("move", "up", "down", "land")
_FLAGS_THAT_DRAW = ("--all-corners", "--window")


class Session(Generic[A]):
    """A fight that is being played, and what it has last been asked."""

    def __init__(self, fight: Fight, parser: Parser[A], sources: tuple[str, ...]) -> None:
        """`sources` are the files that must never be written."""
        self.fight = fight
        self._parser = parser
        self._sources = sources
        self._saved: set[str] = set()
        self._last_questions: list[Askable[A]] = []
        self._last_map = fight.map

    def take(self, line: str | list[str]) -> Reply[A]:
        """Carry out a line, given as it was typed or as its words, and return the reply."""
        try:
            words = words_of(line, self.fight.map) if isinstance(line, str) else line
            reply = self._carry_out(words)
        except CoverError as error:
            reply = Reply(error=error)
        return replace(reply, news=self.fight.take_news())

    def _carry_out(self, words: list[str]) -> Reply[A]:
        if not words:
            return Reply()
        first, *rest = words
        verb = _OTHER_SPELLINGS.get(first.lower(), first.lower())
        if verb not in VERBS or verb in ACTION_VERBS or self._is_a_name(verb, words):
            return self._carry_out_shorthand(words)
        if verb == "hide":
            return self._hide(rest)
        if verb in QUESTIONS:
            return self._ask(verb, rest)
        if verb in CHANGES:
            return self._change(verb, rest)
        if verb == "save":
            return Reply(said=self._save(rest))
        if verb == "help":
            is_about_a_question = bool(rest) and rest[0] in QUESTIONS
            return (
                self._ask(rest[0], ["--help"])
                if is_about_a_question
                else Reply(lists_the_words=True)
            )

        if rest:
            raise CoverError(f"`{verb}` takes nothing after it.")
        if verb == "why":
            return self._explain()
        if verb == "undo":
            return Reply(said=f"Undone: {self.fight.step(-1)}")
        if verb == "redo":
            return Reply(said=f"Redone: {self.fight.step(1)}")
        return Reply(is_over=True)

    def _is_a_name(self, verb: str, words: list[str]) -> bool:
        """Return whether a line's first word, which spells a verb, is meant as a creature."""
        first, *rest = words
        battlemap = self.fight.map
        if verb == "why":
            return bool(rest) and bool(matching_creatures(battlemap, first))
        if verb not in CHANGES or not CHANGES[verb].yields_to_names:
            return first != verb and any(creature.name == first for creature in battlemap.creatures)
        could_be_question = len(rest) < 2 or any(word.startswith("-") for word in rest[:2])
        names_a_spell = bool(rest) and spell_of_feature_name(keyword(rest[0])) is not None
        return (
            could_be_question and not names_a_spell and bool(matching_creatures(battlemap, first))
        )

    def _carry_out_shorthand(self, words: list[str]) -> Reply[A]:
        """Carry out a line that starts with a creature, an action or an abbreviation."""
        first, *rest = words
        battlemap = self.fight.map
        is_a_creature = bool(matching_creatures(battlemap, first))
        if not is_a_creature and (spelt_out := _spelt_out(words)):
            return self._carry_out(spelt_out)
        if line := read_action_line(words, battlemap):
            return self._act(line)
        if is_a_creature:
            names_a_target = bool(rest) and not rest[0].startswith("-")
            return self._ask("check" if names_a_target else "standing", words)

        creature_names = [creature.name for creature in battlemap.creatures]
        error = unknown_word_error(
            first,
            [*VERBS, *creature_names, *action_names(battlemap, None)],
            "command or creature",
            code=ErrorCode.UNKNOWN_COMMAND,
            lists_choices=False,
            most_offered=3,
        )
        raise error.with_advice("`help` lists what you can type.")

    # Questions.

    def _ask(self, name: str, words: list[str]) -> Reply[A]:
        """Answer a question, which changes nothing."""
        question = self._parser(name, words)
        if isinstance(question, str):
            return Reply(usage=question)
        answer = question.ask(self.fight.map)
        self._remember([question], self.fight.map)
        return Reply((answer,))

    def _remember(self, questions: list[Askable[A]], battlemap: BattleMap) -> None:
        """Keep some questions, and the map that they were put to, for `why` to ask again."""
        self._last_questions = questions
        self._last_map = battlemap

    def _explain(self) -> Reply[A]:
        """Return the last answer in full, on the board as it was then."""
        if not self._last_questions:
            raise CoverError(
                "there is no answer to explain yet. Try: attack rogue g2, and then why"
            )
        return Reply(tuple(question.ask(self._last_map) for question in self._last_questions))

    def _hide(self, words: list[str]) -> Reply[A]:
        """Rule on an attempt to hide, and remember its Stealth total if it has one."""
        if len(words) > 1 and re.fullmatch("-?[0-9]+", words[1]):
            words = [words[0], f"--stealth={words[1]}", *words[2:]]
        if words and (members := side_named(self.fight.map, words[0])):
            return self._hide_all(members, words[1:])
        reply = self._ask("hide", words)
        if not reply.answers or self._last_questions[0].request.has_what_ifs:
            return reply
        change = _record_of_hiding(self.fight.map, reply.answers[0].result)
        return replace(reply, said=self._make(change)) if change else reply

    def _hide_all(self, members: list[Creature], words: list[str]) -> Reply[A]:
        battlemap = self.fight.map
        messages = []
        for member in members:
            question = self._parser("hide", [*words, "--", member.name])
            if isinstance(question, str):
                return Reply(usage=question)
            change = _record_of_hiding(battlemap, question.ask(battlemap).result)
            if change is None or question.request.has_what_ifs:
                raise CoverError(
                    f"a side hides with one total, and no what-ifs. Try: hide {member.side} 15"
                )
            battlemap = change.map
            messages.append(change.message)
        return Reply(said=self._make(EditResult(battlemap, " ".join(messages))))

    # Actions.

    def _act(self, line: ActionLine) -> Reply[A]:
        """Rule on an attack, a spell or a breath, and make whatever change comes of it."""
        action = line.action
        battlemap = self.fight.map
        lasts = action is not None and is_lasting(action)
        # With flags, a lasting spell is only asked about. A wall has no area to ask about.
        is_asked_about = bool(line.flags) or line.is_only_a_question
        if action is not None and lasts and (is_wall(action) or not is_asked_about):
            return self._cast(action, line)

        draws = line.is_only_a_question or any(
            flag.startswith(_FLAGS_THAT_DRAW) for flag in line.flags
        )
        questions = []
        for name, words in commands_for(line, battlemap):
            question = self._parser(name, words)
            if isinstance(question, str):
                return Reply(usage=question)
            questions.append(question)
        answers = tuple(question.as_action(not draws).ask(battlemap) for question in questions)
        self._remember([question.as_action(is_brief=False) for question in questions], battlemap)

        if line.is_only_a_question or lasts or questions[0].request.has_what_ifs:
            return Reply(answers)
        change = consequences(battlemap, [answer.result for answer in answers])
        return Reply(answers, said=self._make(change, label=_name_of(line)))

    def _cast(self, spell: Action, line: ActionLine) -> Reply[A]:
        """Put a lasting spell on the board."""
        if line.flags:
            raise CoverError(f"{spell.label} takes no flags. Give it just two corners.")
        battlemap = self.fight.map
        caster = None if line.actor is None else creature_on_map(battlemap, line.actor)
        result = cast(battlemap, Cast(spell, line.targets, caster, line.is_on_a_creature))
        said = self._make(result.edit)

        if is_wall(spell):
            question = self._parser("show", [])
            battlemap = self.fight.map
        else:
            question = self._parser(*commands_for(line, battlemap)[0])
        if not isinstance(question, str):
            self._remember([question], battlemap)
        return Reply(said=said, details=cast_json(spell, result.area, said))

    # Changes.

    def _change(self, name: str, words: list[str]) -> Reply[A]:
        """Carry out one of `CHANGES`, and say which spells anyone who has moved is now in."""
        verb = CHANGES[name]
        if not verb.least <= len(words) <= (verb.most or len(words)):
            amount = "few" if len(words) < verb.least else "many"
            raise CoverError(f"that is too {amount} words. Try: {verb.example}")
        before = self.fight.map
        members = side_named(before, words[0]) if verb.takes_sides else []
        change = _for_each(verb, members, before, words) if members else verb.make(before, words)
        said = self._make(change)

        entered, left = spells_entered_and_left(before, self.fight.map)
        crossings: dict[str, Any] = {"enters": entered, "leaves": left}
        for crossing, spells in crossings.items():
            if spells:
                said += f" It {crossing} {listed([spoken_name(spell) for spell in spells])}."
        return Reply(said=said, details=crossings if name in _MOVES else {})

    def _make(self, change: EditResult, label: str = "") -> str:
        """Make a change, with all that follows from it, and return what there is to say.

        If there is nothing to say, `undo` calls the change by its `label`.
        """
        battlemap, said = change
        if battlemap == self.fight.map:
            return said
        try:
            context_for(battlemap, Request())
        except CoverError as error:
            raise error.at(None) from None
        for follow_on in (update_spells, reveal_spotted_hiders):
            battlemap, news = follow_on(self.fight.map, battlemap)
            said += news
        # The map's expectations describe its opening position, which this no longer is.
        self.fight.change(replace(battlemap, expectations=()), said or label)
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


def _spelt_out(words: list[str]) -> list[str] | None:
    """Return the line that one with an abbreviation, `dodge` or `fly` stands for, or else None."""
    first, *rest = words
    first = first.lower()
    if first in _ABBREVIATIONS:
        return [_ABBREVIATIONS[first], *rest]
    if first == "dodge" and len(rest) == 1:
        return ["set", *rest, Condition.DODGING]
    if first == "fly":
        return ["move" if square_of_place(words[-1]) else "up", *rest]
    return None


def _name_of(line: ActionLine) -> str:
    return f"{line.action.label if line.action else 'the attack'}."


def _for_each(
    verb: Verb, members: list[Creature], battlemap: BattleMap, words: list[str]
) -> EditResult:
    """Apply a verb to each member of a side that it can be applied to. None at all is an error."""
    messages = []
    refusals = []
    for member in members:
        try:
            battlemap, message = verb.make(battlemap, [member.name, *words[1:]])
            messages.append(message)
        except CoverError as error:
            refusals.append(error)
    if not messages:
        raise refusals[0]
    return EditResult(battlemap, " ".join(dict.fromkeys(messages)))


def _record_of_hiding(battlemap: BattleMap, result: object) -> EditResult | None:
    """Return the edit that remembers a new Stealth total, or None if there is none to remember.

    A bare square is nobody, and so has none.
    """
    if not isinstance(result, Hiding) or not result.is_new or result.stealth is None:
        return None
    return record_hiding_attempt(battlemap, result) if result.hider in battlemap.creatures else None
