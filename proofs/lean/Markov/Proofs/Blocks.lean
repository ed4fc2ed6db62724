import Markov.Proofs.Moral

/-!
The two inductions that use intersection. Each takes a last block off an anterior set. A block is a set of
nodes that are all anterior to each other, such as a chain component.
-/

namespace Markov.Moral

variable {V : Type} (m : Moral V) {M : Model V} {L W X Y : Set V}

def IsBlock (X : Set V) : Prop := ∀ x ∈ X, ∀ y ∈ X, Reach m.step x y

structure IsLast (W L : Set V) : Prop where
  some : L.Nonempty
  sub : L ⊆ W
  block : m.IsBlock L
  before : Closed m.step (W \ L)

/-- Whatever the moral graph joins to a last block is joined together. -/
def MarriesParents : Prop := ∀ W L, Closed m.step W → m.IsLast W L →
  ∀ i ∈ W \ L, ∀ j ∈ W \ L, ∀ a ∈ L, ∀ b ∈ L, m.Joined W a i → m.Joined W b j → m.Joined W i j

variable {m}

theorem IsLast.stays {l u : V} (last : m.IsLast W L) (hl : l ∈ L) (hu : u ∈ W) (later : Reach m.step l u) :
    u ∈ L :=
  Classical.byContradiction fun outside => (later.backward last.before ⟨hu, outside⟩).2 hl

theorem isBlock_singleton (v : V) : m.IsBlock {v} := by grind [IsBlock, Reach.refl]

