"""The options of each command."""

import argparse
import re

from reasoner.api.structure import MARKOV_LIMIT, SEPARATORS_LIMIT
from reasoner.distributions.classes import CLASSES
from reasoner.engines.choice import ENGINES
from reasoner.formats.graphs.table import NAMES as FORMAT_NAMES
from reasoner.graphs.kinds import KINDS
from reasoner.syntax.axioms import FAMILIES

_GRAPH = "a file, - for standard input, or the text itself, such as 'a -> b <- c'"
_PROPERTIES = (
    "pairwise, pairwise-nondescendant, local, ordered-local, connected-set, block-recursive or global"
)


#: What the shell offers for these options.
WORDS: dict[str, list[str]] = {
    **{option: re.findall(r"[\w-]{3,}", _PROPERTIES) for option in ("start", "to", "property")},
    "kind": list(KINDS),
    "format": FORMAT_NAMES,
    "engine": list(ENGINES),
    "axioms": list(FAMILIES),
    "within": list(CLASSES),
}


#: Those that `_graph_options` adds.
GRAPH_OPTIONS = "kind", "format", "coding", "latent", "selected", "criterion"


def _graph_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--kind", help=f"how to read the graph: {', '.join(KINDS)} (default: the first that fits)"
    )
    parser.add_argument("--format", help=f"{', '.join(FORMAT_NAMES)} (default: the one that the text shows)")
    parser.add_argument(
        "--coding",
        help="for a matrix: 0/1 (row to column), pcalg, ggm or causal-learn; "
        "for an edge list: directed or undirected",
    )
    for role, meaning in ("latent", "unobserved"), ("selected", "always given"):
        parser.add_argument(
            f"--{role}", action="append", default=[], metavar="NODES", help=f"mark these too as {meaning}"
        )
    parser.add_argument("--criterion", metavar="FILE.walk", help="a separation table of your own")


