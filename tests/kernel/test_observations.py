"""A fit to observations has no evidence that the kernel could check."""

import json

import pytest

import reasoner as r

COUNTS = "a,b,n\n0,0,20\n0,1,10\n1,0,10\n1,1,20\n"


@pytest.mark.parametrize("keys", [(), ("distribution",)])
def test_a_distribution_shows_nothing_about_observations(keys):
    exact, tested = (json.loads(r.fit("a; b", **{form: COUNTS}).to_json()) for form in ("table", "data"))
    assert r.verify(json.dumps(exact)).verdict == "yes"
    assert r.verify(json.dumps(tested)).verdict == "unknown"
    tested["evidence"] = exact["evidence"]
    tested["question"] |= {key: exact["question"][key] for key in keys}
    assert r.verify(json.dumps(tested)).verdict == "no"
