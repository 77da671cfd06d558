import Hanoi.Model.ThreePegs.Plan
import Hanoi.Proof.ThreePegs.Exact
import Hanoi.Proof.ThreePegs.Recursive

/-! # The one-pass formula is exact under free moves -/
namespace Hanoi

variable {n k : Nat} {a b : Peg 3} {s t : Position 3} {before after : End}

theorem within_towers (hab : a ≠ b) : Within free (tower n a) (tower n b) k ↔ 2 ^ n - 1 ≤ k :=
  ⟨tower_lower_bound hab, fun le => ⟨_, recursive_plays hab, length_recursive ▸ le⟩⟩

/-- No position is further from a tower than another tower is. -/
theorem toTower_lt (s : Position 3) (peg : Peg 3) : toTower s peg < 2 ^ s.length := by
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

theorem freeStep_lt (size : s.length = t.length) (before after) :
    freeStep s t before after < 2 ^ s.length := by
  have := Nat.two_pow_pos s.length
  unfold freeStep
  split
  · split <;> omega
  · exact toTower_lt ..
  · exact size ▸ toTower_lt ..
  · assumption

theorem within_freeStep (size : s.length = t.length) (before after)
    (tower : before.isSome ∨ after.isSome) :
    Within free (endPosition s.length s before) (endPosition s.length t after) k ↔
      freeStep s t before after ≤ k :=
  match before, after with
  | none, some _ => within_toTower
  | some _, none => size ▸ within_fromTower
  | some a, some b => by
    by_cases hab : a = b <;> simp [freeStep, endPosition, hab, Within.refl, within_towers]

theorem within_gather (size : s.length = t.length) :
    Within free (endPosition s.length s before) (tower s.length b) k ↔ freeStep s t before b ≤ k :=
  within_freeStep size before (some b) (.inr rfl)

theorem within_spread (size : s.length = t.length) :
    Within free (tower s.length a) (endPosition s.length t after) k ↔ freeStep s t a after ≤ k :=
  within_freeStep size (some a) after (.inl rfl)

theorem inOneStep_free (size : s.length = t.length) :
    InOneStep free s.length a b (endPosition s.length s before) (endPosition s.length t after) k ↔
      freeStep s t before (third a b) + 1 + freeStep s t (third a b) after ≤ k := by
  simp only [InOneStep, within_gather size, within_spread size]
  exact ⟨fun ⟨_, _, _, _, _, _⟩ => by omega, fun le => ⟨rfl, _, _, .refl, .refl, le⟩⟩

theorem inTwoSteps_free (size : s.length = t.length) (hab : a ≠ b) :
    InTwoSteps free s.length a b (endPosition s.length s before) (endPosition s.length t after) k ↔
      freeStep s t before b + 1 + (2 ^ s.length - 1) + 1 + freeStep s t a after ≤ k := by
  simp only [InTwoSteps, within_gather size, within_spread size, within_towers hab.symm]
  exact ⟨fun ⟨_, _, _, _, _, _, _, _, _⟩ => by omega,
    fun le => ⟨rfl, rfl, _, _, _, .refl, .refl, .refl, le⟩⟩

theorem freeLength_eq (hab : a ≠ b) :
    Route.oneStep.freeLength a b s t = toTower s (third a b) + 1 + toTower t (third a b) ∧
    Route.twoSteps.freeLength a b s t = toTower s b + (2 ^ s.length - 1 + 2) + toTower t a := by
  simp [Route.freeLength, oneStep_eq hab, twoSteps_eq hab, hab.symm]

/-- Between two scattered positions either route may be the shorter. -/
theorem freeLength_exact (hab : a ≠ b) (size : s.length = t.length) :
    Exact free (a :: s) (b :: t)
      (some (min (Route.oneStep.freeLength a b s t) (Route.twoSteps.freeLength a b s t))) := by
  intro k
  have routes := within_other_peg (arcs := free) (s := endPosition s.length s none)
    (t := endPosition s.length t none) (k := k) hab (length_endPosition rfl)
  rw [inOneStep_free size, inTwoSteps_free size hab] at routes
  refine .trans ?_ routes.symm
  simp only [Cost.some_atMost, freeLength_eq hab, freeStep]
  omega

end Hanoi
