import Hanoi.Spec

/-! # Facts about moves and paths, on any number of pegs -/
namespace Hanoi

variable {p : Nat}

@[simp] theorem length_tower {n} {peg : Peg p} : (tower n peg).length = n := List.length_replicate
theorem tower_succ {n} {peg : Peg p} : tower (n + 1) peg = peg :: tower n peg := rfl

theorem tower_add {m n} {peg : Peg p} : tower (m + n) peg = tower m peg ++ tower n peg :=
  List.replicate_append_replicate.symm

variable {arcs : Arcs p} {s t u : Position p} {move : Move p} {moves more : List (Move p)}

theorem Legal.length_eq (legal : Legal arcs s move t) : t.length = s.length := by
  induction legal <;> simp [*]

theorem Legal.disk_le (legal : Legal arcs s move t) : move.disk ≤ s.length := by
  induction legal <;> simp; omega

theorem Legal.reverse (legal : Legal free s move t) :
    Legal free t ⟨move.disk, move.target, move.source⟩ s := by
  induction legal with
  | largest hab _ clear => exact .largest hab.symm rfl fun peg on => (clear peg on).symm
  | smaller _ ih => exact .smaller ih

theorem Legal.over (large : Position p) (legal : Legal arcs s move t) :
    Legal arcs (large ++ s) move (large ++ t) := by
  induction large with
  | nil => exact legal
  | cons _ _ ih => exact ih.smaller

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

/-- A path stays legal with larger disks lying on any pegs. -/
theorem Plays.over (large : Position p) (plays : Plays arcs s moves t) :
    Plays arcs (large ++ s) moves (large ++ t) := by
  induction plays with
  | done => exact .done
  | step legal _ ih => exact .step (legal.over large) ih

/-- More arcs allow no fewer paths. -/
theorem Plays.widen {wider : Arcs p} (sub : ∀ {a b}, a ≠ b → arcs a b → wider a b)
    (plays : Plays arcs s moves t) : Plays wider s moves t := by
  have widen {s move t} (legal : Legal arcs s move t) : Legal wider s move t := by
    induction legal with
    | largest hab arc clear => exact .largest hab (sub hab arc) clear
    | smaller _ ih => exact .smaller ih
  induction plays with
  | done => exact .done
  | step legal _ ih => exact .step (widen legal) ih

/-- `t` can be reached from `s` in at most `k` moves. -/
def Within (arcs : Arcs p) (s t : Position p) (k : Nat) : Prop :=
  ∃ moves, Plays arcs s moves t ∧ moves.length ≤ k

variable {i j k : Nat}

theorem Within.refl : Within arcs s s k := ⟨[], .done, Nat.zero_le k⟩

theorem Legal.within (legal : Legal arcs s move t) : Within arcs s t 1 :=
  ⟨[move], .step legal .done, Nat.le_refl 1⟩

theorem Within.mono : Within arcs s t i → i ≤ k → Within arcs s t k
  | ⟨moves, plays, short⟩, le => ⟨moves, plays, Nat.le_trans short le⟩

theorem Within.trans : Within arcs s t i → Within arcs t u j → Within arcs s u (i + j)
  | ⟨_, first, _⟩, ⟨_, second, _⟩ => ⟨_, first.append second, by simp; omega⟩

theorem Within.length_eq : Within arcs s t k → s.length = t.length
  | ⟨_, plays, _⟩ => plays.length_eq

theorem Within.over (large : Position p) :
    Within arcs s t k → Within arcs (large ++ s) (large ++ t) k
  | ⟨moves, plays, short⟩ => ⟨moves, plays.over large, short⟩

/-- Under `free` a path can be played backwards. -/
theorem Within.reverse : Within free s t k → Within free t s k := by
  intro ⟨moves, plays, short⟩
  refine .mono (i := moves.length) ?_ short
  clear short
  induction plays with
  | done => exact .refl
  | step legal _ ih => exact ih.trans legal.reverse.within

end Hanoi
