/-!
# The game, and what is claimed about it

This file imports nothing and is all that a reader must agree with. Each claim takes the function
it speaks of as an argument; `Hanoi.lean` proves it of the model of the solver.
-/
namespace Hanoi

/-! ## The rules, on `p` pegs -/

/-- Pegs are numbered from 0. -/
abbrev Peg (p : Nat) := Fin p

/-- The peg of each disk, largest disk first. The disks on one peg always lie in order of size. -/
abbrev Position (p : Nat) := List (Peg p)

/-- Disk 1 is the smallest. -/
structure Move (p : Nat) where
  disk : Nat
  source : Peg p
  target : Peg p

/-- Whether a disk may go from the first peg to the second. -/
abbrev Arcs (p : Nat) := Peg p → Peg p → Bool

variable {p : Nat}

/-- The classic game allows every arc. -/
def free : Arcs p := fun _ _ => true

/-- `n` disks, all on one peg. -/
def tower (n : Nat) (peg : Peg p) : Position p := List.replicate n peg

/-- `Legal arcs before move after`. -/
inductive Legal (arcs : Arcs p) : Position p → Move p → Position p → Prop
  /-- The largest disk may follow an arc if no smaller disk is on either of its pegs. -/
  | largest {a b rest} : a ≠ b → arcs a b → (∀ peg ∈ rest, peg ≠ a ∧ peg ≠ b) →
      Legal arcs (a :: rest) ⟨rest.length + 1, a, b⟩ (b :: rest)
  /-- The largest disk is never in the way of the others. -/
  | smaller {peg s move t} : Legal arcs s move t → Legal arcs (peg :: s) move (peg :: t)

/-- `Plays arcs start moves goal`: each move is legal in turn, and they end at the goal. -/
inductive Plays (arcs : Arcs p) : Position p → List (Move p) → Position p → Prop
  | done {s} : Plays arcs s [] s
  | step {s move t moves u} :
      Legal arcs s move t → Plays arcs t moves u → Plays arcs s (move :: moves) u

def Reachable (arcs : Arcs p) (start goal : Position p) : Prop :=
  ∃ moves, Plays arcs start moves goal

/-- The moves lead from the start to the goal, and no fewer do. -/
def Shortest (arcs : Arcs p) (start : Position p) (moves : List (Move p)) (goal : Position p) :=
  Plays arcs start moves goal ∧ ∀ other, Plays arcs start other goal → moves.length ≤ other.length

/-- A way to move a tower: given the number of disks, its peg and the goal's, it lists moves. -/
abbrev Method (p : Nat) := Nat → Peg p → Peg p → List (Move p)

/-! ## Claims about three pegs -/

/-- **1.** The method is legal, reaches the goal in `2^n - 1` moves, and nothing is shorter. -/
def SolvesTowers (method : Method 3) : Prop :=
  ∀ n a b, a ≠ b →
    Shortest free (tower n a) (method n a b) (tower n b) ∧ (method n a b).length = 2 ^ n - 1

/-- **2.** Two methods give the same sequence. -/
def SameMoves (one other : Method 3) : Prop :=
  ∀ n a b, a ≠ b → one n a b = other n a b

/-- **2.** After an odd number of moves, the next (an even move, counting from 1) is the one and
only legal move that leaves the smallest disk alone. -/
def EvenMovesAreForced (method : Method 3) : Prop :=
  ∀ n a b k, a ≠ b → k < 2 ^ n - 1 → k % 2 = 1 →
    ∀ position, Plays free (tower n a) ((method n a b).take k) position →
      ∀ move, (method n a b)[k]? = some move ↔ move.disk ≠ 1 ∧ ∃ next, Legal free position move next

/-- A way to solve any puzzle: given a start and a goal, it lists moves. -/
abbrev Solver := Position 3 → Position 3 → List (Move 3)

/-- **3.** `moveAt` gives the solver's move at index `k`, counting from 0. -/
def FindsMoves (arcs : Arcs 3) (solve : Solver)
    (moveAt : Position 3 → Position 3 → Nat → Option (Move 3)) : Prop :=
  ∀ start goal k, Reachable arcs start goal → k < (solve start goal).length →
    moveAt start goal k = (solve start goal)[k]?

/-- **3.** `positionAfter` gives the position that the solver's first `k` moves lead to. -/
def FindsPositions (arcs : Arcs 3) (solve : Solver)
    (positionAfter : Position 3 → Position 3 → Nat → Position 3) : Prop :=
  ∀ start goal k, Reachable arcs start goal → k ≤ (solve start goal).length →
    Plays arcs start ((solve start goal).take k) (positionAfter start goal k)

/-- **4.** `distance` gives the length of a shortest path, and `none` only if there is no path. -/
def MeasuresExactly (arcs : Arcs 3) (distance : Position 3 → Position 3 → Option Nat) : Prop :=
  ∀ start goal, start.length = goal.length →
    match distance start goal with
    | some length => ∃ moves, Shortest arcs start moves goal ∧ moves.length = length
    | none => ¬ Reachable arcs start goal

/-- **5.** Wherever there is a path, the solver lists a shortest one. -/
def SolvesShortest (arcs : Arcs 3) (solve : Solver) : Prop :=
  ∀ start goal, Reachable arcs start goal → Shortest arcs start (solve start goal) goal

