"""Each command, as one call of the API."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from reasoner.api import distributions, reasoning, structure, verification
from reasoner.api.answer import Answer
from reasoner.api.census import census as take_census
from reasoner.api.graph import Graph, as_graph
from reasoner.api.model import DEFAULT_LIMIT
from reasoner.cli.options import GRAPH_OPTIONS
from reasoner.cli.terminal import show
from reasoner.errors import InputError
from reasoner.formats.files import located
from reasoner.formats.graphs.draft import Options
from reasoner.syntax.statements import is_claim, parse_names
from reasoner.views.saving import ANSWER_SUFFIXES, GRAPH_SUFFIXES

_DERIVE_LINES = 200


def _graph(args: Namespace, argument: str | None = None, *, any_cycles: bool = False) -> Graph:
    """The command's graph, or else the one in `argument`, with all that the options say of it."""
    options = Options(args.kind, any_cycles, args.coding, args.format)
    return _with_options(as_graph(args.graph if argument is None else argument, options), args)


def _with_options(graph: Graph, args: Namespace, other: Graph | None = None) -> Graph:
    """Where two graphs are compared, a node that is to be marked may be in the `other` one alone."""

    def nodes(role: str) -> list[str]:
        named = [node for text in getattr(args, role) for node in _nodes(graph, text, f"--{role}")]
        elsewhere = set(other.nodes) - set(graph.nodes) if other and named else set()
        with located(f"--{role}"):
            return list(graph.names([node for node in named if node not in elsewhere])) if named else []

    graph = graph.marked(latent=nodes("latent"), selected=nodes("selected"))
    return graph if args.criterion is None else graph.with_criterion(args.criterion)


def _reasoning(args: Namespace) -> dict[str, Any]:
    return {"order": args.order, "axioms": args.axioms, "engine": args.engine, "timeout": args.timeout}


def _premises(args: Namespace) -> dict[str, Any]:
    if args.graph is None and (stray := [name for name in GRAPH_OPTIONS if getattr(args, name)]):
        raise InputError(f"--{stray[0]} applies only to --graph.")
    graph = None if args.graph is None else _graph(args)
    premises = [*args.premise, *map(Path, args.premise_file)]
    return {"premises": premises, "graph": graph, "from_": args.start, **_reasoning(args)}


def check(args: Namespace) -> Answer:
    return reasoning.check(_graph(args), args.start, args.to, **_reasoning(args))


def prove(args: Namespace) -> Answer:
    return reasoning.prove(args.goal, rule=args.rule, **_premises(args))


def derive(args: Namespace) -> Answer:
    default = DEFAULT_LIMIT if args.json or args.output else _DERIVE_LINES
    limit = default if args.limit is None else args.limit
    return reasoning.derive(**_premises(args)).answer(
        limit, about=args.about, size=args.size, strongest=args.strongest
    )


def sufficiency(args: Namespace) -> Answer:
    if args.premise or args.premise_file or args.graph or is_claim(args.subject):
        return reasoning.sufficiency(goal=args.subject, **_premises(args))
    return reasoning.sufficiency(_graph(args, args.subject), args.start, args.to, **_reasoning(args))


def implies(args: Namespace) -> Answer:
    fields = {key: value for key, value in _premises(args).items() if key not in ("axioms", "engine")}
    return distributions.implies(args.goal, within=args.within, **fields)


def fit(args: Namespace) -> Answer:
    table, covariance = (None if path is None else Path(path) for path in (args.table, args.covariance))
    return distributions.fit(_graph(args), table, covariance, tolerance=args.tolerance, timeout=args.timeout)


def represent(args: Namespace) -> Answer:
    return distributions.represent(_graph(args), args.within, timeout=args.timeout)


def count(args: Namespace) -> Answer:
    return reasoning.count(args.variables, axioms=args.axioms, timeout=args.timeout)


def separated(args: Namespace) -> Answer:
    queries = None if args.queries is None else Path(args.queries)
    return structure.separated(_graph(args), args.statement, queries=queries, timeout=args.timeout)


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


def _nodes(graph: Graph, text: str, place: str) -> list[str]:
    """A node's name as it stands, or a list of names."""
    with located(place):
        return [text] if text in graph.universe.index else list(parse_names(text))


def separators(args: Namespace) -> Answer:
    graph = _graph(args)
    return structure.separators(
        graph,
        _nodes(graph, args.a, "A"),
        _nodes(graph, args.b, "B"),
        smallest=args.smallest,
        all=args.all,
        include=[node for text in args.include for node in _nodes(graph, text, "--include")],
        among=args.among and [node for text in args.among for node in _nodes(graph, text, "--among")],
        limit=args.limit,
        timeout=args.timeout,
    )


def inspect(args: Namespace) -> Answer:
    return structure.inspect(_graph(args, any_cycles=True), axioms=args.axioms, timeout=args.timeout)


def _for_each_graph(value: str | None, option: str) -> tuple[str | None, str | None]:
    words = [word or None for word in (value or "").split(",")]
    if len(words) > 2:
        raise InputError(f"{option} takes one value for both graphs, or two with a comma between.")
    return words[0], words[-1]


def equivalent(args: Namespace) -> Answer:
    kinds, codings, formats = (
        _for_each_graph(getattr(args, o), f"--{o}") for o in ("kind", "coding", "format")
    )
    first, second = (
        as_graph(argument, Options(kinds[i], coding=codings[i], format=formats[i]))
        for i, argument in enumerate([args.graph, args.second])
    )
    return structure.equivalent(
        _with_options(first, args, second), _with_options(second, args, first), timeout=args.timeout
    )


def suffixes(command: str) -> list[str]:
    """Those that the command's answer may be saved under."""
    pictures = () if command in ("census", "count", "verify") else GRAPH_SUFFIXES
    own = {"census": [".csv"], "prove": [".smt2"], "check": [".smt2"]}.get(command, [])
    return [*ANSWER_SUFFIXES, *own, *pictures]


def saves_itself(args: Namespace) -> bool:
    """A census writes its own CSV file, since its rows are no part of its answer."""
    return args.run is census and str(args.output).lower().endswith(".csv")


def census(args: Namespace) -> Answer:
    options = {
        key: getattr(args, key)
        for key in ("ask", "axioms", "compare", "resume", "workers", "scheduler", "timeout")
    }
    return take_census(
        args.kind, args.nodes, args.start, args.to, csv=args.output if saves_itself(args) else None, **options
    )


def draw(args: Namespace) -> Answer:
    if args.output is None:
        raise InputError("Name the picture's file with -o: FILE.svg, FILE.png or FILE.pdf.")
    return structure.draw(_graph(args, any_cycles=True), args.statement)


def verify(args: Namespace) -> Answer:
    return verification.verify(*map(Path, args.files), timeout=args.timeout)
