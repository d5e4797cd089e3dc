"""What Tab offers at the prompt: whichever names, squares and words fit where the cursor is."""

from collections.abc import Callable, Iterable, Iterator
from typing import get_args

from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document

from cover_cli.cli.parameters import CHOICES, parameters_of
from cover_cli.cli.table import function_for
from cover_cli.fight.verbs import CHANGES, QUESTIONS, VERBS, Slot
from cover_cli.formats.creature_keys import PHRASE_WORDS
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import GLOWS
from cover_cli.model.places import levels_of, square_of
from cover_cli.model.squares import column_name
from cover_cli.render.picture.text import printable
from cover_cli.rules.house import HOUSE_NAMES
from cover_cli.rules.lasting_spells import LASTING_NAMES
from cover_cli.rules.rulesets import RULE_SETS
from cover_cli.rules.spells import SPELL_NAMES

Offers = Iterable[tuple[str, str]]
"""Words, each with a note."""

_FLAG_SLOTS = {"--open": Slot.DOOR, "--close": Slot.DOOR, "--over": Slot.THING}


class FightCompleter(Completer):
    def __init__(self, current: Callable[[], BattleMap]) -> None:
        self._current = current

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterator[Completion]:
        *before, word = document.text_before_cursor.lstrip().split(" ")
        before = [it.lower() for it in before if it]
        if before == ["save"]:
            yield from PathCompleter(expanduser=True).get_completions(
                Document(word), complete_event
            )
            return
        for choice, note in dict(self._choices(before, word)).items():
            if choice.lower().startswith(word.lower()) and choice.isprintable():
                yield Completion(choice, -len(word), display_meta=printable(note))

    def _choices(self, before: list[str], word: str) -> Iterator[tuple[str, str]]:
        battlemap, verb, last = self._current(), "".join(before[:1]), "".join(before[-1:])
        if word.startswith("-"):
            question = verb if verb in QUESTIONS else "check"
            options = (
                get_args(it.annotation)[1]
                for it in parameters_of(function_for(question, takes_map=False))
            )
            yield from (
                (flag, it.help) for it in options for flag in it.flags if flag.startswith("--")
            )
        elif last in CHOICES or before == ["help"]:
            yield from _plainly(CHOICES.get(last, QUESTIONS))
        elif verb in CHANGES:
            slots = CHANGES[verb].slots
            yield from _offers(slots[min(len(before), len(slots)) - 1], battlemap, word)
        else:
            yield from _offers(_FLAG_SLOTS[last], battlemap, word) if last in _FLAG_SLOTS else ()
            yield from _offers(Slot.CREATURE, battlemap, word)
            yield from _plainly(() if before else (*VERBS, *SPELL_NAMES * bool(word)))


def _plainly(words: Iterable[str]) -> Offers:
    return ((str(word), "") for word in words)


def _offers(slot: Slot, battlemap: BattleMap, word: str) -> Offers:
    if slot == Slot.CREATURE:
        symbols = [
            (it.symbol, str(it)) for it in battlemap.creatures if len(it.symbol) > 1 and word
        ]
        squares = _squares(battlemap, word) if word[-1:].isdigit() or "/" in word else ()
        return [*((it.name, it.at) for it in battlemap.creatures), *symbols, *squares]
    if slot in (Slot.DOOR, Slot.THING):
        things = (
            it
            for plan in battlemap.layout.plans
            for it in plan.features
            if it.kind.opens or slot == Slot.THING
        )
        return [*((it.name, it.kind.label) for it in things if it.name), *_squares(battlemap, word)]
    if slot == Slot.SQUARE:
        return _squares(battlemap, word)
    tables: dict[Slot, Iterable[str]] = {
        Slot.PHRASE: PHRASE_WORDS,
        Slot.SPELL: LASTING_NAMES,
        Slot.KIND: (*battlemap.layout.kinds.by_name, *GLOWS),
        Slot.HOUSE_RULE: HOUSE_NAMES,
        Slot.RULE_SET: RULE_SETS,
    }
    return _plainly(tables.get(slot, ()))


def _squares(battlemap: BattleMap, word: str) -> Iterator[tuple[str, str]]:
    square, slash, _ = word.rpartition("/")
    if slash and square_of(square):
        yield from (
            (f"{square}/{(it.name or '').replace(' ', '-')}", "")
            for it in levels_of(battlemap.layout).values()
        )
    column = word.rstrip("0123456789").upper()
    if column in map(column_name, range(battlemap.width)):
        yield from ((f"{column}{row}", "") for row in range(1, battlemap.height + 1))
