"""A small writer for each format of graphs. Each takes the nodes, the edges and a source of chance."""

import json
from collections.abc import Callable
from html import escape
from typing import NamedTuple

from tests.class_oracles import ENDS, SPELLING, marks


def quoted(name, chance):
    return name if name.isidentifier() and name.isascii() and chance.random() < 0.8 else f'"{name}"'


def cell(text, separator):
    return '"' + text.replace('"', '""') + '"' if {separator, ",", '"'} & set(text) else text


def _parents(node, edges):
    return [u for u, edge, v in edges if v == node and edge == "->"]


def _dagitty(nodes, edges, chance):
    lines = [quoted(v, chance) + chance.choice(["", "", ' [pos="1,2"]']) for v in nodes]
    for u, edge, v in edges:
        if chance.random() < 0.4:
            u, edge, v = v, SPELLING[ENDS[edge][::-1]], u
        lines.append(chance.choice([" ", " ", ""]).join([quoted(u, chance), edge, quoted(v, chance)]))
    chance.shuffle(lines)
    return chance.choice(["; ", ";\n", "\n"]).join(lines) + ";"


def _old_dagitty(nodes, edges, chance):
    lists = [" ".join([v, *children]) for v in nodes if (children := [w for u, _, w in edges if u == v])]
    return "\n".join([*(f"{v} 1 @{chance.randint(0, 9)},1" for v in nodes), "", *lists])


def _dot(nodes, edges, chance):
    styles = {
        "->": ["", " [color=red]"],
        "--": [" [dir=none]", " [arrowhead=none]"],
        "<->": [' [dir="both"]'],
    }
    styles |= {"@->": [" [dir=both, arrowtail=odot, arrowhead=normal]"]}
    styles |= {"@-@": [" [dir=both, arrowtail=odot, arrowhead=odot]"]}
    styles |= {"@--": [" [dir=both, arrowtail=odot, arrowhead=none]"]}
    lines = [quoted(v, chance) + chance.choice(["", " [shape=box]"]) for v in nodes]
    lines += [f"{quoted(u, chance)} -> {quoted(v, chance)}{chance.choice(styles[e])}" for u, e, v in edges]
    return f"digraph {chance.choice(['', 'G '])}{{\n" + chance.choice([";\n", "\n", "; "]).join(lines) + "\n}"


def _mermaid(nodes, edges, chance):
    links = {"->": ["-->", "==>", "--->"], "--": ["---"], "<->": ["<-->"]}
    lines = [*nodes, *(f"{u} {chance.choice(links[edge])} {v}" for u, edge, v in edges)]
    return chance.choice(["\n  ", "; "]).join([chance.choice(["flowchart LR", "graph TD"]), *lines])


def _is_directed(edges):
    return all(edge == "->" for _, edge, _ in edges)


def _gml(nodes, edges, chance):
    lines = [f"directed {int(_is_directed(edges))}"]
    lines += [f'node [ id {number} label "{escape(v)}" ]' for number, v in enumerate(nodes)]
    lines += [f"edge [ source {nodes.index(u)} target {nodes.index(v)} ]" for u, _, v in edges]
    return chance.choice(["\n  ", " "]).join(["graph [", *lines, "]"])


def _graphml(nodes, edges, chance):
    lines = [f'<graph edgedefault="{"" if _is_directed(edges) else "un"}directed">']
    lines += [f'<node id="{escape(v)}"/>' for v in nodes]
    lines += [f'<edge source="{escape(u)}" target="{escape(v)}"/>' for u, _, v in edges]
    start = '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">'
    return chance.choice(["\n", ""]).join([start, *lines, "</graph></graphml>"])


def _json(nodes, edges, chance):
    links = [{"source": u, "target": v, "type": edge} for u, edge, v in edges]
    graph = {"nodes": [{"id": v} for v in nodes], chance.choice(["edges", "links"]): links}
    return json.dumps(graph, indent=chance.choice([None, 2]), ensure_ascii=chance.random() < 0.5)


def _python(_, edges, chance):
    return chance.choice(["nx.DiGraph({})", "g = DiGraph({})"]).format([(u, v) for u, _, v in edges])


def _bif(nodes, edges, chance):
    lines = [
        "network unknown { }",
        *(f"variable {v} {{ type discrete [ 2 ] {{ yes, no }}; }}" for v in nodes),
    ]
    for v in chance.sample(nodes, len(nodes)):
        given = f"{v} | {', '.join(_parents(v, edges))}".removesuffix(" | ")
        lines.append(f"probability ( {given} ) {{ default 0.5, 0.5; }}")
    return "\n".join(lines)


def _dsc(nodes, edges, chance):
    lines = [
        'belief network "unknown"',
        *(f'node {v} {{ type : discrete [ 2 ] = {{ "y", "n" }}; }}' for v in nodes),
    ]
    return "\n".join([*lines, *_bif(nodes, edges, chance).splitlines()[len(nodes) + 1 :]])


def _hugin(nodes, edges, chance):
    lines = ["net { }", *(f'node {v} {{ states = ( "y" "n" ); }}' for v in nodes)]
    for v in chance.sample(nodes, len(nodes)):
        given = f"{v} | {' '.join(_parents(v, edges))}".removesuffix(" | ")
        lines.append(f"potential ( {given} ) {{ data = ( 0.5 0.5 ); }}")
    return "\n".join(lines)


