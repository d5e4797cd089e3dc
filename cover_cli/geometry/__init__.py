"""The exact line-of-sight engine. It knows obstacles and grades, and nothing of any game."""
