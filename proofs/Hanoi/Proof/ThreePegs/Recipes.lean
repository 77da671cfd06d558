import Hanoi.Proof.ThreePegs.AnyArcs
import Hanoi.Proof.ThreePegs.Free
import Hanoi.Proof.ThreePegs.Plan

/-! # Both of the solver's recipes pick good routes -/
namespace Hanoi

variable {arcs : Arcs 3} {n k : Nat} {a b : Peg 3} {s t : Position 3} {before after : End}

/-! ## Any arcs -/

theorem Level.route_spec {level : Level} (hab : a ≠ b)
    (cheap : (level.cheapest arcs a b before after).AtMost k) :
    (level.route arcs a b before after).isAllowed arcs a b ∧
    (level.via (level.route arcs a b before after) a b before after).AtMost k := by
  unfold Level.route
  split
  next direct => exact ⟨direct.1, direct.2 ▸ cheap⟩
  next indirect =>
    have := Cost.least_eq (level.via .oneStep a b before after)
      (level.via .twoSteps a b before after)
    rw [Level.cheapest, if_neg hab, routes_eq] at cheap indirect
    by_cases Route.oneStep.isAllowed arcs a b <;> by_cases Route.twoSteps.isAllowed arcs a b <;>
      simp_all <;> grind

theorem levelRecipe_level : (levelRecipe arcs s t).2 = Level.of arcs s t := by
  fun_induction Level.of <;> simp [levelRecipe, *]

theorem Recipe.Fits.length_eq {recipe : Recipe} (fits : recipe.Fits arcs s t) :
    recipe.length = s.length := by
  induction fits <;> simp [*]

theorem levelRecipe_fits : ∀ {s t}, s.length = t.length → (levelRecipe arcs s t).1.Fits arcs s t
  | [], [], _ => .nil
  | start :: s, goal :: t, size => by
    have rest := levelRecipe_fits (Nat.succ.inj size)
    have exact := Level.of_exact (arcs := arcs) (Nat.succ.inj size)
    refine .cons (disk := ⟨start, goal, _, _⟩) ?_ rest
    rw [rest.length_eq, levelRecipe_level]
    exact ⟨fun _ _ hab within => (Level.via_iff exact hab _).1
      (Level.route_spec hab ((Level.cheapest_exact exact rfl hab _ _ _).2 within)), exact⟩

/-! ## Free moves -/

/-- With a tower at either end, the second route carries a whole tower twice and cannot win. -/
theorem freeRoute_within {start goal} (size : s.length = t.length)
    (source : a = before.getD start) (target : b = after.getD goal) (hab : a ≠ b)
    (within :
      Within free (a :: endPosition s.length s before) (b :: endPosition s.length t after) k) :
    (freeRoute s t a b before after).Within free s.length a b
      (endPosition s.length s before) (endPosition s.length t after) k := by
  rw [within_other_peg hab (length_endPosition rfl), inOneStep_free size, inTwoSteps_free size hab]
    at within
  have := freeStep_lt size before (third a b)
  have := freeStep_lt size (third a b) after
  unfold freeRoute
  split
  next tower =>
    have : freeStep s t before b = 2 ^ s.length - 1 ∨ freeStep s t a after = 2 ^ s.length - 1 := by
      cases before <;> cases after <;> simp_all [freeStep]
    exact (inOneStep_free size).2 (by omega)
  next scattered =>
    obtain ⟨rfl, rfl⟩ : before = none ∧ after = none := by simpa using scattered
    simp only [freeLength_eq hab, freeStep] at within ⊢
    split
    · exact (inTwoSteps_free size hab).2 (by simp only [freeStep]; omega)
    · exact (inOneStep_free size).2 (by simp only [freeStep]; omega)

theorem freeRecipe_fits : ∀ {s t}, s.length = t.length → (freeRecipe s t).Fits free s t
  | [], [], _ => .nil
  | start :: s, goal :: t, size => by
    have size : s.length = t.length := Nat.succ.inj size
    refine .cons (disk := ⟨start, goal, _, _⟩) ?_ (freeRecipe_fits size)
    rw [(freeRecipe_fits size).length_eq]
    exact ⟨freeRoute_within size, fun _ _ tower _ => (within_freeStep size _ _ tower).symm⟩

/-! ## The solver -/

theorem Recipe.Fits.shortest {recipe : Recipe} (fits : recipe.Fits arcs s t) :
    Reachable arcs s t → Shortest arcs s (recipe.moves none none) t
  | ⟨moves, plays⟩ => fits.best.shortest none none ⟨moves, plays, .refl⟩

theorem Reachable.length_eq : Reachable arcs s t → s.length = t.length
  | ⟨_, plays⟩ => plays.length_eq

theorem Reachable.free : Reachable arcs s t → Reachable free s t
  | ⟨moves, plays⟩ => ⟨moves, plays.widen fun _ _ => rfl⟩

theorem solve_shortest : SolvesShortest arcs (solve arcs) := by
  intro s t reachable
  rw [solve]
  split
  next isFree =>
    have ⟨plays, least⟩ := (freeRecipe_fits reachable.length_eq).shortest reachable.free
    exact ⟨plays.widen fun hab _ => arc_of_isFree isFree hab,
      fun other plays => least other (plays.widen fun _ _ => rfl)⟩
  next => exact (levelRecipe_fits reachable.length_eq).shortest reachable

/-! ## Towers -/

theorem toTower_tower (hab : a ≠ b) : toTower (tower n a) b = 2 ^ n - 1 := by
  have same (k) : toTower (tower n a) b ≤ k ↔ 2 ^ n - 1 ≤ k := by
    rw [← within_toTower, length_tower, within_towers hab]
  exact Nat.le_antisymm ((same _).2 .refl) ((same _).1 .refl)

theorem freeRecipe_towers {start goal} (source : a = before.getD start)
    (target : b = after.getD goal) (hab : a ≠ b) :
    (freeRecipe (tower n start) (tower n goal)).moves before after = recursive n a b := by
  induction n generalizing a b before after with
  | zero => rfl
  | succ n ih =>
    have direct : freeRoute (tower n start) (tower n goal) a b before after = .oneStep := by
      unfold freeRoute
      split
      · rfl
      next scattered =>
        obtain ⟨rfl, rfl⟩ : a = start ∧ b = goal := by simp_all
        simp only [freeLength_eq hab, toTower_tower hab, toTower_tower hab.symm,
          toTower_tower (ne_third hab), toTower_tower (third_ne hab).symm]
        exact if_neg (by omega)
    have disks := (freeRecipe_fits (s := tower n start) (t := tower n goal) (by simp)).length_eq
    simp only [tower_succ, freeRecipe, Recipe.moves, ← source, ← target, if_neg hab, direct,
      oneStep_eq hab, alongHops, disks, length_tower, recursive,
      ih (after := third a b) source rfl (ne_third hab),
      ih (before := third a b) rfl target (third_ne hab), Option.getD_some]

theorem solve_towers : SameMoves (fun n a b => solve free (tower n a) (tower n b)) recursive :=
  fun _ _ _ hab => (congrArg (Recipe.moves · none none) (if_pos (by decide))).trans
    (freeRecipe_towers rfl rfl hab)

end Hanoi
