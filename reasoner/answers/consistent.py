"""The answer of `consistent`."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence

from msgspec import Struct, field

from reasoner.answers.answer import Answer
from reasoner.distributions.classes import member_of
from reasoner.kernel.certificate import Conflicts, Consistent, Refutation
from reasoner.logic.claims import Claim, options_of, spell_claim
from reasoner.logic.evidence import Cases, Proof
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Triple, elementary_parts
from reasoner.views import markup
from reasoner.views.evidence import evidence_part
from reasoner.views.illustrations import evidence_picture, side_by_side
from reasoner.views.phrases import (
    AT_LIMIT,
    counted,
    member_on,
    published_rules,
    spell_graph,
    unit,
    what_a_kind_assumes,
)
from reasoner.views.proofs import outline
from reasoner.views.questions import claims_part, graph_part, premise_parts
from reasoner.views.report import Listed, Part, Picture
from reasoner.views.saving import DOCUMENT_SUFFIXES, GRAPH_SUFFIXES
from reasoner.views.steps import rules_used

_LISTED = 40
_MOST_IN_A_WHOLE = 100_000
_OF_THE_REST = "A graph that has all but the results to drop"
_THEN_THE_PROOF = markup.hint("Proof:")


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

    suffixes = (*DOCUMENT_SUFFIXES, ".lean", *GRAPH_SUFFIXES)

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
        hold = self._hold()
        return self._sentence(self._premises(), f"can {hold}", f"cannot {hold}", self._where())

    def _hold(self) -> str:
        asked = self.question
        return "hold" if len(asked.premises) + len(asked.functions) == 1 and not asked.graph else "all hold"

    def _premises(self) -> str:
        asked = self.question
        count = counted(len(asked.premises) or len(asked.functions), "premise")
        return f"the {count}" + " and the graph's" * bool(asked.graph)

    def _where(self) -> str:
        asked = self.question
        if asked.within is None:
            return f"under {asked.rules}"
        return f"in one {member_on(asked.within, len(asked.universe))}"

    def _asking(self) -> str:
        return f"Can {self._premises()} {self._hold()} {self._where()}?"

    def _asked(self) -> Iterator[Part]:
        asked = self.question
        if self._members() is not None:
            listed = claims_part(asked.premises[: self.written], noun="listed statement")
            yield listed._replace(remarks=["Each statement that these do not stand for is taken to fail."])
            return
        yield from map(graph_part, asked.graphs())
        weights = [f"weight {weight:,.10g}" for weight in asked.weights]
        yield from premise_parts(asked, weights, self._place_of_each())

    def _place_of_each(self) -> list[str]:
        """The answer keeps only the places of the premises that it names, and not always all of those."""
        texts = list(map(spell_claim, self.question.premises))
        times = Counter(texts)
        known = {text: iter(its) for text, its in self.places.items() if len(its) == times[text]}
        return [markup.words(next(known[text])) if text in known else "" for text in texts]

    def _definitions(self) -> Iterator[str]:
        yield from super()._definitions()
        yield from what_a_kind_assumes(self.question.within)

    def _parts(self) -> Iterator[Part]:
        if self.written is not None:
            yield from self._whole_parts(self.written)
        elif isinstance(self.evidence, Conflicts):
            yield self._drop()
            if self.suspects:
                yield self._suspects()
            yield from self._conflicts(self.evidence)
        else:
            yield evidence_part(self.evidence, self.question, ())
        if self.redundant is not None:
            count = counted(len(self.redundant), "result")
            yield Part(
                [
                    f"The earlier ones already settle {count}{':' if self.redundant else '.'}",
                    self._placed(list(times := Counter(self.redundant)), last=times),
                ],
                title="Redundant results",
            )

    def _suspects(self) -> Part:
        claims = [suspect.claim for suspect in self.suspects]
        counts = [str(suspect.conflicts) for suspect in self.suspects]
        placed = list(self._placed(claims).rows)
        width = max(len(spell_claim(claim)) for claim in claims)
        lines = (
            f"  {count:>{len(counts[0])}}  {spell_claim(claim):<{width}}   {''.join(row[1:])}".rstrip()
            for count, claim, row in zip(counts, claims, placed, strict=True)
        )
        rows = ((f"in {count}", *row) for count, row in zip(counts, placed, strict=True))
        start = f"The results that are in most of the {self.found:,} conflicts found, and in how many:"
        return Part([start, Listed(rows, len(claims), lines=lines)], title="Suspects")

    def _whole_parts(self, written: int) -> Iterator[Part]:
        asked, evidence = self.question, self.evidence
        if not isinstance(evidence, Conflicts):
            if asked.within is not None:
                yield evidence_part(evidence, asked, (), having="just these")
            return
        added = set(asked.premises[written:])
        for conflict, refutation in zip(self.conflicts or (), evidence.refutations, strict=True):
            claims = self.reason or conflict
            listed = [claim for claim in claims if claim not in added]
            lacking = [options_of(claim)[0].statement for claim in claims if claim in added]
            lines: list[str | Listed] = (
                ["The list has:", self._placed(listed)] if listed or not lacking else []
            )
            if lacking:
                must = "this" if len(lacking) == 1 else "one of these"
                lines += [f"So it needs {must}, which it lacks:" if lines else f"The list needs {must}:"]
                lines.append(self._placed(lacking))
            proof = self._proof(conflict, refutation, added if lacking else ())
            yield proof._replace(
                text=[*lines, *proof.text, *[_THEN_THE_PROOF] * bool(proof.proof)], title="Why not"
            )

    def _proof(
        self, claims: Sequence[Claim], refutation: Refutation, unlisted: Container[Claim] = ()
    ) -> Part:
        question, within = self.question, self.question.within
        asked = question.asking(claims, ()) if within is None else question.asking_within(claims, (), within)
        if isinstance(refutation, Proof | Cases):
            return Part(proof=outline(refutation, asked, unlisted))
        return evidence_part(refutation, asked, ())

    def _drop(self) -> Part:
        if self.drop is None:
            return Part()
        measure = "lighter set" if self.question.weights else "smaller set"
        advice = markup.hint(" (--optimal searches on)")
        quality = f"No {measure} will do." if self.optimal else f"A {measure} may do too{advice}."
        rows = sum(map(set(self.drop).__contains__, self.question.premises))
        lines: list[str | Listed] = [
            f"Without {counted(rows, 'result')}, the rest can hold. {quality}",
            self._placed(self.drop),
        ]
        if self.graph is not None:
            lines.append(f"This graph has the rest: {spell_graph(self.graph)}")
        return Part(lines, title="Results to drop")

    def _conflicts(self, evidence: Conflicts) -> Iterator[Part]:
        conflicts = self.conflicts or ()
        for number, (claims, refutation) in enumerate(
            zip(conflicts, evidence.refutations, strict=True), start=1
        ):
            proof = self._proof(claims, refutation)
            yield proof._replace(
                text=[
                    markup.hint(f"Conflict {number}:"),
                    self._placed(claims, shown=None),
                    *proof.text,
                    *[_THEN_THE_PROOF] * bool(proof.proof),
                ],
                title=f"Conflict {number}",
            )
        if (more := (self.found or 0) - len(conflicts)) > 0:
            yield Part([f"{more:,} more were found{AT_LIMIT}."])

    def _placed(
        self, claims: Sequence[Claim], shown: int | None = _LISTED, last: Counter[Claim] | None = None
    ) -> Listed:
        """Each claim, with where it came from. `last` says how many of its places to show, from the end."""

        def row(claim: Claim) -> tuple[str, str]:
            places = self.places.get(spell_claim(claim), ())[-last[claim] if last else 0 :]
            where = "; ".join(places[:3]) + f"; and {len(places) - 3:,} more" * (len(places) > 3)
            return markup.claim(claim), markup.words(where) if where else ""

        return Listed(map(row, claims), len(claims), shown)

    def _appendix(self) -> Iterator[Part]:
        if self.rest is not None and self.graph is None and self.drop is not None:
            shown = evidence_part(self.rest, self.question, (), having="each of the other results")
            picture = evidence_picture(self.rest, self.question, ())
            yield shown._replace(
                title="Why the rest can hold", picture=picture and picture._replace(title=_OF_THE_REST)
            )

    def _picture(self) -> Picture | None:
        if self.graph is None:
            return super()._picture()
        return Picture(
            self.graph, title=_OF_THE_REST if self.verdict == "no" else "A graph that has the premises"
        )

    def _pictures(self) -> list[Picture]:
        found = evidence_picture(self.evidence, self.question, ()) if self.graph is None else self._picture()
        return side_by_side(super()._picture(), found)
