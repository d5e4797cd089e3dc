"""What Tab offers during a fight: whichever names, squares and words fit where the cursor is."""

from collections.abc import Iterable, Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document

from cover_cli.cli.options import CHOICES
from cover_cli.cli.play.parser import flags_of
from cover_cli.fight.timeline import Fight
from cover_cli.fight.verbs import CHANGES, QUESTIONS, VERBS, Slot
from cover_cli.formats.armoury import every_action_name
from cover_cli.formats.creature_phrases import PHRASE_WORDS
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.lights import STANDARD_LIGHTS
from cover_cli.model.places import levels_by_name, square_of_place
from cover_cli.model.squares import column_name
from cover_cli.queries.edits.active_spells import castings_on
from cover_cli.render.picture.text import printable
from cover_cli.rules.house import HOUSE_NAMES
from cover_cli.rules.rulesets import RULE_SETS

Offers = dict[str, str]
"""Words that could be typed next, each with a note to show beside it. The note may be empty."""

_SLOT_AFTER_FLAG = {"--open": Slot.DOOR, "--close": Slot.DOOR, "--over": Slot.THING}
_BEFORE_AN_ACTION = ("--using", "--spell", "cast", "casts", "with")
_FIXED_WORDS: dict[Slot, Iterable[str]] = {
    Slot.PHRASE: PHRASE_WORDS,
    Slot.HOUSE_RULE: HOUSE_NAMES,
    Slot.RULE_SET: RULE_SETS,
}


class FightCompleter(Completer):
    """Completes the word at the cursor, from the board as it stands."""

    def __init__(self, fight: Fight) -> None:
        self._fight = fight

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterator[Completion]:
        """Yield the ways to finish the word at the cursor."""
        finished_text, _, word = document.text_before_cursor.lstrip().rpartition(" ")
        earlier_words = finished_text.lower().split()
        if earlier_words == ["save"]:
            paths = PathCompleter(expanduser=True)
            yield from paths.get_completions(Document(word), complete_event)
            return
        for offer, note in self._offers(earlier_words, word).items():
            if offer.lower().startswith(word.lower()) and offer.isprintable():
                yield Completion(offer, -len(word), display_meta=printable(note))

    def _offers(self, earlier_words: list[str], word: str) -> Offers:
        """Return all that could follow some words. `word` is as much of it as has been typed."""
        battlemap = self._fight.map
        verb = earlier_words[0] if earlier_words else ""
        previous = earlier_words[-1] if earlier_words else ""
        if word.startswith("-"):
            return flags_of(verb if verb in QUESTIONS else "check")
        if previous in CHOICES:
            return _without_notes(CHOICES[previous])
        if previous in _BEFORE_AN_ACTION:
            return _without_notes(every_action_name(battlemap))
        if earlier_words == ["help"]:
            return _without_notes(QUESTIONS)
        if verb in CHANGES:
            slots = CHANGES[verb].slots
            # A verb's last slot may repeat.
            slot = slots[min(len(earlier_words), len(slots)) - 1]
            return _offers_for(slot, battlemap, word)

        offers: Offers = {}
        if previous in _SLOT_AFTER_FLAG:
            offers |= _offers_for(_SLOT_AFTER_FLAG[previous], battlemap, word)
        offers |= _creatures(battlemap, word)
        if not earlier_words:
            offers |= _without_notes(VERBS)
        # There are too many spells to list before a letter narrows them down.
        could_name_action = not earlier_words or (verb == "attack" and len(earlier_words) > 2)
        if word and could_name_action:
            offers |= _without_notes(every_action_name(battlemap))
        return offers


def _without_notes(words: Iterable[str]) -> Offers:
    return {str(word): "" for word in words}


def _offers_for(slot: Slot, battlemap: BattleMap, word: str) -> Offers:
    match slot:
        case Slot.CREATURE:
            return _creatures(battlemap, word)
        case Slot.DOOR | Slot.THING:
            terrain = _named_terrain(battlemap, only_doors=slot == Slot.DOOR)
            return terrain | _squares(battlemap, word)
        case Slot.SQUARE:
            return _squares(battlemap, word)
        case Slot.SPELL:
            return _without_notes(castings_on(battlemap))
        case Slot.KIND:
            return _without_notes([*battlemap.layout.kinds.by_name, *STANDARD_LIGHTS])
    return _without_notes(_FIXED_WORDS.get(slot, ()))


def _creatures(battlemap: BattleMap, word: str) -> Offers:
    """Offer names, then symbols once a letter is typed, then squares if the word looks like one."""
    offers = {creature.name: creature.at for creature in battlemap.creatures}
    if word:
        for creature in battlemap.creatures:
            if len(creature.symbol) > 1:
                offers[creature.symbol] = str(creature)
    if word[-1:].isdigit() or "/" in word:
        offers |= _squares(battlemap, word)
    return offers


def _named_terrain(battlemap: BattleMap, only_doors: bool) -> Offers:
    offers = {}
    for plan in battlemap.layout.plans:
        for feature in plan.features:
            if feature.name and (feature.kind.opens or not only_doors):
                offers[feature.name] = feature.kind.label
    return offers


def _squares(battlemap: BattleMap, word: str) -> Offers:
    """Offer the levels after `E5/`, or the squares of the column that has been typed."""
    square, slash, _ = word.rpartition("/")
    if slash and square_of_place(square):
        names = [level.name or "" for level in levels_by_name(battlemap.layout).values()]
        return _without_notes(f"{square}/{name.replace(' ', '-')}" for name in names)
    column = word.rstrip("0123456789").upper()
    if column in map(column_name, range(battlemap.width)):
        return _without_notes(f"{column}{row}" for row in range(1, battlemap.height + 1))
    return {}
