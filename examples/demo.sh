#!/bin/sh
# The main jobs, from the lecture's graph to a real network and a log of tests. Usage: sh examples/demo.sh [COMMAND]
set -eu
reasoner=${1:-reasoner}
examples=$(dirname "$0")

# Show a command, run it, and stop unless it exits with the status expected.
run() {
    expected=$1
    shift
    printf '\n$ reasoner'
    for word in "$@"; do
        case $word in *" "*) printf " '%s'" "$word" ;; *) printf ' %s' "$word" ;; esac
    done
    echo
    status=0
    "$reasoner" "$@" || status=$?
    test "$status" -eq "$expected"
}

title() {
    printf '\n\n=== %s ===\n' "$1"
}

title "Does the pairwise Markov property give the global one? Not without intersection (S5)"
run 1 check "$examples/lecture-ug.txt" --from pairwise --engine z3
run 0 check "$examples/lecture-ug.txt" --from pairwise --engine z3 --axioms +S5
run 0 prove '1 _||_ 7 | 3,4,5' --graph "$examples/lecture-ug.txt" --from pairwise --engine z3 --axioms +S5

title "Every consequence of the local property of a real network, ALARM"
run 0 check "$examples/alarm.txt" --from local --engine diagram

title "Do these noisy test results agree with each other? If not, which is wrong?"
run 1 consistent --premise-file "$examples/tests.csv" --limit 1

title "Does a rule hold in all graphs, of any size?"
run 0 implies --rule intersection --within dag
run 1 implies --rule strong-union --within dag
