"""Each piece of a graph's file is understood, named in a note, or refused with its cause."""

import pytest

import reasoner as r

CHAIN = "a -> b; b -> c"
MIXED = "a -> b; b <-> c"


def graphml(body, keys="", default="directed"):
    nodes = '<node id="a"/><node id="b"/><node id="c"/>'
    return f'<graphml>{keys}<graph edgedefault="{default}">{nodes}{body}</graph></graphml>'


def graphml_edge(**data):
    inside = "".join(f'<data key="{key}">{value}</data>' for key, value in data.items())
    return graphml(f'<edge source="a" target="b"/><edge source="b" target="c">{inside}</edge>')


def gml(more, head="directed 1"):
    nodes = " ".join(f'node [ id {i} label "{name}" ]' for i, name in enumerate("abc"))
    return f"graph [ {head} {nodes} edge [ source 0 target 1 ] edge [ source 1 target 2 {more} ] ]"


def edges(graph):
    return {(u, mark, v) if mark == "->" else (min(u, v), mark, max(u, v)) for u, mark, v in graph.edges}


# fmt: off
UNDERSTOOD = [
    # Bayesian networks
    ("net\n{\n}\nnode a { states = (\"x\" \"y\"); } % a note {\ndiscrete node b {}\nnode c {}\n"
     "potential (a) {}\npotential (b | a) { data = (1); }\npotential ( c | b ) {}", CHAIN),
    ('belief network "x"\nnode a {}\nnode b {}\nnode c {}\nprobability (a);\nprobability (b | a) {}\n'
     "probability (c | b) { (0) : 1; }", CHAIN),
    ('<?xml version="1.0"?>\n<smile><nodes><cpt id="a"/><noisymax id="b"><parents>a</parents></noisymax>'
     '<cpt id="c"><parents> b </parents></cpt></nodes></smile>', CHAIN),
    ("<!-- <graphml> --><!DOCTYPE BIF [<!ELEMENT BIF (NETWORK)*>]><BIF><NETWORK>"
     + "".join(f"<VARIABLE><NAME>{name}</NAME></VARIABLE>" for name in "abc")
     + "<DEFINITION><FOR>b</FOR><GIVEN>a</GIVEN></DEFINITION>"
     "<PROBABILITY><FOR>c</FOR><GIVEN>b</GIVEN></PROBABILITY></NETWORK></BIF>", CHAIN),
    # types of edges in attributes and columns
    *((graphml_edge(**data), MIXED) for data in [
        {"relation": "bidirected"}, {"EdgeType": "&lt;-&gt;"}, {"anything": "Bi-directed"},
        {"sourceEndpoint": "arrow", "targetEndpoint": "ARROW"}, {"bidirected": "True"}, {"dir": "both"},
        {"directed": "true", "type": "bidirected"},
    ]),
    (gml('graphics [ sourceArrow "standard" targetArrow "standard" ]'), MIXED),
    (gml('graphics [ arrow "both" ] weight 2.5'), MIXED),
    ('Creator "yFiles"\nVersion 2\n' + gml('graphics [ fill "#000000" ]'), "a -> b; b -- c"),
    ('digraph { a -> b; b -> c [label="<->"] }', MIXED),
    ("digraph { a -> b; edge [dir=both]; b -> c }", MIXED),
    ("digraph { { edge [dir=both]; b -> c } a -> b }", MIXED),
    ("graph { node [shape=box] a -- b, c }", "a -- b; a -- c"),
    ("graph { 0 [label=a]; 1 [label=<<i>b</i>>]; 0 -- 1 }", "a -- b"),
    ('digraph { "a":n -> subgraph s { b c } [color=red; weight=2] }', "a -> b; a -> c"),
    ("from,to,Edge Type\na,b,Directed\nb,c,Bidirected", MIXED),
    ("node1,node2,endpoint1,endpoint2\na,b,TAIL,ARROW\nb,c,ARROW,ARROW", MIXED),
    ("from,to,bidirected\na,b,0\nb,c,1", MIXED),
    ("a,b,->\nb,c,<->", MIXED),
    ("1,a,->,b\n2,b,<->,c", MIXED),
    ("#,from,to\n1,a,b\n2,b,c", CHAIN),
    ("  v w   e  x  y\n1 a b  -> NA NA\n2 b c <-> NA NA", MIXED),
    ("| from | to |\n|------|:---|\n| a | b |\n| b | c |", CHAIN),
    ("|from|to|\n|:-:|-|\n|a|b|\n|b|c|", CHAIN),
    ("from to\n---- --\na b\nb c", CHAIN),
    ("from,to\n1,2.0\n2,3.0\n3,", "1 -> 2 -> 3"),
    ("parent,child\nNULL,a\nNULL,b\nb,c", "a; b -> c"),
    ("id,parent_id\n2,1\n3,1", "1 -> {2 3}"),
    ("name,x,y,direction,to\na,0,1,->,b\nb,1,1,<->,c\nc,2,0,NA,NA", MIXED),
    ("Source,Target,Type,Id,Weight\n0,1,Undirected,0,1\n1,2,Undirected,1,1", "0 -- 1 -- 2"),
    ('"v" "w" "e" "x" "y"\n"1" "a" "b" "->" NA NA\n"2" "b" "c" "<->" NA NA', MIXED),
    ("[('from', 'to'), ('a', 'b'), ('b', 'c')]", CHAIN),
    ('{"type": "undirected", "edges": [{"source": "a", "target": "b"}]}', "a -- b"),
    ('[{"from": "a", "to": "b"}, {"from": "b", "to": "c", "data": {"type": "bidirected"}}]', MIXED),
    ("flowchart LR\n a-->b\n x-->y\n o --> a", "o -> a -> b; x -> y"),
    ("y ~ x + z + 0*x", "x; z -> y"),
    ("library(dagitty); g <- dagitty( # mine\n r'(dag { a -> b -> c })')\ng <- tidy_dagitty(g)", CHAIN),
    ("```dot\ndigraph { a -> b -> c }\n```\n```text\nx, y\nz, w\n```", CHAIN),
    ("source,target\nage,target", "age -> target"),
    ("a b {'mark': '->'}\nb c {'type': 'bidirected', 'w': np.float64(0.5)}", MIXED),
    ("from,to\nA,B\nB,A\nB,C", "A -- B; B -> C"),
    ("from,to\n#1,Gene #A\nGene #A,Item # 2", '"#1" -> "Gene #A" -> "Item # 2"'),
    # matrices
    ("0 1 1\n1 0 0\n1 0 0", "X1 -- X2; X1 -- X3"),
    ("     [,1] [,2]\n[1,]    0    1\n[2,]    1    0", "X1 -- X2"),
    ("# a,b,c\n0,1,0\n1,0,1\n0,1,0", "a -- b -- c"),
    ("# my adjacency matrix\n0 1 0\n1 0 1\n0 1 0", "X1 -- X2 -- X3"),
    ("var1,var2,var3\n0,1,0\n1,0,1\n0,1,0", "var1 -- var2 -- var3"),
    (",a,b,c\na,NA,1,.\nb,1,NA,1\nc,0,1,-", "a -- b -- c"),
    (",A,B\na,0,1\nb,1,0", "a -- b"),
    (",0,1,2\n0,0,1,0\n1,1,0,1\n2,0,1,0", "0 -- 1 -- 2"),
    (",a,b,c\nc,,true,\na,,true,\nb,true,,true", "a -- b -- c"),
    ("[[ 0. -1.]\n [ 1.  0.]]", "X1 -> X2"),
    ("import numpy as np\nA = np.array([[0, 1], [1, 0]], dtype=int)", "X1 -- X2"),
    # JSON and Python
    ('{"directed": true, "graph": {}, "nodes": [{"id": "a"}, {"id": "b"}, {"id": "c"}],'
     '"links": [{"source": "a", "target": "b"}, {"source": "b", "target": "c", "mark": "<->"}]}', MIXED),
    ('{"directed": true, "nodes": [{"name": "a"}, {"name": "b"}], "links": [{"source": 0, "target": 1}]}',
     "a -> b"),
    ('{"directed_edges": [["a", "b"]], "bidirected_edges": [["b", "c"]]}', MIXED),
    ('[["a", "->", "b"], ["b", "<->", "c"]]', MIXED),
    ('[{"to": "b", "from": "a"}, {"to": "c", "from": "b"}]', CHAIN),
    ('{"from": ["a", "b"], "to": ["b", "c"]}', CHAIN),
    ("G = nx.DiGraph([('a', 'b'),  # first\n  ('b', 'c')])", CHAIN),
    ("{'a': ['b'], 'b': ['a', 'c'], 'c': ['b']}", "a -- b -- c"),
    # Mermaid
    ("flowchart TD\n  %% a note\n  a[Start here] -->|yes| b(B) <-.-> c{C}\n  style a fill:#f9f", MIXED),
    ("---\ntitle: x\n---\ngraph LR\n subgraph one\n a -- because --> b & c\n end\n b --- c",
     "a -> b -- c; a -> c"),
    ('graph TD; 1["a"] ==> 2((b)); 2 --> 3>c]', CHAIN),
    # R's formulas, and scripts
    ("b ~ 0.5*a + 1 + 0*c\nb ~~ b; b ~~ r*c # a note", MIXED),
    ("c + b ~ a +\n   d\n  + e", "{a d e} -> {b c}"),
    ("library(ggdag)\ng <- ggdag::dagify(\n b ~ a, # first\n b ~ ~c,\n labels = c(a = 'A ~ x'))",
     MIXED),
    ("model <- '\n b ~ a\n c ~ b\n'\nfit <- sem(model, data = d)", CHAIN),
    ('library(dagitty)\ng <- dagitty("dag {\n \\"a\\" -> b\n b -> c }")\nplot(graphLayout(g))', CHAIN),
    ("g = dagitty('a -> b; b <-> c')\ncoordinates(g) <- list(x = c(a = 1))", MIXED),
    ('dag <- model2network("[a][b|a][c|b]")', CHAIN),
    ('import dowhy\ngraph = """digraph {\n a -> b; b -> c }"""\nprint(graph)', CHAIN),
    ("# Notes\n\nWe think x -> y.\n\n```mermaid\ngraph LR\n a --> b --> c\n```\n\n```sh\nls a -> b\n```",
     CHAIN),
    ("```\nfrom,to\na,b\nb,c\n```", CHAIN),
    # names
    ("X[t-1] -> X[t] -> Y[a=1]", '"X[t-1]" -> "X[t]" -> "Y[a=1]"'),
    ("digraph { X[t] -> X[t+1] }", '"X[t]" -> "X[t+1]"'),
    ("dag { x[e] -> y[o] m[pos=\"1,2\"] x -> m[beta=0.3] }", "x -> y; x -> m"),
    ("Graph Nodes:\nblood pressure;age\n\nGraph Edges:\n1. age --> blood pressure dd [a --> b]:0.5",
     'age -> "blood pressure"'),
    ("x 1\ny 1\n\nx y", "x -> y"),
]

