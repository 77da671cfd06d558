import Hanoi.Proof.ThreePegs.Bits
import Hanoi.Proof.ThreePegs.Distance

/-! # Any move and any position of a solution, whichever descent finds it -/
namespace Hanoi

variable {arcs : Arcs 3} {k : Nat} {s t : Position 3}

theorem find_is (reachable : Reachable arcs s t) (inside : k < (solve arcs s t).length) :
    (find arcs s t k).Is arcs s (solve arcs s t) k := by
  have size := reachable.length_eq
  by_cases isFree : isFree arcs <;> simp only [find, solve, isFree] at inside ⊢
  · have ⟨moves, plays⟩ := reachable.free
    have ⟨move, position, is, next, plays⟩ := underFree_is size ⟨moves, plays, .refl⟩ inside
    exact ⟨move, position, is, next, plays.widen fun hab _ => arc_of_isFree isFree hab⟩
  · have ⟨moves, plays⟩ := reachable
    exact (levelRecipe_fits size).byIndex_is (before := none) (after := none)
      ⟨moves, plays, .refl⟩ inside

theorem moveAt_correct : FindsMoves arcs (solve arcs) (moveAt arcs) := by
  intro s t k reachable inside
  have ⟨_, _, is, next, _⟩ := find_is reachable inside
  rw [moveAt, is, next]
  rfl

theorem positionAfter_correct : FindsPositions arcs (solve arcs) (positionAfter arcs) := by
  intro s t k reachable inside
  have shortest := solve_shortest s t reachable
  rw [positionAfter, (distance_exact arcs s t reachable.length_eq).eq_length shortest]
  split
  next last =>
    rw [← Option.some.inj last, List.take_length]
    exact shortest.1
  next earlier =>
    have ⟨_, _, is, _, plays⟩ := find_is (k := k) reachable (by grind)
    rwa [is]

end Hanoi
