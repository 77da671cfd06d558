import Hanoi.Model.ManyPegs.LowerBound
import Hanoi.Model.ThreePegs.Descent

/-!
# Seeded test vectors from the model

`lean --run Vectors.lean DIRECTORY` writes the `model_*.tsv` files. Every answer in them comes from
a function that `Hanoi.lean` proves correct.
-/
open Hanoi

variable {p : Nat} [NeZero p]

/-! ## Chance -/

/-- A linear congruential generator of our own, so that a new Lean gives the same vectors. -/
abbrev Seeded := StateM Nat

/-- A number below `bound`, which may be of any size. -/
def below (bound : Nat) : Seeded Nat := do
  let mut number := 0
  for _ in [:bound.log2 / 32 + 2] do
    modify fun state => (state * 6364136223846793005 + 1442695040888963407) % 2 ^ 64
    number := number * 2 ^ 32 + (← get) / 2 ^ 32
  return number % bound

def anyPeg : Seeded (Peg p) := return .ofNat p (← below p)

def twoPegs : Seeded (Peg p × Peg p) := do
  let first ← anyPeg
  return (first, first + .ofNat p (1 + (← below (p - 1))))

def anyPosition (disks : Nat) : Seeded (Position p) := (List.range disks).mapM fun _ => anyPeg

/-! ## Text -/

def letter (peg : Peg p) : String := (Char.ofNat ('A'.toNat + peg)).toString

def word (position : Position p) : String := String.join (position.map letter)

def row (cells : List String) : String := "\t".intercalate cells ++ "\n"

structure Rules (p : Nat) where
  /-- As the library reads them. -/
  name : String
  arcs : Arcs p

def spelled (arcs : List (Peg p × Peg p)) : Rules p :=
  let names := arcs.map fun (a, b) => letter a ++ letter b
  ⟨if arcs.isEmpty then "none" else ",".intercalate names, fun a b => arcs.contains (a, b)⟩

def classic : Rules p := ⟨"free", free⟩
def cyclic : Rules p := ⟨"cyclic", fun a b => b = a + 1⟩
def linear : Rules p := ⟨"linear", fun a b => a.val + 1 = b ∨ b.val + 1 = a⟩

def distanceRow (rules : Rules 3) (start goal : Position 3) : String :=
  let length := distance rules.arcs start goal
  row ["3", rules.name, word start, word goal, (length.map toString).getD "unreachable"]

def foundCells (index : Nat) : Option (Move p × Position p) → List String
  | some (move, position) =>
    [toString index, toString move.disk, letter move.source, letter move.target, word position]
  | none => ["no such move"]

def moveCells (arcs : Arcs 3) (start goal : Position 3) (index : Nat) : List String :=
  foundCells index ((moveAt arcs start goal index).map (·, positionAfter arcs start goal index))

/-! ## Three pegs -/

/-- Sizes either side of where lengths outgrow 32, 53, 64 and 128 bits, and some far beyond. -/
def sizes : List Nat := [1, 2, 3, 4, 7, 32, 33, 41, 53, 54, 63, 64, 65, 66, 128, 129, 130, 250, 400]

/-- Up to renaming pegs, the five sets of arcs under which every peg can reach every other. -/
def connected : List (Rules 3) := [classic, cyclic, linear,
  spelled [(0, 1), (1, 0), (1, 2), (2, 0)], spelled (numberedArcs.erase (1, 0))]

def distances : Seeded String := do
  let mut text := row ["pegs", "rules", "start", "goal", "distance"]
  for set in [:64] do
    let rules := spelled (numberedArcs.zipIdx.filter (set.testBit ·.2) |>.map (·.1))
    -- Most sets strand all but a few disks, so some cases leave the large ones in place.
    for (settled, scattered) in [(0, 2), (0, 4), (0, 70), (20, 1)] do
      let large ← anyPosition settled
      let start ← anyPosition scattered
      text := text ++ distanceRow rules (large ++ start) (large ++ (← anyPosition scattered))
  for disks in sizes do
    for rules in connected do
      let (a, b) ← twoPegs
      let start := a :: (← anyPosition (disks - 1))
      text := text ++ distanceRow rules start (b :: (← anyPosition (disks - 1)))
    let (a, b) ← twoPegs
    text := text ++ distanceRow classic (tower disks a) (tower disks b)
    text := text ++ distanceRow classic (← anyPosition disks) (tower disks b)
    -- With the next disks already swapped, the largest does best to move twice.
    let start := [a, b, b] ++ (← anyPosition disks)
    text := text ++ distanceRow classic start ([b, a, a] ++ (← anyPosition disks))
  return text

def moves : Seeded String := do
  let mut text :=
    row ["pegs", "disks", "start", "goal", "index", "disk", "source", "target", "position"]
  for disks in sizes do
    let length := 2 ^ disks - 1
    let mut indices := [0, length / 2, length - 1, 2 ^ 63 - 1, 2 ^ 64 - 1, 2 ^ 64, 2 ^ 128 - 1]
    for _ in [:3] do
      -- A random index nearly always moves a small disk; ending it in ones moves a large one.
      indices := indices ++ [← below length, (← below length) ||| (2 ^ (← below disks) - 1)]
    for index in indices.eraseDups.filter (· < length) do
      let (a, b) ← twoPegs
      text := text ++ row (["3", toString disks, letter a, letter b] ++
        moveCells free (tower disks a) (tower disks b) index)
  return text

