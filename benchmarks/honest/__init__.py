"""Correct implementations of some of torch's API. Any `fail` that they get is a false alarm."""
