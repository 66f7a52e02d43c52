"""Cases meet targets."""
