"""What a case is, and what every answer must satisfy."""

import tempfile
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import reasoner as r
from tests import oracles
from tests.mixed_oracles import Mixed

#: What `verify` made of the certificates of the case in hand.
CERTIFICATES = Counter()


class Case(NamedTuple):
    goal: str = ""
    #: Also the queries of a batch, and the rows of a table: whatever may be dropped one by one.
    premises: tuple = ()
    graph: Mixed | None = None
    other: Mixed | None = None
    #: Nodes of `graph`.
    latent: tuple[str, ...] = ()
    selected: tuple[str, ...] = ()
    deterministic: tuple[str, ...] = ()
    axioms: tuple[str, ...] = oracles.SEMIGRAPHOID
    engine: str = "auto"
    #: The Markov property to start from.
    start: str = ""
    #: A family of axioms, a class of distributions, a kind of graph or a format.
    setting: str = ""
    #: Whatever else the row needs.
    options: dict | None = None

    def __repr__(self):
        fields = (f"{k}={v!r}" for k, v in self._asdict().items() if v != self._field_defaults[k])
        return f"Case({', '.join(fields)})"

    def public_graph(self):
        graph = public(self.graph, latent=self.latent, selected=self.selected)
        return graph.marked(deterministic=self.deterministic) if self.deterministic else graph

    @property
    def observed(self):
        return set(self.graph.nodes) - {*self.latent, *self.selected}

    @property
    def triples(self):
        return list(map(oracles.read, self.premises))


def public(graph, **marks):
    return r.Graph.parse(str(graph), graph.kind, **marks)


def bare(graph):
    """A graph of the product's, for the oracles."""
    return Mixed(graph.kind, tuple(graph.nodes), tuple(graph.edges))


def variables_of(triples):
    return sorted({name for triple in triples for side in triple for name in side})


def unordered(statements):
    return {oracles.unordered(statement.sets) for statement in statements}


def verdict(truth):
    return "yes" if truth else "no"


def verified(answer):
    """The answer, once its certificate has been written, read back and checked."""
    finding = r.verify(answer.to_json())
    assert finding.verdict == ("yes" if answer.checked else "unknown"), f"{finding}\n{answer}"
    CERTIFICATES["verified" if answer.checked else "bare"] += 1
    return answer


def agreed(answer, truth, may_be_open=False):
    """The verdict, which must be the oracle's. Where no method is complete, it may be unknown."""
    allowed = [verdict(truth), *["unknown"] * may_be_open]
    assert answer.verdict in allowed, f"The oracle says {verdict(truth)}, and the product:\n{answer}"
    return verified(answer).verdict


def refused(ask):
    try:
        answer = ask()
    except r.InputError:
        return "refused"
    raise AssertionError(f"This should have been refused:\n{answer}")


@contextmanager
def saved(name, content):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / name).write_bytes(content)
        yield path
