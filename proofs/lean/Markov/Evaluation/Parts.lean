import Lean.Elab.Term
import Markov.Evaluation.Drawing
import Markov.Evaluation.Models

/-!
Taking a theorem's statement apart, into functions that can be run. Nothing here names a kind, a property or
a criterion, so what is run is what the theorem says.
-/

namespace Markov

/-- Of a theorem that ends in `Has M property → Has M separation`. Each function first takes the number of
nodes. -/
structure Parts where
  name : String
  /-- All that it assumes of the graph alone -/
  kind : Nat → Drawing → Bool
  /-- All that it assumes of the order -/
  order : Nat → Drawing → Bool
  (property separation : Nat → Drawing → Nat → Nat → Nat → Bool)

open Lean Meta

def partsOf (name : Name) : MetaM Expr :=
  withLocalDeclD `n (mkConst ``Nat) fun n => withLocalDeclD `drawing (mkConst ``Drawing) fun drawing => do
    let nodes := mkApp (mkConst ``Fin) n
    let graph := mkApp2 (mkConst ``Drawing.graph) drawing n
    let place := mkApp2 (mkConst ``Drawing.place) drawing n
    let (binders, _, conclusion) ← forallMetaTelescope (← getConstInfo name).type
    for binder in binders do
      for value in [nodes, graph, place] do
        if ← isDefEq (← inferType binder) (← inferType value) then binder.mvarId!.assign value
    let hypotheses ← (← binders.mapM inferType).filterM isProp >>= (·.mapM instantiateMVars)
    let_expr Has _ model separation := ← instantiateMVars conclusion | throwError "{name} concludes no `Has`"
    let_expr Has _ _ property := hypotheses.back?.getD model | throwError "{name} has no `Has` as its premise"
    let (ofOrder, ofGraph) := (hypotheses.filter fun h => graph.occurs h && !model.occurs h).partition
      place.occurs
    let all (conditions : Array Expr) : MetaM Expr := do
      mkLambdaFVars #[n, drawing] (← mkDecide (mkAndN conditions.toList))
    let lists (model : Expr) : MetaM Expr :=
      withLocalDeclsDND (#[`a, `b, `c].map (·, mkConst ``Nat)) fun masks => do
        let holds := mkAppN model (masks.map (mkApp2 (mkConst ``Set.ofMask) n))
        mkLambdaFVars (#[n, drawing] ++ masks) (← mkDecide holds)
    mkAppM ``Parts.mk
      #[toExpr name.getString!, ← all ofGraph, ← all ofOrder, ← lists property, ← lists separation]

/-- The theorems that are written in a module -/
def theoremsIn (module : Name) : MetaM (List Name) := do
  let env ← getEnv
  let some index := env.getModuleIdx? module | throwError "{module} is not imported"
  return env.header.moduleData[index]!.constants.toList.filterMap fun constant =>
    if constant.isTheorem && !constant.name.isInternalDetail then constant.name else none

/-- The `Parts` of each theorem in a module -/
elab "parts_in% " module:ident : term => do
  mkListLit (mkConst ``Parts) (← (← theoremsIn module.getId).mapM (partsOf ·))

end Markov
