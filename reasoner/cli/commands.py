"""Each command, as one call of the API."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from reasoner.api import reasoning, structure, verification
from reasoner.api.answer import Answer
from reasoner.api.graph import Graph, as_graph
from reasoner.api.model import DEFAULT_LIMIT
from reasoner.cli.terminal import show
from reasoner.errors import InputError
from reasoner.formats.files import located
from reasoner.formats.statements import read_statements
from reasoner.logic.statement import Statement

_DERIVE_LINES = 200


def _graph(args: Namespace) -> Graph:
    return as_graph(args.graph, args.kind)


def _statements_in(path: str, graph: Graph | None) -> list[Statement]:
    numbered = read_statements(path)
    if graph is not None:
        for line, statement in numbered:
            with located(f"{path}, line {line}"):
                graph.universe.numbers(statement.variables)
    return [statement for _, statement in numbered]


def _reasoning(args: Namespace) -> dict[str, Any]:
    return {"order": args.order, "axioms": args.axioms, "engine": args.engine, "timeout": args.timeout}


def _premises(args: Namespace) -> dict[str, Any]:
    if args.graph is None and args.kind is not None:
        raise InputError("--kind applies only to --graph.")
    graph = None if args.graph is None else _graph(args)
    premises = args.premise + [
        statement for path in args.premise_file for statement in _statements_in(path, graph)
    ]
    return {"premises": premises, "graph": graph, "from_": args.start, **_reasoning(args)}


def check(args: Namespace) -> Answer:
    return reasoning.check(_graph(args), args.start, args.to, **_reasoning(args))


def prove(args: Namespace) -> Answer:
    return reasoning.prove(args.goal, **_premises(args))


def derive(args: Namespace) -> Answer:
    default = DEFAULT_LIMIT if args.json or args.output else _DERIVE_LINES
    return reasoning.derive(**_premises(args)).answer(default if args.limit is None else args.limit)


def separated(args: Namespace) -> Answer:
    graph = _graph(args)
    queries = None if args.queries is None else _statements_in(args.queries, graph)
    return structure.separated(graph, args.statement, queries=queries, timeout=args.timeout)


def streams(args: Namespace) -> bool:
    """Whether the command prints its statements as it finds them."""
    return args.run is markov and not args.json and not args.output


def markov(args: Namespace) -> Answer:
    return structure.markov(
        _graph(args),
        args.property,
        order=args.order,
        limit=args.limit,
        on_statement=show if streams(args) else None,
        timeout=args.timeout,
    )


def verify(args: Namespace) -> Answer:
    return verification.verify(*map(Path, args.files), timeout=args.timeout)
