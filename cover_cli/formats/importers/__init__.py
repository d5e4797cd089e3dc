"""Reading other tools' exports. `registry` lists the formats, and picks the reader for a file."""
