"""How a graph starts, in each format that says what it is. Both the table and the readers use these.

They are patterns in text, since compiling them all would slow the start of every command.
"""

import re

from reasoner.syntax.names import QUOTED

#: A graph starts within this many characters of its file.
HEAD = 100_000
TOO_LATE = f"the text above a graph may have at most {HEAD:,} characters"

_GAP = r"(?:\s|//.*|/\*(?s:.*?)\*/)*+"
#: A variable's name in BIF, DSC and Hugin's NET.
VARIABLE = rf'(?:{QUOTED}|[^\s,|(){{}}"]+)'
_LINE_START = r"(?:^|(?<=\*/)|(?<=\}))[ \t]*+"

#: dagitty's language, and DOT.
BRACES = (
    rf"(?i){_LINE_START}(?P<strict>strict\s+)?(?P<type>dag|mag|pdag|pag|graph|digraph)\b"
    rf"{_GAP}(?:(?:[\w.]+|{QUOTED}){_GAP})?\{{"
)
BIF = rf"(?i)^[ \t]*+(?:network\b[^{{}};<>\n]*+\s*+\{{|variable\s+{VARIABLE}\s*+\{{\s*+(?:type|property)\b)"
DSC = r'(?i)^[ \t]*+belief\s+network\s*+"'
HUGIN = r"^[ \t]*+(?:net(?:\s|%.*)*+\{|(?:(?:discrete|continuous)\s+)?node\s+\w+\s*+\{\s*+\w+\s*=)"
GML = r"^[ \t]*+graph\s*+\[\s*+(?=\w++\s*+[^\s=,\]]|\#)"
MERMAID = r"(?i)^[ \t]*+(?:(?:graph|flowchart)[ \t]+(?:TB|TD|BT|RL|LR)|flowchart)[ \t]*+(?:;|%%.*$|$)"
TETRAD = r"(?i)^[ \t]*+Graph Nodes:[ \t]*$"
DAGIFY = r"(?:\w+::)?\bdagify\s*\("
FORMULA = r"^[ \t]*+[\w.`][\w.` +]*+(?:=~|~|<~)"
NETWORKX_EDGE = r"^[^\s{<>\#]++[ \t,;](?:[^\s{<>-]++[ \t,;])?\{(?:\}[ \t]*$|'\w++':)"
# R prints [1] in front of it.
MODEL_STRING = (
    r'^[ \t]*+(?:\[1\] (?=")|\w+: )?"?(?=\[(?![\d .-]++\])[^][|,;\n]++(?:\|[^][|]++)?\]\s*+(?:\[|"?$))'
)
PYTHON = (
    r"\A(?:\s|\#.*|//.*|^(?:import|from)[ ].*)*+"
    r"(?:[\w.]++\s*+=\s*+)?(?:[\w.]++\(\s*+(?:\w++=)?)*+"  # an assignment, and calls such as np.array(
    r"(?:\[\s*+[\[({'\"]|\{\s*+(?:\(|(?:'[^'\n]*+'|\"[^\"\n]*+\"|\d++)\s*+:)|\(\s*+\()"
)


def find(opening: str, text: str) -> re.Match[str] | None:
    return re.compile(opening, re.MULTILINE).search(text, 0, HEAD)


def xml_root(text: str) -> str | None:
    """The name of the root element, in lower case, if the text is XML."""
    if not text[:HEAD].lstrip().startswith("<"):
        return None
    root = re.search(r"<(?![?!])(?:[\w.-]+:)?([\w.-]+)", re.sub(r"(?s)<!--.*?(?:-->|\Z)", "", text[:HEAD]))
    return root[1].lower() if root else None
