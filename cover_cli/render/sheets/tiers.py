"""Tiers as they appear in keys, tables and summaries."""

from collections.abc import Mapping

from rich.text import Text

from cover_cli.model.english import listed
from cover_cli.model.tiers import Tier
from cover_cli.queries.rules_used import RulesUsed
from cover_cli.render.picture.palette import tier_style
from cover_cli.render.picture.sheet import Picture
from cover_cli.render.picture.text import joined, safe_text
from cover_cli.render.sheets.figures import paint_item


def tier_text(tier: Tier) -> Text:
    return safe_text((tier, tier_style(tier)))


def tier_key(picture: Picture) -> list[Text]:
    used = set(picture.paints.values())
    return [paint_item(tier, tier) for tier in Tier if tier in used]


def tally(counts: Mapping[Tier, int]) -> Text:
    return joined(
        (safe_text(f"{counts[tier]:,} ", tier_text(tier)) for tier in Tier if tier in counts), ", "
    )


def rules_note(result: RulesUsed) -> str:
    """To follow a summary: the rules, when they are not plain 5e."""
    rules = f" Rules: {result.rules}." if result.rules != "5e" else ""
    return rules + (f" House: {listed(result.house)}." if result.house else "")
