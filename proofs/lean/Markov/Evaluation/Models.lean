import Markov.Definitions.Models
import Markov.Evaluation.Sets

/-! Deciding whether a model on `Fin n` obeys an axiom, by trying all sets. -/

namespace Markov

variable {n : Nat}

abbrev DecidableModel (M : Model (Fin n)) :=
  ∀ A B C [DecidableSet A] [DecidableSet B] [DecidableSet C], Decidable (M A B C)

instance : DecidableModel (n := n) IsStatement := fun A B C _ _ _ =>
  decidable_of_iff (A.Nonempty ∧ B.Nonempty ∧ Disjoint A B ∧ Disjoint A C ∧ Disjoint B C)
    (by grind [IsStatement])

instance {A B C D : Set (Fin n)} [DecidableSet A] [DecidableSet B] [DecidableSet C] [DecidableSet D] :
    Decidable (AreApart A B C D) :=
  decidable_of_iff (IsStatement A B C ∧ Disjoint A D ∧ Disjoint B D ∧ Disjoint C D)
    ⟨fun h => ⟨h.1, h.2⟩, fun h => ⟨h.1, h.2⟩⟩

variable {M : Model (Fin n)} [DecidableModel M]

instance : Decidable (S1 M) := by unfold S1; infer_instance
instance : Decidable (S2 M) := by unfold S2; infer_instance
instance : Decidable (S3 M) := by unfold S3; infer_instance
instance : Decidable (S4 M) := by unfold S4; infer_instance
instance : Decidable (S5 M) := by unfold S5; infer_instance
instance : Decidable (S6 M) := by unfold S6; infer_instance

end Markov
