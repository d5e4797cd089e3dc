"""The command line, the prompt and the board. Only this package prints, or sets an exit code."""