/-- Moves between scattered positions. Where routes tie, these follow the solver's own choice. -/
def paths : Seeded String := do
  let mut text := row ["rules", "start", "goal", "index", "disk", "source", "target", "position"]
  for disks in [2, 3, 4, 7, 45, 66, 130] do
    for rules in connected do
      let (a, b) ← twoPegs
      let scattered := (a :: (← anyPosition (disks - 1)), b :: (← anyPosition (disks - 1)))
      let swapped := ([a, b, b] ++ (← anyPosition disks), [b, a, a] ++ (← anyPosition disks))
      for (start, goal) in [scattered, swapped] do
        let length := (distance rules.arcs start goal).getD 0
        for index in [← below length, ← below length].eraseDups do
          text := text ++ row ([rules.name, word start, word goal] ++
            moveCells rules.arcs start goal index)
  return text

/-! ## More pegs -/

/-- The two numbers of disks between which `size` outgrows so many bits, if the library takes them.
`size` must grow with the disks. -/
def around (bits : Nat) (size : Nat → Nat) : List Nat := Id.run do
  let mut disks := 0
  for bit in (List.range 14).reverse do
    if size (disks + 2 ^ bit) < 2 ^ bits then disks := disks + 2 ^ bit
  return [disks, disks + 1].filter (· ≤ 10000)

def towerSizes (p : Nat) : List Nat := [32, 53, 64, 128].flatMap (around · (towerLength p))

def frameStewartMoves (p : Nat) [NeZero p] : Seeded String := do
  let mut text := ""
  for disks in [2, p, p + 1, 12, 37, 100] ++ towerSizes p do
    let length := towerLength p disks
    let large := [2 ^ 64 - 1, 2 ^ 64, 2 ^ 128].filter (· < length) |>.reverse.take 2
    let small := if disks ≤ 100 then [0, length / 3, length / 2, length - 1] else []
    for index in ((← below length) :: small ++ large).eraseDups do
      let (a, b) ← twoPegs (p := p)
      text := text ++ row ([toString p, toString disks, letter a, letter b] ++
        foundCells index (findInFrameStewart disks a b index))
  return text

/-- A stretch of a shortest solution is shortest too, and only a search can find that out. -/
def stretches : Seeded String := do
  let mut text := ""
  for disks in [6, 8, 10, 11, 12, 13, 14, 15] do
    let (a, b) ← twoPegs (p := 4)
    let length := towerLength 4 disks
    let (first, last) := (1 + (← below (length / 3)), length - 1 - (← below (length / 3)))
    let after index := ((findInFrameStewart disks a b index).map (word ·.2)).getD "no such move"
    text := text ++ row ["4", "free", after first, after last, toString (last - first)]
  return text

def towerBounds (p : Nat) [NeZero p] : Seeded String := do
  let proven := p * (p - 1) / 2
  let mut text := ""
  for disks in [1, p - 1, p, proven, proven + 1, 60, 500, 10000] ++ towerSizes p do
    let (a, b) ← twoPegs (p := p)
    text := text ++ row [toString p, "free", toString disks, letter a, letter b,
      toString (lowerBound free (tower disks a) (tower disks b)), toString (towerLength p disks)]
  return text

def boundRow (rules : Rules p) (start goal : Position p) : String :=
  row [toString p, rules.name, toString start.length, word start, word goal,
    toString (lowerBound rules.arcs start goal), "-"]

/-- The largest disk can move as soon as its peg is clear, so the bound is Ψ + 1. -/
def psiBounds : Seeded String := do
  let scattered ← anyPosition (p := 4) 10000
  let smaller disks := (scattered.take disks).map fun peg => if peg = 1 then 0 else peg
  let sizes := [3, 9, 20, 77] ++ [32, 64, 128].flatMap (around · fun n => psi (smaller n) 0)
  return String.join <| sizes.map fun disks =>
    boundRow classic (0 :: smaller disks)
      (1 :: (smaller disks).map fun peg => if peg = 0 then 2 else peg)

def scatteredBounds (p : Nat) [NeZero p] : Seeded String := do
  let mut text := ""
  for rules in [classic, cyclic, linear] do
    for disks in [3, 8, 30] do
      let (start, goal) := (← anyPosition (p := p) disks, ← anyPosition disks)
      let (a, b) ← twoPegs
      text := text ++ boundRow rules start goal ++ boundRow rules (a :: start) (b :: start) ++
        boundRow rules (tower disks a) (tower disks b)
  return text

def bounds : Seeded String := do
  return String.join [
    row ["pegs", "rules", "disks", "start", "goal", "lower_bound", "tower_length"],
    ← towerBounds 4, ← towerBounds 5, ← towerBounds 6, ← towerBounds 11, ← towerBounds 26,
    ← psiBounds, ← scatteredBounds 4, ← scatteredBounds 5, ← scatteredBounds 8]

def main : List String → IO Unit
  | [directory] => do
    let write name seed (parts : List (Seeded String)) :=
      IO.FS.writeFile s!"{directory}/model_{name}.tsv" (.join ((parts.mapM id).run' seed).run)
    write "distances" 1883 [distances, stretches]
    write "moves" 1884 [moves, frameStewartMoves 4, frameStewartMoves 5, frameStewartMoves 8,
      frameStewartMoves 26]
    write "paths" 1885 [paths]
    write "bounds" 1886 [bounds]
  | _ => throw (.userError "usage: lean --run Vectors.lean DIRECTORY")
