"""The claims that proofs/ settles: each with its command, and with exactly what that shows."""

from typing import NamedTuple


class Claim(NamedTuple):
    name: str  # of its file
    text: str
    command: str
    #: Whether it takes more than a second or two.
    is_slow: bool = False
    #: How the line of the text starts that settles it, where the verdict does not.
    line: str | None = None


def _premises(*statements: str) -> str:
    return " ".join(f"-p '{statement}'" for statement in statements)


def _cyclic(pattern: str, size: int) -> str:
    return _premises(*(pattern.format(*((i + k) % size + 1 for k in range(3))) for i in range(size)))


UG, DAG, CHAIN = (f"examples/lecture-{name}.txt" for name in ("ug", "dag", "chain"))
MARKOV_CHAIN = "--graph '1 -> 2 -> 3 -> 4 -> 5' --from local"
NOT_MAXIMAL = "'a <-> b <-> c <-> d; b -> d; c -> a'"
RIBBON = "'a -> c <- b; c -- d' --kind mixed"
DUAL = "'a -> d; b -- c -- d' --kind dual-amp"
INTERSECTION = "'a _||_ b, c' " + _premises("a _||_ b | c", "a _||_ c | b")
COMPOSITION = "'a _||_ b, c' " + _premises("a _||_ b", "a _||_ c")
STUDENY = "'a _||_ b2 | b1' " + _cyclic("a _||_ b{0} | b{1}", 3)
AXIOMS = {
    "S1": "A _||_ B | C => B _||_ A | C",
    "S2": "A _||_ B, D | C => A _||_ B | C",
    "S3": "A _||_ B, D | C => A _||_ B | C, D",
    "S4": "A _||_ B | C and A _||_ D | B, C => A _||_ B, D | C",
    "S5": "A _||_ B | C, D and A _||_ C | B, D => A _||_ B, C | D",
    "S6": "A _||_ B | C and A _||_ D | C => A _||_ B, D | C",
}

