import Hanoi.Proof.Descent
import Hanoi.Proof.Distance
import Hanoi.Proof.Iterative

/-!
# The theorems

Each claim of `Hanoi/Spec.lean`, proved of the model in `Hanoi/Model/`.
-/
namespace Hanoi

theorem theorem1 : SolvesTowers recursive := recursive_solves

theorem theorem2 :
    SameMoves iterative recursive ∧ SameMoves binary recursive ∧ EvenMovesAreForced recursive :=
  ⟨iterative_eq, binary_eq, recursive_forced⟩

theorem theorem3 : FindsMoves recursive moveAt ∧ FindsPositions recursive positionAfter :=
  ⟨moveAt_correct, positionAfter_correct⟩

theorem theorem4 (arcs : Arcs) : MeasuresExactly arcs (distance arcs) :=
  measuresExactly_of_exact (distance_exact arcs)

/-! The build fails if any of them comes to rest on more than Lean's three standard axioms. -/

/-- info: 'Hanoi.theorem1' depends on axioms: [propext, Quot.sound] -/
#guard_msgs in #print axioms theorem1

/-- info: 'Hanoi.theorem2' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms theorem2

/-- info: 'Hanoi.theorem3' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms theorem3

/-- info: 'Hanoi.theorem4' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms theorem4

end Hanoi
