"""The public objects and functions, which `reasoner` exports."""
