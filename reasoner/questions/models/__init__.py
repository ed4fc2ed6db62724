"""Where a model's statements come from: axioms, a class, a distribution, or other models."""
