"""`pytest specs/special --opconform-target torch==2.13.0` runs specs as tests; pyproject.toml names the suite."""

pytest_plugins = ["opconform.pytest_plugin"]
