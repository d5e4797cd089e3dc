"""Run the product beside the yardsticks, and print the ratios.

    python -m bench.run [CAVE]

CAVE is a real export to time `heat` and `see` on. Without one, the largest cave in maps/ stands in.
"""

import io
import itertools
import platform
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path

from bench import baseline, maps
from bench.timing import BARE_IMPORTS, COVER, costs, median_seconds
from cover_cli import heat, load_map
from cover_cli.cli.board.dm import DmBoard
from cover_cli.cli.board.terminal import fragments
from cover_cli.cli.play.replies import Console
from cover_cli.fight.timeline import Fight
from cover_cli.model.squares import square_name
from cover_cli.queries.request import Request, context_for
from cover_cli.render.picture.view import Screen

ROOT = Path(__file__).parent.parent
Row = tuple[str, str, str]


def _written(folder: Path, kind: str, size: int, creatures: int = 40) -> tuple[Path, maps.Board]:
    board, path = maps.board(kind, size, creatures), folder / f"{kind}-{size}-{creatures}.yaml"
    path.write_text(board.yaml(), encoding="utf-8")
    return path, board


def _job(job: str, path: Path) -> tuple[object, ...]:
    return (*COVER, job, path, *(["--from", "npc-0"] * (job == "heat")), "--json")


def start_up(folder: Path) -> Iterator[Row]:
    path, board = _written(folder, "dungeon", 60)
    check = (*COVER, "check", path, "npc-0", "npc-1")
    empty, as_json, drawn = costs(BARE_IMPORTS, (*check, "--json"), check, runs=21)
    for name, cost in (("check --json, dungeon 60", as_json), ("check, drawn", drawn)):
        yield (
            name,
            f"{cost}: {cost.seconds / empty.seconds:.2f}x the bare imports ({empty.seconds:.2f} s)",
            "1.6x",
        )

    hilly = folder / "hilly.yaml"
    hilly.write_text(board.yaml() + board.hill(), encoding="utf-8")
    flat, high = costs(check, (*COVER, "check", hilly, "npc-0", "npc-1"), runs=21)
    yield (
        "check from a hill, drawn",
        f"{high}: {high.seconds / flat.seconds:.2f}x a flat one",
        "1.2x",
    )

    battlemap = load_map(path)
    usual = {"as_json": False, "colour": "always", "ascii_only": False}
    session = Console(Fight.begin(battlemap, [str(folder / "bench.fight")]), usual, ())
    squares = itertools.cycle(map(square_name, maps.board("dungeon", 60).squares(".")[::37]))

    def turn() -> None:
        with redirect_stdout(io.StringIO()):
            session.take(f"move npc-0 {next(squares)}")
            session.take("npc-0 npc-1")

    seconds = median_seconds(turn, runs=21)
    yield (
        "move and check at the prompt",
        f"{seconds * 1000:.0f} ms: {seconds / drawn.seconds:.2f}x a fresh check",
        "0.2x",
    )

    screen = Screen(120, 39, colour=True)
    live = DmBoard(Fight.begin(battlemap, [str(folder / "board.fight")]), usual, (), screen)

    def redraw() -> list[object]:
        live.take(f"move npc-0 {next(squares)}")
        return [fragments(line, screen) for line in live.lines()]

    seconds = median_seconds(redraw, runs=21)
    yield (
        "move and redraw on the board",
        f"{seconds * 1000:.0f} ms: {seconds / drawn.seconds:.2f}x a fresh check",
        "0.2x",
    )


def against_the_loop(folder: Path) -> Iterator[Row]:
    for job, kind, goal in (
        ("matrix", "dungeon", 8),
        ("heat", "dungeon", 80),
        ("heat", "pillars", 25),
    ):
        path, board = _written(folder, kind, 200)
        (cost,), loop = costs(_job(job, path)), baseline.seconds(board, job)
        yield (
            f"{job}, {kind} 200",
            f"{cost}: {loop / cost.seconds:.0f}x faster than the loop ({loop:.1f} s)",
            f"{goal}x",
        )


def with_height(folder: Path) -> Iterator[Row]:
    for kind in ("dungeon", "pillars"):
        path, board = _written(folder, kind, 60)
        hilly = folder / "hilly.yaml"
        hilly.write_text(board.yaml() + board.hill(), encoding="utf-8")
        flat, *others = costs(
            _job("heat", path),
            _job("heat", hilly),
            (*COVER, "heat", hilly, "--from", "npc-1", "--json"),
            runs=3,
        )
        for place, cost in zip(("on", "off"), others, strict=True):
            yield (
                f"heat from {place} a hill, {kind} 60",
                f"{cost}: {cost.seconds / flat.seconds:.1f}x a flat one",
                "10x",
            )


