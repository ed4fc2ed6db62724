"""Lifting a proof through elementary statements back to sets, under S1–S4 with or without S5 and S6.

The proof is replayed with a stronger statement in hand for each of its steps. A step that joins two
statements then joins as much of them as it can, and later steps that this covers are not needed.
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
    """The strongest statement that S4, S5 or S6 gives from something that each of the two covers."""
    a = first[0] & second[0]
    b = first[1] & (~second[2] if rule == "S6" else support(second))
    d = second[1] & (support(first) if rule == "S5" else ~first[2]) & ~b
    given = (first[2] | second[2]) & ~(b | d)
    parts = (a, b, given | d * (rule == "S5")), (a, d, given | b * (rule != "S6"))
    for whole, part in zip((first, second), parts, strict=True):
        builder.weaken(whole if whole in builder else mirror(whole), part)
    return builder.join(rule, *parts)
