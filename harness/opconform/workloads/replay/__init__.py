"""From a workload's calls, in the specs' terms, to cases that any target can run."""
