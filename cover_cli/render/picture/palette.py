"""How things look. Colours are mid-tones that read on dark and light terminals, and never the only sign."""

from typing import NamedTuple

from cover_cli.model.kinds import WALL, Kind
from cover_cli.model.tiers import Tier


class Style(NamedTuple):
    colour: int | None = None
    """Of the 256 terminal colours."""
    svg: str = "#1c1c1c"
    bold: bool = False
    background: int | None = None


_SIDES = (
    Style(33, "#0072d6"),
    Style(167, "#c8423f"),
    Style(134, "#a04fc8"),
    Style(30, "#008787"),
    Style(168, "#c7508a"),
)
STYLES = {
    "": Style(),
    "strong": Style(bold=True),
    "quiet": Style(244, "#6c6c6c"),
    "grid": Style(243, "#d0d0d0"),
    "wall": Style(245, "#585858"),
    "terrain": Style(137, "#9c6b30"),
    "rise": Style(107, "#6b8e3d"),
    "dip": Style(67, "#4f7cac"),
    "deck": Style(180, "#a67c3d"),
    "zone": Style(73, "#4a9a9a"),
    "magic": Style(98, "#7a52c7"),
    "lamp": Style(172, "#e0a000", bold=True),
    "gloom": Style(60, "#30305a"),
    "creature": Style(None, "#444444"),
    "focus": Style(33, "#0072d6", bold=True),
    **{f"side-{number}": style for number, style in enumerate(_SIDES)},
    **{f"side-{number}-bold": style._replace(bold=True) for number, style in enumerate(_SIDES)},
    "blocker": Style(172, "#e08a00", bold=True),
    "clear": Style(34, "#149414"),
    "beyond": Style(131, "#d9a0a0"),
    "blocked": Style(196, "#d70000"),
    "grazing": Style(178, "#c9a000"),
    "sightline": Style(37, "#00a0a0"),
    "tier-none": Style(34, "#149414", bold=True),
    "tier-half": Style(172, "#b07800", bold=True),
    "tier-three-quarters": Style(166, "#d75f00", bold=True),
    "tier-total": Style(196, "#d70000", bold=True),
    # Fills set both colours, so they do not depend on the terminal's.
    "fill-none": Style(16, "#a8dca0", background=114),
    "fill-half": Style(16, "#f7e48a", background=221),
    "fill-three-quarters": Style(16, "#f5ab66", background=208),
    "fill-total": Style(252, "#b9aec9", background=60),
    "fill-area": Style(16, "#f7b089", background=209),
}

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
