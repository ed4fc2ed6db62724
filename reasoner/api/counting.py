"""The question of how many models there are."""

from collections.abc import Callable
from numbers import Integral
from typing import cast, get_args

from reasoner.answers.count import CountAnswer, CountQuestion, UpTo
from reasoner.api.arguments import ClaimsLike, NamesLike, noted
from reasoner.api.graph import GraphLike
from reasoner.api.premises import class_and_axioms, premise_fields
from reasoner.distributions.classes import Within
from reasoner.errors import InputError, suggestion
from reasoner.graphs.definitions import PropertyName
from reasoner.limits import DEFAULT_TIMEOUT, time_limit
from reasoner.logic.statement import Statement
from reasoner.questions.count import ListRequest
from reasoner.questions.count import count as answer_count

MODELS_LIMIT = 100_000


def count(
    variables: int,
    premises: ClaimsLike = (),
    *,
    graph: GraphLike | None = None,
    from_: PropertyName | None = None,
    order: NamesLike | None = None,
    axioms: NamesLike | None = None,
    within: Within | None = None,
    up_to: UpTo | None = None,
    list: bool = False,
    limit: int | None = None,
    on_model: Callable[[tuple[Statement, ...]], object] | None = None,
    alpha: float | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> CountAnswer:
    """How many models on this many variables obey the axioms and have the premises? Which are they?

    Args:
        variables: How many there are. Those that no premise names are called a, b, c and so on.
        premises: Statements, a text with one on each line, the `Path` of such a file, or a table of tests.
        graph: A graph whose property `from_` gives more premises.
        from_: That Markov property.
        order: The topological order for ordered-local. By default, the least name comes first.
        axioms: Names of axioms or families, or paths of .rules files. By default, S1–S4.
        within: In place of axioms, a class of distributions, or a kind of graph on these variables.
        up_to: Count the classes that have such a model, under renaming, or under renaming and duality.
        list: Whether to list the models too, or one from each class.
        limit: The most models to list. By default 100,000, or all if they go to `on_model`.
        on_model: A function that gets each model as it is found. The answer then keeps none.
        alpha: In a table of tests, a row is an independence iff its p is above this. By default, 0.05.
        timeout: The seconds after which the verdict is unknown.

    Raises:
        InputError: An argument cannot be read, the number of variables is not from 0 to 20 or is less than
            the premises have, or there are both axioms and a class.

    >>> count(3, axioms="gaussoid").count
    11
    >>> count(3, ["a _||_ b", "not a _||_ b | c"], within="dag", list=True).models
    [(<a _||_ b>,)]
    """
    chosen, names = class_and_axioms(within, axioms)
    fields, notes, _ = premise_fields(premises, graph, from_, order, names, alpha=alpha)
    size = _as_whole(variables, "The number of variables")
    question = CountQuestion(variables=size, within=chosen, up_to=_as_up_to(up_to), **fields)
    with time_limit(timeout):
        return noted(answer_count(question, _listing(list, limit, on_model)), notes)


def _as_whole(number: object, subject: str) -> int:
    if not isinstance(number, Integral):
        raise InputError(f"{subject} is a whole number, not {number!r}.")
    return int(number)


def _as_up_to(word: str | None) -> UpTo | None:
    name = None if word is None else str(word).strip().lower()
    if name is not None and name not in get_args(UpTo):
        hint = suggestion(name, get_args(UpTo))
        raise InputError(f"Models are counted up to renaming or duality, not {word!r}.{hint}")
    return cast(UpTo | None, name)


def _listing(
    is_wanted: bool, limit: int | None, on_model: Callable[[tuple[Statement, ...]], object] | None
) -> ListRequest | None:
    if not is_wanted and on_model is None:
        if limit is not None:
            raise InputError("A limit (--limit) applies only to the list of models (--list).")
        return None
    if limit is not None and _as_whole(limit, "The limit") < 0:
        raise InputError(f"The limit is a number of models, so it cannot be {limit}.")
    return ListRequest(MODELS_LIMIT if limit is None and on_model is None else limit, on_model)
