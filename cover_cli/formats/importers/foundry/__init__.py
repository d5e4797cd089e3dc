"""Foundry VTT scenes, from before version 9 to version 14."""
