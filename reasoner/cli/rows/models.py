"""The commands that list, count or build whole models."""

import os
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

import reasoner as r
from reasoner.answers.census import Ask
from reasoner.answers.count import UpTo
from reasoner.api.counting import MODELS_LIMIT
from reasoner.api.distributions import RepresentingClass
from reasoner.api.model import DEFAULT_LIMIT
from reasoner.cli import inputs
from reasoner.cli.command import Command
from reasoner.cli.inputs import Keywords
from reasoner.cli.options import (
    AXIOMS,
    AXIOMS_OR_NONE,
    COVARIANCE,
    ENGINE,
    FROM,
    GRAPH,
    HOW_TO_READ,
    LIMIT,
    PREMISES,
    TABLE,
    TO,
    TOLERANCE,
    WITHIN,
    Option,
    choice,
    names,
    switch,
)
from reasoner.errors import InputError
from reasoner.formats.files import located, read_text
from reasoner.formats.statements import statement_lines
from reasoner.graphs.kinds import Kind
from reasoner.limits import DEFAULT_TIMEOUT
from reasoner.syntax.statements import is_claim

_DERIVE_LINES = 200

_OTHER = "a graph, or a file of statements"


def _sources(args: Namespace) -> Keywords:
    if len(args.compare or ()) > 1:
        raise InputError("--compare takes one other model, but is given more than once.")
    others = [_statements_in(other) for other in [*(args.intersect or ()), *(args.compare or ())]]
    if None not in others:
        keywords = inputs.premises(args)
    elif args.graph is None:
        keywords = inputs.premises(args, but=[option.keyword for option in HOW_TO_READ])
    else:
        keywords = inputs.premises(_how_to_read(args, is_other=False))
    if _uses_alpha(list(filter(None, others)), args) and not _uses_alpha(args.premise_file or [], args):
        keywords["alpha"] = None
    return keywords | {"variables": inputs.names_if_given(args.variables, "--variables")}


def _how_to_read(args: Namespace, *, is_other: bool) -> Namespace:
    """An option has one value for all graphs, or a second for the others. Marks are for --graph alone."""
    values = {
        o: inputs.for_each_graph(vars(args)[o], f"--{o}")[is_other] for o in ("kind", "coding", "format")
    }
    marks = dict.fromkeys(["latent", "selected", "deterministic"] * is_other)
    return Namespace(**vars(args) | values | marks)


def _uses_alpha(sources: Sequence[str | Path], args: Namespace) -> bool:
    from reasoner.formats.logs import has_p_values

    for file in (source for source in sources if isinstance(source, Path) and args.alpha is not None):
        if not file.is_file():  # A pipe can be read only once, so it is taken to have p-values.
            return True
        text = read_text(file)
        with located(file):
            if has_p_values(text):
                return True
    return False


def _statements_in(argument: str) -> str | Path | None:
    """The argument as premises, or None if it stands for a graph."""
    from reasoner.formats.logs import log_sheet

    if is_claim(argument):
        return argument
    # Path.is_file would raise for the text of a graph that is too long for a file's name.
    if not os.path.isfile(argument):  # noqa: PTH113
        return None
    lines = statement_lines(text := read_text(argument)).statements
    with located(argument):
        is_list = not lines or is_claim(lines[0][1]) or log_sheet(text) is not None
    return Path(argument) if is_list else None


def _other(model: r.Model, argument: str, args: Namespace) -> r.Model | r.Graph:
    """Statements are closed as the premises are, on the model's variables."""
    if (premises := _statements_in(argument)) is None:
        return inputs.the_graph(args if args.graph is None else _how_to_read(args, is_other=True), argument)
    return r.derive(
        [premises],
        axioms=args.axioms,
        within=args.within,
        variables=model.variables,
        alpha=args.alpha if _uses_alpha([premises], args) else None,
        timeout=DEFAULT_TIMEOUT if args.timeout is None else args.timeout,
    )


