PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --requirement requirements.txt

.PHONY: run demo test pictures catalogues

run: .venv/.run
	@$(BIN)/python bot.py

demo: .venv/.demo
	@$(BIN)/python -m tools.demo

test: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m compileall -q cogs yahtzee
	$(BIN)/pytest --numprocesses 4 --dist worksteal

pictures: .venv/.dev
	$(BIN)/python -m tools.pictures

catalogues: .venv/.dev
	$(BIN)/python -m tools.catalogues

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit("Python 3.11 or later is needed. Name one, as in: make run PYTHON=python3.12" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/.run: requirements.txt pyproject.toml | $(BIN)/python
	$(INSTALL) --editable .
	@touch $@

.venv/.demo: requirements.txt pyproject.toml | $(BIN)/python
	$(INSTALL) --editable '.[demo]'
	@touch $@

.venv/.dev: requirements.txt pyproject.toml | $(BIN)/python
	$(INSTALL) --editable '.[dev]'
	$(BIN)/python -m tools.browser
	@touch $@
