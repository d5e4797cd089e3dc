"""Which rulings an edit, or other rules, changed."""
