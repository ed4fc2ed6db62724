import Markov.Proofs.Chain
import Markov.Proofs.Directed
import Markov.Proofs.Ribbonless
import Markov.Proofs.Splits

/-! Each statement that a Markov property lists is a split of a moral graph, and so a separation. -/

namespace Markov

variable {V : Type} {G : Graph V} {P : Model V} {A B C W : Set V} {place : V → Nat} {u v : V}

/-- Each statement of `P` splits some anterior set, and gives the rest of it. -/
def Moral.Lists (m : Moral V) (P : Model V) : Prop :=
  Has (fun A B C => ∃ W, m.Splits W A B ∧ C = W \ (A ∪ B)) P

/-- A statement on just the nodes of `W` splits it, unless a moral edge joins its sides. -/
theorem IsStatement.splits {m : Moral V} (statement : IsStatement A B C) (W : Set V)
    (closed : Closed m.step W) (apart : ∀ a ∈ A, ∀ b ∈ B, ¬ m.Joined W a b)
    (whole : ∀ v, v ∈ W ↔ v ∈ A ∨ v ∈ B ∨ v ∈ C := by grind) :
    ∃ W, m.Splits W A B ∧ C = W \ (A ∪ B) :=
  have := statement.disjoint
  ⟨W, ⟨closed, by grind, by grind, by grind⟩, by grind⟩

namespace Graph

theorem has_mSeparation (lists : G.districts.Lists P) : Has G.mSeparation P := fun A B C statement listed =>
  have ⟨_, splits, given⟩ := lists A B C statement listed
  given ▸ mSeparation_of_splits splits

theorem IsLWF.has_cSeparation (kind : G.IsLWF) (lists : G.components.Lists P) : Has G.cSeparation P :=
  fun A B C statement listed =>
    have ⟨_, splits, given⟩ := lists A B C statement listed
    given ▸ kind.cSeparation_of_splits splits

/-- In a DAG or an undirected graph, the two moral graphs are one. -/
theorem has_mSeparation_of_components (kind : G.IsDAG ∨ G.IsUG) (lists : G.components.Lists P) :
    Has G.mSeparation P := has_mSeparation fun A B C statement listed => by
  obtain ⟨W, ⟨closed, left, right, apart⟩, given⟩ := lists A B C statement listed
  have noArcs : NoEdges G.arc := kind.elim (·.1) (·.2)
  refine ⟨W, ⟨fun u v (before : G.Before u v) => closed u v ?_, left, right, fun x hx y hy => ?_⟩, given⟩
  · rcases kind with kind | kind
    · exact .inl (before.resolve_right fun above => not_aboveLines kind.2.1 above.1)
    · exact .inr (by grind [Before, Adjacent, kind.1 u v, kind.1 v u, noArcs u v])
  have ⟨distinct, unjoined⟩ := apart x hx y hy
  refine ⟨distinct, fun joined => unjoined ?_⟩
  rcases joined with line | ⟨v, hv, xv, yv⟩
  · exact .inl (by grind [Adjacent])
  rw [blanket_eq noArcs] at xv yv
  by_cases parents : G.arrow x v ∧ G.arrow y v
  · exact .inr ⟨v, hv, v, parents.1, .refl v, parents.2⟩
  · exact .inl (by grind [Adjacent])

theorem NoSemiDirectedCycle.closed_notAfter {tie : V → V → Prop} (acyclic : G.NoSemiDirectedCycle tie)
    (symm : ∀ u v, tie u v → tie v u) : Closed (fun x y => G.arrow x y ∨ tie x y) (G.notAfter tie v) :=
  fun _ _ step hy => acyclic.notAfter fun later =>
    .head step ((hy.resolve_right (· (Reach.tail later step))).reverse fun x y h => .inr (symm x y h))

/-- Among the nodes that are not after `v`, it has no child to be married through. -/
theorem IsLWF.not_joined (kind : G.IsLWF) (apart : u ∈ G.apartFrom v) :
    ¬ G.components.Joined (G.notAfter G.line v) v u := fun joined =>
  joined.elim apart.2 fun ⟨_, hu, _, arrow, _⟩ => kind.2.not_child G.line_symm hu arrow

theorem IsLWF.lists_local (kind : G.IsLWF) : G.components.Lists G.localWithLines := by
  rintro _ _ _ statement ⟨v, rfl, rfl, rfl⟩
  have boundary := kind.boundary v
  have : v ∈ G.notAfter G.line v := .inl (.refl v)
  generalize G.parents {v} ∪ { u | G.line v u } = K at *
  exact statement.splits (G.notAfter G.line v) (kind.2.closed_notAfter G.line_symm)
    fun a (ha : a = v) b hb => by subst ha; exact kind.not_joined hb.2

