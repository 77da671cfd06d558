import Hanoi.Model.ThreePegs.Methods
import Hanoi.Proof.ThreePegs.Routes

/-! # The recursive method is a shortest solution -/
namespace Hanoi

variable {n : Nat} {a b : Peg 3}

@[simp] theorem length_recursive : (recursive n a b).length = 2 ^ n - 1 := by
  induction n generalizing a b with
  | zero => rfl
  | succ n ih =>
    have := Nat.two_pow_pos n
    simp [recursive, ih]; omega

theorem length_recursive_succ : (recursive n a b).length + 1 = 2 ^ n := by
  rw [length_recursive, Nat.sub_add_cancel (Nat.two_pow_pos n)]

theorem recursive_plays (hab : a ≠ b) : Plays free (tower n a) (recursive n a b) (tower n b) := by
  induction n generalizing a b with
  | zero => exact .done
  | succ n ih =>
    exact ((ih (ne_third hab)).over [a]).append
      (.step (Legal.hop n hab rfl) ((ih (third_ne hab)).over [b]))

/-- Either route moves the smaller tower at least twice. -/
theorem tower_lower_bound {k} (hab : a ≠ b) (within : Within free (tower n a) (tower n b) k) :
    2 ^ n - 1 ≤ k := by
  induction n generalizing a b k with
  | zero => exact Nat.zero_le k
  | succ n ih =>
    obtain ⟨_, _, _, gather, spread, _⟩ | ⟨_, _, _, _, _, gather, _, spread, _⟩ :=
      (within_other_peg hab length_tower).1 within
    · have := ih (ne_third hab) gather
      have := ih (third_ne hab) spread
      omega
    · have := ih hab gather
      have := ih hab spread
      omega

theorem recursive_solves : SolvesTowers recursive := fun _ _ _ hab =>
  ⟨⟨recursive_plays hab, fun other plays =>
      length_recursive ▸ tower_lower_bound hab ⟨other, plays, Nat.le_refl _⟩⟩,
    length_recursive⟩

end Hanoi
