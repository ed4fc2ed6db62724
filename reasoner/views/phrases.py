"""Phrases that the reports of several commands share."""

from collections.abc import Iterable, Sequence

from reasoner.distributions.classes import PAPERS, Within, is_kind, member_of
from reasoner.graphs import edges
from reasoner.graphs.criterion import criterion_name
from reasoner.graphs.evidence import Walk
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS
from reasoner.kernel.premise_questions import Entailment, Premises, SufficiencyQuestion
from reasoner.logic.axioms import load
from reasoner.logic.evidence import Violation
from reasoner.logic.rules import Rule, read_rule
from reasoner.logic.statement import Statement
from reasoner.views import markup

IN_JSON, AT_LIMIT = markup.hint(" (--json)"), markup.hint(" (--limit)")
#: It has no marks, since error messages use it too.
SEE_CONSISTENT = "'reasoner consistent' lists the conflicts, and the results to drop."
UNCHECKED = "a computation, a citation, or a reading of the graph as another kind"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def steps_in_all(number: int) -> str:
    """The certificate's count, for a terminal alone. A page shows fewer steps, with symmetry folded away."""
    return markup.hint(f", {counted(number, 'step')} in all{IN_JSON}")


def unit(question: Premises) -> str:
    """The noun for what is counted under the question's axioms."""
    return member_noun(elementary=question.rules.is_semigraphoid)


def member_noun(*, elementary: bool) -> str:
    return "elementary statement" if elementary else "ordered triple"


def spell_rule(rule: Rule) -> str:
    """The rule with single spaces, to go into a sentence."""
    return " ".join(markup.rule(rule).split())


def spell_goal(question: Entailment | SufficiencyQuestion) -> str:
    if question.rule is not None:
        return f"the rule {spell_rule(read_rule(f'rule asked: {question.rule}'))}"
    return " and ".join(map(markup.claim, question.goals or [question.goal]))


def braced(names: Iterable[str]) -> str:
    return markup.formula("{" + markup.names(names) + "}")


def spell_edge(edge: edges.MarkedEdge) -> str:
    return markup.formula(edges.spell_edge(edge, markup.name))


def spell_walk(walk: Walk) -> str:
    return markup.formula(walk.spelt(markup.name))


def graph_size(graph: Graph) -> str:
    return f"{counted(len(graph.nodes), 'node')} and {counted(len(graph.shown_edges), 'edge')}"


def describe_graph(graph: Graph) -> str:
    size = graph_size(graph)
    return (
        f"{graph.shown_kind}{' (given as a MAG)' * graph.is_mag} with {size}, read by {criterion_name(graph)}"
    )


def order_line(order: Sequence[str]) -> list[str]:
    return [f"Order: {', '.join(map(markup.name, order))}."] if order else []


def about_observed_nodes(graph: Graph) -> str:
    given = f", given the selected {markup.names(graph.selected)}" if graph.selected else ""
    return f"This is about the observed nodes{given}."


def about_any_nodes(graph: Graph) -> str:
    given = f"The selected {markup.names(graph.selected)} is given too, unless it is asked about."
    return given if graph.selected else "Latent nodes are used like the others here."


def violation_line(violation: Violation) -> str:
    return f"{violation.rule} fails: it {has_but_lacks('has', violation.premises, violation.alternatives)}."


def has_but_lacks(verb: str, premises: Iterable[Statement], alternatives: Iterable[Statement]) -> str:
    having, lacking = " and ".join(map(markup.statement, premises)), list(map(markup.statement, alternatives))
    return f"{verb} {having}, but not {' nor '.join(lacking)}" if having else f"lacks {' and '.join(lacking)}"


def papers_of(rules: Iterable[str]) -> list[str]:
    """The sources of the published rules among these."""
    names = set(rules)
    return sorted(paper for file, paper in PAPERS.items() if names and not names.isdisjoint(load(file)))


def published_rules(rules: Iterable[str]) -> list[str]:
    papers = papers_of(rules)
    return [f"It rests on rules that are proved in {' and '.join(papers)}."] if papers else []


def lone_nodes(graph: Graph) -> list[str]:
    """The nodes that have no edge."""
    return [name for node, name in enumerate(graph.nodes) if not graph.adjacent(node)]


def spell_graph(graph: Graph) -> str:
    """The graph as a user would type it."""
    return "; ".join([*map(spell_edge, graph.shown_edges), *map(markup.name, lone_nodes(graph))])


def member_on(within: Within, variables: int) -> str:
    """The noun for a member of the class. A graph's size is named, since the answer depends on it."""
    return member_of(within) + f" on {counted(variables, 'variable')}" * is_kind(within)


def what_a_kind_assumes(within: Within | None) -> list[str]:
    if not is_kind(within):
        return []
    row = KINDS[within]
    latent = "An arc allows for a latent common cause" if "<->" in row.edge_types else "No variable is latent"
    faithful = f"a statement holds iff the graph separates it, by {row.criterion}"
    return [f"Assumed: {faithful}. {latent}{', and there is no feedback' if row.is_acyclic else ''}."]
