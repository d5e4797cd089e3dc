"""The English for the reasons that the rules give as data.

This lies beneath the queries, whose results and JSON carry reasons as text. The structure of a
reason is therefore no part of the public API, and is free to change.
"""
