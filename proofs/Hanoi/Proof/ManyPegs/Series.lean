/-!
# Series with the weights 1, 1, 2, 4, 8…

Tower lengths and Ψ are such series, with simple terms. So each inequality between them is shown
one term at a time, where it is linear.
-/
namespace Hanoi

def partialSum (term : Nat → Nat) : Nat → Nat
  | 0 => 0
  | n + 1 => partialSum term n + term n * 2 ^ (n - 1)

/-- The terms end, and their weighted sum is `total`. -/
def Sums (term : Nat → Nat) (total : Nat) : Prop := ∃ n, ∀ m ≥ n, partialSum term m = total

variable {f g : Nat → Nat} {x y n : Nat}

theorem Sums.of_end (sum : partialSum f n = x) (ends : ∀ l ≥ n, f l = 0) : Sums f x :=
  ⟨n, fun m le => by induction le <;> simp_all [partialSum]⟩

theorem Sums.le : Sums f x → Sums g y → (∀ l, f l ≤ g l) → x ≤ y := by
  intro ⟨m, hx⟩ ⟨n, hy⟩ le
  rw [← hx (m + n) (by omega), ← hy (m + n) (by omega)]
  induction m + n with
  | zero => exact Nat.le_refl 0
  | succ l ih => exact Nat.add_le_add ih (Nat.mul_le_mul_right _ (le l))

theorem Sums.eq (hx : Sums f x) (hy : Sums g y) (same : ∀ l, f l = g l) : x = y :=
  Nat.le_antisymm (hx.le hy (Nat.le_of_eq <| same ·)) (hy.le hx (Nat.le_of_eq <| same · |>.symm))

theorem Sums.add : Sums f x → Sums g y → Sums (fun l => f l + g l) (x + y) := by
  intro ⟨m, hx⟩ ⟨n, hy⟩
  refine ⟨m + n, fun k le => ?_⟩
  rw [← hx k (by omega), ← hy k (by omega)]
  clear le
  induction k <;> grind [partialSum]

/-- Moving each term one place on doubles the sum, if the first is repeated. -/
theorem Sums.double : Sums f x → Sums (fun l => f (l - 1)) (2 * x) := by
  intro ⟨n, hx⟩
  have shift k : partialSum (fun l => f (l - 1)) (k + 2) = 2 * partialSum f (k + 1) := by
    induction k with
    | zero => simp [partialSum]; omega
    | succ k ih => rw [partialSum, ih]; simp [partialSum]; grind
  refine ⟨n + 2, fun m le => ?_⟩
  obtain ⟨k, rfl⟩ : ∃ k, m = k + 2 := ⟨m - 2, by omega⟩
  rw [shift, hx _ (by omega)]

theorem Sums.const (c n : Nat) : Sums (fun l => if l ≤ n then c else 0) (c * 2 ^ n) := by
  have upTo k (le : k ≤ n) : partialSum (fun l => if l ≤ n then c else 0) (k + 1) = c * 2 ^ k := by
    induction k with
    | zero => simp [partialSum]
    | succ k ih => rw [partialSum, ih (by omega)]; simp [le]; grind
  exact .of_end (upTo n (Nat.le_refl n)) fun l beyond => if_neg (by omega)

end Hanoi
