"""The parser of goals, which may be several claims joined by `and`."""

from reasoner.logic.claims import Claim, options_of
from reasoner.syntax.plain import plain_claim
from reasoner.syntax.statements import Parser


class _GoalParser(Parser):
    def goals(self) -> list[Claim]:
        claims = self.claims()
        while self.token.kind == "and":
            place, is_in_brackets = self.token.offset, bool(self._open)
            is_denied = not options_of(claims[-1])[-1].holds
            self.accept("and")
            claims += self.claims()
            if any(len(options_of(claim)) > 1 for claim in claims):
                raise self.error(
                    "a goal has 'and' or 'or', but not both. Ask about each part by itself", place
                )
            if is_denied and is_in_brackets:
                raise self.error(
                    "'not' applies to one statement. Write 'not X or not Y' to deny both together", place
                )
        return claims


def parse_goals(text: str) -> list[Claim]:
    """Read a claim, several joined by `and`, or a Markov chain.

    >>> parse_goals("a _||_ b and not a _||_ c | b")
    [<a _||_ b>, <not a _||_ c | b>]
    """
    if (plain := plain_claim(text)) is not None:
        return [plain]
    parser = _GoalParser(text)
    claims = parser.goals()
    parser.finish()
    return list(dict.fromkeys(claims))
