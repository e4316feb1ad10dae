BIN := .venv/bin
# Unless another is named, .venv keeps its Python for as long as that runs.
PYTHON ?= $(shell $(BIN)/python -c '' 2>/dev/null && echo $(BIN)/python || echo python3)
PREPARE = @$(PYTHON) tools/environment.py

.PHONY: run demo test pictures catalogues pins

run:
	$(PREPARE) run
	@$(BIN)/python bot.py

demo:
	$(PREPARE) demo
	@$(BIN)/python -m tools.demo

# If no browser can be had, the tests that need none still run.
test:
	$(PREPARE) dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m compileall -q cogs yahtzee
	-$(BIN)/python -m tools.browser
	$(BIN)/pytest --numprocesses 4 --dist worksteal

pictures:
	$(PREPARE) dev
	$(BIN)/python -m tools.browser
	$(BIN)/python -m tools.pictures

catalogues:
	$(PREPARE) dev
	$(BIN)/python -m tools.catalogues

pins:
	$(PREPARE) pins
	$(BIN)/python -m tools.pins $(UV_OPTIONS)
