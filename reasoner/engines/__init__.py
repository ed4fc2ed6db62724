"""All search. Nothing here is trusted: the kernel checks what it finds."""
