"""The styles and characters that things are drawn with.

The terminal's colours are mid-tones that read on dark and light backgrounds. Colour is never the
only sign of anything.
"""

from rich.theme import Theme

from cover_cli.model.kinds import WALL, Kind
from cover_cli.model.tiers import Tier

# Each style is defined twice, in rich's words: for a terminal, and for the white page of an SVG.
_SIDES = (
    ("color(33)", "#0072d6"),
    ("color(167)", "#c8423f"),
    ("color(134)", "#a04fc8"),
    ("color(30)", "#008787"),
    ("color(168)", "#c7508a"),
)
_STYLES = {
    "strong": ("bold", "bold"),
    "quiet": ("color(244)", "#6c6c6c"),
    "cursor": ("reverse", "none"),
    "grid": ("color(243)", "#d0d0d0"),
    "wall": ("color(245)", "#585858"),
    "terrain": ("color(137)", "#9c6b30"),
    "rise": ("color(107)", "#6b8e3d"),
    "dip": ("color(67)", "#4f7cac"),
    "deck": ("color(180)", "#a67c3d"),
    "zone": ("color(73)", "#4a9a9a"),
    "magic": ("color(98)", "#7a52c7"),
    "lamp": ("bold color(172)", "bold #e0a000"),
    "gloom": ("color(60)", "#30305a"),
    "creature": ("none", "#444444"),
    "focus": ("bold color(33)", "bold #0072d6"),
    "blocker": ("bold color(172)", "bold #e08a00"),
    "clear": ("color(34)", "#149414"),
    "beyond": ("color(131)", "#d9a0a0"),
    "blocked": ("color(196)", "#d70000"),
    "grazing": ("color(178)", "#c9a000"),
    "sightline": ("color(37)", "#00a0a0"),
    "tier-none": ("bold color(34)", "bold #149414"),
    "tier-half": ("bold color(172)", "bold #b07800"),
    "tier-three-quarters": ("bold color(166)", "bold #d75f00"),
    "tier-total": ("bold color(196)", "bold #d70000"),
    # A fill sets both colours, so that it does not depend on the terminal's own.
    "fill-none": ("color(16) on color(114)", "#a8dca0"),
    "fill-half": ("color(16) on color(221)", "#f7e48a"),
    "fill-three-quarters": ("color(16) on color(208)", "#f5ab66"),
    "fill-total": ("color(252) on color(60)", "#b9aec9"),
    "fill-area": ("color(16) on color(209)", "#f7b089"),
}
for _number, (_on_terminal, _on_page) in enumerate(_SIDES):
    _STYLES[f"side-{_number}"] = _on_terminal, _on_page
    _STYLES[f"side-{_number}-bold"] = f"bold {_on_terminal}", f"bold {_on_page}"

COLOUR_THEME = Theme({name: on_terminal for name, (on_terminal, _) in _STYLES.items()})
SVG_THEME = Theme({name: on_page for name, (_, on_page) in _STYLES.items()})
# Without colour, only the board's cursor still needs a style.
PLAIN_THEME = Theme(dict.fromkeys(_STYLES, "none") | {"cursor": "reverse"})

PAINTS = {
    # name: what fills a square, what marks its middle, and the style
    "none": (" ", "·", "fill-none"),
    "half": (" ", "½", "fill-half"),
    "three-quarters": (" ", "¾", "fill-three-quarters"),
    "cover": (" ", "½", "fill-half"),
    "total": (" ", "×", "fill-total"),
    "area": (" ", "•", "fill-area"),
    "sheltered": (" ", "○", "quiet"),
    "aloft": (" ", "°", "quiet"),
    "dim": ("░", "░", "gloom"),
    "dark": ("▒", "▒", "gloom"),
    "sunlight": (" ", "'", "lamp"),
}

ASCII = str.maketrans(
    {
        **dict(
            zip(
                "◇·◆●◐○×▶█☼•░▒▓≈½¾╱╲↓▲▼≡°┄┊§¤¦∴▽»", "^.@*~ox>#Oo-:X{25/\\vnuI'~:S0|,V>", strict=True
            )
        ),
        **dict.fromkeys("┌┐└┘├┤┬┴┼", "+"),
        **dict.fromkeys("─╴╶", "-"),
        **dict.fromkeys("│╵╷", "|"),
        **dict.fromkeys("━┃┏┓┗┛┣┫┳┻╋╸╺╹╻▘▝▀▖▌▞▛▗▚▐▜▄▙▟", "#"),
        "⠒": "-",
        "⣿": "x",
        "⠡": "`",
    }
)


def side_style(number: int, is_bold: bool) -> str:
    """No other side ever has the first one's colour."""
    return f"side-{number and 1 + (number - 1) % (len(_SIDES) - 1)}" + "-bold" * is_bold


def tier_style(tier: Tier) -> str:
    return f"tier-{Tier.HALF if tier == Tier.COVER else tier}"


def glyph_of(kind: Kind) -> str | None:
    """What stands for a kind in a picture. Zones that only set the light show as that light."""
    return kind.glyph or (None if kind.light else kind.symbol)


def style_of(kind: Kind) -> str:
    if kind.body == "zone":
        return "magic" if kind.magical or kind.is_illusion else "zone"
    return "wall" if kind is WALL or kind.is_footing else "terrain"
