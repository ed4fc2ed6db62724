"""The answer of `consistent`."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct, field

from reasoner.answers.answer import Answer
from reasoner.kernel.certificate import Conflicts, Consistent
from reasoner.logic.claims import Claim, spell_claim
from reasoner.logic.evidence import rules_used
from reasoner.views.evidence import evidence_part
from reasoner.views.phrases import (
    and_more,
    counted,
    member_on,
    published_rules,
    spell_graph,
    what_a_kind_assumes,
)
from reasoner.views.report import Part, Picture

_LISTED = 40


class Suspect(Struct, frozen=True):
    """A result, and the number of the conflicts found that have it."""

    claim: Claim
    conflicts: int


class ConsistentAnswer(Consistent, Answer, frozen=True, kw_only=True):
    """Whether the premises can all hold. After a no: `conflicts`, and the results to `drop`."""

    #: Whether no cheaper `drop` exists.
    optimal: bool | None = None
    #: How many conflicts were found, listed or not, and the results that are in most of them.
    found: int | None = None
    suspects: tuple[Suspect, ...] = ()
    #: The premises that the earlier ones settle.
    redundant: tuple[Claim, ...] | None = None
    #: For the text of each premise that the answer names, where it came from.
    places: dict[str, tuple[str, ...]] = field(default_factory=dict)

    def caveats(self) -> list[str]:
        others = "It is not re-checked that the conflicts and the drop are as small as it says."
        refutations = self.evidence.refutations if isinstance(self.evidence, Conflicts) else ()
        return [
            *published_rules(rule for each in refutations for rule in rules_used(each)),
            *[others] * (self.verdict == "no"),
            *["Its redundant results are not re-checked."] * bool(self.redundant),
        ]

    def _headline(self) -> str:
        asked = self.question
        where = f"under {asked.rules}"
        if asked.within is not None:
            where = f"in one {member_on(asked.within, len(asked.universe))}"
        premises = f"the {counted(len(asked.premises), 'premise')}" + " and the graph's" * bool(asked.graph)
        return self._sentence(premises, "can all hold", "cannot all hold", where)

    def _definitions(self) -> Iterator[str]:
        yield from super()._definitions()
        yield from what_a_kind_assumes(self.question.within)

    def _parts(self) -> Iterator[Part]:
        if isinstance(self.evidence, Conflicts):
            yield self._drop()
            if self.suspects:
                rows = [
                    f"{each.conflicts:>{len(str(self.suspects[0].conflicts))}}  " for each in self.suspects
                ]
                yield Part(
                    [
                        f"In most of the {self.found:,} conflicts found:",
                        *self._placed([s.claim for s in self.suspects], rows),
                    ]
                )
            yield from self._conflicts(self.evidence)
        else:
            yield evidence_part(self.evidence, self.question, ())
        if self.redundant is not None:
            count = counted(len(self.redundant), "result")
            yield Part(
                [
                    f"The earlier ones already settle {count}{':' if self.redundant else '.'}",
                    *self._placed(list(times := Counter(self.redundant)), last=times),
                ]
            )

    def _drop(self) -> Part:
        if self.drop is None:
            return Part()
        measure = "lighter set" if self.question.weights else "smaller set"
        quality = (
            f"No {measure} will do." if self.optimal else f"A {measure} may do too (--optimal searches on)."
        )
        rows = sum(map(set(self.drop).__contains__, self.question.premises))
        lines = [
            f"Without {counted(rows, 'result')}, the rest can hold. {quality}",
            *self._placed(self.drop),
        ]
        if self.graph is not None:
            lines.append(f"This graph has the rest: {spell_graph(self.graph)}")
        return Part(lines)

    def _conflicts(self, evidence: Conflicts) -> Iterator[Part]:
        conflicts = self.conflicts or ()
        for number, (claims, refutation) in enumerate(
            zip(conflicts, evidence.refutations, strict=True), start=1
        ):
            asked = (
                self.question.asking(claims, ())
                if self.question.within is None
                else self.question.asking_within(claims, (), self.question.within)
            )
            proof = evidence_part(refutation, asked, ())
            yield proof._replace(
                text=[
                    f"Conflict {number}:",
                    *self._placed(claims, most=len(claims)),
                    *proof.text,
                    *["Proof:"] * bool(proof.proof),
                ]
            )
        if (more := (self.found or 0) - len(conflicts)) > 0:
            yield Part([f"{more:,} more were found (--limit)."])

    def _placed(
        self,
        claims: Sequence[Claim],
        labels: Sequence[str] = (),
        most: int = _LISTED,
        last: Counter[Claim] | None = None,
    ) -> Iterator[str]:
        """`last` keeps only so many of each claim's places, for one whose first rows are not meant."""
        texts = [
            f"{label}{spell_claim(claim)}"
            for claim, label in zip(claims[:most], [*labels, *[""] * most], strict=False)
        ]
        for claim, text in zip(claims, texts, strict=False):
            places = self.places.get(spell_claim(claim), ())[-last[claim] if last else 0 :]
            where = "; ".join(places[:3]) + f"; and {len(places) - 3:,} more" * (len(places) > 3)
            yield f"  {text:<{max(map(len, texts))}}   {where}".rstrip()
        if len(claims) > most:
            yield and_more(len(claims) - most)

    def _picture(self) -> Picture | None:
        return super()._picture() if self.graph is None else Picture(self.graph)
