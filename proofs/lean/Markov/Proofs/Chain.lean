import Markov.Proofs.Blocks
import Markov.Proofs.Sections

/-! LWF chain graphs (Frydenberg 1990; Lauritzen and Sadeghi 2018). -/

namespace Markov.Graph

variable {V : Type} {G : Graph V} {M : Model V} {L W : Set V} {l u v : V}

theorem IsLWF.last_notAfter (kind : G.IsLWF) (last : G.components.IsLast W L) (hl : l ∈ L) :
    W ⊆ G.notAfter G.line l := fun u hu => kind.2.notAfter fun later =>
  last.block u (last.stays hl hu later) l hl

theorem IsLWF.marriesParents (kind : G.IsLWF) : G.components.MarriesParents := by
  intro W L _ last
  have parent (a) (ha : a ∈ L) (i) (hi : i ∈ W \ L) (joined : G.components.Joined W a i) : G.arrow i a := by
    have sink (u hu) := kind.2.not_child G.line_symm (kind.last_notAfter last ha u hu)
    have (line : G.line a i) := last.before a i (.inr line) hi
    rcases joined with adjacent | ⟨u, hu, -, arrow, -⟩
    · grind [Adjacent, kind.1 a i]
    · exact (sink u hu arrow).elim
  intro i hi j hj a ha b hb ai bj
  exact .inr ⟨a, last.sub a ha, b, parent a ha i hi ai,
    kind.2.tied (last.block a ha b hb) (last.block b hb a ha), parent b hb j hj bj⟩

theorem apart_of_splits {i j : V} (splits : G.components.Splits W {i} {j}) : j ∈ G.apartFrom i :=
  have ⟨distinct, unjoined⟩ := splits.apart i rfl j rfl
  ⟨distinct.symm, fun adjacent => unjoined (.inl adjacent)⟩

/-- Of the nodes that are not after `v`, those next to it are its parents and neighbours. -/
theorem IsLWF.boundary (kind : G.IsLWF) (v u : V) :
    u ∈ G.parents {v} ∪ { u | G.line v u } ↔ u ∈ G.notAfter G.line v ∧ u ≠ v ∧ u ∉ G.apartFrom v := by
  have child := kind.2.not_child (u := u) (v := v) G.line_symm
  have (step : G.arrow u v ∨ G.line u v) : u ∈ G.notAfter G.line v := kind.2.notAfter fun _ => .one step
  have : u ∈ G.parents {v} ↔ G.arrow u v := by simp [mem_parents]
  grind [Adjacent, kind.1 v u, G.no_loop v, G.line_symm v u]

variable [Finite V]

theorem IsLWF.global_of_local (kind : G.IsLWF) (sg : Semigraphoid M) (s5 : S5 M)
    (has : Has M G.localWithLines) : Has M G.cSeparation := by
  refine Moral.HasSplits.global (.of_last sg s5 kind.marriesParents ?_) sg.s1 sg.s2
    (cSeparation.moralizes kind)
  intro W L last l hl j splits
  have := kind.last_notAfter last hl; have := apart_of_splits splits; have := splits.right j rfl
  have boundary := kind.boundary l
  have (u) (hu : u ∈ G.parents {l} ∪ { u | G.line l u }) : u ∈ W :=
    splits.closed u l (by grind [components, G.line_symm l u]) (last.sub l hl)
  have known := has.ind ⟨l, rfl, rfl, rfl⟩ (by grind [boundary l])
  generalize G.parents {l} ∪ { u | G.line l u } = K at *
  exact known.narrow sg

theorem IsLWF.global_of_pairwise (kind : G.IsLWF) (sg : Semigraphoid M) (s5 : S5 M) (s6 : S6 M)
    (has : Has M G.pairwise) : Has M G.cSeparation :=
  Moral.HasSplits.global (.of_pairs sg s5 s6 kind.marriesParents fun i j splits =>
    have apart := apart_of_splits splits
    show Saturated M (G.anteriors {i, j}) _ _ from (has.ind ⟨i, j, apart, rfl, rfl, rfl⟩).congr)
    sg.s1 sg.s2 (cSeparation.moralizes kind)

theorem IsLWF.local_of_nondescendant (kind : G.IsLWF) (s5 : S5 M) (has : Has M G.pairwiseNondescendant) :
    Has M G.localWithLines := .of_ind <| by
  rintro _ _ _ - ac bc ⟨v, rfl, rfl, rfl⟩
  have boundary := kind.boundary v
  generalize G.parents {v} ∪ { u | G.line v u } = K at *
  exact .intersection_all s5 ac (bc := bc) fun j hj => (has.ind ⟨v, j, hj, .inl ⟨rfl, rfl⟩, rfl⟩).congr

end Markov.Graph
