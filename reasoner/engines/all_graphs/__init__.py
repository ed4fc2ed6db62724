"""Rules in all graphs of a kind, whatever their size."""
