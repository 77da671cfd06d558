import Hanoi.Proof.ManyPegs.Walk

/-! # Clearing a peg, so that a larger disk can move -/
namespace Hanoi

variable {p i j n t : Nat} {big : Track p} {ws : List (Track p)} {a b : Peg p} {pegs : List (Peg p)}
  {bound : Position p → Peg p → Nat}

/-- At time `t`, the peg `a` is empty, and so is one other. -/
def Cleared (pegs : List (Peg p)) (ws : List (Track p)) (t : Nat) (a : Peg p) : Prop :=
  a ∈ pegs ∧ ∃ b ∈ pegs, b ≠ a ∧ ∀ w ∈ ws, w t ≠ a ∧ w t ≠ b

theorem Cleared.sublist {some} : Cleared pegs ws t a → some.Sublist ws → Cleared pegs some t a
  | ⟨mem, b, mem', other, empty⟩, sub => ⟨mem, b, mem', other, fun w on => empty w (sub.mem on)⟩

/-- A disk moves at time `t`, and so its two pegs are clear of the smaller ones. -/
structure Hop (pegs : List (Peg p)) (ws : List (Track p)) (t : Nat) (a b : Peg p) : Prop where
  ends : a ≠ b ∧ a ∈ pegs ∧ b ∈ pegs
  empty : ∀ w ∈ ws, w t ≠ a ∧ w t ≠ b

theorem Hop.sublist {some} (hop : Hop pegs ws t a b) (sub : some.Sublist ws) :
    Hop pegs some t a b :=
  ⟨hop.ends, fun w mem => hop.empty w (sub.mem mem)⟩

theorem Hop.source (hop : Hop pegs ws t a b) : Cleared pegs ws t a :=
  ⟨hop.ends.2.1, b, hop.ends.2.2, hop.ends.1.symm, hop.empty⟩

theorem Hop.target (hop : Hop pegs ws t a b) : Cleared pegs ws t b :=
  ⟨hop.ends.2.2, a, hop.ends.2.1, hop.ends.1, fun w mem => (hop.empty w mem).symm⟩

theorem Walk.hop (walk : Walk pegs (big :: ws) i j) (moves : big t ≠ big (t + 1))
    (le : i ≤ t ∧ t < j := by omega) : Hop pegs ws t (big t) (big (t + 1)) :=
  ⟨⟨moves, walk.on big (.head _) _ le.1 (by omega), walk.on big (.head _) _ (by omega) le.2⟩,
    fun _ mem => (List.rel_of_pairwise_cons walk.legal mem t moves).2⟩

theorem Walk.leaves (walk : Walk pegs (big :: ws) i j) (away : big i ≠ big j) :
    ∃ t, i ≤ t ∧ t < j ∧ big t = big i ∧ Hop pegs ws t (big i) (big (t + 1)) := by
  have ⟨t, early, late, on, off⟩ := exists_change (big · = big i) rfl away.symm walk.le
  exact ⟨t, early, late, on, on ▸ walk.hop (by grind)⟩

theorem Walk.arrives (walk : Walk pegs (big :: ws) i j) (away : big i ≠ big j) :
    ∃ t, i ≤ t ∧ t < j ∧ big (t + 1) = big j ∧ Hop pegs ws t (big t) (big j) := by
  have ⟨t, early, late, off, on⟩ := exists_change (big · ≠ big j) away (· rfl) walk.le
  have on := Decidable.not_not.1 on
  exact ⟨t, early, late, on, on ▸ walk.hop (by grind)⟩

/-- With `count` pegs and up to `n` disks, clearing a peg takes at least `bound` moves. -/
def ClearBound (count n : Nat) (bound : Position p → Peg p → Nat) : Prop :=
  ∀ ⦃pegs ws i j a⦄, Walk pegs ws i j → Cleared pegs ws j a → pegs.length = count →
    ws.length ≤ n → bound (position ws i) a ≤ cost ws i j

/-- It takes as many to get from a cleared peg to the position. -/
theorem ClearBound.backwards {count} (holds : ClearBound count n bound) (walk : Walk pegs ws i j)
    (cleared : Cleared pegs ws i a) (size : pegs.length = count) (few : ws.length ≤ n) :
    bound (position ws j) a ≤ cost ws i j := by
  have ⟨back, walk, same, ends⟩ := walk.backwards
  have := holds (a := a) walk (by simpa [Cleared, ends] using cleared) size (by simpa)
  simpa [position, Function.comp_def, ends, same] using this

/-- Of distinct pegs, some are known, and the rest can be named. -/
theorem exists_other_pegs (known : List (Peg p)) (nodup : pegs.Nodup) (distinct : known.Nodup)
    (mem : ∀ a ∈ known, a ∈ pegs) : ∃ others, pegs.Perm (known ++ others) := by
  induction known generalizing pegs with
  | nil => exact ⟨pegs, .refl _⟩
  | cons a known ih =>
    have ⟨others, same⟩ := ih (nodup.erase a) distinct.of_cons (by grind [nodup.mem_erase_iff])
    exact ⟨others, (List.perm_cons_erase (mem a (.head _))).trans (same.cons a)⟩

theorem exists_last_peg (known : List (Peg p)) (nodup : pegs.Nodup)
    (size : pegs.length = known.length + 1) (distinct : known.Nodup) (mem : ∀ a ∈ known, a ∈ pegs) :
    ∃ last, last ∉ known ∧ ∀ a, a ∈ pegs ↔ a ∈ known ∨ a = last := by
  have ⟨others, same⟩ := exists_other_pegs known nodup distinct mem
  obtain ⟨last, rfl⟩ := List.length_eq_one_iff.1 (show others.length = 1 by grind [same.length_eq])
  exact ⟨last, by grind [same.nodup nodup], by simp [same.mem_iff]⟩

/-- On three pegs, the disks on a peg are a tower to carry. -/
theorem clearBound_three (n : Nat) : ClearBound (p := p) 3 n fun s a => 2 ^ s.count a - 1 := by
  induction n with
  | zero => intro _ ws _ _ _ _ _ _ _; simp_all
  | succ n ih =>
    intro pegs ws i j a walk cleared size few
    obtain _ | ⟨big, ws⟩ := ws
    · simp
    by_cases on : big i ≠ a
    · have := ih walk.tail (cleared.sublist (by simp)) size (by grind)
      simp [on] at this ⊢; omega
    obtain rfl : big i = a := Decidable.not_not.1 on
    have ⟨_, b, _, _, empty⟩ := cleared
    have ⟨t, _, _, still, leaving⟩ := walk.leaves (by grind)
    have ⟨t', _, _, _, arriving⟩ := (walk.during t j).arrives (by grind)
    have before := ih (walk.tail.during i t) leaving.source size (by grind)
    have after := ClearBound.backwards ih (walk.tail.during t' j) arriving.target size (by grind)
    have ⟨c, _, three⟩ := exists_last_peg [big i, b] walk.nodup size (by grind) (by grind)
    have final w (mem : w ∈ big :: ws) : w j = c := by
      have := walk.on w mem j walk.le (Nat.le_refl j); grind
    have : 2 ^ (position ws i).count (big i) ≤ 2 ^ (position ws j).count (big j) := by
      rw [count_of_all (t := j) (by grind)]
      exact Nat.pow_le_pow_right (by decide) (length_position (t := i) ▸ List.count_le_length)
    have := big.moves_pos i j (show big i ≠ big j by grind)
    have := cost_split ws i t j; have := cost_split ws t t' j
    simp only [position_cons, List.count_cons_self, cost_cons] at before after ⊢
    omega

end Hanoi
