"""The claims that proofs/ settles: each with its command, and with exactly what that shows."""

from itertools import combinations
from typing import NamedTuple


class Claim(NamedTuple):
    name: str  # of its file
    text: str
    command: str
    #: Whether it takes more than a second or two.
    is_slow: bool = False
    #: How the line of the text starts that settles it, where the verdict does not.
    line: str | None = None
    #: Whether its certificate covers graphs, or sets of variables, of every size.
    is_general: bool = False


def _premises(*statements: str) -> str:
    return " ".join(f"-p '{statement}'" for statement in statements)


def _cyclic(pattern: str, size: int) -> str:
    return _premises(*(pattern.format(*((i + k) % size + 1 for k in range(3))) for i in range(size)))


def _obeys_the_axioms(kind: str, title: str, graphs: str) -> list[Claim]:
    return [
        Claim(
            f"graphoid-{kind}-{name}",
            f"{title} obeys {name} in every {graphs}.",
            f"implies --rule {name} --within {kind}",
            is_general=True,
        )
        for name in AXIOMS
    ]


UG, DAG, CHAIN = (f"examples/lecture-{name}.txt" for name in ("ug", "dag", "chain"))
MARKOV_CHAIN = "--graph '1 -> 2 -> 3 -> 4 -> 5' --from local"
NOT_MAXIMAL = "'a <-> b <-> c <-> d; b -> d; c -> a'"
EDGE_MAXIMAL = "a -> b; a -- c; b -> c; b <-> d; b <-> e"
READINGS = "lwf", "amp", "mvr", "dual-amp"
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
        Claim(
            "lecture-chain-components", "Its chain components.", f"inspect {CHAIN}", line="Chain components"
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
    "Paths and walks": [
        *(
            Claim(
                f"path-{path.replace(',', '')}-given-{given.replace(',', '-')}",
                f"Is {path} blocked by {given}? The lecture says {'no' if path in active else 'yes'}.",
                f"separated {DAG} '4 _||_ 6 | {given}' --path {path}",
            )
            for given, active in [("5", ["4,2,5,3,6"]), ("7", ["4,2,5,3,6", "4,2,5,6", "4,7,6"]), ("3,5", [])]
            for path in ("4,2,5,3,6", "4,2,5,6", "4,7,6")
        ),
        Claim("paths-given-3-5", "By 3 and 5, all paths are blocked.", f"separated {DAG} '4 _||_ 6 | 3,5'"),
        Claim(
            "no-chain-graph",
            "A semi-directed cycle keeps this from being a chain graph.",
            "inspect 'A -> C -- D -> B -- A'",
            line="Not lwf",
        ),
        Claim(
            "section",
            "Is this walk blocked by c? Its lines form one section, which is a collider and meets c.",
            "separated 'a -> c -- d <- b' 'a _||_ b | c' --path a,c,d,b",
        ),
    ],
    "Separation is a compositional graphoid": [
        *_obeys_the_axioms("mixed", "m-separation", "mixed graph"),
        *_obeys_the_axioms("lwf", "c-separation", "chain graph"),
        *(
            Claim(
                f"{letter}-on-every-{kind}",
                f"On {graphs}, {letter}-separation is {title}. So that obeys S1–S6 too."
                if letter == "m"
                else f"On {graphs}, c-separation is {title}.",
                f"equivalent --kind {kind},{wider}",
                is_general=True,
            )
            for letter, wider in [("m", "mixed"), ("c", "lwf")]
            for kind, graphs, title in [
                ("ug", "undirected graphs", "plain separation"),
                ("dag", "DAGs", "d-separation"),
            ]
        ),
    ],
    "The four readings of a chain graph": [
        *(
            Claim(
                f"{first}-against-{second}",
                f"Do {first} and {second} agree on all chain graphs?",
                f"equivalent --kind {first},{second}",
            )
            for first, second in combinations(READINGS, 2)
        ),
        *(
            Claim(
                f"{kind}-against-m",
                f"Is {kind} m-separation, on all chain graphs?",
                f"equivalent --kind {kind},mixed",
            )
            for kind in ("lwf", "amp", "dual-amp")
        ),
        *(
            Claim(
                f"drton-{kind}-{start}",
                text,
                f"census {kind} 5 --from {start} --to {to}",
                True,
            )
            for kind, criterion in [
                ("lwf", "c-separation"),
                ("amp", "AMP separation"),
                ("mvr", "m-separation with arcs for lines"),
            ]
            for start, to, text in [
                ("block-recursive", "global", f"Drton's statements for {kind} give {criterion}."),
                ("global", "block-recursive", "They are separations too."),
            ]
        ),
    ],
    "Maximal graphs": [
        *(
            Claim(f"maximal-{kind}", text, f"census {kind} {size} --ask edge-maximal", True)
            for kind, size, text in [
                ("ug", 7, "Undirected graphs are maximal, in both senses."),
                ("dag", 6, "So are DAGs."),
                *((kind, 6, f"So are chain graphs, as {kind}.") for kind in READINGS),
                ("admg", 5, "Not all ADMGs are. Those that are edge-maximal represent their models."),
            ]
        ),
        Claim(
            "not-maximal",
            "One that is not, with its inducing path.",
            f"inspect {NOT_MAXIMAL}",
            line="Not maximal",
        ),
        Claim(
            "maximal-mixed-4",
            "On 4 nodes, edge-maximal simple mixed graphs represent their models.",
            "census mixed 4 --ask edge-maximal",
        ),
        Claim("maximal-mixed-5", "On 5 nodes, not all do.", "census mixed 5 --ask edge-maximal", True),
        Claim(
            "unrepresented",
            "One that does not.",
            f"inspect '{EDGE_MAXIMAL}' --kind mixed",
            line="Not maximal",
        ),
        *(
            Claim(
                f"unrepresented-with-{name}",
                f"Does it keep its model with the edge `{edge}`?",
                f"equivalent '{EDGE_MAXIMAL}' '{EDGE_MAXIMAL}; {edge}' --kind mixed",
            )
            for name, edge in [
                ("line", "a -- d"),
                ("arc", "a <-> d"),
                ("arrow", "a -> d"),
                ("reverse", "d -> a"),
            ]
        ),
    ],
    "Axioms and distributions": [
        Claim(
            "composition-pairs",
            "With S6, the independences of four pairs give that of their unions, for all sets.",
            "prove --axioms +S6 --rule 'A _||_ B | C and A _||_ E | C and D _||_ B | C and D _||_ E | C "
            "=> A, D _||_ B, E | C'",
            is_general=True,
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
        *(
            Claim(
                f"gaussian-{kind}",
                f"One is faithful to each graph of the kind {kind}.",
                f"census {kind} 6 --ask gaussian",
                True,
            )
            for kind in ("ug", "dag", "lwf", "amp", "mvr")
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
            is_general=True,
        ),
        Claim(
            "chaining",
            "So does chaining.",
            "prove --rule 'A _||_ B | C and A, C _||_ D | B => A _||_ D | C'",
            is_general=True,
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
        *_obeys_the_axioms("amp", "AMP separation", "chain graph"),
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
        Claim(
            "dual-positive",
            "It is true of every strictly positive one.",
            f"implies 'a _||_ b' --graph {DUAL} --from block-recursive --within positive",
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
        Claim(
            "graphoid-dual-closure",
            "The S1–S5 closure of the dual's statements obeys S6 too.",
            "census dual-amp 6 --ask compositional --axioms +S5",
            True,
        ),
        Claim(
            "dual-gaussian-cases",
            "Each regular Gaussian that is Markov to that graph has one of two more independences.",
            f"implies 'a _||_ c or b _||_ c' --graph {DUAL} --from block-recursive --within gaussian",
        ),
        Claim(
            "dual-closure-lacks",
            "Does the S1–S5 closure have either?",
            f"prove 'a _||_ c or b _||_ c' --graph {DUAL} --from block-recursive --axioms +S5",
        ),
        Claim(
            "gaussian-dual",
            "The dual graphs whose S1–S5 closure is the model of a regular Gaussian.",
            "census dual-amp 5 --ask gaussian --axioms +S5",
            True,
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
