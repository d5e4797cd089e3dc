"""Changes to a map, for what-ifs and the prompt."""
