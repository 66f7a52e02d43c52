# Copy into .gitlab-ci.yml, and set the CI/CD variable OPCONFORM_SOURCE to opconform's git URL or wheel.
# docs/ci.md explains it.
opconform:
  image: python:3.12
  variables:
    # @python is the interpreter that has your build.
    TARGET: torch@python
    OPTIONS: --profile smoke --op linalg,nn
    # It holds the expected values and any environments. GitLab caches only what lies inside the project.
    OPCONFORM_CACHE: $CI_PROJECT_DIR/.cache/opconform
  cache:
    key: $CI_JOB_NAME_SLUG
    paths: [.cache/opconform/]
    when: always
  before_script:
    # Install your own build.
    - python -m pip install --editable .
    # opconform gets an environment of its own, so it changes none of your packages.
    - tools=$(mktemp -d)
    - python -m venv "$tools"
    - |
      "$tools/bin/pip" install --quiet "${OPCONFORM_SOURCE:?must be the git URL or the wheel of opconform}"
  script:
    - |
      set -f  # so that a glob in OPTIONS is left to opconform
      opconform="$tools/bin/opconform" gate="--baseline baseline.yaml" status=0
      [ -f baseline.yaml ] || gate=--exit-zero
      "$opconform" run --target "$TARGET" $OPTIONS $gate --out opconform-report || status=$?
      [ "$status" -le 1 ] || exit "$status"
      "$opconform" export opconform-report --format junit > junit.xml
      "$opconform" accept opconform-report --baseline baseline.yaml
      [ "$gate" != --exit-zero ] || { echo "Nothing gates this job. Commit the two baseline files from its artifacts."; exit 4; }
      exit "$status"
  # Until the baseline is committed, the job passes with a warning.
  allow_failure:
    exit_codes: 4
  artifacts:
    when: always
    paths: [opconform-report/, baseline.yaml, baseline.results.json]
    reports:
      junit: junit.xml
