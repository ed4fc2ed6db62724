"""JSON, and Python's literals: lists of pairs, nested lists, and arrays as NumPy prints them.

Python's text is parsed into a syntax tree, and only its constants are taken. Nothing is run.
"""

import ast
import json
import re
import warnings
from typing import Any

from reasoner.errors import InputError
from reasoner.formats.graphs.documents import from_value
from reasoner.formats.graphs.draft import Draft, Options

#: The calls that may stand around a literal, each with the coding of edges that it implies.
_CALLS: dict[str, str | None] = {
    **dict.fromkeys(["array", "asarray", "matrix", "tensor", "DataFrame", "list", "set", "EdgeView"]),
    **dict.fromkeys(["DiGraph", "MultiDiGraph", "OutEdgeView", "OutEdgeDataView", "DAG"], "directed"),
    **dict.fromkeys(["BayesianNetwork", "DiscreteBayesianNetwork", "BayesianModel"], "directed"),
    **dict.fromkeys(["Graph", "MultiGraph", "MarkovNetwork", "DiscreteMarkovNetwork"], "undirected"),
}
#: What `print` makes of an array has spaces where a list has commas.
_PRINTED_ARRAY = re.compile(r"\s*+\[(?:\s*+\[[^][,'\"]*+\])++\s*+\]\s*+")


def read_json(text: str, options: Options) -> Draft:
    try:
        value = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise InputError(
            f"line {error.lineno}, column {error.colno}: this is not valid JSON: {error.msg}."
        ) from None
    except (RecursionError, ValueError) as error:
        raise InputError(f"this is not valid JSON: {str(error)[:80]}.") from None
    return from_value(value, options)


def _without_repeats(pairs: list[tuple[Any, Any]]) -> dict[Any, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        keys = [key for key, _ in pairs]
        repeated = next(key for key, first in zip(keys, [*found, None], strict=False) if key != first)
        raise ValueError(f"the key {repeated!r} is given twice")
    return found


def read_python(text: str, options: Options) -> Draft:
    if _PRINTED_ARRAY.fullmatch(text):
        if "..." in text:
            raise InputError("NumPy has left out a part of this array. Save it with numpy.savetxt.")
        return from_value([row.split() for row in re.findall(r"\[([^][]*)\]", text)], options)
    tree = _only_expression(text)
    coding = None
    keywords: dict[str, object] = {}
    try:
        while isinstance(tree, ast.Call) and _callee(tree) in _CALLS:
            coding = coding or _CALLS[_callee(tree)]
            arguments = [
                *tree.args,
                *(each.value for each in tree.keywords if each.arg in ("ebunch", "data")),
            ]
            keywords |= {
                str(k.arg): _value(k.value) for k in tree.keywords if k.arg not in ("ebunch", "data", "dtype")
            }
            if len(arguments) != 1:
                break
            tree = arguments[0]
        value = _value(tree)
    except (ValueError, TypeError, RecursionError) as error:
        raise InputError(
            f"only names, numbers and brackets are read from Python: {str(error)[:80]}."
        ) from None
    if keywords and coding is None:
        raise InputError(
            f"the argument {next(iter(keywords))} is not read. Pass the object itself, or save it as CSV."
        )
    options = options._replace(coding=options.coding or coding)
    return from_value({"edges": value, **keywords} if keywords else value, options)


def _only_expression(text: str) -> ast.expr:
    try:
        with warnings.catch_warnings(action="ignore"):  # such as that on the escape in "\alpha"
            module = ast.parse(re.sub(r"\A(\n*)[ \t]+", r"\1", text))
    except SyntaxError as error:
        raise InputError(f"line {error.lineno}: this is not valid JSON or Python: {error.msg}.") from None
    except (RecursionError, MemoryError, ValueError):
        raise InputError("this is not valid JSON or Python: it is nested too deeply.") from None
    statements = [each for each in module.body if not isinstance(each, ast.Import | ast.ImportFrom)]
    if len(statements) != 1 or not isinstance(statements[0], ast.Expr | ast.Assign):
        line = statements[:2][-1].lineno if statements else 1
        raise InputError(
            f"line {line}: Python is not run, so it may hold only one list, array or dictionary."
        )
    return statements[0].value


def _callee(call: ast.Call) -> str:
    return str(getattr(call.func, "attr", None) or getattr(call.func, "id", ""))


def _value(tree: ast.expr) -> object:
    """As `ast.literal_eval`, but a set keeps its order, and a repeated key is an error."""
    match tree:
        case ast.Constant(value=value) if value is not Ellipsis:
            return value
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() | float() as value)):
            return -value
        case ast.List(elts=parts) | ast.Set(elts=parts):
            return list(map(_value, parts))
        case ast.Tuple(elts=parts):
            return tuple(map(_value, parts))
        case ast.Dict(keys=keys, values=values) if all(keys):
            return _without_repeats([(_value(k), _value(v)) for k, v in zip(keys, values, strict=True) if k])
        case ast.Call(args=[argument], keywords=[]) if re.fullmatch(
            r"(?:u?int|float)\d+|str_", _callee(tree)
        ):
            return _value(argument)  # NumPy prints its scalars as np.int64(3).
    raise ValueError(f"line {tree.lineno} has {ast.unparse(tree)}")
