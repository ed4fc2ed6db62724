"""An answer in one sentence, and the setting in which it holds."""

from reasoner.distributions.classes import CLASSES, paper_of
from reasoner.graphs.criterion import criterion_name
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS
from reasoner.kernel.certificate import (
    AnyCertificate,
    Census,
    Check,
    Count,
    Derive,
    Draw,
    Equivalent,
    Fit,
    Implies,
    Inspect,
    Lattice,
    Markov,
    Prove,
    Represent,
    Separated,
    Separators,
    Sufficiency,
    Verify,
)
from reasoner.kernel.graph_questions import SeparatorsQuestion
from reasoner.kernel.premise_questions import Premises
from reasoner.logic.axioms import spell_axioms
from reasoner.logic.claims import spell_claim
from reasoner.logic.evidence import Limit, Theorem, Violation, rules_used
from reasoner.logic.names import spell_all


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def unit(question: Premises) -> str:
    """What a count counts."""
    return "elementary statement" if question.rules.is_semigraphoid else "ordered triple"


def headline(answer: AnyCertificate) -> str:
    if isinstance(answer.evidence, Limit):
        return f"Unknown: {answer.evidence.reason}."
    yes = answer.verdict == "yes"
    word = answer.verdict.capitalize()
    match answer:
        case Implies(question=claim, conflict=None):
            truth, noun = "is true of every" if yes else "is false for some", CLASSES[claim.within].noun
            return f"{word}: {spell_claim(claim.goal)} {truth} {noun} that has the premises."
        case Implies():
            return "The premises contradict each other, so no distribution has them, and every goal follows."
        case Represent(question=wish):
            which = f"this {CLASSES[wish.within].noun} is" if yes else f"no {CLASSES[wish.within].noun} is"
            return f"{word}: {which} faithful to the graph."
        case Fit(question=fitting):
            within = f", to within {fitting.tolerance:g}" if fitting.tolerance else ""
            return (
                f"{word}: the distribution {'is' if yes else 'is not'} globally Markov to the graph{within}."
            )
        case Prove(question=asked, conflict=tuple()):
            return f"The premises contradict each other under {asked.rules}, so every goal follows."
        case Prove(question=asked):
            goal = spell_claim(asked.goal) if asked.rule is None else f"the rule {asked.rule}"
            return f"{word}: {goal} {'follows' if yes else 'does not follow'} under {asked.rules}."
        case Sufficiency(question=needs):
            start = f"from the {needs.start} one" if needs.start else "from each one listed"
            aim = spell_claim(needs.goal) if needs.goal else f"the {needs.to} property {start}"
            if not yes:
                return f"No: even {needs.rules} together do not give {aim}."
            return f"The least sets of axioms, among {needs.rules}, that give {aim}."
        case Count(question=models, count=count):
            return f"Models on {counted(models.variables, 'variable')} that obey {models.rules}: {count:,}."
        case Check(question=q):
            gives = "gives" if yes else "does not give"
            return f"{word}: the {q.start} property {gives} the {q.to} one under {q.rules}."
        case Derive(question=premises, count=count):
            return f"Under {premises.rules}, the premises give {counted(count or 0, unit(premises))}."
        case Separated(question=queries, results=None):
            return f"{word}: the graph {'separates' if yes else 'does not separate'} {queries.statements[0]}."
        case Separated(results=results):
            return (
                f"The graph separates {sum(results or ()):,} of {counted(len(results or ()), 'statement')}."
            )
        case Markov(question=reading, statements=statements, complete=complete):
            size = counted(len(statements), "statement")
            size = size if complete else f"more than the {size} listed (--limit)"
            return f"The {reading.property} property has {size}."
        case Separators(question=sides, separators=found):
            between = f"{spell_all(sides.a)} from {spell_all(sides.b)}"
            if not yes:
                return f"No: no set{' of those allowed' * _is_restricted(sides)} separates {between}."
            if sides.which == "all":
                return f"{counted(len(found or ()), 'minimal separator')} of {between}."
            return f"A {sides.which} separator of {between}."
        case Inspect(question=inspection) if inspection.axioms:
            return f"{word}: the graph's model {'obeys' if yes else 'does not obey'} {inspection.rules}."
        case Inspect(kind=kind):
            return f"The graph is read as {kind}: {KINDS[kind].title}."
        case Census(question=survey):
            which = f"{'simple ' * (survey.kind == 'mixed')}graphs of the kind {survey.kind}"
            numbers = f"{answer.graphs:,} up to isomorphism, and {answer.labelled:,} labelled"
            return f"On {counted(survey.nodes, 'node')}, the {which} number {numbers}."
        case Draw(question=drawn, walk=walk):
            active = f", with an active walk for {drawn.statements[0]}" if walk else ""
            return f"A picture of the graph{active}."
        case Equivalent():
            return f"{word}: the graphs {'have' if yes else 'do not have'} the same model."
        case Verify(results=findings):
            verified = sum(finding.verdict == "yes" for finding in findings)
            return f"Verified {verified:,} of {counted(len(findings), 'answer')}."


def _is_restricted(sides: SeparatorsQuestion) -> bool:
    return bool(sides.include or sides.among is not None or sides.graph.latent or sides.graph.selected)


def describe_graph(graph: Graph) -> str:
    size = f"{counted(len(graph.nodes), 'node')} and {counted(len(graph.edges), 'edge')}"
    return f"{graph.kind} with {size}, read by {criterion_name(graph)}"


def what_is_established(answer: AnyCertificate) -> str:
    sentences = [f"its evidence ({answer.evidence.kind}) establishes this.", headline(answer)]
    if isinstance(answer.question, Premises) and answer.question.premises:
        sentences.append(f"It has {counted(len(answer.question.premises), 'premise')} of its own.")
    if isinstance(answer, Check) and answer.verdict == "no":
        sentences.append("Its counts and its advice are not re-checked.")
    if papers := sorted({paper for rule in _rules_behind(answer) if (paper := paper_of(rule))}):
        sentences.append(f"It rests on rules that are proved in {' and '.join(papers)}.")
    if isinstance(answer, Fit):
        sentences.append("Its other findings, and what rounding may explain, are not re-checked.")
    if isinstance(answer, Inspect):
        sentences.append("Its description of the graph is not re-checked.")
    if isinstance(answer, Sufficiency):
        sentences += [f"{spell_axioms(answer.kept)} were not varied."] * bool(answer.kept)
        sentences += ["Its sets of premises are not re-checked."] * bool(answer.minimal_premises)
    if answer.assumptions:
        sentences.append(f"It rests on these assumptions: {'; '.join(answer.assumptions)}.")
    return " ".join(sentences)


def _rules_behind(answer: AnyCertificate) -> set[str]:
    if not isinstance(answer, Implies | Represent):
        return set()
    return {answer.evidence.rule} if isinstance(answer.evidence, Violation) else rules_used(answer.evidence)


def why_unchecked(answer: AnyCertificate) -> str:
    if isinstance(answer.evidence, Limit):
        return "its verdict is unknown"
    if isinstance(answer.evidence, Theorem):
        return f"it rests on a published theorem: {answer.evidence.source}"
    if isinstance(answer.evidence, Lattice):
        return "some of its trials rest on a computation or a theorem; the others hold"
    return "it rests on a computation, and carries no evidence"
