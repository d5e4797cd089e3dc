"""From the words of a request to a result and its JSON. Shared by commands, the prompt and `expect`."""