/-! ## Claims about more pegs -/

/-- **6.** The recurrence of Frame and Stewart: park `k` disks, carry the others with one peg
fewer, and fetch the parked ones, for the best `k`. -/
def IsFrameStewart (length : (pegs disks : Nat) → Nat) : Prop :=
  (∀ n, length 3 n = 2 ^ n - 1) ∧ ∀ p ≥ 3, length (p + 1) 0 = 0 ∧ ∀ n > 0,
    (∀ k < n, length (p + 1) n ≤ 2 * length (p + 1) k + length p (n - k)) ∧
    (∃ k < n, length (p + 1) n = 2 * length (p + 1) k + length p (n - k))

/-- **6.** The method is legal, and reaches the goal in so many moves. -/
def CarriesTowers (method : Method p) (length : Nat → Nat) : Prop :=
  ∀ n a b, a ≠ b →
    Plays free (tower n a) (method n a b) (tower n b) ∧ (method n a b).length = length n

/-- **6.** `find` gives the method's move at index `k`, and the position before it. -/
def FindsInTowers (method : Method p)
    (find : Nat → Peg p → Peg p → Nat → Option (Move p × Position p)) : Prop :=
  ∀ n a b k move, a ≠ b → (method n a b)[k]? = some move → ∃ position,
    find n a b k = some (move, position) ∧ Plays free (tower n a) ((method n a b).take k) position

/-- **7.** It takes at least `bound start a` moves to empty the peg `a` and one other. -/
def BoundsClearing (bound : Position p → Peg p → Nat) : Prop :=
  ∀ start moves goal a b, Plays free start moves goal → a ≠ b →
    (∀ peg ∈ goal, peg ≠ a ∧ peg ≠ b) → bound start a ≤ moves.length

/-- **7, 9.** Nothing carries a tower of `n` disks in fewer moves than the method. -/
def IsShortestFor (method : Method p) (n : Nat) : Prop :=
  ∀ a b, a ≠ b → Shortest free (tower n a) (method n a b) (tower n b)

/-- **8.** No solution of any puzzle is shorter than `bound` says. -/
def BoundsSolutions (bound : Arcs p → Position p → Position p → Nat) : Prop :=
  ∀ arcs start moves goal, Plays arcs start moves goal → bound arcs start goal ≤ moves.length

/-! ## A claim about the search -/

/-- The places of the `k` smallest disks. -/
def smallest (k : Nat) (position : Position p) : Position p := position.drop (position.length - k)

/-- Placements of the small disks, for each *face*: each two pegs that they may leave empty. -/
abbrev Placements (p : Nat) := Peg p → Peg p → Position p → Prop

/-- `u` is the given end, or is placed on another face than that of `a` and `b`. -/
def Placements.Beside (kept : Placements p) (a b : Peg p) (theEnd u : Position p) : Prop :=
  u = theEnd ∨ ∃ c d, kept c d u ∧ ¬ (c = a ∧ d = b) ∧ ¬ (c = b ∧ d = a)

/-- `Keeps arcs start goal k kept`: the search may come to keep these placements of `k` disks. -/
inductive Keeps (arcs : Arcs p) (start goal : Position p) : Nat → Placements p → Prop
  | noDisks : Keeps arcs start goal 0 fun _ _ x => x = []
  /-- One more disk stands on each peg that the face does not leave empty. -/
  | grown {k kept} : Keeps arcs start goal k kept → k < start.length →
      Keeps arcs start goal (k + 1) fun a b x =>
        ∃ peg rest, x = peg :: rest ∧ peg ≠ a ∧ peg ≠ b ∧ kept a b rest
  /-- Some are dropped, as long as each path `u → x → v` has a kept `y` that does as well. -/
  | thinned {k} {wide thin : Placements p} : Keeps arcs start goal k wide →
      (∀ a b x, thin a b x → wide a b x) →
      (∀ a b u x v there on, wide a b x →
        wide.Beside a b (smallest k start) u → wide.Beside a b (smallest k goal) v →
        Plays arcs u there x → Plays arcs x on v →
        ∃ y there' on', thin a b y ∧ Plays arcs u there' y ∧ Plays arcs y on' v ∧
          there'.length + on'.length ≤ there.length + on.length) →
      Keeps arcs start goal k thin

/-- A path on which disks above the `k` smallest move only while those stand as `kept` has them. -/
inductive PlaysVia (arcs : Arcs p) (k : Nat) (kept : Placements p) :
    Position p → List (Move p) → Position p → Prop
  | done {s} : PlaysVia arcs k kept s [] s
  | step {s move t moves u} : Legal arcs s move t →
      (k < move.disk → kept move.source move.target (smallest k s)) →
      PlaysVia arcs k kept t moves u → PlaysVia arcs k kept s (move :: moves) u

/-- **10.** Some shortest solution visits only placements that the search keeps. -/
def KeepsEnough (arcs : Arcs p) (start goal : Position p) : Prop :=
  ∀ k kept, Keeps arcs start goal k kept → Reachable arcs start goal →
    ∃ moves, Shortest arcs start moves goal ∧ PlaysVia arcs k kept start moves goal

end Hanoi