theorem IsLWF.lists_nondescendant (kind : G.IsLWF) : G.components.Lists G.pairwiseNondescendant := by
  rintro A B _ statement ⟨i, j, hj, sides, rfl⟩
  have closed := kind.2.closed_notAfter (v := i) G.line_symm
  have : i ∈ G.notAfter G.line i := .inl (.refl i)
  have unjoined := kind.not_joined hj.2
  have := mt (G.components.symm _ j i closed) unjoined
  rcases sides with ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ <;> exact statement.splits (G.notAfter G.line i) closed (by grind)

theorem IsUG.lists_pairwise (kind : G.IsUG) : G.components.Lists G.pairwiseGivenRest := by
  rintro _ _ _ statement ⟨i, j, apart, rfl, rfl, rfl⟩
  refine statement.splits everything (fun _ _ _ _ => trivial) ?_
  rintro a rfl b rfl (adjacent | ⟨u, -, -, arrow, -⟩)
  · exact apart.2 adjacent
  · exact kind.1 a u arrow

/-- A component with both nodes as parents is anterior to neither. -/
theorem IsLWF.lists_pairwise (kind : G.IsLWF) : G.components.Lists G.pairwise := by
  rintro _ _ _ statement ⟨i, j, apart, rfl, rfl, rfl⟩
  have (v) (hv : v = i ∨ v = j) : v ∈ G.anteriors {i, j} := mem_closure hv
  refine statement.splits (G.anteriors {i, j}) closed_closure ?_
  rintro a rfl b rfl (adjacent | ⟨u, ⟨t, rfl | rfl, back⟩, v, au, tied, bv⟩)
  · exact apart.2 adjacent
  · exact kind.2 _ u au back
  · exact kind.2 _ v bv (Reach.trans (tied.reverse fun x y line => .inr (G.line_symm x y line)) back)

/-- A moral edge at a node without children in `W` stays in its blanket. -/
theorem blanket_of_joined (none : NoEdges G.line) (sink : ∀ u ∈ W, ¬ G.arrow v u)
    (joined : G.districts.Joined W v u) : u ∈ G.blanket W v := by
  obtain ⟨w, hw, vw, uw⟩ := joined.resolve_left (none v u)
  have back := district_symm hw
    (vw.resolve_right fun ⟨d, hd, arrow⟩ => sink d (district_subset hw d hd) arrow)
  exact uw.imp (Reach.trans back) fun ⟨d, hd, arrow⟩ => ⟨d, Reach.trans back hd, arrow⟩

theorem IsADMG.lists_orderedLocal (kind : G.IsADMG) (order : G.IsOrder place) :
    G.districts.Lists (G.orderedLocalInEachSet place) := by
  rintro _ _ _ statement ⟨W, v, hv, ancestral, latest, rfl, rfl, rfl⟩
  have closed : Closed G.arrow W := fun u w arrow hw => ancestral u ⟨w, hw, arrow⟩
  have := blanket_subset closed hv
  refine statement.splits W (before_eq_arrow kind.1 ▸ closed) ?_
  rintro a rfl b hb joined
  exact hb.2 (blanket_of_joined kind.1 (order.sink latest) joined)

theorem IsDAG.lists_orderedLocal (kind : G.IsDAG) (order : G.IsOrder place) :
    G.districts.Lists (G.orderedLocal place) := by
  rintro _ _ _ statement ⟨v, rfl, rfl, rfl⟩
  have parents (u) : u ∈ G.parents {v} ↔ G.arrow u v := by simp [mem_parents]
  have ⟨own, sorted⟩ := order
  refine statement.splits { u | place u ≤ place v } (before_eq_arrow kind.2.1 ▸ by grind [Closed]) ?_
  rintro a rfl b hb joined
  have := (blanket_eq kind.1 b).1 (blanket_of_joined kind.2.1 (by grind) joined)
  grind

/-- Without its spouses, `v` is a district of its own. -/
theorem IsMVR.lists_local (kind : G.IsMVR) : G.districts.Lists G.localWithArcs := by
  rintro _ _ _ statement ⟨v, rfl, rfl, rfl⟩
  have closed := kind.2.closed_notAfter (v := v) G.arc_symm
  have own : v ∈ G.notAfter G.arc v := .inl (.refl v)
  have sink (u) := kind.2.not_child (u := u) (v := v) G.arc_symm
  have spouse (u w) (arc : G.arc v u) (hw : w ∈ G.notAfter G.arc v) : ¬ G.arrow u w := fun arrow =>
    kind.2 u w arrow (((hw.resolve_right (· (.head (.inr arc) (.one (.inl arrow))))).reverse
      fun x y h => .inr (G.arc_symm x y h)).tail (.inr arc))
  have parents (u) : u ∈ G.parents {v} ↔ G.arrow u v := by simp [mem_parents]
  refine statement.splits (G.notAfter G.arc v \ { u | G.arc v u }) (before_eq_arrow kind.1 ▸ ?_) ?_
    fun u => by grind [Adjacent, closed u v, kind.1 v u, G.no_loop v, spouse u v]
  · exact fun u w arrow hw => ⟨closed u w (.inl arrow) hw.1, fun arc => spouse u w arc hw.1 arrow⟩
  rintro a rfl b hb joined
  have alone (d) (hd : d ∈ G.district (G.notAfter G.arc a \ { u | G.arc a u }) a) : d = a :=
    Reach.forward (P := (· = a)) hd (by grind) rfl
  have := blanket_of_joined kind.1 (by grind) joined
  grind [Adjacent]

