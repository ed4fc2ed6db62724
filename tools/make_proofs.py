"""Write proofs/: run each claim's command, save its answer, and tabulate them all.

Run `python -m tools.make_proofs` in the checkout. With `--quick`, the slow answers are kept as they are.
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
a classical result near it, with the `reasoner` command that settles it. A row shows only what it says: a
census of the graphs on 5 nodes is no proof for all graphs.

A `.json` file is a certificate, which `reasoner verify proofs/*.json` re-checks. A `.txt` file is the output
of a computation, which only running it again can check. `make proofs` writes them all, and this page.

The lecture's open questions have a page each: [Are AMP and its dual compositional graphoids?](amp.md) and
[Which models are probabilistically representable?](representable.md)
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
            + f", by {saved['evidence']['kind']}"
        )
    first, *rest = text.splitlines()
    if claim.line is not None:
        line = next(" ".join(line.split()) for line in rest if line.strip().startswith(claim.line))
        return "`" + line.removeprefix("Factorization: ").replace("|", "\\|") + "`"
    if counts := [" ".join(line.split()) for line in rest if line.startswith("  ") and " of " in line]:
        return "; ".join(line.removeprefix("representable ").removeprefix("maximal ") for line in counts)
    return (
        first.partition(":")[0].lower()
        if first.startswith(("Yes", "No"))
        else first.rpartition(": ")[2].rstrip(".")
    )


def table() -> str:
    lines = [_INTRODUCTION]
    for title, claims in SECTIONS.items():
        lines += [f"## {title}\n", "| claim | command | result | file |", "|---|---|---|---|"]
        for claim in claims:
            (path,) = (p for suffix in (".json", ".txt") if (p := FOLDER / f"{claim.name}{suffix}").exists())
            command = claim.command.replace("|", "\\|")
            lines.append(
                f"| {claim.text} | `{command}` | {_result(claim, path)} | [{path.suffix[1:]}]({path.name}) |"
            )
        lines.append("")
    return "\n".join(lines)


def main() -> None:
    claims = [claim for section in SECTIONS.values() for claim in section]
    kept = {claim.name for claim in claims if claim.is_slow and "--quick" in sys.argv}
    files = {}
    for claim in claims:
        if claim.name not in kept:
            print(claim.command, flush=True)
            files.update([answer_to(claim)])
    for path in FOLDER.iterdir():
        if path.suffix != ".md" and path.stem not in kept:
            path.unlink()
    for name, text in files.items():
        (FOLDER / name).write_text(text, encoding="utf-8")
    (FOLDER / "README.md").write_text(table(), encoding="utf-8")


if __name__ == "__main__":
    main()
