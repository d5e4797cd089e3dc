"""Splitting a line that says two things, as `thorin moves to F10 and attacks g2` does.

A line is split only if it cannot be read whole, and only if each part can be read. A part that
names nobody to act is about whoever the part before was about.
"""

from collections.abc import Iterator, Sequence

from cover_cli.fight.grammar.fillers import Vocabulary
from cover_cli.fight.grammar.reading import Grammar, Reading
from cover_cli.fight.grammar.refusals import best_reading
from cover_cli.fight.grammar.words import JOINING_WORDS
from cover_cli.model.battlemap import BattleMap

_MOST_CLAUSES = 3
# Each place where a line might split takes several readings, so a long line is left whole.
_MOST_WORDS = 30


def clauses_of(words: Sequence[str], grammar: Grammar, battlemap: BattleMap) -> list[Sequence[str]]:
    """Return the words of each thing that a line says. Most lines say just one."""
    if len(words) > _MOST_WORDS or not any(_splits(words)):
        return [words]
    return _split(words, grammar, Vocabulary(battlemap), _MOST_CLAUSES) or [words]


def _split(
    words: Sequence[str], grammar: Grammar, vocabulary: Vocabulary, most_clauses: int
) -> list[Sequence[str]]:
    """Return some words as clauses that can each be read, or nothing if there is no such split."""
    if _successful_reading(words, grammar, vocabulary):
        return [words]
    if most_clauses == 1:
        return []
    for first, rest in _splits(words):
        reading = _successful_reading(first, grammar, vocabulary)
        # A name or two with no verb would be a question, which is not how a longer line starts.
        if reading is None or reading.attempt.verb in grammar.bare_questions:
            continue
        for remainder in ([*_subject_of(reading), *rest], rest):
            later = _split(remainder, grammar, vocabulary, most_clauses - 1)
            if later and not _is_only_names(later[0], grammar, vocabulary):
                return [first, *later]
    return []


def _splits(words: Sequence[str]) -> Iterator[tuple[Sequence[str], Sequence[str]]]:
    """Yield the words before and after each comma, semicolon, `and` or `then`."""
    for position in range(1, len(words)):
        is_joined = words[position].lower() in JOINING_WORDS
        if not is_joined and not words[position - 1].endswith((",", ";")):
            continue
        rest = words[position:]
        while rest and rest[0].lower() in JOINING_WORDS:
            rest = rest[1:]
        if rest:
            yield words[:position], rest


def _successful_reading(
    words: Sequence[str], grammar: Grammar, vocabulary: Vocabulary
) -> Reading | None:
    reading = best_reading(words, grammar, vocabulary)
    return reading if reading is not None and reading.succeeds else None


def _is_only_names(words: Sequence[str], grammar: Grammar, vocabulary: Vocabulary) -> bool:
    reading = _successful_reading(words, grammar, vocabulary)
    return reading is not None and reading.attempt.verb in grammar.bare_questions


def _subject_of(reading: Reading) -> list[str]:
    """Return the name of the one who acts in a clause, if it has just one."""
    attempt = reading.attempt
    subjects = [one for one in attempt.progress.filled if one.slot.name == attempt.verb.subject]
    return [str(subjects[0].value)] if len(subjects) == 1 else []
