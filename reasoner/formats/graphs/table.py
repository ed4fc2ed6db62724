"""The formats of graphs, each with the evidence by which it is recognized. None is the fall-through.

To add a format, write its reader and give it a row. The first row whose evidence is found wins, so the
formats that say what they are come before those that are known only by their shape.
"""

import re
from importlib import import_module
from typing import Literal, NamedTuple, TypeAlias, get_args

from reasoner.errors import InputError, error_at, suggestion
from reasoner.formats.graphs import evidence, openings
from reasoner.formats.graphs.draft import Draft, Options
from reasoner.formats.graphs.evidence import Evidence, opens, xml

#: The usual name of each row below.
FormatName: TypeAlias = Literal[
    "bif",
    "bnlearn",
    "dagify",
    "dagitty",
    "dot",
    "dsc",
    "edge-list",
    "gml",
    "graphml",
    "hugin",
    "json",
    "lavaan",
    "matrix",
    "mermaid",
    "networkx-edges",
    "old-dagitty",
    "python",
    "tetrad",
    "xdsl",
    "xmlbif",
]


class Format(NamedTuple):
    #: The values of --format that choose it, with spaces between. Messages use the first.
    names: str
    evidence: Evidence
    #: The reader's module in this package, and its function. It is imported only if it is needed.
    module: str
    function: str = "read"
    #: Whether it is known only by its shape, which other text may have by chance.
    is_by_shape: bool = False

    def read(self, text: str, options: Options) -> Draft:
        draft: Draft = getattr(import_module(f"{__package__}.{self.module}"), self.function)(text, options)
        return draft


FORMATS = [
    Format("graphml", xml("graphml"), "graphml"),
    Format("xmlbif bifxml", xml("bif"), "xml_networks", "read_xmlbif"),
    Format("xdsl genie", xml("smile"), "xml_networks", "read_xdsl"),
    Format("json", evidence.is_json, "literals", "read_json"),
    Format("dsc", opens(openings.DSC, "belief"), "bayesian_networks", "read_dsc"),
    Format("bif", opens(openings.BIF, "network", "variable"), "bayesian_networks", "read_bif"),
    Format("hugin net", opens(openings.HUGIN, "net", "states"), "bayesian_networks", "read_hugin"),
    Format("mermaid mmd", opens(openings.MERMAID, "graph", "flowchart"), "mermaid"),
    Format("dot gv graphviz", evidence.is_dot, "dot"),
    Format("dagitty", opens(openings.BRACES, "{"), "dagitty"),
    Format("gml", opens(openings.GML, "graph"), "gml"),
    Format("tetrad", opens(openings.TETRAD, "graph nodes"), "tetrad"),
    Format("dagify ggdag", opens(openings.DAGIFY, "dagify"), "formulas", "read_dagify"),
    Format("python numpy", opens(openings.PYTHON, "[", "{", "(("), "literals", "read_python"),
    Format("bnlearn model-string", opens(openings.MODEL_STRING, "["), "model_strings"),
    Format("lavaan", opens(openings.FORMULA, "~"), "formulas", "read_lavaan", is_by_shape=True),
    Format("old-dagitty", evidence.is_old_dagitty, "old_dagitty"),
    Format("networkx-edges", opens(openings.NETWORKX_EDGE, "{"), "networkx_edges"),
    # One reader takes both kinds of table, since it has to see the rows to tell them apart.
    Format("edge-list edges csv tsv xlsx table", evidence.is_tabular, "tabular", is_by_shape=True),
    Format("matrix", evidence.is_tabular, "tabular", is_by_shape=True),
    Format("dagitty", evidence.has_statements, "dagitty", is_by_shape=True),
]
NAMES = get_args(FormatName)

#: Formats that are not read, and that might be taken for one that is.
_FOREIGN = {
    "a UAI file": r"\A\s*+(?:BAYES|MARKOV)\s++\d",
    "a Matrix Market file": r"\A\s*+%%MatrixMarket",
    "a Pajek file": r"(?i)^\*vertices\s++\d",
    "a DIMACS file": r"^p (?:edge|col|max|sp) \d+ \d+",
    "a LEDA file": r"\ALEDA\.GRAPH",
    "a UCINET DL file": r"(?i)\Adl[ ,]+n\s*=",
    "networkx's list of neighbours": r"\A\#.*\n\# GMT ",
    "a Netica file": r"^bnet \w+ \{",
    "GeNIe's old DSL": r"^net \w+\s*+\{",
    "lavaan's table of parameters": r"^[^\n~]*\blhs\W+op\W+rhs\b",
    "a PDF file": r"\A%PDF-",
    "a saved answer": r'\A\s*+\{\s*+"command"\s*+:',
}


#: A line of R or Python. Its `<-` is no arrow, and its commas make no table.
_CODE = r"^[ \t]*+(?:library\(|import \w|\w++\.add_\w++\(|[\w.]++[ \t]*+(?:<-|=)[ \t]*+(?:c|[\w.:]{2,}+)\()"


def format_named(word: str) -> tuple[Format, str]:
    """The row that a value of --format chooses, and that value in its usual spelling."""
    spelt = re.sub(r"[\W_]", "", word.lower())
    for row in FORMATS:
        for name in row.names.split():
            if name.replace("-", "") == spelt:
                return row, name
    raise InputError(f"There is no format {word!r}.{suggestion(word, NAMES)} Choose from {', '.join(NAMES)}.")


def recognized(text: str, options: Options) -> Format | None:
    row = None if _foreign(text) else next((row for row in FORMATS if row.evidence(text, options)), None)
    return None if row and row.is_by_shape and openings.find(_CODE, text) else row


def _foreign(text: str) -> str | None:
    """What the text is, if it is in a format that is known but not read."""
    if (root := openings.xml_root(text)) is not None:
        return None if root in ("graphml", "bif", "smile") else f"XML with the root <{root}>"
    if "\n" not in text and "{" not in text:
        return None
    return next((title for title, opening in _FOREIGN.items() if openings.find(opening, text[:2000])), None)


def unrecognized(text: str) -> InputError:
    if not text.strip():
        return InputError("There is no node in this graph.")
    formats = f"The formats are {', '.join(NAMES)}."
    if title := _foreign(text):
        return InputError(f"this is {title}, which is not read as a graph. {formats}")
    if code := openings.find(_CODE, text):
        cause = "this looks like code, which is not run. Save the graph that it makes, or put a name such as"
        return error_at(text, code.start(), f'{cause} "log(x)" in quotes')
    remark = f", and {openings.TOO_LATE}" * (len(text) > openings.HEAD)
    return InputError(
        f"this fits no format of graph{remark}. {formats} If it is one of these, name it with --format. "
        "For nodes without edges, write a; b."
    )
