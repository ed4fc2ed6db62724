import Markov.Proofs.Kinds

/-! Undirected graphs (Pearl and Paz 1987). The proof does without contraction. -/

namespace Markov.Graph

variable {V : Type} [Finite V] {G : Graph V} {M : Model V}

/-- No line leaves an anterior set, so the nodes outside it can join either side of a split. -/
theorem IsUG.global_of_pairwise (kind : G.IsUG) (s1 : S1 M) (s2 : S2 M) (s5 : S5 M)
    (has : Has M G.pairwiseGivenRest) : Has M G.mSeparation := by
  refine Moral.HasSplits.global (fun W X Y splits => ?_) s1 s2 (mSeparation.moralizes kind.ribbonless)
  have := splits.left; have := splits.right
  have whole : Saturated M everything X (Y ∪ everything \ W) :=
    .of_pairs s1 s5 (by grind) (by grind) fun x hx y hy =>
      have apart : y ∈ G.apartFrom x := by
        have := splits.apart x hx y
        have inside (line : G.line y x) := splits.closed y x (Before.of_line line)
        have joined (line : G.line x y) : G.districts.Joined W x y := .inl line
        grind [Adjacent, kind.1 x y, kind.1 y x, kind.2 x y, G.line_symm x y]
      (has.ind ⟨x, y, apart, rfl, rfl, rfl⟩).congr
  exact (whole.drop s2 (B' := Y)).congr

omit [Finite V] in
theorem IsUG.pairwise_of_local (kind : G.IsUG) (s3 : S3 M) (has : Has M G.localWithLines) :
    Has M G.pairwiseGivenRest := .of_ind <| by
  rintro _ _ _ - - - ⟨i, j, apart, rfl, rfl, rfl⟩
  have all (u) : u ∈ G.notAfter G.line i := Classical.or_iff_not_imp_right.2 fun reach =>
    Reach.mono (Classical.not_not.1 reach) fun x y step => step.resolve_left (kind.1 x y)
  have adjacent (u) : G.Adjacent i u ↔ G.line i u := by grind [Adjacent, kind.1 i u, kind.1 u i, kind.2 i u]
  have noParent (u) : u ∉ G.parents {i} := fun ⟨v, _, arrow⟩ => kind.1 u v arrow
  have := G.no_loop i
  exact (has.ind ⟨i, rfl, rfl, rfl⟩).move s3

end Markov.Graph