REFUSED = [
    ("Hello there", "fits no format of graph. The formats are bif, "),
    ("alarm.bif", "fits no format"),
    ("It was a dark and stormy night\nand the rain fell in torrents", "fits no format"),
    ("BAYES\n2\n2 2\n2\n1 0\n2 0 1\n", "a UAI file"),
    ("%%MatrixMarket matrix coordinate pattern general\n3 3 2\n1 2\n2 3", "a Matrix Market file"),
    ("*Vertices 2\n1 a\n2 b\n*Arcs\n1 2", "a Pajek file"),
    ("<gexf><graph/></gexf>", "XML with the root <gexf>"),
    ("net {}\nnode a {}\ndecision d {}", "line 3.*no decisions"),
    ("net {}\nnode a {}\nnode b {}\npotential (a b |) {}", "one variable of its own"),
    ('<smile><nodes><utility id="u"/></nodes></smile>', "<utility>"),
    ('<smile><nodes><cpt id="a"/></nodes><dynamic/></smile>', "dynamic"),
    # marks
    ("dag { u [latnet]; u -> a }", "no mark 'latnet'. Did you mean 'latent'"),
    ("dag { u[latnet]; u -> a }", "no mark 'latnet'"),
    ("dag { u [random]; u -> a }", "no mark 'random'"),
    ("dag { u [latent=maybe] }", "true or false"),
    ("digraph { u [latnet=true] }", "Did you mean 'latent'"),
    ("digraph { u [visibility=unobserved] }", "may be a mark"),
    ("X[s] -> X[t]", "an index or a mark"),
    ("x -> Y[a]", "belongs to the edge"),
    ("dag { a -> b [dir=both] }", "make the edge <->"),
    ("a = b; b -> c", "this is no edge"),
    # types
    (graphml_edge(relation="inhibits"), "between b and c: 'inhibits', under relation, is no type"),
    (graphml_edge(type="2"), "is no type of edge"),
    (graphml_edge(sourceEndpoint="star"), "no end of an edge"),
    (graphml_edge(type="directed", mark="--"), "disagree"),
    (graphml_edge(lag="1"), "lag=1 is not understood"),
    (graphml("<hyperedge/>"), "<hyperedge>"),
    (graphml('<node id="g"><graph><node id="m"/></graph></node><edge source="a" target="g"/>'), "a group"),
    (graphml('<edge source="a" target="b"/>', default=""), "edgedefault"),
    (gml('mark "x-x"'), "no type of edge"),
    (gml("", head="directed 1 directed 0"), "directed is 0 or 1"),
    ("from,to,relation\na,b,activates", "line 2: 'activates'"),
    ("from,to,note\na,b,<->\nb,c,x", "line 3: 'x' is no type"),
    ("from,to,significant\na,b,TRUE\nb,c,FALSE", "line 3: FALSE, under significant, may mean no edge"),
    ("child,parent,other parent\nc,a,b\nb,a,", "'b' is a third node"),
    ("node,parents\nc,a b\nb,a", "like several"),
    ("to,edge,from\nb,<-,a", "Swap the two columns"),
    ('{"edges": [{"from": "a", "to": "b"}], "confounded": [["a", "b"]]}', "the key 'confounded'"),
    ('{"edges": [], "edges": [["a", "b"]]}', "given twice"),
    ("{'a': ['b'], 'b': []}", "children, or its parents"),
    ("[('a', open('x'))]", "only names, numbers and brackets"),
    ("G = nx.DiGraph([('a', 'b')])\nG.add_edge('b', 'c')", "line 2: Python is not run"),
    ("[[0 1 ... 0]\n [0 0 ... 0]]", "left out a part"),
    ("graph LR\n a --o b", "may be an ornament"),
    ("graph LR\n a -> b", "line 2.*expected a link"),
    ("graph LR\n subgraph g\n a\n end\n b --> g", "the subgraph g"),
    ("y ~ x1*x2 + x1:x2", "Interactions"),
    ("y ~ b*x\nb == 0", "may remove an edge"),
    ("dagify(y ~ x, latnet = 'x')", "expected a formula"),
    ("g <- dagitty('dag { a -> b }')\ng <- backDoorGraph(g)", "line 2.*changes the graph"),
    ("g <- dagitty('dag { a -> b }')\nh <- dagitty('dag { b -> a }')", "several graphs"),
    ("```\na -> b\n```\n```\nb -> a\n```", "several graphs"),
    ('g <- moralize(dagitty("dag { a -> c <- b }"))', r"moralize\(\) may change the graph"),
    ('g <- dagify(y ~ x) |> dag_prune("x")', r"dag_prune\(\) may change"),
    ("library(igraph)\ng <- make_ring(5)", "looks like code"),
    ("g <- graph_from_literal(a--b, b--c)", "looks like code"),
    ("```{r}\nx <- 1\ny <- x\n```", "no fenced block holds a graph"),
    ("x -> m\nx ~~ z", "line 1.*expected a formula"),
    ("y ~ x*m\nm ~ x", "x is a variable too"),
    ("lhs,op,rhs\ny,~,x", "lavaan's table of parameters"),
    ("head,relation,tail\nsmoking,causes,tar", "a triple's head"),
    ("from,to,from2,to2\na,b,c,d", "from2 may hold further edges"),
    ("from,to,etype\na,b,bidir", "no type of edge"),
    ('{"nodes": [{"id": "c", "parents": ["a"]}], "edges": []}', "parents may give edges"),
    ("digraph { subgraph { latent=true; u } u -> a }", "a subgraph has no marks"),
    ("digraph { age -> birth weight; birth weight -> y }", 'write "birth weight"'),
    ("U[L] -> a; U -> b", "would be two nodes"),
    ('[{"from": "a", "to": "b", "arrows": {"from": true}}]', "is no type of edge"),
    ("X[s] -> Y[t]; X[s] -> Z[t]", "an index or a mark"),
    ("A[Smoking] --> B[Cancer]; B --> C", "would be two nodes"),
    ("U(latent); U -> a", "no mark 'latent'"),
    ("1. a --> b\n2. b --> c", "a node stands beside an edge"),
    ("a -> b 0.5", "a node stands beside an edge"),
    ("a -> b\nb,c", "an edge without its mark"),
    ("0 1 0; 1 0 1; 0 1 0", "fits no format"),
    ("[0 1 0; 1 0 1; 0 1 0]", "expected a node"),
    ("[[0, 1, 2], [1, 2, 3]]", "the ends of many"),
    ('"","a.b","c"\n"a b",0,1\n"c",1,0', "different names"),
    ("from,to\na,b\nTotal,2", "line 3: this may be a remark or a total"),
    # titles and headers
    ("smoking => cancer\na -> b", "line 1"),
    ("latent: u\nu -> a; u -> b", "line 1.*may be a part of the graph"),
    ("rain - wet\na -> b", "line 1"),
    ("dag { u -> a }\nu [latent]", "line 2.*outside the graph"),
    ("Driver,Response\nrain,wet\nwet,slip", "line 1: this row may be a header or an edge"),
    ("x,y\na,b\nb,c", "a header or an edge"),
    ("cause,effect\nconfounder,cause", "a header or an edge"),
    ("node1,node2\nnode3,node4", "a header or an edge"),
    ("from,to\na,b\nfrom,to\nb,c", "have it only once"),
    ("lone\na,b\nb,c", "a title, or a node without edges"),
    ("from,to\na,b\nSource: my own data", "line 3: this may be a remark"),
    ("from,to,weight\na,b,2\nTotal,,2", "line 3: this may be a remark or a total"),
    ("from,type,weight\na,directed,2", "not clear which two columns"),
    ("from,to\na b,c\nc,a\xa0b", "look alike"),
    (",a,b,c\na,0,NaN,0\nb,1,0,1\nc,0,1,0", "line 2: the matrix has 'NaN'"),
    ("0 1 2\n1 2 0\n2 0 1", "nodes with their neighbours"),
    ("a,b\n0,1,0\n1,0,1\n0,1,0", "line|matrix"),
    (",a,b,c\na,0,,\nb,1,0,\nc,0,1,0", "--coding undirected if only half"),
    ("a,b,c\n0,1,0\n1,0,-1\n0,-1,0", "do not show this matrix's coding"),
    ("0 3\n2 0", "a list of edges, or a matrix"),
]

