"""Light, senses and hiding."""
