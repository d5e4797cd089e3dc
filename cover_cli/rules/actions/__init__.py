"""Whether a weapon, a spell or an action can be used on a target, and what stands in its way."""