NOTED = [
    ("My model: version 2\na -> b", 'Line 1 is skipped as a title: "My model: version 2".'),
    ("Edges\n\nfrom,to\na,b", 'Line 1 is skipped as a title: "Edges".'),
    ("Edge list\na,b\nb,a", 'Line 1 is skipped as a title: "Edge list".'),
    ("Adjacency\na,b\n0,1\n1,0", "Line 1 is skipped as a title"),
    ("Exported today\ndag { a -> b }\nThe end.", "2 lines are skipped as prose, from line 1"),
    ("from,to,year\na,b,1999", "not used: year."),
    ("dag { a [unit=kg] a -> b }", "not used: unit."),
    ("digraph { u [style=dashed]; u -> b }", "Dashed, but not marked latent, and so observed: u."),
    ("digraph { a -> b [style=invis] }", "left out: a to b."),
    ("digraph { n0 [label=rain]; n0 -> n1 }", "Nodes go by their ids"),
    ("from,to\na,b\nb,a\nb,c", "read as lines: a -- b."),
    ("y ~ x + z", "lavaan's sem() and cfa() also let exogenous variables covary"),
    ("a,b\n0,-1\n1,0", "the coding causal-learn"),
    ("dag { a [adjusted] a -> b }", "given only where a statement says so: a."),
]
# fmt: on


