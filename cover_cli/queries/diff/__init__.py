"""The `diff` question: which rulings are changed by an edit to a map, or by other rules."""
