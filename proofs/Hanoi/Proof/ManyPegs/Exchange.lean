import Hanoi.Proof.Game

/-!
# A dropped placement can be exchanged for a kept one

To the small disks, a solution is a tour: they go from one placement to the next, and at each of
them a large disk moves. One visit after another is moved to a kept placement, at no cost. That
needs the neighbouring visits to lie on other faces, and in a shortest solution they do.
-/
namespace Hanoi

variable {p k n : Nat} {arcs : Arcs p} {kept wide thin : Placements p} {a b c d : Peg p}
  {large large' small s t u x goal : Position p} {move : Move p} {moves : List (Move p)}

/-! ## Small and large disks -/

theorem Legal.ends (legal : Legal arcs s move t) : move.source ∈ s ∧ move.target ∈ t := by
  induction legal <;> grind

/-- A large disk moves as it would by itself, while the small ones are out of its way. -/
theorem Legal.under {disk} (legal : Legal arcs large ⟨disk, a, b⟩ large')
    (clear : ∀ peg ∈ small, peg ≠ a ∧ peg ≠ b) :
    ∃ disk, Legal arcs (large ++ small) ⟨disk, a, b⟩ (large' ++ small) := by
  generalize same : Move.mk disk a b = move at legal
  induction legal with
  | largest hab arc empty => cases same; exact ⟨_, .largest hab arc (by simp; grind)⟩
  | smaller _ ih => exact (ih same).imp fun _ => .smaller

theorem Legal.small_or_large (whole : Legal arcs (large ++ small) move t) :
    (∃ next, t = large ++ next ∧ Legal arcs small move next) ∨
    ∃ next disk, t = next ++ small ∧ small.length < move.disk ∧
      Legal arcs large ⟨disk, move.source, move.target⟩ next := by
  induction large generalizing t with
  | nil => exact .inl ⟨t, rfl, whole⟩
  | cons peg large ih =>
    rw [List.cons_append] at whole
    cases whole with
    | largest hab arc empty =>
      exact .inr ⟨_ :: large, _, rfl, by simp; omega, .largest hab arc (by grind)⟩
    | smaller whole =>
      obtain ⟨next, rfl, legal⟩ | ⟨next, disk, rfl, isLarge, legal⟩ := ih whole
      · exact .inl ⟨next, rfl, legal⟩
      · exact .inr ⟨peg :: next, disk, rfl, isLarge, legal.smaller⟩

/-- Of two moves in a row between the same two pegs, the second undoes the first. -/
theorem Legal.undone {other} (first : Legal arcs s move t) (second : Legal arcs t other u)
    (same : other.source = move.source ∧ other.target = move.target ∨
      other.source = move.target ∧ other.target = move.source) : u = s := by
  induction first generalizing u with
  | largest _ _ empty =>
    cases second with
    | largest => grind
    | smaller legal => have := empty _ legal.ends.1; grind
  | smaller legal ih =>
    cases second with
    | largest _ _ empty => have := empty _ legal.ends.2; grind
    | smaller second => rw [ih second same]

theorem smallest_append (size : small.length = k) : smallest k (large ++ small) = small := by
  simp [smallest, ← size]

theorem exists_split (few : k ≤ s.length) : ∃ large small, s = large ++ small ∧ small.length = k :=
  ⟨s.take (s.length - k), s.drop (s.length - k), by simp, by simp; omega⟩

/-! ## Tours -/

/-- `Tour arcs kept goal large small n`: `n` moves reach the goal by way of kept placements. -/
inductive Tour (arcs : Arcs p) (kept : Placements p) (goal : Position p) :
    Position p → Position p → Nat → Prop
  | last {large small v n} : Within arcs small v n → goal = large ++ v →
      Tour arcs kept goal large small n
  | visit {large small x i disk a b next n} : Within arcs small x i → kept a b x →
      Legal arcs large ⟨disk, a, b⟩ next → Tour arcs kept goal next x n →
      Tour arcs kept goal large small (i + 1 + n)

theorem Tour.after {i} (tour : Tour arcs kept goal large x n) (first : Within arcs small x i) :
    Tour arcs kept goal large small (i + n) := by
  cases tour with
  | last path ends => exact .last (first.trans path) ends
  | visit path keeps legal rest =>
    simpa [Nat.add_assoc] using Tour.visit (first.trans path) keeps legal rest

theorem PlaysVia.tour (plays : PlaysVia arcs small.length kept (large ++ small) moves goal) :
    Tour arcs kept goal large small moves.length := by
  induction moves generalizing large small with
  | nil => cases plays; exact .last .refl rfl
  | cons move moves ih =>
    have .step whole keeps rest := plays
    rw [List.length_cons, Nat.add_comm]
    obtain ⟨next, rfl, legal⟩ | ⟨next, _, rfl, isLarge, legal⟩ := whole.small_or_large
    · exact (ih (legal.length_eq ▸ rest)).after legal.within
    · exact .visit (i := 0) .refl (by simpa [smallest_append] using keeps isLarge) legal (ih rest)

theorem PlaysVia.plays (plays : PlaysVia arcs k kept s moves t) : Plays arcs s moves t := by
  induction plays with
  | done => exact .done
  | step legal _ _ ih => exact .step legal ih

theorem Plays.then_via {more} (plays : Plays arcs small moves x)
    (rest : PlaysVia arcs x.length kept (large ++ x) more goal) :
    PlaysVia arcs small.length kept (large ++ small) (moves ++ more) goal := by
  induction plays with
  | done => exact rest
  | step legal _ ih =>
    exact .step (legal.over large) (fun _ => by have := legal.disk_le; omega)
      (legal.length_eq ▸ ih rest)

/-- Each placement leaves its face's pegs empty. -/
def Placements.OnFaces (kept : Placements p) : Prop :=
  ∀ a b x, kept a b x → ∀ peg ∈ x, peg ≠ a ∧ peg ≠ b

theorem Tour.plays (tour : Tour arcs kept goal large small n) (faces : kept.OnFaces) :
    ∃ moves, PlaysVia arcs small.length kept (large ++ small) moves goal ∧ moves.length ≤ n := by
  induction tour with
  | last path ends =>
    have ⟨moves, plays, short⟩ := path
    subst ends
    exact ⟨_, plays.then_via .done, by simpa⟩
  | visit path keeps legal _ ih =>
    have ⟨moves, plays, _⟩ := path
    have ⟨more, rest, _⟩ := ih
    have ⟨_, legal⟩ := legal.under (faces _ _ _ keeps)
    exact ⟨_, plays.then_via (.step legal (fun _ => by rwa [smallest_append rfl]) rest),
      by simp; omega⟩

theorem Tour.within (tour : Tour arcs kept goal large small n) (faces : kept.OnFaces) :
    Within arcs (large ++ small) goal n :=
  (tour.plays faces).imp fun _ ⟨plays, short⟩ => ⟨plays.plays, short⟩

/-! ## The exchange -/

/-- What thinning promises. -/
def Serves (arcs : Arcs p) (wide thin : Placements p) (first last : Position p) : Prop :=
  ∀ {a b u x v i j}, wide a b x → wide.Beside a b first u → wide.Beside a b last v →
    Within arcs u x i → Within arcs x v j →
    ∃ y i' j', thin a b y ∧ Within arcs u y i' ∧ Within arcs y v j' ∧ i' + j' = i + j

/-- A shortest tour comes from `u`, visits `x`, and goes on as `rest` does. -/
theorem Tour.exchange {first i disk} (rest : Tour arcs wide goal large' x n)
    (serves : Serves arcs wide thin first (smallest x.length goal))
    (sub : ∀ a b x, thin a b x → wide a b x) (faces : wide.OnFaces)
    (beside : wide.Beside a b first u) (path : Within arcs u x i) (visited : wide a b x)
    (legal : Legal arcs large ⟨disk, a, b⟩ large')
    (shortest : ∀ m, Within arcs (large ++ u) goal m → i + 1 + n ≤ m) :
    Tour arcs thin goal large u (i + 1 + n) := by
  induction rest generalizing a b u i disk large with
  | @last _ x v j onward ends =>
    have ⟨y, i', j', keeps, there, on, same⟩ := serves (v := v) visited beside
      (.inl (by rw [ends, smallest_append onward.length_eq.symm])) path onward
    exact (show i' + 1 + j' = i + 1 + j by omega) ▸ .visit there keeps legal (.last on ends)
  | @visit large' x v j _ c d next n onward visited' legal' rest ih =>
    by_cases sameFace : c = a ∧ d = b ∨ c = b ∧ d = a
    · obtain rfl := legal.undone legal' sameFace
      have := shortest _ ((rest.after (path.trans onward)).within faces)
      omega
    have ⟨y, i', j', keeps, there, on, same⟩ :=
      serves visited beside (.inr ⟨c, d, visited', by grind⟩) path onward
    have ⟨_, hop⟩ := legal.under (faces _ _ _ (sub _ _ _ keeps))
    have rest := ih (onward.length_eq ▸ serves) (.inr ⟨a, b, sub _ _ _ keeps, by grind⟩) on visited'
      legal' fun m within => by
        have := shortest _ (((there.over large).trans hop.within).trans within); omega
    exact (show i' + 1 + (j' + 1 + n) = i + 1 + (j + 1 + n) by omega) ▸
      .visit there keeps legal rest

theorem PlaysVia.thinned (plays : PlaysVia arcs k wide s moves goal) (few : k ≤ s.length)
    (shortest : Shortest arcs s moves goal)
    (serves : Serves arcs wide thin (smallest k s) (smallest k goal))
    (sub : ∀ a b x, thin a b x → wide a b x) (faces : wide.OnFaces) :
    ∃ moves, Shortest arcs s moves goal ∧ PlaysVia arcs k thin s moves goal := by
  obtain ⟨large, small, rfl, rfl⟩ := exists_split few
  have least m : Within arcs (large ++ small) goal m → moves.length ≤ m :=
    fun ⟨other, plays, short⟩ => Nat.le_trans (shortest.2 other plays) short
  have tour : Tour arcs thin goal large small moves.length := by
    have tour := plays.tour
    generalize moves.length = n at tour least
    cases tour with
    | last path ends => exact .last path ends
    | visit path visited legal rest =>
      exact rest.exchange (path.length_eq ▸ serves) sub faces
        (.inl (smallest_append (large := large) path.length_eq).symm) path visited legal least
  have ⟨other, plays, short⟩ := tour.plays fun a b x keeps => faces a b x (sub a b x keeps)
  exact ⟨other, ⟨plays.plays, fun _ any => Nat.le_trans short (shortest.2 _ any)⟩, plays⟩

/-! ## Every level -/

/-- While a disk moves, each smaller one is off both of its pegs. -/
theorem Legal.clear (legal : Legal arcs s move t) (isLarge : k < move.disk) :
    ∀ peg ∈ smallest k s, peg ≠ move.source ∧ peg ≠ move.target := by
  induction legal with
  | @largest _ _ rest _ _ empty =>
    have : rest.length + 1 - k = rest.length - k + 1 := by simp at isLarge; omega
    simpa [smallest, this] using fun peg mem => empty peg (List.mem_of_mem_drop mem)
  | @smaller _ s _ _ legal ih =>
    have : s.length + 1 - k = s.length - k + 1 := by have := legal.disk_le; omega
    simpa [smallest, this] using ih isLarge

theorem PlaysVia.grown (plays : PlaysVia arcs k kept s moves t) :
    PlaysVia arcs (k + 1)
      (fun a b x => ∃ peg rest, x = peg :: rest ∧ peg ≠ a ∧ peg ≠ b ∧ kept a b rest) s moves t := by
  induction plays with
  | done => exact .done
  | @step s _ _ _ _ legal keeps _ ih =>
    refine .step legal (fun isLarge => ?_) ih
    have clear := legal.clear isLarge
    obtain ⟨large, _ | ⟨peg, rest⟩, rfl, size⟩ :=
      exists_split (k := k + 1) (s := s) (by have := legal.disk_le; omega)
    · contradiction
    have keeps := keeps (by omega)
    rw [List.append_cons, smallest_append (by simpa using size)] at keeps
    rw [smallest_append size] at clear ⊢
    exact ⟨peg, rest, rfl, (clear peg (.head _)).1, (clear peg (.head _)).2, keeps⟩

theorem Plays.via_no_disks (plays : Plays arcs s moves t) :
    PlaysVia arcs 0 (fun _ _ x => x = []) s moves t := by
  induction plays with
  | done => exact .done
  | step legal _ ih => exact .step legal (by simp [smallest]) ih

theorem Plays.exists_shortest {moves} (plays : Plays arcs s moves t) :
    ∃ moves, Shortest arcs s moves t := by
  by_cases least : ∀ other, Plays arcs s other t → moves.length ≤ other.length
  · exact ⟨moves, plays, least⟩
  have ⟨other, shorter, _⟩ : ∃ other, Plays arcs s other t ∧ other.length < moves.length := by
    simpa using least
  exact shorter.exists_shortest
termination_by moves.length

theorem Keeps.shape (keeps : Keeps arcs s goal k kept) : k ≤ s.length ∧ kept.OnFaces := by
  induction keeps <;> grind [Placements.OnFaces]

theorem keeps_enough (arcs : Arcs p) (start goal : Position p) : KeepsEnough arcs start goal := by
  intro k kept keeps ⟨_, plays⟩
  induction keeps with
  | noDisks => exact plays.exists_shortest.imp fun _ shortest => ⟨shortest, shortest.1.via_no_disks⟩
  | grown _ _ ih => exact ih.imp fun _ ⟨shortest, plays⟩ => ⟨shortest, plays.grown⟩
  | thinned keeps sub serves ih =>
    have ⟨_, shortest, plays⟩ := ih
    refine plays.thinned keeps.shape.1 shortest ?_ sub keeps.shape.2
    intro a b u x v i j visited first last ⟨there, one, _⟩ ⟨on, two, _⟩
    have ⟨y, there', on', kept, one, two, _⟩ := serves a b u x v there on visited first last one two
    exact ⟨y, there'.length, i + j - there'.length, kept, ⟨_, one, Nat.le_refl _⟩,
      ⟨_, two, by omega⟩, by omega⟩

end Hanoi