def slow_corners(folder: Path) -> Iterator[Row]:
    """Options and maps that would each be a cliff without a shortcut of their own."""

    def saved(name: str, text: str) -> Path:
        (folder / name).write_text(text, encoding="utf-8")
        return folder / name

    def against(
        yardstick: tuple[object, ...], what: str, jobs: dict[str, tuple[tuple[object, ...], str]]
    ) -> Iterator[Row]:
        usual, *others = costs(yardstick, *(command for command, _ in jobs.values()), runs=3)
        for (name, (_, goal)), cost in zip(jobs.items(), others, strict=True):
            yield name, f"{cost}: {cost.seconds / usual.seconds:.1f}x {what}", goal

    path, board = _written(folder, "pillars", 200)
    plain = _job("heat", path)
    jobs = {
        f"heat, pillars 200, {it}": ((*plain, "--house", it), "3x")
        for it in ("proximity", "own-cover", "prone")
    }
    jobs["heat, pillars 200 as hexes"] = (
        _job("heat", saved("hexes.yaml", "shape: hex-rows\n" + board.yaml())),
        "3x",
    )
    jobs["heat, diagonals"] = _job("heat", saved("diagonals.json", maps.diagonals())), "5x"
    jobs["heat, forest, proximity"] = (
        (*_job("heat", saved("forest.yaml", maps.forest())), "--house", "proximity"),
        "",
    )
    jobs["heat from a side, crowd"] = (
        (*COVER, "heat", saved("crowd.json", maps.crowd()), "--from", "a", "--json"),
        "",
    )
    yield from against(plain, "heat on pillars 200", jobs)

    jobs = {
        "check, mist": ((*COVER, "check", saved("mist.json", maps.mist()), "npc-0", "npc-1"), "3x"),
        "lint, split": ((*COVER, "lint", saved("split.json", maps.split())), "10x"),
    }
    yield from against(
        (*COVER, "check", _written(folder, "dungeon", 60)[0], "npc-0", "npc-1"),
        "check on dungeon 60",
        jobs,
    )


def against_c(folder: Path) -> Iterator[Row]:
    """A field of view in C gives visibility alone, on whole squares: the limit, not a rival."""
    import numpy as np
    import tcod

    for kind in ("dungeon", "pillars"):
        path, board = _written(folder, kind, 200)
        clear = np.array([[tile == "." for tile in row] for row in board.rows])
        eye, battlemap = board.creatures[0][::-1], load_map(path)
        limit = median_seconds(
            lambda c=clear, e=eye: tcod.map.compute_fov(
                c, e, algorithm=tcod.constants.FOV_PERMISSIVE_8
            )
        )
        ours = median_seconds(lambda it=battlemap: heat(it, "npc-0"), runs=3)
        yield (
            f"heat in process, {kind} 200",
            f"{ours * 1000:.0f} ms; tcod's field of view {limit * 1000:.2f} ms",
            "",
        )


def growth(folder: Path) -> Iterator[Row]:
    """Ten times the squares, walls and creatures. That is ten times the job, or for a matrix a hundred."""
    for job, kind, times in (
        ("heat", "dungeon", 10),
        ("heat", "pillars", 10),
        ("matrix", "dungeon", 100),
    ):
        small, large = costs(
            _job(job, _written(folder, kind, 200)[0]),
            _job(job, _written(folder, kind, 632, 400)[0]),
            runs=1,
        )
        ratios = f"{large.seconds / small.seconds:.1f}x the time, {large.megabytes / small.megabytes:.1f}x the memory"
        yield f"{job}, {kind} 632", f"{large}: {ratios}", f"{times}x"
    path = folder / "limits.yaml"
    path.write_text(maps.at_the_limits(), encoding="utf-8")
    yield (
        "check, 1,000 by 1,000, 200,000 walls",
        str(costs((*COVER, "check", path, "A", "T"), runs=1)[0]),
        "2 GB",
    )


def in_a_cave(folder: Path, cave: Path) -> Iterator[Row]:
    path = folder / "cave.yaml"
    path.write_text(
        f"base: {shutil.copy(cave, folder / ('base' + cave.suffix))}\nlight: dark\n",
        encoding="utf-8",
    )
    table = context_for(load_map(path), Request())
    # From the square, of a sample, that sees most of the cave, to one that it sees.
    cells = list(filter(table.board.can_stand, table.board.grid.cells()))
    views = {
        cell: heat(table.map, f"@{square_name(cell)}").cover for cell in cells[:: len(cells) // 20]
    }
    seen = {
        cell: [(x, y) for x, y in cells if rows[y][x] != "total"] for cell, rows in views.items()
    }
    eye = max(seen, key=lambda cell: len(seen[cell]))
    pair = square_name(eye), square_name(seen[eye][len(seen[eye]) // 4])
    check, see, warmth = costs(
        (*COVER, "check", path, *pair),
        (*COVER, "see", path, *pair),
        (*COVER, "heat", path, "--from", pair[0], "--json"),
        runs=9,
    )
    yield f"heat, {cave.name}", f"{warmth} ({len(seen[eye])} squares in sight)", ""
    yield (
        f"see in the dark, {len(table.map.lamps)} lamps",
        f"{see}: {see.seconds / check.seconds:.2f}x check",
        "1.5x",
    )


def linting(folder: Path) -> Iterator[Row]:
    many, cases = folder / "many", sorted((ROOT / "tests" / "cases").rglob("*.yaml"))
    many.mkdir()
    for number, case in zip(range(1_000), itertools.cycle(cases)):
        shutil.copy(case, many / f"{number}.yaml")
    one, thousand = costs((*COVER, "lint", many / "0.yaml"), (*COVER, "lint", many), runs=3)
    yield (
        "lint, 1,000 small maps",
        f"{thousand}: {thousand.seconds / one.seconds:.1f}x one map",
        "15x",
    )


def main() -> None:
    cave = Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "maps" / "sea-cave.yaml"
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}\n")
    print(f"{'Job':<38}{'Measured':<64}Goal")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        parts = (
            start_up(folder),
            against_the_loop(folder),
            with_height(folder),
            slow_corners(folder),
            against_c(folder),
            in_a_cave(folder, cave),
        )
        for job, measured, goal in itertools.chain(*parts, linting(folder), growth(folder)):
            print(f"{job:<38}{measured:<64}{goal}", flush=True)


if __name__ == "__main__":
    main()
