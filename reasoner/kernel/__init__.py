"""The checker of certificates. It does no search, and imports no solver."""
