import Lean.Data.Json
import Markov.Evaluation.Elementary
import Markov.Evaluation.Parts
import Markov.Evaluation.Paths
import Markov.Evaluation.Properties
import Markov.Evaluation.Walks
import Markov.Theorems

/-!
The program with which `tests/formal` runs the definitions. It answers each line of JSON with another.

A request has what to `ask`, the `name` of a theorem if that needs one, the number `n` of nodes, and a list of
`inputs`, each of which gets an answer.
-/

open Lean Markov

deriving instance FromJson for Drawing

instance : FromJson Triple where
  fromJson? json := do
    let [a, b, c] ← fromJson? (α := List Nat) json | throw "A triple has three masks."
    return (a, b, c)

def theorems : List Parts := parts_in% Markov.Theorems

/-- Whether a model obeys each rule of `encodings/axioms.rules` -/
def axiomsObeyed (n : Nat) (triples : List Triple) : Json :=
  let M := Model.ofTriples n triples
  json% { S1: $(decide (S1 M)), S2: $(decide (S2 M)), S3: $(decide (S3 M)),
          S4: $(decide (S4 M)), S5: $(decide (S5 M)), S6: $(decide (S6 M)) }

/-- The same for `encodings/elementary.rules`, which leaves symmetry unsaid -/
def rulesObeyed (n : Nat) (triples : List Triple) : Json :=
  let E := Elementary.ofTriples n triples
  json% { S1: $(decide E.Symmetric), S4: $(decide E.RuleS4), S5: $(decide E.RuleS5), S6: $(decide E.RuleS6) }

def edgesOf {n : Nat} (G : Graph (Fin n)) [G.DecidableEdges] : Json :=
  let masks (edge : Fin n → Fin n → Prop) [DecidableRel edge] := List.ofFn fun u => Set.mask { v | edge u v }
  json% { arrows: $(masks G.arrow), lines: $(masks G.line), arcs: $(masks G.arc) }

def answer (request : Json) : Except String Json := do
  let n ← request.getObjValAs? Nat "n"
  let parts : Except String Parts := do
    let name ← request.getObjValAs? String "name"
    (theorems.find? (·.name == name)).elim (throw s!"There is no theorem {name}.") pure
  let each {α β : Type} [FromJson α] [ToJson β] (evaluate : α → β) : Except String Json := do
    return toJson ((← request.getObjValAs? (Array α) "inputs").map evaluate)
  let statements := statementsOn n
  let listed {α : Type} [FromJson α] (holds : α → Nat → Nat → Nat → Bool) : Except String Json :=
    each fun input => statements.filterMap fun (a, b, c) => if holds input a b c then some [a, b, c] else none
  let set (mask : Nat) : Set (Fin n) := .ofMask mask
  match ← request.getObjValAs? String "ask" with
  | "kind" => each ((← parts).kind n)
  | "order" => each ((← parts).order n)
  | "property" => listed ((← parts).property n)
  | "separation" => listed ((← parts).separation n)
  | "anterior graph" => each fun drawing : Drawing => edgesOf (drawing.graph n).anteriorGraph
  | "axioms" => each (axiomsObeyed n)
  | "has" => each fun (model, property) => decide (Has (.ofTriples n model) (.ofTriples n property))
  | "elementary rules" => each (rulesObeyed n)
  | "by parts" => listed fun triples a b c => (Elementary.ofTriples n triples).model (set a) (set b) (set c)
  | "by chain" => listed fun triples a b c =>
    (Elementary.ofTriples n triples).chained Fin.val (set a) (set b) (set c)
  | "covered" =>
    listed fun ((x, y, z) : Triple) a b c =>
      Covers (set x) (set y) (set z) (set a) (set b) (set c)
  | other => throw s!"Nothing is known of {other}."

def main : IO Unit := do
  let (input, output) := (← IO.getStdin, ← IO.getStdout)
  repeat
    let line ← input.getLine
    if line.isEmpty then break
    output.putStrLn (← IO.ofExcept (Json.parse line >>= answer)).compress
    output.flush
