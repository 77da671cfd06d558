import Hanoi.Proof.ThreePegs.Recursive

/-!
# The rhythm of the recursive solution

The smallest disk makes every other move, always going round the pegs the same way. The moves in
between are the solution for one disk fewer. Both non-recursive methods rest on this.
-/
namespace Hanoi

variable {n j k : Nat} {a b : Peg 3}

theorem two_pow_mod_three (n : Nat) : 2 ^ n % 3 = n % 2 + 1 := by
  induction n with
  | zero => rfl
  | succ n ih =>
    rw [Nat.pow_succ, Nat.mul_mod, ih]
    obtain parity | parity := Nat.mod_two_eq_zero_or_one n <;> simp [Nat.add_mod, parity]

/-- The first half of a solution keeps to the circuit of the whole. -/
theorem circuit_first_half (hab : a ≠ b) : circuit n a (third a b) j = circuit (n + 1) a b j := by
  grind [circuit, third_first_hop]

/-- So does the second half, which starts after `2^n` moves of the smallest disk. -/
theorem circuit_second_half (hab : a ≠ b) :
    circuit (n + 1) (third a b) b j = circuit (n + 2) a b (2 ^ n + j) := by
  have := two_pow_mod_three n
  generalize 2 ^ n = half at this
  simp only [circuit, third_second_hop hab]
  (repeat' split) <;> first | rfl | omega

/-- Move `k` is in the first half, is the largest disk's, or is in the second half. -/
theorem recursive_getElem? : (recursive (n + 1) a b)[k]? =
    if k + 1 < 2 ^ n then (recursive n a (third a b))[k]?
    else if k + 1 = 2 ^ n then some ⟨n + 1, a, b⟩
    else (recursive n (third a b) b)[k - 2 ^ n]? := by
  have := Nat.two_pow_pos n
  rw [recursive, List.getElem?_append, List.getElem?_cons, length_recursive]
  (repeat' split) <;> first | rfl | omega | (congr 1; omega)

/-- The moves at even indices take the smallest disk round its circuit. -/
theorem recursive_even_index (hab : a ≠ b) (inside : j < 2 ^ n) :
    (recursive (n + 1) a b)[2 * j]? =
      some ⟨1, circuit (n + 1) a b j, circuit (n + 1) a b (j + 1)⟩ := by
  induction n generalizing a b j with
  | zero =>
    obtain rfl : j = 0 := by omega
    rfl
  | succ n ih =>
    rw [recursive_getElem?]
    by_cases early : j < 2 ^ n
    · rw [if_pos (by omega), ih (ne_third hab) early, circuit_first_half hab,
        circuit_first_half hab]
    · obtain ⟨i, rfl⟩ := Nat.exists_eq_add_of_le (Nat.le_of_not_lt early)
      rw [if_neg (by omega), if_neg (by omega), show 2 * (2 ^ n + i) - 2 ^ (n + 1) = 2 * i by omega,
        ih (third_ne hab) (by omega), circuit_second_half hab, circuit_second_half hab]
      rfl

/-- The same move, made by the next larger disk. -/
def Move.larger (move : Move 3) : Move 3 := { move with disk := move.disk + 1 }

/-- The moves at odd indices are the solution for one disk fewer. -/
theorem recursive_odd_index :
    (recursive (n + 1) a b)[2 * j + 1]? = (recursive n a b)[j]?.map Move.larger := by
  induction n generalizing a b j with
  | zero => rfl
  | succ n ih =>
    rw [recursive_getElem?, recursive_getElem? (k := j)]
    obtain early | middle | late := Nat.lt_trichotomy (j + 1) (2 ^ n)
    · rw [if_pos (by omega), if_pos early, ih]
    · rw [if_neg (by omega), if_pos (by omega), if_neg (by omega), if_pos middle]
      rfl
    · rw [if_neg (by omega), if_neg (by omega), if_neg (by omega), if_neg (by omega), ← ih]
      congr 1
      omega

end Hanoi
