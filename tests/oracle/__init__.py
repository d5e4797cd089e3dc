"""A slow second opinion on cover, by brute force in whole numbers and fractions.

It shares no code with the product and does not use Shapely. Its methods differ too: a string is tested by searching
for an actual nudged path, and a sightline by trying every line that could be the edge of a gap.
"""
