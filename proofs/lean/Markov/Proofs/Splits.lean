import Markov.Proofs.Sections

/-! Each split of a moral graph is a separation. An active walk stays in the anterior set, and on its side. -/

namespace Markov

variable {V : Type} {G : Graph V} {C W X Y : Set V}

namespace Walk

/-- After an arrowhead, an active path follows the arrows to a collider, a line or its end. -/
private theorem anterior_of_passes {path : Walk V} (closed : Closed G.Before W) (given : C ⊆ W)
    (isIn : path.IsIn G) (last : path.last ∈ W) (passes : path.Passes C (G.ancestors C) true) :
    path.first ∈ W ∪ G.aboveLines := by
  have arrows : Closed G.arrow W := fun u v arrow => closed u v (.inl arrow)
  have ancestors : G.ancestors C ⊆ W := arrows.closure_subset given
  induction path with
  | single v => exact .inl last
  | cons v e rest ih =>
    have := arrows v rest.first; have := G.closed_aboveLines v rest.first
    cases e <;> grind [Graph.aboveLines_of_line]

/-- The same for c-separation, where a section that `C` has hit may turn back -/
private theorem anterior_of_continues {walk : Walk V} {hit : Prop} (closed : Closed G.components.step W)
    (given : C ⊆ W) (isIn : walk.IsIn G) (last : walk.last ∈ W)
    (active : walk.Continues C True hit) : walk.first ∈ W ∨ hit := by
  induction walk generalizing hit with
  | single v => exact .inl last
  | cons v e rest ih =>
    have step : G.arrow v rest.first ∨ G.line v rest.first → _ := closed v rest.first
    have := @ih False isIn.2 last; have := @ih (hit ∨ v ∈ C) isIn.2 last
    cases e <;> simp [Continues, Edge.headAtStart, Edge.headAtEnd] at active <;> grind

end Walk

namespace Graph

theorem HasEdge.adjacent {u v : V} {e : Edge} (edge : G.HasEdge u e v) : G.Adjacent u v := by
  cases e <;> grind [Adjacent]

/-- Each free node of the path is in `X`. One that an arrowhead enters has a blanket that meets `X`. -/
theorem mSeparation_of_splits (splits : G.districts.Splits W X Y) : G.mSeparation X Y (W \ (X ∪ Y)) := by
  obtain ⟨closed, xw, yw, apart⟩ := splits
  suffices ∀ (path : Walk V) byHead, path.IsIn G → path.last ∈ Y →
      path.Passes (W \ (X ∪ Y)) (G.ancestors (W \ (X ∪ Y))) byHead → path.first ∈ W → path.first ∉ Y →
      (byHead → ∃ x ∈ X, x ∈ G.blanket W path.first) → False by
    intro path isIn _ first last active
    refine this path false isIn last ?_ (xw _ first) (fun hy => (apart _ first _ hy).1 rfl) nofun
    cases path with
    | single v => trivial
    | cons v e rest => exact ⟨fun given => given.2 (.inl first), Walk.isMActive_cons.1 active⟩
  intro path
  induction path with
  | single v => grind
  | cons v e rest ih =>
    intro byHead ⟨edge, isIn⟩ last ⟨passes, onward⟩ hv notY near
    have hw : rest.first ∈ W := by
      by_cases head : e.headAtEnd
      · exact (Walk.anterior_of_passes closed (by grind) isIn (yw _ last) (head ▸ onward)).elim id
          fun above => closed _ v (.inr ⟨above, edge.adjacent.symm⟩) hv
      · exact closed _ v (show G.Before _ _ by cases e <;> grind [Before, Before.of_line, G.line_symm]) hv
    have arc (arc : G.arc v rest.first) (x) (hx : x ∈ G.blanket W v) : x ∈ G.blanket W rest.first :=
      have (d : V) (hd : d ∈ G.district W v) : d ∈ G.district W rest.first :=
        .head ⟨G.arc_symm _ _ arc, hv⟩ hd
      hx.imp (this x) fun ⟨d, hd, arrow⟩ => ⟨d, this d hd, arrow⟩
    have own (u : V) : u ∈ G.district W u := .refl u
    by_cases collider : byHead ∧ e.headAtStart
    · obtain ⟨x, hx, blanket⟩ := near collider.1
      have next : rest.first ∈ G.blanket W v := by
        match e, collider.2 with
        | .backward, _ => exact .inr ⟨v, own v, edge⟩
        | .arc, _ => exact .inl (.one ⟨edge, hw⟩)
      refine ih _ isIn last onward hw (fun hy => (apart x hx _ hy).2 (.inr ⟨v, hv, blanket, next⟩))
        fun head => ?_
      exact ⟨x, hx, arc (by cases e <;> grind) x blanket⟩
    · have hx : v ∈ X := by grind
      refine ih _ isIn last onward hw (fun hy => (apart v hx _ hy).2 (edge.adjacent.joined hv hw))
        fun head => ?_
      match e, head with
      | .forward, _ => exact ⟨v, hx, .inr ⟨_, own _, edge⟩⟩
      | .arc, _ => exact ⟨v, hx, arc edge v (.inl (own v))⟩