@pytest.mark.parametrize(("text", "expected"), UNDERSTOOD, ids=range(len(UNDERSTOOD)))
def test_what_is_understood(text, expected):
    graph, wanted = r.Graph.parse(text), r.Graph.parse(expected)
    assert (set(graph.nodes), edges(graph)) == (set(wanted.nodes), edges(wanted))


@pytest.mark.parametrize(("text", "message"), REFUSED, ids=range(len(REFUSED)))
def test_what_is_refused(text, message):
    with pytest.raises(r.InputError, match=message):
        r.Graph.parse(text)


@pytest.mark.parametrize(("text", "note"), NOTED, ids=range(len(NOTED)))
def test_what_is_named_in_a_note(text, note):
    assert note in "\n".join(r.markov(r.Graph.parse(text)).notes)


@pytest.mark.parametrize(
    "text",
    [
        "dag { u [hidden] u -> a }",
        'digraph { u [observed="no"]; u -> a }',
        "digraph { u [type=latent]; u -> a }",
        "digraph { subgraph { node [latent=true] u } u -> a }",
        'graph [ directed 1 node [ id "u" observed 0 ] node [ id "a" latent 0.0 ]'
        'edge [ source "u" target "a" ] ]',
        '{"edges": [{"from": "u", "to": "a"}], "latent": ["u"]}',
        '{"nodes": [{"id": "u", "group": "latent"}, {"id": "a"}], "edges": [{"from": "u", "to": "a"}]}',
        "graph LR; u:::latent --> a",
        "u =~ a",
        "dagify(a ~ u, latent = c('u'), outcome = \"a\")",
        "s <- 'dag { u -> a }'\ng <- dagitty(s)\nlatents(g) <- 'u'",
        "```{r}\ng <- dagitty('dag { u -> a }')\n```\nThen:\n```{r}\nlatents(g) <- c('u')\n```",
        "Graph Nodes:\n(u);a\nGraph Edges:\n1. u --> a",
        "u U @0,0\na 1 @1,1\n\nu a",
    ],
)
def test_a_latent_node(text):
    graph = r.Graph.parse(text)
    assert (graph.edges, graph.latent, graph.observed) == ((("u", "->", "a"),), ("u",), ("a",))


