"""What one creature perceives of another: light, senses and hiding, and their effect on attacks.

`perceiving` gives the whole answer for an observer and a target. It builds on `sight`, which asks
each sense in turn, and on `hiding`. Answers carry `reasons` as data, and never as English.
"""
