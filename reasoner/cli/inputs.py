"""Reading the graphs, premises and nodes that arguments name. Each reader gives keywords for a function."""

from argparse import Namespace
from collections.abc import Container, Sequence
from typing import TypeAlias

from reasoner.api.graph import Graph, as_graph
from reasoner.cli.options import HOW_TO_READ
from reasoner.errors import InputError
from reasoner.formats.files import located
from reasoner.formats.graphs.draft import Options
from reasoner.syntax.statements import is_claim, parse_names

Keywords: TypeAlias = dict[str, object]


def the_graph(args: Namespace, argument: str | None = None, *, any_cycles: bool = False) -> Graph:
    """The command's graph, or else the one in `argument`, with all that the options say of it."""
    options = Options(args.kind, any_cycles, args.coding, args.format)
    return _with_options(as_graph(args.graph if argument is None else argument, options), args)


def _with_options(graph: Graph, args: Namespace, other: Graph | None = None) -> Graph:
    """Where two graphs are compared, a node that is to be marked may be in the `other` one alone."""

    def marked(role: str) -> list[str]:
        named = _nodes(graph, getattr(args, role) or [], f"--{role}")
        elsewhere = set(other.nodes) - set(graph.nodes) if other and named else set()
        with located(f"--{role}"):
            return list(graph.names([node for node in named if node not in elsewhere])) if named else []

    graph = graph.marked(
        latent=marked("latent"), selected=marked("selected"), deterministic=marked("deterministic")
    )
    return graph if args.criterion is None else graph.with_criterion(args.criterion)


def names_in(texts: list[str], place: str, known: Container[str]) -> list[str]:
    """Each text is a known name as it stands, or a list of names."""
    with located(place):
        return [name for text in texts for name in ([text] if text in known else parse_names(text))]


def _nodes(graph: Graph, texts: list[str], place: str) -> list[str]:
    return names_in(texts, place, graph.plain.universe.index)


def graph(args: Namespace) -> Keywords:
    return {"graph": the_graph(args)}


def any_graph(args: Namespace) -> Keywords:
    """Where a graph is only shown, it may have cycles."""
    return {"graph": the_graph(args, any_cycles=True)}


def graph_and_nodes(args: Namespace) -> Keywords:
    read = the_graph(args)
    keywords: Keywords = {"graph": read}
    for keyword in "a", "b", "exposure", "outcome":
        if (text := vars(args).get(keyword)) is not None:
            keywords[keyword] = _nodes(read, [text], keyword.upper())
    for keyword in "set", "include", "among":
        if (texts := vars(args).get(keyword)) is not None:
            keywords[keyword] = _nodes(read, texts, f"--{keyword}")
    return keywords


def graphs_or_kinds(args: Namespace) -> Keywords:
    if args.graph is None:
        _refuse_how_to_read(args, "graphs", but=("kind", "criterion"))
        return {}
    if args.second is None:
        raise InputError("Give a second graph; or none, to compare two kinds on all graphs (--kind K1,K2).")
    return _two_graphs(args) | {"kind": None, "criterion": None}


def _two_graphs(args: Namespace) -> Keywords:
    kinds, codings, formats = (
        for_each_graph(getattr(args, o), f"--{o}") for o in ("kind", "coding", "format")
    )
    first, second = (
        as_graph(argument, Options(kinds[i], coding=codings[i], format=formats[i]))
        for i, argument in enumerate([args.graph, args.second])
    )
    return {"first": _with_options(first, args, second), "second": _with_options(second, args, first)}


def for_each_graph(value: str | None, option: str) -> tuple[str | None, str | None]:
    words = [word or None for word in (value or "").split(",")]
    if len(words) > 2:
        raise InputError(f"{option} takes one value for both graphs, or two with a comma between.")
    return words[0], words[-1]


def _refuse_how_to_read(args: Namespace, subject: str, but: Sequence[str]) -> None:
    if stray := [o.keyword for o in HOW_TO_READ if o.keyword not in but and getattr(args, o.keyword)]:
        raise InputError(f"--{stray[0]} applies only to {subject}.")


def premises(args: Namespace, but: Sequence[str] = ()) -> Keywords:
    """`but` has the options that the command takes even with no graph."""
    if args.graph is None:
        _refuse_how_to_read(args, "--graph", but)
    listed = [*(args.premise or ()), *(args.premise_file or ())]
    return {"premises": listed, "graph": None if args.graph is None else the_graph(args)}


def premises_or_rule(args: Namespace) -> Keywords:
    """With a rule, --criterion is for all graphs. Otherwise it is for the one that gives premises."""
    return premises(args) | {"criterion": None} if args.rule is None else premises(args, but=["criterion"])


def graph_or_goal(args: Namespace) -> Keywords:
    has_goal = args.subject is None or args.rule is not None or is_claim(args.subject)
    if args.premise or args.premise_file or args.graph or has_goal:
        return premises(args) | {"goal": args.subject}
    return {"graph": the_graph(args, args.subject)}


def names_if_given(texts: list[str] | None, option: str, known: Sequence[str] = ()) -> list[str] | None:
    """The names in all uses of an option."""
    return None if texts is None else list(dict.fromkeys(names_in(texts, option, known)))
