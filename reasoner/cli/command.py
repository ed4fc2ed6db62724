"""A command is a Python function, whose keywords its options fill."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial
from inspect import signature
from typing import Any, NamedTuple

import reasoner as r
from reasoner.cli.inputs import Keywords
from reasoner.cli.options import Option
from reasoner.cli.terminal import show


class Command(NamedTuple):
    function: Callable[..., Any]
    answer: type[r.Answer]
    question: str
    example: str
    options: Sequence[Option]
    #: The keywords that take more than an option's value as it stands.
    read: Callable[[Namespace], Keywords] = lambda _: {}
    #: The answer, from what the function returns.
    finish: Callable[[Any, Namespace], r.Answer] = lambda answer, _: answer

    @property
    def name(self) -> str:
        return self.function.__name__

    def defaults(self) -> dict[str, object]:
        return {name: parameter.default for name, parameter in signature(self.function).parameters.items()}

    def run(self, args: Namespace) -> r.Answer:
        given = vars(args) | self.read(args)
        given |= {"csv": args.output if self.saves_itself(args) else None}
        if self.streams(args):
            # The next model, or the count after the last one, may be long in coming.
            given |= {"on_statement": show, "on_model": partial(show, flush=True)}
        keywords = {name: given[name] for name in self.defaults() if given.get(name) is not None}
        return self.finish(self.function(*vars(args).get("files", ()), **keywords), args)

    def suffixes(self) -> list[str]:
        return [*self.answer.suffixes, *[".csv"] * ("csv" in self.defaults())]

    def saves_itself(self, args: Namespace) -> bool:
        """A function that takes `csv` writes that file itself, since the rows are no part of its answer."""
        return "csv" in self.defaults() and str(args.output).lower().endswith(".csv")

    def streams(self, args: Namespace) -> bool:
        """Whether it prints its statements, or its models, as it finds them."""
        lists = "on_statement" in self.defaults() or ("on_model" in self.defaults() and args.list)
        return lists and not args.json and not args.output
