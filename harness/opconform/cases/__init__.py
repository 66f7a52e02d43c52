"""From a spec to its cases."""
