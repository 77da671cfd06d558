//! The words that an output may be using for its pegs or disks, for a person to choose from.

use std::collections::HashMap;

/// So many lines show every name.
const SAMPLE_LINES: usize = 500;
const MOST_NAMES: usize = 12;
/// A move names at most a disk and two pegs.
const MOST_CHANGES: usize = 3;

/// The words that change between lines that are otherwise alike, in the order of the text.
pub(super) fn varying_words(text: &str) -> Vec<String> {
    let lines = text.lines().map(words).filter(|it| !it.is_empty()).take(SAMPLE_LINES);
    let lines = joined(&Vec::from_iter(lines));
    let mut varying = Vec::new();
    for (one, other) in lines.iter().zip(lines.iter().skip(1)) {
        let changes = Vec::from_iter(one.iter().zip(other).filter(|(a, b)| a != b));
        if one.len() == other.len() && changes.len() <= MOST_CHANGES {
            varying.extend(changes.into_iter().flat_map(|(a, b)| [a, b]));
        }
    }
    // A word of a heading stands only once.
    let is_repeated = |word| lines.iter().flatten().filter(|&it| it == word).nth(1).is_some();
    let mut names = Vec::new();
    for word in lines.iter().flatten() {
        if names.len() < MOST_NAMES
            && !names.contains(word)
            && varying.contains(&word)
            && is_repeated(word)
        {
            names.push(word.clone());
        }
    }
    names
}

/// Numbers are left out: they count steps and disks.
fn words(line: &str) -> Vec<&str> {
    let words = line.split(|it: char| !it.is_alphanumeric() && it != '_');
    words.filter(|it| it.contains(char::is_alphabetic)).collect()
}

/// Words that never stand apart, such as "New York", become one.
fn joined(lines: &[Vec<&str>]) -> Vec<Vec<String>> {
    let mut counts = HashMap::<&[&str], usize>::new();
    for words in lines.iter().flat_map(|line| line.windows(1).chain(line.windows(2))) {
        *counts.entry(words).or_default() += 1;
    }
    let is_one = |a: &&str, b: &&str| {
        let together = counts.get(&[*a, *b][..]);
        together == counts.get(&[*a][..]) && together == counts.get(&[*b][..])
    };
    lines.iter().map(|line| line.chunk_by(is_one).map(|it| it.join(" ")).collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_names_are_found_however_a_move_is_worded() {
        let moves = [(0, 2), (0, 1), (2, 1), (0, 2), (1, 0), (1, 2), (0, 2)];
        for names in [["Rome", "Oslo", "Lima"], ["New York", "Tromsø", "La Paz"], ["P", "Q", "R"]]
        {
            for form in
                ["Move disk # from S to T", "S -> T", "S T", "#. von S nach T.", r#"[#, "S", "T"]"#]
            {
                let line = |(step, (source, target)): (u32, (usize, usize))| {
                    let line = form.replace('T', "@").replace('S', names[source]);
                    line.replace('@', names[target]).replace('#', &step.to_string()) + "\n"
                };
                let lines = String::from_iter((1..).zip(moves).map(line));
                let found = varying_words(&format!("Three disks:\n{lines}\nAll done"));
                assert_eq!(found, [names[0], names[2], names[1]], "{form}");
            }
        }
    }
}
