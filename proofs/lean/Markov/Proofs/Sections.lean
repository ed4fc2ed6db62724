import Markov.Proofs.Kinds

/-!
The moral graph for c-separation, which joins the parents of each chain component (Frydenberg 1990).
In a chain graph, c-separation gives separation there.
-/

namespace Markov

variable {V : Type} {G : Graph V} {A B C W : Set V} {u v : V}

/-- The rest of an active walk, in a section that it entered `byHead` or not, and that `C` has `hit` or not -/
def Walk.Continues (C : Set V) (byHead hit : Prop) : Walk V → Prop
  | single v => ¬ (hit ∨ v ∈ C)
  | cons v e rest =>
    if e = .line then rest.Continues C byHead (hit ∨ v ∈ C)
    else (byHead ∧ e.headAtStart ↔ hit ∨ v ∈ C) ∧ rest.Continues C e.headAtEnd False

theorem Walk.isCActive_iff {walk : Walk V} : walk.IsCActive C ↔ walk.Continues C False False := by
  suffices ∀ byHead begun, (∀ s ∈ walk.sectionsFrom byHead begun, s.isCollider ↔ ∃ v ∈ s.nodes, v ∈ C) ↔
      walk.Continues C byHead (∃ v ∈ begun, v ∈ C) by simpa [IsCActive, sections] using this false []
  induction walk with
  | single v => simp [sectionsFrom, Continues, and_comm]
  | cons v e rest ih => cases e <;> simp [sectionsFrom, Continues, ih, or_comm]

namespace Graph

def components (G : Graph V) : Moral V where
  step u v := G.arrow u v ∨ G.line u v
  Joined W x y := G.Adjacent x y ∨ ∃ u ∈ W, ∃ v, G.arrow x u ∧ Reach G.line u v ∧ G.arrow y v
  symm _ _ _ closed := Or.imp Adjacent.symm fun ⟨u, hu, v, xu, tied, yv⟩ =>
    have back := tied.reverse G.line_symm
    ⟨v, back.backward (fun x y line => closed x y (.inr line)) hu, u, yv, back, xu⟩
  mono := by grind

/-- From `v`, in a section of this sort, an active walk reaches `B`. -/
def Reaches (G : Graph V) (B C : Set V) (byHead hit : Prop) (v : V) : Prop :=
  ∃ walk : Walk V, walk.first = v ∧ walk.last ∈ B ∧ walk.IsIn G ∧ walk.Continues C byHead hit

namespace Reaches

variable {byHead hit : Prop}

theorem stop (hv : v ∈ B) (free : v ∉ C) : G.Reaches B C byHead False v :=
  ⟨.single v, rfl, hv, trivial, by simpa [Walk.Continues]⟩

theorem line {hit' : Prop} (h : G.Reaches B C byHead hit' v) (line : G.line u v)
    (same : hit' ↔ hit ∨ u ∈ C := by grind) : G.Reaches B C byHead hit u :=
  have ⟨walk, first, last, isIn, active⟩ := h
  ⟨.cons u .line walk, rfl, last, ⟨first ▸ line, isIn⟩, by simpa [Walk.Continues, ← same]⟩

theorem down (h : G.Reaches B C True False v) (arrow : G.arrow u v) (free : u ∉ C) :
    G.Reaches B C byHead False u :=
  have ⟨walk, first, last, isIn, active⟩ := h
  ⟨.cons u .forward walk, rfl, last, ⟨first ▸ arrow, isIn⟩, by
    simpa [Walk.Continues, Edge.headAtStart, Edge.headAtEnd, free]⟩

theorem up (h : G.Reaches B C False False v) (arrow : G.arrow v u) (turn : byHead ↔ hit ∨ u ∈ C := by grind) :
    G.Reaches B C byHead hit u :=
  have ⟨walk, first, last, isIn, active⟩ := h
  ⟨.cons u .backward walk, rfl, last, ⟨first ▸ arrow, isIn⟩, by
    simpa [Walk.Continues, Edge.headAtStart, Edge.headAtEnd, turn]⟩

/-- A section that `C` has not hit is anterior to `A`, `B` or `C`. A walk can go there: to `C` and back, or to
`B` for good. -/
theorem reroute (starts : ∀ a ∈ A, ¬ G.Reaches B C False False a) (hv : v ∈ G.anteriors (A ∪ B ∪ C))
    (free : v ∉ C) (plain : G.Reaches B C False False v) (collider : G.Reaches B C True True v) :
    G.Reaches B C True False v := by
  obtain ⟨t, ht, path⟩ := hv
  induction path with
  | refl t => exact .stop (by grind) free
  | @head v w _ step _ ih =>
    rcases step with arrow | line <;> by_cases given : w ∈ C
    · exact (plain.up arrow).down arrow free
    · exact (ih given (plain.up arrow) (plain.up arrow) ht).down arrow free
    · exact (collider.line (hit := False) (G.line_symm v w line)).line line
    · exact (ih given (plain.line (G.line_symm v w line)) (collider.line (G.line_symm v w line)) ht).line line

end Reaches

/-- The side of `A` has the nodes from which no walk reaches `B`, for one way of coming there at least. -/
theorem cSeparation.moralizes (kind : G.IsLWF) (A B C : Set V) (ac : Disjoint A C) (bc : Disjoint B C)
    (separated : G.cSeparation A B C) : G.components.Separates A B C := by
  have starts (a) (ha : a ∈ A) : ¬ G.Reaches B C False False a := fun ⟨walk, first, last, isIn, active⟩ =>
    separated walk isIn (first ▸ ha) last (Walk.isCActive_iff.2 active)
  refine .of_side (fun v => ¬ (G.Reaches B C False False v ∧ G.Reaches B C True False v)) ac bc (by grind)
    (fun b hb dead => dead ⟨.stop hb (bc b hb), .stop hb (bc b hb)⟩) ?_
  rintro x ⟨hx, freeX⟩ y ⟨-, freeY⟩ joined dead ⟨plain, entered⟩
  have child {v} (hv : v ∈ G.anteriors (A ∪ B ∪ C)) (arrow : G.arrow y v) : G.Reaches B C True False v := by
    by_cases given : v ∈ C
    · exact plain.up arrow
    · exact .reroute starts hv given (plain.up arrow) (plain.up arrow)
  refine dead ?_
  rcases joined with (arrow | arrow | line | arc) | ⟨u, hu, v, xu, tied, yv⟩
  · exact ⟨entered.down arrow freeX, entered.down arrow freeX⟩
  · exact ⟨plain.up arrow, child hx arrow⟩
  · exact ⟨plain.line line, entered.line line⟩
  · exact (kind.1 x y arc).elim
  have hv := (tied.reverse G.line_symm).backward (fun x y line => closed_closure x y (.inr line)) hu
  have across := tied.backward (P := fun w => G.Reaches B C True False w ∧ G.Reaches B C True True w)
    (fun w w' line ⟨unhit, hit⟩ => ⟨by
      by_cases given : w ∈ C
      · exact hit.line line
      · exact unhit.line line, hit.line line⟩) ⟨child hv yv, plain.up yv⟩
  exact ⟨across.1.down xu freeX, across.1.down xu freeX⟩

end Graph

end Markov