SECTIONS: dict[str, list[Claim]] = {
    "The Markov chain and the three graphs": [
        Claim(
            "markov-chain",
            "In a Markov chain of 5, the middle is independent of the ends, given its neighbours.",
            f"prove '3 _||_ 1, 5 | 2, 4' {MARKOV_CHAIN}",
        ),
        Claim(
            "markov-chain-undirected",
            "The directed chain of 5 and the undirected one have the same model.",
            "equivalent '1 -> 2 -> 3 -> 4 -> 5' '1 -- 2 -- 3 -- 4 -- 5'",
        ),
        Claim(
            "lecture-ug-separates",
            "The undirected graph separates 1 from 7 by 3, 4, 5.",
            f"separated {UG} '1 _||_ 7 | 3,4,5'",
        ),
        Claim(
            "lecture-ug-pairwise-semigraphoid",
            "Does its pairwise property give the global one under S1–S4?",
            f"check {UG} --from pairwise --engine z3",
        ),
        Claim(
            "lecture-ug-pairwise-graphoid",
            "With S5, it does.",
            f"check {UG} --from pairwise --engine z3 --axioms +S5",
        ),
        Claim(
            "lecture-ug-separation",
            "The proof of that one separation.",
            f"prove '1 _||_ 7 | 3,4,5' --graph {UG} --from pairwise --engine z3 --axioms +S5",
        ),
        Claim("lecture-dag-separates", "The DAG separates 3 from 4 by 1.", f"separated {DAG} '3 _||_ 4 | 1'"),
        Claim(
            "lecture-dag-local",
            "Its local property gives the global one under S1–S4.",
            f"check {DAG} --from local",
        ),
        Claim(
            "lecture-chain-separates",
            "The chain graph separates 1 from 6 by 2, 3.",
            f"separated {CHAIN} '1 _||_ 6 | 2,3'",
        ),
        Claim(
            "lecture-chain-pairwise",
            "Its pairwise property gives the global one with S5.",
            f"check {CHAIN} --from pairwise --axioms +S5",
        ),
        *(
            Claim(
                f"lecture-{name}-factors",
                f"The factorization of the {title}.",
                f"inspect {graph}",
                line="Factorization",
            )
            for name, title, graph in [
                ("ug", "undirected graph", UG),
                ("dag", "DAG", DAG),
                ("chain", "chain graph, in whose last normalizer x3 drops out", CHAIN),
            ]
        ),
    ],
    "Separation": [
        Claim(
            "paths-given-5",
            "Are 4 and 6 separated by 5? The path 4, 2, 5, 3, 6 is active.",
            f"separated {DAG} '4 _||_ 6 | 5'",
        ),
        Claim("paths-given-7", "By 7? The path 4, 7, 6 is active.", f"separated {DAG} '4 _||_ 6 | 7'"),
        Claim("paths-given-3-5", "By 3 and 5, all paths are blocked.", f"separated {DAG} '4 _||_ 6 | 3,5'"),
        Claim(
            "no-chain-graph",
            "A semi-directed cycle keeps this from being a chain graph.",
            "inspect 'A -> C -- D -> B -- A'",
            line="Not lwf",
        ),
        *(
            Claim(
                f"graphoid-{kind}",
                f"{title} is a compositional graphoid, for all {graphs} on {size} nodes, and so on fewer.",
                f"census {kind} {size} --ask closed --axioms compositional-graphoid",
                True,
            )
            for kind, size, title, graphs in [
                ("ug", 6, "Separation", "undirected graphs"),
                ("dag", 6, "d-separation", "DAGs"),
                ("mixed", 5, "m-separation", "simple mixed graphs"),
                ("lwf", 6, "c-separation", "chain graphs"),
            ]
        ),
        Claim(
            "c-against-m",
            "Do c- and m-separation agree on this chain graph?",
            "equivalent 'a -> c -- d <- b' 'a -> c -- d <- b' --kind lwf,mixed",
        ),
        Claim(
            "c-on-the-dag",
            "On the lecture's DAG, c-separation is d-separation.",
            f"equivalent {DAG} {DAG} --kind lwf,dag",
        ),
        Claim(
            "c-on-the-ug",
            "On its undirected graph, c-separation is plain separation.",
            f"equivalent {UG} {UG} --kind lwf,ug",
        ),
        Claim(
            "maximal-lwf",
            "All chain graphs on 5 nodes are maximal, by a search for each pair's separator.",
            "census lwf 5 --ask maximal",
            True,
        ),
        Claim(
            "maximal-mixed",
            "Of the simple mixed graphs on 4 nodes, not all are.",
            "census mixed 4 --ask maximal",
        ),
        Claim(
            "not-maximal",
            "One that is not, with its inducing path.",
            f"inspect {NOT_MAXIMAL}",
            line="Not maximal",
        ),
    ],
    "Axioms and distributions": [
        Claim(
            "composition-pairs",
            "With S6, the independences of four pairs give that of their unions, for all sets.",
            "prove --axioms +S6 --rule 'A _||_ B | C and A _||_ E | C and D _||_ B | C and D _||_ E | C "
            "=> A, D _||_ B, E | C'",
        ),
        Claim(
            "intersection-discrete",
            "Does every distribution obey S5? Three copies of a coin do not.",
            f"implies {INTERSECTION}",
        ),
        Claim("composition-discrete", "Or S6? Two coins and their parity do not.", f"implies {COMPOSITION}"),
        Claim(
            "composition-positive",
            "Or every strictly positive one S6?",
            f"implies {COMPOSITION} --within positive",
        ),
        Claim(
            "positive-example",
            "One strictly positive table obeys S5. That all do is taken from the lecture.",
            "fit 'a -> c <- b' --table examples/noisy-parity.csv",
            line="S5",
        ),
        Claim(
            "gaussian-example",
            "One regular Gaussian obeys S6. That all obey S5 and S6 is taken from the lecture too.",
            "fit 'a -> b -> c' --covariance examples/chain-covariance.csv",
            line="S6",
        ),
        *(
            Claim(
                f"faithful-{name}", f"A Gaussian is faithful to the lecture's {title}.", f"represent {graph}"
            )
            for name, title, graph in [
                ("ug", "undirected graph", UG),
                ("dag", "DAG", DAG),
                ("chain", "chain graph", CHAIN),
            ]
        ),
        Claim(
            "ribbonless-pairwise",
            "Pairwise gives global under S1–S6, for all maximal ribbonless simple graphs on 5 nodes.",
            "census mixed 5 --from pairwise --axioms compositional-graphoid",
            True,
        ),
    ],
    "Classical results": [
        *(
            Claim(
                f"independent-{name}",
                f"Does {name} follow from the other five axioms?",
                f"prove --rule '{rule}' --axioms {','.join(other for other in AXIOMS if other != name)}",
            )
            for name, rule in AXIOMS.items()
        ),
        Claim(
            "mixing",
            "Pearl's mixing follows from S1–S4, for all sets.",
            "prove --rule 'A _||_ B, D | C and B _||_ D | C => A, D _||_ B | C'",
        ),
        Claim(
            "chaining", "So does chaining.", "prove --rule 'A _||_ B | C and A, C _||_ D | B => A _||_ D | C'"
        ),
        Claim("strong-union", "Does strong union?", "prove --rule 'A _||_ B | C => A _||_ B | C, D'"),
        Claim(
            "chordality",
            "Does chordality?",
            "prove --rule 'a _||_ b | c, d and c _||_ d | a, b => a _||_ b | c or a _||_ b | d'",
        ),
        Claim("studeny-axioms", "Does Studený's rule on 4 variables follow from S1–S4?", f"prove {STUDENY}"),
        Claim("studeny-true", "Yet it is true of every discrete distribution.", f"implies {STUDENY}"),
        Claim(
            "sullivant",
            "Sullivant's rule on 5 variables is true of every regular Gaussian.",
            f"implies 'x1 _||_ x2' {_cyclic('x{0} _||_ x{1} | x{2}', 5)} --within gaussian",
        ),
        Claim(
            "local-table",
            "This table has the local property of a path.",
            "fit 'u -- w -- x -- y -- z' --table examples/local-not-global.csv",
            line="local property",
        ),
        Claim(
            "local-not-global",
            "Is it globally Markov?",
            "fit 'u -- w -- x -- y -- z' --table examples/local-not-global.csv",
        ),
        Claim(
            "moussouris",
            "Moussouris's table is globally Markov to the 4-cycle.",
            "fit 'a -- b -- c -- d -- a' --table examples/moussouris.csv",
        ),
        Claim(
            "moussouris-factors",
            "Does it factorize?",
            "fit 'a -- b -- c -- d -- a' --table examples/moussouris.csv",
            line="factorizes",
        ),
        Claim("needs-path", "The least sets of axioms for the path of 4.", "sufficiency '1 -- 2 -- 3 -- 4'"),
        Claim(
            "needs-chain",
            "For the directed chain of 4, from its local property.",
            "sufficiency '1 -> 2 -> 3 -> 4' --from local",
        ),
        Claim(
            "two-edges",
            "Matúš's obstacle: does local give global on two disjoint edges, under S1–S4?",
            "check 'a -- b; c -- d' --from local",
        ),
        Claim(
            "census-dag",
            "Pairwise to global for all DAGs on 6 nodes, under each set of axioms.",
            "census dag 6 --from pairwise --compare",
            True,
        ),
        Claim("semigraphoids", "The number of semi-graphoids on 4 variables.", "count 4"),
        Claim("gaussoids", "The number of gaussoids on 5.", "count 5 --axioms gaussoid", True),
    ],
    "The two open questions": [
        Claim(
            "graphoid-amp",
            "AMP separation is a compositional graphoid, for all chain graphs on 6 nodes.",
            "census amp 6 --ask closed --axioms compositional-graphoid",
            True,
        ),
        Claim(
            "dual-has-first",
            "As dual AMP, this graph has a and b independent given d.",
            f"separated {DUAL} 'a _||_ b | d'",
        ),
        Claim("dual-has-second", "It has b and d independent given a.", f"separated {DUAL} 'b _||_ d | a'"),
        Claim(
            "dual-lacks", "Has it a and b independent, as S5 would make them?", f"separated {DUAL} 'a _||_ b'"
        ),
        Claim(
            "dual-coins",
            "Is that true of every distribution that is Markov to it?",
            f"implies 'a _||_ b' --graph {DUAL} --from block-recursive",
        ),
        *(
            Claim(
                f"graphoid-dual-{size}",
                f"S5 and S6 in the dual, for all chain graphs on {size} nodes.",
                f"census dual-amp {size} --ask closed --compare",
                size > 4,
            )
            for size in (4, 5, 6)
        ),
        Claim("ribbon-gaussian", "Is a regular Gaussian faithful to this ribbon?", f"represent {RIBBON}"),
        Claim("ribbon-discrete", "A table is.", f"represent {RIBBON} --within discrete"),
        Claim(
            "gaussoid-mixed",
            "The simple mixed graphs on 5 nodes whose model is a gaussoid.",
            "census mixed 5 --ask closed --axioms gaussoid",
            True,
        ),
        *(
            Claim(
                f"representable-{kind}-{size}",
                f"The {'simple ' * (kind == 'mixed')}{kind} graphs on {size} nodes that are representable.",
                f"census {kind} {size} --ask representable",
                True,
            )
            for kind, size in [
                ("mixed", 5),
                ("lwf", 6),
                ("amp", 6),
                ("mvr", 6),
                ("dual-amp", 5),
                ("dual-amp", 6),
            ]
        ),
    ],
}
