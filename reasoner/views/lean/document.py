"""The whole file: definitions, then the steps, and last the theorems.

The theorems are about sets, as in proofs/lean/. Their steps are about bit masks, on which Lean tests each
side condition by computing. The fixed lemmas in `files/` lead from the one to the other.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from importlib.resources import files
from textwrap import indent

from reasoner.errors import one_line
from reasoner.kernel.certificate import Certificate
from reasoner.kernel.premise_questions import Premises
from reasoner.logic.axioms import S1_TO_S6, Axioms
from reasoner.logic.rules import Clause
from reasoner.logic.triples import support
from reasoner.views.lean import statements
from reasoner.views.lean.arguments import AboutAllSets, AboutVariables, Argument, NoProof, Theorem
from reasoner.views.lean.masks import clause_on_masks
from reasoner.views.lean.refusal import refusal
from reasoner.views.lean.statements import Hypothesis, conjunction, hypotheses_of, in_order
from reasoner.views.lean.steps import Steps, named, packed
from reasoner.views.lean.text import (
    comment,
    in_groups,
    letter_identifier,
    name_table,
    paired,
    rule_identifier,
)
from reasoner.views.lean.theorems import theorems_of
from reasoner.views.phrases import spell_graph
from reasoner.views.report import Report
from reasoner.views.steps import triple_of

#: The most names in the statement of a theorem. Lean takes about 35 kB of memory for each.
MAX_NAMES = 1_000_000
#: With more names than this in the steps, or on more variables, their sets are written as numbers.
_NAMES_IN_STEPS, _VARIABLES = 200_000, 2_000

_HOW_TO_READ = (
    "Check this file with `lean FILE`. It needs Lean 4.33, and no library. To see what it proves, read the "
    "definitions at its start and the statement of each theorem at its end. What lies between them, in the "
    "namespace Proof, need not be trusted."
)


def to_lean(answer: Certificate, report: Report) -> str:
    try:
        blocks = list(_File(theorems_of(answer)).blocks())
    except NoProof as lack:
        raise refusal(answer, report.headline, lack.args[0]) from None
    header = [f"The answer of reasoner. {report.finding}", *report.setting]
    header += (f"The graph: {spell_graph(graph)}" for graph in answer.question.graphs())
    opening = ["\n".join(map(comment, header)), comment(_HOW_TO_READ)]
    return "\n\n".join([*opening, *blocks]) + "\n"


def _fixed(name: str) -> str:
    return (files("reasoner.views.lean") / "files" / f"{name}.lean").read_text(encoding="utf-8").rstrip()


def _obeys(axioms: Axioms) -> dict[str, str]:
    """For each rule, the name of its hypothesis."""
    return {name: f"obeys{name if name in S1_TO_S6 else i}" for i, name in enumerate(axioms.names, start=1)}


class _File:
    """Its theorems are all about the same variables, or else all about rules."""

    def __init__(self, theorems: Sequence[Theorem]) -> None:
        self._theorems = theorems
        self._arguments = [each.argument for each in theorems if isinstance(each, AboutVariables)]
        clauses = (
            clause for each in theorems if isinstance(each, AboutAllSets) for clause, _ in each.clauses
        )
        self._letters = in_order({letter for clause in clauses for letter in clause.letters})
        self._spelling = packed if self._is_too_large_for_names() else named
        #: These fill up as the theorems are written.
        self._clauses: dict[str, str] = {}
        self._parts: list[str] = []

    def _is_too_large_for_names(self) -> bool:
        names = sum(
            support(triple_of(step, argument.question.universe)).bit_count()
            for argument in self._arguments
            for step in argument.steps()
        )
        return names > _NAMES_IN_STEPS or any(len(a.question.universe) > _VARIABLES for a in self._arguments)

    def blocks(self) -> Iterator[str]:
        count = len(self._theorems)
        names = ["answer"] if count == 1 else [f"answer{number}" for number in range(1, count + 1)]
        theorems = list(map(self._theorem, names, self._theorems))
        rules = {rule.name: rule for theorem in self._theorems for rule in theorem.axioms.rules}
        yield from ["/-! # Definitions -/", _fixed("definitions")]
        yield from map(statements.rule_definition, rules.values())
        if self._arguments:
            yield from statements.variable_definitions(self._arguments[0].question.universe)
        yield from ["/-! # The proof -/", "namespace Proof", _fixed("masks")]
        yield name_table(self._arguments[0].question.universe.names if self._arguments else self._letters)
        yield _fixed("variables" if self._arguments else "letters")
        yield from self._clauses.values()
        if self._spelling is named:
            yield _fixed("notation")
        else:
            yield comment("The steps have too many names. Bit i of each number stands for variable i.")
        yield from [*self._parts, "end Proof", "/-! # What is proved -/", *theorems]
        yield "\n".join(f"#print axioms {name}" for name in names)

    def _theorem(self, name: str, theorem: Theorem) -> str:
        axioms = [f"({x} : {rule_identifier(rule)} M)" for rule, x in _obeys(theorem.axioms).items()]
        rows = [f"    {' '.join(row)}" for row in in_groups(axioms, 4)]
        remarks = list(map(comment, theorem.remarks))
        if isinstance(theorem, AboutVariables):
            start, rest = f"theorem {name} (M : Model Variable)", self._about_variables(theorem)
        else:
            start, rest = f"theorem {name} {{V : Type}} (M : Model V)", self._about_all_sets(theorem)
        return "\n".join([*remarks, start, *rows, *rest])

    def _about_variables(self, theorem: AboutVariables) -> Iterator[str]:
        argument, universe = theorem.argument, theorem.argument.question.universe
        used = argument.from_graph()
        masks = (m for f in (*argument.premises, *used, *argument.goals) for triple, _ in f for m in triple)
        if (names := sum(statements.spelt_out(mask, universe).bit_count() for mask in masks)) > MAX_NAMES:
            raise NoProof(f"one whose statement has {names:,} names, past the limit of {MAX_NAMES:,}")
        listed, from_graph = hypotheses_of(argument.premises, "premise"), hypotheses_of(used, "graph")
        spell = partial(statements.on_variables, universe=universe)
        for hypothesis in [*listed, *from_graph]:
            if hypothesis in from_graph[:1]:
                yield _about_the_graph(argument.question)
            yield f"    ({hypothesis.name} : {conjunction(hypothesis.formulas, spell)})"
        yield f"    : {conjunction(argument.goals, spell)} := by"
        yield f"  have known := @Proof.all_points {len(universe)}"
        points = f"(everything {len(universe)})"
        for line in self._part(argument, theorem.axioms, [*listed, *from_graph], "Fin.val", points):
            yield f"  {line}"

    def _about_all_sets(self, theorem: AboutAllSets) -> Iterator[str]:
        stated = statements.rule_statement([clause for clause, _ in theorem.clauses], "    ")
        yield f"    : {stated.lstrip()} := by"
        if theorem.clauses[1:]:
            yield f"  refine {paired(['?_'] * len(theorem.clauses))}"
        for clause, arguments in theorem.clauses:
            yield from _bullet(self._clause(clause, arguments, theorem.axioms), "  ")

    def _clause(
        self, clause: Clause, arguments: dict[frozenset[str], Argument], axioms: Axioms
    ) -> Iterator[str]:
        """Each set that may be empty makes two cases."""
        letters, needs = in_order(clause.letters), statements.conditions(clause)
        premises = [f"premise{i}" for i in range(1, len(clause.premises) + 1)]
        introduced = [*map(letter_identifier, letters), "apart", *(f"need{i}" for i in range(len(needs)))]
        slots = ", ".join(f"some {letter_identifier(x)}" if x in letters else "none" for x in self._letters)
        yield f"intro {' '.join([*introduced, *premises])}"
        yield f"obtain ⟨number, numbers⟩ := Proof.exists_number_with_gaps [{slots}] apart"

        def numbers(letter: str) -> str:
            return f"(numbers {self._letters.index(letter)} {letter_identifier(letter)} rfl)"

        for i, need in enumerate(needs):
            if len(need.letters) == 1:
                [x], lemma = need.letters, "of_single" if need.is_single else "of_nonempty"
                yield f"obtain ⟨is{x}, point{x}⟩ := {numbers(x)}.{lemma} need{i}"

        def cases(undecided: Sequence[str], empty: frozenset[str]) -> Iterator[str]:
            if broken := [i for i, need in enumerate(needs) if empty.issuperset(need.letters)]:
                yield f"exact (Proof.is_empty (number := number) need{broken[0]}).elim"
            elif undecided:
                x, *others = undecided
                yield f"obtain is{x} | ⟨is{x}, point{x}⟩ := {numbers(x)}.of_any"
                yield from _bullet(cases(others, empty | {x}))
                yield from _bullet(cases(others, empty))
            else:
                filled, argument = [x for x in letters if x not in empty], arguments[empty]
                points = hex(sum(1 << 2 * self._letters.index(x) for x in filled))
                hypotheses = hypotheses_of(argument.premises, "premise")
                yield f"have known := Proof.no_points{''.join(f' |>.add point{x}' for x in filled)}"
                yield from self._part(argument, axioms, hypotheses, "number", points)

        yield from cases([x for x in letters if all(need.letters != (x,) for need in needs)], frozenset())

    def _part(
        self, argument: Argument, axioms: Axioms, hypotheses: Sequence[Hypothesis], number: str, points: str
    ) -> list[str]:
        """Write the steps in a namespace of their own, and return the tactics that apply them to `M`."""
        steps, name = Steps(argument, axioms, hypotheses, self._spelling), f"Part{len(self._parts) + 1}"
        fields, proofs, obeys = [], [], _obeys(axioms)
        for field, (rule, clause) in steps.clauses.items():
            self._clauses[field] = clause_on_masks(rule, clause)
            fields.append(f"  {field} : Mask.{field} {points} Holds")
            proofs.append(f"Proof.Mask.{field}.ofSets known {obeys[rule.name]}")
        for hypothesis in steps.hypotheses.values():
            fields.append(f"  {hypothesis.name} : {conjunction(hypothesis.formulas, steps.spell)}")
            proofs.append(f"Proof.toMasks {hypothesis.name} ?_")
        opening = [f"namespace {name}", "", "class Given (Holds : outParam MaskModel) : Prop where", *fields]
        context = ["", "variable {Holds : MaskModel} [given : Given Holds]", "include given", ""]
        self._parts.append("\n".join([*opening, *context, *steps.lines, "", f"end {name}"]))
        # With a `by` for each gap, Lean would go through all the hypotheses each time.
        given = ",\n".join(", ".join(row) for row in in_groups(proofs, 2))
        start = f"refine Proof.toSets (@Proof.{name}.conclusion (Proof.OnMasks M {number})"
        return [start, *indent(f"⟨{given}⟩) ?_", "  ").split("\n"), "all_goals compare_with_masks"]


def _about_the_graph(question: Premises) -> str:
    return one_line(
        f"    -- Those statements of the graph's {question.start} property that are used. "
        "Lean does not read the graph."
    )


def _bullet(lines: Iterator[str], margin: str = "") -> Iterator[str]:
    yield f"{margin}· {next(lines)}"
    yield from (f"{margin}  {line}" for line in lines)
