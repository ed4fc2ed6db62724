"""Write encodings/invariants/: the certificates that each built-in table obeys S1–S6, on graphs of any size.

Run it as `python -m tools.find_invariants`, after a change to a table or an axiom.
"""

from pathlib import Path

import reasoner as r
from reasoner.graphs.kinds import KINDS
from reasoner.logic.axioms import S1_TO_S6

FOLDER = Path(__file__).parents[1] / "encodings" / "invariants"


def certificates() -> dict[str, str]:
    """By the file's name. A table's kind with the most types of edge covers the others that it serves."""
    widest = {
        row.table: kind for kind, row in sorted(KINDS.items(), key=lambda item: len(item[1].edge_types))
    }
    return {
        f"{table}-{axiom}.json": r.implies(rule=axiom, within=kind).to_json() + "\n"
        for table, kind in widest.items()
        if table is not None
        for axiom in S1_TO_S6
    }


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, text in certificates().items():
        (FOLDER / name).write_text(text, encoding="utf-8")
