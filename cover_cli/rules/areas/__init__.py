"""Areas of effect, and the spells that have them."""
