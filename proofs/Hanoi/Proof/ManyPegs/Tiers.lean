import Hanoi.Model.ManyPegs.FrameStewart
import Hanoi.Proof.ManyPegs.Series

/-! # The tiers give the recurrence of Frame and Stewart, and `parked` a best split -/
namespace Hanoi

variable {p n t l : Nat}

/-! ## Pascal's triangle -/

/-- The binomial coefficient C(q + t, t). -/
def pascal : (q t : Nat) → Nat
  | 0, _ | _ + 1, 0 => 1
  | q + 1, t + 1 => pascal (q + 1) t + pascal q (t + 1)

@[simp] theorem pascal_zero {q} : pascal q 0 = 1 := by cases q <;> simp [pascal]

theorem pascal_pos (q t : Nat) : 0 < pascal q t := by fun_induction pascal q t <;> omega

theorem pascal_succ (q t : Nat) : pascal q (t + 1) * (t + 1) = pascal q t * (t + q + 1) := by
  induction q generalizing t with
  | zero => simp [pascal]
  | succ q outer =>
    induction t with
    | zero => have := outer 0; simp [pascal] at this ⊢; omega
    | succ t inner =>
      have := outer (t + 1)
      rw [pascal] at inner
      rw [pascal, pascal]
      grind

theorem tier_size (q t : Nat) : (tier (q + 3) t).size = pascal q t := by
  induction t with
  | zero => simp [tier]
  | succ t ih =>
    simp [tier, Tier.next, ih, show t + (q + 3) - 2 = t + q + 1 by omega, ← pascal_succ]

/-- How many disks `p` pegs can carry with none moving `2^t` times or more. -/
def carried (p t : Nat) : Nat := (tier p t).carried

@[simp] theorem carried_zero : carried p 0 = 0 := rfl

theorem carried_succ (q t : Nat) : carried (q + 3) (t + 1) = carried (q + 3) t + pascal q t :=
  congrArg _ (tier_size q t)

@[simp] theorem carried_one : carried p 1 = 1 := rfl

@[simp] theorem carried_three : carried 3 t = t := by
  induction t <;> simp [carried_succ 0, pascal, *]

theorem carried_mono (pegs : 3 ≤ p) (le : l ≤ t) : carried p l + (t - l) ≤ carried p t := by
  obtain ⟨q, rfl⟩ : ∃ q, p = q + 3 := ⟨p - 3, by omega⟩
  induction le with
  | refl => simp
  | @step t _ ih => have := pascal_pos q t; have := carried_succ q t; grind

theorem le_carried (pegs : 3 ≤ p) (t : Nat) : t ≤ carried p t := by
  simpa using carried_mono pegs (Nat.zero_le t)

/-- The parked disks are one tier behind, and the others have one peg fewer. -/
theorem carried_split (pegs : 3 ≤ p) (t : Nat) :
    carried (p + 1) t = carried (p + 1) (t - 1) + carried p t := by
  obtain ⟨q, rfl⟩ : ∃ q, p = q + 3 := ⟨p - 3, by omega⟩
  have column t : carried (q + 3) (t + 1) = pascal (q + 1) t := by
    induction t with
    | zero => simp
    | succ t ih => rw [carried_succ, ih, pascal]
  obtain _ | t := t
  · rfl
  · rw [column]; exact carried_succ (q + 1) t

/-! ## Lengths -/

theorem fullTiers_spec (pegs : 3 ≤ p) (n : Nat) :
    carried p (fullTiers p n) ≤ n ∧ n < carried p (fullTiers p n + 1) := by
  suffices ∀ fuel t, carried p t ≤ n → n ≤ fuel + t →
      carried p (fullTiersFrom p n fuel t (tier p t)) ≤ n ∧
      n < carried p (fullTiersFrom p n fuel t (tier p t) + 1) from this n 0 (by simp) (by simp)
  intro fuel
  induction fuel with
  | zero => intro t; have := le_carried pegs (t + 1); grind [fullTiersFrom]
  | succ fuel ih =>
    intro t fits enough
    simp only [fullTiersFrom]
    split
    · exact ih (t + 1) ‹_› (by omega)
    · exact ⟨fits, Nat.lt_of_not_le ‹_›⟩

