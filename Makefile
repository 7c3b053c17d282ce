# `make play` and `make test` need only Python 3.11 or later and Node.js. They set up the rest.
BIN := .venv/bin
# Many containers set this, and each test process would then spend seconds compiling.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play site test quick quick-tests lint messages benchmark node chromium

play: node .venv/play-installed
	@$(BIN)/freecell $(ARGS)

site: node .venv/play-installed
	@$(BIN)/freecell build $(ARGS)

test: node chromium
	$(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal $(ARGS)

quick: .venv/dev-installed
	@$(MAKE) --no-print-directory --jobs=2 --output-sync lint quick-tests

quick-tests: .venv/dev-installed
	$(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal --ignore=tests/browser -m "not slow" $(ARGS)

lint: .venv/dev-installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

messages: .venv/dev-installed
	@$(BIN)/python -m app.bundle.extract $(ARGS)

benchmark: node chromium
	$(BIN)/python -m tests.benchmarks.startup $(ARGS)

node:
	@command -v node >/dev/null && command -v npm >/dev/null || { \
	  echo "Node.js 18 or later with npm is needed. Install it from nodejs.org, or with" \
	       "'apt install nodejs npm' or 'brew install node'." >&2; exit 1; }

chromium: .venv/dev-installed
	@$(BIN)/python -m tests.support.browser.install_chromium

$(BIN)/pip:
	@for python in $(PYTHON) python3 python3.14 python3.13 python3.12 python3.11 python ""; do \
	  "$$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break; \
	done; \
	[ -n "$$python" ] || { \
	  echo "Python 3.11 or later is needed. Install it from python.org, or with" \
	       "'apt install python3 python3-venv' or 'brew install python'." >&2; exit 1; }; \
	echo "Making .venv with $$python"; \
	"$$python" -m venv .venv || { \
	  echo "Python's venv module is needed. Install it with 'apt install python3-venv'." >&2; \
	  exit 1; }

.venv/play-installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/dev-installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --no-compile --editable '.[dev]'
	@touch $@ .venv/play-installed
