"""The figures of the System Reference Documents: monsters, their actions, weapons and spells.

Each table is a CSV file for 2014 and another for 2024, and is read only when it is first needed.
"""
