"""Generated programs: short sequences of the specs' calls, which show what no single call does."""
