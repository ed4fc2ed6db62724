"""Proofs from the axioms, as one file that Lean checks. All that users wrote passes through `text`."""
