import Markov.Proofs.Blocks
import Markov.Proofs.Kinds

/-! The pairwise property of a ribbonless graph (Sadeghi and Lauritzen 2012). It need not be maximal. -/

namespace Markov.Graph

variable {V : Type} {G : Graph V} {M : Model V} {A L W : Set V} {a u v : V}

theorem anteriorGraph_step :
    (fun u v => G.anteriorGraph.arrow u v ∨ G.anteriorGraph.line u v) = G.Before := by
  ext u v
  have := G.closed_aboveLines u v; have := G.closed_aboveLines v u
  grind [anteriorGraph, Before, Adjacent, aboveLines_of_line, G.line_symm u v]

theorem anteriorGraph_anteriors : G.anteriorGraph.anteriors A = closure G.districts.step A := by
  unfold anteriors SemiDirected; rw [anteriorGraph_step]; rfl

theorem anteriorGraph_adjacent : G.anteriorGraph.Adjacent u v ↔ G.Adjacent u v := by
  have := G.closed_aboveLines u v; have := G.closed_aboveLines v u
  simp only [anteriorGraph, Adjacent]
  have := G.aboveLines_of_line (u := u) (v := v); have := G.aboveLines_of_line (u := v) (v := u)
  grind [G.line_symm u v, G.arc_symm u v, G.arc_symm v u]

/-- A last block with an edge to another node is a single node. Above a line, that edge would lead out of the
block. On a cycle, so would the edge that keeps it from being a ribbon. -/
theorem IsRibbonless.last_alone (kind : G.IsRibbonless) (last : G.districts.IsLast W L) (ha : a ∈ L)
    (hu : u ∈ W \ L) (adjacent : G.Adjacent a u) (closed : Closed G.Before W) :
    a ∉ G.aboveLines ∧ ∀ b ∈ L, b = a := by
  have stays {b} (hb : b ∈ L) (before : G.Before b u) : False := (last.before b u before hu).2 hb
  have below : a ∉ G.aboveLines := fun above => stays ha (.inr ⟨above, adjacent⟩)
  have arrows {b} (path : Reach G.Before a b) : Reach G.arrow a b ∧ b ∉ G.aboveLines :=
    path.forward (P := fun x => Reach G.arrow a x ∧ x ∉ G.aboveLines) (fun x y before ⟨reach, below⟩ =>
      ⟨reach.tail (by grind [Before]), fun above => below (before.aboveLines above)⟩) ⟨.refl a, below⟩
  refine ⟨below, fun b hb => Classical.byContradiction fun other => ?_⟩
  obtain ⟨p, bp, (pa : G.Before p a)⟩ := (last.block b hb a ha).last_step.resolve_left other
  have ap := Reach.trans (last.block a ha b hb) bp
  have hp : p ∈ L := last.stays ha (closed p a pa (last.sub a ha)) ap
  have arrow : G.arrow p a := by grind [Before, arrows ap]
  obtain ⟨f, edge, head⟩ : ∃ f : Edge, G.HasEdge a f u ∧ f.headAtStart := by
    rcases adjacent with arrow | arrow | line | arc
    · exact (stays ha (.inl arrow)).elim
    · exact ⟨.backward, arrow, rfl⟩
    · exact (stays ha (.of_line line)).elim
    · exact ⟨.arc, arc, rfl⟩
  obtain ⟨g, shortcut, tail, -⟩ := kind p .forward a f u arrow edge ⟨rfl, head⟩ (by grind)
    (.inr ⟨a, ⟨p, arrow, (arrows ap).1⟩, .refl a⟩)
  exact stays hp (by cases g <;> grind [Before, Before.of_line])

theorem IsRibbonless.marriesParents (kind : G.IsRibbonless) : G.districts.MarriesParents := by
  intro W L closed last
  -- A moral edge that leaves the block begins with an arrowhead at its only node.
  have leaving (a) (ha : a ∈ L) (i) (hi : i ∈ W \ L) (joined : G.districts.Joined W a i) :
      i ∈ G.blanket W a ∧ ∀ b ∈ L, b = a := by
    have stays {b u} (hb : b ∈ L) (hu : u ∈ W) (before : G.Before b u) : u ∈ L :=
      last.stays hb hu (.one before)
    have alone {b u} (hb : b ∈ L) (hu : u ∈ W \ L) (adjacent : G.Adjacent b u) : ∀ c ∈ L, c = b :=
      (kind.last_alone last hb hu adjacent closed).2
    obtain ⟨v, hv, av, iv⟩ := joined.resolve_left fun line => hi.2 (stays ha hi.1 (.of_line line))
    obtain ⟨d, hd, dl⟩ : ∃ d ∈ G.district W v, d ∈ L :=
      av.elim (⟨a, ·, ha⟩) fun ⟨d, hd, arrow⟩ => ⟨d, hd, stays ha (district_subset hv d hd) (.inl arrow)⟩
    have same (u) (hu : u ∈ G.district W v) : u ∈ G.district W d := Reach.trans (district_symm hv hd) hu
    have single : ∀ c ∈ L, c = d := Classical.byContradiction fun several =>
      have kept {b u} (hb : b ∈ L) (hu : u ∈ W) (adjacent : G.Adjacent b u) : u ∈ L := by
        grind [alone (u := u) hb]
      have inside (u) (hu : u ∈ G.district W v) : u ∈ L :=
        Reach.forward (same u hu) (fun x y step hx => kept hx step.2 (by grind [Adjacent])) dl
      hi.2 (iv.elim (inside i) fun ⟨u, hu, arrow⟩ => kept (inside u hu) hi.1 (by grind [Adjacent]))
    grind
  intro i hi j hj a ha b hb ai bj
  have ⟨ia, single⟩ := leaving a ha i hi ai
  exact .inr ⟨a, last.sub a ha, ia, single b hb ▸ (leaving b hb j hj bj).1⟩

theorem IsRibbonless.global_of_pairwise [Finite V] (kind : G.IsRibbonless) (sg : Semigraphoid M) (s5 : S5 M)
    (s6 : S6 M) (has : Has M G.anteriorGraph.pairwise) : Has M G.mSeparation := by
  refine Moral.HasSplits.global (.of_pairs sg s5 s6 kind.marriesParents fun i j splits => ?_) sg.s1 sg.s2
    (mSeparation.moralizes kind)
  have ⟨distinct, unjoined⟩ := splits.apart i rfl j rfl
  have apart : j ∈ G.anteriorGraph.apartFrom i := ⟨distinct.symm, fun adjacent =>
    unjoined ((anteriorGraph_adjacent.1 adjacent).joined (splits.left i rfl) (splits.right j rfl))⟩
  exact (anteriorGraph_anteriors ▸ has.ind ⟨i, j, apart, rfl, rfl, rfl⟩).congr

theorem IsADMG.global_of_pairwise [Finite V] (kind : G.IsADMG) (sg : Semigraphoid M) (s5 : S5 M) (s6 : S6 M)
    (has : Has M G.pairwise) : Has M G.mSeparation :=
  kind.ribbonless.global_of_pairwise sg s5 s6 (by rwa [anteriorGraph_eq kind.1])

end Markov.Graph
