"""From expected and actual values to a verdict: pure functions of arrays."""
