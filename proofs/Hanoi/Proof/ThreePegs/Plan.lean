import Hanoi.Model.ThreePegs.Plan
import Hanoi.Proof.ThreePegs.Exact
import Hanoi.Proof.ThreePegs.Routes

/-! # A recipe that picks good routes gives a shortest solution -/
namespace Hanoi

/-- A disk with `n` smaller ones, which start as `s` and end as `t`, is described truly. -/
structure Disk.Fits (disk : Disk) (arcs : Arcs 3) (n : Nat) (s t : Position 3) : Prop where
  /-- Its route is as short as any path. -/
  route : ∀ {a b before after k},
    a = before.getD disk.start → b = after.getD disk.goal → a ≠ b →
    Within arcs (a :: endPosition n s before) (b :: endPosition n t after) k →
    (disk.route a b before after).Within arcs n a b
      (endPosition n s before) (endPosition n t after) k
  /-- The lengths below it are exact. -/
  smaller : ∀ before after, before.isSome ∨ after.isSome →
    Exact arcs (endPosition n s before) (endPosition n t after) (disk.smaller before after)

inductive Recipe.Fits (arcs : Arcs 3) : Recipe → Position 3 → Position 3 → Prop
  | nil : Fits arcs [] [] []
  | cons {disk rest s t} : Disk.Fits disk arcs (List.length rest) s t → Fits arcs rest s t →
      Fits arcs (disk :: rest) (disk.start :: s) (disk.goal :: t)

/-- `Hops … peg hops before k`: from `peg` the disk can make these hops to `b`, and the smaller
disks can get out of the way of each and then to `after`, in `k` moves or fewer. -/
inductive Hops (arcs : Arcs 3) (n : Nat) (s t : Position 3) (b : Peg 3) (after : End) :
    Peg 3 → List (Peg 3 × Peg 3) → End → Nat → Prop
  | done {wait k} : Within arcs (tower n wait) (endPosition n t after) k →
      Hops arcs n s t b after b [] (some wait) k
  | hop {p q hops before i j k} : p ≠ q → arcs p q →
      Within arcs (endPosition n s before) (tower n (third p q)) i →
      Hops arcs n s t b after q hops (third p q) j → i + 1 + j ≤ k →
      Hops arcs n s t b after p ((p, q) :: hops) before k

variable {arcs : Arcs 3} {n k : Nat} {a b : Peg 3} {s t : Position 3} {before after : End}

theorem Route.Within.hops {route : Route} (hab : a ≠ b)
    (within : route.Within arcs n a b (endPosition n s before) (endPosition n t after) k) :
    Hops arcs n s t b after a (route.hops a b) before k := by
  cases route
  · have ⟨arc, _, _, gather, spread, short⟩ := within
    rw [(oneStep_eq hab).1]
    exact .hop hab arc gather (.done spread) short
  · have ⟨arc, arc', _, _, _, gather, carry, spread, short⟩ := within
    rw [(twoSteps_eq hab).1]
    have first := Eq.symm (third_first_hop hab)
    have second := Eq.symm (third_second_hop hab)
    exact .hop (ne_third hab) arc (first ▸ gather)
      (.hop (third_ne hab) arc' (by rw [← first, ← second]; exact carry)
        (.done (second ▸ spread)) .refl) (by omega)

/-- Each step's moves are legal, and as few as any path between its ends takes. -/
def Best (arcs : Arcs 3) (n : Nat) (s t : Position 3) (moves : End → End → List (Move 3)) :=
  ∀ before after {k}, Within arcs (endPosition n s before) (endPosition n t after) k →
    Plays arcs (endPosition n s before) (moves before after) (endPosition n t after) ∧
    (moves before after).length ≤ k

theorem Best.shortest {moves} (best : Best arcs n s t moves) (before after)
    (within : Within arcs (endPosition n s before) (endPosition n t after) k) :
    Shortest arcs (endPosition n s before) (moves before after) (endPosition n t after) :=
  ⟨(best before after within).1, fun other plays => (best before after ⟨other, plays, .refl⟩).2⟩

theorem Hops.plays {hops smaller} (best : Best arcs n s t smaller)
    (along : Hops arcs n s t b after a hops before k) :
    Plays arcs (a :: endPosition n s before) (alongHops (n + 1) smaller hops before after)
      (b :: endPosition n t after) ∧
    (alongHops (n + 1) smaller hops before after).length ≤ k := by
  induction along with
  | done within => exact (best (some _) after within).imp_left (·.over [b])
  | hop distinct arc within _ _ ih =>
    have ⟨clear, _⟩ := best _ (some _) within
    exact ⟨(clear.over [_]).append (.step (Legal.hop n distinct arc) ih.1),
      by simp [alongHops]; omega⟩

theorem Recipe.Fits.best {recipe : Recipe} (fits : recipe.Fits arcs s t) :
    Best arcs recipe.length s t recipe.moves := by
  induction fits with
  | nil => rintro (_ | _) (_ | _) k _ <;> exact ⟨.done, Nat.zero_le k⟩
  | cons disk _ ih =>
    intro before after k
    simp only [List.length_cons, endPosition_succ, Recipe.moves]
    intro within
    split
    next same =>
      rw [same] at within ⊢
      exact (ih before after (within_same_peg.1 within)).imp_left (·.over [_])
    next hab => exact ((disk.route rfl rfl hab within).hops hab).plays ih

end Hanoi
