"""The map's own format, read and written."""
