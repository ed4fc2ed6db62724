"""Which sets give the total effect of an exposure on an outcome, if one adjusts for them?"""

from functools import partial

from reasoner.answers.adjust import AdjustAnswer, Unamenable
from reasoner.engines.graphs.adjustment import CausalPaths, bias
from reasoner.engines.graphs.completion import completed, shared_by_mags
from reasoner.engines.graphs.cuts import SeparatorTask
from reasoner.engines.graphs.possible_paths import PossiblePaths
from reasoner.engines.graphs.separation import separated
from reasoner.errors import InputError
from reasoner.graphs.edges import MarkedEdge, spell_edge
from reasoner.graphs.evidence import Backdoor, Bias, Forbidden
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS
from reasoner.graphs.validity import misfit, not_a_mag
from reasoner.kernel.adjustment import AdjustQuestion
from reasoner.logic.evidence import Computation
from reasoner.logic.names import spell_all
from reasoner.questions.common import answered
from reasoner.questions.separators import named_separators


def adjust(question: AdjustQuestion, limit: int) -> AdjustAnswer:
    graph = question.graph
    is_class = graph.is_mag or graph.has_members
    if graph.criterion is not None:
        raise InputError("Adjustment is not defined for a separation table of your own (--criterion).")
    if not is_class:
        _require_diagram(graph)
    sets = question.exposure, question.outcome, question.required, question.allowed
    x, y, required, allowed = (frozenset(graph.universe.numbers(names)) for names in sets)
    form = partial(AdjustAnswer, question=question)

    def work() -> AdjustAnswer:
        possible = PossiblePaths(graph, _shared_marks(graph), x, y) if is_class else None
        member = CausalPaths(graph, x, y)
        paths = possible or member
        notes = () if paths.first_edges else (_no_effect(question),)

        def no(cause: Forbidden | Bias | Unamenable) -> AdjustAnswer:
            answer = partial(form, verdict="no", sets=(), complete=True, notes=notes)
            if is_class or isinstance(cause, Unamenable):
                return answer(evidence=Computation("search"), obstacle=cause)
            return answer(evidence=cause)

        if possible and (doubt := _unamenable(graph, possible)):
            return no(doubt)
        if used := required & paths.forbidden:
            return no(paths.why_forbidden(min(used)))
        backdoor, task = member.backdoor_graph(), SeparatorTask(x, y, required, allowed - paths.forbidden)
        if open_path := bias(backdoor, task):
            return no(open_path)
        found, is_complete = named_separators(backdoor, task, question.which, limit)
        yes = partial(form, verdict="yes", sets=found, complete=is_complete, notes=notes)
        if is_class:
            return yes(evidence=Computation("search"))
        selected = graph.universe.numbers(graph.selected)
        return yes(
            evidence=Backdoor(frozenset((graph.nodes[u], graph.nodes[v]) for u, v in member.first_edges)),
            # Correa, Tian and Bareinboim 2018, where nothing is measured outside the sample.
            population=separated(backdoor, (y, selected, ())) if selected else None,
        )

    return answered(form, work)


def _no_effect(question: AdjustQuestion) -> str:
    ends = f"from {spell_all(question.exposure)} to {spell_all(question.outcome)}"
    return f"No causal path leads {ends}, so by this graph there is no effect."


def _require_diagram(graph: Graph) -> None:
    needs = "Adjustment needs a DAG, an ADMG, a PDAG, a MAG or a PAG"
    if graph.shown_kind == "sigma":
        raise InputError(f"{needs}. The criterion here does not cover feedback (sigma).")
    is_chain_graph = KINDS[graph.kind].is_chain_graph
    if reason := f"it is a chain graph ({graph.kind})" if is_chain_graph else misfit(graph, "admg"):
        may_be_cpdag = "--" in graph.edge_types and "<->" not in graph.edge_types
        hint = " If it is a CPDAG, say so with --kind pdag or the header pdag." if may_be_cpdag else ""
        raise InputError(f"{needs}, but {reason}.{hint}")


def _shared_marks(graph: Graph) -> list[MarkedEdge]:
    """The edges, with each mark that all members have. Raises InputError where no criterion applies."""
    edges: list[MarkedEdge] = completed(graph) if graph.original else list(graph.edges)
    if graph.shown_kind == "pdag":
        return edges
    if line := next((each for each in edges if each[1] in ("--", "@--")), None):
        raise InputError(
            f"The edge {spell_edge(line)} stands for selection bias, "
            "which the adjustment criterion for MAGs and PAGs does not cover."
        )
    if graph.original:
        _require_whole_class(graph, edges)
    elif reason := not_a_mag(graph):
        raise InputError(f"The graph is no MAG: {reason}.")
    return edges


def _require_whole_class(graph: Graph, edges: list[MarkedEdge]) -> None:
    shared = set(shared_by_mags(graph))
    if extra := next((each for each in edges if each not in shared), None):
        raise InputError(
            f"The edge {spell_edge(extra)} has a mark that equivalent MAGs do not all share, and the "
            "adjustment criterion does not cover such knowledge. Use the PAG of the whole class "
            "(convert --to pag), or one MAG (--kind mag)."
        )


def _unamenable(graph: Graph, paths: PossiblePaths) -> Unamenable | None:
    for u, v in paths.first_edges:
        is_arrow = paths.marks.is_arrow(u, v)
        if not is_arrow or (graph.shown_kind != "pdag" and not paths.is_visible(u, v)):
            return Unamenable(paths.path_from(u, v), is_arrow)
    return None
