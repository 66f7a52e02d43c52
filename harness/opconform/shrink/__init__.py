"""From a failing case to a smaller and plainer one that fails in the same way."""
