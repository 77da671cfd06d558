import Hanoi.Model.ManyPegs.Subproblems

/-! # The lower bound for a puzzle, after `lower_bound/mod.rs` -/
namespace Hanoi

variable {p : Nat}

/-- The pegs that a lone disk can reach in so many moves or fewer. -/
def inReach (arcs : Arcs p) (source : Peg p) : Nat → List (Peg p)
  | 0 => [source]
  | moves + 1 =>
    let near := inReach arcs source moves
    (List.finRange p).filter fun peg => near.any fun other => other = peg || arcs other peg

/-- The moves that a lone disk needs from one peg to another. -/
def hops (arcs : Arcs p) (source target : Peg p) : Nat :=
  ((List.range p).find? (target ∈ inReach arcs source ·)).getD 1

/-- The smaller disks clear `peg`, and one of the pegs that are `joined` to it. -/
def makeRoom (bounds : Subproblems p) (s : Position p) (peg : Peg p) (joined : Peg p → Bool) :=
  let others := (List.finRange p).filter fun other => other ≠ peg && joined other
  max (bounds.clear s peg) ((others.map (bounds.clear s)).min?.getD 0)

def aboutTheLargest (arcs : Arcs p) (bounds : Subproblems p) : Position p → Position p → Nat
  | source :: s, target :: t =>
    makeRoom bounds s source (arcs source) + hops arcs source target +
      makeRoom bounds t target (arcs · target)
  | _, _ => 0

/-- How many disks are in place, but on a peg that a larger one leaves or reaches. -/
def steppingAside (disturbed : List (Peg p)) : List (Peg p × Peg p) → Nat
  | [] => 0
  | (source, target) :: rest =>
    if source ≠ target then steppingAside (source :: target :: disturbed) rest
    else steppingAside disturbed rest + if source ∈ disturbed then 1 else 0

def byJourneys (arcs : Arcs p) (bounds : Subproblems p) (s t : Position p) : Nat :=
  let aside := steppingAside [] (s.zip t)
  let journeys := (s.zip t).filter fun (source, target) => source ≠ target
  let groups := journeys.eraseDups.map fun journey =>
    let disks := journeys.count journey
    max (bounds.tower disks) (disks * hops arcs journey.1 journey.2)
  max (bounds.moveAll (journeys.length + aside)) (groups.sum + 2 * aside)

/-- The largest disks are left out while they are in place. -/
def lowerBound (arcs : Arcs p) : Position p → Position p → Nat
  | a :: s, b :: t =>
    if a = b then lowerBound arcs s t
    else
      let bounds := Subproblems.of p (s.length + 1)
      max (aboutTheLargest arcs bounds (a :: s) (b :: t)) (byJourneys arcs bounds (a :: s) (b :: t))
  | _, _ => 0

end Hanoi
