"""What a fight needs of the screen that it is played on, and what it gives back for each line."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, Self, TypeVar

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.errors import CoverError
from cover_cli.queries.request import Request


class Answered(Protocol):
    """The answer to a question, in whatever form its screen shows."""

    @property
    def result(self) -> object:
        """What the query returned."""


A = TypeVar("A", bound=Answered, covariant=True)


class Askable(Protocol[A]):
    """A question that has been parsed, and can be put to any map."""

    @property
    def request(self) -> Request:
        """The rules and what-ifs that it is asked under."""

    def ask(self, battlemap: BattleMap) -> A:
        """Return the answer on a map."""

    def as_action(self, is_brief: bool) -> Self:
        """Return it as something that a creature does, which chooses its own weapon.

        If it `is_brief`, its answer is one line.
        """


Parser = Callable[[str, list[str]], Askable[A] | str]
"""Given one of `QUESTIONS` or `standing`, and the words after it, this returns the question. If the
words ask for help, it returns the help."""


@dataclass(frozen=True)
class Reply(Generic[A]):
    """All that there is to show for one typed line."""

    answers: tuple[A, ...] = ()
    """A question has one answer, and an action has one for each of its targets."""
    said: str = ""
    """This says what was done."""
    usage: str = ""
    """This is the help for one question."""
    lists_the_words: bool = False
    """The table of all that can be typed is to be shown."""
    error: CoverError | None = None
    news: tuple[str, ...] = ()
    """These sentences are about where the fight is kept."""
    is_over: bool = False
    details: Mapping[str, Any] = field(default_factory=dict)
    """The JSON of a change has these keys too, such as the spells that a move `enters`."""
