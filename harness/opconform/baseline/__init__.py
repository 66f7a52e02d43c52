"""Known failures: the file that lists them, a run held against it, and a run accepted into it."""
