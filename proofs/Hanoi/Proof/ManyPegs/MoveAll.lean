import Hanoi.Proof.ManyPegs.Bousch

/-! # The moves that it takes to move each of some disks, from any position -/
namespace Hanoi

variable {p i j n count x y : Nat} {ws : List (Track p)} {pegs : List (Peg p)}

/-- With `count` pegs, moving `n` or more of the disks takes at least `bound` moves. -/
def MoveAllBound (p count n bound : Nat) : Prop :=
  ∀ ⦃pegs : List (Peg p)⦄ ⦃ws i j⦄, Walk pegs ws i j → pegs.length = count →
    n ≤ ws.countP (0 < ·.moves i j) → bound ≤ cost ws i j

/-- It is enough to look at exactly `n` disks that all move. -/
theorem MoveAllBound.intro (exactly : ∀ {pegs : List (Peg p)} {ws i j}, Walk pegs ws i j →
    pegs.length = count → ws.length = n → (∀ w ∈ ws, 0 < w.moves i j) → x ≤ cost ws i j) :
    MoveAllBound p count n x := by
  intro pegs ws i j walk size many
  have sub := (List.take_sublist n (ws.filter (0 < ·.moves i j))).trans List.filter_sublist
  refine Nat.le_trans (exactly (walk.sublist sub) size ?_ fun w mem => ?_) (cost_sublist sub i j)
  · simp only [List.countP_eq_length_filter, List.length_take] at *; omega
  · simpa using (List.mem_filter.1 (List.mem_of_mem_take mem)).2

theorem MoveAllBound.of_all (holds : MoveAllBound p count n x) (walk : Walk pegs ws i j)
    (size : pegs.length = count) (many : n ≤ ws.length) (all : ∀ w ∈ ws, 0 < w.moves i j) :
    x ≤ cost ws i j :=
  holds walk size (by rwa [List.countP_eq_length.2 (by simpa)])

theorem MoveAllBound.mono (holds : MoveAllBound p count n x) (le : y ≤ x) :
    MoveAllBound p count n y :=
  fun _ _ _ _ walk size many => Nat.le_trans le (holds walk size many)

theorem MoveAllBound.max (one : MoveAllBound p count n x) (other : MoveAllBound p count n y) :
    MoveAllBound p count n (max x y) :=
  fun _ _ _ _ walk size many => Nat.max_le.2 ⟨one walk size many, other walk size many⟩

theorem MoveAllBound.zero : MoveAllBound p count n 0 := by simp [MoveAllBound]

theorem MoveAllBound.succ (holds : MoveAllBound p count n x) :
    MoveAllBound p count (n + 1) (x + 1) := by
  refine .intro fun {_ ws _ _} walk size length all => ?_
  obtain _ | ⟨big, rest⟩ := ws
  · contradiction
  have := holds.of_all walk.tail size (by grind) (by grind)
  grind

theorem MoveAllBound.each (n : Nat) : MoveAllBound p count n n := by
  induction n with
  | zero => exact .zero
  | succ n ih => exact .succ ih

/-! ## Four pegs -/

theorem Track.exists_move {w : Track p} (moves : 0 < w.moves i j) :
    ∃ t, i ≤ t ∧ t < j ∧ w t ≠ w (t + 1) := by
  induction j <;> grind [Track.moves]

