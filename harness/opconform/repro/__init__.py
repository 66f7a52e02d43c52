"""From a finding of a stored run to a script that is seen to fail."""
