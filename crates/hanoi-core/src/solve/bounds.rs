//! A lower and an upper bound on a distance. Where they meet, the distance is proven.

use dashu_int::UBig;

use crate::{Count, Error, Result, Solution, search::Call};

/// By default nothing is known.
#[derive(Clone, Default)]
pub(crate) struct Bounds {
    pub(crate) lower: UBig,
    /// The length of the best solution known, if there is one.
    pub(crate) upper: Option<UBig>,
}

impl Bounds {
    pub(crate) fn exactly(distance: UBig) -> Self {
        Self { lower: distance.clone(), upper: Some(distance) }
    }

    /// The bounds on the distance between a solution's ends.
    pub(crate) fn of(solution: Option<&Solution>) -> Self {
        let of =
            |it: &Solution| Self { lower: it.lower_bound().0, upper: Some(it.length().0.clone()) };
        solution.map(of).unwrap_or_default()
    }

    /// The tighter of each pair.
    pub(crate) fn and(self, other: Self) -> Self {
        let upper = self.upper.into_iter().chain(other.upper).min();
        Self { lower: self.lower.max(other.lower), upper }
    }

    pub(crate) fn meet(&self) -> bool {
        self.upper.as_ref() == Some(&self.lower)
    }

    /// The distance, or the error that names the limit and says what is known.
    pub(crate) fn proven(self, call: &Call) -> Result<Count> {
        if self.meet() { Ok(Count(self.lower)) } else { Err(self.limit_error(call)) }
    }

    pub(super) fn limit_error(self, call: &Call) -> Error {
        let lower = Count(self.lower.max(UBig::ONE)).brief();
        let known = match self.upper.map(Count) {
            Some(upper) => format!("the shortest has from {lower} to {} moves", upper.brief()),
            None => format!("a solution, if there is one, has {lower} or more moves"),
        };
        Error::limit(format!("an exact search does not fit {}: {known}", call.limit_reached()))
    }
}
