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
from rich.style import Style

from cover_cli.cli.board.display import Display
from cover_cli.cli.board.dm import DmBoard
from cover_cli.cli.board.players import PlayersBoard
from cover_cli.cli.play.completer import FightCompleter
from cover_cli.model.squares import Cell
from cover_cli.render.picture.layout import Line

_ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_WHEEL = {MouseEventType.SCROLL_UP: -1, MouseEventType.SCROLL_DOWN: 1}
_FEWEST_COLUMNS = 12
_MOST_LINES_OF_MENU = 8
_SECONDS_BETWEEN_LOOKS = 0.2
# Esc also starts the codes of other keys. With a short wait for the rest, it is taken at once.
_SECONDS_AFTER_ESCAPE = 0.05


def fragments_of(line: Line) -> StyleAndTextTuples:
    """Return a line that rich laid out in the form that prompt_toolkit draws."""
    return [(_style_string(segment.style), segment.text) for segment in line]


@cache
def _style_string(style: Style | None) -> str:
    """Return one of rich's styles in prompt_toolkit's words, by way of its colour codes."""
    if style is None:
        return ""
    first_fragment = to_formatted_text(ANSI(style.render("x")))[0]
    return first_fragment[0]


class _DisplayControl(UIControl):
    """Draws a display in a window, and passes it the mouse's clicks and wheel."""

    def __init__(self, display: Display, on_click: Callable[[Cell], None]) -> None:
        self._display = display
        self._on_click = on_click

    def create_content(self, width: int, height: int) -> UIContent:
        display = self._display
        display.screen = display.screen._replace(columns=max(width, _FEWEST_COLUMNS), lines=height)
        # A click is reported at the nearest character, so each line is padded to the full width.
        padding = ("", " " * width)
        lines = [[*fragments_of(line), padding] for line in display.lines()]
        return UIContent(lambda number: lines[number], len(lines), Point(0, 0), show_cursor=False)

    def mouse_handler(self, event: MouseEvent) -> None:
        if event.event_type in _WHEEL:
            self._display.viewport.pan(0, _WHEEL[event.event_type])
        elif event.event_type == MouseEventType.MOUSE_DOWN and event.button == MouseButton.LEFT:
            cell = self._display.cell_at(event.position.x, event.position.y)
            if cell is not None:
                self._on_click(cell)


def _bind(
    keys: KeyBindings, key: str, action: Callable[[], None], when: FilterOrBool = True
) -> None:
    """Have a key call an action, at such times as `when` holds."""

    @keys.add(key, filter=when, eager=True)
    def handle(event: KeyPressEvent) -> None:
        action()


def _keys_for_looking(display: Display, nothing_is_typed: FilterOrBool) -> KeyBindings:
    """Return the keys that both boards have. Most give way to a line that is being typed."""

    # The display may get a new viewport, so that is looked up at each key.
    def step(across: int, down: int) -> None:
        display.viewport.step(across, down)

    def pan(across: int, down: int) -> None:
        display.viewport.pan(across, down)

    def zoom(steps: int) -> None:
        display.viewport.zoom(steps)

    actions: dict[str, Callable[[], None]] = {
        "+": partial(zoom, 1),
        "=": partial(zoom, 1),
        "-": partial(zoom, -1),
        "<": partial(display.change_level, 1),
        ">": partial(display.change_level, -1),
        "tab": partial(display.next_creature, 1),
        "s-tab": partial(display.next_creature, -1),
        "c-d": _leave,
    }
    for arrow, (across, down) in _ARROWS.items():
        actions[arrow] = partial(step, across, down)
        actions[f"s-{arrow}"] = partial(pan, across, down)
        actions[f"c-{arrow}"] = partial(pan, across, down)

    keys = KeyBindings()
    for key, action in actions.items():
        _bind(keys, key, action, when=nothing_is_typed)
    _bind(keys, "pageup", partial(display.scroll, -1))
    _bind(keys, "pagedown", partial(display.scroll, 1))
    return keys


def _leave() -> None:
    if not get_app().is_done:
        get_app().exit()


def _application(root: AnyContainer, keys: KeyBindings) -> Application[None]:
    app = Application[None](Layout(root), key_bindings=keys, full_screen=True, mouse_support=True)
    app.ttimeoutlen = _SECONDS_AFTER_ESCAPE
    return app


def run_dm_board(board: DmBoard) -> None:
    """Show the DM's board, with a line to type on below it, until the DM quits."""

    def on_enter(buffer: Buffer) -> bool:
        # Text that is pasted may hold several lines.
        lines = [line for line in buffer.text.splitlines() if line.strip()]
        if not lines:
            board.pick(board.viewport.cursor)
        for line in lines:
            board.take(line)
            if board.is_over:
                _leave()
                break
        keeps_the_text = False
        return keeps_the_text

    def let_go() -> None:
        typed.reset()
        board.let_go()

    completer = FightCompleter(lambda: board.fight.map)
    typed = Buffer(completer=completer, accept_handler=on_enter, multiline=False)
    keys = _keys_for_looking(board, Condition(lambda: not typed.text))
    _bind(keys, "escape", let_go, when=~has_completions)
    _bind(keys, "c-c", let_go, when=~has_completions)
    _bind(keys, "escape", typed.cancel_completion, when=has_completions)
    _bind(keys, "c-c", typed.reset, when=has_completions)

    map_window = Window(_DisplayControl(board, board.pick))
    prompt_window = Window(BufferControl(typed, input_processors=[BeforeInput("> ")]), height=1)
    menu = Float(CompletionsMenu(max_height=_MOST_LINES_OF_MENU), xcursor=True, ycursor=True)
    _application(FloatContainer(HSplit([map_window, prompt_window]), [menu]), keys).run()


def run_players_board(board: PlayersBoard) -> None:
    """Show the players' board, and keep it up to date with the DM's fight, until they quit."""

    def move_cursor(cell: Cell) -> None:
        board.viewport.go_to(cell)

    async def follow_the_fight() -> None:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            if board.catch_up():
                app.invalidate()

    def start_following() -> None:
        app.create_background_task(follow_the_fight())

    keys = _keys_for_looking(board, nothing_is_typed=True)
    _bind(keys, "q", _leave)
    _bind(keys, "c-c", _leave)
    app = _application(Window(_DisplayControl(board, move_cursor)), keys)
    app.run(pre_run=start_following)
