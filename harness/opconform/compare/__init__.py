"""What changed between two targets, and in which release."""