def test_a_pair_listed_both_ways_is_a_line_unless_the_kind_allows_cycles():
    listed, dot = "from,to\na,b\nb,a\nc,b", "digraph { a -> b -> a; c -> b }"
    lines, feedback = edges(r.Graph.parse("a -- b <- c")), edges(r.Graph.parse(dot, "mixed"))
    assert edges(r.Graph.parse(listed)) == edges(r.Graph.parse(dot, "lwf")) == lines
    assert (
        edges(r.Graph.parse(listed, "mixed"))
        == feedback
        == {("a", "->", "b"), ("b", "->", "a"), ("c", "->", "b")}
    )
    with pytest.raises(r.InputError, match="the cycle"):
        r.Graph.parse(listed, "dag")
    for text in dot, listed + "\na,c":
        with pytest.raises(r.InputError, match=r"sigma that is feedback.*the line a -- b.*--kind pdag"):
            r.Graph.parse(text)


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        (",0,1\n0,0,1\n1,2,0", {"coding": "directed"}, "2 -> 0 -> 1"),
        ("1,2\n3,4", {"coding": "directed"}, "1 -> 2; 3 -> 4"),
        ("a\nb", {"format": "dagitty"}, "a; b"),
        ("graph { a -- b, c }", {"format": "DOT"}, "a -- b; a -- c"),
        ("0,1\n1,0", {"format": "edge-list"}, "0 -- 1"),
        ("0,1\n1,0", {"format": "matrix"}, "X1 -- X2"),
        ("0 1\n2 0", {"coding": "directed"}, "2 -> 0 -> 1"),
        ("0,1\nrain,wet", {"coding": "directed"}, "rain -> wet"),
        ("G1,G7\nG3,G4", {"coding": "directed"}, "G1 -> G7; G3 -> G4"),
        ("a,b\n0,0\n0.7,0", {"coding": "pcalg"}, "a -> b"),
        (",a,b\na,0,\nb,1,0", {"coding": "undirected"}, "a -- b"),
    ],
)
def test_options_settle_what_the_text_does_not(text, options, expected):
    graph, wanted = r.Graph.parse(text, **options), r.Graph.parse(expected)
    assert (set(graph.nodes), edges(graph)) == (set(wanted.nodes), edges(wanted))
