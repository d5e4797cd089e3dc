"""Each result as a `Sheet`: pictures, a key, tables and a verdict."""
