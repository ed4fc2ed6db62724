import Markov.Proofs.Kinds

/-! Bidirected graphs. From pairs or from single nodes, the proof does without contraction. -/

namespace Markov.Graph

variable {V : Type} [Finite V] {G : Graph V} {M : Model V}

/-- The given nodes go with the side that their district meets. Composition makes the two sides independent,
and weak union gives those nodes back. -/
theorem IsBidirected.global_of_pairs (kind : G.IsBidirected) (s1 : S1 M) (s3 : S3 M) (s6 : S6 M)
    (pairs : ∀ i, ∀ j ∈ G.apartFrom i, Ind M {i} {j} ∅) : Has M G.mSeparation := .of_ind <| by
  intro A B C _ ac bc separated
  obtain ⟨X, Y, splits, ax, by', given⟩ := mSeparation.moralizes kind.ribbonless A B C ac bc separated
  have whole : closure G.districts.step (A ∪ B ∪ C) = A ∪ B ∪ C :=
    Set.ext fun v => ⟨kind.closed.closure_subset (by grind) v, mem_closure⟩
  rw [whole] at splits
  let near : Set V := { v | ∃ a ∈ A, v ∈ G.district (A ∪ B ∪ C) a }
  have between (v) : (v ∈ A → v ∈ near) ∧ (v ∈ near → v ∈ A ∪ B ∪ C ∧ v ∉ B) :=
    ⟨fun hv => ⟨v, hv, .refl v⟩, fun ⟨a, ha, hv⟩ => ⟨district_subset (by grind) v hv, fun hb =>
      (splits.apart a (ax a ha) v (by' v hb)).2 (.inr ⟨a, by grind, .inl (.refl a), .inl hv⟩)⟩⟩
  have apart (i) (hi : i ∈ near) (j) (hj : j ∈ (A ∪ B ∪ C) \ near) : j ∈ G.apartFrom i := by
    have (arc : G.arc i j) : j ∈ near := hi.imp fun a ⟨ha, hi⟩ => ⟨ha, district_step hi arc hj.1⟩
    grind [Adjacent, kind.1 i j, kind.1 j i, kind.2 i j]
  clear_value near; clear given whole
  have marginal : Ind M near ((A ∪ B ∪ C) \ near) ∅ := .composition_all s6 (by grind) fun j hj =>
    .symm s1 <| .composition_all s6 (by grind) fun i hi => (pairs i j (apart i hi j hj)).symm s1
  exact (((marginal.move s3 (B' := B) (C' := C \ near)).symm s1).move s3 (B' := A) (C' := C)).symm s1

omit [Finite V] in
theorem IsBidirected.pairs_of_pairwise (kind : G.IsBidirected) (has : Has M G.pairwise) (i j : V)
    (apart : j ∈ G.apartFrom i) : Ind M {i} {j} ∅ :=
  have : G.anteriors {i, j} ⊆ {i, j} :=
    Closed.closure_subset (fun u v step => (step.elim (kind.1 u v) (kind.2 u v)).elim) (by grind)
  (has.ind ⟨i, j, apart, rfl, rfl, rfl⟩).congr

omit [Finite V] in
theorem IsBidirected.pairs_of_local (kind : G.IsBidirected) (s2 : S2 M) (has : Has M G.localWithArcs)
    (i j : V) (apart : j ∈ G.apartFrom i) : Ind M {i} {j} ∅ :=
  have : j ∈ G.notAfter G.arc i := Classical.or_iff_not_imp_right.2 fun reach =>
    Reach.mono (Classical.not_not.1 reach) fun x y step => step.resolve_left (kind.1 x y)
  have (u : V) : u ∉ G.parents {i} := fun ⟨v, _, arrow⟩ => kind.1 u v arrow
  ((has.ind ⟨i, rfl, rfl, rfl⟩).drop s2 (B' := {j})).congr

/-- Each district is a connected set, and no arc joins it to the rest of `W`. -/
theorem IsBidirected.global_of_connectedSet (kind : G.IsBidirected) (sg : Semigraphoid M)
    (has : Has M G.connectedSet) : Has M G.mSeparation := by
  refine Moral.HasSplits.global (.of_cliques sg ?_) sg.s1 sg.s2 (mSeparation.moralizes kind.ribbonless)
  rintro W - ⟨v, hv⟩
  have inside := district_subset (G := G) hv
  refine ⟨G.district W v, G.district W v, ⟨v, .refl v⟩, by grind, kind.closed,
    fun x hx y hy => .inr ⟨v, hv, .inl hx, .inl hy⟩, ?_⟩
  have connected : G.district W v ⊆ G.district (G.district W v) v := fun u hu =>
    (Reach.forward (P := fun x => x ∈ G.district W v ∧ x ∈ G.district (G.district W v) v) hu
      (fun x y ⟨arc, hy⟩ ⟨outer, inner⟩ =>
        have outer := district_step outer arc hy
        ⟨outer, district_step inner arc outer⟩) ⟨.refl v, .refl v⟩).2
  have known := has.ind ⟨v, self_mem_district, connected, rfl, rfl⟩
  refine (known.drop sg.s2 (B' := W \ G.district W v) ?_).congr
  intro u hu a ha
  grind [Adjacent, kind.1 a u, kind.1 u a, kind.2 a u, district_step (y := u) ha]

end Markov.Graph
