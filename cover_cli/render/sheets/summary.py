"""A ruling in one line, with what a DM looks for in it picked out."""

from rich.text import Text

from cover_cli.render.picture.text import safe_text

_REFUSAL = r"^No:|\bhas no way\b|\bOpportunity attacks?\b"
_KEY_FACTS = r"\bAC [0-9]+|\+[0-9]+ AC\b|\b[A-Z]{3} save\b|\b(Advantage|Disadvantage|Dash)\b"


def summary_text(summary: str) -> Text:
    """Return a summary with its AC, its save, any advantage and any refusal made to stand out."""
    text = safe_text(summary)
    text.highlight_regex(_REFUSAL, "blocker")
    text.highlight_regex(_KEY_FACTS, "strong")
    return text
