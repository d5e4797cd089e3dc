"""A result as terminal text or SVG. Nothing here decides anything."""
