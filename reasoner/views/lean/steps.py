"""The steps of an argument, one theorem to a line, about a model `Holds` whose sets are bit masks.

With a `have` for each, one term would be as deep as the proof is long. Nothing here has to be trusted.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from reasoner.kernel.proof import is_instance
from reasoner.limits import checkpoint
from reasoner.logic.axioms import Axioms
from reasoner.logic.evidence import ASSUMPTION, CASE, GOAL, PREMISE, Cases, PackedStep, Step
from reasoner.logic.rules import Rule
from reasoner.logic.triples import Triple, Universe
from reasoner.views.lean.arguments import CONTRADICTION, Argument, Formula, plain
from reasoner.views.lean.masks import clause_identifier
from reasoner.views.lean.statements import Hypothesis, conjunction, disjunction
from reasoner.views.lean.text import identifier, paired, projections
from reasoner.views.steps import triple_of


def named(universe: Universe, triple: Triple) -> str:
    a, b, given = (", ".join(map(identifier, universe.named(mask))) for mask in triple)
    return f"⟦{a} ⫫ {b}{f' | {given}' if given else ''}⟧"


def packed(_: Universe, triple: Triple) -> str:
    return "Holds {:#x} {:#x} {:#x}".format(*triple)


def _as_alternative(goal: Formula, option: tuple[Triple, bool], proof: str) -> str:
    """A proof of the goal, from one of an alternative."""
    place = goal.index(option)
    for side in ["inl"] * (place < len(goal) - 1) + ["inr"] * place:
        proof = f"(Or.{side} {proof})"
    return proof


def _by_cases(proof: str, outcomes: Sequence[str]) -> str:
    """Each outcome is what follows from `h`, which is its alternative of the disjunction that is proved."""
    if len(outcomes) < 2:
        return f"have h := {proof}; {outcomes[0]}" if outcomes else f"False.elim {proof}"
    rest = _by_cases("h", outcomes[1:]) if outcomes[2:] else outcomes[1]
    return f"Or.elim {proof} (fun h => {outcomes[0]}) fun h => {rest}"


class Steps:
    """Writes the `lines` of an argument, and notes which `clauses` and `hypotheses` they use."""

    def __init__(
        self,
        argument: Argument,
        axioms: Axioms,
        hypotheses: Sequence[Hypothesis],
        spelling: Callable[[Universe, Triple], str],
    ) -> None:
        self.lines: list[str] = []
        #: By its name in the class `Given`: each rule, and the number of its clause.
        self.clauses: dict[str, tuple[Rule, int]] = {}
        self.hypotheses: dict[str, Hypothesis] = {}
        self._question, self._rules = argument.question, {rule.name: rule for rule in axioms.rules}
        self.spell = partial(spelling, argument.question.universe)
        self._counts, self._depth = Counter[str](), 0
        self._premises = {
            tuple(sorted(formula, key=lambda option: option[1])): (formula, hypothesis, path)
            for hypothesis in hypotheses
            for formula, path in zip(hypothesis.formulas, projections(len(hypothesis.formulas)), strict=True)
        }
        self._conclude(argument)

    def _conclude(self, argument: Argument) -> None:
        proofs: dict[Formula, str] = {}
        for evidence, goals in argument.proofs:
            if isinstance(evidence, Cases):
                proofs[goals[0]] = self._assuming(goals[0], evidence, {})
            else:
                proved = dict(self._steps(evidence.steps, [], {}))
                proofs |= {goal: self._look_up(goal, proved) for goal in goals}
        if CONTRADICTION in proofs:
            term = f"False.elim {proofs[CONTRADICTION]}"
        else:
            term = paired([proofs[goal] for goal in argument.goals])
        self._theorem("conclusion", conjunction(argument.goals, self.spell), term)

    def _look_up(self, goal: Formula, proved: Mapping[Triple, str]) -> str:
        """A statement of a basis that is a premise has no step."""
        for triple, holds in goal:
            if holds and triple in proved:
                return _as_alternative(goal, (triple, True), proved[triple])
        return self._premise(goal)[1]

    def _fresh(self, word: str) -> str:
        self._counts[word] += 1
        return f"{word}{self._counts[word]}"

    def _write(self, line: str) -> None:
        self.lines.append("  " * self._depth + line)

    def _theorem(self, name: str, statement: str, proof: str) -> str:
        self._write(f"theorem {name} : {statement} := {proof}")
        return name

    def _premise(self, options: Formula) -> tuple[Formula, str]:
        """The premise with these options, of which the denials come first; and its proof."""
        formula, hypothesis, path = self._premises[options]
        self.hypotheses[hypothesis.name] = hypothesis
        return formula, f"given.{hypothesis.name}{path}"

    def _instance(self, name: str, sources: Sequence[tuple[Triple, str]], gives: Sequence[Triple]) -> str:
        rule, takes = self._rules[name], [triple for triple, _ in sources]
        fits = [is_instance(clause, takes, gives, self._question.set_letters) for clause in rule.clauses]
        field = clause_identifier(rule, fits.index(True))
        self.clauses[field] = rule, fits.index(True)
        return " ".join([f"given.{field}", *(proof for _, proof in sources), "rfl"])

    def _steps(
        self,
        steps: Sequence[Step | PackedStep],
        earlier: Sequence[tuple[Triple, str]],
        supposed: Mapping[Triple, str],
    ) -> list[tuple[Triple, str]]:
        """Each statement so far, with the name of its theorem."""
        proved = list(earlier)
        for step in steps:
            checkpoint()
            triple = triple_of(step, self._question.universe)
            if step.rule == PREMISE:
                proof = self._premise(plain(triple))[1]
            elif step.rule in (ASSUMPTION, CASE):
                proof = f"{supposed[triple]}.holds"
            else:
                proof = self._instance(step.rule, [proved[source] for source in step.sources], [triple])
            proved.append((triple, self._theorem(self._fresh("step"), self.spell(triple), proof)))
        return proved

    def _supposing(
        self, triple: Triple, supposed: Mapping[Triple, str], write: Callable[[Mapping[Triple, str]], str]
    ) -> str:
        """A section in which the statement holds. The result proves its goal from `h`, which proves that."""
        name = self._fresh("case")
        self._write("section")
        self._depth += 1
        self._write(f"variable [{name} : Supposed ({self.spell(triple)})]")
        last = write({**supposed, triple: name})
        self._depth -= 1
        self._write("end")
        return f"{last} ({name} := ⟨h⟩)"

    def _assuming(self, goal: Formula, node: Cases, supposed: Mapping[Triple, str]) -> str:
        """If a statement that the goal denies fails, the goal holds. So it may be assumed."""
        denied = next((triple for triple, holds in goal if not holds and triple not in supposed), None)
        if denied is None:
            return self._branch(goal, node, [], supposed)
        outcomes = [
            self._supposing(denied, supposed, partial(self._assuming, goal, node)),
            _as_alternative(goal, (denied, False), "h"),
        ]
        return self._reached(goal, _by_cases(f"(Classical.em ({self.spell(denied)}))", outcomes))

    def _reached(self, goal: Formula, proof: str) -> str:
        return self._theorem(self._fresh("goal"), disjunction(goal, self.spell), proof)

    def _branch(
        self,
        goal: Formula,
        node: Cases,
        earlier: Sequence[tuple[Triple, str]],
        supposed: Mapping[Triple, str],
    ) -> str:
        proved = self._steps(node.steps, earlier, supposed)
        sources = [proved[source] for source in node.sources]
        if node.rule == GOAL:
            return self._reached(goal, self._look_up(goal, dict(sources)))
        cases = [triple_of(branch.steps[0], self._question.universe) for branch in node.cases]
        options = tuple((case, True) for case in cases)
        if node.rule == PREMISE:
            options, proof = self._premise((*((triple, False) for triple, _ in sources), *options))
        else:
            proof = self._instance(node.rule, sources, cases)
        proof = self._theorem(self._fresh("split"), disjunction(options, self.spell), proof)
        outcomes = {(triple, False): f"absurd {name} h" for triple, name in sources}
        for case, branch in zip(cases, node.cases, strict=True):
            outcomes[case, True] = self._supposing(
                case, supposed, partial(self._branch, goal, branch, proved)
            )
        return self._reached(goal, _by_cases(proof, [outcomes[option] for option in options]))
