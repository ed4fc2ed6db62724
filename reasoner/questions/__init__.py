"""One module for each question: it picks an engine, and has the kernel check the result."""
