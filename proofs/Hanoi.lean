import Hanoi.Proof.Binary
import Hanoi.Proof.Find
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

/-- Between towers the solver gives that same sequence. It finds any move and any position of it,
and of every other solution. -/
theorem theorem3 :
    SameMoves (fun n a b => solve free (tower n a) (tower n b)) recursive ∧
    ∀ arcs, FindsMoves arcs (solve arcs) (moveAt arcs) ∧
      FindsPositions arcs (solve arcs) (positionAfter arcs) :=
  ⟨solve_towers, fun _ => ⟨moveAt_correct, positionAfter_correct⟩⟩

theorem theorem4 (arcs : Arcs) : MeasuresExactly arcs (distance arcs) :=
  measuresExactly_of_exact (distance_exact arcs)

theorem theorem5 (arcs : Arcs) : SolvesShortest arcs (solve arcs) := solve_shortest

/-! The build fails if any of them comes to rest on more than Lean's three standard axioms. -/

/-- info: 'Hanoi.theorem1' depends on axioms: [propext, Quot.sound] -/
#guard_msgs in #print axioms theorem1

/-- info: 'Hanoi.theorem2' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms theorem2

/-- info: 'Hanoi.theorem3' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms theorem3

/-- info: 'Hanoi.theorem4' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms theorem4

/-- info: 'Hanoi.theorem5' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms theorem5

end Hanoi
