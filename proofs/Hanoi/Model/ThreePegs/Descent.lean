import Hanoi.Model.ThreePegs.Methods
import Hanoi.Model.ThreePegs.Plan

/-! # One move of a solution without the others, after `plan/descent.rs` and `plan/segment.rs` -/
namespace Hanoi

/-- A move, and the position before it. -/
abbrev Found := Option (Move 3 × Position 3)

/-- The same, with a larger disk resting on `peg`. -/
def Found.above (peg : Peg 3) (found : Found) : Found :=
  found.map fun (move, position) => (move, peg :: position)

/-- Disk `n + 1` hops, while the smaller disks wait on the third peg. -/
def Found.hop (n : Nat) (a b : Peg 3) : Found := some (⟨n + 1, a, b⟩, a :: tower n (third a b))

/-- Passes over the parts of a route, taking their lengths off `k`, and looks in the one that
holds it. The disk, which has `n` smaller ones, now stands on the given peg. -/
def findAlong (n : Nat) (length : End → End → Cost)
    (find : End → End → Nat → Found) :
    Peg 3 → List (Peg 3 × Peg 3) → (before after : End) → (k : Nat) → Found
  | peg, [], before, after, k => (find before after k).above peg
  | _, (a, b) :: hops, before, after, k =>
    let clearing := (length before (third a b)).getD 0
    if k < clearing then (find before (third a b) k).above a
    else if k = clearing then .hop n a b
    else findAlong n length find b hops (third a b) after (k - (clearing + 1))

/-- Under any arcs, the index is followed down through the lengths in the levels. -/
def byIndex : Recipe → (before after : End) → Nat → Found
  | [], _, _, _ => none
  | disk :: rest, before, after, k =>
    let a := before.getD disk.start
    let b := after.getD disk.goal
    if a = b then (byIndex rest before after k).above a
    else findAlong rest.length disk.smaller (byIndex rest) a
      ((disk.route a b before after).hops a b) before after k

/-- Under free moves, by the move's `number` in a classic transfer: each bit says whether that
disk has moved yet, and bit `moving` is the lowest that is set. -/
def byBits (number moving : Nat) : Position 3 → Position 3 → (before after : End) → Found
  | start :: s, goal :: t, before, after =>
    let a := before.getD start
    let b := after.getD goal
    if a = b then (byBits number moving s t before after).above a
    else if s.length = moving then .hop s.length a b
    else if number.testBit s.length then (byBits number moving s t (third a b) after).above b
    else (byBits number moving s t before (third a b)).above a
  | _, _, _, _ => none

/-- A gathering ends as a transfer does, but joins it part way. -/
def missed (s t : Position 3) (before after : End) : Nat :=
  if before.isNone then 2 ^ s.length - 1 - freeStep s t before after else 0

/-- Under free moves, lengths are compared for the largest misplaced disk only. -/
def underFree : Position 3 → Position 3 → Nat → Found
  | a :: s, b :: t, k =>
    let below before after k :=
      let number := missed s t before after + k + 1
      byBits number (trailingZeros number) s t before after
    if a = b then (underFree s t k).above a
    else findAlong s.length (fun before after => freeStep s t before after) below a
      ((freeRoute s t a b none none).hops a b) none none k
  | _, _, _ => none

def find (arcs : Arcs 3) (s t : Position 3) (k : Nat) : Found :=
  if isFree arcs then underFree s t k else byIndex (levelRecipe arcs s t).1 none none k

def moveAt (arcs : Arcs 3) (s t : Position 3) (k : Nat) : Option (Move 3) :=
  (find arcs s t k).map (·.1)

def positionAfter (arcs : Arcs 3) (s t : Position 3) (k : Nat) : Position 3 :=
  if distance arcs s t = k then t else ((find arcs s t k).map (·.2)).getD []

end Hanoi
