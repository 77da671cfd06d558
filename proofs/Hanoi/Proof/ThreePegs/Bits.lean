import Hanoi.Proof.ThreePegs.Descent

/-! # Under free moves, the bits of a number lead to the same move -/
namespace Hanoi

variable {n k number : Nat} {a b start goal : Peg 3} {s t : Position 3} {before after : End}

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

/-! ## Where a step lies in a classic transfer -/

/-- With its largest disk in place, a step lies wholly in one half of the transfer. -/
theorem step_in_place (size : s.length = t.length) (tower : before.isSome ∨ after.isSome)
    (same : before.getD start = after.getD goal) :
    freeStep (start :: s) (goal :: t) before after = freeStep s t before after ∧
    missed s t before after + freeStep s t before after < 2 ^ s.length ∧
    (missed (start :: s) (goal :: t) before after = missed s t before after ∨
      missed (start :: s) (goal :: t) before after = missed s t before after + 2 ^ s.length) := by
  have := freeStep_lt size before after
  cases before <;> cases after <;> simp_all [freeStep, missed, toTower, gatherStep_eq] <;> omega

/-- With its largest disk out of place, that disk's move is the middle of the transfer. -/
theorem step_out_of_place (size : s.length = t.length) (tower : before.isSome ∨ after.isSome)
    (source : a = before.getD start) (target : b = after.getD goal) (hab : a ≠ b) :
    freeStep (start :: s) (goal :: t) before after =
      freeStep s t before (third a b) + 1 + freeStep s t (third a b) after ∧
    missed (start :: s) (goal :: t) before after = missed s t before (third a b) ∧
    missed s t before (third a b) + freeStep s t before (third a b) + 1 = 2 ^ s.length := by
  have := freeStep_lt size before (third a b)
  have := Nat.two_pow_pos s.length
  obtain _ | before := before <;> obtain _ | after := after <;>
    simp only [Option.getD] at source target <;> subst source target
  · simp at tower
  all_goals
    simp only [freeStep, missed, toTower, gatherStep_eq, List.length_cons, ← size] at *
    simp [hab, hab.symm, ne_third hab, third_ne hab, third_comm hab]
    omega

/-! ## The descent -/

theorem freeRecipe_step (size : s.length = t.length) (before after)
    (tower : before.isSome ∨ after.isSome) :
    Plays free (endPosition s.length s before) ((freeRecipe s t).moves before after)
      (endPosition s.length t after) ∧
    ((freeRecipe s t).moves before after).length = freeStep s t before after := by
  have best := (freeRecipe_fits size).length_eq ▸ (freeRecipe_fits size).best
  have ⟨plays, short⟩ := best before after ((within_freeStep size _ _ tower).2 .refl)
  exact ⟨plays, Nat.le_antisymm short ((within_freeStep size _ _ tower).1 ⟨_, plays, .refl⟩)⟩

/-- Only the low bits of the number matter: the higher ones belong to larger disks. -/
theorem byBits_is (size : s.length = t.length) (tower : before.isSome ∨ after.isSome)
    (inside : k < freeStep s t before after)
    (low : number % 2 ^ s.length = missed s t before after + k + 1) :
    (byBits number (trailingZeros number) s t before after).Is free (endPosition s.length s before)
      ((freeRecipe s t).moves before after) k := by
  induction s generalizing t before after k with
  | nil => simp [Nat.mod_one] at low
  | cons start s ih =>
    obtain _ | ⟨goal, t⟩ := t
    · contradiction
    have size : s.length = t.length := Nat.succ.inj size
    rw [List.length_cons] at low
    have pos : 0 < number := Nat.pos_of_ne_zero fun zero => by simp [zero] at low
    have bounded := Nat.mod_lt number (Nat.two_pow_pos s.length)
    have moving := eq_trailingZeros (n := s.length) pos
    have top_bit : number % 2 ^ (s.length + 1) =
        number % 2 ^ s.length + if number.testBit s.length then 2 ^ s.length else 0 := by
      rw [Nat.mod_pow_succ, ← Nat.toNat_testBit]
      cases number.testBit s.length <;> simp
    simp only [List.length_cons, endPosition_succ, byBits, freeRecipe, Recipe.moves]
    generalize source : before.getD start = a, target : after.getD goal = b
    split
    next same =>
      have := step_in_place size tower (source.trans (same.trans target.symm))
      exact (ih size tower (by omega) (by split at top_bit <;> omega)).above a
    next hab =>
      have := step_out_of_place size tower source.symm target.symm hab
      have ⟨clear, clearing⟩ := freeRecipe_step size before (third a b) (.inr rfl)
      simp only [freeRoute, if_pos tower, oneStep_eq hab, alongHops,
        (freeRecipe_fits size).length_eq]
      split
      next now =>
        rw [show k = ((freeRecipe s t).moves before (third a b)).length by omega]
        exact .at_hop clear
      split
      next set =>
        rw [if_pos set] at top_bit
        have : missed s t (third a b) after = 0 := rfl
        exact .after_hop hab rfl clear (by omega)
          ((ih (before := third a b) size (.inl rfl) (by omega) (by omega)).above b)
      next unset =>
        rw [if_neg unset] at top_bit
        exact ((ih size (.inr rfl) (by omega) (by omega)).above a).before_hop

theorem missed_lt (size : s.length = t.length) :
    missed s t before after + freeStep s t before after < 2 ^ s.length := by
  have := freeStep_lt size before after
  unfold missed
  split <;> omega

theorem underFree_is {budget} : ∀ {s t}, s.length = t.length → Within free s t budget →
    k < ((freeRecipe s t).moves none none).length →
    (underFree s t k).Is free s ((freeRecipe s t).moves none none) k
  | a :: s, b :: t, size, within, inside => by
    have size : s.length = t.length := Nat.succ.inj size
    have fits := freeRecipe_fits size
    simp only [underFree, freeRecipe, Recipe.moves, Option.getD, fits.length_eq] at inside ⊢
    split
    next same =>
      rw [if_pos same] at inside
      exact (underFree_is size (within_same_peg.1 (same ▸ within)) inside).above a
    next hab =>
      rw [if_neg hab] at inside
      have route := freeRoute_within (before := none) (after := none) size rfl rfl hab within
      refine (route.hops hab).findAlong_is (fits.length_eq ▸ fits.best)
        (fun _ _ tower _ => (within_freeStep size _ _ tower).symm) ?_ inside
      intro before after _ k tower _ inside
      rw [(freeRecipe_step size _ _ tower).2] at inside
      have := missed_lt (before := before) (after := after) size
      exact byBits_is size tower inside (Nat.mod_eq_of_lt (by omega))

end Hanoi
