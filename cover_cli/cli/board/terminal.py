"""The board in prompt_toolkit: its window, its keys and the mouse."""

import asyncio
from collections.abc import Callable
from functools import cache, partial

from prompt_toolkit.application import Application, get_app
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.data_structures import Point
from prompt_toolkit.filters import Condition, FilterOrBool, has_completions
from prompt_toolkit.formatted_text import ANSI, StyleAndTextTuples, to_formatted_text
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import (
    BufferControl,
    Float,
    FloatContainer,
    HSplit,
    Layout,
    UIContent,
    UIControl,
    Window,
)
from prompt_toolkit.layout.containers import AnyContainer
from prompt_toolkit.layout.menus import CompletionsMenu
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType

from cover_cli.cli.board.display import Display
from cover_cli.cli.board.dm import DmBoard
from cover_cli.cli.board.players import PlayersBoard
from cover_cli.cli.play.completer import FightCompleter
from cover_cli.model.squares import Cell
from cover_cli.render.picture.text import Text
from cover_cli.render.picture.view import Screen
from cover_cli.render.terminal.page import styled

_ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_WHEEL = {MouseEventType.SCROLL_UP: -1, MouseEventType.SCROLL_DOWN: 1}
_SECONDS_BETWEEN_LOOKS = 0.2


@cache
def _style(names: str, has_colour: bool) -> str:
    own = names.removesuffix("cursor").strip()
    colours = to_formatted_text(ANSI(styled([("x", own)], Screen(colour=has_colour))))[0][0]
    return colours + " reverse" * names.endswith("cursor")


def fragments(line: Text, screen: Screen) -> StyleAndTextTuples:
    return [(_style(style, screen.colour), part) for part, style in line]


class _Map(UIControl):
    def __init__(self, display: Display, pick: Callable[[Cell], None]) -> None:
        self._display, self._pick = display, pick

    def create_content(self, width: int, height: int) -> UIContent:
        display = self._display
        display.screen = display.screen._replace(columns=max(width, 12), lines=height)
        # A click is reported at the nearest character, so every line is given them all.
        lines = [[*fragments(line, display.screen), ("", " " * width)] for line in display.lines()]
        return UIContent(lines.__getitem__, len(lines), Point(0, 0), show_cursor=False)

    def mouse_handler(self, event: MouseEvent) -> None:
        if event.event_type in _WHEEL:
            self._display.viewport.pan(0, _WHEEL[event.event_type])
        is_click = (
            event.event_type == MouseEventType.MOUSE_DOWN and event.button == MouseButton.LEFT
        )
        if is_click and (cell := self._display.cell_at(*event.position)):
            self._pick(cell)


def _bind(keys: KeyBindings, when: FilterOrBool, actions: dict[str, Callable[[], object]]) -> None:
    def handler(action: Callable[[], object]) -> Callable[[KeyPressEvent], None]:
        def handle(_: KeyPressEvent) -> None:
            action()

        return handle

    for key, action in actions.items():
        keys.add(key, filter=when, eager=True)(handler(action))


def _looking(display: Display, when: FilterOrBool) -> KeyBindings:
    """The keys of both boards. Those that could be typed work only `when` nothing is being."""
    keys = KeyBindings()

    def step(across: int, down: int) -> None:
        display.viewport.step(across, down)

    def pan(across: int, down: int) -> None:
        display.viewport.pan(across, down)

    def zoom(steps: int) -> None:
        display.viewport.zoom(steps)

    _bind(keys, when, {arrow: partial(step, *way) for arrow, way in _ARROWS.items()})
    _bind(
        keys,
        when,
        {f"{held}-{arrow}": partial(pan, *way) for arrow, way in _ARROWS.items() for held in "sc"},
    )
    _bind(keys, when, {"+": partial(zoom, 1), "=": partial(zoom, 1), "-": partial(zoom, -1)})
    _bind(
        keys, when, {"<": partial(display.change_level, 1), ">": partial(display.change_level, -1)}
    )
    _bind(
        keys,
        when,
        {"tab": partial(display.next_creature, 1), "s-tab": partial(display.next_creature, -1)},
    )
    _bind(
        keys, True, {"pageup": partial(display.scroll, -1), "pagedown": partial(display.scroll, 1)}
    )
    _bind(keys, when, {"c-d": _leave})
    return keys


def _leave() -> None:
    if not get_app().is_done:
        get_app().exit()


def _application(root: AnyContainer, keys: KeyBindings) -> Application[None]:
    app = Application[None](Layout(root), key_bindings=keys, full_screen=True, mouse_support=True)
    app.ttimeoutlen = 0.05  # so that Esc is taken at once
    return app


def run_for_the_dm(board: DmBoard) -> None:
    def accept(buffer: Buffer) -> bool:
        if not buffer.text.strip():
            board.pick(board.viewport.cursor)
        for line in filter(str.strip, buffer.text.splitlines()):  # a paste may hold several
            board.take(line)
            if board.is_over:
                _leave()
                break
        return False

    def let_go() -> None:
        typed.reset()
        board.let_go()

    typed = Buffer(
        completer=FightCompleter(lambda: board.fight.map), accept_handler=accept, multiline=False
    )
    keys = _looking(board, Condition(lambda: not typed.text))
    _bind(keys, ~has_completions, {"escape": let_go, "c-c": let_go})
    _bind(keys, has_completions, {"escape": typed.cancel_completion, "c-c": typed.reset})
    prompt = Window(BufferControl(typed, input_processors=[BeforeInput("> ")]), height=1)
    menu = Float(CompletionsMenu(max_height=8), xcursor=True, ycursor=True)
    _application(
        FloatContainer(HSplit([Window(_Map(board, board.pick)), prompt]), [menu]), keys
    ).run()


def run_for_the_players(board: PlayersBoard) -> None:
    async def follow() -> None:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            if board.catch_up():
                app.invalidate()

    def start() -> None:
        app.create_background_task(follow())

    keys = _looking(board, True)
    _bind(keys, True, {"q": _leave, "c-c": _leave})
    app = _application(Window(_Map(board, lambda cell: board.viewport.go_to(cell))), keys)
    app.run(pre_run=start)
