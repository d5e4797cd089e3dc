"""The parts of a sheet, and the drawing logic that the terminal and SVG share."""
