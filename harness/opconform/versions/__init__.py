"""From one version to another: running both sides, and finding the release between."""
