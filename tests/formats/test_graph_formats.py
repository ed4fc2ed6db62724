"""Each format of graph, on small texts and on the files that people have saved."""

import json
from collections import Counter
from types import SimpleNamespace

import networkx as nx
import pytest

import reasoner as r
from reasoner.cli.main import run

CHAIN = {("a", "->", "b"), ("b", "->", "c")}
MARKS = {"Directed": "->", "-->": "->", "Undirected": "--", "---": "--", "Bidirected": "<->"}
MARKS |= {"<->": "<->", "Unspecified": "@-@", "o-o": "@-@", "o->": "@->"}
PAGS = "dagitty/manual_12.txt", "tetrad/pag1.txt", "matrix/causallearn_asia_fci.txt"
REFUSED = {
    "dagitty/atelectasis_prose_and_graphs.txt": "several graphs",
    "edgelist/hungary_counties.tsv": "loop",
}


def test_each_saved_file_reads_with_its_counts_or_names_the_cause(data, capsys):
    manifest = json.loads((data / "graphs" / "manifest.json").read_text())
    for path in sorted((data / "graphs").glob("*/*")):
        name = f"{path.parent.name}/{path.name}"
        coding = ["--coding", "pcalg" if "pcalg" in name else "0/1"] * (
            "benchpress" in name or "pcalg" in name
        )
        kind = "pag" if name in PAGS else "mixed"
        status, printed = (
            run(["separated", str(path), *coding, "--kind", kind, "--queries", "/dev/null", "--json"]),
            capsys.readouterr(),
        )
        if name in REFUSED:
            assert status == 2 and REFUSED[name] in printed.err, name
            continue
        assert status == 0, printed.err
        graph, counts = json.loads(printed.out)["question"]["graph"], manifest.get(name, {})
        if "nodes" in counts:
            assert len(graph["nodes"]) == counts["nodes"], name
            assert Counter(e[1] for e in graph.get("original", graph)["edges"]) == {
                MARKS[k]: v for k, v in counts["edges"].items()
            }, name
            assert sorted(graph.get("latent", [])) == counts.get("latent", []), name


def test_one_network_in_two_formats(data):
    files = ["bif/alarm.bif", "matrix/benchpress_alarm.csv"]
    assert len({frozenset(r.read_graph(data / "graphs" / file, coding="0/1").edges) for file in files}) == 1
    files = ["tetrad/asia.graph.txt", "matrix/causallearn_asia_pc.txt"]
    truth, learnt = (r.read_graph(data / "graphs" / file) for file in files)
    assert {edge for edge in learnt.edges if edge[1] == "->"} < set(truth.edges)


@pytest.mark.parametrize(
    ("text", "coding"),
    [
        ("See https://dagitty.net -> my model\ndag {\na -> b [beta=.5]\nb -> c }\nThe end.", None),
        ("g <- dagitty('dag { a -> b -> c }')", None),
        ("My model: version 2\na -> b\nb -> c", None),
        ("a E @0,1\nb 1 @1,1\nc O @2,1\n\na b @0.5,2\nb c", None),
        (
            "// mine\nstrict digraph G { node [shape=box]; a -> b; c -> b [dir=back]; a -> c [style=invis] }",
            None,
        ),
        ('"[a][b|a]\n[c|b]"', None),
        ("Graph Nodes:\r\na;b;c\r\n\r\nGraph Edges:\r\n1. a --> b dd nl\r\n2. c <-- b\r\n", None),
        ("\n".join(nx.generate_gml(nx.DiGraph(["ab", "bc"]))), None),
        ("\n".join(nx.generate_graphml(nx.DiGraph(["ab", "bc"]))), None),
        ("\ufeffEdges of my model\n\nFrom;To\na;b\n;\nb;c\n", None),
        ('"","to","from"\n"1","b","a"\n"2","c","b"', None),
        ("from,to,type\na,b,-->\nb,c,directed", None),
        ("a b {}\nb c {'weight': 1}\n", "directed"),
        ("from,to\na,b # first\n# a,c\nb,c\nc,NA", None),
        ("from,edge,to\na,->,b\nc,<-,b", None),
        ("from,to,strength,direction\na,b,0.9,0.5\nb,c,1,1", None),
        ("node,parent\nb,a\nc,b", None),
        ("Source Node,Target Node\na,b\nb,c", None),
        ("V1,V2\na,b\nb,c", "directed"),
        ("a,b,NA\nb,c,2", "directed"),
        ('"","v","w","e","x"\n"1","a","b","->",NA\n"2","b","c","->",NA', "undirected"),
        ('[1] "[a][b|a][c|b]"', None),
        ("/* mine */ digraph\nG\n{ Node [shape=box] a -> b -> c }", None),
        ("a,b,c\nFALSE,TRUE,FALSE\nFALSE,FALSE,TRUE\nFALSE,FALSE,FALSE", "0/1"),
        ("a b 0.5\nb c 2", "directed"),
        ("a,b,c\n0,1,0\n0,0,1\n0,0,0", "0/1"),
        ("A title\n;a;b;c\nb;1,0;0;0\na;0;0;0\nc;0;1;0", "pcalg"),
        ('"a" "b" "c"\n"a" 0 2 0\n"b" 3 0 2\n"c" 0 3 0', None),
        ("a\tb\tc\n0\t-1\t0\n1\t0\t-1\n0\t1\t0", None),
    ],
)
def test_a_chain(text, coding):
    graph = r.Graph.parse(text, coding=coding)
    assert (set(graph.nodes), set(graph.edges)) == (set("abc"), CHAIN)


