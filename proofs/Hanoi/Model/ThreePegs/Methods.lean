import Hanoi.Tables

/-! # The three textbook methods, after `methods/*.rs` -/
namespace Hanoi

/-- Park the smaller disks on the third peg, move the largest, and bring them after it. -/
def recursive : Method 3
  | 0, _, _ => []
  | n + 1, a, b => recursive n a (third a b) ++ ⟨n + 1, a, b⟩ :: recursive n (third a b) b

/-! ## Iterative -/

/-- The disks on each peg, top first. -/
abbrev Stacks := Peg 3 → List Nat

/-- Pops the move's source and pushes its disk on the target. -/
def Stacks.play (stacks : Stacks) (move : Move 3) : Stacks := fun peg =>
  if peg = move.source then (stacks peg).tail
  else if peg = move.target then move.disk :: stacks peg
  else stacks peg

/-- Whether the first stack has the smaller top disk. An empty peg counts as a huge disk. -/
def smallerTop : List Nat → List Nat → Bool
  | i :: _, j :: _ => i < j
  | _ :: _, [] => true
  | [], _ => false

/-- Between the two pegs that do not hold the smallest disk, the smaller top disk moves. -/
def forcedPegs (stacks : Stacks) (smallest : Peg 3) : Peg 3 × Peg 3 :=
  let a := smallest + 1
  let b := third smallest a
  if smallerTop (stacks a) (stacks b) then (a, b) else (b, a)

/-- Takes turns until the peg to move from is empty, or the fuel runs out. -/
def takeTurns (circle : Peg 3 → Peg 3) :
    (fuel : Nat) → (oddMove : Bool) → Peg 3 → Stacks → List (Move 3)
  | 0, _, _, _ => []
  | fuel + 1, oddMove, smallest, stacks =>
    let pegs := if oddMove then (smallest, circle smallest) else forcedPegs stacks smallest
    match stacks pegs.1 with
    | [] => []
    | disk :: _ =>
      let move : Move 3 := ⟨disk, pegs.1, pegs.2⟩
      move :: takeTurns circle fuel (!oddMove) (if oddMove then pegs.2 else smallest)
        (stacks.play move)

/-- There is fuel for one move too many, so the method has to stop by itself. -/
def iterative : Method 3 := fun n a b =>
  takeTurns (smallestDiskStep (n % 2 = 1) a b) (2 ^ n) true a
    fun peg => if peg = a then List.range' 1 n else []

/-! ## Binary -/

def trailingZeros (number : Nat) : Nat :=
  if number = 0 ∨ number % 2 = 1 then 0 else trailingZeros (number / 2) + 1

/-- The lowest 1 of the move's number is its disk; the bits above count its earlier moves. -/
def binaryMove (n : Nat) (a b : Peg 3) (number : Nat) : Option (Move 3) :=
  let disk := trailingZeros number + 1
  let pegs := circlingMove ((n - disk) % 2 = 1) a b ((number >>> disk) % 3)
  if disk ≤ n then some ⟨disk, pegs.1, pegs.2⟩ else none

/-- Counts up from `number` until there is no move, or the fuel runs out. -/
def countUp (move : Nat → Option (Move 3)) : (fuel number : Nat) → List (Move 3)
  | 0, _ => []
  | fuel + 1, number =>
    match move number with
    | none => []
    | some next => next :: countUp move fuel (number + 1)

def binary : Method 3 := fun n a b => countUp (binaryMove n a b) (2 ^ n) 1

end Hanoi
