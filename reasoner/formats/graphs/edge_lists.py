"""Lists of edges: two columns of names, perhaps under a header and beside weights or types."""

import re
from collections.abc import Iterable

from reasoner.errors import InputError, is_printable
from reasoner.formats.graphs.attributes import TYPES
from reasoner.formats.graphs.draft import Draft, Options, some
from reasoner.formats.graphs.edge_comments import without_comments
from reasoner.formats.graphs.edge_layout import MISSING, Layout, find_layout
from reasoner.formats.graphs.other_columns import own_marks
from reasoner.formats.sheets import Row, Sheet
from reasoner.formats.titles import is_sentence
from reasoner.graphs.graph import Mark
from reasoner.logic.names import spell

_BY_KIND: dict[str | None, Mark] = {"ug": "--", "dag": "->", "bidirected": "<->"}
_BROKEN_NAME = re.compile(
    r"""[:;,]\Z                                              # a separator that is not the file's
      | \A[^(]*\) | \([^)]*\Z | \A[^[]*\] | \[[^]]*\Z        # half of a pair of brackets
      | (?:^|\s)(?:<-+>?|-+>|--)(?:\s|$) | \w(?:->|<-)\w     # a whole edge in one cell""",
    re.VERBOSE,
)


def plain_mark(pairs: Iterable[tuple[str, str]], is_directed: bool, options: Options) -> Mark:
    """The type of the edges that have none of their own. `is_directed` is whether their header says so."""
    if mark := TYPES.get(options.coding or "") or _BY_KIND.get(options.kind):
        return mark
    if is_directed:
        return "->"
    listed = set(pairs)
    if all((v, u) in listed for u, v in listed):
        return "--"
    raise InputError(
        "this list does not say whether its edges are directed. Give --coding directed if each is an arrow "
        "from the first name to the second, or --coding undirected."
    )


def read_edge_list(sheet: Sheet, options: Options) -> Draft:
    rows, notes = without_comments(sheet)
    layout = find_layout(sheet._replace(rows=rows))
    draft = Draft(both_ways="a line", notes=[*layout.notes, *notes])
    first, second, is_directed = layout.ends
    edges = _rows_of_edges(draft, layout)
    _refuse_broken_names(draft, layout)
    marks = own_marks(draft, layout, edges)
    pairs = [(row.cells[first], row.cells[second]) for row in edges]
    untyped = (pair for pair, mark in zip(pairs, marks, strict=True) if mark is None)
    plain = plain_mark(untyped, is_directed, options)
    for (u, v), mark in zip(pairs, marks, strict=True):
        draft.join(u, mark or plain, v)
    return draft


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
        elif "NA" not in (u, v):
            raise InputError(f"line {row.line}: this row names no node.")
    if not edges:
        raise InputError(
            "there is no edge in this list. Write a -> b, or two names a line; for lone nodes, a; b."
        )
    for name, row in lone.items():
        has_more = any(cell not in MISSING for cell in row.cells[max(first, second) + 1 :])
        if "NA" not in row.cells and (has_more or is_sentence(name)):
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
        parts = re.split(r"[;,|+:\s]+" if has_lists else r"\s*[;,|]\s*", name)
        return len(parts) > 1 and (has_lists or all(part in draft.nodes for part in parts))

    for name in (name for name in draft.nodes if not name.isalnum()):
        if not is_printable(name) or _BROKEN_NAME.search(name) or is_several(name):
            line = next(row.line for row in layout.rows if name in row.cells)
            cause = "looks like a part of a name, or like several"
            cause = cause if is_printable(name) else "holds a line break or another control character"
            raise InputError(f"line {line}: {name[:60]!r} {cause}. Give two plain names a line.")
