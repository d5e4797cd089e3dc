"""All that lies between two spaces, on a flat map or with height.

    passage    What every passage offers.
    flat       The passage on a map with no heights.

With height, two separate questions are asked. Whether any straight line gets through decides total
cover, and rests on true planes:

    planes     Which planes are tried.
    cuts       What one plane cuts, and the search for a line on it.
    views      The whole search, and what is seen on each plane.

How much cover there is short of that is a count of lines from corners, as the rulebook has it:

    raised     What the passages with height share.
    sheets     The count between two who stand apart.
    shafts     The count between two who are one above the other.
    profiles   A view of that from the side, which decides nothing.
    way        The line that such a view is drawn along.
"""
