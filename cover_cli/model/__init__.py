"""The data that everything else works on: a map, with its grid, terrain and creatures.

All of it is frozen, and none of it makes a ruling. Start with `battlemap`, which holds the rest.
`units` explains how positions are measured, and `errors` how a problem points into a file.
"""
