"""A run on disk, and the findings in it."""
