import Hanoi.Model.ThreePegs.Cost
import Hanoi.Tables

/-! # The distance between two positions, after `three_pegs/{mod,free,any_arcs}.rs` -/
namespace Hanoi

/-- The number that the tables know a set of arcs by. -/
def arcSet (arcs : Arcs 3) : Nat :=
  numberedArcs.foldr (fun (a, b) higher => 2 * higher + (arcs a b).toNat) 0

def Route.isAllowed (route : Route) (arcs : Arcs 3) (a b : Peg 3) : Bool :=
  arcSet arcs ∈ route.allowedArcSets a b

def isFree (arcs : Arcs 3) : Bool := arcSet arcs ∈ freeArcSets

/-! ## Free moves: one pass, one bit for each disk -/

/-- The moves between a position and the tower on a peg, in either direction. -/
def toTower : Position 3 → Peg 3 → Nat
  | [], _ => 0
  | actual :: rest, wanted =>
    let step := gatherStep wanted actual
    (if step.1 then 2 ^ rest.length else 0) + toTower rest step.2

/-- The length where the largest disk takes `route` from `a` to `b`, and the rest go `s` to `t`. -/
def Route.freeLength (route : Route) (a b : Peg 3) (s t : Position 3) : Nat :=
  let (first, last) := route.waits a b
  let between := if first = last then 1 else 2 ^ s.length - 1 + 2
  toTower s first + between + toTower t last

/-! ## Any arcs: the cheapest transfers, gatherings and spreadings, level by level -/

/-- A value for each peg, worked out once. A function would work it out at every call. -/
structure ByPeg (α : Type) where
  (a b c : α)

def ByPeg.of {α} (value : Peg 3 → α) : ByPeg α := ⟨value 0, value 1, value 2⟩

def ByPeg.get {α} (values : ByPeg α) : Peg 3 → α
  | 0 => values.a | 1 => values.b | 2 => values.c

/-- The costs for the smallest so many disks. -/
structure Level where
  transfer : ByPeg (ByPeg Cost)
  gather : ByPeg Cost
  spread : ByPeg Cost

/-- One end of a step: a tower on a peg or, for `none`, the disks as the start or the goal has
them. -/
abbrev End := Option (Peg 3)

/-- The cost of a step. -/
def Level.way (level : Level) : (before after : End) → Cost
  | some a, some b => (level.transfer.get a).get b
  | none, some b => level.gather.get b
  | some a, none => level.spread.get a
  | none, none => none

/-- The cost where the next larger disk takes `route` from `a` to `b`. -/
def Level.via (level : Level) (route : Route) (a b : Peg 3) (before after : End) : Cost :=
  let (first, last) := route.waits a b
  level.way before first |>.plus (level.way first last) |>.plus (level.way last after)
    |>.plus (some (route.hops a b).length)

/-- The least cost of taking the next larger disk from `a` to `b`, while this level's disks get
from `before` to `after`. -/
def Level.cheapest (level : Level) (arcs : Arcs 3) (a b : Peg 3) (before after : End) : Cost :=
  if a = b then level.way before after
  else (Route.both.filter (·.isAllowed arcs a b)).foldr
    (fun route => (level.via route a b before after).least) none

def Level.noDisks : Level :=
  ⟨.of fun _ => .of fun _ => some 0, .of fun _ => some 0, .of fun _ => some 0⟩

/-- The level with one more disk, which stands on `start` and must reach `goal`. -/
def Level.next (level : Level) (arcs : Arcs 3) (start goal : Peg 3) : Level where
  transfer := .of fun a => .of fun b => level.cheapest arcs a b a b
  gather := .of fun peg => level.cheapest arcs start peg none peg
  spread := .of fun peg => level.cheapest arcs peg goal peg none

def Level.of (arcs : Arcs 3) : Position 3 → Position 3 → Level
  | start :: s, goal :: t => (Level.of arcs s t).next arcs start goal
  | _, _ => .noDisks

/-! ## Both -/

/-- Drops the large disks that are in place, then takes the cheaper route for the next one. -/
def distance (arcs : Arcs 3) : Position 3 → Position 3 → Cost
  | a :: s, b :: t =>
    if a = b then distance arcs s t
    else if isFree arcs then
      some (min (Route.oneStep.freeLength a b s t) (Route.twoSteps.freeLength a b s t))
    else (Level.of arcs s t).cheapest arcs a b none none
  | _, _ => some 0

end Hanoi
