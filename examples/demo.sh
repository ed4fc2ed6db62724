#!/bin/sh
# The main job, from the lecture's graph to a real network. Usage: sh examples/demo.sh [COMMAND]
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

run 1 check "$examples/lecture-ug.txt" --from pairwise --engine z3
run 0 check "$examples/lecture-ug.txt" --from pairwise --engine z3 --axioms +S5
run 0 prove '1 _||_ 7 | 3,4,5' --graph "$examples/lecture-ug.txt" --from pairwise --engine z3 --axioms +S5
run 0 check "$examples/alarm.txt" --from local
