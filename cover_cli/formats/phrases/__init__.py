"""The phrases that describe a creature or some terrain, such as `ac 15` or `half cover`.

table     Every phrase, and the one way to look one up.
keys      The rows of that table which come from a creature's keys, and from the SRD's attacks.
reading   Turning a creature's phrases into the keys that YAML would give it.
"""
