# Each target does its own set-up, in a virtual environment inside the checkout.

PYTHON ?= $(shell command -v python3.11 || echo python3)
BIN := .venv/bin
READY := .venv/.ready
PEERS := .venv-peers
LEAN := proofs/lean

.PHONY: demo test formal lint check-kernel check-install check-wheels proofs bench

demo: $(READY)
	@sh examples/demo.sh $(BIN)/reasoner

test: $(READY)
	$(BIN)/pytest -n 2 --dist worksteal

# The only target that cannot do without Lean. leanchecker has Lean's kernel check the compiled files once more.
formal: $(READY)
	@command -v lake >/dev/null || { \
		echo "Lean is missing: there is no lake on the PATH. Install elan, which fetches the version"; \
		echo "in $(LEAN)/lean-toolchain, $$(cat $(LEAN)/lean-toolchain). Or install that version of"; \
		echo "conda-forge's package lean4, and put its bin folder on the PATH."; \
		exit 1; \
	} >&2
	cd $(LEAN) && lake build Markov evaluate
	cd $(LEAN) && lake env leanchecker Markov
	cd $(LEAN) && lake env lean --run PrintAxioms.lean
	$(BIN)/pytest -n 2 --dist worksteal tests/formal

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
	for topic in reasoning separation equivalence distributions models counting logs markov data levels causal growth; do \
		$(PEERS)/bin/python -m benchmarks.$$topic || exit; \
	done
	$(BIN)/python -m benchmarks.census
	$(BIN)/python -m benchmarks.commands
	$(BIN)/python -m benchmarks.pages
	if command -v lean >/dev/null; then $(BIN)/python -m benchmarks.lean; fi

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
