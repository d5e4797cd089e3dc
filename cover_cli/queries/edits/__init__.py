"""Changes to a map, for what-ifs and for the prompt. Maps are frozen, so each makes a new one.

An edit for the prompt takes a map, and what filled each of its verb's slots in `fight.verbs`. Names
and squares come as they were typed. It returns an `EditResult`, which is the new map and a message,
or raises a `CoverError`.
"""
