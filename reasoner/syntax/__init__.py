"""The parsers of what users type. They accept many notations, so the kernel imports none of them."""
