# Each target does its own set-up, inside .venv and node_modules. See docs/development.md.

PYTHON ?= python3
SITE ?= site

BIN := .venv/bin
PIP := $(BIN)/pip install --quiet --disable-pip-version-check
FROM_SOURCE := PYTHONPATH="$(CURDIR)/src" $(BIN)/python -P -m minescope
PURE := PYTHONPATH="$(CURDIR)/.venv/pure"
SOURCE := pyproject.toml setup.py src
# These suites do not depend on the build, so they run on the compiled one alone.
ONE_BUILD := bench cli gym library site vision web
# These suites use none of the libraries in pyproject.toml.
NO_LIBRARY := api coach dealing formats pinned players proofs site solver training web
SIDE_BY_SIDE := -j2 --no-print-directory $(if $(filter output-sync,$(.FEATURES)),--output-sync)
TOO_OLD := minescope needs Python 3.11 or later. Name one, as in: make run PYTHON=python3.13
LIST_DEPENDENCIES := import tomllib; \
	print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["dependencies"], sep="\n")
LIST_FLOORS := import tomllib; project = tomllib.load(open("pyproject.toml", "rb"))["project"]; \
	needs = sum(project["optional-dependencies"].values(), project["dependencies"]); \
	print(*(need.replace(">=", "==") for need in needs), sep="\n")

# Builds from a copy, since setuptools would pack whatever an old build/ folder holds.
install = copy=$$(mktemp -d) && trap 'rm -rf "$$copy"' EXIT && cp -R $(SOURCE) README.md LICENSE "$$copy" && $(1) "$$copy"

.PHONY: run build site test lint test-compiled test-pure browsers test-page test-floors clean always

# The compiled engine if it was built from this very source, and otherwise the source itself.
run: .venv/checksums
	@if cmp -s .venv/checksums .venv/installed; then exec $(BIN)/minescope; fi; \
	echo "Running as pure Python. For the faster, compiled engine, run 'make build'." >&2; \
	exec env $(FROM_SOURCE)

build: .venv/installed
	@$(BIN)/minescope --version

site: .venv/dependencies
	$(FROM_SOURCE) site "$(SITE)"

test: .venv/tools
	$(MAKE) $(SIDE_BY_SIDE) test-compiled browsers lint test-pure
	$(MAKE) --no-print-directory test-page

lint: .venv/tools node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npm run --silent lint
	npm run --silent types

test-compiled: .venv/tools .venv/installed
	$(BIN)/pytest -q -n 2 --dist worksteal --ignore=tests/web

test-pure: .venv/tools .venv/installed-pure
	$(PURE) $(BIN)/python -m minescope --version | grep -F "(pure Python)"
	$(PURE) $(BIN)/pytest -q $(ONE_BUILD:%=--ignore=tests/%)

browsers: .venv/tools
	$(BIN)/python tests/install_browsers.py

test-page: browsers .venv/installed node_modules/.package-lock.json
	$(BIN)/pytest -q -n 2 --dist worksteal tests/web

test-floors: .venv/floors/installed
	PYTHONPATH="$(CURDIR)/src" .venv/floors/bin/pytest -q $(NO_LIBRARY:%=--ignore=tests/%)

clean:
	rm -rf .venv node_modules build dist src/*.egg-info

.venv/dependencies: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info < (3, 11) and sys.exit("$(TOO_OLD)")'
	@echo "Installing minescope's libraries in .venv." >&2
	@$(PYTHON) -m venv .venv
	@$(BIN)/python -c '$(LIST_DEPENDENCIES)' > $@.txt
	@$(PIP) --no-compile -r $@.txt
	@touch $@

.venv/tools: .venv/dependencies
	$(PIP) "pip>=25.1"
	$(PIP) --group dev
	touch $@

# The lowest version of every library that pyproject.toml allows, with the test tools.
.venv/floors/installed: pyproject.toml
	$(PYTHON) -m venv --clear .venv/floors
	.venv/floors/bin/python -c '$(LIST_FLOORS)' > $@.txt
	.venv/floors/bin/pip install --quiet "pip>=25.1"
	.venv/floors/bin/pip install --quiet --no-compile -r $@.txt --group test
	touch $@

# It holds the checksums of the source that was compiled. The libraries get their bytecode here,
# since the first start skips that.
.venv/installed: .venv/checksums
	@echo "Compiling minescope. It takes a minute or two."
	@rm -f $@
	@$(call install,$(PIP) --no-deps)
	-@$(BIN)/python -m compileall -qq -j0 .venv/lib
	@$(BIN)/minescope --version | grep -qF "(compiled)" || \
		{ echo "Nothing was compiled: that needs a C compiler and Python's headers." >&2; exit 1; }
	@cp $< $@

# What someone with no C compiler gets.
.venv/installed-pure: .venv/checksums
	rm -rf .venv/pure
	$(call install,CC=no-compiler $(PIP) --no-deps --target .venv/pure)
	touch $@

# Rewritten only when a file of the package is changed, added or removed.
.venv/checksums: .venv/dependencies always
	@find $(SOURCE) -type f ! -name "*.pyc" -exec cksum {} + | sort > $@.new
	@cmp -s $@.new $@ || mv $@.new $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund --loglevel=error
