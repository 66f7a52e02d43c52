"""From YAML files to checked specs."""
