# opconform's own check of the pinned frameworks. For a repository of yours, start from examples/ci/github.yml.
name: conformance

on:
  pull_request:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

env:
  # Set this repository variable to PyTorch's index of CPU builds: its default build is several GB.
  PIP_EXTRA_INDEX_URL: ${{ vars.PIP_EXTRA_INDEX_URL }}

jobs:
  shard:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        target: [torch==2.13.0, paddle==3.0.0, paddle==3.3.1, mindspore==2.10.0, jax==0.10.2]
        shard: [1/4, 2/4, 3/4, 4/4]
    steps:
      - uses: actions/checkout@v6
      - uses: ./
        with:
          target: ${{ matrix.target }}
          # Commit the baseline of a nightly run: it has every case of smoke too.
          profile: ${{ github.event_name == 'pull_request' && 'smoke' || 'standard' }}
          shard: ${{ matrix.shard }}
          name: shard-${{ strategy.job-index }}

  gate:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: ./
        with:
          merge: shard-*
          name: dashboard
      # A target whose shards all failed leaves nothing for the merge to miss.
      - if: ${{ needs.shard.result != 'success' }}
        run: exit 1

  # Each run has a new seed, so this job searches for defects and has no baseline.
  programs:
    if: ${{ github.event_name != 'pull_request' }}
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: ./
        with:
          target: torch==2.13.0
          args: --programs 1000 --mode eager,compile --seed ${{ github.run_number }}
          baseline: programs-baseline.yaml
          name: programs
