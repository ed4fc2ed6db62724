"""Speed beside other tools, measured in one run. `make bench` runs each topic."""
