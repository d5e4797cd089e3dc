"""`cover play`: reading a fight's lines from a terminal or a pipe, and printing the replies."""
