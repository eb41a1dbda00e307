PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt

.PHONY: run test lint wheel-check check bench translations pictures bundle system

run: system .venv/run
	$(BIN)/kmeans-gui $(FILE)

test: system .venv/test
	$(BIN)/pytest -q

lint: .venv/test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

wheel-check: system .venv/test
	$(BIN)/python scripts/check_wheel.py

check: test lint wheel-check

bench: system .venv/bench
	$(BIN)/python -m benchmarks $(ONLY)

translations: .venv/run
	$(BIN)/python -m scripts.translations

pictures: system .venv/test
	$(BIN)/python -m scripts.pictures

bundle: system .venv/bundle
	$(BIN)/pyinstaller --noconfirm --log-level WARN scripts/bundle.spec

system:
	@sh scripts/system_packages.sh

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "kmeans-gui needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/run: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	@touch $@

.venv/%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable ".[$*]"
	@touch $@
