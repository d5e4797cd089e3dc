"""Many rulings at once: everyone against everyone, every square, and where to move."""
