"""`cover board`: the fight on a full screen. Keys and clicks become the prompt's own words, so it holds no rules."""
