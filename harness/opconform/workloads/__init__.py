"""The calls that a program makes: reading them, and expressing them through the specs."""
