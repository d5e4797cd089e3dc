"""`cover board`: a fight on a full screen.

Keys and clicks become the prompt's own words, so the board holds no rules.
"""
