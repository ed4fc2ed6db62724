"""Write proofs/: run each claim's command, save its answer, and tabulate them all.

Run `python -m tools.make_proofs` in the checkout. With `--quick`, slow answers that are there are kept.
"""

import json
import shlex
import sys
from pathlib import Path

from reasoner.cli.arguments import parse
from reasoner.cli.commands import COMMANDS
from tools.lecture import SECTIONS, Claim

FOLDER = Path(__file__).parents[1] / "proofs"

_BRACKETS = str.maketrans("", "", "[]{}'")
_INTRODUCTION = """# The lecture, checked by machine

Each row is a claim of Steffen Lauritzen's Wald Lecture, "Markov Properties for Graphical Models" (2012), or
a classical result near it, with the `reasoner` command that settles it.

A `.json` file is a certificate, which `reasoner verify proofs/*.json` re-checks. A `.txt` file is the output
of a computation, which only running it again can check. `make proofs` writes them all, and this page.

## What is shown, and how far

A row shows only what it says. Its range is *any size*, or the number of nodes in a census, or else one case.
A census covers smaller graphs too, as those with lone nodes, and is no proof for larger ones.

- **For graphs of any size:** m-, c- and [AMP](amp.md) separation are compositional graphoids. On undirected
  graphs and DAGs, m- and c-separation are the usual ones.
- **Settled by an example:** The four readings of a chain graph differ, and three of them differ from
  m-separation. Distributions may break S5 and S6.
- **Only up to a size:** Undirected graphs, DAGs and chain graphs are [maximal](maximal.md). Models are
  [representable](representable.md), and most Markov Gaussians are [faithful](faithful.md). Pairwise gives
  global for ribbonless graphs. Drton's statements give the separations.
- **False as stated:** A mixed graph with a ribbon can be maximal, as the lecture defines it, and
  [not represent its model](maximal.md). For the [dual of AMP](faithful.md#where-it-fails), it can be that no
  Markov Gaussian is faithful.
- **Taken from the lecture, and not checked:** Every distribution obeys S1–S4, strictly positive ones S5, and
  regular Gaussians S5 and S6.

The lecture's open questions have a page each: [Are AMP and its dual compositional graphoids?](amp.md) and
[Which models are probabilistically representable?](representable.md)

## Misprints

The text of the lecture that we used has three, which we read as follows.

- It defines a *section* of a walk by directed edges. A section is a maximal subwalk of lines, perhaps a
  single node. So `c -- d` is a collider section of `a -> c -- d <- b` ([certificate](section.json)).
- In the displays on representation and on pairwise properties, the first relation means "not adjacent".
- Outside undirected graphs, the local property leaves out the node's descendants.
"""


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


def _range(claim: Claim) -> str:
    command, *words = claim.command.split()
    return "any size" if claim.is_general else f"{words[1]} nodes" if command == "census" else ""


def _saved(claim: Claim) -> list[Path]:
    return [path for suffix in (".json", ".txt") if (path := FOLDER / f"{claim.name}{suffix}").exists()]


def table() -> str:
    lines = [_INTRODUCTION]
    for title, claims in SECTIONS.items():
        lines += [f"## {title}\n", "| claim | range | command | result | file |", "|---|---|---|---|---|"]
        for claim in claims:
            (path,) = _saved(claim)
            command, link = claim.command.replace("|", "\\|"), f"[{path.suffix[1:]}]({path.name})"
            lines.append(
                f"| {claim.text} | {_range(claim)} | `{command}` | {_result(claim, path)} | {link} |"
            )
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
