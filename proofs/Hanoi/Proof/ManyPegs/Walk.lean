import Hanoi.Proof.Game

/-!
# A path, seen disk by disk

The lower bounds count the moves of some of the disks, during some of the time. So here a path is a
list of tracks, one for each disk, largest first. Any sublist of it is a path again.
-/
namespace Hanoi

/-- A disk's peg at each time. -/
structure Track (p : Nat) where
  peg : Nat → Peg p

instance {p} : CoeFun (Track p) fun _ => Nat → Peg p := ⟨Track.peg⟩

variable {p i j t t' : Nat} {w big : Track p} {ws some more : List (Track p)} {a b : Peg p}
  {pegs : List (Peg p)}

/-- What is true at first and false at last changes at some step. -/
theorem exists_change (claim : Nat → Prop) (first : claim i) (last : ¬ claim j)
    (le : i ≤ j := by omega) : ∃ t, i ≤ t ∧ t < j ∧ claim t ∧ ¬ claim (t + 1) := by
  induction le with
  | refl => contradiction
  | @step j le ih => by_cases claim j <;> grind

theorem first_or_none {α} (claim : α → Prop) (list : List α) : (∀ x ∈ list, ¬ claim x) ∨
    ∃ before x after, list = before ++ x :: after ∧ claim x ∧ ∀ y ∈ before, ¬ claim y := by
  induction list with
  | nil => simp
  | cons y list ih =>
    by_cases first : claim y
    · exact .inr ⟨[], y, list, rfl, first, by simp⟩
    obtain none | ⟨before, x, after, rfl, found, none⟩ := ih
    · exact .inl (by grind)
    · exact .inr ⟨y :: before, x, after, rfl, found, by grind⟩

/-! ## Counting moves -/

/-- The moves of a disk between two times. -/
def Track.moves (w : Track p) (i : Nat) : Nat → Nat
  | 0 => 0
  | j + 1 => moves w i j + if i ≤ j ∧ w j ≠ w (j + 1) then 1 else 0

theorem Track.moves_of_le (le : j ≤ i) : w.moves i j = 0 := by induction j <;> grind [moves]

theorem Track.moves_split (w : Track p) (i t j : Nat) (le : i ≤ t ∧ t ≤ j := by omega) :
    w.moves i j = w.moves i t + w.moves t j := by
  obtain ⟨_, le⟩ := le
  induction le <;> grind [moves, moves_of_le]

theorem Track.rests (none : w.moves i j = 0) (t : Nat) (le : i ≤ t ∧ t ≤ j := by omega) :
    w t = w i := by
  induction j generalizing t <;> grind [moves]

theorem Track.moves_pos (w : Track p) (i j : Nat) (away : w t ≠ w t')
    (le : i ≤ t ∧ t ≤ j ∧ i ≤ t' ∧ t' ≤ j := by omega) : 0 < w.moves i j :=
  Nat.pos_of_ne_zero fun none => away ((rests none t).trans (rests none t').symm)

/-- The moves of all these disks between two times. -/
def cost (ws : List (Track p)) (i j : Nat) : Nat := (ws.map (·.moves i j)).sum

@[simp, grind =] theorem cost_nil : cost (p := p) [] i j = 0 := rfl
@[simp, grind =] theorem cost_cons : cost (w :: ws) i j = w.moves i j + cost ws i j := rfl
@[simp] theorem cost_append : cost (ws ++ more) i j = cost ws i j + cost more i j := by simp [cost]

theorem cost_split (ws : List (Track p)) (i t j : Nat) (le : i ≤ t ∧ t ≤ j := by omega) :
    cost ws i j = cost ws i t + cost ws t j := by
  induction ws with
  | nil => rfl
  | cons w _ _ => have := w.moves_split i t j; grind

theorem cost_sublist (sub : some.Sublist ws) (i j : Nat) : cost some i j ≤ cost ws i j := by
  induction sub <;> grind

theorem cost_mono (ws : List (Track p)) (i t t' j : Nat)
    (le : i ≤ t ∧ t ≤ t' ∧ t' ≤ j := by omega) : cost ws t t' ≤ cost ws i j := by
  have := cost_split ws i t j; have := cost_split ws t t' j; omega

theorem cost_filter (test : Track p → Bool) (ws : List (Track p)) (i j : Nat) :
    cost ws i j = cost (ws.filter test) i j + cost (ws.filter (!test ·)) i j := by
  induction ws <;> grind

theorem cost_of_each {k} (each : ∀ w ∈ ws, k ≤ w.moves i j) : ws.length * k ≤ cost ws i j := by
  induction ws <;> simp_all [Nat.succ_mul]; omega

/-! ## Legal tracks -/

/-- While the larger disk moves, the smaller one rests on some third peg. -/
def Yields (big small : Track p) : Prop :=
  ∀ t, big t ≠ big (t + 1) → small (t + 1) = small t ∧ small t ≠ big t ∧ small t ≠ big (t + 1)

/-- The tracks are legal, and from time `i` to `j` they use only these pegs. -/
structure Walk (pegs : List (Peg p)) (ws : List (Track p)) (i j : Nat) : Prop where
  le : i ≤ j
  nodup : pegs.Nodup
  legal : ws.Pairwise Yields
  on : ∀ w ∈ ws, ∀ t, i ≤ t → t ≤ j → w t ∈ pegs

theorem Walk.sublist (walk : Walk pegs ws i j) (sub : some.Sublist ws) : Walk pegs some i j :=
  { walk with legal := walk.legal.sublist sub, on := fun w mem => walk.on w (sub.mem mem) }

theorem Walk.tail (walk : Walk pegs (big :: ws) i j) : Walk pegs ws i j := walk.sublist (by simp)

theorem Walk.filter (walk : Walk pegs ws i j) (test) : Walk pegs (ws.filter test) i j :=
  walk.sublist List.filter_sublist

theorem Walk.during (walk : Walk pegs ws i j) (t t' : Nat)
    (le : i ≤ t ∧ t ≤ t' ∧ t' ≤ j := by omega) : Walk pegs ws t t' :=
  { walk with le := le.2.1, on := fun w mem _ _ _ => walk.on w mem _ (by omega) (by omega) }

theorem Walk.without (walk : Walk pegs ws i j) (a : Peg p)
    (never : ∀ w ∈ ws, ∀ t, i ≤ t → t ≤ j → w t ≠ a) : Walk (pegs.erase a) ws i j :=
  { walk with
    nodup := walk.nodup.erase a
    on := fun w mem t early late =>
      (List.mem_erase_of_ne (never w mem t early late)).2 (walk.on w mem t early late) }

def position (ws : List (Track p)) (t : Nat) : Position p := ws.map (· t)

@[simp] theorem position_nil : position (p := p) [] t = [] := rfl
@[simp] theorem position_cons : position (w :: ws) t = w t :: position ws t := rfl
@[simp] theorem position_append : position (ws ++ more) t = position ws t ++ position more t :=
  List.map_append
@[simp] theorem length_position : (position ws t).length = ws.length := List.length_map _

theorem count_position : (position ws t).count a = (ws.filter (· t = a)).length := by
  induction ws <;> simp <;> grind

theorem count_of_all (all : ∀ w ∈ ws, w t = a) : (position ws t).count a = ws.length := by
  simpa [count_position] using all

/-- Played backwards, a walk is a walk of as many moves. -/
theorem Walk.backwards (walk : Walk pegs ws i j) : ∃ back : Track p → Track p,
    Walk pegs (ws.map back) i j ∧ cost (ws.map back) i j = cost ws i j ∧
    ∀ w, back w i = w j ∧ back w j = w i := by
  have le := walk.le
  refine ⟨fun w => ⟨fun t => w (i + j - t)⟩, ⟨le, walk.nodup, walk.legal.map _ ?_, ?_⟩, ?_, by simp⟩
  · intro big small yields t moves
    have step : i + j - t = i + j - (t + 1) + 1 := by grind
    have := yields (i + j - (t + 1))
    grind
  · simpa using fun w mem t _ _ => walk.on w mem _ (by omega) (by omega)
  · have mirror (w : Track p) k (short : k ≤ j - i) :
        Track.moves ⟨fun t => w (i + j - t)⟩ i (i + k) = w.moves (j - k) j := by
      induction k with
      | zero => simp [Track.moves_of_le]
      | succ k ih =>
        rw [w.moves_split _ (j - (k + 1) + 1) j, ← Nat.add_assoc]
        simp only [Track.moves, ih (by omega), Track.moves_of_le (Nat.le_refl _)]
        grind
    have (w : Track p) := mirror w (j - i) (Nat.le_refl _)
    simp only [Nat.add_sub_cancel' le, Nat.sub_sub_self le] at this
    simp [cost, Function.comp_def, this]

/-- Disks move one at a time. -/
theorem cost_step (legal : ws.Pairwise Yields) (t : Nat) : cost ws t (t + 1) ≤ 1 := by
  induction legal with
  | nil => simp
  | @cons big ws yields _ ih =>
    by_cases moves : big t = big (t + 1)
    · simpa [Track.moves, Track.moves_of_le, moves] using ih
    · have : cost ws t (t + 1) = 0 := by
        simp only [cost, List.sum_eq_zero_iff_forall_eq_nat, List.forall_mem_map]
        exact fun w mem => by simp [Track.moves, Track.moves_of_le, (yields w mem t moves).1]
      rw [cost_cons, this]; simp [Track.moves, Track.moves_of_le, moves]

/-! ## From moves to tracks -/

variable {arcs : Arcs p}

def Track.Follows (arcs : Arcs p) (w : Track p) : Prop :=
  ∀ t, w t ≠ w (t + 1) → arcs (w t) (w (t + 1))

private theorem exists_tracks (n : Nat) (path : Nat → Position p) (size : ∀ t, (path t).length = n)
    (steps : ∀ t, path (t + 1) = path t ∨ ∃ move, Legal arcs (path t) move (path (t + 1))) :
    ∃ ws, ws.Pairwise Yields ∧ (∀ w ∈ ws, Track.Follows arcs w) ∧ path = position ws := by
  induction n generalizing path with
  | zero => exact ⟨[], .nil, by simp, funext <| by simpa using size⟩
  | succ n ih =>
    obtain ⟨big, rest, rfl⟩ : ∃ (big : Track p) (rest : Nat → Position p),
        path = fun t => big t :: rest t :=
      ⟨⟨fun t => (path t).head (by grind)⟩, fun t => (path t).tail, by simp⟩
    have cases t : big t = big (t + 1) ∧ (∃ move, Legal arcs (rest t) move (rest (t + 1))) ∨
        rest (t + 1) = rest t ∧ (big t ≠ big (t + 1) →
          arcs (big t) (big (t + 1)) ∧ ∀ peg ∈ rest t, peg ≠ big t ∧ peg ≠ big (t + 1)) := by
      obtain same | ⟨move, legal⟩ := steps t
      · simp_all
      · dsimp only at legal
        generalize big t = a, big (t + 1) = b, rest t = s, rest (t + 1) = u at legal
        cases legal with
        | largest _ arc clear => exact .inr ⟨rfl, fun _ => ⟨arc, clear⟩⟩
        | smaller legal => exact .inl ⟨rfl, _, legal⟩
    obtain ⟨ws, legal, follow, rfl⟩ := ih rest (by simpa using size)
      fun t => (cases t).elim (.inr ·.2) (.inl ·.1)
    have moving t (moves : big t ≠ big (t + 1)) := (cases t).resolve_left (moves ·.1)
    simp only [position, List.map_inj_left, List.forall_mem_map] at moving
    refine ⟨big :: ws, .cons (fun w mem t moves => ?_) legal, ?_, rfl⟩
    · exact ⟨(moving t moves).1 w mem, ((moving t moves).2 moves).2 w mem⟩
    · exact List.forall_mem_cons.2 ⟨fun t moves => ((moving t moves).2 moves).1, follow⟩

theorem Plays.walk {s u : Position p} {moves} (plays : Plays arcs s moves u) :
    ∃ ws j, Walk (List.finRange p) ws 0 j ∧ (∀ w ∈ ws, Track.Follows arcs w) ∧
      s = position ws 0 ∧ u = position ws j ∧ cost ws 0 j ≤ moves.length := by
  have ⟨path, first, last, size, steps⟩ : ∃ path : Nat → Position p,
      path 0 = s ∧ path moves.length = u ∧ (∀ t, (path t).length = s.length) ∧
      ∀ t, path (t + 1) = path t ∨ ∃ move, Legal arcs (path t) move (path (t + 1)) := by
    induction plays with
    | @done s => exact ⟨fun _ => s, by simp⟩
    | @step s _ _ _ _ legal _ ih =>
      have ⟨path, first, last, size, steps⟩ := ih
      exact ⟨fun | 0 => s | t + 1 => path t, rfl, last,
        fun | 0 => rfl | t + 1 => (size t).trans legal.length_eq,
        fun | 0 => .inr ⟨_, first ▸ legal⟩ | t + 1 => steps t⟩
  obtain ⟨ws, legal, follow, rfl⟩ := exists_tracks _ path size steps
  refine ⟨ws, _, ⟨Nat.zero_le _, List.nodup_finRange p, legal, by simp⟩, follow, first.symm,
    last.symm, ?_⟩
  induction moves.length with
  | zero => have := cost_split ws 0 0 0; omega
  | succ t ih => have := cost_split ws 0 t (t + 1); have := cost_step legal t; omega

end Hanoi
