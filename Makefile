# make test         the Rust, Python, C and command-line tests
# make test-extras  the adapters, the training recipes, and programs in Java, C# and JavaScript
# make lint         formatting, lints and types
# make prove        the Lean proofs and their tie to the Rust (needs Lean)
# make bench        every speed ratio, from one run
# make install      the C library: see crates/hanoi-ffi/c.mk
# make web          the web page and the npm package: see web/web.mk

PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
export PYO3_PYTHON := $(abspath $(BIN)/python)
MATURIN := VIRTUAL_ENV=$(abspath $(VENV)) $(BIN)/maturin

.PHONY: test test-rust test-python test-extras module lint prove bench

test: test-rust test-python test-c

test-rust:
	$(CARGO) test --config tests/limit.toml --workspace --exclude hanoi-py

# The command's tests and the examples in the docs run under pytest too.
test-python: module
	$(CARGO) build --package hanoi-cli
	$(BIN)/pytest

test-extras: module $(VENV)/extras
	$(CARGO) build --package hanoi-cli
	$(BIN)/pytest -m extras tests/extras tests/docs tests/cli

module: $(VENV)/ready
	$(MATURIN) develop

# The adapters are checked against the types of the real packages.
lint: module $(VENV)/extras
	$(CARGO) fmt --all --check
	$(CARGO) clippy --workspace --all-targets -- -D warnings
	$(CARGO) fmt --manifest-path tests/fuzz/Cargo.toml --check
	$(CARGO) clippy --manifest-path tests/fuzz/Cargo.toml --target-dir $(CARGO_TARGET_DIR) --all-targets -- -D warnings
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/python -m mypy.stubtest hanoi

prove:
	proofs/check

bench: $(VENV)/ready libhanoi
	$(CARGO) build --release --package hanoi-cli
	$(MATURIN) develop --release
	$(BIN)/pip install --quiet --group bench
	$(BIN)/python bench/run.py $(TOPICS)

$(VENV)/ready: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet 'pip>=25.1'
	$(BIN)/pip install --quiet --group dev
	touch $@

$(VENV)/extras: $(VENV)/ready
	$(BIN)/pip install --quiet --no-compile --group extras
	touch $@

include crates/hanoi-ffi/c.mk
include web/web.mk
