"""An answer in one sentence, and the setting in which it holds."""

from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS
from reasoner.kernel.certificate import AnyCertificate, Check, Derive, Markov, Prove, Separated, Verify
from reasoner.kernel.question import Premises
from reasoner.logic.evidence import Limit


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
        case Prove(question=entailment):
            follows = "follows" if yes else "does not follow"
            return f"{word}: {entailment.goal} {follows} under {entailment.rules}."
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
        case Verify(results=findings):
            verified = sum(finding.verdict == "yes" for finding in findings)
            return f"Verified {verified:,} of {counted(len(findings), 'answer')}."


def describe_graph(graph: Graph) -> str:
    size = f"{counted(len(graph.nodes), 'node')} and {counted(len(graph.edges), 'edge')}"
    return f"{graph.kind} with {size}, read by {KINDS[graph.kind].criterion}"


def what_is_established(answer: AnyCertificate) -> str:
    return f"its {answer.evidence.__struct_config__.tag} establishes this. {headline(answer)}"


def why_unchecked(answer: AnyCertificate) -> str:
    if isinstance(answer.evidence, Limit):
        return "its verdict is unknown"
    return "it rests on a computation, and carries no evidence"
