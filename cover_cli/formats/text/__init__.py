"""Text maps as people really write them.

Each module peels off one kind of thing that is not a square.
"""
