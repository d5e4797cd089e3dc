"""The one seam between the rules and the engine: all that lies between a source and a target."""
