"""Checks on published maps. Each check yields findings and prints nothing.

`linter` runs them all on one file, and `catalogue` lists the ids that they report under.
"""
