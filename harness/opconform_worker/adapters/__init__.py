"""One adapter per framework. Each imports its framework only in `load`."""
