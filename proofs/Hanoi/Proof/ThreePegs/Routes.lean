import Hanoi.Proof.ThreePegs.Hop

/-!
# Two routes are enough

However the largest disk wanders from `a` to `b`, it either hops `a → b` at some time, or hops
`a → c` and later `c → b`. At each hop the smaller disks are a tower on the remaining peg. Strike
out the largest disk's other moves: the smaller disks' moves are still legal, and what is left is
one of the two routes. Nothing here depends on which arcs there are.
-/
namespace Hanoi

/-- The smaller disks go from `s` to `t` while the largest hops `a → b`, in `k` moves or fewer. -/
def InOneStep (arcs : Arcs 3) (n : Nat) (a b : Peg 3) (s t : Position 3) (k : Nat) : Prop :=
  arcs a b ∧ ∃ gather spread,
    Within arcs s (tower n (third a b)) gather ∧
    Within arcs (tower n (third a b)) t spread ∧
    gather + 1 + spread ≤ k

/-- The same, while the largest hops `a → c` and then `c → b`. -/
def InTwoSteps (arcs : Arcs 3) (n : Nat) (a b : Peg 3) (s t : Position 3) (k : Nat) : Prop :=
  arcs a (third a b) ∧ arcs (third a b) b ∧ ∃ gather carry spread,
    Within arcs s (tower n b) gather ∧
    Within arcs (tower n b) (tower n a) carry ∧
    Within arcs (tower n a) t spread ∧
    gather + 1 + carry + 1 + spread ≤ k

def Route.Within : Route → Arcs 3 → Nat → Peg 3 → Peg 3 → Position 3 → Position 3 → Nat → Prop
  | .oneStep => InOneStep
  | .twoSteps => InTwoSteps

variable {arcs : Arcs 3} {n k : Nat} {a b : Peg 3} {s t : Position 3} {moves : List (Move 3)}

/-- Striking out the largest disk's moves leaves a legal path of the others. -/
theorem Plays.without_largest (plays : Plays arcs (a :: s) moves (b :: t)) :
    Within arcs s t moves.length := by
  induction moves generalizing a s with
  | nil => cases plays; exact .refl
  | cons _ _ ih =>
    have .step legal rest := plays
    cases legal with
    | largest => exact (ih rest).mono (by simp)
    | smaller legal => exact (legal.within.trans (ih rest)).mono (by simp; omega)

/-- Every path is at least as long as one of the two routes. -/
theorem Plays.follows_a_route (plays : Plays arcs (a :: s) moves (b :: t)) (hab : a ≠ b)
    (size : s.length = n) :
    InOneStep arcs n a b s t moves.length ∨ InTwoSteps arcs n a b s t moves.length := by
  induction moves generalizing a s with
  | nil => cases plays; contradiction
  | cons _ moves ih =>
    have .step legal rest := plays
    rw [List.length_cons]
    cases legal with
    | smaller legal =>
      -- A smaller disk moves first: count that move as part of the gathering.
      obtain ⟨arc, _, _, gather, spread, _⟩ | ⟨arc, arc', _, _, _, gather, carry, spread, _⟩ :=
        ih rest hab (legal.length_eq.trans size)
      · exact .inl ⟨arc, _, _, legal.within.trans gather, spread, by omega⟩
      · exact .inr ⟨arc, arc', _, _, _, legal.within.trans gather, carry, spread, by omega⟩
    | @largest _ c _ hac arc clear =>
      have gathered : s = tower n (third a c) := size ▸ (out_of_the_way hac).1 clear
      by_cases hcb : c = b
      · -- The largest disk hops straight to `b`.
        subst hcb gathered
        exact .inl ⟨arc, 0, _, .refl, rest.without_largest, by omega⟩
      · -- It hops to the third peg, and has yet to get from there to `b`.
        obtain rfl : c = third a b := (eq_third hab).2 ⟨hac.symm, hcb⟩
        have onward := ih rest hcb size
        rw [third_first_hop hab] at gathered
        rw [InOneStep, InTwoSteps, third_second_hop hab, gathered] at onward
        subst gathered
        obtain ⟨arc', _, _, carry, spread, _⟩ | ⟨_, arc', _, _, _, gather, carry, spread, _⟩ :=
          onward
        · exact .inr ⟨arc, arc', 0, _, _, .refl, carry, spread, by omega⟩
        · -- It goes back to `a` and on to `b`, so the last hop alone would have done.
          exact .inl ⟨arc', _, _, gather.trans carry, spread, by omega⟩

theorem InOneStep.within (hab : a ≠ b) :
    InOneStep arcs n a b s t k → Within arcs (a :: s) (b :: t) k
  | ⟨arc, _, _, gather, spread, short⟩ =>
    (gather.over [a] |>.trans (Legal.hop n hab arc).within |>.trans (spread.over [b])).mono short

theorem InTwoSteps.within (hab : a ≠ b) :
    InTwoSteps arcs n a b s t k → Within arcs (a :: s) (b :: t) k := by
  intro ⟨arc, arc', _, _, _, gather, carry, spread, short⟩
  have first := (Legal.hop n (ne_third hab) arc).within
  have second := (Legal.hop n (third_ne hab) arc').within
  rw [third_first_hop hab] at first
  rw [third_second_hop hab] at second
  exact (gather.over [a] |>.trans first |>.trans (carry.over [_]) |>.trans second
    |>.trans (spread.over [b])).mono short

/-- A largest disk that is already in place can be ignored. -/
theorem within_same_peg : Within arcs (a :: s) (a :: t) k ↔ Within arcs s t k :=
  ⟨fun ⟨_, plays, short⟩ => plays.without_largest.mono short, .over [a]⟩

/-- A largest disk that is out of place needs no more than the two routes. -/
theorem within_other_peg (hab : a ≠ b) (size : s.length = n) :
    Within arcs (a :: s) (b :: t) k ↔ InOneStep arcs n a b s t k ∨ InTwoSteps arcs n a b s t k := by
  refine ⟨fun ⟨_, plays, short⟩ => ?_, fun route => route.elim (·.within hab) (·.within hab)⟩
  obtain ⟨arc, _, _, gather, spread, _⟩ | ⟨arc, arc', _, _, _, gather, carry, spread, _⟩ :=
    plays.follows_a_route hab size
  · exact .inl ⟨arc, _, _, gather, spread, by omega⟩
  · exact .inr ⟨arc, arc', _, _, _, gather, carry, spread, by omega⟩

end Hanoi
