"""The question about all small graphs."""

from contextlib import closing
from pathlib import Path
from typing import get_args

from reasoner.answers.census import Ask, CensusAnswer, CensusQuestion
from reasoner.api.arguments import NamesLike, as_property, axiom_fields, no_such
from reasoner.engines.graphs.building import direct_kind_named
from reasoner.errors import InputError
from reasoner.formats.files import PathLike, write_file
from reasoner.graphs.definitions import PropertyName
from reasoner.graphs.kinds import Kind
from reasoner.limits import time_limit


def census(
    kind: Kind,
    nodes: int,
    from_: PropertyName | None = None,
    to: PropertyName = "global",
    *,
    ask: Ask = "check",
    axioms: NamesLike = "semigraphoid",
    compare: bool = False,
    csv: PathLike | None = None,
    resume: PathLike | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    timeout: float | None = None,
) -> CensusAnswer:
    """Put `check`, or the question `ask`, to every graph of a kind on so many nodes, up to isomorphism.

    Args:
        kind: The kind of graph.
        nodes: How many each graph has.
        from_: The property whose statements are the premises.
        to: The property that is to follow.
        ask: In place of `from_`, another question.
        axioms: Names of axioms or families, or paths of .rules files. A leading + adds to S1–S4.
        compare: Whether to give columns with S5, with S6, and with both, too.
        csv: A file that gets a row for each graph.
        resume: The file of finished parts, from which a second call goes on. By default, one beside `csv`.
        workers: The number of processes. By default, one for each core.
        scheduler: The address of a Dask cluster to run on.
        timeout: The seconds after which the verdict is unknown. By default there is no limit.

    Raises:
        InputError: The arguments do not go together, a file cannot be used, or there is no such scheduler.

    >>> answer = census("dag", 4, "pairwise", compare=True)
    >>> answer.graphs, [column.holds for column in answer.columns]
    (31, [22, 25, 28, 31])
    """
    from reasoner.questions.census import census as answer
    from reasoner.questions.census import validate
    from reasoner.questions.census_journal import Journal
    from reasoner.questions.workers import cores

    if ask not in get_args(Ask):
        raise no_such("question", ask, get_args(Ask)[1:])
    if workers is not None and workers < 1:
        raise InputError(f"The number of workers is at least 1, not {workers}.")
    question = CensusQuestion(
        kind=direct_kind_named(kind),
        nodes=nodes,
        ask=ask,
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
            return answer(question, workers or cores(), scheduler, None)
        with closing(Journal(Path(resume or f"{csv}.resume"), question)) as journal:
            result = answer(question, workers or cores(), scheduler, journal)
            if result.verdict == "yes" and csv is not None:
                write_file(csv, journal.as_csv())
            if resume is None and (result.verdict == "yes" or journal.is_empty):
                journal.path.unlink()
        return result
