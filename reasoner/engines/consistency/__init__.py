"""Whether claims can all hold, which of them conflict, and which are cheapest to drop."""
