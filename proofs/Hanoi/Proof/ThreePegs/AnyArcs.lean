import Hanoi.Proof.ThreePegs.Exact
import Hanoi.Proof.ThreePegs.Routes

/-! # The levels hold exact distances, under any arcs -/
namespace Hanoi

variable {arcs : Arcs 3} {n k : Nat} {a b : Peg 3} {s t : Position 3} {level : Level}

@[simp] theorem ByPeg.get_of {α} {value : Peg 3 → α} {peg} :
    (ByPeg.of value).get peg = value peg := by
  match peg with | 0 | 1 | 2 => rfl

/-- Every way of the level that has a tower at one end or both is exact. -/
def Level.IsExact (level : Level) (arcs : Arcs 3) (n : Nat) (s t : Position 3) : Prop :=
  ∀ before after, before.isSome ∨ after.isSome →
    Exact arcs (endPosition n s before) (endPosition n t after) (level.way before after)

theorem Level.via_atMost (exact : level.IsExact arcs n s t) {route before after} :
    (level.via route a b before after).AtMost k ↔ ∃ gather carry spread,
      Within arcs (endPosition n s before) (tower n (route.waits a b).1) gather ∧
      Within arcs (tower n (route.waits a b).1) (tower n (route.waits a b).2) carry ∧
      Within arcs (tower n (route.waits a b).2) (endPosition n t after) spread ∧
      gather + carry + spread + (route.hops a b).length ≤ k := by
  rw [Level.via, Cost.stages_atMost]
  simp only [exact before (some _) (.inr rfl) _, exact (some _) after (.inl rfl) _,
    exact (some _) (some _) (.inl rfl) _]
  rfl

/-- A route is allowed and cheap enough exactly when the disks can go that way. -/
theorem Level.via_iff (exact : level.IsExact arcs n s t) (hab : a ≠ b) (route : Route)
    {before after} : route.isAllowed arcs a b ∧ (level.via route a b before after).AtMost k ↔
      route.Within arcs n a b (endPosition n s before) (endPosition n t after) k := by
  cases route <;>
    simp only [Level.via_atMost exact, isAllowed_eq arcs hab, oneStep_eq hab, twoSteps_eq hab,
      Bool.and_eq_true, List.length_cons, List.length_nil]
  · exact ⟨fun ⟨arc, _, _, _, gather, _, spread, _⟩ => ⟨arc, _, _, gather, spread, by omega⟩,
      fun ⟨arc, _, _, gather, spread, _⟩ => ⟨arc, _, 0, _, gather, .refl, spread, by omega⟩⟩
  · exact ⟨fun ⟨⟨arc, arc'⟩, _, _, _, gather, carry, spread, _⟩ =>
        ⟨arc, arc', _, _, _, gather, carry, spread, by omega⟩,
      fun ⟨arc, arc', _, _, _, gather, carry, spread, _⟩ =>
        ⟨⟨arc, arc'⟩, _, _, _, gather, carry, spread, by omega⟩⟩

/-- If a level is exact, so is the cheaper route for a misplaced disk one size larger. -/
theorem Level.cheapest_exact (exact : level.IsExact arcs n s t) (size : s.length = n) (hab : a ≠ b)
    (before after : End) :
    Exact arcs (a :: endPosition n s before) (b :: endPosition n t after)
      (level.cheapest arcs a b before after) := by
  intro k
  rw [within_other_peg hab (length_endPosition size), Level.cheapest, if_neg hab,
    Cost.least_of_all_atMost]
  simp only [List.mem_filter, and_assoc, Level.via_iff exact hab]
  simp [routes_eq, Route.Within]

theorem Level.of_exact (size : s.length = t.length) :
    (Level.of arcs s t).IsExact arcs s.length s t := by
  induction s generalizing t with
  | nil =>
    obtain rfl : t = [] := List.length_eq_zero_iff.1 size.symm
    rintro (_ | _) (_ | _) tower <;> simp_all [Level.of, Level.noDisks, Level.way] <;>
      exact .no_disks
  | cons start s ih =>
    obtain _ | ⟨goal, t⟩ := t
    · contradiction
    have below := ih (t := t) (by simpa using size)
    have next (a b before after) (tower : before.isSome ∨ after.isSome) :
        Exact arcs (a :: endPosition s.length s before) (b :: endPosition s.length t after)
          ((Level.of arcs s t).cheapest arcs a b before after) := by
      by_cases hab : a = b
      · rw [Level.cheapest, if_pos hab, hab]
        exact fun k => (below before after tower k).trans within_same_peg.symm
      · exact Level.cheapest_exact below rfl hab before after
    rintro (_ | a) (_ | b) tower <;> simp only [Level.of, Level.next, Level.way, ByPeg.get_of]
    · simp at tower
    · exact next start b none b tower
    · exact next a goal a none tower
    · exact next a b a b tower

end Hanoi
