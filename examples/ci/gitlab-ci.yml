# Copy to .gitlab-ci.yml. Each target runs in shards; one job merges them and gates on the baseline.
# Set PIP_EXTRA_INDEX_URL to PyTorch's index of CPU builds: its default build is several GB.
stages: [run, merge]

variables:
  PROFILE: smoke
  BASELINE: baseline.yaml
  # GitLab caches only what lies inside the project.
  OPCONFORM_CACHE: $CI_PROJECT_DIR/.cache/opconform

default:
  image: python:3.11
  before_script:
    - pip install .

run:
  stage: run
  parallel:
    matrix:
      - TARGET: [torch==2.13.0, paddle==3.0.0, paddle==3.3.1, mindspore==2.10.0, jax==0.10.2]
        SHARD: [1/4, 2/4, 3/4, 4/4]
  cache:
    key: opconform-$TARGET
    paths: [.cache/opconform/envs]
  script:
    - opconform run --target "$TARGET" --profile "$PROFILE" --shard "$SHARD" --exit-zero --out "shards/$CI_JOB_ID"
  artifacts:
    when: always
    expire_in: 3 days
    paths: [shards/*/run.sqlite]

merge:
  stage: merge
  when: always
  script:
    - if [ -f "$BASELINE" ]; then set -- --baseline "$BASELINE"; fi
    - opconform merge shards/* --out dashboard "$@" || status=$?
    - opconform export dashboard --format junit > junit.xml
    - exit "${status:-0}"
  artifacts:
    when: always
    expose_as: dashboard
    paths: [dashboard/]
    reports:
      junit: junit.xml
