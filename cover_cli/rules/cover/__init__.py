"""Cover between one source and one target."""
