"""A graph in a script in R or Python: in a string, or in a call of dagify. Nothing is run."""

import re
from typing import NamedTuple

from reasoner.errors import InputError, error_at
from reasoner.formats.graphs import openings
from reasoner.formats.graphs.draft import SEVERAL_GRAPHS, Draft
from reasoner.formats.graphs.formulas import STRING, end_of_call, mark_nodes, without_comments
from reasoner.formats.graphs.surroundings import blanked
from reasoner.formats.titles import skipped
from reasoner.graphs.graph import Role

_ASSIGN = r"\s*+(?:<-|=(?!=))\s*+"
#: An assignment, some calls or both, and then a string or the arguments of dagify.
_STATEMENT = re.compile(
    rf"""(?:^|;)[ \t]*+(?:(?P<variable>[\w.]++){_ASSIGN})?
        (?P<calls>(?:(?!{openings.DAGIFY})[\w.:]++\(\s*+(?:\w++\s*+=\s*+)?)*+)
        (?:(?P<dagify>{openings.DAGIFY})|r?(?P<string>\"\"\"(?s:.*?)\"\"\"|'''(?s:.*?)'''|{STRING}))""",
    re.MULTILINE | re.VERBOSE,
)
_IN_STRINGS = openings.BRACES, openings.GML, openings.MODEL_STRING, openings.MERMAID
_SETTERS: dict[str, Role] = {
    "latents": "latent",
    "exposures": "exposure",
    "outcomes": "outcome",
    "adjustedNodes": "adjusted",
}
_SETTER = re.compile(rf"\b({'|'.join(_SETTERS)})\(\s*([\w.]+)\s*\){_ASSIGN}((?:c|list)\([^()]*\)|[^\n;]*)")
#: The functions that take a graph and leave it as it is.
_KEEPS = (
    r"(?:\w+(?:::|\.))*(?:(?:as\.|tidy_|from_)?dagitty|as_tidy_dagitty|dag|model2network|sem|cfa|lavaan(?:ify)?"
    r"|grViz|mermaid|DiagrammeR|Source|AGraph|parse|parse_gml|CausalModel"
    r"|print|plot|graphLayout|drawdag|ggdag\w*|ggplot|theme\w*|adjustmentSets|impliedConditionalIndependencies)"
)
#: The functions of dagitty, ggdag and bnlearn that change a graph.
_CHANGERS = r"\b(?:setVariableStatus|control_for|adjust_for|(?:set|drop|reverse)\.(?:arc|edge))\("
_NOT_RUN = "and scripts are not run. Print the final graph, and save that"


class Script(NamedTuple):
    code: str
    #: The statement that holds the graph, and where it ends.
    statement: re.Match[str]
    end: int
    #: The graph's text, and where it starts.
    text: str
    start: int
    #: Its format, where the function that takes it tells.
    format: str | None

    @property
    def graph(self) -> str:
        """The graph's text, on the lines that it has in the script."""
        return "\n" * self.code.count("\n", 0, self.start) + self.text

    def account_for(self, draft: Draft) -> None:
        """Take the marks that the rest of the script sets, and refuse any other change to the graph."""
        start, variable = self.statement.start(), self.statement["variable"]
        rest = self.code[:start] + blanked(self.code[start : self.end]) + self.code[self.end :]
        holders = []
        if variable:  # A string is often made into a graph, or a graph into a plot, on a later line.
            making = re.compile(rf"(?<![\w.])([\w.]++){_ASSIGN}{_KEEPS}\(\s*{re.escape(variable)}\s*[,)]")
            holders = [variable, *making.findall(rest)]
            rest = making.sub(lambda call: blanked(call[0]), rest)
        for setter in _SETTER.finditer(rest):
            if setter[2] not in holders:
                raise error_at(self.code, setter.start(2), "this is not the graph that is read")
            draft.roles.pop(_SETTERS[setter[1]], None)
            mark_nodes(draft, _SETTERS[setter[1]], rest, *setter.span(3))
        rest = _SETTER.sub(lambda setter: blanked(setter[0]), rest)
        if change := _changes(holders).search(rest, self.end):
            raise error_at(self.code, change.start(), f"this changes the graph, {_NOT_RUN}")
        lines = [each for each in enumerate(rest.split("\n"), start=1) if re.search(r"\w", each[1])]
        draft.notes += skipped(lines, "as code, which is not run")


def _changes(variables: list[str]) -> re.Pattern[str]:
    """The pattern of code that changes a graph in one of these variables, other than its coordinates."""
    patterns = [_CHANGERS]
    for name in map(re.escape, variables):
        patterns += [rf"(?<![\w.]){name}\s*(?:<-|\+=|%<>%)", rf"^[ \t]*{name}{_ASSIGN}"]
        patterns += [rf"(?<!coordinates)\(\s*{name}\s*\){_ASSIGN}", rf"\b{name}\.(?:add|remove)_"]
    return re.compile("|".join(patterns), re.MULTILINE)


def find_script(text: str) -> Script | None:
    """The graph in a script, if the text is one."""
    code = without_comments(text)
    found = [script for statement in _STATEMENT.finditer(code) if (script := _graph_in(code, statement))]
    # Beside another graph, a string such as "y ~ x" is a label or a regression.
    found = [script for script in found if script.format != "lavaan"] or found
    if len(found) > 1:
        lines = ", ".join(str(code.count("\n", 0, script.statement.start()) + 1) for script in found[:8])
        raise InputError(f"{SEVERAL_GRAPHS} (see lines {lines}).")
    if not found:
        return None
    statement, end = found[0].statement, found[0].end
    is_joined = statement["string"] and re.match(r"\s*(?:[\"']|\.\w|[+%]\s)", code[end : end + 80])
    piped = re.compile(r"(?:[\s)]*+(?:%>%|\|>)\s*+[\w.:]++(?:\([^()]*+\))?)*+").match(code, end)
    calls = re.findall(r"[\w.:]+(?=\()", statement["calls"])
    calls += re.findall(r">%?\s*([\w.:]+)", piped[0] if piped else "")
    if changing := [call for call in calls if not re.fullmatch(_KEEPS, call)]:
        raise error_at(code, statement.start(), f"{changing[0]}() may change the graph, {_NOT_RUN}")
    if is_joined:
        raise error_at(code, statement.start(), f"this graph is put together by code, {_NOT_RUN}")
    return found[0]


def _graph_in(code: str, statement: re.Match[str]) -> Script | None:
    if statement["dagify"]:
        start, end = statement.start("dagify"), end_of_call(code, statement.end()) + 1
        return Script(code, statement, end, code[start:end], start, "dagify")
    calls = statement["calls"]
    if not statement["variable"] and not calls:
        return None
    inner = _content(statement["string"])
    if code[statement.start("string") - 1] == "r":  # R's raw strings have parentheses inside their quotes.
        inner = re.sub(r"(?s)\A\((.*)\)\Z", r"\1", inner)
    if re.search(r"\b(?:dagitty|dag)\(\s*(?:x\s*=\s*)?\Z", calls):
        format = "dagitty"
    elif any(openings.find(opening, inner) for opening in _IN_STRINGS):
        format = None
    elif openings.find(openings.FORMULA, inner):
        format = "lavaan"
    else:
        return None
    return Script(code, statement, statement.end(), inner, statement.start("string"), format)


def _content(string: str) -> str:
    inner = string[3:-3] if string[:3] in ('"""', "'''") else string[1:-1]
    return re.sub(r"""\\([\\"'nt])""", lambda escape: {"n": "\n", "t": "\t"}.get(escape[1], escape[1]), inner)
