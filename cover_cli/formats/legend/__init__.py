"""What the words of a legend mean."""
