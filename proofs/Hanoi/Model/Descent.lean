import Hanoi.Model.Methods

/-! # One move of a classic transfer, after `plan/descent.rs` and `plan/leg.rs` -/
namespace Hanoi

/-- The move with this `number`, from 1, and the position before it. Going down from the largest
disk, each bit says whether that disk has moved yet, and bit `moving` is the lowest that is set. -/
def descend (number moving : Nat) : Nat → Peg → Peg → Option Move × Position
  | 0, _, _ => (none, [])
  | n + 1, a, b =>
    if n = moving then (some ⟨n + 1, a, b⟩, a :: tower n (third a b))
    else if number.testBit n then (descend number moving n (third a b) b).map id (b :: ·)
    else (descend number moving n a (third a b)).map id (a :: ·)

def moveAt (n : Nat) (a b : Peg) (k : Nat) : Option Move :=
  (descend (k + 1) (trailingZeros (k + 1)) n a b).1

def positionAfter (n : Nat) (a b : Peg) (k : Nat) : Position :=
  if k = 2 ^ n - 1 then tower n b else (descend (k + 1) (trailingZeros (k + 1)) n a b).2

end Hanoi
