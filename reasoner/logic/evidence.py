"""The kinds of evidence that need no graph. docs/certificates.md gives their JSON form."""

from fractions import Fraction
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

from reasoner.logic.statement import Statement

PREMISE, ASSUMPTION, CASE, GOAL, SHANNON = RESERVED = "premise", "assumption", "case", "goal", "shannon"
#: These have a space, so no user's rule has their name.
COPY_LEMMA, LOG_LINEAR = "copy lemma", "log-linear identity"


class Evidence(Struct, frozen=True, tag_field="kind", tag=str.lower, forbid_unknown_fields=True):
    """What backs a verdict."""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class Multiple(Struct, frozen=True, forbid_unknown_fields=True):
    """A multiple of the information between a statement's sides, which is zero iff the statement holds."""

    statement: Statement
    multiplier: Fraction


class Inequality(Evidence, frozen=True):
    """The sum of `premises` is the goal's information plus the sum of `terms`, none of which is negative."""

    premises: tuple[Multiple, ...]
    terms: tuple[Multiple, ...]


class Step(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A premise, or a literal instance of a rule applied to earlier steps, which count from 0."""

    statement: Statement
    rule: str
    sources: tuple[int, ...] = field(name="from")
    #: Of the rule `shannon`, whose premises are the sources.
    inequality: Inequality | None = None
    #: Of the rule `log-linear identity`: for each source, the multiple of its identity that is taken.
    multipliers: tuple[Fraction, ...] | None = None
    #: Of the rule `copy lemma`.
    copy: "Copy | None" = None


class Copy(Struct, frozen=True, forbid_unknown_fields=True):
    """A proof in a larger distribution, in which some variables are drawn a second time, given `over`."""

    #: Each variable that is copied, and the name of its copy.
    names: tuple[tuple[str, str], ...]
    over: frozenset[str]
    #: They count from 0 again. kernel/copy_lemma.py says what their premises are.
    steps: tuple[Step, ...]

    def image(self, statement: Statement) -> Statement:
        """The same of the copies, if the statement is within the margin that is copied. Otherwise itself."""
        copy_of = dict(self.names)
        if not statement.variables <= self.over.union(copy_of):
            return statement
        return Statement(*(frozenset(copy_of.get(name, name) for name in part) for part in statement.sets))


Hexadecimal: TypeAlias = Annotated[str, Meta(pattern=r"\A[0-9a-f]+\Z")]


class PackedStep(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """A step on many variables. Each of its three sets is a hexadecimal number, with bit i for variable i."""

    a: Hexadecimal
    b: Hexadecimal
    given: Hexadecimal
    rule: str
    sources: tuple[int, ...]


class Proof(Evidence, frozen=True):
    steps: tuple[Step, ...]


class Cases(Evidence, frozen=True):
    """Steps, and then all the cases that `rule` leaves open, given the steps `sources`.

    The rule may be a premise with `not` or `or`, or the goal, which leaves none. Each case starts with
    its own statement, and numbers its steps on from those of the branches that enclose it.
    """

    steps: tuple[Step, ...]
    rule: str
    sources: tuple[int, ...] = field(name="from")
    cases: tuple["Cases", ...] = ()


class Computation(Evidence, frozen=True):
    """An engine decided the question, and no small certificate exists."""

    engine: str


class Theorem(Evidence, frozen=True, omit_defaults=True):
    """A published result decides the question. The kernel checks its conditions only if it is in Lean."""

    result: str
    source: str
    #: Its name in proofs/lean/. With one, the kernel and the views take no notice of the two texts.
    lean: str | None = None


class Violation(Evidence, frozen=True):
    """An instance of a rule. The model in question has the premises, and none of the alternatives."""

    rule: str
    premises: tuple[Statement, ...]
    alternatives: tuple[Statement, ...]


class Limit(Evidence, frozen=True):
    """Why the verdict is unknown."""

    reason: str


def has_nothing_to_check(evidence: Evidence) -> bool:
    is_only_cited = isinstance(evidence, Theorem) and evidence.lean is None
    return is_only_cited or isinstance(evidence, Computation | Limit)


class Listing(Struct, frozen=True, tag_field="form", tag="listing", forbid_unknown_fields=True):
    """A model on a few variables. All other variables are constant."""

    variables: tuple[str, ...]
    #: Whether `statements` has the model's elementary statements, unordered, or all its ordered triples.
    lists: Literal["elementary", "triples"]
    statements: tuple[Statement, ...]
