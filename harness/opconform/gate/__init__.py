"""Whether a run passes: baselines of known failures, and the exit code."""
