import Lean

/-!
Print the axioms of each theorem in `Markov/*.lean`. Fail if anything under `Markov/` rests on another axiom
than Lean's three, as an unfinished proof does. `make formal` runs this once the library is built.
-/

open Lean

def allowed : List Name := [``propext, ``Classical.choice, ``Quot.sound]

/-- Follow all that a declaration uses, but for what has already `passed`. -/
def check (root : Name) (passed : NameHashSet) : CoreM NameHashSet := do
  let mut seen := passed
  let mut stack := [root]
  repeat
    let name :: rest := stack | break
    stack := rest
    unless seen.contains name do
      seen := seen.insert name
      let constant ← getConstInfo name
      if constant.isAxiom && !allowed.contains name then throwError "{root} rests on {name}."
      stack := constant.getUsedConstantsAsSet.toList ++ stack
  return seen

def report (modules : Array Name) : CoreM Unit := do
  let header := (← getEnv).header
  let mut passed := {}
  let mut count := 0
  for module in header.moduleNames, data in header.moduleData do
    if modules.contains module then
      for constant in data.constants.qsort (·.name.lt ·.name) do
        passed ← check constant.name passed
        count := count + 1
        if module.getPrefix == `Markov && constant.isTheorem && !constant.name.isInternalDetail then
          IO.println s!"{constant.name}: {(← collectAxioms constant.name).toList}"
  IO.println s!"All {count} declarations in {modules.size} files rest on no axioms but {allowed}."

def main : IO Unit := do
  let files := (← System.FilePath.walkDir "Markov").filter (·.extension == some "lean")
  let modules := (← files.mapM (moduleNameOfFileName · none)).qsort Name.lt
  let env ← importModules (modules.map ({ module := · })) {}
  (report modules).toIO' { fileName := "", fileMap := default, maxHeartbeats := 0 } { env }
