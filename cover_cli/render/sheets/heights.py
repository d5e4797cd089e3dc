"""What a ruling's picture and verdict say about height."""

from collections.abc import Iterable, Sequence

from cover_cli.model.english import feet_text, listed
from cover_cli.model.heights import LAYER_FT
from cover_cli.render.picture.sheet import SideView, Token
from cover_cli.render.picture.text import safe_text
from cover_cli.rules.ruling import Bar, Profile, Ruling


def side_view(ruling: Ruling, figures: Sequence[Token]) -> SideView | None:
    profile = ruling.profile
    if profile is None or ruling.heights is None:
        return None
    ends = profile.attacker, profile.target
    # Whatever the shot passes over or is stopped by is shown to its top, if that is not far above the two.
    lowest, highest = min(box.bottom for box in ends), max(box.top for box in ends)
    tops = [
        bar.box.top for bar in profile.bars if bar.blocks and bar.box.top <= highest + 4 * LAYER_FT
    ]
    named, count = {it.creature.name: it for it in figures}, len(ruling.best.lines)
    side = SideView(
        profile,
        low=lowest - LAYER_FT / 2,
        high=max([highest, *tops]) + LAYER_FT / 2,
        caption=safe_text(),
        ends=(named[ruling.attacker.name], named[ruling.target.name]),
        figures=named,
        line_count=count,
    )
    caption = safe_text(
        ("From the side", "strong"), ", leaning out." if ruling.heights.leans else "."
    )
    for name, route in (("Head", profile.head), ("Waist", profile.waist)):
        if route:
            lines = f"{route.blocked} of {count} blocked" if route.blocked else "clear"
            caption += safe_text(f" {name}: ", (lines, side.style_of(route)), ".")
    return side._replace(caption=caption)


def passed_over(profile: Profile) -> list[str]:
    """Sentences on what lies between the two and below the shot. The ground that they stand on goes without saying."""
    feet_up = max(profile.attacker.bottom, profile.target.bottom)
    cleared = [bar for bar in profile.bars if bar.is_cleared]
    hiding = {
        bar.blocker.name: bar
        for bar in cleared
        if bar.blocks and profile.head and not profile.head.blocked
    }
    blocking = {bar.blocker.name for bar in profile.bars if bar.blocks}
    others = (bar for bar in cleared if bar.blocker.name not in blocking)
    below = {
        bar.blocker.name: bar
        for bar in sorted(others, key=lambda it: it.tall)
        if not bar.kind.is_footing or bar.box.top > feet_up
    }
    sentences = [f"Only its head shows over {_named(hiding.values())}."] if hiding else []
    if not hiding and profile.head and profile.waist.blocked and not profile.head.blocked:
        sentences = ["Only its head shows."]
    return sentences + ([f"The shot passes over {_named(below.values())}."] if below else [])


def _named(bars: Iterable[Bar]) -> str:
    return listed(
        [
            it.blocker.name
            if it.blocker.is_creature
            else f"the {it.blocker.name} ({feet_text(it.tall)})"
            for it in bars
        ],
        3,
    )
