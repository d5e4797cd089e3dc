"""The plane's answers for many squares or pairs at once. Each gives only what it can prove."""
