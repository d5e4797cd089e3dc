"""Checks on published maps. Each yields findings and prints nothing."""
