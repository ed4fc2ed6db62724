# dagitty's side of benchmarks/causal.py. It reads a job as JSON, and prints its time and its result's size.

library(dagitty)

job <- jsonlite::read_json(commandArgs(trailingOnly = TRUE)[1])
adjust <- function(graph) adjustmentSets(graph, max.results = job$limit)
functions <- list(adjust = adjust, cpdag = equivalenceClass, mag = toMAG, moral = moralize)
invisible(adjustmentSets(dagitty("dag { x [exposure] y [outcome] x <- z -> y }"))) # to start its JavaScript

graphs <- lapply(job$graphs, dagitty)
start <- Sys.time()
found <- lapply(graphs, functions[[job$name]])
seconds <- as.numeric(Sys.time() - start, units = "secs")
size <- if (job$name == "adjust") length else function(graph) nrow(edges(graph))
cat(jsonlite::toJSON(list(seconds = seconds, size = sum(sapply(found, size))), auto_unbox = TRUE, digits = NA))
