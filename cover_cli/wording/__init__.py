"""The rules' reasons in English. It lies beneath the queries, whose results and JSON carry them as text."""
