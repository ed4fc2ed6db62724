import Markov.Proofs.Parts

/-!
From the elementary rules to the axioms (Matúš 1992).

S1–S3 only ask for fewer parts. Each of S4–S6 asks for the parts `E a x K` of one statement. Those that are no
parts of a premise follow by the rule from parts whose `K` is nearer to the premises', so the induction is on
the variables in which `K` differs from those.
-/

namespace Markov.Elementary

variable {V : Type} {E : Elementary V} {a b : V} {L : Set V}

theorem model_single (st : IsStatement {a} {b} L) : E.model {a} {b} L ↔ E a b L := by
  have := isStatement_single.mp st
  refine ⟨fun h => h a rfl b rfl L (by grind) (by grind), ?_⟩
  rintro h _ rfl _ rfl K _ _
  rwa [show K = L by grind]

theorem Symmetric.s1 (symm : E.Symmetric) : S1 E.model := fun _ _ _ ⟨_, _, _⟩ h b hb a ha K above _ =>
  symm a b K (isStatement_single.mpr (by grind)) (h a ha b hb K above (by grind))

theorem model_s2 : S2 E.model := fun _ _ _ _ _ h a ha b hb K above _ => h a ha b (.inl hb) K above (by grind)

theorem model_s3 : S3 E.model := fun _ _ _ _ _ h a ha b hb K _ _ => h a ha b (.inl hb) K (by grind) (by grind)

private theorem put_back (h : b ∈ L) : {b} ∪ L \ {b} = L := by grind

variable [Finite V]

/-- To prove something of `K`, assume it of each set that has fewer variables that are `off`. -/
private theorem nearer_induction (off : Set V → Set V) {P : Set V → Prop}
    (step : ∀ K, (∀ L, ∀ v ∈ off K, off L ⊆ off K \ {v} → P L) → P K) (K : Set V) : P K := by
  generalize h : off K = W
  induction W using Set.strongInduction generalizing K with | _ W ih
  exact step K fun L v _ _ => ih (off L) (by grind) ⟨v, by grind⟩ L rfl

theorem RuleS4.s4 (rule : E.RuleS4) : S4 E.model := by
  intro A B C D ⟨⟨_, _, _⟩, _⟩ _ h₁ h₂ a ha x hx K
  induction K using nearer_induction (fun K => K ∩ D ∪ B \ K) generalizing x with | _ K ih
  have first (b : V) (hb : b ∈ B) (above : C ⊆ K) (_ : K ⊆ (A ∪ (B ∪ D) ∪ C) \ {a, b}) : E a b K := by
    by_cases h : ∃ d ∈ D, d ∈ K
    · obtain ⟨d, hd, given⟩ := h
      exact put_back given ▸ (rule a b d (K \ {d}) (by grind [AreOutside])
        (ih _ d (by grind) (by grind) b (.inl hb) (by grind) (by grind))
        (ih _ d (by grind) (by grind) d (.inr hd) (by grind) (by grind))).2
    · exact h₁ a ha b hb K above (by grind)
  obtain hb | hd := hx
  · exact first x hb
  intro above _
  by_cases h : ∃ b ∈ B, b ∉ K
  · obtain ⟨b, hb, _⟩ := h
    exact (rule a b x K (by grind [AreOutside]) (first b hb above (by grind))
      (ih _ b (by grind) (by grind) x (.inr hd) (by grind) (by grind))).1
  · exact h₂ a ha x hd K (by grind) (by grind)

theorem RuleS5.s5 (rule : E.RuleS5) : S5 E.model := by
  intro A B C D ⟨⟨_, _, _⟩, _⟩ _ h₁ h₂ a ha x hx K
  induction K using nearer_induction (fun K => (B ∪ C) \ K) generalizing x with | _ K ih
  intro _ _
  by_cases h : ∃ y ∈ B ∪ C, y ≠ x ∧ y ∉ K
  · obtain ⟨y, hy, _⟩ := h
    exact (rule a x y K (by grind [AreOutside])
      (ih _ y (by grind) (by grind) x hx (by grind) (by grind))
      (ih _ x (by grind) (by grind) y hy (by grind) (by grind))).1
  obtain hb | hc := hx
  · exact h₁ a ha x hb K (by grind) (by grind)
  · exact h₂ a ha x hc K (by grind) (by grind)

theorem RuleS6.s6 (rule : E.RuleS6) : S6 E.model := by
  intro A B C D ⟨⟨_, _, _⟩, _⟩ _ h₁ h₂ a ha x hx K
  induction K using nearer_induction (fun K => (B ∪ D) ∩ K) generalizing x with | _ K ih
  intro above _
  by_cases h : ∃ y ∈ B ∪ D, y ∈ K
  · obtain ⟨y, hy, given⟩ := h
    exact put_back given ▸ (rule a x y (K \ {y}) (by grind [AreOutside])
      (ih _ y (by grind) (by grind) x hx (by grind) (by grind))
      (ih _ y (by grind) (by grind) y hy (by grind) (by grind))).1
  obtain hb | hd := hx
  · exact h₁ a ha x hb K above (by grind)
  · exact h₂ a ha x hd K above (by grind)

theorem semigraphoid (symm : E.Symmetric) (rule : E.RuleS4) : Semigraphoid E.model :=
  ⟨symm.s1, model_s2, model_s3, rule.s4⟩

theorem model_of_chained {A B C : Set V} {place : V → Nat} (symm : E.Symmetric) (rule : E.RuleS4)
    (distinct : place.Injective) (st : IsStatement A B C) (h : E.chained place A B C) : E.model A B C :=
  have := st.disjoint
  (semigraphoid symm rule).of_chained distinct st fun a ha b hb =>
    (model_single (isStatement_single.mpr (by grind))).mpr (h a ha b hb)

end Markov.Elementary
