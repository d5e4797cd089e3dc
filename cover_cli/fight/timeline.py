"""A fight: the map after each change, with undo and redo."""

from typing import NamedTuple, Self

from cover_cli.fight import journal
from cover_cli.fight.journal import FIGHT_FORMAT, Journal, Record
from cover_cli.formats.load import load
from cover_cli.formats.yaml.writer import to_yaml
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.errors import CoverError


class _State(NamedTuple):
    said: str
    """What the change that led here was acknowledged with."""
    lines: list[str]
    """The map as YAML, if the fight is being kept."""
    map: BattleMap | None
    """Read from `lines` when it is needed, after a resume."""


class Fight:
    def __init__(self, states: list[_State], position: int, kept: Journal | None) -> None:
        self._states, self._position, self._journal = states, position, kept
        self._news: list[str] = []

    @classmethod
    def begin(cls, battlemap: BattleMap, places: list[str]) -> Self:
        """With no `places`, nothing is kept. Nothing is written until the first change."""
        if not places:
            return cls([_State("", [], battlemap)], 0, None)
        lines = to_yaml(battlemap, None).split("\n")
        header = {
            "format": FIGHT_FORMAT,
            "fingerprint": journal.fingerprint(battlemap.source.files),
            "map": lines,
        }
        return cls([_State("", lines, battlemap)], 0, Journal(places, [header]))

    @classmethod
    def resume(cls, path: str, records: list[Record], places: list[str]) -> Self:
        fight = cls([], -1, Journal(places, records, path))
        for number, record in enumerate(records, 1):
            if not fight._replayed(record):
                raise journal.damaged(path, number)
        return fight

    def _replayed(self, record: Record) -> bool:
        """Whether the record is one that a prompt could have written here."""
        match record:
            case {"map": list(lines)} if not self._states and _are_text(lines):
                self._push(_State("", lines, None))
            case {"step": int(by)} if by in (-1, 1) and self._can_step(by) and self._states:
                self._position += by
            case {"said": str(said), "from": int(start), "to": int(end), "lines": list(lines)} if (
                self._states
            ):
                before = self._states[self._position].lines
                if not (0 <= start <= end <= len(before) and _are_text(lines)):
                    return False
                self._push(_State(said, [*before[:start], *lines, *before[end:]], None))
            case _:
                return False
        return True

    def _can_step(self, by: int) -> bool:
        return 0 <= self._position + by < len(self._states)

    def _push(self, state: _State) -> None:
        self._position += 1
        self._states[self._position :] = [state]

    @property
    def map(self) -> BattleMap:
        return self._map_at(self._position)

    def _map_at(self, position: int) -> BattleMap:
        state = self._states[position]
        battlemap = state.map or load("the saved fight", text="\n".join(state.lines)).map_or_raise()
        self._states[position] = state._replace(map=battlemap)
        return battlemap

    @property
    def changes(self) -> list[str]:
        return [state.said for state in self._states[1 : self._position + 1]]

    def change(self, battlemap: BattleMap, said: str) -> None:
        """It is on disk before it is made, so whatever is acknowledged survives a crash."""
        lines = to_yaml(battlemap, None).split("\n") if self._journal else []
        self._keep({"said": said, **_difference(self._states[self._position].lines, lines)})
        self._push(_State(said, lines, battlemap))

    def step(self, by: int) -> str:
        """Undo (-1) or redo (1) one change, and return how it was acknowledged."""
        if not self._can_step(by):
            raise CoverError(f"there is nothing to {'undo' if by < 0 else 'redo'}.")
        self._map_at(
            self._position + by
        )  # if the file was damaged there, the fight stays where it is
        self._keep({"step": by})
        self._position += by
        return self._states[self._position + (by < 0)].said

    def publish(self) -> None:
        """Put it on disk before any change, for a second screen to follow."""
        self._news += self._journal.publish() if self._journal else ()

    def _keep(self, record: Record) -> None:
        self._news += self._journal.add(record) if self._journal else ()

    def take_news(self) -> tuple[str, ...]:
        """What the DM has yet to be told about where the fight is kept."""
        news, self._news = tuple(self._news), []
        return news


def _are_text(lines: list[object]) -> bool:
    return all(isinstance(line, str) for line in lines)


def _difference(old: list[str], new: list[str]) -> Record:
    """The one stretch of lines to replace."""
    shorter = min(len(old), len(new))
    start = next((number for number in range(shorter) if old[number] != new[number]), shorter)
    tail = next(
        (number for number in range(shorter - start) if old[-1 - number] != new[-1 - number]),
        shorter - start,
    )
    return {"from": start, "to": len(old) - tail, "lines": new[start : len(new) - tail]}
