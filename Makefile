VENV := .venv/bin/python
# A .venv that works keeps its Python, until PYTHON names another.
PYTHON ?= $(shell $(VENV) -c '' 2>/dev/null && echo $(VENV) || echo python3)
PORT := 8000
# A path goes through the environment, so that neither make nor the shell reads anything into it.
RESULTS :=
unexport RESULTS
export LASTMOVER_FROM := $(value RESULTS)
FROM := $(if $(LASTMOVER_FROM),--from="$$LASTMOVER_FROM")

.PHONY: all site solve test test-install lint serve bench clean help env env-dev

all: env ## Build build/results.duckdb and build/site/
	@$(VENV) -m lastmover build $(FROM)

site: all ## The same; RESULTS=path/to/results.duckdb takes the unchanged games from that file

solve: env ## The same, but compute here any games that were taken from a file
	@$(VENV) -m lastmover build --compute

test: env-dev solve ## Solve and build, then run every test
	@npm test --silent
	@$(VENV) -m pytest --numprocesses auto --dist worksteal

test-install: env-dev solve ## Install from a wheel and from git, and build the same site there
	@$(VENV) -m pytest tests/installed/test_install.py

lint: env-dev ## Run the linters, the type checkers and the import rules
	$(VENV) -m ruff check .
	$(VENV) -m ruff format --check .
	$(VENV) -m mypy --strict
	$(dir $(VENV))lint-imports --no-cache
	npm run --silent lint

serve: env ## Serve the site, and rebuild and reload it on every save; takes PORT (0 for a free one) and RESULTS
	@$(VENV) -m lastmover serve --port $(PORT) $(FROM)

bench: env-dev ## Measure builds, commands and kernels against their targets
	@$(VENV) -m tests.benchmarks $(ONLY)

clean: ## Remove everything built, even the long solves, which take minutes to repeat; keep .venv
	@PYTHONPATH=generators $(PYTHON) -m lastmover.pipeline.cleaning

help: ## List these commands
	@sed -n 's/^\([a-z]*\):.*## \(.*\)/make \1	\2/p' Makefile | expand -t 19

env:
	@$(PYTHON) tools/environment.py

env-dev:
	@$(PYTHON) tools/environment.py dev
