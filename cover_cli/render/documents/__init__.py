"""Each result as JSON, with a module for each question so that a command loads only its own.

The keys are a promise to scripts: add to them freely, and never rename one.
"""
