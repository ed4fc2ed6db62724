"""The command line: arguments in, one API call, a view out."""
