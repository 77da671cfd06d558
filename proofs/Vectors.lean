import Hanoi.Model.Descent

/-!
# Seeded test vectors from the model

`lean --run Vectors.lean DIRECTORY` writes the three `model_*.tsv` files. Every answer in them comes
from a function that `Hanoi.lean` proves correct.
-/
open Hanoi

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

def anyPeg : Seeded Peg := return [Peg.A, .B, .C][← below 3]!

def twoPegs : Seeded (Peg × Peg) := return numberedArcs[← below 6]!

def anyPosition (disks : Nat) : Seeded Position := (List.range disks).mapM fun _ => anyPeg

/-! ## Text -/

def letter : Peg → String
  | .A => "A" | .B => "B" | .C => "C"

def word (position : Position) : String := String.join (position.map letter)

def row (cells : List String) : String := "\t".intercalate cells ++ "\n"

structure Rules where
  /-- As the library reads them. -/
  name : String
  arcs : Arcs

def named (name : String) (arcs : List (Peg × Peg)) : Rules :=
  let table := ByPeg.of fun a => ByPeg.of fun b => arcs.contains (a, b)
  ⟨name, fun a b => (table.get a).get b⟩

def spelled (arcs : List (Peg × Peg)) : Rules :=
  let names := arcs.map fun (a, b) => letter a ++ letter b
  named (if arcs.isEmpty then "none" else ",".intercalate names) arcs

def distanceRow (rules : Rules) (start goal : Position) : String :=
  let length := distance rules.arcs start goal
  row ["3", rules.name, word start, word goal, (length.map toString).getD "unreachable"]

def moveCells (arcs : Arcs) (start goal : Position) (index : Nat) : List String :=
  match moveAt arcs start goal index with
  | some move => [toString index, toString move.disk, letter move.source, letter move.target,
      word (positionAfter arcs start goal index)]
  | none => ["no such move"]

/-! ## The cases -/

/-- Sizes either side of where lengths outgrow 32, 53, 64 and 128 bits, and some far beyond. -/
def sizes : List Nat := [1, 2, 3, 4, 7, 32, 33, 41, 53, 54, 63, 64, 65, 66, 128, 129, 130, 250, 400]

def classic : Rules := named "free" numberedArcs

/-- Up to renaming pegs, the five sets of arcs under which every peg can reach every other. -/
def connected : List Rules := [
  classic,
  named "cyclic" [(.A, .B), (.B, .C), (.C, .A)],
  named "linear" [(.A, .B), (.B, .A), (.B, .C), (.C, .B)],
  spelled [(.A, .B), (.B, .A), (.B, .C), (.C, .A)],
  spelled (numberedArcs.erase (.B, .A))]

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
  let mut text := row ["disks", "start", "goal", "index", "disk", "source", "target", "position"]
  for disks in sizes do
    let length := 2 ^ disks - 1
    let mut indices := [0, length / 2, length - 1, 2 ^ 63 - 1, 2 ^ 64 - 1, 2 ^ 64, 2 ^ 128 - 1]
    for _ in [:3] do
      -- A random index nearly always moves a small disk; ending it in ones moves a large one.
      indices := indices ++ [← below length, (← below length) ||| (2 ^ (← below disks) - 1)]
    for index in indices.eraseDups.filter (· < length) do
      let (a, b) ← twoPegs
      text := text ++ row ([toString disks, letter a, letter b] ++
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

def main : List String → IO Unit
  | [directory] => do
    IO.FS.writeFile (directory ++ "/model_distances.tsv") (distances.run' 1883).run
    IO.FS.writeFile (directory ++ "/model_moves.tsv") (moves.run' 1884).run
    IO.FS.writeFile (directory ++ "/model_paths.tsv") (paths.run' 1885).run
  | _ => throw (.userError "usage: lean --run Vectors.lean DIRECTORY")
