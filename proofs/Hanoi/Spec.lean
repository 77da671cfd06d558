/-!
# The game, and what is claimed about it

This file imports nothing and is all that a reader must agree with. Each claim takes the function
it speaks of as an argument; `Hanoi.lean` proves it of the model of the solver.
-/
namespace Hanoi

/-! ## The rules -/

inductive Peg | A | B | C
  deriving DecidableEq

/-- The peg of each disk, largest disk first. The disks on one peg always lie in order of size. -/
abbrev Position := List Peg

/-- `n` disks, all on one peg. -/
def tower (n : Nat) (peg : Peg) : Position := List.replicate n peg

/-- Disk 1 is the smallest. -/
structure Move where
  disk : Nat
  source : Peg
  target : Peg

/-- Whether a disk may go from the first peg to the second. -/
abbrev Arcs := Peg → Peg → Bool

/-- The classic game allows every arc. -/
def free : Arcs := fun _ _ => true

/-- `Legal arcs before move after`. -/
inductive Legal (arcs : Arcs) : Position → Move → Position → Prop
  /-- The largest disk may follow an arc if no smaller disk is on either of its pegs. -/
  | largest {a b rest} : a ≠ b → arcs a b → (∀ peg ∈ rest, peg ≠ a ∧ peg ≠ b) →
      Legal arcs (a :: rest) ⟨rest.length + 1, a, b⟩ (b :: rest)
  /-- The largest disk is never in the way of the others. -/
  | smaller {peg s move t} : Legal arcs s move t → Legal arcs (peg :: s) move (peg :: t)

/-- `Plays arcs start moves goal`: each move is legal in turn, and they end at the goal. -/
inductive Plays (arcs : Arcs) : Position → List Move → Position → Prop
  | done {s} : Plays arcs s [] s
  | step {s move t moves u} :
      Legal arcs s move t → Plays arcs t moves u → Plays arcs s (move :: moves) u

/-- The moves lead from the start to the goal, and no fewer do. -/
def Shortest (arcs : Arcs) (start : Position) (moves : List Move) (goal : Position) : Prop :=
  Plays arcs start moves goal ∧ ∀ other, Plays arcs start other goal → moves.length ≤ other.length

/-! ## The claims -/

/-- A way to move a tower: given the number of disks, its peg and the goal's, it lists moves. -/
abbrev Method := Nat → Peg → Peg → List Move

/-- **1.** The method is legal, reaches the goal in `2^n - 1` moves, and nothing is shorter. -/
def SolvesTowers (method : Method) : Prop :=
  ∀ n a b, a ≠ b →
    Shortest free (tower n a) (method n a b) (tower n b) ∧ (method n a b).length = 2 ^ n - 1

/-- **2.** Two methods give the same sequence. -/
def SameMoves (one other : Method) : Prop :=
  ∀ n a b, a ≠ b → one n a b = other n a b

/-- **2.** After an odd number of moves, the next (an even move, counting from 1) is the one and
only legal move that leaves the smallest disk alone. -/
def EvenMovesAreForced (method : Method) : Prop :=
  ∀ n a b k, a ≠ b → k < 2 ^ n - 1 → k % 2 = 1 →
    ∀ position, Plays free (tower n a) ((method n a b).take k) position →
      ∀ move, (method n a b)[k]? = some move ↔ move.disk ≠ 1 ∧ ∃ next, Legal free position move next

/-- A way to solve any puzzle: given a start and a goal, it lists moves. -/
abbrev Solver := Position → Position → List Move

def Reachable (arcs : Arcs) (start goal : Position) : Prop := ∃ moves, Plays arcs start moves goal

/-- **3.** `moveAt` gives the solver's move at index `k`, counting from 0. -/
def FindsMoves (arcs : Arcs) (solve : Solver)
    (moveAt : Position → Position → Nat → Option Move) : Prop :=
  ∀ start goal k, Reachable arcs start goal → k < (solve start goal).length →
    moveAt start goal k = (solve start goal)[k]?

/-- **3.** `positionAfter` gives the position that the solver's first `k` moves lead to. -/
def FindsPositions (arcs : Arcs) (solve : Solver)
    (positionAfter : Position → Position → Nat → Position) : Prop :=
  ∀ start goal k, Reachable arcs start goal → k ≤ (solve start goal).length →
    Plays arcs start ((solve start goal).take k) (positionAfter start goal k)

/-- **4.** `distance` gives the length of a shortest path, and `none` only if there is no path. -/
def MeasuresExactly (arcs : Arcs) (distance : Position → Position → Option Nat) : Prop :=
  ∀ start goal, start.length = goal.length →
    match distance start goal with
    | some length => ∃ moves, Shortest arcs start moves goal ∧ moves.length = length
    | none => ¬ Reachable arcs start goal

/-- **5.** Wherever there is a path, the solver lists a shortest one. -/
def SolvesShortest (arcs : Arcs) (solve : Solver) : Prop :=
  ∀ start goal, Reachable arcs start goal → Shortest arcs start (solve start goal) goal

end Hanoi
