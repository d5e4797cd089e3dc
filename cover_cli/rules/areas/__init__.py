"""Areas of effect: which squares a shape takes in, and whom its effect reaches there."""
