import Hanoi.Model.Descent
import Hanoi.Proof.Binary

/-! # Descending by the bits of a number finds its move and its position -/
namespace Hanoi

variable {n k number : Nat} {a b : Peg}

/-- Bit `n` is the lowest one set exactly when the low `n + 1` bits are a one and `n` zeros. -/
theorem eq_trailingZeros (pos : 0 < number) :
    n = trailingZeros number ↔ number % 2 ^ (n + 1) = 2 ^ n := by
  induction n generalizing number with
  | zero =>
    rw [trailingZeros]
    split <;> omega
  | succ n ih =>
    have := ih (number := number / 2)
    rw [trailingZeros, Nat.pow_succ', Nat.mod_mul]
    split <;> omega

/-- With `k + 1` in the low bits of the number, the descent finds move `k` and the position before
it. The higher bits belong to larger disks. -/
theorem descend_correct (hab : a ≠ b) (low : number % 2 ^ n = k + 1) :
    (descend number (trailingZeros number) n a b).1 = (recursive n a b)[k]? ∧
    Plays free (tower n a) ((recursive n a b).take k)
      (descend number (trailingZeros number) n a b).2 := by
  induction n generalizing a b k with
  | zero => omega
  | succ n ih =>
    have pos : 0 < number := Nat.pos_of_ne_zero fun zero => by simp [zero] at low
    have bounded := Nat.mod_lt number (Nat.two_pow_pos n)
    have moving := eq_trailingZeros (n := n) pos
    have top_bit : number % 2 ^ (n + 1) = number % 2 ^ n + 2 ^ n * (number.testBit n).toNat := by
      rw [Nat.mod_pow_succ, Nat.toNat_testBit]
    have first_half := (recursive_plays (n := n) (ne_third hab)).above a
    rw [descend, recursive_getElem?, recursive]
    split
    next middle =>
      -- The largest disk moves now.
      rw [if_neg (by omega), if_pos (by omega), List.take_left' (by simp; omega)]
      exact ⟨rfl, first_half⟩
    split
    next set =>
      -- It has moved, so the move is in the second half.
      rw [set, Bool.toNat_true] at top_bit
      have ⟨move, plays⟩ := ih (k := k - 2 ^ n) (third_ne hab) (by omega)
      rw [if_neg (by omega), if_neg (by omega),
        show List.take k = List.take ((recursive n a (third a b)).length + (k - 2 ^ n + 1)) from
          congrArg (List.take (α := Move)) (by simp; omega),
        List.take_length_add_append]
      exact ⟨move, first_half.append (.step (Legal.hop n hab rfl) (plays.above b))⟩
    next clear =>
      -- It has not, so the move is in the first half.
      rw [Bool.eq_false_iff.2 clear, Bool.toNat_false] at top_bit
      have ⟨move, plays⟩ := ih (k := k) (ne_third hab) (by omega)
      rw [if_pos (by omega), List.take_append_of_le_length (by simp; omega)]
      exact ⟨move, plays.above a⟩

theorem moveAt_correct : FindsMoves recursive moveAt := fun _ _ _ _ hab _ =>
  (descend_correct hab (Nat.mod_eq_of_lt (by omega))).1

theorem positionAfter_correct : FindsPositions recursive positionAfter := by
  intro n a b k hab _
  rw [positionAfter]
  split
  · rw [List.take_of_length_le (by simp; omega)]
    exact recursive_plays hab
  · exact (descend_correct hab (Nat.mod_eq_of_lt (by omega))).2

end Hanoi
