"""The answer of `consistent`."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct, field

from reasoner.answers.answer import Answer
from reasoner.distributions.classes import member_of
from reasoner.kernel.certificate import Conflicts, Consistent, Refutation
from reasoner.logic.claims import Claim, options_of, spell_claim
from reasoner.logic.evidence import rules_used
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Triple, elementary_parts
from reasoner.views.evidence import evidence_part
from reasoner.views.phrases import (
    and_more,
    counted,
    member_on,
    published_rules,
    spell_graph,
    unit,
    what_a_kind_assumes,
)
from reasoner.views.report import Part, Picture

_LISTED = 40
_MOST_IN_A_WHOLE = 100_000


def stood_for(triples: Iterable[Triple], *, elementary: bool) -> set[Triple]:
    """The members of the whole model that a list stands for."""
    return {part for triple in triples for part in (elementary_parts(triple) if elementary else [triple])}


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
    #: Of a whole model: how many of the premises were written. The others deny what those lack.
    written: int | None = None
    #: After a no: a statement that the whole model lacks, and that follows from it.
    missing: Statement | None = None
    #: After a no whose proof uses the whole model: a few premises that were found to conflict.
    reason: tuple[Claim, ...] | None = None

    def _members(self) -> set[Triple] | None:
        """The whole model. None unless the premises spell one out, since the kernel ignores `written`."""
        if self.written is None:
            return None
        asked, size = self.question, len(self.question.universe)
        elementary = asked.rules.is_semigraphoid
        every = size * (size - 1) * 2**size // 8 if elementary else 4**size - 2 * 3**size + 2**size
        if asked.graph is not None or every > _MOST_IN_A_WHOLE:
            return None
        members = stood_for(asked.listed, elementary=elementary)
        denied = [claim.denied for claim in asked.claims[self.written :]]
        lacking = {
            triple for triple in denied if triple and stood_for([triple], elementary=elementary) == {triple}
        }
        is_rest = len(lacking) == len(denied) == every - len(members) and lacking.isdisjoint(members)
        return members if is_rest else None

    def caveats(self) -> list[str]:
        others = "It is not re-checked that the conflicts and the drop are as small as it says."
        refutations = self.evidence.refutations if isinstance(self.evidence, Conflicts) else ()
        return [
            *published_rules(rule for each in refutations for rule in rules_used(each)),
            *[others] * (self.verdict == "no" and self.written is None),
            *["Its missing statement and its reason are not re-checked."] * bool(self.missing or self.reason),
            *["Its redundant results are not re-checked."] * bool(self.redundant),
        ]

    def _headline(self) -> str:
        asked = self.question
        if (members := self._members()) is not None:
            size = f"{counted(len(members), unit(asked))} on {counted(len(asked.universe), 'variable')}"
            if asked.within is None:
                return self._sentence(f"the model of {size}", "is", "is not", f"closed under {asked.rules}")
            start = "Yes: some" if self.verdict == "yes" else "No: no"
            return f"{start} {member_of(asked.within)} has exactly this model, of {size}."
        where = f"under {asked.rules}"
        if asked.within is not None:
            where = f"in one {member_on(asked.within, len(asked.universe))}"
        premises = (
            f"the {counted(len(asked.premises) or len(asked.functions), 'premise')}"
            + " and the graph's" * bool(asked.graph)
        )
        return self._sentence(premises, "can all hold", "cannot all hold", where)

    def _definitions(self) -> Iterator[str]:
        yield from super()._definitions()
        yield from what_a_kind_assumes(self.question.within)

    def _parts(self) -> Iterator[Part]:
        if self.written is not None:
            yield from self._whole_parts(self.written)
        elif isinstance(self.evidence, Conflicts):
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

    def _whole_parts(self, written: int) -> Iterator[Part]:
        asked, evidence = self.question, self.evidence
        if not isinstance(evidence, Conflicts):
            if asked.within is not None:
                shown = evidence_part(evidence, asked, ())
                yield shown._replace(
                    text=[line.replace("every premise", "just these") for line in shown.text]
                )
            return
        added = set(asked.premises[written:])
        for conflict, refutation in zip(self.conflicts or (), evidence.refutations, strict=True):
            claims, proof = self.reason or conflict, self._proof(conflict, refutation)
            lacking = [options_of(claim)[0].statement for claim in claims if claim in added]
            lines = ["The list has:", *self._placed([claim for claim in claims if claim not in added])]
            if lacking:
                must = "this" if len(lacking) == 1 else "one of these"
                lines = lines if len(lines) > 1 else []
                lines += [f"So it needs {must}, which it lacks:" if lines else f"The list needs {must}:"]
                lines += self._placed(lacking)
            yield proof._replace(
                text=[*lines, *proof.text, *["Proof:"] * bool(proof.proof)],
                proof=[
                    line._replace(reason=line.reason.replace("contradicts the premise not", "is not listed:"))
                    if lacking and line.statement is None
                    else line
                    for line in proof.proof
                ],
            )

    def _proof(self, claims: Sequence[Claim], refutation: Refutation) -> Part:
        question, within = self.question, self.question.within
        asked = question.asking(claims, ()) if within is None else question.asking_within(claims, (), within)
        return evidence_part(refutation, asked, ())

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
            proof = self._proof(claims, refutation)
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
