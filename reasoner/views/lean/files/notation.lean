def literal (names : Array Lean.Ident) : Lean.MacroM Lean.Term :=
  let mask := names.foldl (fun mask name => mask ||| maskOfName (name.getId.toString (escape := false))) 0
  `(nat_lit $(Lean.Syntax.mkNatLit mask))

/-- A statement of the model `Holds`, whose sets are masks -/
scoped syntax "⟦" rawIdent,+ " ⫫ " rawIdent,+ (" | " rawIdent,+)? "⟧" : term
macro_rules | `(⟦$a:ident,* ⫫ $b:ident,* $[| $c:ident,*]?⟧) => do
  let given := (c.map (·.getElems)).getD #[]
  `($(Lean.mkIdent `Holds) $(← literal a.getElems) $(← literal b.getElems) $(← literal given))
