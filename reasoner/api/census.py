"""The question about all small graphs."""

from contextlib import closing
from pathlib import Path
from typing import cast, get_args

from reasoner.api.answer import Answer
from reasoner.api.arguments import NamesLike, as_property, axiom_fields
from reasoner.engines.graphs.building import kind_named
from reasoner.errors import InputError, suggestion
from reasoner.formats.files import PathLike, write_file
from reasoner.kernel.graph_questions import Ask, CensusQuestion
from reasoner.limits import time_limit


def census(
    kind: str,
    nodes: int,
    from_: str | None = None,
    to: str = "global",
    *,
    ask: str = "check",
    axioms: NamesLike = "semigraphoid",
    compare: bool = False,
    csv: PathLike | None = None,
    resume: PathLike | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    timeout: float | None = None,
) -> Answer:
    """Put `check`, or the question `ask`, to every graph of a kind on so many nodes, up to isomorphism.

    `compare` gives the columns S1–S4, with S5, with S6, and with both. `csv` takes a row for each graph.
    Finished parts go to the file `resume`, by default beside `csv`, and a second call goes on from there.

    >>> answer = census("dag", 4, "pairwise", compare=True)
    >>> answer.graphs, [column.holds for column in answer.columns]
    (31, [22, 25, 28, 31])
    """
    from reasoner.formats.journal import Journal
    from reasoner.questions.census import census as answer
    from reasoner.questions.census import validate
    from reasoner.questions.workers import cores

    if ask not in get_args(Ask):
        choices = get_args(Ask)[1:]
        raise InputError(
            f"There is no question {ask!r}.{suggestion(ask, choices)} Choose from {', '.join(choices)}."
        )
    if workers is not None and workers < 1:
        raise InputError(f"The number of workers is at least 1, not {workers}.")
    question = CensusQuestion(
        kind=kind_named(kind),
        nodes=nodes,
        ask=cast(Ask, ask),
        start=None if from_ is None else as_property(from_),
        to=as_property(to),
        compare=compare,
        **axiom_fields(axioms),
    )
    validate(question)
    if csv is not None and resume is not None and Path(csv).resolve() == Path(resume).resolve():
        raise InputError("The rows and the file to resume from need different names.")
    with time_limit(timeout):
        if csv is None and resume is None:
            return Answer(answer(question, workers or cores(), scheduler, None))
        with closing(Journal(Path(resume or f"{csv}.resume"), question)) as journal:
            result = Answer(answer(question, workers or cores(), scheduler, journal))
            if result.verdict == "yes" and csv is not None:
                write_file(csv, journal.as_csv())
            if resume is None and (result.verdict == "yes" or journal.is_empty):
                journal.path.unlink()
        return result
