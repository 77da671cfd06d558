import Hanoi.Model.ManyPegs.Subproblems
import Hanoi.Proof.ManyPegs.Tiers

/-!
# The arithmetic of Ψ

Bousch defines Ψ as a maximum. The Rust adds up its gains instead, which makes it a series like
that of the tower length. His lemmas then hold term by term.
-/
namespace Hanoi

variable {p k l n r : Nat} {a b : Peg p} {s t : Position p}

/-! ## Triangular numbers -/

abbrev triangle (l : Nat) : Nat := carried 4 l

theorem triangle_pred (l : Nat) : triangle l = triangle (l - 1) + l := by
  simpa using carried_split (Nat.le_refl 3) l

theorem triangle_mono (le : k ≤ l) : triangle k + (l - k) ≤ triangle l :=
  carried_mono (by decide) le

theorem triangle_eq (l : Nat) : l * (l + 1) / 2 = triangle l := by
  induction l with
  | zero => rfl
  | succ l _ => have := triangle_pred (l + 1); grind

theorem exists_root (n : Nat) : ∃ r, triangle r ≤ n ∧ n < triangle (r + 1) :=
  ⟨_, fullTiers_spec (by decide) n⟩

/-! ## Counting the large disks -/

theorem above_append (k : Nat) (a : Peg p) (s t : Position p) :
    above k a (s ++ t) = above (k - t.length) a s + above k a t := by
  simp only [above, List.take_append, List.count_append, List.length_append]
  congr 2
  · simp only [List.take_eq_take_iff]; omega
  · congr 1; omega

theorem above_bounds (k : Nat) (a : Peg p) (s : Position p) :
    above k a s ≤ s.length - k ∧ above k a s ≤ s.count a ∧ s.count a ≤ above k a s + k := by
  have split := congrArg (List.count a) (List.take_append_drop (s.length - k) s)
  have := List.count_le_length (a := a) (l := s.take (s.length - k))
  have := List.count_le_length (a := a) (l := s.drop (s.length - k))
  simp only [above, List.count_append, List.length_take, List.length_drop] at *
  omega

theorem above_mono (le : k ≤ l) : above l a s ≤ above k a s :=
  (List.take_sublist_take_left (by omega)).count_le a

/-- Where all disks stand on two pegs, every large one is counted for one of them. -/
theorem above_two_pegs (k : Nat) (two : ∀ peg ∈ s, peg = a ∨ peg = b) :
    s.length ≤ above k a s + above k b s + k := by
  have all (s : Position p) (two : ∀ peg ∈ s, peg = a ∨ peg = b) :
      s.length ≤ s.count a + s.count b := by
    induction s with
    | nil => simp
    | cons peg _ _ => have := two peg (.head _); grind
  have := all (s.take (s.length - k)) fun peg mem => two peg (List.mem_of_mem_take mem)
  simp only [above, List.length_take] at *; omega

/-! ## Ψ -/

theorem sums_psi (s : Position p) (a : Peg p) :
    Sums (fun l => above (triangle l) a s - l) (psi s a) := by
  suffices ∀ fuel l, s.length ≤ fuel + l → Sums (fun l => above (triangle l) a s - l)
      (gains s a fuel (l + 1) + partialSum (fun l => above (triangle l) a s - l) (l + 1)) by
    simpa [psi, partialSum, above] using this s.length 0 (by simp)
  intro fuel
  induction fuel with
  | zero =>
    exact fun l _ => .of_end (Nat.zero_add _).symm fun k _ => by
      have := above_bounds (triangle k) a s; omega
  | succ fuel ih =>
    intro l enough
    simp only [gains, triangle_eq]
    split
    · refine .of_end (Nat.zero_add _).symm fun k le => ?_
      have := above_mono (a := a) (s := s) (Nat.le_of_add_right_le (triangle_mono le)); omega
    · have := ih (l + 1) (by omega)
      rwa [partialSum, ← Nat.add_assoc, Nat.add_comm, ← Nat.add_assoc] at this

/-- Larger disks on other pegs do not count. -/
theorem psi_append (none : s.count a = 0) : psi (s ++ t) a = psi t a :=
  (sums_psi _ a).eq (sums_psi t a) fun l => by
    have := above_bounds (triangle l - t.length) a s; rw [above_append]; omega

