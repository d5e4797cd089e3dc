"""Reading a line in which a creature attacks, casts a spell or breathes.

Such a line says who acts, with what, and at whom. These all mean the same:

    wiz casts fire bolt at g2      attack wiz g2 with fire bolt
    cast fire bolt wiz g2          wiz fire bolt g2              fire bolt wiz g2
"""

from itertools import takewhile
from typing import NamedTuple

from cover_cli.formats.armoury import actions_of, find_forms, forms_named
from cover_cli.model.actions import Action
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Creature
from cover_cli.model.errors import CoverError
from cover_cli.model.places import square_of_place
from cover_cli.queries.naming.creature_names import (
    creature_named,
    matching_creatures,
    side_named,
    unplaced_named,
    whole_name_matches,
)
from cover_cli.rules.lasting_spells import is_wall
from cover_cli.rules.options import Attack

_VERBS_BY_SPELLING = {
    **dict.fromkeys(("attack", "attacks"), "attack"),
    **dict.fromkeys(("shoot", "shoots", "throw", "throws"), "shoot"),
    **dict.fromkeys(("cast", "casts"), "cast"),
    **dict.fromkeys(("breath", "breathe", "breathes"), "breathe"),
}
_PADDING = ("at", "on", "to", "toward", "around", "from", "with", "using", "and", "the")
_MOST_WORDS_IN_A_NAME = 5


class ActionLine(NamedTuple):
    """What one such line says."""

    actor: str | None
    """This is whoever acts, as it was typed. An area can be put down with nobody named."""
    action: Action | None
    """This is what it acts with. With None, it chooses among its own attacks."""
    targets: list[str]
    """It is aimed at these creatures, sides, squares or corners, as they were typed."""
    flags: list[str]
    """These are the line's first flag, and all that follows that."""
    kind: Attack | None = None
    """The line asks for this kind of attack."""
    is_on_a_creature: bool = False
    """The line has the word `on`."""
    is_only_a_question: bool = False
    """The line is a spell's name and a place, which asks whom its area would catch."""


def read_action_line(words: list[str], battlemap: BattleMap) -> ActionLine | None:
    """Return what a line says, or None if it is no attack, spell or breath.

    A line that could also ask about two creatures, as `rogue g2` does, is that question.
    """
    plain = list(takewhile(lambda word: not word.startswith("-"), words))
    if not plain:
        return None
    return _LineReader(battlemap, flags=words[len(plain) :]).read(plain)


