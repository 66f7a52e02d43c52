# Each framework and version runs in shards; one job merges them, gates on the baseline and publishes the dashboard.
name: conformance

on:
  pull_request:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

env:
  # Commit the baseline of a nightly run: it has every case of smoke too.
  PROFILE: ${{ github.event_name == 'pull_request' && 'smoke' || 'standard' }}
  BASELINE: baseline.yaml
  # Set this repository variable to PyTorch's index of CPU builds: its default build is several GB.
  PIP_EXTRA_INDEX_URL: ${{ vars.PIP_EXTRA_INDEX_URL }}

jobs:
  run:
    name: ${{ matrix.target.framework }} ${{ matrix.target.version }}, shard ${{ matrix.shard }}
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        target:
          - {framework: torch, version: 2.13.0}
          - {framework: paddle, version: 3.0.0}
          - {framework: paddle, version: 3.3.1}
          - {framework: mindspore, version: 2.10.0}
          - {framework: jax, version: 0.10.2}
        shard: [1/4, 2/4, 3/4, 4/4]
    env:
      TARGET: ${{ matrix.target.framework }}==${{ matrix.target.version }}
      SHARD: ${{ matrix.shard }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        id: python
        with:
          python-version: "3.11"
          cache: pip
      - run: pip install .
      - uses: actions/cache@v4
        with:
          path: ~/.cache/opconform/envs
          key: opconform-${{ runner.os }}-${{ steps.python.outputs.python-version }}-${{ env.TARGET }}
      # Only an incomplete shard fails here; the verdicts are gated once, after the merge.
      - run: opconform run --target "$TARGET" --profile "$PROFILE" --shard "$SHARD" --exit-zero --out shard
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ strategy.job-index }}
          path: shard/run.sqlite
          retention-days: 3

  merge:
    needs: run
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
      - run: pip install .
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - name: Merge, and fail on what the baseline does not know
        run: |
          gate=()
          if [ -f "$BASELINE" ]; then gate=(--baseline "$BASELINE");
          else echo "::warning::Nothing gates this job until the artifact's baseline.yaml and baseline.results.json are committed"; fi
          opconform merge shards/* --out dashboard "${gate[@]}"
      - name: Write the summary, JUnit XML, and the baseline that would accept this run
        if: ${{ !cancelled() }}
        run: |
          opconform export dashboard --format markdown >> "$GITHUB_STEP_SUMMARY"
          opconform export dashboard --format junit > dashboard/junit.xml
          if [ -f "$BASELINE" ]; then cp "$BASELINE" dashboard/baseline.yaml; fi
          if [ -f baseline.results.json ]; then cp baseline.results.json dashboard/; fi
          opconform accept dashboard --baseline dashboard/baseline.yaml
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: dashboard
          path: dashboard
