"""A sheet as characters."""
