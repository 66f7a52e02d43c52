PYTHON ?= python3
BIN := .venv/bin
TARGETS ?= torch==2.13.0,paddle==3.3.1,mindspore==2.10.0
GPU_PYTHON_VERSION ?= 3.12
RUN := reports/runs/latest
INSTALLED := .venv/.installed
# Three processes keep two cores busy while a test waits for a timeout.
IN_PARALLEL := -n 3 --dist loadgroup --no-loadscope-reorder
# Without cached bytecode, each of the tests' many commands would compile the harness again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: report standard test test-quick test-releases test-gpu wheels bench lint setup

report: $(INSTALLED)
	$(BIN)/opconform run --profile smoke --target $(TARGETS) --exit-zero

standard: $(INSTALLED)
	$(BIN)/opconform run --profile standard --target $(TARGETS) --exit-zero

test: $(INSTALLED)
	.ci/tools
	OPCONFORM_CACHE=.venv/test-cache $(BIN)/opconform doctor --target $(TARGETS),jax==0.10.2
	$(BIN)/pytest $(IN_PARALLEL)

test-quick: $(INSTALLED)
	$(BIN)/pytest $(IN_PARALLEL) -m "not framework and not slow"

# The newest JAX needs a Python 3.12 on the PATH.
test-releases: $(INSTALLED)
	$(BIN)/pytest -n 2 -m other_releases tests/targets

# On the frameworks that PYTHON has. For a machine that is offline, WHEELS names what `make wheels` has downloaded.
test-gpu:
	$(PYTHON) tests/gpu/packages.py install .venv/gpu-site $(WHEELS)
	PYTHONPATH=$(CURDIR)/harness:$(CURDIR)/.venv/gpu-site $(PYTHON) -m pytest -n 4 -rsP --durations 5 \
		tests/gpu examples/matches/test_triton.py

wheels:
	$(PYTHON) tests/gpu/packages.py download wheels $(GPU_PYTHON_VERSION)

# Each benchmark exits 1 when it misses an aim, and the others still run.
bench: standard
	status=0; for words in detection.py conforms.py false_alarms.py speed.py real_sizes.py tiers.py joint_graphs.py \
			matches.py "matches.py --framework jax" matches_cost.py "matches_real_code.py fused" \
			capture_cost.py programs.py "replay.py llama resnet" "repro.py $(RUN)" "dashboard.py $(RUN) --tenfold"; do \
		OPENBLAS_NUM_THREADS=1 $(BIN)/python benchmarks/$$words || status=1; \
	done; exit $$status

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

setup: $(INSTALLED)

$(INSTALLED): pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "opconform needs Python 3.11 or later: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