def test_the_sums_of_ggm():
    graph = r.Graph.parse("a,b,c\n0,101,0\n100,0,10\n0,10,0")
    assert set(graph.edges) == {("a", "->", "b"), ("a", "<->", "b"), ("b", "--", "c")}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,b\n0,1\n0,0", "two ways. Give --coding 0/1"),
        ("a,b\nb,c", "Give --coding directed .* or --coding undirected"),
        ("a,b\n0,0.3\n0.3,0", "Give --coding"),
        ("from,to,score\na,b,1\nb,c,0", "line 3: a weight of 0"),
        ("a,b,c,d\n0,1,0,0\n0,0,1,0", "not square"),
        (",from,to,weight\n0,a,b,1\n1,a,c,0", "line 3: a weight of 0"),
        (",a,b,c,Remarks\na,0,1,0\nb,1,0,1\nc,0,1,0", "not square"),
        ("from,to\n(a,b)\n(b,c)", "line 2: '.a' looks like"),
        ("a-b\nb-c", "fits no format"),
        ("1 2 3\n2 4\n3 4\n4 5\n", "line 2: this row has 2 cells"),
        ("My little model\na -> b", "could be a title"),
        ("x -> y\ndag { a -> b }", "line 1, .*outside the graph"),
        ("dag { a -> b }\nb -> c", "line 2, .*outside the graph"),
        ("digraph {\n a -> -> b }", "line 2, column 7: this is not valid DOT"),
        ("digraph { rain -> crop-yield }", "not valid DOT"),
        ("digraph { 1a -> b }", "not valid DOT"),
        ("digraph { a -> b } digraph { c -> d }", "several graphs"),
        ("digraph " + "{" * 10_000, "limit of 100 levels"),
        ("graph [ node [ id 0 ] edge [ source 0 target 7 ] ]", "ends at '7', which is no node"),
        ("graph [ " + "a [ " * 10_000, "limit of 100 levels"),
        ("<graphml><graph>", "not valid GraphML"),
        ("[a][b|z]", "'z' is not among the nodes"),
        ("Graph Nodes:\na;b\nGraph Edges:\n1. a --> z", "line 4: 'z'"),
    ],
)
def test_what_is_ambiguous_or_broken_names_the_cause(text, message, capfd):
    with pytest.raises(r.InputError, match=message):
        r.Graph.parse(text)
    assert not capfd.readouterr().err


def test_written_graphs_read_back():
    names = ["<b>", "a&amp;b", 'q"\\', "%3", "é ß", "\\N"]
    network = nx.MultiDiGraph([(*names[:2], {"mark": "<->"}), (*names[1:3], {"mark": "--"}), names[3:5]])
    network.add_node(names[5], latent=True, pos=(1, 2))
    graph = r.Graph.from_networkx(network)
    for copy in (
        r.Graph.parse(str(graph)),
        r.Graph.parse(graph.to_dot()),
        r.Graph.from_networkx(graph.to_networkx()),
    ):
        assert (copy.nodes, set(copy.edges), copy.latent) == (graph.nodes, set(graph.edges), graph.latent)


def test_nodes_that_are_not_strings():
    graph = r.Graph.from_networkx(nx.DiGraph([(1, (0, 1)), ((0, 1), 2), (0, 2)]))
    assert graph.separated(1, 2, given=(0, 1)) and graph.separated(1, [0, 2], given=[(0, 1)])
    assert graph.ancestors((0, 1)) == {1, (0, 1)}
    assert set(graph.to_networkx()) == {0, 1, 2, (0, 1)}
    assert r.check(nx.path_graph(4), "local")
    with pytest.raises(r.InputError, match="written alike"):
        r.Graph.from_networkx(nx.Graph([(1, "1")]))


def test_pgmpys_objects_are_read_by_their_attributes():
    pdag = nx.DiGraph(["ab", "bc", "cb"])
    pdag.undirected_edges, pdag.latents = {("b", "c")}, {"a"}
    graph = r.Graph.from_networkx(pdag)
    assert (graph.edges, graph.latent) == ((("a", "->", "b"), ("b", "--", "c")), ("a",))
    assertion = SimpleNamespace(event1={"a"}, event2={"b", "c"}, event3=set())
    assert r.prove("a _||_ b", SimpleNamespace(get_assertions=lambda: [assertion]))