/-- Until `C` hits a section, its nodes are in `X`. One that an arrowhead enters has a parent in `X`. -/
theorem IsLWF.cSeparation_of_splits (kind : G.IsLWF) (splits : G.components.Splits W X Y) :
    G.cSeparation X Y (W \ (X ∪ Y)) := by
  obtain ⟨closed, xw, yw, apart⟩ := splits
  suffices ∀ (walk : Walk V) (byHead hit : Prop), walk.IsIn G → walk.last ∈ Y →
      walk.Continues (W \ (X ∪ Y)) byHead hit → walk.first ∈ W → (¬ hit → walk.first ∉ Y) →
      (byHead → ∃ x ∈ X, ∃ u ∈ W, G.arrow x u ∧ Reach G.line u walk.first) → False from
    fun walk isIn first last active => this walk False False isIn last (Walk.isCActive_iff.1 active)
      (xw _ first) (fun _ hy => (apart _ first _ hy).1 rfl) nofun
  intro walk
  induction walk with
  | single v => grind [Walk.Continues]
  | cons v e rest ih =>
    intro byHead hit ⟨edge, isIn⟩ last active hv notY parent
    have side (free : ¬ (hit ∨ v ∈ W \ (X ∪ Y))) : v ∈ X := by grind
    have next (free) (hy : rest.first ∈ Y) : False := (apart v (side free) _ hy).2 (.inl edge.adjacent)
    cases e with
    | arc => exact kind.1 _ _ edge
    | line =>
      exact ih _ _ isIn last active (closed _ v (.inr (G.line_symm _ _ edge)) hv) next fun head =>
        have ⟨x, hx, u, hu, arrow, tied⟩ := parent head
        ⟨x, hx, u, hu, arrow, tied.tail edge⟩
    | forward =>
      have ⟨turn, onward⟩ : _ ∧ rest.Continues _ (true = true) False := active
      have free : ¬ (hit ∨ v ∈ W \ (X ∪ Y)) := fun h => nomatch (turn.2 h).2
      have hw := (Walk.anterior_of_continues closed (by grind) isIn (yw _ last)
        (eq_self true ▸ onward)).resolve_right id
      exact ih _ _ isIn last onward hw (fun _ => next free) fun _ => ⟨v, side free, _, hw, edge, .refl _⟩
    | backward =>
      have ⟨turn, onward⟩ : _ ∧ rest.Continues _ (false = true) False := active
      refine ih _ _ isIn last onward (closed _ v (.inl edge) hv) (fun _ hy => next (fun h => ?_) hy) nofun
      obtain ⟨x, hx, u, hu, arrow, tied⟩ := parent (turn.2 h).1
      exact (apart x hx _ hy).2 (.inr ⟨u, hu, v, arrow, tied, edge⟩)

end Graph

end Markov
