"""Reading and writing cover's own map format, which is YAML, or JSON with the same keys.

To follow a file on its way in, start at `reader`. `tree` parses the text, `map_keys` lists the
keys, and most other modules read one group of them. To follow a map on its way out, start at
`writer`.
"""
