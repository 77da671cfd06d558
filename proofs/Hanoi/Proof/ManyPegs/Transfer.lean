import Hanoi.Proof.Game
import Hanoi.Proof.ManyPegs.Tiers

/-! # Frame–Stewart is legal, has the length of the tiers, and is indexed rightly -/
namespace Hanoi

variable {p fuel : Nat} {whole : Transfer p} {small : Position p}

namespace Transfer

/-- The transfer can be made, while the smaller disks stand as in `small`. -/
structure Fits (whole : Transfer p) (fuel : Nat) (small : Position p) : Prop where
  disks : 0 < whole.disks ∧ whole.disks ≤ fuel
  ends : whole.source ≠ whole.target ∧ whole.source ∈ whole.pegs ∧ whole.target ∈ whole.pegs
  nodup : whole.pegs.Nodup
  room : 3 ≤ whole.pegs.length ∨ whole.disks = 1
  smaller : small.length = whole.smaller
  aside : ∀ peg ∈ small, peg ∉ whole.pegs

theorem Fits.spare (fits : whole.Fits fuel small) (many : whole.disks ≠ 1) :
    whole.spare ∈ whole.pegs ∧ whole.spare ≠ whole.source ∧ whole.spare ≠ whole.target := by
  have ⟨_, _, nodup, room, _, _⟩ := fits
  have : whole.spare ∈ (whole.pegs.erase whole.source).erase whole.target := by
    have : 0 < ((whole.pegs.erase whole.source).erase whole.target).length := by grind
    unfold Transfer.spare
    generalize (whole.pegs.erase whole.source).erase whole.target = others at *
    cases others <;> simp_all
  simp_all [(nodup.erase _).mem_erase_iff, nodup.mem_erase_iff]

theorem parked_of_many {pegs n : Nat} (room : 3 ≤ pegs) (many : 1 < n) :
    let k := parked pegs n
    0 < k ∧ k < n ∧ (4 ≤ pegs ∨ n - k = 1) ∧
      towerLength pegs n = 2 * towerLength pegs k + towerLength (pegs - 1) (n - k) := by
  obtain rfl | ⟨pegs, rfl, fewer⟩ : pegs = 3 ∨ ∃ q, pegs = q + 1 ∧ 3 ≤ q :=
    if three : pegs = 3 then .inl three else .inr ⟨pegs - 1, by omega⟩
  · obtain _ | n := n
    · contradiction
    have := Nat.two_pow_pos n
    simp [parked]; simp [towerLength]; omega
  · have := parked_spec (n := n) fewer (by omega)
    simp at this ⊢; omega

/-- Each of the three parts can be made, and their disks and lengths add up. -/
theorem Fits.parts (fits : whole.Fits (fuel + 1) small) (many : whole.disks ≠ 1) :
    whole.park.Fits fuel small ∧
    whole.carry.Fits fuel (tower whole.park.disks whole.spare ++ small) ∧
    whole.fetch.Fits fuel small ∧
    whole.disks = whole.carry.disks + whole.park.disks ∧
    whole.length = whole.park.length + (whole.carry.length + whole.fetch.length) := by
  have spare := fits.spare many
  have ⟨disks, ends, nodup, room, smaller, aside⟩ := fits
  have split := parked_of_many (room.resolve_right many) (show 1 < whole.disks by omega)
  have fewer := List.length_erase_of_mem spare.1
  have mem peg := nodup.mem_erase_iff (a := peg) (b := whole.spare)
  refine ⟨⟨?_, ?_, nodup, ?_, smaller, aside⟩, ⟨?_, ?_, nodup.erase _, ?_, ?_, ?_⟩,
    ⟨?_, ?_, nodup, ?_, smaller, aside⟩, ?_, ?_⟩ <;>
  simp only [park, carry, fetch, length, tower, fewer, mem] <;> grind

theorem Fits.length_moves (fits : whole.Fits fuel small) :
    (whole.moves fuel).length = whole.length := by
  induction fuel generalizing whole small with
  | zero => have := fits.disks; omega
  | succ fuel ih =>
    unfold moves
    split
    · simp [length, *]
    · have ⟨park, carry, fetch, _, sum⟩ := fits.parts ‹_›
      simp [ih park, ih carry, ih fetch, sum]

