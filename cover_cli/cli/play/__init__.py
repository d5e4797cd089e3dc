"""The prompt: a fight that changes line by line, and is never lost."""
