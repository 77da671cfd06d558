import Hanoi.Proof.ManyPegs.Tower

/-! # Every entry of the tables is a true bound, however the disks are split -/
namespace Hanoi

variable {p count disks : Nat}

theorem raise_bounds (pays : Nat → Bool) (fuel large : Nat) (fits : 0 < large ∧ large < disks) :
    0 < raise pays disks fuel large ∧ raise pays disks fuel large < disks := by
  fun_induction raise <;> grind

theorem fill_holds {pays entry} (claim : Nat → Nat → Prop) (zero : ∀ n, claim n 0) (one : claim 1 1)
    (step : ∀ (table : Array Nat) large, (∀ n, claim n table[n]!) → 0 < large → large < table.size →
      claim table.size (entry table large)) (n : Nat) : claim n (fill pays entry disks).1[n]! := by
  suffices (∀ n, claim n (fill pays entry disks).1[n]!) ∧
    0 < (fill pays entry disks).2 ∧ (fill pays entry disks).2 < (fill pays entry disks).1.size from
    this.1 n
  unfold fill
  induction disks - 1 with
  | zero => exact ⟨fun | 0 | _ + 2 => zero _ | 1 => one, by simp [Nat.repeat]⟩
  | succ k ih =>
    rw [Nat.repeat]
    generalize Nat.repeat _ k _ = state at *
    obtain ⟨table, large⟩ := state
    have fits := raise_bounds (pays table) table.size large ih.2
    refine ⟨fun n => ?_, by simp at fits ⊢; omega⟩
    have := step table _ ih.1 fits.1 fits.2
    have := ih.1 n
    simp only [getElem!_def, Array.getElem?_push] at *
    grind

theorem narrow_le (x : Nat) : narrow x ≤ x := Nat.min_le_left ..

theorem moveAllTable_holds {fewer : Array Nat} (holds : ∀ n, MoveAllBound p count n fewer[n]!) :
    ∀ n, MoveAllBound p (count + 1) n (moveAllTable fewer disks)[n]! := by
  refine fill_holds _ (fun _ => .zero) (.each 1) fun table large earlier _ _ => ?_
  refine .max (.mono ?_ (narrow_le _)) (.mono ?_ (narrow_le _))
  · conv => arg 3; rw [show table.size = table.size - large + large by omega]
    exact .halves (.mono (earlier _) (by omega)) (.mono (holds large) (by omega))
  · conv => arg 3; rw [show table.size = table.size - 1 + 1 by omega]
    exact .succ (earlier _)

theorem clearTable_holds {fewer moveAll : Array Nat} (holds : ∀ n, TowerBound p count n fewer[n]!)
    (again : ∀ n, MoveAllBound p (count + 1) n moveAll[n]!) :
    ∀ n, TowerBound p (count + 1) n (clearTable fewer moveAll (count + 1) disks)[n]! := by
  refine fill_holds _ (fun _ => .zero) (.mono (towerBound_counted 1) (by omega))
    fun table large earlier _ _ => ?_
  have split large (fits : 0 < large ∧ large < table.size) : TowerBound p (count + 1) table.size
      (table[table.size - large]! + min (moveAll[table.size - large]! + table[large]!)
        fewer[large]!) := by
    conv => arg 3; rw [show table.size = large + (table.size - large) by omega]
    exact .split fits.1 (earlier _) (again _) (earlier _) (holds _)
  refine .max (.max (.mono (split large (by omega)) ?_)
    (.mono (split (min (large + 1) (table.size - 1)) (by omega)) ?_)) (towerBound_counted _) <;>
  simp only [narrow] <;> omega

theorem BoundTable.holds (disks extra n : Nat) :
    TowerBound p (extra + 4) n (BoundTable.of disks extra).clear[n]! ∧
    MoveAllBound p (extra + 4) n (BoundTable.of disks extra).moveAll[n]! := by
  induction extra generalizing n with
  | zero =>
    have entry (bound : Nat → Nat) :
        (Array.ofFn (n := disks + 1) fun n => narrow (bound n))[n]! ≤ bound n := by
      simp only [getElem!_def, Array.getElem?_ofFn]
      by_cases inside : n < disks + 1 <;> simp [inside, narrow_le]
    exact ⟨.mono (towerBound_four n) (entry fun n => towerLength 4 (n + 1) / 2),
      .mono (moveAllBound_four n) (entry _)⟩
  | succ extra ih =>
    have moveAll := moveAllTable_holds (disks := disks) (ih · |>.2)
    exact ⟨clearTable_holds (ih · |>.1) moveAll n, moveAll n⟩

structure Subproblems.Hold (bounds : Subproblems p) : Prop where
  tower : ∀ {ws i j a b}, Walk (List.finRange p) ws i j → a ≠ b → 0 < ws.length →
    (∀ w ∈ ws, w i = a ∧ w j = b) → bounds.tower ws.length ≤ cost ws i j
  clear : ∀ n, ClearBound p n bounds.clear
  moveAll : ∀ n, MoveAllBound p p n (bounds.moveAll n)

theorem Subproblems.hold (pegs : 4 ≤ p) (disks : Nat) : (Subproblems.of p disks).Hold := by
  unfold Subproblems.of
  split
  · subst p
    refine ⟨fun {ws _ _ a _} walk hab some all => ?_, clearBound_psi, moveAllBound_four⟩
    have := walk.carries_tower towerBound_four hab some all
    have := psi_tower (ws.length - 1) a
    simp only [Nat.sub_add_cancel some] at *; omega
  · have holds := BoundTable.holds (p := p) disks (p - 4)
    rw [Nat.sub_add_cancel pegs] at holds
    exact ⟨fun walk => walk.carries_tower (bound := ((BoundTable.of disks (p - 4)).clear[·]!))
        (by simpa using fun n => (holds n).1),
      clearBound_of_towers (holds · |>.1), (holds · |>.2)⟩

end Hanoi