theorem Fits.plays (fits : whole.Fits fuel small) :
    Plays free (tower whole.disks whole.source ++ small) (whole.moves fuel)
      (tower whole.disks whole.target ++ small) := by
  induction fuel generalizing whole small with
  | zero => have := fits.disks; omega
  | succ fuel ih =>
    unfold moves
    split
    · rw [‹whole.disks = 1›, move, ← fits.smaller]
      have ⟨_, ends, _, _, _, aside⟩ := fits
      exact .step (.largest ends.1 rfl (by simp; grind)) .done
    · have ⟨park, carry, fetch, sum, _⟩ := fits.parts ‹_›
      simp only [sum, tower_add, List.append_assoc]
      exact ((ih park).over _).append ((ih carry).append ((ih fetch).over _))

theorem Fits.finds {k move} (fits : whole.Fits fuel small)
    (found : (whole.moves fuel)[k]? = some move) :
    ∃ s, whole.find fuel k = some (move, s) ∧
      Plays free (tower whole.disks whole.source ++ small) ((whole.moves fuel).take k)
        (s ++ small) := by
  induction fuel generalizing whole small k with
  | zero => contradiction
  | succ fuel ih =>
    by_cases one : whole.disks = 1
    · obtain ⟨rfl, rfl⟩ : k = 0 ∧ whole.move = move := by grind [moves]
      exact ⟨[whole.source], by simp [find, one], by rw [one]; exact .done⟩
    have ⟨park, carry, fetch, sum, _⟩ := fits.parts one
    simp only [moves, find, if_neg one, ← park.length_moves, ← carry.length_moves,
      List.getElem?_append, List.take_append] at found ⊢
    simp only [sum, tower_add, List.append_assoc]
    split at found
    · have ⟨s, same, plays⟩ := ih park found
      refine ⟨_, by rw [if_pos ‹_›, same]; rfl, ?_⟩
      simp only [Nat.sub_eq_zero_of_le (Nat.le_of_lt ‹_›), Nat.zero_sub, List.take_zero,
        List.append_nil, List.append_assoc]
      exact plays.over _
    rw [if_neg ‹_›, List.take_of_length_le (by omega)]
    split at found
    · have ⟨s, same, plays⟩ := ih carry found
      refine ⟨_, by rw [if_pos ‹_›, same]; rfl, (park.plays.over _).append ?_⟩
      rw [Nat.sub_eq_zero_of_le (Nat.le_of_lt ‹_ < (moves _ whole.carry).length›)]
      simp only [List.take_zero, List.append_nil, List.append_assoc]
      exact plays
    · have ⟨s, same, plays⟩ := ih fetch found
      rw [List.take_of_length_le (by omega)]
      refine ⟨_, by rw [if_neg ‹_›, same]; rfl,
        (park.plays.over _).append (carry.plays.append ?_)⟩
      rw [List.append_assoc]
      exact plays.over _

theorem fits_tower {n} {a b : Peg p} (pegs : 3 ≤ p) (hab : a ≠ b) :
    Fits ⟨0, n + 1, a, b, List.finRange p⟩ (n + 1) [] := by
  constructor <;> simp [hab, pegs, List.nodup_finRange]

end Transfer

theorem frameStewart_carries (pegs : 3 ≤ p) :
    CarriesTowers (p := p) frameStewart (towerLength p) := by
  intro n a b hab
  obtain _ | n := n
  · exact ⟨.done, towerLength_zero.symm⟩
  have fits := Transfer.fits_tower (n := n) pegs hab
  simpa [frameStewart, Transfer.length] using And.intro fits.plays fits.length_moves

theorem findInFrameStewart_finds (pegs : 3 ≤ p) :
    FindsInTowers (p := p) frameStewart findInFrameStewart := by
  intro n a b k move hab found
  obtain _ | n := n
  · contradiction
  simpa [frameStewart, findInFrameStewart] using (Transfer.fits_tower pegs hab).finds found

end Hanoi
