import Hanoi.Proof.Game
import Hanoi.Proof.ThreePegs.Tables

/-! # The ends of a step, and the largest disk's hop -/
namespace Hanoi

/-- The position that one end of a step stands for: a tower, or else the one given. -/
def endPosition (n : Nat) (scattered : Position 3) : End → Position 3
  | some peg => tower n peg
  | none => scattered

theorem endPosition_succ {n peg s side} :
    endPosition (n + 1) (peg :: s) side = side.getD peg :: endPosition n s side := by
  cases side <;> rfl

theorem length_endPosition {n s side} (size : s.length = n) :
    (endPosition n s side).length = n := by
  cases side <;> simp [endPosition, size]

variable {arcs : Arcs 3} {a b : Peg 3} {s : Position 3}

/-- The largest disk can move exactly when the others are a tower on the third peg. -/
theorem out_of_the_way (hab : a ≠ b) :
    (∀ peg ∈ s, peg ≠ a ∧ peg ≠ b) ↔ s = tower s.length (third a b) := by
  simp [tower, List.eq_replicate_iff, eq_third hab]

theorem Legal.hop (n : Nat) (hab : a ≠ b) (arc : arcs a b) :
    Legal arcs (a :: tower n (third a b)) ⟨n + 1, a, b⟩ (b :: tower n (third a b)) := by
  simpa using Legal.largest (rest := tower n (third a b)) hab arc ((out_of_the_way hab).2 (by simp))

end Hanoi
