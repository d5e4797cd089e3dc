"""Exact geometry on one plane: blocked strings, spaces and sightlines."""
