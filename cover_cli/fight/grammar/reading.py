"""Finding a line's verb, and whoever comes before it. The first of these that fits is taken:

1. A verb that wins over any name, such as `move`, and its slots.
2. One name or two, and nothing else. That asks about them.
3. Any other verb, and its slots.
4. A name, and then a verb and its other slots. The verb may be implied, as in `thorin to F10`.
5. An implied verb with no name before it, as in `fireball M6`.

A line may open with a word such as `then` or `can`, which is passed over if nothing fits with it.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from cover_cli.fight.grammar.fillers import ACTION, GROUP, Fit, Vocabulary, stems_of
from cover_cli.fight.grammar.filling import Attempt, Filled, fill
from cover_cli.fight.grammar.forms import Order, Verb
from cover_cli.fight.grammar.words import bare

ASKING_OPENERS = ("can", "could", "does", "would", "what", "if", "who", "which")
"""A line that opens with one of these is only a question, and so is one that ends in `?`."""
OTHER_OPENERS = (
    "then",
    "now",
    "so",
    "ok",
    "and",
    "actually",
    "oops",
    "the",
    "show",
    "check",
    "list",
)
HELP_FLAGS = ("--help", "-h")

FlagsOf = Callable[[str], Mapping[str, bool]]
"""Given a command's name, this returns each of its flags, and whether a value follows that."""

OPENERS = (*ASKING_OPENERS, *OTHER_OPENERS)

_ACTION_LABELS = ("bonus action", "cunning action")
_MOST_OPENERS = 3


class Grammar(NamedTuple):
    """All that a line is read against."""

    verbs: Sequence[Verb]
    bare_questions: Sequence[Verb]
    """These are the forms that are only names."""
    first_verbs: Sequence[str]
    """At the start of a line, these words are verbs even if they are the start of a name."""
    flags_of: FlagsOf

    def flags_of_verb(self, verb: Verb) -> dict[str, bool]:
        """Return each flag that a verb takes, and whether a value follows it."""
        flags: dict[str, bool] = {}
        for command in verb.flags_of:
            flags |= self.flags_of(command)
        return flags


class Reading(NamedTuple):
    """One way to read a line, which may have failed."""

    attempt: Attempt
    flags: list[str]
    lead: Sequence[str]
    """These words come before the slots: any openers, any names, and the verb."""
    is_verb_typed: bool
    has_subject: bool

    @property
    def succeeds(self) -> bool:
        """Whether the line can be read in this way. Asking for a verb's help is enough."""
        return self.attempt.succeeds or any(flag in HELP_FLAGS for flag in self.flags)

    def order(self) -> Order:
        """Return what the line asks for, when it is read in this way."""
        values: dict[str, Any] = {}
        remarks = []
        for slot, value, typed, _ in self.attempt.progress.filled:
            if slot.is_remarked:
                remarks.append(bare(typed))
            elif slot.is_used and slot.repeats:
                values.setdefault(slot.name, []).append(value)
            elif slot.is_used:
                values[slot.name] = value
        words = [*self.lead, *self.attempt.words]
        openers = takewhile(lambda word: word in OPENERS, map(str.lower, self.lead))
        opens_as_question = any(word in ASKING_OPENERS for word in openers)
        ends_as_question = words[-1].endswith("?") and not _is_in_free_text(self.attempt)
        is_only_asked = opens_as_question or ends_as_question
        return Order(
            self.attempt.verb, values, self.flags, remarks, self.has_subject, is_only_asked
        )


def _is_in_free_text(attempt: Attempt) -> bool:
    """Return whether a line's last word is kept whole in a value, as it is in a note or a name."""
    if not attempt.words or not attempt.progress.filled:
        return False
    value = attempt.progress.filled[-1].value
    last_word = value[-1] if isinstance(value, list) else value
    return isinstance(last_word, str) and last_word.endswith("?")


def readings(words: Sequence[str], grammar: Grammar, vocabulary: Vocabulary) -> Iterator[Reading]:
    """Yield each way to read a line, in the order above, whether or not it succeeds."""
    for start in range(min(len(words), _MOST_OPENERS + 1)):
        yield from _LineReader(words, start, grammar, vocabulary).readings()
        if bare(words[start]).lower() not in OPENERS:
            return


