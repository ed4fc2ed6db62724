"""Lists of edges: two columns of names, perhaps under a header and beside weights or types."""

import re
from collections.abc import Iterable

from reasoner.errors import InputError, is_printable
from reasoner.formats.graphs.draft import Draft, Options, some
from reasoner.formats.graphs.edge_comments import without_comments
from reasoner.formats.graphs.edge_layout import Layout, find_layout
from reasoner.formats.graphs.edge_types import TYPES
from reasoner.formats.graphs.other_columns import own_marks
from reasoner.formats.numerals import is_number
from reasoner.formats.sheets import MISSING, Row, Sheet
from reasoner.formats.titles import is_sentence
from reasoner.graphs.edges import EdgeType
from reasoner.graphs.kinds import KINDS
from reasoner.logic.names import spell

_BY_KIND: dict[str | None, EdgeType] = {
    kind: row.edge_types[0] for kind, row in KINDS.items() if len(row.edge_types) == 1
}
_BROKEN_NAME = re.compile(
    r"""[:;,]\Z                                              # a separator that is not the file's
      | \A[^(]*\) | \([^)]*\Z | \A[^[]*\] | \[[^]]*\Z        # half of a pair of brackets
      | (?:^|\s)(?:<-+[>o@]?|[o@]?-+>|--|[o@]-[-o@]|--[o@])(?:\s|$)
      | \w(?:->|<-)\w                                        # a whole edge in one cell""",
    re.VERBOSE,
)


def plain_mark(pairs: Iterable[tuple[str, str]], is_directed: bool, options: Options) -> EdgeType:
    """The type of the edges that have none of their own. `is_directed` is whether their header says so."""
    if mark := TYPES.get(options.coding or "") or _BY_KIND.get(options.kind):
        return mark
    if is_directed:
        return "->"
    listed = set(pairs)
    if all((v, u) in listed for u, v in listed):
        return "->" if options.kind == "sigma" else "--"
    raise InputError(
        "this list does not say whether its edges are directed. Give --coding directed if each is an arrow "
        "from the first name to the second, or --coding undirected."
    )


def read_edge_list(sheet: Sheet, options: Options) -> Draft:
    rows, notes = without_comments(sheet)
    layout = find_layout(sheet._replace(rows=rows))
    draft = Draft(both_ways="a line", notes=[*layout.notes, *notes])
    first, second, is_directed = layout.ends
    _restore_whole_numbers(layout)
    edges = _rows_of_edges(draft, layout)
    if twin := next((n for n in draft.nodes if n.endswith(".0") and n[:-2] in draft.nodes), None):
        raise InputError(f"{twin[:-2]} and {twin} may be one node or two. Respell one.")
    _refuse_footer(draft, layout, edges)
    _refuse_broken_names(draft, layout)
    marks = own_marks(draft, layout, edges)
    pairs = [(row.cells[first], row.cells[second]) for row in edges]
    untyped = (pair for pair, mark in zip(pairs, marks, strict=True) if mark is None)
    plain = plain_mark(untyped, is_directed, options)
    for (u, v), mark in zip(pairs, marks, strict=True):
        draft.join(u, mark or plain, v)
    return draft


def _restore_whole_numbers(layout: Layout) -> None:
    """pandas writes 2.0 for the node 2 in a column that has an empty cell."""
    columns = layout.ends[:2]
    names = {row.cells[i] for row in layout.rows for i in columns}
    if names & MISSING and all(re.fullmatch(r"\d+(?:\.0)?", name) for name in names - MISSING):
        for row in layout.rows:
            for i in columns:
                row.cells[i] = row.cells[i].removesuffix(".0")


def _refuse_footer(draft: Draft, layout: Layout, edges: list[Row]) -> None:
    """A last row such as Total,2 has two cells too, but it joins a new word to the list's only number."""
    u, v = (edges[-1].cells[i] for i in layout.ends[:2])
    if len(edges) > 1 and list(draft.nodes)[-2:] == [u, v] and [*filter(is_number, draft.nodes)] == [v]:
        raise InputError(
            f"line {edges[-1].line}: this may be a remark or a total. Start it with #, or move it up."
        )


def _rows_of_edges(draft: Draft, layout: Layout) -> list[Row]:
    """Add each row's nodes to the draft, and return the rows that have two."""
    first, second, _ = layout.ends
    edges, lone = [], {}
    for row in layout.rows:
        u, v = row.cells[first], row.cells[second]
        if u not in MISSING and v not in MISSING:
            if u == v:
                raise InputError(f"line {row.line}: the edge at {u!r} is a loop, which no graph may have.")
            draft.nodes[u] = draft.nodes[v] = None
            edges.append(row)
        elif (name := v if u in MISSING else u) not in MISSING:
            draft.nodes[name], lone[name] = None, row
        elif not u and not v:
            raise InputError(f"line {row.line}: this row names no node.")
    if not edges:
        raise InputError(
            "there is no edge in this list. Write a -> b, or two names a line; for lone nodes, a; b."
        )
    for name, row in lone.items():
        has_more = any(cell not in MISSING for cell in row.cells[max(first, second) + 1 :])
        if "" in (row.cells[first], row.cells[second]) and (has_more or is_sentence(name)):
            cause = "this may be a remark or a total, or a node without edges. Start a remark with #"
            raise InputError(f"line {row.line}: {cause}, and put NA beside a node.")
    if lone:
        names = some(list(map(spell, lone)))
        draft.notes.append(f"Rows with NA or nothing at one end give no edge, but only a node: {names}.")
    return edges


def _refuse_broken_names(draft: Draft, layout: Layout) -> None:
    """A cell may hold a part of a name, if the separator was mistaken, or a list of names."""
    columns = layout.ends[:2]
    has_lists = bool(layout.header) and any(
        layout.header[i].lower() in ("parents", "children") for i in columns
    )

    def is_several(name: str) -> bool:
        parts = re.split(r"[;,|+:\s]+" if has_lists else r"[;,|]", name)
        return len(parts) > 1 and (has_lists or all(part.strip() in draft.nodes for part in parts))

    if flag := next((each for each in ("TRUE", "FALSE", "True", "False") if each in draft.nodes), None):
        line = next(row.line for row in layout.rows if flag in row.cells)
        raise InputError(f"line {line}: {flag} is a value, and hardly a node. Keep one table in each file.")
    for name in (name for name in draft.nodes if not name.isalnum()):
        if not is_printable(name) or _BROKEN_NAME.search(name) or is_several(name):
            line = next(row.line for row in layout.rows if name in row.cells)
            cause = "looks like a part of a name, or like several"
            cause = cause if is_printable(name) else "holds a line break or another control character"
            raise InputError(f"line {line}: {name[:60]!r} {cause}. Give two plain names a line.")
