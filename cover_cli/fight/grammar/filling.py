"""Fitting some words to the slots of one verb.

A word can often be read in several ways: `g2` is a creature or a square, and `a` is an article or a
name. The surest reading of each word is tried first, and the others only if the rest of the line
cannot then be read.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cover_cli.fight.grammar.fillers import ARTICLES, Fit, Match, Vocabulary
from cover_cli.fight.grammar.forms import Slot, Verb
from cover_cli.fight.grammar.words import PADDING, PREPOSITIONS, bare

_DETERMINERS = ("the", "its", "his", "her", "their", *ARTICLES)


class Filled(NamedTuple):
    """One filler in its slot."""

    slot: Slot
    value: object
    typed: str
    """These are its words, with any marker."""
    is_subject: bool = False
    """It came before the verb, so nothing that comes after can join it in its slot."""


class Progress(NamedTuple):
    """How far the reading of some words has got."""

    position: int = 0
    """This many of the words have been read."""
    filled: tuple[Filled, ...] = ()
    cursor: int = 0
    """A word with no marker goes to the slot with this index, or to a later one."""
    last_filled_at: int = 0
    """This was the `position` just after the last slot was filled."""

    def has(self, slot: Slot) -> bool:
        """Return whether a slot has been filled."""
        return any(filled.slot is slot for filled in self.filled)

    def has_room_in(self, slot: Slot) -> bool:
        """Return whether a slot could take another filler."""
        fillers = [filled for filled in self.filled if filled.slot is slot]
        return not fillers or (slot.repeats and not fillers[0].is_subject)


class Attempt(NamedTuple):
    """The reading of some words by one verb that succeeds, or else the one that gets furthest."""

    verb: Verb
    words: Sequence[str]
    progress: Progress

    @property
    def words_left(self) -> Sequence[str]:
        """The words that could not be read."""
        return self.words[self.progress.position :]

    @property
    def empty_slots(self) -> list[Slot]:
        """The slots that must be filled, and are not."""
        return [
            slot for slot in self.verb.slots if slot.is_required and not self.progress.has(slot)
        ]

    @property
    def succeeds(self) -> bool:
        """Whether every word was read, and every slot that must be filled is."""
        return not self.words_left and not self.empty_slots


def fill(
    verb: Verb,
    words: Sequence[str],
    vocabulary: Vocabulary,
    subjects: Sequence[Filled] = (),
    allows_padding: bool = True,
) -> Attempt:
    """Return the best reading of the words that follow a verb, given any that came before it."""
    furthest = Attempt(verb, words, Progress(filled=tuple(subjects)))
    to_try = [furthest.progress]
    tried = set()
    while to_try:
        progress = to_try.pop()
        slots_filled = tuple(map(progress.has, verb.slots))
        state = (progress.position, progress.cursor, progress.last_filled_at, slots_filled)
        if state in tried:
            continue
        tried.add(state)

        attempt = Attempt(verb, words, progress)
        if attempt.succeeds:
            return attempt
        if progress.position > furthest.progress.position:
            furthest = attempt
        if attempt.words_left:
            steps = sorted(_steps(attempt, vocabulary, allows_padding), key=lambda step: step[0])
            to_try += [next_progress for _, next_progress in reversed(steps)]
    return furthest


def open_slots(attempt: Attempt) -> list[Slot]:
    """Return the slots that the next word could fill with no marker, the empty ones first."""
    progress = attempt.progress
    slots = []
    is_held_up = False
    for index, slot in enumerate(attempt.verb.slots):
        has_room = progress.has_room_in(slot)
        is_going_on = index == progress.cursor and progress.has(slot)
        is_its_turn = slot.floats or (index >= progress.cursor and not is_held_up)
        if has_room and is_its_turn and (is_going_on or not slot.needs_marker):
            slots.append(slot)
        # A slot that must be filled cannot be passed over, unless it could still come later.
        if slot.is_required and not progress.has(slot) and not slot.floats and not slot.markers:
            is_held_up = True
    return slots


def _steps(
    attempt: Attempt, vocabulary: Vocabulary, allows_padding: bool
) -> Iterator[tuple[tuple[Fit, bool], Progress]]:
    """Yield each way to read the next word or words, with a rank that is lower for a surer one."""
    progress = attempt.progress
    words = attempt.words_left
    marks_something = False
    for slot in attempt.verb.slots:
        for match in _marked_matches(slot, words, vocabulary):
            marks_something = True
            if progress.has_room_in(slot):
                is_loose = match.fit == Fit.LOOSE
                yield (Fit.MARKED, is_loose), _advanced(attempt, slot, match, is_marked=True)

    # In `kill g1 at F3`, the square is not one more victim.
    follows_a_preposition = _follows_a_preposition(attempt)
    for slot in open_slots(attempt):
        if follows_a_preposition and progress.has(slot):
            continue
        for match in slot.filler.match(vocabulary, words):
            is_a_loose_repeat = match.fit == Fit.LOOSE and progress.has(slot)
            yield (match.fit, is_a_loose_repeat), _advanced(attempt, slot, match, is_marked=False)

    # In `cast web on lia`, the word `on` says who carries it, so it must not be passed over.
    is_padding = bare(words[0]).lower() in (*PADDING, ",")
    if allows_padding and is_padding and not marks_something:
        yield (Fit.PADDING, False), progress._replace(position=progress.position + 1)


def _follows_a_preposition(attempt: Attempt) -> bool:
    """Return whether a word such as `at` has been passed over since the last slot was filled."""
    passed_over = attempt.words[attempt.progress.last_filled_at : attempt.progress.position]
    return any(word.lower() in PREPOSITIONS for word in passed_over)


def _marked_matches(slot: Slot, words: Sequence[str], vocabulary: Vocabulary) -> Iterator[Match]:
    """Yield the matches that start with one of a slot's markers, which their lengths include."""
    for marker in slot.markers:
        length = len(marker.split())
        if len(words) <= length or " ".join(words[:length]).lower() != marker:
            continue
        starts = [length]
        if len(words) > length + 1 and words[length].lower() in _DETERMINERS:
            starts.insert(0, length + 1)
        for start in starts:
            for match in slot.filler.match(vocabulary, words[start:]):
                yield match._replace(length=start + match.length)


def _advanced(attempt: Attempt, slot: Slot, match: Match, is_marked: bool) -> Progress:
    progress = attempt.progress
    typed = " ".join(attempt.words_left[: match.length])
    keeps_its_place = slot.floats or (is_marked and not slot.repeats)
    return Progress(
        position=progress.position + match.length,
        filled=(*progress.filled, Filled(slot, match.value, typed)),
        cursor=progress.cursor if keeps_its_place else attempt.verb.slots.index(slot),
        last_filled_at=progress.position + match.length,
    )