class _LineReader:
    """Reads one line, from a word after any openers."""

    def __init__(
        self, words: Sequence[str], start: int, grammar: Grammar, vocabulary: Vocabulary
    ) -> None:
        self._words = words
        self._start = start
        self._grammar = grammar
        self._vocabulary = vocabulary

    def readings(self) -> Iterator[Reading]:
        """Yield each way to read the line."""
        first = self._words[self._start]
        # A creature may be called Heat. Typed with its capital, that is the creature.
        is_a_proper_name = first != first.lower() and any(
            creature.name == first for creature in self._vocabulary.map.creatures
        )
        is_a_first_verb = first.lower() in self._grammar.first_verbs and not is_a_proper_name
        if is_a_first_verb:
            yield from self._by_typed_verbs(self._start, subjects=[])
            return

        subjects, after_subjects = self._leading_names()
        if len(subjects) == 1 and self._start == 0:
            for verb in self._grammar.bare_questions:
                yield from self._by(verb, after_subjects, subjects, allows_padding=False)
        if not is_a_proper_name:
            yield from self._by_typed_verbs(self._start, subjects=[])
        if subjects:
            yield from self._by_typed_verbs(after_subjects, subjects)
            yield from self._by_implied_verbs(after_subjects, subjects)
        if is_a_proper_name:
            yield from self._by_typed_verbs(self._start, subjects=[])
        yield from self._by_implied_verbs(self._start, subjects=[])

    def _leading_names(self) -> tuple[list[str], int]:
        """Return the names that start the line, as in `g1, g2 and g3`, and where they end."""
        names: list[str] = []
        end = position = self._start
        while position < len(self._words):
            match = next(iter(GROUP.match(self._vocabulary, self._words[position:])), None)
            if match is None or (names and match.fit != Fit.EXACT and len(str(match.value)) < 3):
                break
            names.append(str(match.value))
            end = position = position + match.length
            if position < len(self._words) and self._words[position].lower() == "and":
                position += 1
            elif not self._words[position - 1].endswith(","):
                break
        # Which action it takes is kept on paper, so `pip bonus action hides` is `pip hides`.
        label = " ".join(self._words[end : end + 2]).lower()
        return names, end + 2 if names and label in _ACTION_LABELS else end

    def _by_typed_verbs(self, position: int, subjects: list[str]) -> Iterator[Reading]:
        for length, verb in self._verbs_spelt_at(position):
            yield from self._by(verb, position + length, subjects, is_verb_typed=True)

    def _verbs_spelt_at(self, position: int) -> list[tuple[int, Verb]]:
        """Return each verb that is spelt at a position, after its length, the longest first."""
        typed = [bare(word).lower() for word in self._words[position:]]
        if not typed:
            return []
        stems = stems_of(typed[0])
        spelt = []
        for verb in self._grammar.verbs:
            for first_word, *other_words in verb.spelt_words:
                if first_word in stems and typed[1 : 1 + len(other_words)] == other_words:
                    spelt.append((1 + len(other_words), verb))
        return sorted(spelt, key=lambda pair: -pair[0])

    def _by_implied_verbs(self, position: int, subjects: list[str]) -> Iterator[Reading]:
        for verb in self._grammar.verbs:
            needs_subject = any(one.name == verb.subject and one.is_required for one in verb.slots)
            if not verb.is_implied or (needs_subject and not subjects):
                continue
            for reading in self._by(verb, position, subjects):
                if not self._takes_a_verb_for_a_spell(reading, position):
                    yield reading

    def _takes_a_verb_for_a_spell(self, reading: Reading, position: int) -> bool:
        """Return whether a reading takes a verb, such as `fly`, for the action of the same name."""
        actions = [one for one in reading.attempt.progress.filled if one.slot.filler is ACTION]
        if not actions or not self._verbs_spelt_at(position):
            return False
        return actions[0].typed == self._words[position]

    def _by(
        self,
        verb: Verb,
        position: int,
        subjects: list[str],
        is_verb_typed: bool = False,
        allows_padding: bool = True,
    ) -> Iterator[Reading]:
        """Yield the reading by one verb of the words from a position, if it takes the subjects."""
        filled = []
        if subjects:
            slot = next((slot for slot in verb.slots if slot.name == verb.subject), None)
            if slot is None or (len(subjects) > 1 and not slot.repeats):
                return
            filled = [Filled(slot, name, name, is_subject=True) for name in subjects]
        words, flags = self._without_flags(verb, self._words[position:], is_verb_typed)
        attempt = fill(verb, words, self._vocabulary, filled, allows_padding)
        yield Reading(attempt, flags, self._words[:position], is_verb_typed, bool(subjects))

    def _without_flags(
        self, verb: Verb, words: Sequence[str], is_verb_typed: bool
    ) -> tuple[list[str], list[str]]:
        """Return the words that are for slots, and then the verb's flags with their values."""
        if not any(map(is_a_flag, words)):
            return list(words), []
        if not verb.flags_of:
            asks_for_help = is_verb_typed and words[-1] in HELP_FLAGS
            return (list(words[:-1]), [words[-1]]) if asks_for_help else (list(words), [])
        known = self._grammar.flags_of_verb(verb) | dict.fromkeys(HELP_FLAGS, False)

        plain: list[str] = []
        flags: list[str] = []
        remaining = iter(words)
        for word in remaining:
            flag, equals_sign, _ = word.partition("=")
            if word == "--":
                plain += remaining
            elif flag not in known:
                plain.append(word)
            elif known[flag] and not equals_sign:
                flags += [word, *_first_of(remaining)]
            else:
                flags.append(word)
        return plain, flags


def is_a_flag(word: str) -> bool:
    """Return whether a word has the form of a flag, which a negative number does not."""
    return bool(re.match(r"--|-[A-Za-z]", word))


def _first_of(words: Iterator[str]) -> list[str]:
    word = next(words, None)
    return [] if word is None else [word]
