"""What some observers know of a map, as a map of its own that can be shown to the players.

That map is built up from nothing. Each creature and each piece of terrain is made anew from the few
facts that can be perceived, so whatever is added to the model stays secret until it is named here.

`creatures` says whom they perceive, and `levels` which storeys they know of. `outlook` says what
can be told from the squares that they see, and `terrain` makes a map of that.
"""
