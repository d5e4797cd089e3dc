"""The commands and the prompt: arguments in, one query, one renderer, an exit code."""