/-- The bottom disk of a stack moves, earlier or later. For that, the rest of it is cleared. -/
private theorem stack_cleared {t} (walk : Walk pegs ws i j) (size : pegs.length = 4)
    (all : ∀ w ∈ ws, 0 < w.moves i j) (a : Peg p) (le : i ≤ t ∧ t ≤ j := by omega) :
    ∃ s, psi s a ≤ cost ws i j ∧ ∀ k, above k a (position ws t) ≤ above k a s + 1 := by
  have count {ws : List (Track p)} (none : ∀ w ∈ ws, ¬ w t = a) : (position ws t).count a = 0 := by
    simpa [count_position] using none
  obtain none | ⟨upper, bottom, lower, rfl, rfl, none⟩ := first_or_none (· t = a) ws
  · exact ⟨[], Nat.zero_le _, fun k => by have := above_bounds k a (position ws t); grind⟩
  refine ⟨position lower t, ?_, fun k => ?_⟩
  · have walk := walk.sublist (some := bottom :: lower) (by simp)
    have ⟨t', _, _, away⟩ : ∃ t', i ≤ t' ∧ t' ≤ j ∧ bottom t' ≠ bottom t := by
      have := Track.exists_move (all bottom (by simp)); grind
    refine Nat.le_trans ?_ (cost_sublist (some := lower) (by simp) i j)
    by_cases later : t ≤ t'
    · have ⟨off, _, _, _, hop⟩ := (walk.during t t').leaves away.symm
      exact Nat.le_trans (clearBound_psi _ (walk.tail.during t off) hop.source size (Nat.le_refl _))
        (cost_mono _ i t off j)
    · have ⟨on, _, _, _, hop⟩ := (walk.during t' t).arrives away
      exact Nat.le_trans (ClearBound.backwards (clearBound_psi _) (walk.tail.during on t) hop.target
        size (Nat.le_refl _)) (cost_mono _ i on t j)
  · have := above_bounds (k - lower.length) (bottom t) (position upper t ++ [bottom t])
    have := above_append k (bottom t) (position upper t ++ [bottom t]) (position lower t)
    simp_all; omega

/-- When the largest disk moves, the others stand in two stacks, and each is cleared. -/
theorem moveAllBound_four (n : Nat) : MoveAllBound p 4 n (moveAllOnFour n) := by
  refine .max (.intro fun {pegs ws i j} walk size length all => ?_) (.each n)
  obtain _ | ⟨big, rest⟩ := ws
  · simp [← length]
  have moves := all big (.head _)
  have ⟨t, _, _, hops⟩ := Track.exists_move moves
  have hop := walk.hop hops
  have ⟨others, same⟩ := exists_other_pegs [big t, big (t + 1)] walk.nodup (by simpa)
    (by simpa using hop.ends.2)
  obtain ⟨a, b, rfl⟩ : ∃ a b, others = [a, b] :=
    match others, same.length_eq.symm.trans size with | [a, b], _ => ⟨a, b, rfl⟩
  have ⟨s, _, first⟩ := stack_cleared (t := t) walk.tail size (by grind) a
  have ⟨u, _, second⟩ := stack_cleared (t := t) walk.tail size (by grind) b
  have := two_stacks (a := a) (b := b) (s := s) (t := u) n fun k => by
    have := above_two_pegs (a := a) (b := b) (s := position rest t) k <|
      List.forall_mem_map.2 fun w mem => by
        simpa [hop.empty w mem] using same.mem_iff.1 (walk.on w (.tail _ mem) t ‹_› (by omega))
    have := first k; have := second k
    simp only [length_position, List.length_cons] at *; omega
  rw [cost_cons]; omega

/-! ## One peg more -/

/-- A disk that rests keeps the larger ones that move off its peg. -/
theorem Yields.blocks {big small : Track p} {t} (yields : Yields big small)
    (rests : small.moves i j = 0) (on : big t = small i) (le : i ≤ t ∧ t ≤ j := by omega) :
    big.moves i j = 0 := by
  have still t le := Track.rests rests t le
  have stays t' (le' : i ≤ t' ∧ t' ≤ j) : big t' = small i := Decidable.by_contra fun off => by
    by_cases later : t ≤ t'
    · have ⟨k, _⟩ := exists_change (big · = small i) on off
      have := yields k; have := still k; grind
    · have ⟨k, _⟩ := exists_change (big · ≠ small i) off (· on)
      have := yields k; have := still k; grind
  exact Nat.eq_zero_of_not_pos fun moves => by have := Track.exists_move moves; grind

/-- So those have one peg fewer. -/
private theorem blocked {large small w} (holds : MoveAllBound p count n x)
    (walk : Walk pegs (large ++ w :: small) i j) (size : pegs.length = count + 1)
    (rests : w.moves i j = 0) (many : n ≤ large.countP (0 < ·.moves i j)) :
    x ≤ cost (large ++ w :: small) i j := by
  have sub : (large.filter (0 < ·.moves i j)).Sublist (large ++ w :: small) :=
    List.filter_sublist.trans (by simp)
  have used := walk.on w (by simp) i (Nat.le_refl i) walk.le
  refine Nat.le_trans (holds ((walk.sublist sub).without (w i) fun big mem t _ _ on => ?_)
    (by grind) (by simpa [List.countP_filter])) (cost_sublist sub i j)
  have ⟨mem, moves⟩ := List.mem_filter.1 mem
  have := ((List.pairwise_append.1 walk.legal).2.2 big mem w (.head _)).blocks rests on
  simp [this] at moves

/-- The recursion of Chen and Shen. Were there fewer moves, they could be cut into two short halves
about one middle move. Then many disks rest in each half. The smallest of all these blocks a peg in
its half, and the ones that rest in the other half must move without that peg. -/
theorem MoveAllBound.halves {small large} (same : MoveAllBound p (count + 1) small x)
    (fewer : MoveAllBound p count large x) :
    MoveAllBound p (count + 1) (small + large) (2 * x) := by
  refine .intro fun {pegs ws i j} walk size length all => Nat.le_of_not_lt fun short => ?_
  have whole := same.of_all walk size (by omega) all
  have ⟨t, _, _, first, over⟩ := exists_change (cost ws i · < x) (i := i) (j := j)
    (by have := cost_split ws i i i; omega) (by omega) walk.le
  have second : cost ws (t + 1) j < x := by have := cost_split ws i (t + 1) j; omega
  have few₁ := mt (same (walk.during i t) size) (by omega)
  have few₂ := mt (same (walk.during (t + 1) j) size) (by omega)
  obtain none | ⟨lower, w, upper, split, rests, none⟩ :=
    first_or_none (fun w : Track p => w.moves i t = 0 ∨ w.moves (t + 1) j = 0) ws.reverse
  · rw [List.countP_eq_length.2 (by grind)] at few₁; omega
  obtain rfl : ws = upper.reverse ++ w :: lower.reverse := by
    simpa using congrArg List.reverse split
  have covered (ws : List (Track p)) (all : ∀ w ∈ ws, 0 < w.moves i j) : ws.length ≤
      ws.countP (0 < ·.moves i t) + cost ws t (t + 1) + ws.countP (0 < ·.moves (t + 1) j) := by
    induction ws with
    | nil => simp
    | cons w ws ih =>
      have := w.moves_split i t j; have := w.moves_split t (t + 1) j
      have := all w (.head _); have := ih fun w mem => all w (.tail _ mem)
      simp only [List.countP_cons, List.length_cons, cost_cons, decide_eq_true_eq]
      split <;> split <;> omega
  have covered := covered (upper.reverse ++ [w]) (by grind)
  have middle := cost_step walk.legal t
  have all₁ : lower.countP (0 < ·.moves i t) = lower.length := List.countP_eq_length.2 (by grind)
  have all₂ : lower.countP (0 < ·.moves (t + 1) j) = lower.length :=
    List.countP_eq_length.2 (by grind)
  have blocked₁ rests := mt (blocked fewer (walk.during i t) size rests) (by omega)
  have blocked₂ rests := mt (blocked fewer (walk.during (t + 1) j) size rests) (by omega)
  simp only [List.countP_append, List.countP_cons, List.countP_reverse, List.countP_nil,
    cost_append, cost_cons, cost_nil, List.length_append, List.length_cons, List.length_reverse,
    List.length_nil, decide_eq_true_eq] at few₁ few₂ covered middle length blocked₁ blocked₂
  obtain rests | rests := rests
  · have := blocked₁ rests; rw [if_neg (by omega)] at covered; omega
  · have := blocked₂ rests; rw [if_neg (c := 0 < w.moves (t + 1) j) (by omega)] at covered; omega

end Hanoi
