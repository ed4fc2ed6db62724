# Each target does its own set-up, in a virtual environment inside the checkout.

PYTHON ?= $(shell command -v python3.11 || echo python3)
BIN := .venv/bin
READY := .venv/.ready
PEERS := .venv-peers

.PHONY: demo test lint check-kernel check-install check-wheels proofs bench

demo: $(READY)
	@sh examples/demo.sh $(BIN)/reasoner

test: $(READY)
	$(BIN)/pytest -n 2 --dist worksteal

lint: $(READY)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

# The kernel's own tests must take every branch of it.
check-kernel: $(READY)
	$(BIN)/coverage run -m pytest --quiet tests/kernel
	$(BIN)/coverage report

check-install:
	PYTHON=$(PYTHON) bash .ci/check-install

check-wheels: $(READY)
	$(BIN)/python -m tools.check_wheels

proofs: $(READY)
	$(BIN)/python -m tools.make_proofs

bench: $(PEERS)/.ready $(READY)
	for topic in reasoning separation distributions models counting logs markov data levels causal growth; do \
		$(PEERS)/bin/python -m benchmarks.$$topic || exit; \
	done
	$(BIN)/python -m benchmarks.census
	$(BIN)/python -m benchmarks.commands
	$(BIN)/python -m benchmarks.pages

$(READY): pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -e ".[dev]"
	@touch $@

# The tools that the benchmarks compare with stay out of .venv, so that nothing comes to depend on them.
$(PEERS)/.ready: pyproject.toml benchmarks/requirements.txt
	test -x $(PEERS)/bin/pip || $(PYTHON) -m venv $(PEERS)
	$(PEERS)/bin/pip install --quiet -e . -r benchmarks/requirements.txt
	$(PEERS)/bin/pip install --quiet --no-deps psitip==1.1.7
	@touch $@
