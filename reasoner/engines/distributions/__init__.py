"""Proofs about distributions, and the search for counterexamples and for faithful ones."""
