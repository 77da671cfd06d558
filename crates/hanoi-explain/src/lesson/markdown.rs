//! A lesson as Markdown with LaTeX.

use super::{Block, Column, Lesson, math};

pub(super) fn render(lesson: &Lesson) -> String {
    let blocks = lesson.spelled_blocks().map(|block| match &block {
        Block::Heading(heading) => format!("## {heading}\n"),
        Block::Paragraph(paragraph) => prose(paragraph) + "\n",
        Block::Steps(steps) => {
            (1..).zip(steps).map(|(number, step)| format!("{number}. {}\n", prose(step))).collect()
        }
        Block::Bullets(items) => items.iter().map(|it| format!("- {}\n", prose(it))).collect(),
        Block::Equations(lines) => equations(lines),
        // nbconvert sets a fence that has a tag in the font of what is around it.
        Block::Preformatted(lines) => format!("```\n{lines}```\n"),
        Block::Code(listing) => {
            let (language, lines) = (listing.language, listing.numbered());
            format!(
                "<div style=\"font-family: monospace\">\n\n```{language}\n{lines}```\n\n</div>\n"
            )
        }
        Block::Table(columns, rows) => table(columns, rows),
    });
    blocks.fold(format!("# {}\n", lesson.title), |text, block| text + "\n" + &block)
}

fn prose(text: &str) -> String {
    math::inline(text, |formula| format!("${}$", math::latex(formula)))
}

fn equations(lines: &[String]) -> String {
    if let [line] = lines {
        return format!("$$\n{}\n$$\n", math::latex(line));
    }
    let aligned = lines.iter().map(|line| {
        let (left, rest) = math::sides(line);
        format!("{}&{}", math::latex(left), math::latex(rest))
    });
    let aligned = aligned.collect::<Vec<_>>().join(" \\\\\n");
    format!("$$\n\\begin{{aligned}}\n{aligned}\n\\end{{aligned}}\n$$\n")
}

fn table(columns: &[Column], rows: &[Vec<String>]) -> String {
    // nbconvert breaks a table whose header holds LaTeX.
    let headers = columns.iter().map(|it| math::inline(&it.header, math::unicode)).collect();
    let rule = columns.iter().map(|it| if it.numeric { "--:" } else { ":--" }.to_owned()).collect();
    let line = |row: &Vec<String>| format!("| {} |\n", row.join(" | "));
    [&headers, &rule].into_iter().chain(rows).map(line).collect()
}
