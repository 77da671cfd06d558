//! Pegs, moves and amounts as lessons and pictures name them.

use std::fmt::Display;

pub(crate) use hanoi_core::glue::counted;
use hanoi_core::{Move, Position};

use crate::{pegs::letter, tower::Tower};

pub(crate) const ROLES: [&str; 3] = ["source", "helper", "target"];

/// `source A, helper B, target C`.
pub(crate) fn roles(pegs: [u8; 3]) -> String {
    let [source, helper, target] = pegs.map(letter);
    format!("source {source}, helper {helper}, target {target}")
}

/// `A → C`.
pub(crate) fn arrow(source: u8, target: u8) -> String {
    format!("{} → {}", letter(source), letter(target))
}

/// `A → C → B → A`.
pub(crate) fn circle([first, second, third]: [u8; 3]) -> String {
    format!("{} → {}", arrow(first, second), arrow(third, first))
}

/// `disk 1, A → C`.
pub(crate) fn moved(played: Move) -> String {
    format!("disk {}, {}", played.disk(), arrow(played.source(), played.target()))
}

/// `3 disks from peg A to peg C`.
pub(crate) fn task(tower: Tower) -> String {
    let [source, target] = [tower.source, tower.target].map(letter);
    format!("{} from peg {source} to peg {target}", counted(tower.disks, "disk"))
}

/// `hanoi(3, A, B, C)`.
pub(crate) fn call(tower: Tower) -> String {
    let [source, helper, target] = tower.roles().map(letter);
    format!("hanoi({}, {source}, {helper}, {target})", tower.disks)
}

/// `a, b and c`.
pub(crate) fn listed(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [rest @ .., last] if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// Each peg's disks from the bottom up, with long runs shortened: `9..4 1`. An empty peg is `-`.
pub(crate) fn stacks(position: &Position) -> Vec<String> {
    let written = |stack: &Vec<u32>| {
        let runs = stack.chunk_by(|below, above| *below == above + 1).flat_map(|run| match run {
            [first, .., last] if run.len() > 5 => vec![format!("{first}..{last}")],
            _ => run.iter().map(u32::to_string).collect(),
        });
        if stack.is_empty() { "-".to_owned() } else { runs.collect::<Vec<_>>().join(" ") }
    };
    position.stacks().iter().map(written).collect()
}
