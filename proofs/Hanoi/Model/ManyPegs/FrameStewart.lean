import Hanoi.Spec

/-! # Frame–Stewart, after `many_pegs/frame_stewart.rs` and `plan/descent.rs` -/
namespace Hanoi

/-! ## Lengths and splits -/

/-- The disks of tier `t` move `2^t` times each. -/
structure Tier where
  /-- How many disks the earlier tiers hold. -/
  carried : Nat
  /-- How many moves those make. -/
  moves : Nat
  size : Nat

def Tier.next (pegs t : Nat) (tier : Tier) : Tier :=
  ⟨tier.carried + tier.size, tier.moves + tier.size * 2 ^ t, tier.size * (t + pegs - 2) / (t + 1)⟩

def tier (pegs : Nat) : Nat → Tier
  | 0 => ⟨0, 0, 1⟩
  | t + 1 => (tier pegs t).next pegs t

def fullTiersFrom (pegs disks : Nat) : (fuel t : Nat) → Tier → Nat
  | 0, t, _ => t
  | fuel + 1, t, tier =>
    let next := tier.next pegs t
    if next.carried ≤ disks then fullTiersFrom pegs disks fuel (t + 1) next else t

def fullTiers (pegs disks : Nat) : Nat := fullTiersFrom pegs disks disks 0 (tier pegs 0)

def towerLength (pegs disks : Nat) : Nat :=
  if pegs = 3 then 2 ^ disks - 1
  else
    let t := fullTiers pegs disks
    let last := tier pegs t
    last.moves + (disks - last.carried) * 2 ^ t

/-- How many disks to park. -/
def parked (pegs disks : Nat) : Nat :=
  if pegs = 3 then disks - 1
  else
    let t := fullTiers pegs disks
    let (fewest, most) := ((tier pegs (t - 1)).carried, (tier pegs t).carried)
    min (fewest + disks - most) most

/-! ## Moves -/

/-- A tower to carry with these pegs, while the `smaller` disks wait on others. -/
structure Transfer (p : Nat) where
  (smaller disks : Nat)
  (source target : Peg p)
  pegs : List (Peg p)

variable {p : Nat}

namespace Transfer

def spare (whole : Transfer p) : Peg p :=
  ((whole.pegs.erase whole.source).erase whole.target).headD whole.source

def park (whole : Transfer p) : Transfer p :=
  { whole with disks := parked whole.pegs.length whole.disks, target := whole.spare }

def carry (whole : Transfer p) : Transfer p :=
  { whole with
    smaller := whole.smaller + whole.park.disks
    disks := whole.disks - whole.park.disks
    pegs := whole.pegs.erase whole.spare }

def fetch (whole : Transfer p) : Transfer p :=
  { whole with disks := whole.park.disks, source := whole.spare }

def length (whole : Transfer p) : Nat := towerLength whole.pegs.length whole.disks

/-- The one move of a tower of one disk. -/
def move (whole : Transfer p) : Move p := ⟨whole.smaller + 1, whole.source, whole.target⟩

def moves : (fuel : Nat) → Transfer p → List (Move p)
  | 0, _ => []
  | fuel + 1, whole =>
    if whole.disks = 1 then [whole.move]
    else moves fuel whole.park ++ (moves fuel whole.carry ++ moves fuel whole.fetch)

/-- The move at index `k`, and where the tower's own disks stand before it. -/
def find : (fuel : Nat) → Transfer p → (k : Nat) → Option (Move p × Position p)
  | 0, _, _ => none
  | fuel + 1, whole, k =>
    let (park, carry) := (whole.park, whole.carry)
    if whole.disks = 1 then some (whole.move, [whole.source])
    else if k < park.length then
      (find fuel park k).map fun (move, s) => (move, tower carry.disks whole.source ++ s)
    else if k - park.length < carry.length then
      (find fuel carry (k - park.length)).map fun (move, s) =>
        (move, s ++ tower park.disks whole.spare)
    else
      (find fuel whole.fetch (k - park.length - carry.length)).map fun (move, s) =>
        (move, tower carry.disks whole.target ++ s)

end Transfer

def frameStewart : Method p := fun n a b => Transfer.moves n ⟨0, n, a, b, List.finRange p⟩

def findInFrameStewart (n : Nat) (a b : Peg p) (k : Nat) : Option (Move p × Position p) :=
  Transfer.find n ⟨0, n, a, b, List.finRange p⟩ k

end Hanoi
