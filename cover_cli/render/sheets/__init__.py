"""Turning each result into a `Sheet` of pictures, a key, tables and a verdict.

Each question has a module of its own name. The other modules hold parts of those sheets.
"""
