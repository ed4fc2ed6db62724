"""A census as lines of text."""

from collections.abc import Iterator

from reasoner.kernel.certificate import Census
from reasoner.views.summary import counted

_QUESTIONS = {
    "closed": "whose model is closed under the axioms",
    "maximal": "that are maximal",
    "representable": "to which some distribution is faithful",
}


def census_lines(answer: Census) -> Iterator[str]:
    question = answer.question
    if answer.models is not None:
        yield f"They have {counted(answer.models, 'distinct model')}, or {answer.types:,} up to renaming."
        return
    gives = f"for which the {question.start} property gives the {question.to} one"
    yield f"Graphs {_QUESTIONS.get(question.ask, gives)}:"
    width = max(len(column.heading) for column in answer.columns)
    for column in answer.columns:
        unknown = f", and {column.unknown:,} undecided" if column.unknown else ""
        asked = column.holds + column.fails + column.unknown
        yield f"  {column.heading:<{width}}   {column.holds:,} of {asked:,}{unknown}"
    if undefined := answer.columns[0].undefined:
        yield f"For {undefined:,} more, pairwise is not defined: they have a ribbon, or are not maximal."
    for column in answer.columns:
        under = f" under {column.heading}" if question.ask in ("check", "closed") else ""
        for label, graphs in (f"that fail{under}", column.failing), ("that are undecided", column.undecided):
            yield from ["", f"The smallest {label}:", *(f"  {graph}" for graph in graphs)] if graphs else ()
