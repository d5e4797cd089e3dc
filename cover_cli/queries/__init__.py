"""The questions that can be asked of a map. The commands, the prompt, lint and the API share them.

`request.context_for` applies the shared options to a map, and gives a `RulingContext`. Each
question is a function that takes that context and names as they were typed, and returns a frozen
result. Nothing here prints or draws.
"""
