"""A sheet as a vector drawing."""
