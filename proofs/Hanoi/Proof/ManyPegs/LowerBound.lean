import Hanoi.Model.ManyPegs.LowerBound
import Hanoi.Proof.ManyPegs.Subproblems

/-! # No solution is shorter than the lower bound -/
namespace Hanoi

variable {p i j : Nat} {arcs : Arcs p} {bounds : Subproblems p} {w big : Track p}
  {ws : List (Track p)} {pegs : List (Peg p)}

theorem hops_le (follows : w.Follows arcs) (le : i ≤ j) (away : w i ≠ w j) :
    hops arcs (w i) (w j) ≤ w.moves i j := by
  have reached : w j ∈ inReach arcs (w i) (w.moves i j) := by
    clear away
    induction le with
    | refl => simp [Track.moves_of_le, inReach]
    | @step j le ih =>
      by_cases rests : w j = w (j + 1)
      · simpa [Track.moves, rests] using ih
      · simpa [Track.moves, rests, Nat.le_eq ▸ le, inReach] using ⟨_, ih, .inr (follows j rests)⟩
  unfold hops
  cases found : List.find? _ _ with
  | none => exact w.moves_pos i j away
  | some k =>
    exact Nat.le_of_not_lt fun fewer => by
      simpa [reached] using (List.find?_range_eq_some.1 found).2.2 _ fewer

theorem makeRoom_le {s peg other} {joined : Peg p → Bool} (away : other ≠ peg)
    (arc : joined other) :
    makeRoom bounds s peg joined ≤ max (bounds.clear s peg) (bounds.clear s other) := by
  have := List.min?_getD_le_of_mem (k := 0) <| List.mem_map_of_mem (f := bounds.clear s) <|
    show other ∈ (List.finRange p).filter fun other => other ≠ peg && joined other by simp [*]
  simp only [makeRoom]; omega

theorem aboutTheLargest_le (hold : bounds.Hold) (walk : Walk (List.finRange p) (big :: ws) i j)
    (follows : big.Follows arcs) (away : big i ≠ big j) :
    aboutTheLargest arcs bounds (position (big :: ws) i) (position (big :: ws) j) ≤
      cost (big :: ws) i j := by
  have ⟨t, t', on, off, off', on', _⟩ :=
    walk.carries (bound := bounds.clear) (by rw [List.length_finRange]; exact hold.clear _) away
  have := makeRoom_le (bounds := bounds) (s := position ws i) (joined := arcs (big i)) off
    (on ▸ follows t (by grind))
  have := makeRoom_le (bounds := bounds) (s := position ws j) (joined := (arcs · (big j))) off'
    (on' ▸ follows t' (by grind))
  have := hops_le follows walk.le away
  simp only [position_cons, aboutTheLargest, cost_cons]; omega

/-- A disk that is in place, on a peg that is empty at some time, goes away and comes back. -/
theorem steppingAside_le (walk : Walk pegs ws i j) (disturbed : List (Peg p))
    (emptied : ∀ a ∈ disturbed, ∃ t, i ≤ t ∧ t ≤ j ∧ ∀ w ∈ ws, w t ≠ a) :
    steppingAside disturbed (ws.map fun w => (w i, w j)) ≤
      ws.countP fun w => w i = w j ∧ 2 ≤ w.moves i j := by
  induction ws generalizing disturbed with
  | nil => simp [steppingAside]
  | cons big ws ih =>
    have rest a mem := (emptied a mem).imp fun _ ⟨early, late, empty⟩ =>
      And.intro early (And.intro late (List.forall_mem_cons.1 empty).2)
    simp only [List.map_cons, steppingAside, List.countP_cons]
    split
    · have ⟨t, early, late, _, leaving⟩ := walk.leaves ‹_›
      have ⟨t', early', late', _, arriving⟩ := walk.arrives ‹_›
      have := ih walk.tail (big i :: big j :: disturbed) <| List.forall_mem_cons.2
        ⟨⟨t, early, by omega, (leaving.empty · · |>.1)⟩, List.forall_mem_cons.2
          ⟨⟨t', early', by omega, (arriving.empty · · |>.2)⟩, rest⟩⟩
      omega
    · have := ih walk.tail disturbed rest
      split
      · have ⟨t, _, _, empty⟩ := emptied (big i) ‹_›
        have off := empty big (.head _)
        have := big.moves_pos i t off; have := big.moves_pos t j (show big t ≠ big j by grind)
        have := big.moves_split i t j
        rw [if_pos (by grind)]; omega
      · omega

