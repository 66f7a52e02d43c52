# Copy to .github/workflows/opconform.yml. docs/ci.md explains it.
name: opconform

on:
  pull_request:
  push:
    # Pull requests can read only their own caches and those of the main branch.
    branches: [main]

permissions:
  contents: read

jobs:
  conformance:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install your own build
        run: python -m pip install --editable .
      # Put in the repository that you have opconform from, and a commit or tag of it.
      - uses: OWNER/REPOSITORY@REF
        with:
          target: torch
          args: --op linalg,nn
