"""PDAGs and PAGs, against the enumeration of all their members."""

import random
from functools import cache

import pytest

import reasoner as r
from tests.class_oracles import colliders, is_member, mags_by_model, marks, model_of, shared, text_of

NODES = tuple("abcd")
#: A cycle, a discriminating path for c, and two triangles that share an edge.
SKELETONS = ["ab bc cd ad", "ab bc bd cd", "ab ac bc bd cd"]


@cache
def classes(skeleton, kind):
    edges = ("->", "<-") if kind == "pdag" else ("->", "<-", "<->", "--")
    return mags_by_model(NODES, [tuple(pair) for pair in skeleton.split()], edges)


def written(at, kind):
    return {end: "-" if kind == "pdag" and mark == "@" else mark for end, mark in at.items()}


@pytest.mark.parametrize("kind", ["pdag", "pag"])
@pytest.mark.parametrize("skeleton", SKELETONS)
def test_a_class_keeps_the_marks_that_its_members_share(skeleton, kind):
    for statements, members in classes(skeleton, kind).items():
        expected = written(shared(members), kind)
        for member in members[0], members[-1]:
            converted = r.convert(
                r.Graph.parse(text_of(NODES, member), "mag"), "pag" if kind == "pag" else "cpdag"
            )
            assert marks(converted.edges) == expected
        assert model_of(r.Graph.parse(text_of(NODES, expected), kind)) == statements


def partly_oriented(member, kind, chance):
    at, sure = dict(member), {end for a, b, c in colliders(member) for end in [(b, a), (b, c)]}
    for u, v in member:
        if kind == "pag" and ((u, v) not in sure or chance.random() < 0.1):
            at[u, v] = chance.choice([member[u, v], *"@@@@@@->"])
        elif kind == "pdag" and u < v:
            at[u, v], at[v, u] = chance.choice([(at[u, v], at[v, u]), "@@", "@@", "->", ">-"])
    return at


@pytest.mark.parametrize("kind", ["pdag", "pag"])
def test_a_partly_oriented_graph_is_read_iff_its_members_have_one_model(kind):
    chance, outcomes = random.Random(kind), set()
    for skeleton in SKELETONS * 50:
        everyone = [(each, model) for model, members in classes(skeleton, kind).items() for each in members]
        drawn = partly_oriented(chance.choice(everyone)[0], kind, chance)
        members = [(each, model) for each, model in everyone if is_member(each, drawn)]
        models, text = {model for _, model in members}, text_of(NODES, written(drawn, kind))
        outcomes.add(len(models))
        if len(models) != 1:
            with pytest.raises(r.InputError, match="discriminating path" if models else "has no member"):
                r.Graph.parse(text, kind)
            continue
        graph = r.Graph.parse(text, kind)
        found, common = r.inspect(graph), written(shared([each for each, _ in members]), kind)
        assert {model_of(graph)} == models and marks(found.member) in [each for each, _ in members]
        assert r.separated(graph, "a _||_ d").checked
        completed = marks(graph.edges) | marks(found.forced)
        assert all(mark in (common[end], "@") for end, mark in completed.items()), text
    assert outcomes == ({0, 1, 2} if kind == "pag" else {0, 1})


@pytest.mark.parametrize(
    ("text", "kind", "reason"),
    [
        ("x -- y -- a -> b -- c <- d -> z", "pdag", ": a -> b; b -- c; d -> c."),
        ("a -- b -- c -- d -- a -- e", "pdag", ": a -- b; b -- c; c -- d; d -- a."),
        ("a -> b -> c -> a -- d", "pdag", "it has the cycle"),
        ("a <-> b", "pdag", "it has the edge a <-> b"),
        ("a -> b; b -- a", "pdag", "one edge for a pair of nodes, but several join b and a"),
        ("x @-@ a @-> b @-@ c <-@ d", "pag", ": a @-> b; b @-@ c; d @-> c."),
        ("a -> b -> c <-> a @-> d", "pag", "an arc joins c to its ancestor, by a -> b -> c"),
        (
            "a <-> b <-> c <-> d; b -> d; c -> a; e;",
            "pag",
            "or no MAG: a <-> b; b <-> c; c <-> d; b -> d; c -> a.",
        ),
        ("a @-> b; c @-> b; b -> d; c @-> d", "pag", "Replace the circle at c"),
        ("a @-> b", "admg", "only the kind pag"),
        ("a -> b -> c <-> a", "mag", "is no MAG"),
        ("a -> b -> a -- c", "sigma", "it has the edge a -- c"),
    ],
)
def test_a_refusal_names_the_edges_at_fault(text, kind, reason):
    with pytest.raises(r.InputError) as refusal:
        r.Graph.parse(text, kind)
    assert reason in str(refusal.value)


def test_a_pdag_is_no_chain_graph():
    text = "a -> b -- c; a -> c; d -> c; d -> b; b -- e -- c"
    pdag, chain = (r.Graph.parse(text, kind) for kind in ("pdag", "lwf"))
    assert (pdag.kind, pdag.edges, pdag.parents("e")) == ("pdag", chain.edges, frozenset())
    assert pdag.separated("a", "d") and r.inspect(pdag).forced == (("b", "->", "e"), ("c", "->", "e"))
    assert r.Graph.parse("a -> b -- c -- a", "pdag").markov() == []  # It has a semi-directed cycle.


def test_what_depends_on_the_member_is_refused(tmp_path):
    graph = r.Graph.parse("a @-@ b @-@ c")
    (table := tmp_path / "own.walk").write_text("start s\nend s\ns -> s free")
    for ask in (
        lambda: r.check(graph, "local"),
        lambda: r.sufficiency(graph),
        lambda: r.markov(graph, "pairwise"),
        lambda: r.separated(graph, "a _||_ c", path="a, b, c"),
        lambda: graph.with_criterion(table),
        lambda: r.census("pag", 3, ask="models"),
        lambda: r.equivalent(kind="pag,dag"),
    ):
        with pytest.raises(r.InputError, match="pag"):
            ask()
    assert r.prove("a _||_ c | b", graph=graph, from_="global").checked
    assert r.separators(graph, "a", "c").separators == (("b",),)
    fitted = r.fit(graph, table="a,b,c,count\n0,0,0,1\n1,1,1,1")
    assert fitted and list(fitted.properties) == ["global"]
