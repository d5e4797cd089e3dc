"""Reading each kind of map file, and writing YAML. Reading starts at `load.load`."""
