"""The checker of certificates. It imports no engine, no solver and no lenient parser."""
