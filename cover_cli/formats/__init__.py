"""One reader for each kind of map file, and the YAML writer."""
