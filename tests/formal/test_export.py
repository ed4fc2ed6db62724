"""Lean accepts each sort of saved proof, and refuses one whose theorem says anything else."""

import json
import re
import subprocess

import pytest

import reasoner as r
from reasoner.views.lean import document
from tests.exports import SAMPLES
from tests.lean_sources import LEAN

LEANS_OWN = {"propext", "Classical.choice", "Quot.sound"}


def saved(answer, folder):
    answer.save(folder / "proof.lean")
    return (folder / "proof.lean").read_text(encoding="utf-8")


def messages(text):
    """All that Lean says. In its folder, elan picks the project's version; no library is on the path."""
    done = subprocess.run(
        ["lean", "--json", "--stdin"], input=text, cwd=LEAN, capture_output=True, encoding="utf-8"
    )
    found = [json.loads(line) for line in done.stdout.split("\n") if line]
    assert not done.stderr and done.returncode == any(each["severity"] == "error" for each in found)
    return found


def assert_accepted(text):
    said = [each["data"] for each in messages(text)]
    printed = [re.fullmatch(r"'(\w+)' depends on axioms: \[(.*)\]", each) for each in said]
    assert all(printed), said
    assert [each[1] for each in printed] == re.findall(r"^theorem (answer\d*) ", text, re.MULTILINE) != []
    assert all(set(each[2].split(", ")) <= LEANS_OWN for each in printed)


@pytest.mark.parametrize("sort", SAMPLES)
def test_lean_accepts(sort, tmp_path):
    assert_accepted(saved(SAMPLES[sort](tmp_path), tmp_path))


def test_lean_accepts_steps_without_names(tmp_path, monkeypatch):
    monkeypatch.setattr(document, "_NAMES_IN_STEPS", 0)
    text = saved(r.check("a -> b -> c -> d", "local"), tmp_path)
    assert "Holds 0x" in text
    assert_accepted(text)


def assert_each_refused(text, changes):
    """One run has the true theorem, and then a copy for each change. Just the copies must have errors."""
    start, end = text.index("theorem answer "), text.index("#print axioms")
    theorem, whole, firsts = text[start:end], text[:end], []
    for number, (old, new) in enumerate(changes):
        assert theorem.count(old) == 1
        firsts.append(whole.count("\n") + 1)
        whole += theorem.replace(old, new).replace("answer", f"altered{number}")
    errors = [each["pos"]["line"] for each in messages(whole) if each["severity"] == "error"]
    assert {sum(line >= first for first in firsts) for line in errors} == set(range(1, len(changes) + 1))


def test_lean_refuses_another_question(tmp_path):
    text = saved(r.prove("b, c _||_ a", ["a _||_ b", "a _||_ c | b"]), tmp_path)
    goal, premise, axiom = ": M {b, c} {a} ∅", "(premise2 : M {a} {c} {b})", "(obeysS4 : S4 M)"
    goals = [": M {b} {a} {c}", ": M {a} {b, c} ∅", ": ¬ M {b, c} {a} ∅", ": False"]
    premises = ["", "(premise2 : True)", "(premise2 : M {a} {c} ∅)"]
    axioms = ["", "(obeysS4 : True)", "(obeysS4 : S3 M)"]
    changes = [(goal, goals), (premise, premises), (axiom, axioms)]
    assert_each_refused(text, [(old, new) for old, others in changes for new in others])


def test_lean_refuses_another_rule(tmp_path):
    text = saved(r.prove(rule="A _||_ B, D | C => B _||_ A | C"), tmp_path)
    changes = [("→ M B A C", "→ M B A (C ∪ D)"), ("B.Nonempty", "D.Nonempty"), ("[A, B, C, D] →", "[A, B] →")]
    assert_each_refused(text, changes)


