"""Shortening a proof by replaying it with larger sets, under S1–S4 with or without S5 and S6.

One statement covers another if it gives it by decomposition and weak union. A proof through elementary
statements keeps breaking its premises into small pieces, and joining those. The replay does not break them
up: for each step it keeps a strong statement that covers the step. Where the old proof joins two pieces,
the new one joins as much of the two strong statements as the rule allows. Later steps are often covered by
that result already, and are then left out.

Example. The premises are `a _||_ b, c` and `a _||_ d | b, c`, and the goal is `a _||_ c, d`. The old proof
weakens the first to `a _||_ b | c`, contracts that with the second, and needs five inferences in all. At
that contraction the replay still has the whole first premise, so it gets `a _||_ b, c, d`. That covers
every later step, and one decomposition ends the proof.

Source: particular to this project.
"""

from reasoner.engines.proofs.builder import NoProof, ProofBuilder
from reasoner.limits import checkpoint
from reasoner.logic.evidence import PREMISE
from reasoner.logic.triples import Triple, covers, mirror, support

#: A step is compared with this many of the strong statements found first, and as many found last.
_COMPARED = 100


def strengthened(old: ProofBuilder, goal: Triple) -> ProofBuilder:
    new = ProofBuilder()
    try:
        known = [new.premise(premise) for premise in old.premises([goal])]
        strong: dict[Triple, Triple] = {}
        for triple in old.needed([goal]):
            checkpoint()
            rule, sources = old.reasons[triple]
            in_hand = [triple] if rule == PREMISE else [strong[source] for source in sources]
            candidates = [*known[:_COMPARED], *in_hand, *known[-_COMPARED:]]
            cover = next(
                (each for each in candidates if covers(each, triple) or covers(mirror(each), triple)), None
            )
            if cover is None:
                first, second = (
                    s if covers(s, t) else mirror(s) for s, t in zip(in_hand, sources, strict=True)
                )
                known.append(cover := _joined(new, rule, first, second))
            strong[triple] = cover
        new.weaken(strong[goal], goal)
    except NoProof:
        return old
    return new


def _joined(builder: ProofBuilder, rule: str, first: Triple, second: Triple) -> Triple:
    """Weaken the two statements just enough to fit S4, S5 or S6, and join them by that rule."""
    a = first[0] & second[0]
    b = first[1] & (~second[2] if rule == "S6" else support(second))
    d = second[1] & (support(first) if rule == "S5" else ~first[2]) & ~b
    given = (first[2] | second[2]) & ~(b | d)
    parts = (a, b, given | d * (rule == "S5")), (a, d, given | b * (rule != "S6"))
    for whole, part in zip((first, second), parts, strict=True):
        builder.weaken(whole if whole in builder else mirror(whole), part)
    return builder.join(rule, *parts)
