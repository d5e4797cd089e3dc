"""A layout's terrain, indexed, so that a question meets only what is near it."""
