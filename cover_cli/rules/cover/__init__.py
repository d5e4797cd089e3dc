"""Cover between one source and one target.

To follow a ruling, read `shot`, which says what counts as an obstacle; then `fifth_edition` or
`minis`, which turn lines into a grade; and then `decision`, which settles the tier.
"""
