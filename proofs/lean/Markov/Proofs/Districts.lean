import Markov.Definitions.Properties
import Markov.Proofs.Moral
import Markov.Proofs.Paths

/-!
The moral graph for m-separation, which joins each district with its parents (Richardson 2003). In a
ribbonless graph, m-separation gives separation there.
-/

namespace Markov.Graph

variable {V : Type} {G : Graph V} {A B C U W : Set V} {u v x y : V}

@[grind =] theorem mem_parents : u ∈ G.parents A ↔ ∃ v ∈ A, G.arrow u v := .rfl
@[grind =] theorem mem_apartFrom : u ∈ G.apartFrom v ↔ u ≠ v ∧ ¬ G.Adjacent v u := .rfl
@[grind =] theorem mem_blanket :
    u ∈ G.blanket W v ↔ u ∈ G.district W v ∨ ∃ d ∈ G.district W v, G.arrow u d := .rfl

theorem Adjacent.symm (h : G.Adjacent u v) : G.Adjacent v u := by grind [Adjacent, G.line_symm, G.arc_symm]

@[grind ←] theorem self_mem_district : v ∈ G.district W v := Reach.refl v

theorem district_subset (hv : v ∈ W) : G.district W v ⊆ W := fun _ reach => Reach.forward reach (by grind) hv

theorem district_step (hx : x ∈ G.district W v) (arc : G.arc x y) (hy : y ∈ W) : y ∈ G.district W v :=
  Reach.tail hx ⟨arc, hy⟩

theorem district_symm (hv : v ∈ W) (hu : u ∈ G.district W v) : v ∈ G.district W u :=
  (Reach.forward (P := fun x => x ∈ W ∧ v ∈ G.district W x) hu
    (fun x y ⟨arc, hy⟩ ⟨hx, back⟩ => ⟨hy, .head ⟨G.arc_symm x y arc, hx⟩ back⟩) ⟨hv, .refl v⟩).2

theorem blanket_mono (sub : U ⊆ W) : G.blanket U v ⊆ G.blanket W v := by
  have (u) (hu : u ∈ G.district U v) : u ∈ G.district W v := Reach.mono hu (by grind)
  grind

/-- A step in the anterior graph. Above a line there are no arrowheads, so each edge leads on from there. -/
def Before (G : Graph V) (u v : V) : Prop := G.arrow u v ∨ u ∈ G.aboveLines ∧ G.Adjacent u v

theorem Before.of_line (line : G.line u v) : G.Before u v := by grind [Before, Adjacent, aboveLines_of_line]

theorem Before.aboveLines (h : G.Before u v) (hv : v ∈ G.aboveLines) : u ∈ G.aboveLines :=
  h.elim (closed_aboveLines u v · hv) And.left

def districts (G : Graph V) : Moral V where
  step := G.Before
  Joined W x y := G.line x y ∨ ∃ v ∈ W, x ∈ G.blanket W v ∧ y ∈ G.blanket W v
  symm := by grind [G.line_symm]
  mono _ _ x y sub := Or.imp_right fun ⟨v, hv, hx, hy⟩ =>
    ⟨v, sub v hv, blanket_mono sub x hx, blanket_mono sub y hy⟩

theorem Adjacent.joined (h : G.Adjacent x y) (hx : x ∈ W) (hy : y ∈ W) : G.districts.Joined W x y := by
  rcases h with arrow | arrow | line | arc
  · exact .inr ⟨y, hy, .inr ⟨y, .refl y, arrow⟩, .inl (.refl y)⟩
  · exact .inr ⟨x, hx, .inl (.refl x), .inr ⟨x, .refl x, arrow⟩⟩
  · exact .inl line
  · exact .inr ⟨x, hx, .inl (.refl x), .inl (.one ⟨arc, hy⟩)⟩

/-- A collider that is not opened has a directed path to `A` or `B`. A walk can take that path instead. -/
private theorem reroute (starts : ∀ a ∈ A, ¬ G.Leads B C false a) (hv : v ∈ closure G.Before (A ∪ B ∪ C))
    (shut : v ∉ G.opened C) (leads : G.Leads B C false v) : G.Leads B C true v := by
  have free {v} (shut : v ∉ G.opened C) : v ∉ C := fun hv => shut (.inl (mem_closure hv))
  obtain ⟨t, ht, path⟩ := hv
  induction path with
  | refl t => exact .stop (by grind)
  | @head v w _ before _ ih =>
    have arrow : G.arrow v w := by grind [Before, opened]
    have shut' := (leaves_forward (e := .forward) arrow shut nofun).2
    exact .step .forward arrow (free shut) (ih shut' (.step .backward arrow (free shut') leads) ht)

/-- The side of `A` has the nodes from which no walk reaches `B`. -/
theorem mSeparation.moralizes (ribbonless : G.IsRibbonless) (A B C : Set V) (ac : Disjoint A C)
    (bc : Disjoint B C) (separated : G.mSeparation A B C) : G.districts.Separates A B C := by
  have starts (a) (ha : a ∈ A) := separated.not_leads ribbonless ha
  have byTail {v} (free : v ∉ C) (leads : G.Leads B C true v) : G.Leads B C false v := by
    cases leads with
    | stop hv => exact .stop hv
    | step e edge _ onward => exact .step e edge free onward
  refine .of_side (fun v => ¬ G.Leads B C true v) ac bc
    (fun a ha leads => starts a ha (byTail (ac a ha) leads)) (fun b hb dead => dead (.stop hb)) ?_
  change ∀ x ∈ closure G.Before _ \ C, ∀ y ∈ closure G.Before _ \ C,
    G.districts.Joined (closure G.Before _) x y → _
  have collider {v w} (e : Edge) (hv : v ∈ closure G.Before (A ∪ B ∪ C)) (edge : G.HasEdge v e w)
      (head : e.headAtStart) (leads : G.Leads B C e.headAtEnd w) : G.Leads B C true v := by
    by_cases opened : v ∈ G.opened C
    · exact .step e edge (by grind) leads
    · exact reroute starts hv opened (.step e edge (fun hv => opened (.inl (mem_closure hv))) leads)
  generalize closure G.Before (A ∪ B ∪ C) = W at collider ⊢
  have across {u v} (hv : v ∈ W) (hu : u ∈ G.district W v) (leads : G.Leads B C true u) :
      G.Leads B C true v :=
    Reach.backward (P := fun x => x ∈ W → G.Leads B C true x) hu
      (fun x y ⟨arc, hy⟩ leads hx => collider .arc hx arc rfl (leads hy)) (fun _ => leads) hv
  rintro x hx y hy (line | ⟨v, hv, xv, yv⟩) dead leads
  · exact dead (.step .line line hx.2 (byTail hy.2 leads))
  have middle : G.Leads B C true v := by
    rcases yv with hy' | ⟨d, hd, arrow⟩
    · exact across hv hy' leads
    · exact across hv hd (collider .backward (district_subset hv d hd) arrow rfl (byTail hy.2 leads))
  have each {d} (hd : d ∈ G.district W v) := across (district_subset hv d hd) (district_symm hv hd) middle
  rcases xv with hx' | ⟨d, hd, arrow⟩
  · exact dead (each hx')
  · exact dead (.step .forward arrow hx.2 (each hd))

end Markov.Graph
