"""The quick reading of plain lines never differs from the parser's."""

import pickle
import random

import msgspec

from reasoner.syntax.plain import plain_claim
from reasoner.syntax.statements import Parser, parse_claim

SIMPLE = [*"abcdmlIGP6", "10", "x_1", "y_", "a.b", "1.5", "1e5", "if", "is", "true", "mid", "notes", "perp"]
TRICKY = [
    *["not", "NOT", "or", "And", "given", "TRUE", "False", "0.5", ".5", "1e-5", "1.", "a.", "_", "_a", ""],
    *["a b", "a-b", "Y(0)", "{a}", '"a"', "é", "e\u0301", "Ø", "∅", "a\t", "a\n", "a;", "#", "a # b", "٣"],
]


def random_line(chance):
    def pick(usual, others):
        return chance.choice(others if chance.random() < 0.06 else usual)

    def names():
        joint = pick([", ", ",", " , "], [" ", ",,", ";", "|"])
        return joint.join(pick(SIMPLE, TRICKY) for _ in range(chance.choice([1, 1, 1, 2, 3])))

    start = pick(["", "not ", " "], ["not", "not not ", "Not ", "not  ", "1. ", "(", " not "])
    sign = pick([" _||_ "], ["_||_", " _||_", "_||_ ", " _|_ ", "  _||_  ", " _||_ _||_ "])
    given = pick(["", f" | {names()}"], [" | ", f"|{names()}", f"_|_{names()}", f" | {names()} | z"])
    return start + names() + sign + names() + given + pick(["", " "], [".", ",", " or y _||_ z", "\r"])


def test_a_plain_line_is_read_as_the_parser_reads_it():
    chance, taken = random.Random(0), 0
    for _ in range(40_000):
        line = random_line(chance)
        if (claim := plain_claim(line)) is not None:
            parser = Parser(line)
            [expected] = parser.claims()
            parser.finish()
            assert (claim, type(claim)) == (expected, type(expected)), line
            taken += 1
    assert 10_000 < taken < 30_000


def test_equal_sets_are_shared():
    assert parse_claim("a _||_ b | c, d").given is parse_claim("d,c _||_ e").a


def test_a_claim_prints_as_text_that_reads_back():
    for text in ["not a _||_ b", 'a _||_ b | c or not "x y" _||_ b']:
        claim = parse_claim(text)
        assert (str(claim), repr(claim)) == (text, f"<{text}>")
        assert claim == tuple(claim) and hash(claim) == hash(tuple(claim))
        assert msgspec.json.encode(claim) == msgspec.json.encode(tuple(claim))
        assert str(pickle.loads(pickle.dumps(claim))) == text
