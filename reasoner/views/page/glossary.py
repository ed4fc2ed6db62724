"""The axioms and the terms of a page, in words for a reader who has no manual."""

from reasoner.graphs.kinds import KINDS

MEANINGS = {
    "S1": "If B says nothing about A, then A says nothing about B. True of every distribution.",
    "S2": (
        "If B and D together say nothing about A, then each alone says nothing. True of every distribution."
    ),
    "S3": (
        "If B and D together say nothing about A, then B still says nothing once D is known. "
        "True of every distribution."
    ),
    "S4": (
        "If B says nothing about A, and D says nothing once B is known, then together they say nothing. "
        "True of every distribution."
    ),
    "S5": (
        "If each of B and C says nothing about A once the other is known, then together they say nothing. "
        "True of every strictly positive distribution, but not of all others."
    ),
    "S6": (
        "If neither B nor D alone says anything about A, then together they say nothing. "
        "True of every Gaussian distribution, but not of all others."
    ),
}

#: A page explains those that it uses.
TERMS = {
    **{str(kind): f"A kind of graph: {row.title}." for kind, row in KINDS.items()},
    "premise": "A statement that is taken as given.",
    "elementary statement": (
        "A statement with one variable on each side. Under S1–S4, these decide all the others."
    ),
    "ordered triple": "A statement, counted apart from the one that has its sides the other way round.",
    "countermodel": (
        "A set of statements that obeys the axioms and has every premise, but lacks the goal. "
        "It shows that no proof from these axioms exists."
    ),
    "closed under": "Whatever the rules give from its statements is among its statements already.",
    "conflict": "A few of the premises that cannot hold together.",
    "property": "A Markov property is a way to read a list of independences off a graph.",
    "global": "The global Markov property has every statement that the graph separates.",
    "separates": "The graph separates A ⊥ B | C if C blocks every path between A and B.",
    "collider": "A node of a path, or a run of its undirected edges, at which two arrowheads meet.",
    "adjustment set": "Covariates which, once controlled for, remove all confounding and add no bias.",
    "effect": (
        "Of an exposure: how the outcome changes when it is set. In a table of tests: how strong the "
        "dependence is, as a correlation or as Cramér's V. There, 0 means none."
    ),
    "anterior": "A set of nodes, with all those from which a path of arrows and lines leads to it.",
    "d-separation": (
        "A path is blocked if it has a given node that is no collider, or a collider that is neither given "
        "nor an ancestor of a given node."
    ),
    "faithful": "A distribution is faithful to a graph if it has just the independences that the graph has.",
    "Holm's method": (
        "An adjustment of p-values for the number of tests. It keeps the chance of any false rejection "
        "below the level."
    ),
    "verify": "The command that has the kernel re-check a saved answer.",
    "kernel": "A small program that re-checks proofs and counterexamples, apart from the search for them.",
}
