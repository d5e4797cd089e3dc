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
        lines = to_yaml(battlemap).split("\n")
        header = {"format": FIGHT_FORMAT, "fingerprint": journal.fingerprint(battlemap.source.files), "map": lines}
        return cls([_State("", lines, battlemap)], 0, Journal(places, [header]))

    @classmethod
    def resume(cls, path: str, records: list[Record], places: list[str]) -> Self:
        fight = cls([], -1, Journal(places, records, path))
        for number, record in enumerate(records, 1):
            try:
                fight._replay(record)
                is_sound = 0 <= fight._position < len(fight._states)
            except (KeyError, TypeError, ValueError, IndexError):
                is_sound = False
            if not is_sound:
                raise journal.damaged(path, number)
        return fight

    def _replay(self, record: Record) -> None:
        if "step" in record:
            self._position += int(record["step"])
        elif not self._states:
            self._push(_State("", list(map(str, record["map"])), None))
        else:
            lines = self._states[self._position].lines.copy()
            lines[record["from"] : record["to"]] = map(str, record["lines"])
            self._push(_State(str(record["said"]), lines, None))

    def _push(self, state: _State) -> None:
        self._position += 1
        self._states[self._position :] = [state]

    @property
    def map(self) -> BattleMap:
        state = self._states[self._position]
        battlemap = state.map or load("the saved fight", text="\n".join(state.lines)).whole()
        self._states[self._position] = state._replace(map=battlemap)
        return battlemap

    @property
    def changes(self) -> list[str]:
        return [state.said for state in self._states[1 : self._position + 1]]

    def change(self, battlemap: BattleMap, said: str) -> None:
        """It is on disk before it is made, so whatever is acknowledged survives a crash."""
        lines = to_yaml(battlemap).split("\n") if self._journal else []
        self._keep({"said": said, **_difference(self._states[self._position].lines, lines)})
        self._push(_State(said, lines, battlemap))

    def step(self, by: int) -> str:
        """Undo (-1) or redo (1) one change, and return how it was acknowledged."""
        if not 0 <= self._position + by < len(self._states):
            raise CoverError(f"there is nothing to {'undo' if by < 0 else 'redo'}.")
        self._keep({"step": by})
        self._position += by
        return self._states[self._position + (by < 0)].said

    def _keep(self, record: Record) -> None:
        self._news += self._journal.add(record) if self._journal else ()

    def take_news(self) -> tuple[str, ...]:
        """What the DM has yet to be told about where the fight is kept."""
        news, self._news = tuple(self._news), []
        return news


def _difference(old: list[str], new: list[str]) -> Record:
    """The one stretch of lines to replace."""
    shorter = min(len(old), len(new))
    start = next((number for number in range(shorter) if old[number] != new[number]), shorter)
    tail = next((number for number in range(shorter - start) if old[-1 - number] != new[-1 - number]), shorter - start)
    return {"from": start, "to": len(old) - tail, "lines": new[start : len(new) - tail]}
