name: opconform
description: Judge deep-learning operators against an independent reference, and fail on what got worse.

inputs:
  target:
    description: >-
      What to test; several are separated by commas. A bare name, such as torch, is the build that this job's `python`
      imports. torch==2.13.0 is installed for you.
  profile:
    description: smoke, standard or deep.
    default: smoke
  args:
    description: Further options of `opconform run`, such as "--adapter ci/adapter.py --op linalg".
  baseline:
    description: The file of known failures. Until it is committed, the job only warns.
    default: baseline.yaml
  name:
    description: The name of the artifact. Each job of a matrix needs its own.
    default: opconform
  shard:
    description: Do only this part of the work, such as 2/4, and leave the gating to a job with `merge`.
  merge:
    description: A pattern for the artifacts of the shards. They are merged and gated, and nothing is run.
  host-python:
    description: A Python 3.11 or later for opconform itself. By default, setup-python provides one.

outputs:
  folder:
    description: Holds what the artifact does. The run is in its folder `report`.
    value: ${{ steps.prepare.outputs.folder }}
  command:
    description: The path of the opconform command, for later steps.
    value: ${{ steps.prepare.outputs.venv }}/bin/opconform

runs:
  using: composite
  steps:
    - id: python
      if: ${{ !inputs.host-python }}
      uses: actions/setup-python@v6
      with:
        python-version: "3.12"
        # The job's own `python` must stay the one that has its build.
        update-environment: false

    - id: install
      name: Install opconform apart from the job's own packages
      shell: bash
      env:
        HOST_PYTHON: ${{ inputs.host-python || steps.python.outputs.python-path }}
      run: |
        "$HOST_PYTHON" -I -m venv "$RUNNER_TEMP/opconform/venv"
        "$RUNNER_TEMP/opconform/venv/bin/python" -I -m pip install --quiet "$GITHUB_ACTION_PATH"

    - id: prepare
      shell: bash
      env:
        INPUTS: ${{ toJSON(inputs) }}
      run: |
        "$RUNNER_TEMP/opconform/venv/bin/python" -I "$GITHUB_ACTION_PATH/.github/action_steps.py" prepare

    - id: envs
      if: ${{ steps.prepare.outputs.envs-prefix }}
      uses: actions/cache/restore@v5
      with:
        path: ${{ steps.prepare.outputs.cache }}/envs
        key: ${{ steps.prepare.outputs.envs-prefix }}
        restore-keys: ${{ steps.prepare.outputs.envs-prefix }}

    - id: expected
      if: ${{ steps.prepare.outputs.expected-prefix }}
      uses: actions/cache/restore@v5
      with:
        path: ${{ steps.prepare.outputs.cache }}/expected
        key: ${{ steps.prepare.outputs.expected-prefix }}
        restore-keys: ${{ steps.prepare.outputs.expected-prefix }}

    - if: ${{ inputs.merge }}
      uses: actions/download-artifact@v8
      with:
        pattern: ${{ inputs.merge }}
        path: ${{ steps.prepare.outputs.shards }}

    - id: judge
      shell: bash
      env:
        INPUTS: ${{ toJSON(inputs) }}
      run: |
        "$RUNNER_TEMP/opconform/venv/bin/python" -I "$GITHUB_ACTION_PATH/.github/action_steps.py" judge

    # A red job saves its caches too, which actions/cache alone would not.
    - if: ${{ !cancelled() && steps.judge.outputs.envs-key && steps.judge.outputs.envs-key != steps.envs.outputs.cache-matched-key }}
      uses: actions/cache/save@v5
      with:
        path: ${{ steps.prepare.outputs.cache }}/envs
        key: ${{ steps.judge.outputs.envs-key }}

    - if: ${{ !cancelled() && steps.judge.outputs.expected-key && steps.judge.outputs.expected-key != steps.expected.outputs.cache-matched-key }}
      uses: actions/cache/save@v5
      with:
        path: ${{ steps.prepare.outputs.cache }}/expected
        key: ${{ steps.judge.outputs.expected-key }}

    - if: ${{ !cancelled() && steps.judge.outputs.artifact }}
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.name }}
        path: ${{ steps.judge.outputs.artifact }}
        # A job that is run again replaces its earlier artifact.
        overwrite: true
