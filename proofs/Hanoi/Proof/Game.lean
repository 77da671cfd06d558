import Hanoi.Proof.Tables

/-! # Facts about moves and paths -/
namespace Hanoi

@[simp] theorem length_tower {n peg} : (tower n peg).length = n := List.length_replicate
theorem tower_succ {n peg} : tower (n + 1) peg = peg :: tower n peg := rfl

/-- The position that one end of a step stands for: a tower, or else the one given. -/
def endPosition (n : Nat) (scattered : Position) : Option Peg → Position
  | some peg => tower n peg
  | none => scattered

theorem endPosition_succ {n peg s side} :
    endPosition (n + 1) (peg :: s) side = side.getD peg :: endPosition n s side := by
  cases side <;> rfl

theorem length_endPosition {n s side} (size : s.length = n) :
    (endPosition n s side).length = n := by
  cases side <;> simp [endPosition, size]

variable {arcs : Arcs} {a b : Peg} {s t u : Position} {move : Move} {moves more : List Move}

/-- The largest disk can move exactly when the others are a tower on the third peg. -/
theorem out_of_the_way (hab : a ≠ b) :
    (∀ peg ∈ s, peg ≠ a ∧ peg ≠ b) ↔ s = tower s.length (third a b) := by
  simp [tower, List.eq_replicate_iff, eq_third hab]

theorem Legal.hop (n : Nat) (hab : a ≠ b) (arc : arcs a b) :
    Legal arcs (a :: tower n (third a b)) ⟨n + 1, a, b⟩ (b :: tower n (third a b)) := by
  simpa using Legal.largest (rest := tower n (third a b)) hab arc ((out_of_the_way hab).2 (by simp))

theorem Legal.length_eq (legal : Legal arcs s move t) : t.length = s.length := by
  induction legal <;> simp [*]

theorem Legal.reverse (legal : Legal free s move t) :
    Legal free t ⟨move.disk, move.target, move.source⟩ s := by
  induction legal with
  | largest hab _ clear => exact .largest hab.symm rfl fun peg on => (clear peg on).symm
  | smaller _ ih => exact .smaller ih

theorem Plays.length_eq (plays : Plays arcs s moves t) : s.length = t.length := by
  induction plays with
  | done => rfl
  | step legal _ ih => exact legal.length_eq ▸ ih

theorem Plays.append (first : Plays arcs s moves t) (second : Plays arcs t more u) :
    Plays arcs s (moves ++ more) u := by
  induction first with
  | done => exact second
  | step legal _ ih => exact .step legal (ih second)

theorem Plays.split (plays : Plays arcs s (moves ++ more) u) :
    ∃ t, Plays arcs s moves t ∧ Plays arcs t more u := by
  induction moves generalizing s with
  | nil => exact ⟨s, .done, plays⟩
  | cons _ _ ih =>
    have .step legal rest := plays
    have ⟨t, first, second⟩ := ih rest
    exact ⟨t, .step legal first, second⟩

/-- A path stays legal with a larger disk lying on any peg. -/
theorem Plays.above (peg : Peg) (plays : Plays arcs s moves t) :
    Plays arcs (peg :: s) moves (peg :: t) := by
  induction plays with
  | done => exact .done
  | step legal _ ih => exact .step legal.smaller ih

/-- More arcs allow no fewer paths. -/
theorem Plays.widen {wider : Arcs} (sub : ∀ {a b}, a ≠ b → arcs a b → wider a b)
    (plays : Plays arcs s moves t) : Plays wider s moves t := by
  have widen {s move t} (legal : Legal arcs s move t) : Legal wider s move t := by
    induction legal with
    | largest hab arc clear => exact .largest hab (sub hab arc) clear
    | smaller _ ih => exact .smaller ih
  induction plays with
  | done => exact .done
  | step legal _ ih => exact .step (widen legal) ih

/-- `t` can be reached from `s` in at most `k` moves. -/
def Within (arcs : Arcs) (s t : Position) (k : Nat) : Prop :=
  ∃ moves, Plays arcs s moves t ∧ moves.length ≤ k

variable {i j k : Nat}

theorem Within.refl : Within arcs s s k := ⟨[], .done, Nat.zero_le k⟩

theorem Legal.within (legal : Legal arcs s move t) : Within arcs s t 1 :=
  ⟨[move], .step legal .done, Nat.le_refl 1⟩

theorem Within.mono : Within arcs s t i → i ≤ k → Within arcs s t k
  | ⟨moves, plays, short⟩, le => ⟨moves, plays, Nat.le_trans short le⟩

theorem Within.trans : Within arcs s t i → Within arcs t u j → Within arcs s u (i + j)
  | ⟨_, first, _⟩, ⟨_, second, _⟩ => ⟨_, first.append second, by simp; omega⟩

theorem Within.above (peg : Peg) : Within arcs s t k → Within arcs (peg :: s) (peg :: t) k
  | ⟨moves, plays, short⟩ => ⟨moves, plays.above peg, short⟩

/-- Under `free` a path can be played backwards. -/
theorem Within.reverse : Within free s t k → Within free t s k := by
  intro ⟨moves, plays, short⟩
  refine .mono (i := moves.length) ?_ short
  clear short
  induction plays with
  | done => exact .refl
  | step legal _ ih => exact ih.trans legal.reverse.within

end Hanoi
