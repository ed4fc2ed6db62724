"""The table of the kinds of graph. No field has a default, so a new kind must say each thing of itself."""

from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from reasoner.graphs.edges import EdgeType, MarkedType
from reasoner.logic.axioms import GAUSSOID, S1_TO_S6

if TYPE_CHECKING:
    from typing_extensions import TypeIs

Kind: TypeAlias = Literal["ug", "dag", "bidirected", "admg", "lwf", "amp", "mvr", "dual-amp", "mixed"]
#: A graph of one of these is answered by a stand-in, of one of the kinds above, that separates as it does.
IndirectKind: TypeAlias = Literal["pdag", "pag", "sigma"]
AnyKind: TypeAlias = Literal[Kind, IndirectKind]
#: What a user may call a graph. A MAG has the first kind that fits it, but its arrows claim less.
KindName: TypeAlias = Literal[AnyKind, "mag"]


class KindRow(NamedTuple):
    title: str
    edge_types: tuple[EdgeType, ...]
    #: The edges inside a chain component, if it may have several nodes.
    component_edge: EdgeType | None
    #: Whether it has no directed cycle, even one that also goes along edges inside chain components.
    is_acyclic: bool
    #: Whether it may have ribbons, at which a walk can connect what no path does.
    may_have_ribbons: bool
    #: Whether each non-adjacent pair of nodes has a separator.
    is_always_maximal: bool
    #: Its separation criterion in encodings/, under which active walks stay among a query's anteriors.
    table: Literal["m", "lwf", "amp"] | None
    #: What the field calls that criterion, and where it is defined.
    criterion: str
    source: str
    #: The built-in rules that the table's separations are known to obey, on every graph of the kind.
    #: The tests hold S1–S6 to the certificates in encodings/invariants/.
    axioms: tuple[str, ...]
    #: The Markov properties that proofs/lean/ shows to give the global one, under the axioms in theorems.py.
    proved: tuple[str, ...]
    #: What its moral graph joins: each district with its parents, each chain component's parents, or
    #: the ends of each line with their parents.
    moralization: Literal["districts", "components", "augmentation"]
    #: A density has potentials on cliques, a factor for each chain component, or one for each node.
    factorization: Literal["cliques", "components", "nodes"] | None
    #: The most nodes in a census, for which the graphs on one node fewer must fit in memory.
    census_limit: int

    @property
    def is_chain_graph(self) -> bool:
        """Whether it has both arrows and chain components of several nodes."""
        return self.component_edge is not None and "->" in self.edge_types


#: Where no kind is named, a graph has the first one that allows its types of edge.
KINDS: dict[Kind, KindRow] = {
    "ug": KindRow(
        "undirected graph",
        ("--",),
        component_edge="--",
        is_acyclic=True,
        may_have_ribbons=False,
        is_always_maximal=True,
        table="m",
        criterion="separation",
        source="Pearl and Paz 1987",
        axioms=GAUSSOID,
        proved=("pairwise", "local"),
        moralization="districts",
        factorization="cliques",
        census_limit=10,
    ),
    "dag": KindRow(
        "directed acyclic graph",
        ("->",),
        component_edge=None,
        is_acyclic=True,
        may_have_ribbons=False,
        is_always_maximal=True,
        table="m",
        criterion="d-separation",
        source="Pearl 1988",
        axioms=GAUSSOID,
        proved=("pairwise", "pairwise-nondescendant", "local", "ordered-local"),
        moralization="districts",
        factorization="components",
        census_limit=8,
    ),
    "bidirected": KindRow(
        "bidirected graph",
        ("<->",),
        component_edge="<->",
        is_acyclic=True,
        may_have_ribbons=False,
        is_always_maximal=True,
        table="m",
        criterion="m-separation",
        source="Richardson 2003",
        axioms=GAUSSOID,
        proved=("pairwise", "local", "connected-set"),
        moralization="districts",
        factorization="components",
        census_limit=10,
    ),
    "admg": KindRow(
        "acyclic directed mixed graph",
        ("->", "<->"),
        component_edge=None,
        is_acyclic=True,
        may_have_ribbons=False,
        is_always_maximal=False,
        table="m",
        criterion="m-separation",
        source="Richardson 2003",
        axioms=GAUSSOID,
        proved=("pairwise", "ordered-local"),
        moralization="districts",
        factorization="nodes",
        census_limit=6,
    ),
    "lwf": KindRow(
        "chain graph",
        ("->", "--"),
        component_edge="--",
        is_acyclic=True,
        may_have_ribbons=False,
        is_always_maximal=True,
        table="lwf",
        criterion="c-separation",
        source="Studený and Bouckaert 1998",
        axioms=GAUSSOID,
        proved=("pairwise", "pairwise-nondescendant", "local"),
        moralization="components",
        factorization="cliques",
        census_limit=7,
    ),
    "amp": KindRow(
        "chain graph",
        ("->", "--"),
        component_edge="--",
        is_acyclic=True,
        may_have_ribbons=False,
        is_always_maximal=True,
        table="amp",
        criterion="AMP separation",
        source="Levitz, Perlman and Madigan 2001",
        axioms=GAUSSOID,
        proved=(),
        moralization="augmentation",
        factorization="components",
        census_limit=7,
    ),
    "mvr": KindRow(
        "chain graph",
        ("->", "<->"),
        component_edge="<->",
        is_acyclic=True,
        may_have_ribbons=False,
        is_always_maximal=True,
        table="m",
        criterion="m-separation",
        source="Richardson 2003",
        axioms=GAUSSOID,
        proved=("pairwise", "local"),
        moralization="districts",
        factorization="components",
        census_limit=7,
    ),
    "dual-amp": KindRow(
        "chain graph",
        ("->", "--"),
        component_edge="--",
        is_acyclic=True,
        may_have_ribbons=False,
        is_always_maximal=True,
        table=None,
        criterion="the closure of its block-recursive statements",
        source="Drton 2009",
        axioms=(),
        proved=(),
        moralization="augmentation",
        factorization="components",
        census_limit=7,
    ),
    "mixed": KindRow(
        "mixed graph",
        ("->", "--", "<->"),
        component_edge=None,
        is_acyclic=False,
        may_have_ribbons=True,
        is_always_maximal=False,
        table="m",
        criterion="m-separation",
        source="Sadeghi and Lauritzen 2012",
        axioms=S1_TO_S6,
        proved=("pairwise",),
        moralization="districts",
        factorization=None,
        census_limit=6,
    ),
}


class IndirectRow(NamedTuple):
    title: str
    edge_types: tuple[MarkedType, ...]
    criterion: str
    #: Whether it stands for a class of graphs, of which its stand-in is one member.
    has_members: bool


INDIRECT_KINDS: dict[IndirectKind, IndirectRow] = {
    "pdag": IndirectRow(
        "partially directed acyclic graph",
        ("->", "--"),
        "d-separation in any of its members",
        has_members=True,
    ),
    "pag": IndirectRow(
        "partial ancestral graph",
        ("->", "--", "<->", "@->", "@-@", "@--"),
        "m-separation in any of its members",
        has_members=True,
    ),
    "sigma": IndirectRow("directed graph with feedback", ("->", "<->"), "σ-separation", has_members=False),
}


def is_indirect(kind: str) -> "TypeIs[IndirectKind]":
    return kind in INDIRECT_KINDS


def title_of(kind: AnyKind) -> str:
    return INDIRECT_KINDS[kind].title if is_indirect(kind) else KINDS[kind].title
