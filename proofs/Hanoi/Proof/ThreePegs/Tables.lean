import Hanoi.Model.ThreePegs.Distance

/-!
# What the proofs need of the Rust tables

Each fact is settled by trying every case, so a wrong entry in a table fails here.
-/
namespace Hanoi

/-- `third` names the one peg that is neither of two. -/
theorem eq_third : ∀ {a b peg : Peg 3}, a ≠ b → (peg = third a b ↔ peg ≠ a ∧ peg ≠ b) := by decide

theorem ne_third : ∀ {a b : Peg 3}, a ≠ b → a ≠ third a b := by decide
theorem third_ne : ∀ {a b : Peg 3}, a ≠ b → third a b ≠ b := by decide
theorem third_comm : ∀ {a b : Peg 3}, a ≠ b → third b a = third a b := by decide
theorem third_first_hop : ∀ {a b : Peg 3}, a ≠ b → third a (third a b) = b := by decide
theorem third_second_hop : ∀ {a b : Peg 3}, a ≠ b → third (third a b) b = a := by decide

theorem gatherStep_eq : ∀ wanted actual, gatherStep wanted actual =
    if actual = wanted then (false, wanted) else (true, third actual wanted) := by decide

/-! ## Routes -/

theorem routes_eq : Route.both = [.oneStep, .twoSteps] := rfl

theorem oneStep_eq : ∀ {a b : Peg 3}, a ≠ b →
    Route.oneStep.hops a b = [(a, b)] ∧ Route.oneStep.waits a b = (third a b, third a b) := by
  decide

theorem twoSteps_eq : ∀ {a b : Peg 3}, a ≠ b →
    Route.twoSteps.hops a b = [(a, third a b), (third a b, b)] ∧
    Route.twoSteps.waits a b = (b, a) := by
  decide

/-- Six switches give every set of arcs, so there are 64 sets to try. -/
def switched (ab ac ba bc ca cb : Bool) : Arcs 3
  | 0, 1 => ab | 0, 2 => ac | 1, 0 => ba | 1, 2 => bc | 2, 0 => ca | 2, 1 => cb
  | _, _ => false

theorem exists_switches (arcs : Arcs 3) : ∃ ab ac ba bc ca cb,
    arcSet arcs = arcSet (switched ab ac ba bc ca cb) ∧
    ∀ {a b}, a ≠ b → arcs a b = switched ab ac ba bc ca cb a b :=
  ⟨arcs 0 1, arcs 0 2, arcs 1 0, arcs 1 2, arcs 2 0, arcs 2 1, rfl,
    fun {a b} hab => by
      match a, b with
      | 0, 1 | 0, 2 | 1, 0 | 1, 2 | 2, 0 | 2, 1 => rfl
      | 0, 0 | 1, 1 | 2, 2 => contradiction⟩

/-- A route is allowed when each of its hops is an arc. -/
theorem isAllowed_eq (arcs : Arcs 3) {a b : Peg 3} (hab : a ≠ b) :
    Route.oneStep.isAllowed arcs a b = arcs a b ∧
    Route.twoSteps.isAllowed arcs a b = (arcs a (third a b) && arcs (third a b) b) := by
  obtain ⟨ab, ac, ba, bc, ca, cb, number, same⟩ := exists_switches arcs
  simp only [Route.isAllowed, number, same hab, same (ne_third hab), same (third_ne hab)]
  clear number same
  decide +revert +kernel

/-- The one-pass formula is used only where every arc is there. -/
theorem arc_of_isFree {arcs : Arcs 3} (isFree : isFree arcs) {a b : Peg 3} (hab : a ≠ b) :
    arcs a b := by
  obtain ⟨ab, ac, ba, bc, ca, cb, number, same⟩ := exists_switches arcs
  rw [Hanoi.isFree, number] at isFree
  rw [same hab]
  clear number same
  decide +revert +kernel

/-! ## Circling -/

/-- Where the smallest of `n` disks stands after `j` of its own moves, going from `a` to `b`. -/
def circuit (n : Nat) (a b : Peg 3) (j : Nat) : Peg 3 :=
  if j % 3 = 0 then a else if (j % 3 = 1 ↔ n % 2 = 1) then b else third a b

theorem smallestDiskStep_eq {a b : Peg 3} (hab : a ≠ b) (n j : Nat) :
    smallestDiskStep (n % 2 = 1) a b (circuit n a b j) = circuit n a b (j + 1) := by
  have table : ∀ n < 2, ∀ j < 3, ∀ a b, a ≠ b →
      smallestDiskStep (n = 1) a b (circuit n a b j) = circuit n a b (j + 1) := by decide
  simpa [circuit] using table (n % 2) (by omega) (j % 3) (by omega) a b hab

theorem circlingMove_eq {a b : Peg 3} (hab : a ≠ b) (n j : Nat) :
    circlingMove (n % 2 = 1) a b (j % 3) =
      (circuit (n + 1) a b j, circuit (n + 1) a b (j + 1)) := by
  have table : ∀ n < 2, ∀ j < 3, ∀ a b, a ≠ b →
      circlingMove (n = 1) a b j = (circuit (n + 1) a b j, circuit (n + 1) a b (j + 1)) := by decide
  simpa [circuit] using table (n % 2) (by omega) (j % 3) (by omega) a b hab

end Hanoi
