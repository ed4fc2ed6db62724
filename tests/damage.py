"""Good input for each reader, and random ways to damage it."""

import gzip
import io
import re
import zipfile
from functools import partial
from pathlib import Path

import openpyxl

import reasoner as r
from reasoner.formats.statements import read_rules
from reasoner.syntax.paths import parse_path
from reasoner.syntax.statements import parse_claim, parse_names, parse_premises

ROOT = Path(__file__).parents[1]
PIECES = [
    *"{}[]()<>-|;,:#@\"'\\=._/%\n\t 019aXé⊥\0~^*+&$`\r\x1b\xa0²٣",
    *["->", "--", "_||_", "not ", " or ", "=>", "dag", "\\perp", "\\bar", '""', "null"],
    *["1e999", "1e-999", "-1", "1/0", "NA", "nan", "inf", "9" * 30],
]

GRAPHS = [
    'dag { bb="0,1" a [latent,pos="1,2"]; a -> {b "c d"} <-> e }',
    "a -> b <- c\nc -- d; lone",
    "digraph G { node [shape=box]; a -> b [dir=both]; b -> c }",
    "network x { }\nvariable a { type discrete [2] {y, n}; }\nprobability ( a ) { table 1, 0; }",
    "Graph Nodes:\na;(b);c\nGraph Edges:\n1. a --> b\n2. b <-> c",
    "[a][b|a][c|a:b]",
    "a E @0,1\nb O @1,1\n\na b",
    'graph [ directed 1 node [ id 0 label "a" ] node [ id 1 ] edge [ source 0 target 1 ] ]',
    '<graphml><graph edgedefault="directed"><node id="a"/><node id="b"/><edge source="a" target="b"/>'
    "</graph></graphml>",
    '"","a","b"\n"a",0,101\n"b",100,0',
    "from,to,weight\na,b,1\nb,c,2",
    "A title:\nid,from,to,e\n1,a,b,->\n# x\n2,b,c,<->",
    "a b {'mark': '->'}\nb c {'mark': '--'}",
    "net {}\nnode a { position = (1 2); }\nnode b {}\npotential (a) {}\npotential (b | a) { % x\n}",
    '<smile><nodes><cpt id="a"/><cpt id="b"><parents>a</parents></cpt></nodes></smile>',
    "<BIF><NETWORK><VARIABLE><NAME>a</NAME></VARIABLE><DEFINITION><FOR>a</FOR></DEFINITION></NETWORK></BIF>",
    '{"directed":true,"graph":{"kind":"dag"},"nodes":[{"id":1},{"id":"b"}],"links":[{"source":1,"target":"b"}]}',
    '{"nodes":[{"id":1},{"id":2}],"adjacency":[[{"id":2}],[{"id":1}]],"latent":[1]}',
    "x = nx.DiGraph([('a', 'b', {'w': -1}), (1, 2)])",
    "array([[0, -1], [1, 0]])",
    "graph LR\n a[A] -->|x| b & c:::latent\n subgraph g\n b -.- c\n end",
    "f =~ a + 0*b\ny ~ f + 1; a ~~ b",
    "```{r}\ng <- dagify(y ~ x, x ~~ z, latent = c('z'))\nlatents(g) <- 'x'\n```",
    'belief network "n"\nnode a { type : discrete [2] = {"y", "n"}; }\nnode b {}\n'
    "probability ( a ) { 1, 0; }\nprobability ( b | a ) { }",
    "pag { a @-> b <-@ c; c @-@ d }",
    "pdag { a -- b; b -> c <- d }",
    r"Y^{\alpha} -> Y^\ast <- \bar{L}_1; X[t-1] -> X[t]",
    'library(dagitty)\ng <- dagitty("dag { a -> b; u -> b }")\nlatents(g) <- "u"',
    '{"elements":{"nodes":[{"data":{"id":"a"}},{"data":{"id":"b"}}],"edges":[{"data":{"source":"a","target":"b"}}]}}',
    "  a b c\na 0 2 0\nb 3 0 2\nc 0 2 0",
]  # fmt: skip

STATEMENTS = [
    (parse_claim, r'not {a, "b c"} \perp\!\!\perp Y(0) \mid X_{1} or I(a;b|c)=0'),
    (parse_claim, r"(12|34) or \bar{a} -> (b, c) -> d"),
    (parse_claim, "a, b _||_ c | d"),
    (parse_premises, r"$Y^\ast \not\perp_G \mathbf{b} \cup c \mid \emptyset$ and (10,11|12); A - B - C - D"),
    (parse_premises, "H(b, e(X) | X) = 0 ∧ ⟨a ⫫ b given c⟩"),
    (parse_names, '{a, "b c" X[t-1]}'),
    (parse_path, '(a -> "b c" <-> d, e)'),
]