def _graph(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("graph", metavar="GRAPH", help=_GRAPH)
    _graph_options(parser)


def _order(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--order", metavar="NODES", help="the topological order for ordered-local, as a,b,c")


def _axiom_list(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--axioms",
        default="semigraphoid",
        help=f"a comma list of S1…S6, their names, {', '.join(FAMILIES)}, or .rules files; "
        "a leading + adds to semigraphoid (default: %(default)s)",
    )


def _axioms(parser: argparse.ArgumentParser) -> None:
    _axiom_list(parser)
    parser.add_argument("--engine", default="auto", help=f"{', '.join(ENGINES)} (default: auto)")
    _order(parser)


def _premises(parser: argparse.ArgumentParser) -> None:
    _sources(parser)
    _axioms(parser)


def _sources(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-p", "--premise", action="append", default=[], metavar="STATEMENT", help="repeatable"
    )
    parser.add_argument(
        "--premise-file", action="append", default=[], metavar="FILE", help="a statement a line"
    )
    parser.add_argument("--graph", metavar="GRAPH", help=_GRAPH)
    parser.add_argument("--from", dest="start", metavar="PROP", help=f"the graph's premises: {_PROPERTIES}")
    _graph_options(parser)


def check(parser: argparse.ArgumentParser) -> None:
    _graph(parser)
    parser.add_argument("--from", dest="start", required=True, metavar="PROP", help=_PROPERTIES)
    parser.add_argument("--to", default="global", metavar="PROP", help="default: global")
    _axioms(parser)


def prove(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "goal", nargs="?", metavar="GOAL", help="such as 'a, b _||_ c | d'; may have not and or"
    )
    parser.add_argument(
        "--rule", help="in place of a goal and premises: 'A _||_ B | C and … => …', for all sets"
    )
    _premises(parser)


def derive(parser: argparse.ArgumentParser) -> None:
    _premises(parser)
    parser.add_argument(
        "--about", default=(), metavar="NAMES", help="list those about this variable, or this pair"
    )
    parser.add_argument("--size", type=int, metavar="K", help="list those with K variables given")
    parser.add_argument(
        "--strongest", action="store_true", help="list those that no other gives by S2 and S3"
    )
    parser.add_argument(
        "--limit", type=int, metavar="N", help="list at most N (default: 200, or 10,000 in JSON)"
    )


def sufficiency(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("subject", metavar="GRAPH|GOAL", help="a graph, or else a goal that has premises")
    parser.add_argument("--to", default="global", metavar="PROP", help="default: global")
    _premises(parser)
    parser.set_defaults(axioms="compositional-graphoid")


def implies(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("goal", metavar="GOAL", help="such as 'a, b _||_ c | d'; may have not and or")
    parser.add_argument(
        "--within", default="discrete", metavar="CLASS", help="discrete (the default), positive or gaussian"
    )
    _sources(parser)
    _order(parser)
    parser.set_defaults(axioms=None, engine=None)


def fit(parser: argparse.ArgumentParser) -> None:
    _graph(parser)
    parser.add_argument(
        "--table", metavar="FILE", help="CSV: a column for each node, and one of probabilities or counts"
    )
    parser.add_argument("--covariance", metavar="FILE", help="CSV: a header of nodes, and a row for each")
    parser.add_argument(
        "--tolerance",
        type=float,
        metavar="SIZE",
        help="a violation up to this counts as none (default: one that rounding may explain gives unknown)",
    )


def represent(parser: argparse.ArgumentParser) -> None:
    _graph(parser)
    parser.add_argument(
        "--within", default="gaussian", metavar="CLASS", help="gaussian (the default) or discrete"
    )


def count(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("variables", type=int, metavar="N", help="the number of variables")
    _axiom_list(parser)


def separated(parser: argparse.ArgumentParser) -> None:
    _graph(parser)
    parser.add_argument("statement", nargs="?", metavar="STATEMENT", help="such as 'a, b _||_ c | d'")
    parser.add_argument("--queries", metavar="FILE", help="a statement a line")


def markov(parser: argparse.ArgumentParser) -> None:
    _graph(parser)
    parser.add_argument(
        "--property", default="minimal", metavar="PROP", help=f"minimal (the default), {_PROPERTIES}"
    )
    parser.add_argument(
        "--limit", type=int, default=MARKOV_LIMIT, metavar="N", help="list at most N (default: %(default)s)"
    )
    _order(parser)


def separators(parser: argparse.ArgumentParser) -> None:
    _graph(parser)
    parser.add_argument("a", metavar="A", help="a node, or several, as a,b")
    parser.add_argument("b", metavar="B")
    parser.add_argument("--smallest", action="store_true", help="one with fewest nodes")
    parser.add_argument("--all", action="store_true", help="every minimal one")
    parser.add_argument(
        "--include", action="append", default=[], metavar="NODES", help="those that must be used"
    )
    parser.add_argument("--among", action="append", metavar="NODES", help="those that may be (default: all)")
    parser.add_argument(
        "--limit", type=int, default=SEPARATORS_LIMIT, metavar="N", help="default: %(default)s"
    )


def inspect(parser: argparse.ArgumentParser) -> None:
    _graph(parser)
    parser.add_argument("--axioms", help="also say whether the graph's model obeys these")


def equivalent(parser: argparse.ArgumentParser) -> None:
    _graph(parser)
    parser.add_argument("second", metavar="GRAPH", help="--kind lwf,amp gives each graph its own kind")


def census(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", metavar="KIND", help=", ".join(KINDS))
    parser.add_argument("nodes", type=int, metavar="N", help="the number of nodes")
    parser.add_argument("--from", dest="start", metavar="PROP", help=_PROPERTIES)
    parser.add_argument("--to", default="global", metavar="PROP", help="default: global")
    parser.add_argument(
        "--ask", default="check", help="in place of --from: closed, maximal, models or representable"
    )
    _axiom_list(parser)
    parser.add_argument("--compare", action="store_true", help="also with S5, with S6, and with both")
    parser.add_argument(
        "--resume", metavar="FILE", help="keep finished parts here; -o FILE.csv does so by itself"
    )
    parser.add_argument("--workers", type=int, metavar="N", help="default: all local cores")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask cluster")


def draw(parser: argparse.ArgumentParser) -> None:
    _graph(parser)
    parser.add_argument(
        "statement", nargs="?", metavar="STATEMENT", help="its sets and an active walk get colour"
    )


def verify(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="an answer saved by --json or -o FILE.json")
