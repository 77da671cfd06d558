import Hanoi.Proof.ThreePegs.Rhythm

/-! # Only one legal move leaves the smallest disk alone -/
namespace Hanoi

variable {arcs : Arcs 3} {s t u : Position 3} {move other : Move 3} {moves : List (Move 3)}

/-- A move leads to one position only. -/
theorem Legal.result (legal : Legal arcs s move t) :
    t = s.set (s.length - move.disk) move.target := by
  induction legal with
  | largest => simp
  | smaller legal ih => simp [Nat.succ_sub legal.disk_le, ← ih]

/-- So does a list of moves. -/
theorem Plays.unique (one : Plays arcs s moves t) (two : Plays arcs s moves u) : t = u := by
  induction one with
  | done => cases two; rfl
  | step legal _ ih =>
    have .step legal' rest := two
    exact ih (legal.result ▸ legal'.result ▸ rest)

/-- In a tower only the smallest disk can move. -/
theorem Legal.of_tower {peg} (legal : Legal arcs s move t) (all : ∀ p ∈ s, p = peg) :
    move.disk = 1 := by
  induction legal with
  | @largest _ _ rest _ _ clear =>
    obtain _ | ⟨next, _⟩ := rest
    · rfl
    · exact absurd ((all next (by simp)).trans (all _ (.head _)).symm) (clear next (.head _)).1
  | smaller _ ih => exact ih fun p on => all p (.tail _ on)

/-- While the largest disk can move, the others are a tower, so of them only the smallest can. -/
theorem Legal.forced (one : Legal arcs s move t) (two : Legal arcs s other u)
    (large : move.disk ≠ 1) (large' : other.disk ≠ 1) : move = other := by
  induction one generalizing u with
  | @largest a b rest hab _ clear =>
    cases two with
    | @largest _ b' _ hab' _ clear' =>
      obtain _ | ⟨peg, _⟩ := rest
      · exact absurd rfl large
      · have one_left : ∀ a b b' peg : Peg 3,
            a ≠ b → a ≠ b' → peg ≠ a ∧ peg ≠ b → peg ≠ a ∧ peg ≠ b' → b = b' := by decide
        rw [one_left a b b' peg hab hab' (clear _ (.head _)) (clear' _ (.head _))]
    | smaller two => exact absurd (two.of_tower fun p on => (eq_third hab).2 (clear p on)) large'
  | smaller one ih =>
    cases two with
    | largest hab _ clear =>
      exact absurd (one.of_tower fun p on => (eq_third hab).2 (clear p on)) large
    | smaller two => exact ih two large

/-- Each move of a path is legal where the moves before it lead. -/
theorem Plays.legal_at {k} (plays : Plays arcs s moves u) (before : Plays arcs s (moves.take k) t)
    (next : moves[k]? = some move) : ∃ after, Legal arcs t move after := by
  obtain ⟨inside, rfl⟩ := List.getElem?_eq_some_iff.1 next
  rw [← List.take_append_drop k moves, List.drop_eq_getElem_cons inside] at plays
  have ⟨_, before', .step legal _⟩ := plays.split
  exact ⟨_, before'.unique before ▸ legal⟩

theorem recursive_disk_pos {n a b} (mem : move ∈ recursive n a b) : 0 < move.disk := by
  induction n generalizing a b <;> grind [recursive]

/-- The moves at odd indices leave the smallest disk alone. -/
theorem recursive_odd_disk {n a b j} (next : (recursive (n + 1) a b)[2 * j + 1]? = some move) :
    move.disk ≠ 1 := by
  rw [recursive_odd_index] at next
  obtain ⟨smaller, found, rfl⟩ := Option.map_eq_some_iff.1 next
  have := recursive_disk_pos (List.mem_of_getElem? found)
  simp [Move.larger]; omega

theorem recursive_forced : EvenMovesAreForced recursive := by
  intro n a b k hab inside odd position before move
  obtain _ | n := n
  · contradiction
  obtain ⟨j, rfl⟩ : ∃ j, k = 2 * j + 1 := ⟨k / 2, by omega⟩
  have next := List.getElem?_eq_getElem (length_recursive (a := a) (b := b) ▸ inside)
  have large := recursive_odd_disk next
  have ⟨after, legal⟩ := (recursive_plays hab).legal_at before next
  rw [next, Option.some_inj]
  exact ⟨fun same => same ▸ ⟨large, after, legal⟩,
    fun ⟨large', _, legal'⟩ => legal.forced legal' large large'⟩

end Hanoi