def _xmlbif(nodes, edges, chance):
    lines = [f'<VARIABLE TYPE="nature"><NAME>{escape(v)}</NAME></VARIABLE>' for v in nodes]
    for v in nodes:
        given = "".join(f"<GIVEN>{escape(u)}</GIVEN>" for u in _parents(v, edges))
        lines.append(f"<DEFINITION><FOR>{escape(v)}</FOR>{given}</DEFINITION>")
    return chance.choice(["\n", ""]).join(['<BIF VERSION="0.3"><NETWORK>', *lines, "</NETWORK></BIF>"])


def _xdsl(nodes, edges, chance):
    lines = [f'<cpt id="{v}"><parents>{" ".join(_parents(v, edges))}</parents></cpt>' for v in nodes]
    return chance.choice(["\n", ""]).join(["<smile><nodes>", *lines, "</nodes></smile>"])


def _bnlearn(nodes, edges, _):
    return "".join(f"[{v}|{':'.join(_parents(v, edges))}]".replace("|]", "]") for v in nodes)


def _tetrad(nodes, edges, chance):
    links = {"->": "-->", "--": "---", "<->": "<->", "@->": "o->", "@-@": "o-o", "@--": "o--"}
    lines = [f"{number}. {u} {links[edge]} {v}" for number, (u, edge, v) in enumerate(edges, start=1)]
    return "\n".join(["Graph Nodes:", chance.choice(";,").join(nodes), "", "Graph Edges:", *lines])


def _formulas(nodes, edges, chance):
    lines = [f"{v} ~ {' + '.join(_parents(v, edges))}" for v in nodes if _parents(v, edges)]
    lines += [f"{u} ~~ {v}" for u, edge, v in edges if edge == "<->"]
    return [line.replace(" ", chance.choice([" ", " ", ""])) for line in lines]


def _dagify(nodes, edges, chance):
    return "dagify(" + chance.choice([", ", ",\n  "]).join(_formulas(nodes, edges, chance)) + ")"


def _lavaan(nodes, edges, chance):
    return "\n".join(_formulas(nodes, edges, chance))


def _edge_list(_, edges, chance):
    separator, header = (
        chance.choice(",;\t"),
        chance.choice([("from", "to", "type"), ("source", "target", "type")]),
    )
    rows = [header, *((u, v, edge) for u, edge, v in edges)]
    width = 2 if _is_directed(edges) and header[0] == "from" else 3
    return "\n".join(separator.join(cell(text, separator) for text in row[:width]) for row in rows)


def _networkx_edges(_, edges, chance):
    return "\n".join(f"{u} {v} {chance.choice([{}, {'weight': 2}])}" for u, _, v in edges)


def _matrix(entry):
    """`entry` takes the marks at the row's node and at the column's."""

    def write(nodes, edges, chance):
        at, separator = marks(edges), chance.choice(",;\t")
        rows = [[u, *(str(entry(at[u, v], at[v, u])) if (u, v) in at else "0" for v in nodes)] for u in nodes]
        start = chance.randrange(2)
        return "\n".join(
            separator.join(cell(x, separator) for x in row[start:]) for row in [["", *nodes], *rows]
        )

    return write


class Format(NamedTuple):
    write: Callable
    kinds: str
    #: Whether a name may have spaces and signs.
    has_quotes: bool = False
    has_lone_nodes: bool = True
    coding: str | None = None
    #: Whether discovery programs write it.
    is_of_search: bool = False


_ALL = "ug dag admg lwf mixed pag"
_GGM = {"->": 1, ">-": 0, "--": 10, ">>": 100}
FORMATS = {
    "dagitty": Format(_dagitty, _ALL, has_quotes=True),
    "old-dagitty": Format(_old_dagitty, "dag"),
    "dot": Format(_dot, _ALL, has_quotes=True),
    "mermaid": Format(_mermaid, "ug dag admg lwf"),
    "gml": Format(_gml, "ug dag", has_quotes=True),
    "graphml": Format(_graphml, "ug dag", has_quotes=True),
    "json": Format(_json, _ALL, has_quotes=True),
    "python": Format(_python, "dag", has_quotes=True, has_lone_nodes=False),
    "bif": Format(_bif, "dag"),
    "dsc": Format(_dsc, "dag"),
    "hugin": Format(_hugin, "dag"),
    "xmlbif": Format(_xmlbif, "dag", has_quotes=True),
    "xdsl": Format(_xdsl, "dag"),
    "bnlearn": Format(_bnlearn, "dag"),
    "tetrad": Format(_tetrad, "dag admg lwf pag", is_of_search=True),
    "dagify": Format(_dagify, "dag admg", has_lone_nodes=False),
    "lavaan": Format(_lavaan, "dag admg", has_lone_nodes=False),
    "edge-list": Format(_edge_list, _ALL, has_quotes=True, has_lone_nodes=False),
    "networkx-edges": Format(_networkx_edges, "dag", has_lone_nodes=False, coding="directed"),
    "0/1": Format(_matrix(lambda i, _: int(i == "-")), "ug dag lwf", has_quotes=True, coding="0/1"),
    "pcalg": Format(
        _matrix(lambda _, j: int(j == "-")), "dag lwf", has_quotes=True, coding="pcalg", is_of_search=True
    ),
    "pcalg-mag": Format(_matrix(lambda _, j: "@>-".index(j) + 1), "pag", has_quotes=True, coding="pcalg-mag"),
    "ggm": Format(_matrix(lambda i, j: _GGM[i + j]), "admg lwf mixed", has_quotes=True, coding="ggm"),
    "causal-learn": Format(
        _matrix(lambda i, _: {"-": -1, ">": 1, "@": 2}[i]), "dag pag", coding="causal-learn"
    ),
}
