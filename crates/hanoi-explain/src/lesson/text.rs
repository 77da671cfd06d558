//! A lesson for a terminal.

use textwrap::Options;

use super::{Block, Column, Lesson, math};

const WIDTH: usize = 79;
const INDENT: &str = "  ";
/// Stands for a space where a line must not break.
const TIE: &str = "\u{a0}";

pub(super) fn render(lesson: &Lesson) -> String {
    let blocks = lesson.spelled_blocks().map(|block| match &block {
        Block::Heading(heading) => underlined(heading, "-"),
        Block::Paragraph(prose) => wrapped(prose, "", ""),
        Block::Steps(steps) => (1..)
            .zip(steps)
            .map(|(number, step)| wrapped(step, &format!("{INDENT}{number}. "), "     "))
            .collect(),
        Block::Bullets(items) => items.iter().map(|it| wrapped(it, INDENT, "      ")).collect(),
        Block::Equations(lines) => equations(lines),
        Block::Preformatted(lines) => textwrap::indent(lines, INDENT),
        Block::Code(listing) => textwrap::indent(&listing.numbered(), INDENT),
        Block::Table(columns, rows) => table(columns, rows),
    });
    blocks.fold(underlined(&lesson.title, "="), |text, block| text + "\n" + &block)
}

fn width(text: &str) -> usize {
    text.chars().count()
}

fn underlined(line: &str, stroke: &str) -> String {
    format!("{line}\n{}\n", stroke.repeat(width(line)))
}

fn wrapped(prose: &str, first_indent: &str, indent: &str) -> String {
    let prose = math::inline(prose, |formula| math::plain(formula).replace(' ', TIE));
    let prose = prose.replace(" → ", &format!("{TIE}→{TIE}"));
    let options = Options::new(WIDTH).initial_indent(first_indent).subsequent_indent(indent);
    textwrap::fill(&prose, options.break_words(false)).replace(TIE, " ") + "\n"
}

fn equations(lines: &[String]) -> String {
    let lines: Vec<_> = lines.iter().map(|line| math::plain(line)).collect();
    let sides = || lines.iter().map(|line| math::sides(line));
    let widest = sides().map(|(left, _)| width(left)).max().unwrap_or(0);
    sides().map(|(left, rest)| format!("{INDENT}{INDENT}{left:>widest$}{rest}\n")).collect()
}

fn table(columns: &[Column], rows: &[Vec<String>]) -> String {
    let headers: Vec<_> = columns.iter().map(|it| math::inline(&it.header, math::plain)).collect();
    let widths: Vec<_> = (0..columns.len())
        .map(|place| rows.iter().chain([&headers]).map(|row| width(&row[place])).max().unwrap_or(0))
        .collect();
    let rule: Vec<_> = widths.iter().map(|&width| "-".repeat(width)).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(columns).zip(&widths).map(|((cell, column), &width)| {
            if column.numeric { format!("  {cell:>width$}") } else { format!("  {cell:width$}") }
        });
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    [&headers, &rule].into_iter().chain(rows).map(line).collect()
}
