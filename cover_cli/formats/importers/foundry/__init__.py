"""Foundry VTT's scenes, from before version 9 to version 14.

packs           Finding one scene in a compendium pack or an adventure.
scene           Reading a scene, by calling on all that follows.
canvas          From pixels and the scene's units to squares and feet.
heights         How far up and down things go, by levels or by the older modules' flags.
shapes          The outlines of regions, tiles and drawings.
wall_kinds      What each wall is. `terrain_walls` makes areas of those that are seen past once.
floors          The floors, stated or guessed. `plateaus` and `stairs` add to them.
regions         What each behaviour of a region does.
storeys         Putting all that together as a layout.
lights          Lights, and darkness.
tokens          Creatures, with `actors` for their own figures.
ignored         The fields that bear on no ruling.
"""
