import Hanoi.Proof.ManyPegs.MoveAll

/-! # Clearing and carrying a tower, on any number of pegs -/
namespace Hanoi

variable {p i j n count x y : Nat} {ws : List (Track p)} {pegs : List (Peg p)} {a b : Peg p}

/-- With `count` pegs, clearing a peg of a tower of `n` disks takes at least `bound` moves. -/
def TowerBound (p count n bound : Nat) : Prop :=
  ∀ ⦃pegs : List (Peg p)⦄ ⦃ws i j a⦄, Walk pegs ws i j → Cleared pegs ws j a →
    pegs.length = count → ws.length = n → (∀ w ∈ ws, w i = a) → bound ≤ cost ws i j

theorem TowerBound.mono (holds : TowerBound p count n x) (le : y ≤ x) : TowerBound p count n y :=
  fun _ _ _ _ _ walk cleared size length all =>
    Nat.le_trans le (holds walk cleared size length all)

theorem TowerBound.max (one : TowerBound p count n x) (other : TowerBound p count n y) :
    TowerBound p count n (max x y) :=
  fun _ _ _ _ _ walk cleared size length all =>
    Nat.max_le.2 ⟨one walk cleared size length all, other walk cleared size length all⟩

theorem TowerBound.zero : TowerBound p count n 0 := by simp [TowerBound]

/-- The disks on any peg are a tower, if the others are left out. -/
theorem clearBound_of_towers {bound : Nat → Nat} (holds : ∀ n, TowerBound p count n (bound n))
    (n : Nat) : ClearBound (p := p) count n fun s a => bound (s.count a) :=
  fun _ _ i j a walk cleared size _ => Nat.le_trans
    (holds _ (walk.filter (· i = a)) (cleared.sublist List.filter_sublist) size count_position.symm
      (by simp))
    (cost_sublist List.filter_sublist i j)

theorem position_of_all {t} (all : ∀ w ∈ ws, w t = a) : position ws t = tower ws.length a := by
  simpa [position, tower, List.map_eq_replicate_iff] using all

theorem towerBound_four (n : Nat) : TowerBound p 4 n (towerLength 4 (n + 1) / 2) := by
  intro _ ws _ _ a walk cleared size length all
  have := clearBound_psi _ walk cleared size (Nat.le_refl _)
  have := psi_tower n a
  rw [position_of_all all, length] at *; omega

/-- Disks that have moved only once cannot share a peg, and two pegs end empty. -/
theorem towerBound_counted (n : Nat) : TowerBound p count n (n + (n - (count - 2))) := by
  intro pegs ws i j a walk ⟨_, b, _, _, empty⟩ size length all
  have le := walk.le
  have moves w (mem : w ∈ ws) := w.moves_pos i j (show w i ≠ w j by grind)
  suffices ∀ ends : List (Peg p), (∀ w ∈ ws, w.moves i j = 1 → w j ∈ ends) →
      2 * ws.length ≤ cost ws i j + ends.length by
    have := this ((pegs.erase a).erase b) fun w mem _ => by
      have := walk.on w mem j le (Nat.le_refl j); grind
    have := cost_of_each moves
    grind
  clear length
  induction ws with
  | nil => simp
  | cons big ws ih =>
    intro ends open'
    have ih := ih walk.tail (by grind) (by grind) (by grind)
    by_cases once : big.moves i j = 1
    · have ⟨t, _, _, _, hop⟩ := walk.arrives (by grind)
      have : big t = a := by
        have := big.moves_split i t j; have := big.moves_pos t j hop.ends.1
        exact (Track.rests (w := big) (i := i) (j := t) (by omega) t).trans (all big (.head _))
      have := ih (ends.erase (big j)) fun w mem single => by
        have := hop.empty w mem; have := w.moves_split i t j
        have := w.moves_pos i t (show w i ≠ w t by grind)
        have := Track.rests (w := w) (i := t) (j := j) (by omega) j
        grind
      grind
    · have := ih ends (by grind); grind

