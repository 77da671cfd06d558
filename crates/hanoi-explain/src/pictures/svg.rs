//! The colours and shapes that the pictures share.
//!
//! A picture cannot know the colour of its page. So lines are a middle grey that shows on white
//! and on black, and text always stands on a filled shape. There are no styles and no ids, which
//! would leak between pictures on one page. No text comes from a user, so none needs escaping.

use std::fmt::Display;

use super::Picture;
use crate::pegs::spelled;

pub(super) const LINE: &str = "#848d97";

/// A fill, and the colour of text on it.
#[derive(Clone, Copy)]
pub(super) struct Paint {
    pub(super) fill: &'static str,
    pub(super) ink: &'static str,
}

const fn with_black(fill: &'static str) -> Paint {
    Paint { fill, ink: "#000" }
}

const fn with_white(fill: &'static str) -> Paint {
    Paint { fill, ink: "#fff" }
}

pub(super) const SLATE: Paint = with_white("#5f6b7a");
pub(super) const ORANGE: Paint = with_black("#e69f00");
pub(super) const SKY: Paint = with_black("#56b4e9");
pub(super) const GREEN: Paint = with_black("#009e73");
pub(super) const VERMILION: Paint = with_black("#d55e00");
const PURPLE: Paint = with_black("#cc79a7");
const BLUE: Paint = with_white("#0072b2");
/// Darker than its original, which fades on a white page.
const YELLOW: Paint = with_black("#dccd2c");

/// Okabe and Ito's colours, which stay apart under the common kinds of colour blindness. A disk
/// also has its width and its number.
pub(super) fn disk_paint(disk: u32) -> Paint {
    let paints = [ORANGE, SKY, GREEN, PURPLE, BLUE, YELLOW, VERMILION];
    paints[(disk as usize - 1) % paints.len()]
}

/// A point, or a width and a height.
pub(super) type Pair = (i32, i32);

/// A rounded rectangle about a centre.
pub(super) fn slab((x, y): Pair, (width, height): Pair, radius: i32, fill: &str) -> String {
    let (x, y) = (x - width / 2, y - height / 2);
    format!(
        r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>"#
    )
}

/// Text about a centre.
pub(super) fn label((x, y): Pair, size: i32, ink: &str, text: impl Display) -> String {
    let baseline = y + (size * 36 + 50) / 100;
    format!(r#"<text x="{x}" y="{baseline}" font-size="{size}" fill="{ink}">{text}</text>"#)
}

/// Text on a slab of its own.
pub(super) fn chip(centre: Pair, size: Pair, paint: Paint, text: impl Display) -> String {
    let font_size = (size.1 - 2).min(13);
    slab(centre, size, 6, paint.fill) + &label(centre, font_size, paint.ink, text)
}

/// The document, with one element of `body` on each line.
pub(super) fn picture(
    title: String,
    about: &str,
    (width, height): Pair,
    body: &[String],
) -> Picture {
    let marked = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"Helvetica, Arial, sans-serif\" \
         text-anchor=\"middle\">\n<title>{title}</title>\n<desc>{about}</desc>\n{}\n</svg>\n",
        body.join("\n")
    );
    Picture { title, svg: spelled(&marked, None), marked }
}
