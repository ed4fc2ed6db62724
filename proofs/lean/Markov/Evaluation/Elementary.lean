import Markov.Definitions.Elementary
import Markov.Evaluation.Models

/-! Deciding what is said of elementary statements. Each instance only unfolds its definition. -/

namespace Markov

variable {n : Nat} {triples : List Triple} {a b c : Fin n} {place : Fin n → Nat}
  {A B C L : Set (Fin n)} [DecidableSet A] [DecidableSet B] [DecidableSet C] [DecidableSet L]

instance : DecidableModel (Covers A B C) := fun _ _ _ _ _ _ => by unfold Covers; infer_instance

namespace Elementary

def ofTriples (n : Nat) (triples : List Triple) : Elementary (Fin n) := (Model.ofTriples n triples).elementary

instance : Decidable (ofTriples n triples a b L) := by unfold ofTriples Model.elementary; infer_instance
instance : Decidable (AreOutside a b c L) := by unfold AreOutside; infer_instance

instance : Decidable ((ofTriples n triples).model A B C) := by unfold model; infer_instance
instance : Decidable ((ofTriples n triples).chained place A B C) := by unfold chained; infer_instance

instance : Decidable (ofTriples n triples).Symmetric := by unfold Symmetric; infer_instance
instance : Decidable (ofTriples n triples).RuleS4 := by unfold RuleS4; infer_instance
instance : Decidable (ofTriples n triples).RuleS5 := by unfold RuleS5; infer_instance
instance : Decidable (ofTriples n triples).RuleS6 := by unfold RuleS6; infer_instance

end Elementary

end Markov
