"""`make compare`: today's answers beside those of an earlier commit."""
