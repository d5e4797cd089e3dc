"""Steps, and where they lead."""
