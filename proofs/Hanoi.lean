import Hanoi.Proof.ManyPegs.Exchange
import Hanoi.Proof.ManyPegs.LowerBound
import Hanoi.Proof.ManyPegs.Shortest
import Hanoi.Proof.ThreePegs.Binary
import Hanoi.Proof.ThreePegs.Find
import Hanoi.Proof.ThreePegs.Iterative

/-!
# The theorems

Each claim of `Hanoi/Spec.lean`, proved of the model in `Hanoi/Model/`.
-/
namespace Hanoi

/-! ## Three pegs -/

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

theorem theorem4 (arcs : Arcs 3) : MeasuresExactly arcs (distance arcs) :=
  measuresExactly_of_exact (distance_exact arcs)

theorem theorem5 (arcs : Arcs 3) : SolvesShortest arcs (solve arcs) := solve_shortest

/-! ## More pegs -/

variable {p : Nat}

theorem theorem6 (pegs : 3 ≤ p) : IsFrameStewart towerLength ∧
    CarriesTowers (p := p) frameStewart (towerLength p) ∧
    FindsInTowers (p := p) frameStewart findInFrameStewart :=
  ⟨towerLength_isFrameStewart, frameStewart_carries pegs, findInFrameStewart_finds pegs⟩

/-- Bousch's theorem. -/
theorem theorem7 : BoundsClearing (p := 4) psi ∧ ∀ n, IsShortestFor (p := 4) frameStewart n :=
  ⟨psi_bounds_clearing, shortest_on_four⟩

theorem theorem8 (pegs : 4 ≤ p) : BoundsSolutions (p := p) lowerBound := lowerBound_holds pegs

theorem theorem9 (pegs : 3 ≤ p) : ∀ n ≤ p * (p - 1) / 2, IsShortestFor (p := p) frameStewart n :=
  fun _ => shortest_if_small pegs

theorem theorem10 (arcs : Arcs p) (start goal : Position p) : KeepsEnough arcs start goal :=
  keeps_enough arcs start goal

/-! The build fails if any of them comes to rest on more than Lean's three standard axioms. -/

theorem theorems : True :=
  have := theorem1; have := theorem2; have := theorem3; have := theorem4; have := theorem5
  have := @theorem6; have := theorem7; have := @theorem8; have := @theorem9; have := @theorem10
  trivial

/-- info: 'Hanoi.theorems' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms theorems

end Hanoi