SAME_AXIOMS = """
def asInProject {V : Type} (M : Model V) : Markov.Model V := fun A B C => M ⟨A.has⟩ ⟨B.has⟩ ⟨C.has⟩

section
variable {V : Type} {M : Model V} {A B C D : Markov.Set V}

theorem three : Markov.IsStatement A B C ↔
    Disjoint [⟨A.has⟩, ⟨B.has⟩, ⟨C.has⟩] ∧ Set.Nonempty ⟨A.has⟩ ∧ Set.Nonempty ⟨B.has⟩ := by
  simp only [Disjoint, List.pairwise_cons, List.forall_mem_cons]
  exact ⟨fun ⟨a, b, ab, ac, bc⟩ => ⟨⟨⟨ab, ac, nofun⟩, ⟨bc, nofun⟩, nofun, .nil⟩, a, b⟩,
    fun ⟨⟨⟨ab, ac, _⟩, ⟨bc, _⟩, _⟩, a, b⟩ => ⟨a, b, ab, ac, bc⟩⟩

theorem four : Markov.AreApart A B C D ↔
    Disjoint [⟨A.has⟩, ⟨B.has⟩, ⟨C.has⟩, ⟨D.has⟩] ∧ Set.Nonempty ⟨A.has⟩ ∧ Set.Nonempty ⟨B.has⟩ := by
  simp only [Disjoint, List.pairwise_cons, List.forall_mem_cons]
  exact ⟨fun ⟨⟨a, b, ab, ac, bc⟩, ad, bd, cd⟩ =>
      ⟨⟨⟨ab, ac, ad, nofun⟩, ⟨bc, bd, nofun⟩, ⟨cd, nofun⟩, nofun, .nil⟩, a, b⟩,
    fun ⟨⟨⟨ab, ac, ad, _⟩, ⟨bc, bd, _⟩, ⟨cd, _⟩, _⟩, a, b⟩ => ⟨⟨a, b, ab, ac, bc⟩, ad, bd, cd⟩⟩

theorem each_set {p : Markov.Set V → Prop} : (∀ A, p A) ↔ ∀ A : Set V, p ⟨A.has⟩ :=
  ⟨fun all _ => all _, fun all A => all ⟨A.has⟩⟩

example : Markov.S1 (asInProject M) ↔ S1 M := by simp only [Markov.S1, each_set, three, and_imp]; rfl
example : Markov.S3 (asInProject M) ↔ S3 M := by simp only [Markov.S3, each_set, four, and_imp]; rfl
example : Markov.S4 (asInProject M) ↔ S4 M := by simp only [Markov.S4, each_set, four, and_imp]; rfl
example : Markov.S5 (asInProject M) ↔ S5 M := by simp only [Markov.S5, each_set, four, and_imp]; rfl
example : Markov.S6 (asInProject M) ↔ S6 M := by simp only [Markov.S6, each_set, four, and_imp]; rfl

example : Markov.S2 (asInProject M) ↔ S2 M := by
  simp only [Markov.S2, each_set, four, and_imp]
  refine ⟨fun first => ⟨first, fun A B C D apart a d holds => first A D C B ?_ a d ?_⟩, And.left⟩
  · exact apart.perm (.cons A (List.reverse_perm [D, C, B])) fun apart v first second => apart v second first
  · rw [(Proof.ext fun _ => Or.comm : B ∪ D = D ∪ B)] at holds
    exact holds
end
"""

MET = """
/-- Just `a` and `b` depend on each other. -/
def oneEdge : Model Variable := fun A B _ => ¬ (name.a ∈ A ∧ name.b ∈ B) ∧ ¬ (name.b ∈ A ∧ name.a ∈ B)

theorem mem_union {A B : Set Variable} {v} : v ∈ A ∪ B ↔ v ∈ A ∨ v ∈ B := Iff.rfl
theorem mem_of {listed : List Variable} {v} : v ∈ Set.of listed ↔ v ∈ listed := Iff.rfl

example : oneEdge {c} {a} {d} ∧ ¬ oneEdge {a} {b} ∅ := by
  refine ⟨answer oneEdge ?_ ?_ ?_ ?_ ?_ ?_ ?_, ?_⟩
  all_goals simp only [S1, S2, S3, S4, S5, S6, oneEdge, mem_union, mem_of]
  all_goals first | decide | grind
"""


def test_the_axioms_are_the_projects_and_can_be_met(tmp_path):
    answer = r.prove("c _||_ a | d", ["a, b _||_ c, d"], axioms="compositional-graphoid")
    files = [LEAN / "Markov" / "Definitions" / f"{name}.lean" for name in ("Sets", "Models")]
    project = re.sub(r"(?m)^import .*", "", "".join(file.read_text(encoding="utf-8") for file in files))
    assert_accepted(project + saved(answer, tmp_path) + SAME_AXIOMS + MET)
