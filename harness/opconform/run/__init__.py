"""A whole run: which cases, on which targets, in which processes."""
