import Hanoi.Model.ThreePegs.Descent
import Hanoi.Proof.ThreePegs.Recipes

/-! # Following an index down through the lengths finds its move and its position -/
namespace Hanoi

/-- What was found is move `k` of the moves, and the position that the earlier ones lead to. -/
def Found.Is (found : Found) (arcs : Arcs 3) (start : Position 3) (moves : List (Move 3))
    (k : Nat) :=
  ∃ move position, found = some (move, position) ∧
    moves[k]? = some move ∧ Plays arcs start (moves.take k) position

variable {arcs : Arcs 3} {found : Found} {n k : Nat} {a b : Peg 3} {s t : Position 3}
  {before after : End} {first second : List (Move 3)}

theorem Found.Is.above (peg : Peg 3) :
    found.Is arcs s first k → (found.above peg).Is arcs (peg :: s) first k
  | ⟨move, position, is, next, plays⟩ => ⟨move, peg :: position, is ▸ rfl, next, plays.over [peg]⟩

/-! A hop splits a list of moves in three: the first part, the hop, and the second part. -/

theorem Found.Is.before_hop {rest} : found.Is arcs s first k → found.Is arcs s (first ++ rest) k
  | ⟨move, position, is, next, plays⟩ =>
    have ⟨inside, _⟩ := List.getElem?_eq_some_iff.1 next
    ⟨move, position, is, List.getElem?_append_left inside ▸ next,
      List.take_append_of_le_length (Nat.le_of_lt inside) ▸ plays⟩

theorem Found.Is.at_hop (clear : Plays arcs s first (tower n (third a b))) :
    (Found.hop n a b).Is arcs (a :: s) (first ++ ⟨n + 1, a, b⟩ :: second) first.length :=
  ⟨_, _, rfl, by simp, by simpa using clear.over [a]⟩

theorem Found.Is.after_hop (hab : a ≠ b) (arc : arcs a b)
    (clear : Plays arcs s first (tower n (third a b))) (late : first.length < k)
    (is : found.Is arcs (b :: tower n (third a b)) second (k - (first.length + 1))) :
    found.Is arcs (a :: s) (first ++ ⟨n + 1, a, b⟩ :: second) k := by
  obtain ⟨move, position, is, next, plays⟩ := is
  rw [show k = first.length + (k - (first.length + 1) + 1) by omega]
  refine ⟨move, position, is, by simpa [List.getElem?_append_right] using next, ?_⟩
  rw [List.take_length_add_append]
  exact (clear.over [a]).append (.step (Legal.hop n hab arc) plays)

/-- Given the true lengths of the parts, and a way to look inside each, `findAlong` is right. -/
theorem Hops.findAlong_is {hops smaller length find budget}
    (along : Hops arcs n s t b after a hops before budget) (best : Best arcs n s t smaller)
    (lengths : ∀ before after, before.isSome ∨ after.isSome →
      Exact arcs (endPosition n s before) (endPosition n t after) (length before after))
    (finds : ∀ before after {budget k}, before.isSome ∨ after.isSome →
      Within arcs (endPosition n s before) (endPosition n t after) budget →
      k < (smaller before after).length →
      Found.Is (find before after k) arcs (endPosition n s before) (smaller before after) k)
    (inside : k < (alongHops (n + 1) smaller hops before after).length) :
    (findAlong n length find a hops before after k).Is arcs (a :: endPosition n s before)
      (alongHops (n + 1) smaller hops before after) k := by
  induction along generalizing k with
  | done within => exact (finds (some _) after (.inl rfl) within inside).above b
  | @hop p q _ before _ _ _ distinct arc within _ _ ih =>
    have clear := best.shortest before (third p q) within
    simp only [alongHops, List.length_append, List.length_cons] at inside
    simp only [findAlong, alongHops, (lengths _ (some _) (.inr rfl)).eq_length clear, Option.getD]
    split
    next early => exact ((finds _ (some _) (.inr rfl) within early).above p).before_hop
    split
    next now => exact now ▸ .at_hop clear.1
    next => exact .after_hop distinct arc clear.1 (by omega) (ih (by omega))

theorem Recipe.Fits.byIndex_is {recipe : Recipe} {budget} (fits : recipe.Fits arcs s t)
    (within : Within arcs (endPosition recipe.length s before) (endPosition recipe.length t after)
      budget)
    (inside : k < (recipe.moves before after).length) :
    (byIndex recipe before after k).Is arcs (endPosition recipe.length s before)
      (recipe.moves before after) k := by
  induction fits generalizing before after budget k with
  | nil => contradiction
  | cons disk rest ih =>
    simp only [List.length_cons, endPosition_succ, Recipe.moves, byIndex] at within inside ⊢
    split
    next same =>
      rw [if_pos same] at inside
      exact (ih (within_same_peg.1 (same ▸ within)) inside).above _
    next hab =>
      rw [if_neg hab] at inside
      exact ((disk.route rfl rfl hab within).hops hab).findAlong_is rest.best disk.smaller
        (fun _ _ _ _ _ => ih) inside

end Hanoi