theorem sums_tiers (pegs : 3 ≤ p) (fits : carried p t ≤ n) (last : n < carried p (t + 1)) :
    Sums (n - carried p ·) ((tier p t).moves + (n - carried p t) * 2 ^ t) := by
  refine .of_end (n := t + 1) ?_ fun l le => by have := carried_mono pegs le; omega
  clear last
  induction t with
  | zero => simp [partialSum, tier]
  | succ t ih =>
    have next : carried p (t + 1) = carried p t + (tier p t).size := rfl
    have rest : n - carried p t = (tier p t).size + (n - carried p (t + 1)) := by omega
    rw [partialSum, ih (by omega), rest]
    simp [tier, Tier.next]; grind

/-- Term `l` counts the disks that move `2^l` times or more. -/
theorem sums_towerLength (p n : Nat) (pegs : 3 ≤ p := by omega) :
    Sums (n - carried p ·) (towerLength p n) := by
  unfold towerLength
  split
  · subst p
    have moves t : (tier 3 t).moves = 2 ^ t - 1 := by
      induction t with
      | zero => rfl
      | succ t ih => have := Nat.two_pow_pos t; simp [tier, Tier.next, tier_size 0, pascal]; omega
    simpa [moves] using sums_tiers (t := n) (n := n) pegs (by simp) (by simp)
  · exact sums_tiers pegs (fullTiers_spec pegs n).1 (fullTiers_spec pegs n).2

@[simp] theorem towerLength_zero : towerLength p 0 = 0 := by
  simp [towerLength, fullTiers, fullTiersFrom, tier]

@[simp] theorem towerLength_one : towerLength p 1 = 1 := by
  simp [towerLength, fullTiers, fullTiersFrom, tier, Tier.next]

/-! ## Splits -/

theorem towerLength_le_split (pegs : 3 ≤ p) (k m : Nat) :
    towerLength (p + 1) (k + m) ≤ 2 * towerLength (p + 1) k + towerLength p m :=
  (sums_towerLength _ _).le ((sums_towerLength _ k).double.add (sums_towerLength p m)) fun l => by
    have := carried_split pegs l; omega

theorem parked_spec (pegs : 3 ≤ p) (some : 0 < n) :
    let k := parked (p + 1) n
    k < n ∧ (1 < n → 0 < k) ∧
      towerLength (p + 1) n = 2 * towerLength (p + 1) k + towerLength p (n - k) := by
  intro k
  have more : 3 ≤ p + 1 := by omega
  have ⟨fits, last⟩ := fullTiers_spec more n
  have value : k = min (carried (p + 1) (fullTiers (p + 1) n - 1) + n -
    carried (p + 1) (fullTiers (p + 1) n)) (carried (p + 1) (fullTiers (p + 1) n)) :=
    if_neg (by omega)
  generalize fullTiers (p + 1) n = t at *
  obtain _ | t := t
  · simp at last; omega
  have := carried_split pegs (t + 1)
  have := carried_split pegs (t + 1 + 1)
  have := le_carried pegs (t + 1)
  have := carried_mono pegs (Nat.le_add_right (t + 1) 1)
  simp only [Nat.add_sub_cancel] at *
  refine ⟨by omega, by have := le_carried more t; cases t <;> simp at * <;> omega, ?_⟩
  -- Both parts end in the same tier, so neither term is cut off at 0 without the other.
  refine (sums_towerLength _ _).eq ((sums_towerLength _ k).double.add (sums_towerLength p _))
    fun l => ?_
  have := carried_split pegs l
  by_cases early : l ≤ t + 1
  · have := carried_mono pegs early
    have := carried_mono more (show l - 1 ≤ t by omega)
    omega
  · have := carried_mono pegs (show t + 1 + 1 ≤ l by omega)
    have := carried_mono more (show t + 1 ≤ l - 1 by omega)
    omega

theorem towerLength_isFrameStewart : IsFrameStewart towerLength := by
  refine ⟨fun _ => rfl, fun p pegs => ⟨towerLength_zero, fun n some => ⟨fun k fewer => ?_, ?_⟩⟩⟩
  · simpa [Nat.add_sub_cancel' (Nat.le_of_lt fewer)] using towerLength_le_split pegs k (n - k)
  · exact ⟨_, (parked_spec pegs some).1, (parked_spec pegs some).2.2⟩

end Hanoi
