import Hanoi.Proof.ThreePegs.Forced

/-! # The iterative method gives the recursive method's moves -/
namespace Hanoi

variable {n : Nat} {a b peg smallest : Peg 3} {s t : Position 3}
  {move : Move 3} {moves : List (Move 3)}

/-! ## Stacks follow positions -/

def stacksOf : Position 3 → Stacks
  | [], _ => []
  | on :: rest, peg => stacksOf rest peg ++ if peg = on then [rest.length + 1] else []

theorem stacksOf_empty (absent : ∀ on ∈ s, on ≠ peg) : stacksOf s peg = [] := by
  induction s <;> grind [stacksOf]

theorem stacksOf_tower : stacksOf (tower n a) peg = if peg = a then List.range' 1 n else [] := by
  induction n with
  | zero => simp [tower, stacksOf]
  | succ n ih => rw [tower_succ, stacksOf, ih]; split <;> simp [List.range'_concat, Nat.add_comm]

/-- A legal move takes the top disk of its source, and that is smaller than the target's. -/
theorem Legal.tops (legal : Legal free s move t) :
    (∃ rest, stacksOf s move.source = move.disk :: rest) ∧
    ∀ disk ∈ stacksOf s move.target, move.disk < disk := by
  induction legal with
  | largest hab _ clear =>
    simp [stacksOf, hab.symm, stacksOf_empty fun p on => (clear p on).1,
      stacksOf_empty fun p on => (clear p on).2]
  | smaller legal ih =>
    have := legal.disk_le
    obtain ⟨⟨rest, top⟩, larger⟩ := ih
    exact ⟨⟨_, by rw [stacksOf, top]; rfl⟩, by grind [stacksOf]⟩

theorem Legal.stacks (legal : Legal free s move t) : (stacksOf s).play move = stacksOf t := by
  funext peg
  induction legal with
  | largest hab _ clear =>
    have := stacksOf_empty fun p on => (clear p on).1
    have := stacksOf_empty fun p on => (clear p on).2
    grind [stacksOf, Stacks.play]
  | smaller legal ih =>
    have ⟨rest, top⟩ := legal.tops.1
    simp only [stacksOf, ← ih, Stacks.play, legal.length_eq]
    grind

/-! ## One turn -/

/-- The smallest disk, which is last in a position, either moves or is clear of both pegs. -/
theorem Legal.smallest_disk (legal : Legal free s move t) (last : s.getLast? = some smallest) :
    move.source ≠ move.target ∧
    if move.disk = 1 then t.getLast? = some move.target
    else t.getLast? = some smallest ∧ smallest ≠ move.source ∧ smallest ≠ move.target := by
  induction legal with
  | @largest _ _ rest hab _ clear =>
    obtain _ | _ := rest
    · simp [hab]
    · rw [List.getLast?_cons_cons] at last
      simp [hab, last, clear _ (List.mem_of_getLast? last)]
  | smaller legal ih => cases legal <;> exact ih last

/-- The rule for even moves finds any legal move that leaves the smallest disk alone. -/
theorem Legal.forcedPegs_eq (legal : Legal free s move t) (last : s.getLast? = some smallest)
    (large : move.disk ≠ 1) : forcedPegs (stacksOf s) smallest = (move.source, move.target) := by
  have ⟨⟨_, top⟩, larger⟩ := legal.tops
  have ⟨distinct, clear⟩ := legal.smallest_disk last
  rw [if_neg large] at clear
  have order : smallerTop (stacksOf s move.source) (stacksOf s move.target) ∧
      ¬ smallerTop (stacksOf s move.target) (stacksOf s move.source) := by
    cases under : stacksOf s move.target <;> simp_all [smallerTop]; omega
  have others : ∀ smallest source target : Peg 3,
      source ≠ target → smallest ≠ source → smallest ≠ target →
      smallest + 1 = source ∧ third smallest (smallest + 1) = target ∨
      smallest + 1 = target ∧ third smallest (smallest + 1) = source := by decide
  obtain ⟨one, two⟩ | ⟨one, two⟩ := others _ _ _ distinct clear.2.1 clear.2.2 <;>
    rw [forcedPegs, two, one] <;> simp [order]

/-! ## The whole solution -/

/-- The smallest disk circles on the odd moves, rests on the even ones, and makes the last move. -/
inductive Alternates (circle : Peg 3 → Peg 3) : (oddMove : Bool) → Peg 3 → List (Move 3) → Prop
  | done {peg : Peg 3} : Alternates circle false peg []
  | odd {peg : Peg 3} {moves : List (Move 3)} : Alternates circle false (circle peg) moves →
      Alternates circle true peg (⟨1, peg, circle peg⟩ :: moves)
  | even {peg : Peg 3} {move : Move 3} {moves : List (Move 3)} : move.disk ≠ 1 →
      Alternates circle true peg moves → Alternates circle false peg (move :: moves)

/-- Taking turns retraces any legal path to a tower that alternates, and then stops. -/
theorem takeTurns_eq {circle oddMove} (alternates : Alternates circle oddMove smallest moves)
    (plays : Plays free s moves (tower n b)) (last : s.getLast? = some smallest) :
    takeTurns circle (moves.length + 1) oddMove smallest (stacksOf s) = moves := by
  induction alternates generalizing s with
  | @done peg =>
    cases plays
    obtain rfl : peg = b := List.eq_of_mem_replicate (List.mem_of_getLast? last)
    have elsewhere : ∀ peg : Peg 3, peg + 1 ≠ peg ∧ third peg (peg + 1) ≠ peg := by decide
    simp [takeTurns, forcedPegs, stacksOf_tower, elsewhere, smallerTop]
  | odd _ ih =>
    have .step legal rest := plays
    have ⟨_, top⟩ := legal.tops.1
    rw [takeTurns]
    simp only at top
    simp [top, legal.stacks, ih rest (legal.smallest_disk last).2]
  | even large _ ih =>
    have .step legal rest := plays
    have ⟨_, top⟩ := legal.tops.1
    have stays := (legal.smallest_disk last).2
    rw [if_neg large] at stays
    rw [takeTurns]
    simp [legal.forcedPegs_eq last large, top, legal.stacks, ih rest stays.1]

theorem drop_eq_cons {k} (next : moves[k]? = some move) :
    moves.drop k = move :: moves.drop (k + 1) := by
  obtain ⟨inside, rfl⟩ := List.getElem?_eq_some_iff.1 next
  exact List.drop_eq_getElem_cons inside

/-- The recursive solution alternates from the smallest disk's `j`-th move on. -/
theorem recursive_alternates (hab : a ≠ b) (j : Nat) (inside : j < 2 ^ n) :
    Alternates (smallestDiskStep ((n + 1) % 2 = 1) a b) true (circuit (n + 1) a b j)
      ((recursive (n + 1) a b).drop (2 * j)) := by
  rw [drop_eq_cons (recursive_even_index hab inside), ← smallestDiskStep_eq hab]
  refine .odd ?_
  by_cases more : j + 1 < 2 ^ n
  · have next := List.getElem?_eq_getElem (l := recursive (n + 1) a b) (i := 2 * j + 1)
      (by simp; omega)
    rw [drop_eq_cons next, smallestDiskStep_eq hab]
    exact .even (recursive_odd_disk next) (recursive_alternates hab (j + 1) more)
  · rw [List.drop_of_length_le (by simp; omega)]
    exact .done
termination_by 2 ^ n - j

theorem iterative_eq : SameMoves iterative recursive := by
  intro n a b hab
  obtain _ | n := n
  · simp [iterative, takeTurns, recursive]
  rw [iterative, ← length_recursive_succ (a := a) (b := b), ← funext fun _ => stacksOf_tower]
  exact takeTurns_eq (recursive_alternates hab 0 (Nat.two_pow_pos n)) (recursive_plays hab)
    (by simp [tower, List.getLast?_replicate])

end Hanoi
