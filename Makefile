PYTHON ?= python3
BIN := .venv/bin
TARGETS ?= torch==2.13.0,paddle==3.3.1,mindspore==2.10.0
INSTALLED := .venv/.installed
# Without cached bytecode, each of the tests' many commands would compile the harness again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: report standard test lint setup

report: $(INSTALLED)
	$(BIN)/opconform run --profile smoke --target $(TARGETS) --exit-zero

standard: $(INSTALLED)
	$(BIN)/opconform run --profile standard --target $(TARGETS) --exit-zero

test: $(INSTALLED)
	$(BIN)/opconform doctor --target $(TARGETS)
	$(BIN)/pytest -n 2 --dist loadgroup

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
