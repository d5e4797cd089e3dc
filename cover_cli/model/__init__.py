"""Frozen data: the map, its grid, terrain and creatures, and the errors that point into its file."""
