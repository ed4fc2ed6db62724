import Markov.Proofs.Kinds

/-!
The local properties of graphs without lines (Lauritzen, Dawid, Larsen and Leimer 1990; Richardson 2003).
-/

namespace Markov.Graph

variable {V : Type} [Finite V] {G : Graph V} {M : Model V} {place : V → Nat} {W : Set V} {v : V}

/-- It is enough that each ancestral set has a node without children there, which its blanket screens off. -/
theorem IsADMG.global_of_sinks (kind : G.IsADMG) (sg : Semigraphoid M)
    (sinks : ∀ W, Closed G.arrow W → W.Nonempty →
      ∃ v ∈ W, (∀ u ∈ W, ¬ G.arrow v u) ∧ Saturated M W {v} (W \ G.blanket W v)) :
    Has M G.mSeparation := by
  refine Moral.HasSplits.global (.of_cliques sg ?_) sg.s1 sg.s2 (mSeparation.moralizes kind.ribbonless)
  rw [before_eq_arrow kind.1]
  intro W closed some
  obtain ⟨v, hv, sink, known⟩ := sinks W closed some
  exact ⟨{v}, G.blanket W v, ⟨v, rfl⟩, by grind, by grind [Closed],
    fun x hx y hy => .inr ⟨v, hv, hx, hy⟩, known⟩

omit [Finite V] in
theorem blanket_subset (closed : Closed G.arrow W) (hv : v ∈ W) : G.blanket W v ⊆ W := by
  grind [Closed, district_subset (G := G) hv]

omit [Finite V] in
theorem blanket_eq (none : NoEdges G.arc) (u : V) : u ∈ G.blanket W v ↔ u = v ∨ G.arrow u v := by
  have (d : V) : d ∈ G.district W v ↔ d = v :=
    ⟨fun hd => Reach.forward (P := (· = v)) hd (fun x y step => (none x y step.1).elim) rfl, by grind⟩
  grind

theorem exists_latest (place : V → Nat) (some : W.Nonempty) : ∃ v ∈ W, ∀ u ∈ W, place u ≤ place v := by
  obtain ⟨v, hv, -, last⟩ := Reach.exists_last (step := fun u v => place u ≤ place v) W some.choose_spec
  refine ⟨v, hv, fun u hu => (Nat.le_total _ _).elim id fun later => ?_⟩
  exact (last u hu (.one later)).forward (P := (place u ≤ place ·)) (by grind) (Nat.le_refl _)

omit [Finite V] in
theorem IsOrder.sink (order : G.IsOrder place) (latest : ∀ u ∈ W, place u ≤ place v) :
    ∀ u ∈ W, ¬ G.arrow v u :=
  fun u hu arrow => Nat.not_lt.2 (latest u hu) (order.2 v u arrow)

theorem IsADMG.global_of_orderedLocal (kind : G.IsADMG) (order : G.IsOrder place) (sg : Semigraphoid M)
    (has : Has M (G.orderedLocalInEachSet place)) : Has M G.mSeparation := by
  refine kind.global_of_sinks sg fun W closed some => ?_
  obtain ⟨v, hv, latest⟩ := exists_latest place some
  have := blanket_subset closed hv
  have : v ∈ G.blanket W v := .inl (.refl v)
  exact ⟨v, hv, order.sink latest, (has.ind ⟨W, v, hv, by grind [Closed], latest, rfl, rfl, rfl⟩).congr⟩

theorem IsDAG.global_of_orderedLocal (kind : G.IsDAG) (order : G.IsOrder place) (sg : Semigraphoid M)
    (has : Has M (G.orderedLocal place)) : Has M G.mSeparation := by
  refine kind.2.global_of_sinks sg fun W closed some => ?_
  obtain ⟨v, hv, latest⟩ := exists_latest place some
  have := blanket_eq (W := W) (v := v) kind.1
  have parents (u) : u ∈ G.parents {v} ↔ G.arrow u v := by simp [mem_parents]
  have := G.no_loop v; have := (order.1 · v); have := (closed · v)
  exact ⟨v, hv, order.sink latest, (has.ind ⟨v, rfl, rfl, rfl⟩).narrow sg⟩

