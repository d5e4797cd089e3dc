"""Showing a result as JSON, terminal text, Markdown or SVG. Nothing here makes a ruling.

`documents` turns each result into JSON. For people, `sheets` first turns it into a `Sheet`, whose
parts are defined in `picture`. Then `terminal`, `svg` or `markdown` lays that sheet out.
"""
