import Hanoi.Proof.ManyPegs.Clearing
import Hanoi.Proof.ManyPegs.Psi

/-!
# Bousch's theorem: on four pegs, clearing a peg takes at least Ψ of its disks

Theorem 2.9 of Thierry Bousch, "La quatrième tour de Hanoï" (2014), by induction on the disks.

The largest disk starts on `home`. In the end `home` and `empty` are clear, and the largest disk is
on `goal`. Of the disks that start on `home`, those that never visit the fourth peg, `side`, play on
three pegs, which is slow. So the cases depend on the largest one that does visit it.
-/
namespace Hanoi

variable {p i j n : Nat} {big visitor : Track p} {rest middle lower : List (Track p)}
  {home empty goal side : Peg p} {pegs : List (Peg p)}

/-- The largest disk adds at most `2^r` to Ψ of its peg. -/
private def Adds (big : Track p) (rest : List (Track p)) (i r : Nat) : Prop :=
  psi (position (big :: rest) i) (big i) ≤ psi (position rest i) (big i) + 2 ^ r

private def Visits (w : Track p) (side : Peg p) (i j : Nat) : Prop :=
  ∃ t, i ≤ t ∧ t ≤ j ∧ w t = side

/-- What every case knows, including the theorem for fewer disks. -/
private structure Setting (pegs : List (Peg p)) (big : Track p) (rest : List (Track p)) (i j : Nat)
    (home empty goal side : Peg p) : Prop where
  walk : Walk pegs (big :: rest) i j
  size : pegs.length = 4
  four : ∀ a, a ∈ pegs ↔ a = home ∨ a = empty ∨ a = goal ∨ a = side
  distinct : home ≠ empty ∧ home ≠ goal ∧ home ≠ side ∧ empty ≠ goal ∧ empty ≠ side ∧ goal ≠ side
  ends : big i = home ∧ big j = goal
  cleared : ∀ w ∈ rest, w j ≠ home ∧ w j ≠ empty
  ih : ClearBound (p := p) 4 rest.length psi

namespace Setting