def _listed(model: r.Model, args: Namespace) -> r.Answer:
    if (given := inputs.names_if_given(args.conditional, "--conditional", model.variables)) is not None:
        with located("--conditional"):
            model = model.conditional(given)
    if (kept := inputs.names_if_given(args.marginal, "--marginal", model.variables)) is not None:
        with located("--marginal" + " (which comes after --conditional)" * (given is not None)):
            model = model.marginal(kept)
    model = model.dual() if args.dual else model
    for argument in args.intersect or ():
        with located("--intersect"):
            model = model.intersection(_other(model, argument, args))
    with located("--compare"):
        other = None if args.compare is None else _other(model, args.compare[0], args)
    default = DEFAULT_LIMIT if args.json or args.output else _DERIVE_LINES
    limit = default if args.limit is None else args.limit
    about = inputs.names_if_given(args.about, "--about", model.variables) or ()
    return model.answer(limit, about=about, size=args.size, strongest=args.strongest, compare=other)


JOB = "List, count and build independence models"
ROWS = [
    Command(
        r.derive,
        r.DeriveAnswer,
        "Which statements follow from the premises, or hold in a distribution?",
        "-p 'a _||_ b, c | d'",
        [
            *PREMISES,
            AXIOMS_OR_NONE,
            WITHIN.but(f"in place of axioms, {WITHIN.help}"),
            ENGINE,
            TABLE.but("in place of premises, a CSV of probabilities or counts"),
            COVARIANCE.but("in place of premises, a CSV of a matrix"),
            TOLERANCE.but(
                "a violation up to this counts as none (default: undecided if rounding may explain it)"
            ),
            names("--variables", "those that no premise mentions; or the only columns to read"),
            names("--conditional", "first, take these as always given"),
            names("--marginal", "second, keep only these variables"),
            switch("--dual", "third, take the dual"),
            Option(
                "--intersect", f"fourth, keep what this has too: {_OTHER}", action="append", metavar="OTHER"
            ),
            Option(
                "--compare",
                f"last, ask whether the result equals this: {_OTHER}",
                action="append",
                metavar="OTHER",
            ),
            names("--about", "list those about this variable, or this pair"),
            Option("--size", "list those with K variables given", type=int, metavar="K"),
            switch("--strongest", "list those that no other gives by S2 and S3"),
            LIMIT.but(f"list at most N (default: {_DERIVE_LINES}, or {DEFAULT_LIMIT:,} in JSON or a file)"),
        ],
        _sources,
        _listed,
    ),
    Command(
        r.count,
        r.CountAnswer,
        "How many independence models are there, and which?",
        "4 --axioms gaussoid --up-to renaming --list",
        [
            Option("variables", "the number of variables, with those of the premises", type=int, metavar="N"),
            *PREMISES,
            AXIOMS_OR_NONE,
            WITHIN,
            choice(
                "--up-to", "count classes of models (duality includes renaming)", UpTo, metavar="SYMMETRY"
            ),
            switch("--list", "list the models too, one a line"),
            LIMIT.but(f"list at most N models (default: all, or {MODELS_LIMIT:,} in JSON or a file)"),
        ],
        inputs.premises,
    ),
    Command(
        r.census,
        r.CensusAnswer,
        "For how many small graphs of a kind is the answer yes?",
        "dag 5 --from pairwise --compare -o rows.csv",
        [
            choice("kind", "the kind of graph", Kind, metavar="KIND"),
            Option("nodes", "the number of nodes", type=int, metavar="N"),
            FROM,
            TO,
            choice("--ask", "another question, in place of --from", Ask),
            AXIOMS,
            switch("--compare", "also with S5, with S6, and with both"),
            Option("--resume", "keep finished parts here; -o FILE.csv does so by itself", metavar="FILE"),
            Option("--workers", "default: all local cores", type=int, metavar="N"),
            Option("--scheduler", "run on this Dask cluster", metavar="ADDRESS"),
        ],
    ),
    Command(
        r.represent,
        r.RepresentAnswer,
        "Which distribution has exactly the graph's independences?",
        "'a -> c <- b; c -- d'",
        [*GRAPH, choice("--within", "the distributions", RepresentingClass, metavar="CLASS")],
        inputs.graph,
    ),
]
