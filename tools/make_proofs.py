"""Write proofs/: run each claim's command, save its answer, and tabulate them all.

Run `python -m tools.make_proofs` in the checkout. With `--quick`, slow answers that are there are kept.
"""

import json
import shlex
import sys
from collections.abc import Iterator
from pathlib import Path

from reasoner.cli.arguments import parse
from reasoner.cli.commands import COMMANDS
from reasoner.graphs.definitions import DEFINITIONS
from reasoner.graphs.kinds import KINDS
from reasoner.graphs.markov import properties_of
from reasoner.graphs.theorems import axioms_needed, proved_theorems
from reasoner.logic.axioms import spell_axioms
from tools.lecture import SECTIONS, Claim

FOLDER = Path(__file__).parents[1] / "proofs"

_PROVED = "proved for all sizes"
_BRACKETS = str.maketrans("", "", "[]{}'")
_INTRODUCTION = """# The lecture, checked by machine

Each row is a claim of Steffen Lauritzen's Wald Lecture, "Markov Properties for Graphical Models" (2012), or
a classical result near it, with the theorem in [Lean](lean/README.md) or the `reasoner` command that
settles it.

A `.json` file is a certificate, which `reasoner verify proofs/*.json` re-checks. A `.txt` file is the output
of a computation, which only running it again can check. `make proofs` writes them all, and this page.

## What is shown, and how far

A row shows only what it says, and has one of four marks:

| mark | meaning |
|---|---|
| proved for all sizes | A proof covers every finite graph, or all sets of variables. |
| checked up to *n* nodes | A census covers all graphs up to that size. It is no proof for larger ones. |
| one case | The claim is about one graph, table or list of statements, and the command settles it. |
| cited | It is taken from its source, and nothing here proves it. |

- **Proved for all graphs:** The [Markov theorems](#the-markov-theorems), up to the lecture's last: in a
  ribbonless graph, pairwise gives global under S1–S6. Undirected graphs, DAGs, and LWF and MVR chain graphs
  are [maximal](maximal.md). m-, c- and [AMP](amp.md) separation are compositional graphoids. On undirected
  graphs and DAGs, m- and c-separation are the usual ones.
- **Settled by an example:** The four readings of a chain graph differ, and three of them differ from
  m-separation. Distributions may break S5 and S6.
- **Checked up to a size:** AMP chain graphs and their duals are maximal. Models are
  [representable](representable.md), and most Markov Gaussians are [faithful](faithful.md). Drton's
  statements give the separations.
- **False as stated:** A mixed graph with a ribbon can be maximal, as the lecture defines it, and
  [not represent its model](maximal.md). For the [dual of AMP](faithful.md#where-it-fails), it can be that no
  Markov Gaussian is faithful.
- **Cited:** Every distribution obeys S1–S4, strictly positive ones S5, and regular Gaussians S5 and S6. The
  pairwise and local properties of an AMP chain graph give the global one.

The lecture's open questions have a page each: [Are AMP and its dual compositional graphoids?](amp.md) and
[Which models are probabilistically representable?](representable.md)

## Misprints

The text of the lecture that we used has three, which we read as follows.

- It defines a *section* of a walk by directed edges. A section is a maximal subwalk of lines, perhaps a
  single node. So `c -- d` is a collider section of `a -> c -- d <- b` ([certificate](section.json)).
- In the displays on representation and on pairwise properties, the first relation means "not adjacent".
- Outside undirected graphs, the local property leaves out the node's descendants.

## The Markov theorems

In every graph of the kind, the property gives the global one under the axioms. A `mixed` graph must have no
ribbon. [Theorems.lean](lean/Markov/Theorems.lean) states the proved ones, and `make formal` checks them.

| kind | property | axioms | mark | source |
|---|---|---|---|---|"""


def answer_to(claim: Claim) -> tuple[str, str]:
    """The name and the text of its file."""
    words = shlex.split(claim.command)
    answer = COMMANDS[words[0]].run(parse(words))
    if answer.verdict == "unknown":
        raise RuntimeError(f"{claim.command}: {answer}")
    if claim.line is None and answer.checked:
        return f"{claim.name}.json", answer.to_json() + "\n"
    return f"{claim.name}.txt", f"{answer}\n"


def _result(claim: Claim, path: Path) -> str:
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".json":
        saved = json.loads(text)
        return (
            f"{saved.get('table') or saved.get('minimal') or saved['verdict']}".translate(_BRACKETS)
            + f", by {saved['evidence']['kind'].replace('blocked', 'a blocking node')}"
        )
    first, *rest = text.splitlines()
    if claim.line is not None:
        line = next(" ".join(line.split()) for line in rest if line.strip().startswith(claim.line))
        return "`" + line.removeprefix(f"{claim.line}: ").replace("|", "\\|") + "`"
    if counts := [" ".join(line.split()) for line in rest if line.startswith("  ") and " of " in line]:
        return "; ".join(line.removeprefix("representable ").removeprefix("maximal ") for line in counts)
    return (
        first.partition(":")[0].lower()
        if first.startswith(("Yes", "No"))
        else first.rpartition(": ")[2].rstrip(".")
    )


def _mark(claim: Claim) -> str:
    if claim.is_general:
        return _PROVED
    command, *words = claim.command.split()
    return f"checked up to {words[1]} nodes" if command == "census" else "one case"


def _markov_theorems() -> Iterator[str]:
    proved = {(theorem.kind, theorem.property): theorem.name for theorem in proved_theorems()}
    for kind in KINDS:
        for name in (name for name in properties_of(kind) if name != "global"):
            mark = f"{_PROVED}: `{proved[kind, name]}`" if (kind, name) in proved else "cited"
            axioms = spell_axioms(axioms_needed(kind, name))
            yield f"| `{kind}` | {name} | {axioms} | {mark} | {DEFINITIONS[name, kind].source} |"


def _saved(claim: Claim) -> list[Path]:
    return [path for suffix in (".json", ".txt") if (path := FOLDER / f"{claim.name}{suffix}").exists()]


def table() -> str:
    lines = [_INTRODUCTION, *_markov_theorems(), ""]
    for title, claims in SECTIONS.items():
        lines += [f"## {title}\n", "| claim | mark | command | result | file |", "|---|---|---|---|---|"]
        for claim in claims:
            (path,) = _saved(claim)
            command, link = claim.command.replace("|", "\\|"), f"[{path.suffix[1:]}]({path.name})"
            lines.append(f"| {claim.text} | {_mark(claim)} | `{command}` | {_result(claim, path)} | {link} |")
        lines.append("")
    return "\n".join(lines)


def main() -> None:
    claims = [claim for section in SECTIONS.values() for claim in section]
    kept = {claim.name for claim in claims if claim.is_slow and "--quick" in sys.argv and _saved(claim)}
    files = {}
    for claim in claims:
        if claim.name not in kept:
            print(claim.command, flush=True)
            files.update([answer_to(claim)])
    for path in FOLDER.iterdir():
        if path.suffix in (".json", ".txt") and path.stem not in kept:
            path.unlink()
    for name, text in files.items():
        (FOLDER / name).write_text(text, encoding="utf-8")
    (FOLDER / "README.md").write_text(table(), encoding="utf-8")


if __name__ == "__main__":
    main()