def premises(path):
    return r.separated("a -> b -> c -> d", queries=path)


def criterion(path):
    return r.separated(r.Graph.parse("a -> b -- c").with_criterion(path), "a _||_ c")


def fit(keyword, graph, path):
    return r.fit(graph, **{keyword: path})


TABLE, COVARIANCE, DATA = (partial(fit, keyword, "a; b") for keyword in ("table", "covariance", "data"))
TEXTS = [
    *((r.read_graph, text) for text in GRAPHS),
    (premises, 'My results\n\na _||_ c | b # so\nnot a _||_ b\n"a _||_ c, d | b",,\n'),
    (premises, 'x,y,given,p,weight\na,c,b,0.5,1\na,d,"b, c",< 2.2e-16,2\na,b,,1e-3,0\n'),
    (premises, "Tests\nvar1;var2;S;indep\na;d;c(\"b\", \"c\");TRUE\na;c;['b'];no\nb;{c, d};set();0\n"),
    (premises, "  X Y Z1 Z2 p.value\n1 a d b c 0,31\n2 a c b NA 0,01\n"),
    (read_rules, "rule x y: A _||_ b | L and A _||_ c => A _||_ b, c or b _||_ c\n(R2) swap: A ⊥ B ⇒ B ⊥ A"),
    *((criterion, re.sub("#.*\n", "", path.read_text())) for path in sorted(ROOT.glob("encodings/*.walk"))),
    (TABLE, "a,b,p\n0,0,0.25\n0,1,1/4\n1,x,50%\n"),
    (TABLE, "Counts\na;b;c;n\nyes;0;u;1\nno;1;u;20\nno;0;v;3\nSource: none\n"),
    (COVARIANCE, ",a,b\na,1,0.5\nb,0.5,2\n"),
    (COVARIANCE, "a b c\n1\n0,5 2\n1e-17 1/3 3\n"),
    (partial(fit, "data", "a -> c -> b"), "a,b,c\n" + '0,1.5,u\n1,NA,"v"\n1,-2,u\n' * 3),
    (DATA, "a;b;n\n0;x;20\n0;y;3\n1;x;7\n1;y;9\n"),
    (DATA, "Title\n\ta\tb\n" + "".join(f"r{i}\t2020-01-1{i}\t{i * i % 7},5\n" for i in range(8))),
]  # fmt: skip
SHEETS = [
    (r.read_graph, [["from", "to"], ["a", 1], [1, "c"]]),
    (premises, [["x", "y", "given", "p"], ["a", "c", "b", 0.5], ["a", "b", None, 0.01]]),
    (DATA, [["a", "b"], *([i % 2 == 0, i * i % 7 / 2] for i in range(8))]),
]


def damaged(text, chance):
    for _ in range(chance.choice([1, 1, 2, 3, 4])):
        start = chance.randint(0, len(text))
        end, other = start + chance.choice([0, 0, 1, 1, 3, 10, 40]), chance.randint(0, len(text))
        copied = text[other : other + chance.choice([6, 6, 40])]
        text = text[:start] + chance.choice([chance.choice(PIECES), "", copied]) + text[end:]
    return text


def damaged_bytes(data, chance):
    start = chance.randrange(len(data))
    return data[:start] + chance.choice([b"", chance.randbytes(1) + data[start + 1 :]])


def damaged_file(text, chance):
    """Mostly the text is damaged, and now and then its packing or its encoding."""
    if chance.random() < 0.95:
        return damaged(text, chance).encode()
    return damaged_bytes(
        chance.choice([gzip.compress(text.encode(), mtime=0), text.encode("utf-16")]), chance
    )


def workbook(rows):
    """The parts of an .xlsx file, by name, without those that only give its looks and its date."""
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(saved)
    archive = zipfile.ZipFile(saved)
    return {
        name: archive.read(name).decode() for name in archive.namelist() if not re.search("theme|Props", name)
    }


def zipped(parts):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        for name, text in parts.items():
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return saved.getvalue()


def damaged_workbook(parts, chance):
    if chance.random() < 0.3:
        return damaged_bytes(zipped(parts), chance)
    name = chance.choice([*parts, *["xl/worksheets/sheet1.xml"] * len(parts)])
    return zipped(parts | {name: damaged(parts[name], chance)})