/-- The small disks are cleared before a large one moves. After that, either each of them moves
again, or one rests and keeps the large disks off its peg. -/
theorem TowerBound.split {small large again onAll onFewer} (some : 0 < large)
    (first : TowerBound p (count + 1) small x) (moveAll : MoveAllBound p (count + 1) small again)
    (same : TowerBound p (count + 1) large onAll) (fewer : TowerBound p count large onFewer) :
    TowerBound p (count + 1) (large + small) (x + min (again + onAll) onFewer) := by
  intro pegs ws i j a walk cleared size length all
  obtain ⟨upper, lower, rfl, rfl, rfl⟩ : ∃ upper lower, ws = upper ++ lower ∧
      upper.length = large ∧ lower.length = small :=
    ⟨ws.take large, ws.drop large, by simp, by simp; omega, by simp; omega⟩
  have ⟨mem, b, _, _, empty⟩ := cleared
  have ⟨t, _, _, still, moved⟩ := exists_change (fun t => ∀ w ∈ upper, w t = a) (i := i) (j := j)
    (by grind) (by have := List.exists_mem_of_length_pos some; grind) walk.le
  obtain ⟨big, isLarge, off⟩ : ∃ big ∈ upper, big (t + 1) ≠ a := by simpa using moved
  have hop := (walk.sublist (some := big :: lower)
    ((List.singleton_sublist.2 isLarge).append_right lower)).hop (t := t) (by grind)
  have walkUpper := (walk.sublist (some := upper) (by simp)).during t j
  have walkLower := walk.sublist (some := lower) (by simp)
  have := first (walkLower.during i t) (still big isLarge ▸ hop.source) size rfl (by grind)
  have := cost_split upper i t j; have := cost_split lower i t j
  rw [cost_append]
  by_cases each : ∀ w ∈ lower, 0 < w.moves t j
  · have := moveAll.of_all (walkLower.during t j) size (Nat.le_refl _) each
    have := same walkUpper (cleared.sublist (by simp)) size rfl still
    omega
  obtain ⟨w, isSmall, rests⟩ : ∃ w ∈ lower, w.moves t j = 0 := by simpa using each
  have := Track.rests rests j; have := empty w (by simp [isSmall])
  have := walkLower.on w isSmall t ‹_› (by omega)
  have := fewer (a := a) (walkUpper.without (w t) fun big mem t' _ _ on => by
      have := ((List.pairwise_append.1 walk.legal).2.2 big mem w isSmall).blocks rests on
      have := Track.rests this j
      grind)
    ⟨by grind, b, by grind, ‹_›, by grind⟩ (by grind) rfl still
  omega

/-- The smaller disks clear the pegs of the largest disk's first move, and of its last. -/
theorem Walk.carries {big} {bound : Position p → Peg p → Nat} (walk : Walk pegs (big :: ws) i j)
    (holds : ClearBound pegs.length ws.length bound) (away : big i ≠ big j) :
    ∃ t t', big t = big i ∧ big (t + 1) ≠ big i ∧ big t' ≠ big j ∧ big (t' + 1) = big j ∧
      max (bound (position ws i) (big i)) (bound (position ws i) (big (t + 1))) +
        max (bound (position ws j) (big j)) (bound (position ws j) (big t')) ≤ cost ws i j := by
  have ⟨t, _, _, on, leaving⟩ := walk.leaves away
  have ⟨t', _, _, on', arriving⟩ := (walk.during t j).arrives (by grind)
  have before {a} cleared := holds (a := a) (walk.tail.during i t) cleared rfl (Nat.le_refl _)
  have after {a} cleared :=
    ClearBound.backwards (a := a) holds (walk.tail.during t' j) cleared rfl (Nat.le_refl _)
  have := before leaving.source; have := before leaving.target
  have := after arriving.source; have := after arriving.target
  have := cost_split ws i t j; have := cost_split ws t t' j
  exact ⟨t, t', on, leaving.ends.1.symm, arriving.ends.1, on', by omega⟩

/-- To carry a tower: clear its largest disk, move that, and the same backwards. -/
theorem Walk.carries_tower {bound : Nat → Nat} (walk : Walk pegs ws i j)
    (holds : ∀ n, TowerBound p pegs.length n (bound n)) (hab : a ≠ b) (some : 0 < ws.length)
    (all : ∀ w ∈ ws, w i = a ∧ w j = b) : 2 * bound (ws.length - 1) + 1 ≤ cost ws i j := by
  obtain _ | ⟨big, ws⟩ := ws
  · contradiction
  have le := walk.le
  have ⟨_, _, _, _, _, _, enough⟩ := walk.carries (clearBound_of_towers holds _) (by grind)
  rw [count_of_all (a := big i) (by grind), count_of_all (a := big j) (by grind)] at enough
  have := big.moves_pos i j (show big i ≠ big j by grind)
  simp; omega

end Hanoi