theorem IsBidirected.lists_connectedSet (kind : G.IsBidirected) : G.districts.Lists G.connectedSet := by
  rintro A B _ statement ⟨-, -, -, far, rfl⟩
  refine statement.splits (A ∪ B) kind.closed ?_
  intro a ha b hb joined
  have unjoined (a) (ha : a ∈ A) (b) (hb : b ∈ B) : b ∈ G.apartFrom a := (far ▸ hb) a ha
  have tied := (blanket_of_joined kind.2 (fun u _ => kind.1 a u) joined).resolve_right
    fun ⟨d, _, h⟩ => kind.1 b d h
  exact (unjoined b (Reach.forward tied (by grind [Adjacent]) ha) b hb).1 rfl

/-- A district in the anteriors of two nodes lies above one of them, so that one is no parent of it. -/
theorem IsMVR.lists_pairwise (kind : G.IsMVR) : G.districts.Lists G.pairwise := by
  rintro _ _ _ statement ⟨i, j, apart, rfl, rfl, rfl⟩
  have (v) (hv : v = i ∨ v = j) : v ∈ G.anteriors {i, j} := mem_closure hv
  refine statement.splits (G.anteriors {i, j})
    (before_eq_arrow kind.1 ▸ fun u v arrow => closed_closure u v (.inl arrow)) ?_
  rintro a (ha : a = i) b (hb : b = j) joined
  obtain ⟨v, hv, iv, jv⟩ := (ha ▸ hb ▸ joined).resolve_left (kind.1 i j)
  have tied {d e} (hd : d ∈ G.district (G.anteriors {i, j}) v) (he : e ∈ G.district (G.anteriors {i, j}) v) :
      G.SemiDirected G.arc d e := (Reach.trans (district_symm hv hd) he).mono (by grind)
  have only {d t} (hd : d ∈ G.district (G.anteriors {i, j}) v) (ht : t ∈ G.blanket (G.anteriors {i, j}) v)
      (path : G.SemiDirected G.line d t) : d = t := by
    have back : G.SemiDirected G.arc t d :=
      ht.elim (tied · hd) fun ⟨e, he, arrow⟩ => .head (.inl arrow) (tied he hd)
    cases path with
    | refl => rfl
    | head step onward => exact (kind.2 _ _ (step.resolve_right (kind.1 _ _))
        (Reach.trans (onward.mono fun x y h => .inl (h.resolve_right (kind.1 x y))) back)).elim
  have ends (d) (hd : d ∈ G.district (G.anteriors {i, j}) v) : d = i ∨ d = j := by
    obtain ⟨t, rfl | rfl, path⟩ := district_subset hv d hd
    · exact .inl (only hd iv path)
    · exact .inr (only hd jv path)
  have alone (d) (hd : d ∈ G.district (G.anteriors {i, j}) v) : d = v :=
    (Reach.forward (P := fun x => x = v) hd (fun x y ⟨arc, hy⟩ (hx : x = v) => by
      have := ends y (.one ⟨hx ▸ arc, hy⟩); have := ends v (.refl v)
      grind [Adjacent, G.arc_symm x y]) rfl)
  have := ends v (.refl v)
  grind [Adjacent]

/-- A separator shows that the two nodes have no moral edge among its anteriors, which include their own. -/
theorem IsRibbonless.lists_pairwise (kind : G.IsRibbonless) (maximal : G.IsMaximal) :
    G.districts.Lists G.anteriorGraph.pairwise := by
  rintro _ _ _ statement ⟨i, j, apart, rfl, rfl, rfl⟩
  rw [anteriorGraph_anteriors] at statement ⊢
  have (v) (hv : v = i ∨ v = j) : v ∈ closure G.districts.step {i, j} := mem_closure hv
  obtain ⟨C, ic, jc, separated⟩ := maximal i j apart.1.symm (mt anteriorGraph_adjacent.2 apart.2)
  obtain ⟨X, Y, splits, ix, jy, -⟩ := mSeparation.moralizes kind _ _ C (by grind) (by grind) separated
  exact statement.splits (closure G.districts.step {i, j}) closed_closure fun a ha b hb joined =>
    (splits.apart a (ix a ha) b (jy b hb)).2 <| G.districts.mono _ _ a b
      (splits.closed.closure_subset fun v hv => mem_closure (by grind)) joined

end Graph

end Markov
