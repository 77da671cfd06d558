//! Formulas are written once, nearly as they read in plain text: `{3^n − 1}/{2}`, `2^{n − 1}`.
//! Braces group, do not nest, and make a fraction where `/` joins two groups.

/// The formula for a terminal: a group gets parentheses unless it is one number or letter.
pub(super) fn plain(formula: &str) -> String {
    let (mut text, mut rest) = (String::new(), formula);
    while let Some((before, group, after)) = next_group(rest) {
        let bare = group.chars().all(|c| c.is_ascii_alphanumeric());
        text += &if bare { format!("{before}{group}") } else { format!("{before}({group})") };
        rest = after;
    }
    text + rest
}

/// The plain formula, with a subscript that is a number set low: `F₅(k)`.
pub(super) fn unicode(formula: &str) -> String {
    let text = plain(formula);
    let Some((name, rest)) = text.split_once('_') else { return text };
    let low = rest.chars().map_while(|it| char::from_u32(u32::from('₀') + it.to_digit(10)?));
    format!("{name}{}{}", String::from_iter(low), rest.trim_start_matches(char::is_numeric))
}

pub(super) fn latex(formula: &str) -> String {
    const SYMBOLS: [(&str, &str); 11] = [
        ("·", r" \cdot "),
        ("−", "-"),
        ("±", r"\pm"),
        ("≤", r"\le"),
        ("≥", r"\ge"),
        ("<", r"\lt"),
        ("…", r"\dots"),
        ("√3", r"\sqrt{3}"),
        ("α", r"\alpha"),
        ("β", r"\beta"),
        ("min", r"\min"),
    ];
    let (mut text, mut rest) = (String::new(), formula);
    while let Some((before, group, after)) = next_group(rest) {
        let (command, after) = after.strip_prefix('/').map_or(("", after), |it| (r"\frac", it));
        text += &format!("{before}{command}{{{group}}}");
        rest = after;
    }
    SYMBOLS.iter().fold(text + rest, |text, (symbol, command)| text.replace(symbol, command))
}

/// The prose, with each formula between dollar signs replaced by its rendering.
pub(super) fn inline(prose: &str, render: impl Fn(&str) -> String) -> String {
    let parts = prose.split('$').enumerate();
    parts.map(|(place, part)| if place % 2 == 1 { render(part) } else { part.to_owned() }).collect()
}

/// An equation's left side, and the rest from its `=` or `≥` on.
pub(super) fn sides(equation: &str) -> (&str, &str) {
    equation.split_at(equation.find(['=', '≥']).unwrap_or(0))
}

fn next_group(formula: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = formula.split_once('{')?;
    let (group, after) = rest.split_once('}')?;
    Some((before, group, after))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_reads_the_same_in_both_forms() {
        let formula = "{3 − √3}/{6}·2^{n − 1} ≥ 2^{10}";
        assert_eq!(plain(formula), "(3 − √3)/6·2^(n − 1) ≥ 2^10");
        assert_eq!(unicode("F_{12}(10 − k)"), "F₁₂(10 − k)");
        assert_eq!(latex(formula), r"\frac{3 - \sqrt{3}}{6} \cdot 2^{n - 1} \ge 2^{10}");
    }
}
