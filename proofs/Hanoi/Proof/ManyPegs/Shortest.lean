import Hanoi.Proof.ManyPegs.Tower
import Hanoi.Proof.ManyPegs.Transfer

/-! # Where Frame–Stewart is shortest -/
namespace Hanoi

variable {p n : Nat}

theorem psi_bounds_clearing : BoundsClearing (p := 4) psi := by
  intro _ moves _ a b plays hab empty
  obtain ⟨ws, j, walk, _, rfl, rfl, short⟩ := plays.walk
  exact Nat.le_trans (clearBound_psi _ walk
    ⟨by simp, b, by simp, hab.symm, List.forall_mem_map.1 empty⟩ rfl (Nat.le_refl _)) short

/-- It is shortest where half of it is a lower bound on clearing the largest disk. -/
theorem shortest_of_half {bound : Nat → Nat} (pegs : 3 ≤ p)
    (holds : ∀ n, TowerBound p p n (bound n))
    (half : ∀ m, n = m + 1 → towerLength p (m + 1) ≤ 2 * bound m + 1) :
    IsShortestFor (p := p) frameStewart n := by
  intro a b hab
  have ⟨legal, length⟩ := frameStewart_carries pegs n a b hab
  refine ⟨legal, fun other plays => ?_⟩
  obtain _ | n := n
  · simp [length]
  have ⟨ws, j, walk, _, start, goal, short⟩ := plays.walk
  have ⟨size, first⟩ := List.eq_replicate_iff.1 start.symm
  have ⟨_, last⟩ := List.eq_replicate_iff.1 goal.symm
  rw [length_position] at size
  have := walk.carries_tower (bound := bound) (by rwa [List.length_finRange]) hab (by omega)
    fun w mem => ⟨first _ (List.mem_map_of_mem mem), last _ (List.mem_map_of_mem mem)⟩
  have := half n rfl
  simp only [size, Nat.add_sub_cancel] at *; omega

theorem shortest_on_four (n : Nat) : IsShortestFor (p := 4) frameStewart n :=
  shortest_of_half (by decide) towerBound_four fun _ _ => by omega

theorem carried_two_three (q : Nat) :
    carried (q + 3) 2 = q + 2 ∧ carried (q + 3) 3 = (q + 3) * (q + 2) / 2 := by
  induction q with
  | zero => simp
  | succ q ih =>
    have := carried_split (p := q + 3) (by omega) 2; have := carried_split (p := q + 3) (by omega) 3
    simp only [Nat.reduceSub, carried_one] at *
    grind

/-- Up to here no disk moves more than four times, and plain counting is enough. -/
theorem shortest_if_small (pegs : 3 ≤ p) (small : n ≤ p * (p - 1) / 2) :
    IsShortestFor (p := p) frameStewart n := by
  refine shortest_of_half pegs towerBound_counted fun m same => ?_
  obtain ⟨q, rfl⟩ : ∃ q, p = q + 3 := ⟨p - 3, by omega⟩
  have ⟨two, three⟩ := carried_two_three q
  have sum : Sums (m + 1 - carried (q + 3) ·) _ := .of_end (n := 3) rfl fun l le => by
    have := carried_mono pegs le
    simp only [show q + 3 - 1 = q + 2 from rfl] at small; omega
  rw [(sums_towerLength (q + 3) _).eq sum fun _ => rfl]
  simp [partialSum, two]; omega

end Hanoi
