"""What a legend entry means. An entry is a name, followed by phrases:

    dead goblin archer,  small  (ac 13)
    modifiers   noun     phrase  phrase

    entries      Parting an entry into its name and its phrases.
    names        Finding a name's noun, which decides between scenery and a creature.
    vocabulary   The nouns and modifiers that are known.
    scenery      What an entry for terrain makes, with `heights` for the ground.
    creatures    What an entry for a creature makes.
    meanings     The choice between those two, and what a symbol means with no entry.

The phrases themselves are in `formats.phrases`. Whatever is not understood becomes a warning.
"""
