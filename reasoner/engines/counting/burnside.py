"""Counting models up to symmetry, without listing them.

The number of classes is the mean, over all symmetries, of the number of models that a symmetry keeps
unchanged. Such a model has all or none of the statements on each cycle of the symmetry, so one proposition
does for the cycle. Conjugate symmetries keep equally many models, so one of each kind is enough. Only the
identity leaves as many propositions as there were, and the whole takes little longer than its count.

That needs a set of models which the symmetries map to itself. Premises seldom give one, and nor does S5
under duality. So the set that is counted is that of the models of which *some image* obeys those clauses.
Its classes are those that have a member with the premises.

Example. Of the semi-graphoids on three variables, the identity keeps 22, each of the three swaps 10, and
each of the two rotations 4. So there are (22 + 30 + 8) / 6 = 10 up to renaming.

Source: the lemma of Cauchy and Frobenius, often named after Burnside.
"""

from reasoner.engines.counting.constraints import Constraints, statements_of, substituted
from reasoner.engines.counting.listing import Search
from reasoner.engines.counting.symmetry import conjugacy_classes, cycles_of, duality, symmetries
from reasoner.engines.sat.counting import Formula, count_solutions


def count_labelled(constraints: Constraints) -> tuple[int, str]:
    """The number, and the engine that found it."""
    atoms, rules, premises = constraints
    [number], engine = count_solutions([Formula(statements_of(atoms), rules | premises)])
    return number, engine


def count_classes(constraints: Constraints, *, with_duality: bool) -> tuple[int, str]:
    """The number of classes that have a member which meets the constraints, and the engine."""
    atoms, rules, premises = self_dual(constraints) if with_duality else constraints
    images = (
        {substituted(premises, each) for each in symmetries(atoms, with_duality=with_duality)}
        if premises
        else set()
    )
    formulas, sizes = [], []
    for symmetry, size in conjugacy_classes(atoms, with_duality=with_duality):
        least, cycle = cycles_of(symmetry)
        cases = sorted({substituted(image, cycle) for image in images}, key=sorted)
        formulas.append(Formula(atoms.triples(least), substituted(rules, cycle), cases))
        sizes.append(size)
    kept, engine = count_solutions(formulas)
    classes, rest = divmod(sum(size * number for size, number in zip(sizes, kept, strict=True)), sum(sizes))
    if rest:
        raise RuntimeError(f"The counts of {engine} are at odds with Burnside's lemma.")
    return classes, engine


def self_dual(constraints: Constraints) -> Constraints:
    """The same models, with the rules that may not hold for their duals moved to the premises."""
    atoms, rules, premises = constraints
    duals = substituted(rules, duality(atoms))
    search = Search(len(atoms), rules)
    # The duals that the rules entail can be added. Then those rules and their duals are their own dual.
    entailed = frozenset(clause for clause in duals if clause in rules or search.entails(clause))
    shared = entailed | substituted(entailed, duality(atoms))
    return Constraints(atoms, shared, premises | rules - shared)