/-- A last block lies apart from one side of a split that it has no node of. -/
theorem MarriesParents.one_side (marries : m.MarriesParents) (splits : m.Splits W X Y) (last : m.IsLast W L)
    (outside : Disjoint L (X ∪ Y)) : m.Splits W L X ∨ m.Splits W L Y := by
  have ⟨closed, xw, yw, apart⟩ := splits
  by_cases joined : ∃ a ∈ L, ∃ x ∈ X, m.Joined W a x
  · obtain ⟨a, ha, x, hx, ax⟩ := joined
    exact .inr ⟨closed, last.sub, yw, fun b hb y hy => ⟨by grind, fun by' =>
      (apart x hx y hy).2 (marries W L closed last x (by grind) y (by grind) a ha b hb ax by')⟩⟩
  · exact .inl ⟨closed, last.sub, xw, by grind⟩

variable [Finite V]

theorem exists_last {v : V} (closed : Closed m.step W) (hv : v ∈ W) :
    ∃ L, m.IsLast W L ∧ ∀ l ∈ L, Reach m.step v l := by
  obtain ⟨l, hl, vl, last⟩ := Reach.exists_last (step := m.step) W hv
  refine ⟨W ∩ { x | Reach m.step l x }, ⟨⟨l, hl, .refl l⟩, by grind, ?_, ?_⟩, fun x hx => vl.trans hx.2⟩
  · exact fun x hx y hy => (last x hx.1 hx.2).trans hy.2
  · exact fun x y step hy => ⟨closed x y step hy.1, fun hx => hy.2 ⟨hy.1, hx.2.tail step⟩⟩

/-- The induction on anterior sets. It hands on the splits of all that comes before a last block. -/
theorem HasSplits.induction (s1 : S1 M) (s5 : S5 M)
    (step : ∀ W, (∀ L X Y, m.IsLast W L → m.Splits W X Y → Disjoint L (X ∪ Y) → Saturated M (W \ L) X Y) →
      ∀ i j, m.Splits W {i} {j} → Saturated M W {i} {j}) : m.HasSplits M := by
  intro W
  induction W using Set.strongInduction with | _ W ih
  intro X Y splits
  have := splits.left; have := splits.right
  refine .of_pairs s1 s5 splits.left splits.right fun i hi j hj => step W ?_ i j (splits.within splits.closed)
  intro L X Y ⟨⟨l, _⟩, _, _, before⟩ splits outside
  have := splits.left; have := splits.right
  exact ih _ (by grind) ⟨l, by grind⟩ X Y (splits.within before)

/-- From a local property, which has the splits between the nodes of a last block and other nodes -/
theorem HasSplits.of_last (sg : Semigraphoid M) (s5 : S5 M) (marries : m.MarriesParents)
    (known : ∀ W L, m.IsLast W L → ∀ l ∈ L, ∀ j, m.Splits W {l} {j} → Saturated M W {l} {j}) :
    m.HasSplits M := by
  refine .induction sg.s1 s5 fun W ih i j splits => ?_
  obtain ⟨L, last, -⟩ := exists_last splits.closed (splits.left i rfl)
  have through {i j} (splits : m.Splits W {i} {j}) (outside : Disjoint L ({i} ∪ {j}))
      (apart : m.Splits W L {j}) : Saturated M W {i} {j} :=
    have := apart.left; have := apart.right
    .extend sg splits.left last.sub (ih L _ _ last splits outside).congr <|
      .of_pairs sg.s1 s5 last.sub apart.right fun l hl y _ =>
        known W L last l hl y (apart.within apart.closed)
  by_cases hi : i ∈ L
  · exact known W L last i hi j splits
  by_cases hj : j ∈ L
  · exact (known W L last j hj i splits.symm).symm sg.s1
  rcases marries.one_side splits last (by grind) with apart | apart
  · exact (through splits.symm (by grind) apart).symm sg.s1
  · exact through splits (by grind) apart

/-- Two blocks have all of `W` as their anteriors, or else some other block is last. -/
theorem anteriors_or_last (splits : m.Splits W X Y) (bx : m.IsBlock X) (by' : m.IsBlock Y) :
    (∀ x ∈ X, ∀ y ∈ Y, closure m.step {x, y} = W) ∨ ∃ L, m.IsLast W L ∧ Disjoint L (X ∪ Y) := by
  refine Classical.or_iff_not_imp_right.2 fun none x hx y hy => Set.ext fun v => ⟨?_, fun hv => ?_⟩
  · exact splits.closed.closure_subset (by grind [splits.left x hx, splits.right y hy]) v
  obtain ⟨L, last, reach⟩ := exists_last splits.closed hv
  obtain ⟨l, hl, lx | ly⟩ : ∃ l ∈ L, l ∈ X ∨ l ∈ Y := by grind
  · exact ⟨x, by grind, (reach l hl).trans (bx l lx x hx)⟩
  · exact ⟨y, by grind, (reach l hl).trans (by' l ly y hy)⟩

/-- From the lecture's pairwise property. Unless `W` is just the anteriors of the two sides, some other block
comes last, and lies apart from one of them. Composition or contraction then takes that block off. We go from
two sides that are last themselves, to one, and to none. -/
theorem HasSplits.of_pairs (sg : Semigraphoid M) (s5 : S5 M) (s6 : S6 M) (marries : m.MarriesParents)
    (known : ∀ i j, m.Splits (closure m.step {i, j}) {i} {j} → Saturated M (closure m.step {i, j}) {i} {j}) :
    m.HasSplits M := by
  refine .induction sg.s1 s5 fun W ih => ?_
  have choice {X Y} (splits : m.Splits W X Y) (bx : m.IsBlock X) (by' : m.IsBlock Y) : Saturated M W X Y ∨
      ∃ L, m.IsLast W L ∧ Disjoint L (X ∪ Y) ∧ (m.Splits W L X ∨ m.Splits W L Y) := by
    have := splits.left; have := splits.right
    refine (anteriors_or_last splits bx by').imp (fun all => ?_) fun ⟨L, last, outside⟩ =>
      ⟨L, last, outside, marries.one_side splits last outside⟩
    refine .of_pairs sg.s1 s5 splits.left splits.right fun x hx y hy => ?_
    exact all x hx y hy ▸ known x y (all x hx y hy ▸ splits.within splits.closed)
  have compose {X Y L} (lastX : m.IsLast W X) (last : m.IsLast W L) (outside : Disjoint L (X ∪ Y))
      (splits : m.Splits W X Y) (apart : m.Splits W L Y) : Saturated M W X Y :=
    have := last.sub; have := fun x hx y hy => (splits.apart x hx y hy).1
    have first := (ih L X Y last splits outside).symm sg.s1
    have second := (ih X L Y lastX apart (by grind)).symm sg.s1
    ((Ind.composition s6 (D := L) first second.congr).symm sg.s1).narrow sg
  have contract {X Y L} (last : m.IsLast W L) (outside : Disjoint L (X ∪ Y)) (splits : m.Splits W X Y)
      (apart : Saturated M W L Y) : Saturated M W X Y :=
    .extend sg splits.left last.sub (ih L X Y last splits outside).congr apart
  have bothLast {X Y} (lastX : m.IsLast W X) (lastY : m.IsLast W Y) (splits : m.Splits W X Y) :
      Saturated M W X Y := by
    rcases choice splits lastX.block lastY.block with done | ⟨L, last, outside, apart | apart⟩
    · exact done
    · exact (compose lastY last (by grind) splits.symm apart).symm sg.s1
    · exact compose lastX last outside splits apart
  have oneLast {X j} (lastX : m.IsLast W X) (splits : m.Splits W X {j}) : Saturated M W X {j} := by
    rcases choice splits lastX.block (isBlock_singleton j) with done | ⟨L, last, outside, apart | apart⟩
    · exact done
    · exact (contract last (by grind) splits.symm (bothLast last lastX apart)).symm sg.s1
    · exact compose lastX last outside splits apart
  intro i j splits
  rcases choice splits (isBlock_singleton i) (isBlock_singleton j)
    with done | ⟨L, last, outside, apart | apart⟩
  · exact done
  · exact (contract last (by grind) splits.symm (oneLast last apart)).symm sg.s1
  · exact contract last outside splits (oneLast last apart)

end Markov.Moral