/-- Four pegs are no worse than three. -/
theorem psi_le_three_pegs (s : Position p) (a : Peg p) : psi s a ≤ 2 ^ s.count a - 1 :=
  (sums_psi s a).le (sums_towerLength 3 _) fun l => by
    have := above_bounds (triangle l) a s; simp only [carried_three]; omega

/-- Where few disks are large, the largest adds little. -/
theorem psi_cons_le (few : (a :: s).count a ≤ r + 1) (small : t.length ≤ triangle (r + 1)) :
    psi (a :: s ++ t) a ≤ psi (s ++ t) a + 2 ^ r :=
  Nat.one_mul (2 ^ r) ▸ (sums_psi _ a).le ((sums_psi _ a).add (.const 1 r)) fun l => by
    have := above_append (triangle l) a [a] (s ++ t)
    have := above_bounds (triangle l - (s ++ t).length) a [a]
    have := above_append (triangle l) a (a :: s) t
    have := above_bounds (triangle l - t.length) a (a :: s)
    have := above_bounds (triangle l) a t
    have := triangle_mono (k := r + 1) (l := l)
    simp only [List.cons_append, List.nil_append, List.count_singleton_self] at *
    split <;> omega

/-- Some larger disks add no more than they would to a tower. -/
theorem psi_append_le (few : s.count a ≤ k + 1) (many : triangle k ≤ t.length) :
    2 * psi (s ++ t) a + towerLength 4 (t.length + 1) ≤
      2 * psi t a + towerLength 4 (t.length + 1 + (k + 1)) :=
  ((sums_psi _ a).double.add (sums_towerLength 4 _)).le
      ((sums_psi _ a).double.add (sums_towerLength 4 _)) fun l => by
    have := above_bounds (triangle (l - 1) - t.length) a s
    have := above_bounds (triangle (l - 1)) a t
    have := triangle_mono (k := l - 1) (l := k)
    have := triangle_pred l
    simp only [above_append, triangle] at *
    omega

/-- Two pegs that hold `n` disks between them take about a quarter of a tower's moves to clear. -/
theorem two_stacks (n : Nat) (shared : ∀ k, n ≤ above k a s + above k b t + k + 3) :
    towerLength 4 n ≤ 4 * (psi s a + psi t b) + 5 := by
  have := (sums_towerLength 4 n).le
    (((sums_psi s a).add (sums_psi t b)).double.double.add ((Sums.const 2 1).add (.const 1 0)))
    fun l => by
      have := shared (triangle (l - 1 - 1))
      have := triangle_pred l; have := triangle_pred (l - 1)
      simp only [triangle] at *
      split <;> split <;> omega
  omega

theorem pow_le_towerLength (many : triangle r ≤ n) : 4 * 2 ^ r + 1 ≤ towerLength 4 (n + 3) := by
  refine Nat.le_trans ?_
    ((sums_towerLength 4 (triangle r + 3)).le (sums_towerLength 4 _) (by omega))
  obtain _ | _ | r := r
  · decide
  · decide
  have := ((Sums.const 3 (r + 2)).add ((Sums.const 2 (r + 1)).add (.const 1 0))).le
    (sums_towerLength 4 (triangle (r + 2) + 3)) fun l => by
      have := triangle_mono (k := l) (l := r + 1)
      have := triangle_mono (k := l) (l := r + 2)
      have := triangle_pred (r + 2)
      have := le_carried (p := 4) (by decide) (r + 1)
      grind
  grind

/-- Where all disks stand on two pegs. -/
theorem pow_le_two_stacks (a b : Peg p) (many : triangle r ≤ s.length)
    (two : ∀ peg ∈ s, peg = a ∨ peg = b) : 2 ^ r ≤ psi s a + psi s b + 1 := by
  have := two_stacks (s.length + 3) fun k => Nat.add_le_add_right (above_two_pegs k two) 3
  have := pow_le_towerLength many
  omega

theorem psi_tower (n : Nat) (a : Peg p) : towerLength 4 (n + 1) = 2 * psi (tower n a) a + 1 :=
  (sums_towerLength 4 _).eq ((sums_psi _ a).double.add (.const 1 0)) fun l => by
    have := triangle_pred l
    simp only [above, tower, List.take_replicate, List.count_replicate_self, List.length_replicate,
      triangle] at *
    split
    · simp_all
    · omega

end Hanoi
