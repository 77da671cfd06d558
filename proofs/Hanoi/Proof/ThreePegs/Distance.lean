import Hanoi.Proof.ThreePegs.AnyArcs
import Hanoi.Proof.ThreePegs.Free

/-! # The distance is exact, whichever formula gives it -/
namespace Hanoi

theorem distance_exact (arcs : Arcs 3) : ∀ s t, s.length = t.length →
    Exact arcs s t (distance arcs s t)
  | [], [], _ => .no_disks
  | a :: s, b :: t, size => by
    have size : s.length = t.length := Nat.succ.inj size
    rw [distance]
    split
    next same => exact same ▸ fun k => (distance_exact arcs s t size k).trans within_same_peg.symm
    next hab =>
      split
      next isFree => exact (freeLength_exact hab size).of_free (arc_of_isFree isFree)
      next => exact Level.cheapest_exact (Level.of_exact size) rfl hab none none

end Hanoi
