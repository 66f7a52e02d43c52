"""From a target's text to a worker that takes tasks."""
