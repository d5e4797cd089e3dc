"""Figures from the System Reference Documents. NOTICE.md has their attribution."""
