"""A fight that changes line by line, and is never lost. It prints nothing.

verbs       The table of all that can be typed.
grammar     Reads a line against that table.
outcomes    What a verb can come to, such as an edit or some questions.
actions     The outcomes of attacks, spells and breaths.
reports     The answers that need no command, such as `status`.
help        What `help` says.
session     Carries out each line, and gives a reply.
players     Carries out the few lines that a player may type. `players_reports` answers them.
timeline    Undo and redo. `journal` keeps them in a file, and `following` reads that file.
"""
