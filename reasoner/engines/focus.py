"""Deciding a goal on a few of the variables, where closing the whole problem would be slow.

Variables that always occur together are first merged into a block, which acts as one variable. Then the
blocks nearest to the goal are chosen, and two small problems are made on them.

The lower problem keeps only what the premises say outright about the chosen variables. If the goal follows
there, it follows. The upper problem treats all other variables as constants, which deletes them from every
premise. Its closure extends to a model of the whole problem, so if the goal fails there, it fails. If
neither settles the goal, more blocks are chosen. With all of them, the two problems are the same. Merging
and constants are sound for S1–S6 only, so under other rules neither is used.

Example. Take the premises `a _||_ b, d` and `a _||_ c | d`, and choose a, b, c. The lower problem has just
`a _||_ b`, which therefore follows. The upper one also has `a _||_ c`. Even that does not give `b _||_ c`,
which therefore fails. The goal `a _||_ c` holds in the upper problem only, so it needs d too.

Source: both bounds are elementary, and their use together is particular to this project.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reasoner.engines.choice import close
from reasoner.engines.closure import Closure, Problem
from reasoner.engines.proofs.builder import ProofBuilder
from reasoner.limits import checkpoint
from reasoner.logic.evidence import PREMISE
from reasoner.logic.triples import Triple, mask_of, members, support

#: On this many variables, either engine closes the whole problem at once.
FEW = 8
FEW_WHOLE = 5


class View:
    """A problem on some blocks of variables, each block being one variable of a smaller problem."""

    def __init__(self, problem: Problem, blocks: Sequence[int]) -> None:
        self.problem = problem
        self.blocks = sorted(blocks, key=lambda block: block & -block)
        self._inside = sum(blocks)
        self._representatives = [block & -block for block in self.blocks]

    def down(self, triple: Triple) -> Triple:
        a, b, c = (mask_of(i for i, bit in enumerate(self._representatives) if mask & bit) for mask in triple)
        return a, b, c

    def up(self, triple: Triple) -> Triple:
        a, b, c = (sum(self.blocks[i] for i in members(mask)) for mask in triple)
        return a, b, c

    def has_sides(self, triple: Triple) -> bool:
        return bool(triple[0] & self._inside and triple[1] & self._inside)

    def _gives_statement_inside(self, premise: Triple) -> bool:
        # Dropping variables from a side takes decomposition and symmetry.
        must_fit = premise[2] if self.problem.axioms.is_semigraphoid else support(premise)
        return self.has_sides(premise) and not must_fit & ~self._inside

    def origins(self) -> dict[Triple, Triple]:
        """The statements inside the view that a premise gives outright, each with that premise."""
        usable = filter(self._gives_statement_inside, self.problem.premises)
        # If several premises give the same statement here, the one with fewest variables is kept.
        return {self.down(p): p for p in sorted(usable, key=lambda p: -support(p).bit_count())}

    def lower(self) -> Problem:
        """All that follows here follows in the whole problem."""
        return self._problem(list(self.origins()))

    def upper(self) -> Problem:
        """With the other variables constant. What fails here fails in the whole problem."""
        return self._problem(
            list(dict.fromkeys(map(self.down, filter(self.has_sides, self.problem.premises))))
        )

    def _problem(self, premises: list[Triple]) -> Problem:
        return Problem(len(self.blocks), self.problem.axioms, premises, self.problem.graph)

    def lift(self, inner: ProofBuilder, goal: Triple, builder: ProofBuilder) -> None:
        """Copy a proof of `goal` from the lower problem into the whole one."""
        origins = self.origins()
        for triple in inner.needed([self.down(goal)]):
            rule, sources = inner.reasons[triple]
            if rule == PREMISE:
                builder.weaken(builder.premise(origins.get(triple, triple)), self.up(triple))
            elif triple in inner.arguments:
                builder.argue(self.up(triple), inner.arguments[triple].lifted(self.up))
            else:
                builder.infer(self.up(triple), rule, *map(self.up, sources))


class Decision(NamedTuple):
    """Whether the goal follows, and the closure that shows it: the lower one on yes, the upper on no."""

    follows: bool
    view: View
    closure: Closure


def whole(problem: Problem) -> View:
    return View(problem, [1 << variable for variable in range(problem.size)])


def decide(problem: Problem, goal: Triple, engine: str) -> Decision:
    for view, is_whole in _views(problem, goal):
        small_goal = view.down(goal)
        if (
            not is_whole
            and view.up(small_goal) == goal
            and (lower := close(view.lower(), engine)).holds(small_goal)
        ):
            return Decision(True, view, lower)
        if not is_whole and not problem.axioms.is_among_s1_to_s6:
            continue
        upper = close(view.upper(), engine)
        follows = upper.holds(small_goal)
        if is_whole or not follows:
            break
    return Decision(follows, view, upper)


def _views(problem: Problem, goal: Triple) -> Iterator[tuple[View, bool]]:
    if problem.graph is not None:
        yield whole(problem), True
        return
    blocks = ranked_blocks(problem, goal)
    size = 4
    while size < len(blocks) > (FEW if problem.axioms.is_elementary else FEW_WHOLE):
        yield View(problem, blocks[:size]), False
        size += max(size // 2, 2)
    yield View(problem, blocks), True


def merged(statements: Sequence[Triple]) -> list[int]:
    """The variables that occur, in blocks that no set of any statement splits."""
    occurring = 0
    for triple in statements:
        occurring |= support(triple)
    blocks, alone = [occurring], list[int]()
    for mask in (mask for triple in statements for mask in triple):
        checkpoint()
        pieces = [piece for block in blocks for piece in (block & mask, block & ~mask) if piece]
        alone += [piece for piece in pieces if piece.bit_count() == 1]
        if not (blocks := [piece for piece in pieces if piece.bit_count() > 1]):
            break
    return alone + blocks


def ranked_blocks(problem: Problem, goal: Triple) -> list[int]:
    """The blocks, nearest to the goal first.

    The goal's own variables come first. From a variable on the smaller side of a premise, it is one step
    to the variables that the premise is given, as it is from a node to its parents.
    """
    claimed = (triple for claim in problem.disjunctions for triple in claim.triples)
    blocks = (
        merged([goal, *problem.premises, *claimed])
        if problem.axioms.is_among_s1_to_s6
        else whole(problem).blocks
    )
    leads = [0] * problem.size
    for a, b, given in problem.premises:
        for variable in members(a if a.bit_count() <= b.bit_count() else b):
            leads[variable] |= given
    # Start with one variable from each side of the goal, so that no view leaves a side empty.
    queue = [members(goal[0])[0], members(goal[1])[0]]
    seen = mask_of(queue)
    for mask in goal:
        queue += members(mask & ~seen)
        seen |= mask
    for variable in queue:
        queue += members(leads[variable] & ~seen)
        seen |= leads[variable]
    rank = {variable: place for place, variable in enumerate(queue)}
    return sorted(blocks, key=lambda block: min(rank.get(v, problem.size + v) for v in members(block)))
