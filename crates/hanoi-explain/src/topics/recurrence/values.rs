//! The table that ends each recurrence lesson.

use hanoi_core::{Result, Rules};

use crate::{Lesson, error::if_reachable, lesson::Column, tower::Tower};

const MAX_ROWS: u32 = 200;
/// An abridged table still reaches the 64 disks of the legend.
const FIRST_ROWS: u32 = 64;
const LAST_ROWS: u32 = 3;

/// Adds a row for each number of disks up to `disks`: that number, and then its `cells`.
pub(super) fn table(
    lesson: &mut Lesson,
    disks: u32,
    columns: impl IntoIterator<Item = Column>,
    cells: impl Fn(u32) -> Result<Vec<String>>,
) -> Result<()> {
    let row = |n: u32| Ok([vec![n.to_string()], cells(n)?].concat());
    let rows: Result<_> = if disks <= MAX_ROWS {
        (1..=disks).map(row).collect()
    } else {
        lesson.say(format!(
            "The limit for a whole table is {MAX_ROWS} rows, so here are the first {FIRST_ROWS} \
             and the last {LAST_ROWS}."
        ));
        let (first, last) = ((1..=FIRST_ROWS).map(row), (disks - LAST_ROWS + 1..=disks).map(row));
        first.chain([Ok(Vec::new())]).chain(last).collect()
    };
    lesson.table([Column::numbers("$n$")].into_iter().chain(columns).collect::<Vec<_>>(), rows?);
    Ok(())
}

/// Adds the solver's lengths for towers up to `disks` high: a column for each name and way.
pub(super) fn lengths(
    lesson: &mut Lesson,
    disks: u32,
    rules: &Rules,
    transfers: &[(String, Tower)],
) -> Result<()> {
    lesson.heading("Values");
    lesson.say("These are the solver's counts, exact to the last digit.");
    let columns = transfers.iter().map(|(name, _)| Column::numbers(format!("${name}(n)$")));
    table(lesson, disks, columns, |n| {
        let cell = |(_, transfer): &(String, Tower)| {
            let length = if_reachable(transfer.with_disks(n).length(rules))?;
            Ok(length.map_or("no way".to_owned(), |length| length.to_string()))
        };
        transfers.iter().map(cell).collect()
    })
}

/// The solver's length for a tower of so few disks that it can be a term in a formula.
pub(super) fn small(transfer: Tower, disks: u32, rules: &Rules) -> Result<i64> {
    let length = transfer.with_disks(disks).length(rules)?.to_u64();
    Ok(length.and_then(|length| length.try_into().ok()).expect("a few disks take few moves"))
}
