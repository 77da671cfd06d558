import Hanoi.Model.ManyPegs.FrameStewart

/-! # Bounds on clearing a peg and on moving every disk, after `lower_bound/subproblems.rs` -/
namespace Hanoi

variable {p : Nat}

/-! ## Four pegs -/

/-- How many disks stand on the peg, leaving out the `k` smallest of the position. -/
def above (k : Nat) (peg : Peg p) (s : Position p) : Nat := (s.take (s.length - k)).count peg

def gains (s : Position p) (peg : Peg p) : (fuel level : Nat) → Nat
  | 0, _ => 0
  | fuel + 1, level =>
    let large := above (level * (level + 1) / 2) peg s
    if large < level then 0 else (large - level) * 2 ^ (level - 1) + gains s peg fuel (level + 1)

/-- Bousch's Ψ of the disks on a peg. -/
def psi (s : Position p) (peg : Peg p) : Nat := gains s peg s.length 1 + s.count peg

def moveAllOnFour (disks : Nat) : Nat := max (towerLength 4 disks / 8) disks

/-! ## More pegs -/

/-- The bounds for 0, 1, 2… disks. -/
structure BoundTable where
  (clear moveAll : Array Nat)

/-- The tables hold 64 bits. -/
def narrow (bound : Nat) : Nat := min bound (2 ^ 64 - 1)

def BoundTable.onFour (disks : Nat) : BoundTable where
  clear := .ofFn (n := disks + 1) fun n => narrow (towerLength 4 (n + 1) / 2)
  moveAll := .ofFn (n := disks + 1) fun n => narrow (moveAllOnFour n)

/-- Takes more of the disks as large ones, for as long as that `pays`. -/
def raise (pays : Nat → Bool) (disks : Nat) : (fuel large : Nat) → Nat
  | 0, large => large
  | fuel + 1, large =>
    if large + 1 < disks ∧ pays large then raise pays disks fuel (large + 1) else large

/-- Adds entries one by one, up to that for `disks`. An entry is made from the earlier ones and a
number of large disks. -/
def fill (pays : Array Nat → Nat → Bool) (entry : Array Nat → Nat → Nat) (disks : Nat) :
    Array Nat × Nat :=
  (disks - 1).repeat (a := (#[0, 1], 1)) fun (table, large) =>
    let large := raise (pays table) table.size table.size large
    (table.push (entry table large), large)

def moveAllTable (fewer : Array Nat) (disks : Nat) : Array Nat :=
  let pays table large := fewer[large]! < table[table.size - large - 1]!
  let entry table large :=
    max (narrow (2 * min table[table.size - large]! fewer[large]!))
      (narrow (table[table.size - 1]! + 1))
  (fill (pays · ·) entry disks).1

def clearTable (fewer moveAll : Array Nat) (pegs disks : Nat) : Array Nat :=
  let onAllPegs (table : Array Nat) large := narrow (moveAll[table.size - large]! + table[large]!)
  let pays table large := fewer[large + 1]! ≤ onAllPegs table (large + 1)
  let split table large :=
    narrow (table[table.size - large]! + min (onAllPegs table large) fewer[large]!)
  let entry table large :=
    max (max (split table large) (split table (min (large + 1) (table.size - 1))))
      (table.size + (table.size - (pegs - 2)))
  (fill (pays · ·) entry disks).1

/-- The table for `extra` pegs more than four. -/
def BoundTable.of (disks : Nat) : (extra : Nat) → BoundTable
  | 0 => .onFour disks
  | extra + 1 =>
    let fewer := BoundTable.of disks extra
    let moveAll := moveAllTable fewer.moveAll disks
    ⟨clearTable fewer.clear moveAll (extra + 5) disks, moveAll⟩

/-! ## Both -/

structure Subproblems (p : Nat) where
  /-- To carry a tower of one or more disks. -/
  tower : Nat → Nat
  clear : Position p → Peg p → Nat
  /-- To move each of so many disks at least once. -/
  moveAll : Nat → Nat

def Subproblems.of (p disks : Nat) : Subproblems p :=
  if p = 4 then ⟨towerLength 4, psi, moveAllOnFour⟩
  else
    let table := BoundTable.of disks (p - 4)
    ⟨fun n => 2 * table.clear[n - 1]! + 1, fun s peg => table.clear[s.count peg]!,
      fun n => table.moveAll[n]!⟩

end Hanoi
