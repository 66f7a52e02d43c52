"""From a case to what the reference expects of it."""