omit [Finite V] in
/-- The local statement of `v`, cut down to a set `W` that has nothing after `v`, and with `K` given -/
private theorem local_within (kind : G.IsMVR) (sg : Semigraphoid M) (has : Has M G.localWithArcs) {K : Set V}
    (last : W ⊆ G.notAfter G.arc v) (given : G.parents {v} ⊆ K ∧ K ⊆ W ∧ ∀ u ∈ K, u ≠ v ∧ ¬ G.arc v u)
    {Y : Set V} (far : ∀ u ∈ Y, u ∈ W ∧ u ∉ K ∧ u ≠ v ∧ ¬ G.arc v u) : Ind M {v} Y K :=
  have parents (u) : u ∈ G.parents {v} ↔ G.arrow u v := by simp [mem_parents]
  have adjacent (u) (hu : u ∈ W) : G.Adjacent v u → G.arrow u v ∨ G.arc v u := by
    grind [Adjacent, kind.1 v u, kind.2.not_child G.arc_symm (last u hu)]
  (has.ind ⟨v, rfl, rfl, rfl⟩ (by grind [Adjacent, G.no_loop v])).narrow sg

theorem IsMVR.exists_last (kind : G.IsMVR) (some : W.Nonempty) :
    ∃ v ∈ W, ∀ d ∈ G.district W v, W ⊆ G.notAfter G.arc d := by
  obtain ⟨v, hv, -, last⟩ := Reach.exists_last (step := fun u v => G.arrow u v ∨ G.arc u v) W some.choose_spec
  refine ⟨v, hv, fun d hd u hu => kind.2.notAfter fun later => ?_⟩
  have tied : G.SemiDirected G.arc v d := Reach.mono hd (by grind)
  exact (last u hu (Reach.trans tied later)).trans tied

theorem IsDAG.global_of_local (kind : G.IsDAG) (sg : Semigraphoid M) (has : Has M G.localWithLines) :
    Has M G.mSeparation := by
  have same : G.line = G.arc := by ext u v; simp [kind.1 u v, kind.2.1 u v]
  have has : Has M G.localWithArcs := fun A B C statement ⟨v, a, b, c⟩ =>
    has A B C statement ⟨v, a, same ▸ b, Set.ext (by grind [kind.2.1 v])⟩
  refine kind.2.global_of_sinks sg fun W closed some => ?_
  obtain ⟨v, hv, last⟩ := kind.isMVR.exists_last some
  have last := last v (.refl v)
  have := blanket_eq (W := W) (v := v) kind.1
  have := kind.1 v; have := G.no_loop v; have := (closed · v)
  exact ⟨v, hv, fun u hu => kind.isMVR.2.not_child G.arc_symm (last u hu),
    local_within kind.isMVR sg has last (by grind) (by grind)⟩

/-- Composition unites the local statements of a last district. -/
theorem IsMVR.global_of_local (kind : G.IsMVR) (sg : Semigraphoid M) (s6 : S6 M)
    (has : Has M G.localWithArcs) : Has M G.mSeparation := by
  refine Moral.HasSplits.global (.of_cliques sg ?_) sg.s1 sg.s2 (mSeparation.moralizes kind.isADMG.ribbonless)
  rw [before_eq_arrow kind.1]
  intro W closed some
  obtain ⟨v, hv, last⟩ := kind.exists_last some
  have sinks (d hd u hu) := kind.2.not_child G.arc_symm (last d hd u hu)
  have := district_subset (G := G) hv
  refine ⟨G.district W v, G.blanket W v, ⟨v, .refl v⟩, by grind, by grind [Closed],
    fun x hx y hy => .inr ⟨v, hv, hx, hy⟩, .symm sg.s1 <| .composition_all s6 (by grind) fun d hd => ?_⟩
  have (u : V) := district_step (y := u) hd
  exact .symm sg.s1 (local_within kind sg has (last d hd) (by grind [Closed]) (by grind))

end Markov.Graph
