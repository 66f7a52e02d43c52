"""The dashboard: stored runs as a static site."""
