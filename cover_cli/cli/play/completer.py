"""What Tab offers at the prompt: whichever names, squares and words fit where the cursor is."""

from collections.abc import Callable, Iterable, Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document

from cover_cli.cli.streams import COLOURS
from cover_cli.fight.session import QUESTIONS, VERBS, parser_for
from cover_cli.formats.creature_keys import PHRASE_WORDS
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import GLOWS
from cover_cli.model.kinds import KINDS
from cover_cli.model.squares import column_name
from cover_cli.model.tiers import Tier
from cover_cli.render.picture.text import printable
from cover_cli.rules.areas.spells import SPELL_NAMES
from cover_cli.rules.house import HOUSE_RULES
from cover_cli.rules.options import ATTACKS
from cover_cli.rules.rulesets import RULE_SETS

_AFTER: dict[str, Iterable[str]] = {
    "house": (*HOUSE_RULES, "none"),
    "rules": RULE_SETS,
    "place": (*KINDS, *GLOWS),
    "help": QUESTIONS,
    "--house": (*HOUSE_RULES, "none"),
    "--rules": RULE_SETS,
    "--attack": ATTACKS,
    "--spell": SPELL_NAMES,
    "--ignore": tuple(Tier),
    "--expect": tuple(Tier),
    "--color": COLOURS,
}


class FightCompleter(Completer):
    def __init__(self, current: Callable[[], BattleMap]) -> None:
        self._current = current

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        *before, word = document.text_before_cursor.lstrip().split(" ")
        before = [it.lower() for it in before if it]
        if before == ["save"]:
            yield from PathCompleter(expanduser=True).get_completions(Document(word), complete_event)
            return
        for choice, note in dict(self._choices(before, word)).items():
            if choice.lower().startswith(word.lower()) and choice.isprintable():
                yield Completion(choice, -len(word), display_meta=printable(note))

    def _choices(self, before: list[str], word: str) -> Iterator[tuple[str, str]]:
        battlemap, verb = self._current(), before[0] if before else ""
        if word.startswith("-"):
            question = verb if verb in QUESTIONS else "check"
            options = parser_for(question).commands[question].params
            yield from ((flag, it.help or "") for it in options for flag in it.opts if flag.startswith("--"))
        elif before and before[-1] in _AFTER and (len(before) == 1 or before[-1].startswith("--")):
            yield from ((choice, "") for choice in _AFTER[before[-1]])
        elif (verb in ("set", "unset") and len(before) > 1) or (verb == "add" and len(before) > 2):
            yield from ((choice, "") for choice in PHRASE_WORDS)
        else:
            named = [it for it in battlemap.layout.features if it.name]
            wants_a_door = not {"open", "close", "--open", "--close"}.isdisjoint([verb, *before[-1:]])
            if before and (verb in ("open", "close", "clear") or before[-1] in ("--open", "--close", "--over")):
                yield from ((it.name or "", it.kind.label) for it in named if it.kind.opens or not wants_a_door)
            if verb not in ("open", "close", "clear", "place", "add") and (verb, len(before)) != ("move", 2):
                yield from ((it.name, it.at) for it in battlemap.creatures)
                yield from ((it.symbol, str(it)) for it in battlemap.creatures if len(it.symbol) > 1 and word)
            if not before:
                yield from ((choice, "") for choice in (*VERBS, *SPELL_NAMES * bool(word)))
            yield from (
                _squares(battlemap, word)
                if verb in ("move", "place", "add", "clear", "open", "close") or word[-1:].isdigit()
                else ()
            )


def _squares(battlemap: BattleMap, word: str) -> Iterator[tuple[str, str]]:
    column = word.rstrip("0123456789").upper()
    if column in map(column_name, range(battlemap.width)):
        yield from ((f"{column}{row}", "") for row in range(1, battlemap.height + 1))
