//! The recursive listing with every part open to change, so that a mistake can be run.

use hanoi_core::Rules;

use crate::{phrases::ROLES, tower::Tower};

/// Places in a call's pegs.
pub(crate) const SOURCE: usize = 0;
pub(crate) const HELPER: usize = 1;
pub(crate) const TARGET: usize = 2;

/// The pegs that each of the two calls is rightly given.
pub(crate) const CALLS: [[usize; 3]; 2] = [[SOURCE, TARGET, HELPER], [HELPER, SOURCE, TARGET]];

pub(crate) const FIRST_CALL: Statement = call(CALLS[0]);
pub(crate) const MOVE: Statement = Statement::Move([SOURCE, TARGET]);
pub(crate) const SECOND_CALL: Statement = call(CALLS[1]);

/// Takes a printed disk, source and target, and says whether the program should go on.
pub(crate) type Print<'a> = &'a mut dyn FnMut(i64, u8, u8) -> bool;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Statement {
    Call([usize; 3], Size),
    /// From and to.
    Move([usize; 2]),
}

/// The number of disks that a call passes on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Size {
    /// `n - 1`
    OneFewer,
    /// `--n`
    Decremented,
    /// `n`
    Same,
}

pub(crate) const fn call(pegs: [usize; 3]) -> Statement {
    Statement::Call(pegs, Size::OneFewer)
}

/// A call's pegs as a listing writes them: `source, target, helper`.
pub(crate) fn arguments(pegs: [usize; 3]) -> String {
    pegs.map(|place| ROLES[place]).join(", ")
}

/// A case of its own for the smallest disk, which makes one move and returns.
#[derive(Clone, Copy)]
pub(crate) struct Leaf {
    /// It is taken for this `n` and below.
    pub(crate) n: i64,
    pub(crate) direction: [usize; 2],
    /// It prints "disk 1", whatever `n` is.
    pub(crate) says_one: bool,
}

impl Leaf {
    pub(crate) const RIGHT: Self = Self { n: 1, direction: [SOURCE, TARGET], says_one: true };
}

#[derive(Clone)]
pub(crate) struct Program {
    pub(crate) disks: u32,
    /// The pegs of the outermost call.
    pub(crate) pegs: [u8; 3],
    /// The function returns at once for this `n` and below.
    pub(crate) base: i64,
    pub(crate) leaf: Option<Leaf>,
    /// What it does where the rules allow a move from the source to the target, and where not.
    pub(crate) body: Vec<Statement>,
    pub(crate) detour: Vec<Statement>,
    /// The disk that a move prints, given `n` and the number of disks.
    pub(crate) numbering: fn(i64, i64) -> i64,
}

impl Program {
    pub(crate) fn right(tower: Tower) -> Self {
        let (across, back) = (call([SOURCE, HELPER, TARGET]), call([TARGET, HELPER, SOURCE]));
        let [out, on] = [[SOURCE, HELPER], [HELPER, TARGET]].map(Statement::Move);
        Self {
            disks: tower.disks,
            pegs: tower.roles(),
            base: 0,
            leaf: None,
            body: vec![FIRST_CALL, MOVE, SECOND_CALL],
            detour: vec![across, out, back, on, across],
            numbering: |n, _| n,
        }
    }

    /// Says whether it ran to its end.
    pub(crate) fn run(&self, rules: &Rules, print: Print) -> bool {
        self.call(self.disks.into(), self.pegs, rules, print)
    }

    fn call(&self, mut n: i64, pegs: [u8; 3], rules: &Rules, print: Print) -> bool {
        let disk = |n| (self.numbering)(n, self.disks.into());
        if n <= self.base {
            return true;
        }
        if let Some(Leaf { direction: [from, to], says_one, .. }) = self.leaf.filter(|it| n <= it.n)
        {
            return print(if says_one { 1 } else { disk(n) }, pegs[from], pegs[to]);
        }
        let is_direct = rules.allows(pegs[SOURCE], pegs[TARGET]);
        (if is_direct { &self.body } else { &self.detour }).iter().all(|&statement| match statement
        {
            Statement::Move([from, to]) => print(disk(n), pegs[from], pegs[to]),
            Statement::Call(order, size) => {
                n -= i64::from(size == Size::Decremented);
                let passed = n - i64::from(size == Size::OneFewer);
                self.call(passed, order.map(|place| pegs[place]), rules, print)
            }
        })
    }
}
