"""Ways to put the oracles' problems to the public API, and what every answer must satisfy."""

import reasoner as r
from reasoner.graphs.evidence import Countermodel
from reasoner.logic.evidence import Proof
from tests import oracles
from tests.strategies import as_triple


def public_graph(sketch):
    lines = [*sketch.nodes, *map(" ".join, sketch.marked_edges)]
    return r.Graph.parse("".join(f"{line}; " for line in lines), kind=sketch.kind)


def engines_for(axioms):
    return ["z3", "diagram"] if axioms in oracles.EXTENSIONS else ["z3"]


def verified(answer):
    """The answer, provided that it has a proof or a countermodel which `verify` accepts from its JSON."""
    assert isinstance(answer.evidence, Proof if answer else Countermodel)
    finding = r.verify(answer.to_json())
    assert finding.verdict == "yes", str(finding)
    return answer


def assert_nothing_is_spare(proof, goals):
    """Each step is a goal or is cited by a later one, and no statement is proved twice."""
    statements = [as_triple(step.statement) for step in proof.steps]
    cited = {source for step in proof.steps for source in step.sources}
    assert {s for number, s in enumerate(statements) if number not in cited} <= set(goals)
    assert len(set(statements)) == len(statements)


def assert_is_a_proof(proof, goal, premises, axioms):
    """By the oracle's reading of the axioms, which owes nothing to the kernel or to encodings/."""
    statements = [as_triple(step.statement) for step in proof.steps]
    assert statements[-1] == goal
    assert_nothing_is_spare(proof, [goal])
    for number, step in enumerate(proof.steps):
        if step.rule == "premise":
            assert statements[number] in premises
        else:
            sources = {statements[:number][source] for source in step.sources}
            assert step.rule in axioms
            assert statements[number] in oracles.consequences(sources, [step.rule])