variable (given : Setting pegs big rest i j home empty goal side) {ws : List (Track p)} {a : Peg p}
  {t t' : Nat}
include given

theorem before (sub : ws.Sublist rest) (cleared : Cleared pegs ws t' a) (t : Nat)
    (le : i ≤ t ∧ t ≤ t' ∧ t' ≤ j := by omega) : psi (position ws t) a ≤ cost ws t t' :=
  given.ih ((given.walk.tail.sublist sub).during t t') cleared given.size sub.length_le

theorem after (sub : ws.Sublist rest) (cleared : Cleared pegs ws t a) (t' : Nat)
    (le : i ≤ t ∧ t ≤ t' ∧ t' ≤ j := by omega) : psi (position ws t') a ≤ cost ws t t' :=
  ClearBound.backwards given.ih ((given.walk.tail.sublist sub).during t t') cleared given.size
    sub.length_le

theorem before_the_end (sub : ws.Sublist rest) (t : Nat) (le : i ≤ t ∧ t ≤ j := by omega) :
    psi (position ws t) home ≤ cost ws t j ∧ psi (position ws t) empty ≤ cost ws t j := by
  have hop : Hop pegs ws j home empty :=
    ⟨⟨given.distinct.1, by simp [given.four]⟩, fun w mem => given.cleared w (sub.mem mem)⟩
  exact ⟨given.before sub hop.source t, given.before sub hop.target t⟩

theorem on (w : Track p) (mem : w ∈ big :: rest) (t : Nat) (le : i ≤ t ∧ t ≤ j := by omega) :
    w t = home ∨ w t = empty ∨ w t = goal ∨ w t = side :=
  (given.four _).1 (given.walk.on w mem t le.1 le.2)

theorem moves : 0 < big.moves i j :=
  have := given.walk.le
  big.moves_pos (t := i) (t' := j) i j (given.ends.1 ▸ given.ends.2 ▸ given.distinct.2.1)

/-- The disks that start on `home` and shun `side` play on the other three pegs. -/
theorem three_pegs (sub : ws.Sublist (big :: rest))
    (shun : ∀ w ∈ ws, w i = home → ¬ Visits w side i j) :
    Walk (pegs.erase side) (ws.filter (· i = home)) i j ∧ (pegs.erase side).length = 3 :=
  ⟨((given.walk.sublist sub).filter _).without side (by grind [Visits]),
    by rw [List.length_erase_of_mem (by simp [given.four]), given.size]⟩

/-- So they take as many moves as on three pegs to clear `home`. -/
theorem slow_to_leave (sub : ws.Sublist (big :: rest))
    (shun : ∀ w ∈ ws, w i = home → ¬ Visits w side i j) (hop : Hop pegs ws t home a)
    (other : a ≠ side) (le : i ≤ t ∧ t ≤ j := by omega) :
    2 ^ (position ws i).count home - 1 ≤ cost ws i t := by
  have ⟨walk, size⟩ := given.three_pegs sub shun
  have := clearBound_three _ (a := home) (walk.during i t)
    (Hop.source (b := a) ⟨by grind [hop.ends, given.distinct], by grind [hop.empty]⟩) size
    (Nat.le_refl _)
  dsimp only at this
  rw [count_of_all (by simp), ← count_position] at this
  exact Nat.le_trans this (cost_sublist List.filter_sublist i t)

/-- And as many to gather on `goal`. -/
theorem slow_to_arrive (sub : ws.Sublist rest)
    (shun : ∀ w ∈ ws, w i = home → ¬ Visits w side i j) (hop : Hop pegs ws t a goal)
    (other : a ≠ side) (le : i ≤ t ∧ t ≤ j := by omega) :
    2 ^ (position ws i).count home - 1 ≤ cost ws t j := by
  have ⟨walk, size⟩ := given.three_pegs (sub.cons big) shun
  have := ClearBound.backwards (a := goal) (clearBound_three _) (walk.during t j)
    (Hop.target (a := a) ⟨by grind [hop.ends, given.distinct], by grind [hop.empty]⟩) size
    (Nat.le_refl _)
  rw [count_of_all, ← count_position] at this
  · exact Nat.le_trans this (cost_sublist List.filter_sublist t j)
  · intro w mem
    simp only [List.mem_filter, decide_eq_true_eq] at mem
    have := given.on w (.tail _ (sub.mem mem.1)) j
    have := given.cleared w (sub.mem mem.1)
    have : w j ≠ side := fun on => shun w mem.1 mem.2 ⟨j, by omega, by omega, on⟩
    grind

/-- Moves of the smaller disks after the largest has left `home` pay for what it adds to Ψ. -/
theorem paid_later {r} (leaving : Hop pegs rest t home a) (adds : Adds big rest i r)
    (later : 2 ^ r ≤ cost rest t j + 1) (le : i ≤ t ∧ t ≤ j := by omega) :
    psi (position (big :: rest) i) home ≤ cost (big :: rest) i j := by
  have := given.before (.refl _) leaving.source i
  have := given.moves
  have := cost_split rest i t j
  rw [Adds, given.ends.1] at adds
  rw [cost_cons]; omega

/-- While a disk hops, the smaller ones stand in two stacks. -/
theorem two_stacks {r b} (sub : ws.Sublist rest) (hop : Hop pegs ws t a b)
    (many : triangle r ≤ ws.length) (x y : Peg p)
    (others : ∀ c, c = home ∨ c = empty ∨ c = goal ∨ c = side → c ≠ a → c ≠ b → c = x ∨ c = y)
    (le : i ≤ t ∧ t ≤ j := by omega) :
    2 ^ r ≤ psi (position ws t) x + psi (position ws t) y + 1 :=
  pow_le_two_stacks x y (by simpa) <| List.forall_mem_map.2 fun w mem =>
    others _ (given.on w (.tail _ (sub.mem mem)) t) (hop.empty w mem).1 (hop.empty w mem).2

/-! ## The cases -/

/-- No disk of `home` visits `side`. -/
theorem no_visitor (shun : ∀ w ∈ big :: rest, w i = home → ¬ Visits w side i j) :
    psi (position (big :: rest) i) home ≤ cost (big :: rest) i j :=
  have := given.walk.le
  Nat.le_trans (psi_le_three_pegs _ _) <| given.slow_to_leave (a := empty) (.refl _) shun
    ⟨⟨given.distinct.1, by simp [given.four]⟩, by grind [given.cleared, given.ends, given.distinct]⟩
    (by grind [given.distinct])

/-- The largest disk does. When it reaches `goal`, one stack has been built since it left `home`,
and the other has yet to be cleared. -/
theorem largest_visits (visits : Visits big side i j) :
    psi (position (big :: rest) i) home ≤ cost (big :: rest) i j := by
  obtain ⟨t, _, _, rfl⟩ := visits
  have distinct := given.distinct
  obtain ⟨rfl, rfl⟩ := given.ends
  have ⟨left, _, _, _, leaving⟩ := (given.walk.during i t).leaves (by grind)
  have ⟨came, _, _, _, visiting⟩ := (given.walk.during left t).arrives (by grind)
  have ⟨last, _, _, _, arriving⟩ := (given.walk.during t j).arrives (by grind)
  have ⟨r, many, few⟩ := exists_root rest.length
  refine given.paid_later (r := r) leaving
    (psi_cons_le (s := []) (by simp) (by simp; omega)) ?_
  have := given.after (.refl _) leaving.source last
  have := given.after (.refl _) visiting.target last
  have := given.before_the_end (.refl _) last
  have := cost_split rest left last j; have := cost_split rest left came last
  have stacks x y others := given.two_stacks (.refl _) arriving many x y others
  obtain on | on | on | on := given.on big (.head _) last
  · have := stacks (big t) empty (by grind); omega
  · have := stacks (big t) (big i) (by grind); omega
  · exact absurd on arriving.ends.1
  · have := stacks (big i) empty (by grind); omega

end Setting

/-- A smaller disk visits `side` at time `came`. The largest leaves `home` at `left`, and later
reaches `goal`, at `last`. -/
private structure Visit (pegs : List (Peg p)) (big : Track p) (middle : List (Track p))
    (visitor : Track p) (lower : List (Track p)) (i j : Nat) (home empty goal side : Peg p)
    (left last came : Nat) : Prop
    extends Setting pegs big (middle ++ visitor :: lower) i j home empty goal side where
  times : i ≤ left ∧ left ≤ last ∧ last < j ∧ i ≤ came ∧ came < j
  leaving : Hop pegs (middle ++ visitor :: lower) left home (big (left + 1))
  arriving : Hop pegs (middle ++ visitor :: lower) last (big last) goal
  visiting : Hop pegs lower came (visitor came) side
  visits : visitor i = home ∧ visitor (came + 1) = side
  shun : ∀ w ∈ middle, w i = home → ¬ Visits w side i j
  stays : ∀ t, i ≤ t → t ≤ j → big t ≠ side

namespace Visit

variable {left last came r : Nat}
  (given : Visit pegs big middle visitor lower i j home empty goal side left last came)
include given

theorem adds (few : (position middle i).count home ≤ r) (small : lower.length < triangle (r + 1)) :
    Adds big (middle ++ visitor :: lower) i r := by
  simpa [Adds, given.ends.1] using psi_cons_le (a := home) (s := position middle i)
    (t := position (visitor :: lower) i) (r := r) (by simpa) (by simp; omega)

/-- Many disks shun `side`: they are slow to follow the largest. -/
theorem many_shun (many : lower.length < triangle ((position middle i).count home + 1)) :
    psi (position (big :: (middle ++ visitor :: lower)) i) home ≤
      cost (big :: (middle ++ visitor :: lower)) i j := by
  have := given.times
  refine given.paid_later given.leaving (given.adds (Nat.le_refl _) many) ?_
  have := given.slow_to_arrive (ws := middle) (by simp) given.shun
    (given.arriving.sublist (by simp)) (given.stays last (by omega) (by omega))
  have := cost_split middle left last j
  rw [cost_append]; omega

/-- The visit comes after the largest disk has arrived. Of the two stacks during the visit, one has
been built since, and the other has yet to be cleared. -/
theorem late_visit (late : last ≤ came) (many : triangle r ≤ lower.length)
    (adds : Adds big (middle ++ visitor :: lower) i r) :
    psi (position (big :: (middle ++ visitor :: lower)) i) home ≤
      cost (big :: (middle ++ visitor :: lower)) i j := by
  have := given.times
  have sub : lower.Sublist (middle ++ visitor :: lower) := by simp
  refine given.paid_later given.leaving adds ?_
  have source := given.after sub (given.arriving.source.sublist sub) came
  have := given.after sub (given.arriving.target.sublist sub) came
  have := given.before_the_end sub came
  have := cost_split lower left came j; have := cost_split lower left last came
  have := cost_sublist sub left j
  have stacks x y others := given.two_stacks sub given.visiting many x y others
  obtain on | on | on | on := given.on visitor (by simp) came
  · have := stacks goal empty (by grind); omega
  · have := stacks goal home (by grind); omega
  · have := stacks home empty (by grind)
    obtain was | was | was | was := given.on big (.head _) last
    · rw [was] at source; omega
    · rw [was] at source; omega
    · exact absurd was given.arriving.ends.1
    · exact absurd was (given.stays last (by omega) (by omega))
  · exact absurd on given.visiting.ends.1

/-- The visit comes first. Then the smallest disks clear `home` for the visitor, and build a stack
on `side` after it; the middle ones leave `home` slowly; and the other stack is cleared last. -/
theorem early_visit (early : came < last)
    (many : triangle ((position middle i).count home + 1) ≤ lower.length) :
    psi (position (big :: (middle ++ visitor :: lower)) i) home ≤
      cost (big :: (middle ++ visitor :: lower)) i j := by
  have := given.times; have distinct := given.distinct; have visits := given.visits
  have sub : lower.Sublist (middle ++ visitor :: lower) := by simp
  have ⟨off, _, _, _, hop⟩ := ((given.walk.sublist (some := visitor :: lower)
    (.cons _ (by simp))).during i (came + 1)).leaves (by grind)
  have ⟨other, final, stacks⟩ : ∃ other, (other = home ∨ other = empty) ∧
      ∀ w ∈ middle ++ visitor :: lower, w last = side ∨ w last = other := by
    have on w mem := given.on w mem last
    have := given.stays last; have := given.arriving.ends.1; have clear := given.arriving.empty
    have := on big (.head _)
    refine ⟨if big last = home then empty else home, by grind, fun w mem => ?_⟩
    have := on w (.tail _ mem); have := clear w mem
    grind
  have clearing := given.before sub (visits.1 ▸ hop.source) i
  have building := given.after sub given.visiting.target last
  have slow := given.slow_to_leave (ws := middle) (.cons _ (by simp)) given.shun
    (given.leaving.sublist (by simp)) (given.stays _ (by omega) (by omega))
  have finishing : psi (position (middle ++ visitor :: lower) last) other ≤
      cost (middle ++ visitor :: lower) last j := by
    have := given.before_the_end (.refl _) last
    obtain rfl | rfl := final <;> omega
  have shunning : (position middle i).count home ≤ (position middle last).count other := by
    simp only [position, List.count_eq_countP, List.countP_map]
    refine List.countP_mono_left fun w mem start => ?_
    have := stacks w (by simp [mem])
    have : w last ≠ side := fun on => given.shun w mem (by simpa using start)
      ⟨last, by omega, by omega, on⟩
    simp_all
  generalize count : (position middle i).count home = k at *
  have quarter := Hanoi.two_stacks (a := side) (b := other) (s := position lower last)
    (t := position (middle ++ visitor :: lower) last) (lower.length + 1 + (k + 1 + 1)) fun m => by
      have := above_two_pegs (s := position lower last) m
        (List.forall_mem_map.2 fun w mem => stacks w (sub.mem mem))
      have := above_bounds (m - lower.length) other (position middle last ++ [visitor last])
      have := above_append m other (position middle last ++ [visitor last]) (position lower last)
      simp only [List.append_assoc, List.singleton_append, List.count_append, length_position,
        position_append, position_cons] at *
      omega
  have added := psi_append_le (a := home) (s := position (big :: middle ++ [visitor]) i)
    (t := position lower i) (k := k + 1) (by simp [given.ends.1, visits.1, count]) (by simpa)
  have split : _ ≤ _ + (2 ^ (k + 1 + 1) - 1) :=
    towerLength_le_split (Nat.le_refl 3) (lower.length + 1) (k + 1 + 1)
  have := given.moves
  have := visitor.moves_pos i last (show visitor i ≠ visitor (came + 1) by grind)
  have := cost_split (middle ++ visitor :: lower) i last j
  have := cost_split middle i left last
  have := cost_split lower i off last; have := cost_split lower off came last
  simp only [position_append, position_cons, position_nil, List.append_assoc, List.cons_append,
    List.nil_append, length_position, cost_cons, cost_append, Nat.reduceAdd] at *
  omega

theorem bound : psi (position (big :: (middle ++ visitor :: lower)) i) home ≤
    cost (big :: (middle ++ visitor :: lower)) i j := by
  by_cases many : lower.length < triangle ((position middle i).count home + 1)
  · exact given.many_shun many
  by_cases early : came < last
  · exact given.early_visit early (by omega)
  have ⟨r, fits, small⟩ := exists_root lower.length
  have := triangle_mono (k := r + 1) (l := (position middle i).count home + 1)
  exact given.late_visit (by omega) fits (given.adds (by omega) small)

end Visit

private theorem Setting.bound (given : Setting pegs big rest i j home empty goal side) :
    psi (position (big :: rest) i) home ≤ cost (big :: rest) i j := by
  by_cases visits : Visits big side i j
  · exact given.largest_visits visits
  obtain shun | ⟨middle, visitor, lower, rfl, ⟨start, t, _, _, visit⟩, shun⟩ :=
    first_or_none (fun w => w i = home ∧ Visits w side i j) rest
  · exact given.no_visitor (by grind)
  have distinct := given.distinct
  obtain ⟨rfl, rfl⟩ := given.ends
  have ⟨left, _, _, _, leaving⟩ := given.walk.leaves (by grind)
  have ⟨last, _, _, _, arriving⟩ := (given.walk.during left j).arrives (by grind)
  have ⟨came, _, _, on, visiting⟩ := ((given.walk.sublist (some := visitor :: lower)
    (.cons _ (by simp))).during i t).arrives (by grind)
  exact Visit.bound ⟨given, by omega, leaving, arriving, visit ▸ visiting, ⟨start, on.trans visit⟩,
    by grind, fun t early late on => visits ⟨t, early, late, on⟩⟩

theorem clearBound_psi (n : Nat) : ClearBound (p := p) 4 n psi := by
  induction n with
  | zero => intro _ ws _ _ _ _ _ _ _; simp_all [psi, gains]
  | succ n ih =>
    intro pegs ws i j home walk cleared size few
    obtain _ | ⟨big, rest⟩ := ws
    · simp [psi, gains]
    by_cases on : big i ≠ home
    · have := ih walk.tail (cleared.sublist (by simp)) size (by grind)
      have := psi_append (a := home) (s := [big i]) (t := position rest i) (by simp [on])
      simp at this ⊢; omega
    have ⟨_, empty, _, _, clear⟩ := cleared
    have := walk.on big (.head _) j walk.le (Nat.le_refl j)
    have := clear big (.head _)
    have ⟨side, _, four⟩ :=
      exists_last_peg [home, empty, big j] walk.nodup size (by grind) (by grind)
    exact Setting.bound (empty := empty) (side := side) ⟨walk, size, by grind, by grind,
      ⟨by grind, rfl⟩, fun w mem => clear w (.tail _ mem),
      fun _ _ _ _ _ walk cleared size _ => ih walk cleared size (by grind)⟩

end Hanoi
