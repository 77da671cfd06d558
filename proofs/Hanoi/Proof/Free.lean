import Hanoi.Proof.Exact
import Hanoi.Proof.Recursive

/-! # The one-pass formula is exact under free moves -/
namespace Hanoi

variable {n k : Nat} {a b : Peg} {s t : Position}

theorem within_towers (hab : a ≠ b) : Within free (tower n a) (tower n b) k ↔ 2 ^ n - 1 ≤ k :=
  ⟨tower_lower_bound hab, fun le => ⟨_, recursive_plays hab, length_recursive ▸ le⟩⟩

/-- No position is further from a tower than another tower is. -/
theorem toTower_lt (s : Position) (peg : Peg) : toTower s peg < 2 ^ s.length := by
  induction s generalizing peg with
  | nil => exact Nat.one_pos
  | cons actual s ih =>
    have := ih (gatherStep peg actual).2
    simp only [toTower, List.length_cons]
    split <;> omega

/-- On the way to a tower, a second step of the largest disk never pays. -/
theorem within_toTower : Within free s (tower s.length b) k ↔ toTower s b ≤ k := by
  induction s generalizing b k with
  | nil => exact ⟨fun _ => Nat.zero_le k, fun _ => .refl⟩
  | cons a s ih =>
    rw [List.length_cons, tower_succ, toTower, gatherStep_eq]
    by_cases hab : a = b
    · simp [hab, within_same_peg, ih]
    have := toTower_lt s (third a b)
    simp only [if_neg hab, if_true, within_other_peg hab rfl, InOneStep, InTwoSteps, ih,
      within_towers hab, within_towers (Ne.symm hab), within_towers (third_ne hab)]
    constructor
    · rintro (⟨_, _, _, _, _, _⟩ | ⟨_, _, _, _, _, _, _, _, _⟩) <;> omega
    · exact fun _ => .inl ⟨rfl, _, _, Nat.le_refl _, Nat.le_refl _, by omega⟩

theorem within_fromTower : Within free (tower t.length a) t k ↔ toTower t a ≤ k :=
  Iff.trans ⟨.reverse, .reverse⟩ within_toTower

/-- Between two scattered positions either route may be the shorter. -/
theorem freeLength_exact (hab : a ≠ b) (size : s.length = t.length) :
    Exact free (a :: s) (b :: t)
      (some (min (Route.oneStep.freeLength a b s t) (Route.twoSteps.freeLength a b s t))) := by
  intro k
  have spread {peg k} := size ▸ within_fromTower (t := t) (a := peg) (k := k)
  simp only [Cost.some_atMost, Route.freeLength, oneStep_eq hab, twoSteps_eq hab, if_neg hab.symm,
    if_true, within_other_peg hab rfl, InOneStep, InTwoSteps, within_toTower, spread,
    within_towers hab.symm]
  constructor
  · intro short
    by_cases direct : toTower s (third a b) + 1 + toTower t (third a b) ≤ k
    · exact .inl ⟨rfl, _, _, Nat.le_refl _, Nat.le_refl _, direct⟩
    · exact .inr ⟨rfl, rfl, _, _, _, Nat.le_refl _, Nat.le_refl _, Nat.le_refl _, by omega⟩
  · rintro (⟨_, _, _, _, _, _⟩ | ⟨_, _, _, _, _, _, _, _, _⟩) <;> omega

end Hanoi
