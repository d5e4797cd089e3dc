"""Where creatures can move.

`steps` rules on one step across a flat plane. `graph` adds a creature's size, heights, stairs and
zones. `walking` adds other creatures, and finds all that is within one move.
"""
