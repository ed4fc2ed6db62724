"""Writing proofs down, building them from theorems, and making them short."""
