"""A fight that changes line by line, and is never lost.

It prints nothing: a line goes in, and a reply comes out.
"""
