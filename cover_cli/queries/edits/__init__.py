"""Changes to a map, for what-ifs and for the prompt. Maps are frozen, so each makes a new one.

A prompt command is a function of a map and the words typed after the command's own. It returns an
`EditResult`, which is the new map and a message, or raises a `CoverError`. `fight.verbs` lists the
commands with the least and most words that each takes, and that is checked before one is called.
"""