class _LineReader:
    """Reads the words of one line that come before its flags."""

    def __init__(self, battlemap: BattleMap, flags: list[str]) -> None:
        self._map = battlemap
        self._flags = flags

    def read(self, words: list[str]) -> ActionLine | None:
        """Return what the words say, going by what the first and the second of them are."""
        first, *rest = words
        starts_with_creature = self._is_creature(first)
        is_named_exactly = any(creature.name == first for creature in self._map.creatures)
        verb = _VERBS_BY_SPELLING.get(first.lower())
        if first == "attack" or (verb == "attack" and not is_named_exactly):
            return self._after_verb("attack", actor=None, words=rest)

        is_a_question = starts_with_creature and len(rest) <= 1 and all(map(self._is_who, rest))
        if is_a_question:
            return None
        if verb is not None and not (is_named_exactly and first != first.lower()):
            return self._after_verb(verb, actor=None, words=rest)
        if starts_with_creature and (verb := _VERBS_BY_SPELLING.get(rest[0].lower())):
            return self._after_verb(verb, actor=first, words=rest[1:])

        action, after_name = self._action_at_start(words, actor=None)
        is_by_whole_name = bool(whole_name_matches(self._map.creatures, first))
        is_longer_than_a_name = len(words) - len(after_name) > 1
        if action is not None and (is_longer_than_a_name or not is_by_whole_name):
            line = self._aimed(action, actor=None, words=after_name)
            return line._replace(is_only_a_question=line.actor is None)
        if starts_with_creature and not self._is_who(rest[0]):
            is_misspelt_target = len(rest) == 1 and not self._action_at_start(rest, first)[0]
            return None if is_misspelt_target else self._after_verb("cast", first, rest)
        if starts_with_creature and self._action_at_start(rest, first)[0]:
            return self._after_verb("cast", first, rest)
        return None

    def _after_verb(self, verb: str, actor: str | None, words: list[str]) -> ActionLine:
        """Read the words that follow a verb, which name the actor too if it has not come yet."""
        if verb == "cast":
            return self._read_cast(actor, words)
        words = self._without_padding(words)
        if actor is None and words:
            actor, *words = words
        if verb == "breathe":
            return self._read_breath(actor, words)
        return self._read_attack(actor, words, Attack.RANGED if verb == "shoot" else None)

    def _read_attack(self, actor: str | None, words: list[str], kind: Attack | None) -> ActionLine:
        """Read targets, among which may be a kind of attack and the name of a weapon or a spell."""
        if actor is None or not words:
            if self._flags:
                # The names may come after the flags, so `check` is left to sort them out.
                return ActionLine(actor, None, words, self._flags, kind)
            raise CoverError(f"say who attacks whom. Try: attack {actor or 'rogue'} g2")
        for word in words[1:]:
            if word.lower() in tuple(Attack) and not self._is_whole_name(word):
                kind = Attack(word.lower())
                words = [other for other in words if other != word]

        action, targets = self._action_among(words, actor)
        strays = [word for word in targets[1:] if not self._is_who(word)]
        if action is None and strays:
            forms_named(self._map, self._creature(actor), " ".join(strays))  # This raises an error.
        return ActionLine(actor, action, targets, self._flags, kind)

    def _action_among(self, words: list[str], actor: str) -> tuple[Action | None, list[str]]:
        """Return the action with the longest name among some words, and the words around it.

        A word is not taken for an action if it is a creature's whole name, or the only target.
        """
        best: tuple[Action | None, list[str]] = (None, words)
        # Of two names as long, the later one wins, since a target usually comes first.
        for start in reversed(range(len(words))):
            action, after = self._action_at_start(words[start:], actor)
            others = [*words[:start], *after]
            is_a_creature = len(others) == len(words) - 1 and self._is_whole_name(words[start])
            if action is not None and not is_a_creature and 0 < len(others) < len(best[1]):
                best = (action, others)
        return best

    def _read_breath(self, actor: str | None, words: list[str]) -> ActionLine:
        """Read the rest of a breath, which may say which one, as in `breathes sleep at lia`."""
        if actor is None:
            raise CoverError("say who breathes. Try: dragon breathes at rogue")
        creature = self._creature(actor)
        actions = actions_of(self._map, creature)
        breaths = [action for action in actions if "breath" in action.name.split("-")]
        if not breaths:
            advice = "Give it a `monster`, or use `area` with --cone or --line."
            raise CoverError(f"{creature.name} has no breath weapon. {advice}")

        naming = [word.lower() for word in words if not self._is_whole_name(word)]
        named = [breath for breath in breaths if breath.name.split("-")[0] in naming]
        breath = (named or breaths)[0]
        targets = [word for word in words if word.lower() not in breath.name.split("-")]
        return ActionLine(actor, breath, targets, self._flags)

    def _read_cast(self, actor: str | None, words: list[str]) -> ActionLine:
        """Read the name of a spell or another action, and then whom or where it is aimed at."""
        action, after_name = self._action_at_start(words, actor)
        if action is None and actor is None and words and self._is_caster(words[0]):
            action, after_name = self._action_at_start(words[1:], words[0])
            actor = words[0] if action else None
        if action is not None:
            return self._aimed(action, actor, after_name)
        if not words:
            raise CoverError("say which spell, and where. Try: wiz casts fog cloud at H8")

        # Whatever comes before the first target is taken to be the misspelt name.
        name = [words[0], *takewhile(lambda word: not self._is_who(word), words[1:])]
        creature = None if actor is None else self._creature(actor)
        while len(name) > 1 and name[-1].lower() in _PADDING:
            name.pop()
        (action, *_) = forms_named(self._map, creature, " ".join(name))
        return self._aimed(action, actor, words[len(name) :])

    def _aimed(self, action: Action, actor: str | None, words: list[str]) -> ActionLine:
        """Read the words after an action's name. With no actor yet, the first may be the actor."""
        targets = self._without_padding(words)
        is_on_a_creature = "on" in [word.lower() for word in words if word not in targets]
        starts_with_name = bool(targets) and words[0].rstrip(",") == targets[0]
        if actor is None and starts_with_name:
            is_aimed_at_creatures = action.area is None and not is_wall(action)
            if is_aimed_at_creatures or (len(targets) > 1 and self._is_caster(targets[0])):
                actor, *targets = targets
        if actor is not None:
            # The actor may have its own action of this name.
            action = forms_named(self._map, self._creature(actor), action.name)[0]
        return ActionLine(actor, action, targets, self._flags, is_on_a_creature=is_on_a_creature)

    def _action_at_start(
        self, words: list[str], actor: str | None
    ) -> tuple[Action | None, list[str]]:
        """Return the action with the longest name that some words start with, and the other words.

        After its actor, the name may end in `s`, as in `wolf bites fighter`.
        """
        creature = None if actor is None else self._creature(actor)
        for length in range(min(len(words), _MOST_WORDS_IN_A_NAME), 0, -1):
            name = " ".join(words[:length])
            forms = find_forms(self._map, creature, name)
            if not forms and creature is not None:
                forms = find_forms(self._map, creature, name.lower().removesuffix("s"))
            if forms:
                return forms[0], words[length:]
        return None, words

    def _without_padding(self, words: list[str]) -> list[str]:
        """Return some words without commas after them, and without those such as `at`."""
        kept = []
        for word in words:
            if self._is_whole_name(word):
                kept.append(word)
            elif word.lower() not in _PADDING and word.rstrip(","):
                kept.append(word.rstrip(","))
        return kept

    def _creature(self, word: str) -> Creature:
        return creature_named(self._map, word)

    def _is_whole_name(self, word: str) -> bool:
        return bool(whole_name_matches(self._map.creatures, word))

    def _is_creature(self, word: str) -> bool:
        """Return whether a word could mean a creature, or a square for one to stand on."""
        return bool(matching_creatures(self._map, word) or unplaced_named(self._map, word))

    def _is_caster(self, word: str) -> bool:
        """Return whether a word names a creature. A square does not, even if someone is on it."""
        return self._is_whole_name(word) or (not square_of_place(word) and self._is_creature(word))

    def _is_who(self, word: str) -> bool:
        """Return whether a word could be a target: a creature, a side, a square or a corner."""
        is_place = square_of_place(word.removeprefix("@")) is not None
        return is_place or self._is_creature(word) or bool(side_named(self._map, word))