/-- Bounds for groups of disks add up. -/
theorem sum_groups_le {κ} [BEq κ] [LawfulBEq κ] (key : Track p → κ) (bound : κ → Nat)
    (ws : List (Track p)) (each : ∀ w ∈ ws, bound (key w) ≤ cost (ws.filter (key · == key w)) i j) :
    ((ws.map key).eraseDups.map bound).sum ≤ cost ws i j := by
  match ws with
  | [] => simp
  | w :: ws =>
    have := List.length_filter_le (!key · == key w) ws
    have rest := sum_groups_le key bound (ws.filter (!key · == key w)) fun v mem => by
      have ⟨mem, other⟩ := List.mem_filter.1 mem
      have := each v (.tail _ mem)
      rw [List.filter_cons_of_neg (by grind)] at this
      rwa [List.filter_filter, List.filter_congr (q := (key · == key v)) (by grind)]
    have := each w (.head _)
    have split := cost_filter (key · == key w) (w :: ws) i j
    rw [List.filter_cons_of_neg (p := (!key · == key w)) (by simp)] at split
    simp only [List.map_cons, List.eraseDups_cons, List.filter_map, Function.comp_def,
      List.sum_cons]
    omega
termination_by ws.length

theorem byJourneys_le (hold : bounds.Hold) (walk : Walk (List.finRange p) ws i j)
    (follow : ∀ w ∈ ws, w.Follows arcs) :
    byJourneys arcs bounds (position ws i) (position ws j) ≤ cost ws i j := by
  have le := walk.le
  have aside := steppingAside_le walk [] (by simp)
  simp only [byJourneys, position, List.zip_map', List.filter_map, Function.comp_def]
  generalize steppingAside _ _ = stepping at *
  generalize travel : ws.filter (fun w => w i ≠ w j) = travelling
  have ⟨movers, moves⟩ : let twice := ws.countP fun w => w i = w j ∧ 2 ≤ w.moves i j
      travelling.length + twice ≤ ws.countP (0 < ·.moves i j) ∧
      cost travelling i j + 2 * twice ≤ cost ws i j := by
    subst travel; clear walk follow aside
    induction ws with
    | nil => simp
    | cons w ws ih =>
      have (away : w i ≠ w j) := w.moves_pos i j away
      grind
  refine Nat.max_le.2
    ⟨hold.moveAll _ walk List.length_finRange (by rw [List.length_map]; omega), ?_⟩
  refine Nat.le_trans (Nat.add_le_add (sum_groups_le _ _ _ fun w mem => ?_) (by omega)) moves
  have sub : travelling.Sublist ws := travel ▸ List.filter_sublist
  have away : w i ≠ w j := by grind
  rw [List.count_eq_length_filter, List.filter_map, List.length_map]
  refine Nat.max_le.2 ⟨hold.tower ((walk.sublist sub).filter _) away
    (List.length_pos_of_mem (a := w) (by simpa)) (by simp), cost_of_each fun v same => ?_⟩
  obtain ⟨mem, first, last⟩ : v ∈ travelling ∧ v i = w i ∧ v j = w j := by simpa using same
  simpa [first, last] using hops_le (follow v (sub.mem mem)) le (by grind)

theorem lowerBound_holds (pegs : 4 ≤ p) : BoundsSolutions (p := p) lowerBound := by
  intro arcs _ moves _ plays
  obtain ⟨ws, j, walk, follow, rfl, rfl, short⟩ := plays.walk
  refine Nat.le_trans ?_ short
  clear plays short
  induction ws with
  | nil => exact Nat.le_refl 0
  | cons big ws ih =>
    rw [position_cons, position_cons, lowerBound]
    split
    · have := ih walk.tail (by grind); rw [cost_cons]; omega
    · exact Nat.max_le.2 ⟨aboutTheLargest_le (Subproblems.hold pegs _) walk (by grind) ‹_›,
        byJourneys_le (Subproblems.hold pegs _) walk follow⟩

end Hanoi
