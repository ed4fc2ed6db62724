"""Certificates as JSON."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from functools import reduce
from operator import or_
from typing import TypeVar

import msgspec

from reasoner.errors import InputError, Rejected
from reasoner.kernel.certificate import FORMAT, Certificate, Number

C = TypeVar("C", bound=Certificate)


class _Header(msgspec.Struct):
    format: int
    command: str


def _encode(value: object) -> str:
    if isinstance(value, Number):
        return format(value)
    if isinstance(value, Fraction):
        return str(value)
    raise NotImplementedError(type(value))


def _decode(kind: type, value: object) -> object:
    if isinstance(value, str) and re.fullmatch(
        r"-?[0-9]+(/0*[1-9][0-9]*)?" if kind is Fraction else r"[0-9]+", value
    ):
        return kind(value if kind is Fraction else Decimal(value))
    raise ValueError("Expected a number in a string")


def _refuse_repeats(pairs: list[tuple[str, object]]) -> None:
    """msgspec takes the last value of a repeated key, where a person or another program may see the first."""
    if len(dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise InputError(f"This is not a certificate: an object has the key {key!r} twice.")


def to_json(certificate: Certificate) -> str:
    return msgspec.json.encode(certificate, enc_hook=_encode, order="deterministic").decode()


def from_json(text: str, commands: Sequence[type[C]]) -> C:
    """Raises InputError unless the text is some command's certificate, and Rejected for bad evidence."""
    try:
        found = msgspec.json.decode(text, type=_Header).format
        json.loads(text, object_pairs_hook=_refuse_repeats, parse_int=str)  # int refuses very long numbers
        if found != FORMAT:
            raise InputError(f"This certificate has format {found}, and this release reads format {FORMAT}.")
        certificate: C = msgspec.json.decode(text, type=reduce(or_, commands), dec_hook=_decode)
    except (msgspec.DecodeError, json.JSONDecodeError, UnicodeError, RecursionError) as error:
        if "`$.evidence" in str(error):
            raise Rejected(f"the evidence is malformed: {error}") from None
        raise InputError(f"This is not a certificate: {error}.") from None
    return certificate
