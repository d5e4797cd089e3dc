"""Many rulings at once: everyone against everyone, every square, and where to move.

Each answer is the one that a single ruling gives. The modules are best read in this order:

    gate           What each shortcut proves, and what it assumes.
    pairs          The tiers of many pairs of creatures.
    field          One creature against another on each of many squares.
    proofs         The tiers that one survey proves for a field.
    typical_shot   What the survey is told about the obstacles.
    patterns       The tier that the survey's lines to a square give.
    with_height    What a survey needs besides, on a map with height.
    heat           The least cover on every square. `heat_in_range` adds a weapon's range.
    viewpoint      Which of many squares an observer sees.
    spots          Where a creature might move to.
"""
