"""bnlearn's model strings: `[A][B|A][C|A:B]`."""

import re

from reasoner.errors import InputError, error_at
from reasoner.formats.graphs import openings
from reasoner.formats.graphs.bayesian_networks import add_family
from reasoner.formats.graphs.draft import Draft, Options
from reasoner.formats.graphs.surroundings import account_for

_FAMILY = re.compile(r"\s*\[([^][|]+)(?:\|([^][|]+))?\]")
_END = re.compile(r'"?[ \t]*+(?:\#.*)?(?:\n|\Z)')


def read(text: str, _: Options) -> Draft:
    opening = openings.find(openings.MODEL_STRING, text)
    draft, families, place = Draft(declared="dag"), [], opening.end() if opening else 0
    while family := _FAMILY.match(text, place):
        if family[1].strip() in draft.nodes:
            raise error_at(text, family.start(1), "this node is listed twice")
        draft.nodes[family[1].strip()] = None
        families.append(family)
        place = family.end()
    end = _END.match(text, place)
    if opening is None or end is None:
        raise error_at(text, place, "expected [NODE] or [NODE|PARENT:PARENT]")
    for family in families:
        try:
            add_family(
                draft, family[1].strip(), [p.strip() for p in family[2].split(":")] if family[2] else []
            )
        except InputError as error:
            raise error_at(text, family.start(2), str(error)) from None
    return account_for(draft, text, opening.start(), end.end())
