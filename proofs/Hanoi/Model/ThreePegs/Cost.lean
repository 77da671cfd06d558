/-! # Numbers of moves, with infinity -/
namespace Hanoi

/-- A number of moves, or `none` where there is no way. -/
abbrev Cost := Option Nat

/-- One stage and then another. -/
def Cost.plus : Cost → Cost → Cost
  | some i, some j => some (i + j)
  | _, _ => none

/-- The better of two ways. -/
def Cost.least : Cost → Cost → Cost
  | some i, some j => some (min i j)
  | cost, none | none, cost => cost

end Hanoi
