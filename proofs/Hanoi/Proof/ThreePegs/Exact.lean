import Hanoi.Proof.ThreePegs.Hop

/-! # What it means for a cost to be the exact distance -/
namespace Hanoi

/-- The cost is finite and no more than `k`. -/
def Cost.AtMost : Cost → Nat → Prop
  | some i, k => i ≤ k
  | none, _ => False

variable {arcs : Arcs 3} {s t : Position 3} {x y z : Cost} {i k : Nat}

@[simp] theorem Cost.some_atMost : Cost.AtMost (some i) k ↔ i ≤ k := .rfl
@[simp] theorem Cost.none_atMost : ¬ Cost.AtMost none k := id

theorem Cost.least_atMost : (x.least y).AtMost k ↔ x.AtMost k ∨ y.AtMost k := by
  cases x <;> cases y <;> simp [Cost.least]; omega

theorem Cost.least_eq (x y : Cost) : x.least y = x ∨ x.least y = y := by
  cases x <;> cases y <;> simp [Cost.least]; omega

@[simp] theorem Cost.least_none : x.least none = x := by cases x <;> rfl

theorem Cost.least_of_all_atMost {α} {ways : List α} {cost : α → Cost} :
    (ways.foldr (fun way => (cost way).least) none).AtMost k ↔
      ∃ way ∈ ways, (cost way).AtMost k := by
  induction ways <;> simp [Cost.least_atMost, *]

/-- Three stages and some hops fit in `k` moves when the moves can be shared out among them. -/
theorem Cost.stages_atMost {hops} : (((x.plus y).plus z).plus (some hops)).AtMost k ↔
    ∃ i j l, x.AtMost i ∧ y.AtMost j ∧ z.AtMost l ∧ i + j + l + hops ≤ k := by
  cases x <;> cases y <;> cases z <;> try (simp [Cost.plus]; done)
  simp only [Cost.plus, Cost.some_atMost]
  exact ⟨fun le => ⟨_, _, _, Nat.le_refl _, Nat.le_refl _, Nat.le_refl _, le⟩, by omega⟩

/-- `k` moves are enough to get from `s` to `t` exactly when the cost is at most `k`. -/
def Exact (arcs : Arcs 3) (s t : Position 3) (cost : Cost) : Prop :=
  ∀ k, cost.AtMost k ↔ Within arcs s t k

theorem Exact.no_disks : Exact arcs [] [] (some 0) :=
  fun _ => ⟨fun _ => .refl, fun _ => Nat.zero_le _⟩

theorem Exact.of_free (all : ∀ {a b}, a ≠ b → arcs a b) (exact : Exact free s t x) :
    Exact arcs s t x :=
  fun k => (exact k).trans
    ⟨fun ⟨moves, plays, short⟩ => ⟨moves, plays.widen fun hab _ => all hab, short⟩,
     fun ⟨moves, plays, short⟩ => ⟨moves, plays.widen fun _ _ => rfl, short⟩⟩

/-- No path is shorter than the exact cost. -/
theorem Exact.le_length {moves} (exact : Exact arcs s t x) (plays : Plays arcs s moves t) :
    x.AtMost moves.length :=
  (exact _).2 ⟨moves, plays, Nat.le_refl _⟩

theorem Exact.eq_length {moves} (exact : Exact arcs s t x) (shortest : Shortest arcs s moves t) :
    x = some moves.length := by
  match x, exact.le_length shortest.1 with
  | some length, le =>
    have ⟨other, plays, short⟩ := (exact length).1 (Nat.le_refl _)
    exact congrArg some (Nat.le_antisymm le (Nat.le_trans (shortest.2 other plays) short))

/-- `Exact` is the claim of `Spec.lean`, put in a form that suits induction. -/
theorem measuresExactly_of_exact {distance : Position 3 → Position 3 → Cost}
    (exact : ∀ s t, s.length = t.length → Exact arcs s t (distance s t)) :
    MeasuresExactly arcs distance := by
  intro s t size
  match distance s t, exact s t size with
  | none, exact => exact fun ⟨_, plays⟩ => exact.le_length plays
  | some length, exact =>
    have ⟨moves, plays, short⟩ := (exact length).1 (Nat.le_refl _)
    exact ⟨moves, ⟨plays, fun _ other => Nat.le_trans short (exact.le_length other)⟩,
      Nat.le_antisymm short (exact.le_length plays)⟩

end Hanoi
