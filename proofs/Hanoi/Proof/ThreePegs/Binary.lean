import Hanoi.Proof.ThreePegs.Rhythm

/-! # The binary method gives the recursive method's moves -/
namespace Hanoi

variable {n j k : Nat} {a b : Peg 3}

theorem trailingZeros_odd : trailingZeros (2 * j + 1) = 0 := by
  rw [trailingZeros, if_pos (by omega)]

theorem trailingZeros_even (pos : 0 < j) : trailingZeros (2 * j) = trailingZeros j + 1 := by
  rw [trailingZeros, if_neg (by omega), Nat.mul_div_cancel_left j Nat.two_pos]

/-- Doubling a number gives the same move to the next larger disk. -/
theorem binaryMove_even (pos : 0 < j) :
    binaryMove (n + 1) a b (2 * j) = (binaryMove n a b j).map Move.larger := by
  simp [binaryMove, trailingZeros_even pos, Nat.shiftRight_succ_inside (2 * j), Move.larger]

/-- Each number gives the right move, and the number after the last gives none. -/
theorem binaryMove_eq (hab : a ≠ b) (inside : k < 2 ^ n) :
    binaryMove n a b (k + 1) = (recursive n a b)[k]? := by
  induction n generalizing k with
  | zero => simp [binaryMove, recursive]
  | succ n ih =>
    obtain ⟨j, rfl | rfl⟩ : ∃ j, k = 2 * j ∨ k = 2 * j + 1 := ⟨k / 2, by omega⟩
    · have turns : (2 * j + 1) >>> 1 = j := by omega
      simp [recursive_even_index hab (show j < 2 ^ n by omega), binaryMove, trailingZeros_odd,
        turns, circlingMove_eq hab]
    · rw [recursive_odd_index, ← ih (by omega), ← binaryMove_even j.succ_pos]
      rfl

theorem countUp_eq {move : Nat → Option (Move 3)} {moves : List (Move 3)} {first : Nat}
    (agree : ∀ k ≤ moves.length, move (k + first) = moves[k]?) :
    countUp move (moves.length + 1) first = moves := by
  induction moves generalizing first with
  | nil => simp [countUp, show move first = none by simpa using agree 0]
  | cons next moves ih =>
    rw [countUp, show move first = some next by simpa using agree 0, List.length_cons, ih]
    intro k inside
    simpa [Nat.add_assoc, Nat.add_comm 1] using agree (k + 1) (by simpa)

theorem binary_eq : SameMoves binary recursive := by
  intro n a b hab
  rw [binary, ← length_recursive_succ (a := a) (b := b)]
  exact countUp_eq fun k inside =>
    binaryMove_eq hab (length_recursive_succ ▸ Nat.lt_succ_of_le inside)

end Hanoi
