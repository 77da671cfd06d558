import Hanoi.Model.ThreePegs.Distance

/-!
# The solution between any two positions, after `three_pegs/mod.rs`

A step takes the smallest so many disks from `before` to `after`.
-/
namespace Hanoi

/-- What a solver knows about one disk. -/
structure Disk where
  start : Peg 3
  goal : Peg 3
  /-- Its route from one peg to another, in a step where it is the largest. -/
  route : Peg 3 → Peg 3 → (before after : End) → Route
  /-- The length of a step of the disks smaller than it. -/
  smaller : (before after : End) → Cost

/-- Largest disk first. -/
abbrev Recipe := List Disk

/-- Before each hop of `disk` the smaller disks go to the third peg, and after the last they go
to the end of the step. -/
def alongHops (disk : Nat) (smaller : End → End → List (Move 3)) :
    List (Peg 3 × Peg 3) → (before after : End) → List (Move 3)
  | [], before, after => smaller before after
  | (a, b) :: hops, before, after =>
    smaller before (third a b) ++ ⟨disk, a, b⟩ :: alongHops disk smaller hops (third a b) after

/-- The moves of a step. -/
def Recipe.moves : Recipe → (before after : End) → List (Move 3)
  | [], _, _ => []
  | disk :: rest, before, after =>
    let a := before.getD disk.start
    let b := after.getD disk.goal
    if a = b then moves rest before after
    else alongHops (rest.length + 1) (moves rest) ((disk.route a b before after).hops a b)
      before after

/-! ## Free moves -/

/-- The length of a step that has a tower at one end or both. -/
def freeStep (s t : Position 3) : (before after : End) → Nat
  | some a, some b => if a = b then 0 else 2 ^ s.length - 1
  | none, some b => toTower s b
  | some a, none => toTower t a
  | none, none => 0

/-- Only the largest misplaced disk has a choice: below it, every disk takes the direct route. -/
def freeRoute (s t : Position 3) (a b : Peg 3) (before after : End) : Route :=
  if before.isSome ∨ after.isSome then .oneStep
  else if Route.twoSteps.freeLength a b s t < Route.oneStep.freeLength a b s t then .twoSteps
  else .oneStep

def freeRecipe : Position 3 → Position 3 → Recipe
  | start :: s, goal :: t =>
    ⟨start, goal, freeRoute s t, fun before after => freeStep s t before after⟩ :: freeRecipe s t
  | _, _ => []

/-! ## Any arcs -/

/-- The route that gives the least cost. One step wins a tie. -/
def Level.route (level : Level) (arcs : Arcs 3) (a b : Peg 3) (before after : End) : Route :=
  if Route.oneStep.isAllowed arcs a b ∧
      level.via .oneStep a b before after = level.cheapest arcs a b before after then .oneStep
  else .twoSteps

/-- The recipe that reads from the levels, and the topmost level. -/
def levelRecipe (arcs : Arcs 3) : Position 3 → Position 3 → Recipe × Level
  | start :: s, goal :: t =>
    let (recipe, level) := levelRecipe arcs s t
    (⟨start, goal, level.route arcs, level.way⟩ :: recipe, level.next arcs start goal)
  | _, _ => ([], .noDisks)

/-! ## Both -/

def solve (arcs : Arcs 3) : Solver := fun s t =>
  Recipe.moves (if isFree arcs then freeRecipe s t else (levelRecipe arcs s t).1) none none

end Hanoi
