//! Finds the answer in one stretch of text: an `<answer>` block, or all that is outside the tags.

use super::candidate::{Billing, Candidate, choose};
use super::list::Lists;
use super::run::{Doubt, Entry, Gap, Run};
use crate::answer::read::{Broken, Cues, Form, Item, Lead, Likeness, Mention, Shape, Style};
use crate::answer::written::{Answer, Flaw, Place, Sink, Written};

/// What the moves of a line are, where they are in no list.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// Part of a run of move lines.
    Instruction {
        labelled: bool,
    },
    /// Several in a sentence: a candidate of their own, which does not end a run.
    Inline,
    Quotation,
}

#[derive(Clone)]
pub(super) struct Scope<S> {
    blank: S,
    disks: u32,
    lists: Lists<S>,
    run: Option<Run<S>>,
    best_run: Option<Candidate<S>>,
    inline: Option<Candidate<S>>,
    best_inline: Option<Candidate<S>>,
    gap: Gap,
    in_program: bool,
    /// The role and the last move of the current line, once it has one.
    line: Option<(Role, Mention)>,
    /// The shape of the last line, if another like it would only add its move.
    steady: Option<Shape>,
    /// A line that is surely meant as a move, for when there is none to be read.
    unreadable: Option<Flaw>,
}

impl<S: Sink> Scope<S> {
    pub(super) fn new(blank: S, disks: u32) -> Self {
        Self {
            blank,
            disks,
            lists: Lists::new(),
            run: None,
            best_run: None,
            inline: None,
            best_inline: None,
            gap: Gap::default(),
            in_program: false,
            line: None,
            steady: None,
            unreadable: None,
        }
    }

    /// A fence or a tag: nothing that is open goes on past it, except a run.
    pub(super) fn boundary(&mut self) {
        self.lists.end();
        self.in_program = false;
        self.gap.blank = true;
        self.gap.detach();
    }

    /// The block has its closing tag, so an unfinished move in it was not cut off.
    pub(super) fn close(&mut self) {
        if let Some(doubt) = &mut self.gap.doubt {
            doubt.broken.cut &= doubt.broken.likeness == Likeness::Bare;
        }
    }

    pub(super) fn announce_answer(&mut self) {
        self.gap.hear(Cues { restart: true, ..Cues::default() });
    }

    /// Takes a line of the same shape as the last, if all that it does is add a move.
    #[inline(always)]
    pub(super) fn repeat(&mut self, shape: Shape, written: Written, place: Place<'_>) -> bool {
        let moves = match (self.steady == Some(shape), self.lists.is_idle(), &mut self.run) {
            (true, true, Some(run)) => run.repeat(written),
            (true, false, _) => match self.lists.repeat(written, place.line) {
                Some(moves) => moves,
                None => return false,
            },
            _ => return false,
        };
        moves.push(written, place);
        true
    }

    pub(super) fn line(&mut self, style: Style, items: &[Item], place: Place<'_>) {
        self.take_line(style, items, place);
        let is_steady = match self.lists.is_idle() {
            true => {
                !self.in_program
                    && self.gap.is_empty()
                    && self.run.as_ref().is_some_and(Run::is_steady)
            }
            false => style.lead != Lead::Hash && self.lists.is_steady(place.line),
        };
        self.steady = Shape::of(style, items).filter(|_| is_steady).map(|(shape, _)| shape);
    }

    fn take_line(&mut self, style: Style, items: &[Item], place: Place<'_>) {
        if !style.continued {
            self.line = None;
            self.lists.start_line(items.is_empty());
        }
        if items.is_empty() {
            self.gap.blank = true;
            return self.gap.detach();
        }
        let is_comment = style.lead == Lead::Hash && (self.lists.is_inside() || self.in_program);
        let items = match items {
            [Item::Ellipsis, ..] if is_comment => &items[..1],
            [Item::Prose(Cues { more: true, .. }), ..] if is_comment => {
                return self.lists.trail_off();
            }
            _ if is_comment => return,
            _ => items,
        };

        // The prose of this line so far, and whether any has come since its last move.
        let (mut prose, mut after_prose) = (None, false);
        let mut in_list = false;
        for (at, item) in items.iter().enumerate() {
            let billing = |quoted| billing(&self.gap, prose, quoted || self.in_program);
            if self.lists.take(item, place, &self.blank, billing) {
                in_list |= matches!(item, Item::Move(_));
                continue;
            }
            match *item {
                Item::Prose(cues) => {
                    (prose, after_prose) = (Some(cues), true);
                    if cues.code {
                        self.in_program = true;
                        break;
                    }
                }
                Item::Move(mention) => {
                    if self.line.is_none() {
                        let role = self.role(mention, style, prose, &items[at + 1..]);
                        self.begin_line(role, mention, prose, place);
                    } else if !self.is_another_move(mention, after_prose) {
                        continue;
                    }
                    self.take_move(mention, style, place.at(mention.offset));
                    after_prose = false;
                }
                Item::Broken(broken) if !after_prose && self.may_be_a_move(broken) => {
                    self.doubt(broken, style, place)
                }
                Item::Ellipsis if !after_prose => {
                    // Dots that trail a move say that more is missing only if no more comes.
                    self.gap.ellipsis |= self.line.is_none() || at + 1 < items.len();
                    self.gap.trails_off |= !self.gap.prose || self.gap.last.onward;
                }
                _ => {}
            }
        }

        if let (Some((Role::Quotation, _)), Some(Cues { plan: true, imperative: true, .. })) =
            (self.line, prose)
            && self.gap.is_empty()
            && self.run.as_ref().is_some_and(|run| run.takes_for_a_move(style))
        {
            let broken =
                Broken { likeness: Likeness::Sure, cut: false, offset: 0, left_open_on: None };
            return self.doubt(broken, style, place);
        }
        if prose.is_some() {
            self.gap.last_lead = style.lead;
        }
        match (self.line, prose) {
            (Some((Role::Instruction { .. }, _)), prose) => {
                self.gap.trails_off |= after_prose && prose.is_some_and(|cues| cues.more)
            }
            // What was said before a list was said of that list.
            _ if in_list => {
                (self.gap.heard, self.gap.last, self.gap.prose) =
                    (Cues::default(), Cues::default(), true)
            }
            (_, Some(cues)) if style.is_heading() => self.gap.hear(cues),
            // Only a heading introduces something. A remark in passing does not.
            (_, Some(cues)) => self.gap.hear(Cues {
                aside: false,
                excerpt: false,
                summary: cues.summary && !self.is_commented(),
                ..cues
            }),
            (Some(_), None) => self.gap.hear(Cues::default()),
            (None, None) => {}
        }
    }

    /// Whether the run so far has had a remark after each move.
    fn is_commented(&self) -> bool {
        self.run.as_ref().is_some_and(Run::is_commented)
    }

    /// The role of a line, from its first move and the prose before that.
    fn role(&self, first: Mention, style: Style, prose: Option<Cues>, rest: &[Item]) -> Role {
        let is_like_first =
            |item: &Item| matches!(item, Item::Move(other) if other.form == first.form);
        let several = rest.iter().any(is_like_first);
        let counts_on = self
            .run
            .as_ref()
            .is_some_and(|run| run.counts_on(style) && run.last.mention.form == first.form);
        let in_passing = if several { Role::Inline } else { Role::Quotation };
        let Some(cues) = prose else {
            return if first.quoted { in_passing } else { Role::Instruction { labelled: false } };
        };
        let announced = cues.summary || cues.restart || cues.listing;
        let instructs = match first.form {
            _ if self.in_program => false,
            _ if counts_on && !cues.plan => first.form != Form::Tuple || !first.quoted,
            _ if first.quoted || cues.aside => false,
            // "Peg 0: [3, 2, 1]" is a position.
            Form::Tuple => announced || (cues.onward && several),
            _ if several || (announced && !cues.plan) => true,
            _ => {
                let fits_run = self.run.as_ref().is_none_or(|run| run.last.labelled);
                (fits_run || cues.onward) && (!cues.plan || first.written.disk.is_some())
            }
        };
        match (instructs, first.form) {
            (true, _) => Role::Instruction { labelled: true },
            (false, Form::Tuple)
                if rest.iter().any(|item| matches!(item, Item::Prose(_) | Item::Broken(_)))
                    && !announced =>
            {
                Role::Quotation
            }
            (false, _) => in_passing,
        }
    }

    fn begin_line(&mut self, role: Role, first: Mention, prose: Option<Cues>, place: Place<'_>) {
        self.line = Some((role, first));
        match (role, prose) {
            (Role::Instruction { .. }, Some(cues)) => self.gap.hear(cues),
            (Role::Inline, _) => {
                self.best_inline = choose(self.inline.take(), self.best_inline.take());
                self.inline =
                    Some(Candidate::new(&self.blank, billing(&self.gap, prose, true), place.line));
            }
            _ => {}
        }
    }

    /// Whether a later move on a line is one, and not a gloss on the move before or the position after it.
    fn is_another_move(&self, mention: Mention, after_prose: bool) -> bool {
        let Some((role, last)) = self.line else { return true };
        match mention.form {
            Form::Tuple | Form::Row if after_prose || mention.form != last.form => false,
            form if form == last.form => role == Role::Inline || !mention.quoted,
            _ => {
                !mention.quoted
                    && last.form != Form::Tuple
                    && !mention.written.agrees_with(last.written)
            }
        }
    }

    fn may_be_a_move(&self, broken: Broken) -> bool {
        match self.line {
            _ if self.in_program => false,
            Some((Role::Instruction { .. }, last)) => {
                broken.likeness == Likeness::Sure || last.form != Form::Sentence
            }
            Some(_) => false,
            None => true,
        }
    }

    fn take_move(&mut self, mention: Mention, style: Style, place: Place<'_>) {
        let Some((role, last)) = &mut self.line else { return };
        *last = mention;
        match (*role, &mut self.inline) {
            (Role::Instruction { labelled }, _) => {
                self.extend_run(Entry { mention, style, labelled }, place)
            }
            (Role::Inline, Some(inline)) => inline.answer.push(mention.written, place),
            _ => {}
        }
    }

    fn extend_run(&mut self, entry: Entry, place: Place<'_>) {
        let mention = entry.mention;
        if !self.gap.prose && self.run.as_ref().is_some_and(|run| mention.misfits(run.last.mention))
        {
            let cut = mention.form == Form::Row && mention.written.disk.is_none();
            return self.doubt(
                Broken {
                    likeness: Likeness::Sure,
                    cut,
                    offset: mention.offset,
                    left_open_on: None,
                },
                entry.style,
                place,
            );
        }
        let gap = std::mem::take(&mut self.gap);
        match &mut self.run {
            Some(run) if !run.ends_before(entry, &gap) => {
                if !gap.is_empty() {
                    run.bridge(entry, gap);
                }
                run.push(entry, place);
            }
            _ => {
                self.end_run(&gap);
                let candidate =
                    Candidate::new(&self.blank, billing(&gap, None, self.in_program), place.line);
                self.run = Some(Run::new(candidate, entry, gap, self.disks, place));
            }
        }
    }

    fn doubt(&mut self, broken: Broken, style: Style, place: Place<'_>) {
        let flaw = || broken.flaw(place);
        if broken.likeness == Likeness::Sure && !broken.cut {
            self.unreadable.get_or_insert_with(flaw);
        }
        let gap = &mut self.gap;
        let outweighs = |earlier: &Doubt| {
            earlier.detached
                && (earlier.after_prose
                    || self.run.is_none()
                    || earlier.broken.likeness == Likeness::Bare)
        };
        if gap.doubt.as_ref().is_none_or(outweighs) {
            let (after_prose, after_blank) = (gap.prose, gap.blank);
            gap.doubt = Some(Doubt {
                flaw: flaw(),
                broken,
                lead: style.lead,
                after_prose,
                after_blank,
                detached: false,
            });
        }
    }

    fn end_run(&mut self, gap: &Gap) {
        self.best_run = choose(self.run.take().map(|run| run.finish(gap)), self.best_run.take());
    }

    /// The answer; or one without moves but with a flaw, where all that looks like a move is unreadable.
    pub(super) fn finish(mut self) -> Option<Answer<S>> {
        let gap = std::mem::take(&mut self.gap);
        self.end_run(&gap);
        let (run, inline) = (self.best_run, choose(self.inline, self.best_inline));
        let first_line = |candidate: &Option<Candidate<S>>| {
            candidate.as_ref().map(|candidate| candidate.first_line)
        };
        let lines = if first_line(&inline) > first_line(&run) {
            choose(inline, run)
        } else {
            choose(run, inline)
        };
        match choose(self.lists.finish(), lines) {
            Some(candidate) => Some(candidate.answer),
            None => {
                let flaw = self.lists.unreadable.or(self.unreadable)?;
                Some(Answer { flaw: Some(flaw), ..Answer::new(self.blank) })
            }
        }
    }
}

/// The billing of what starts here, after the gap and then the prose of its own line.
fn billing(gap: &Gap, prose: Option<Cues>, quoted: bool) -> Billing {
    let (mut heard, mut last) = (gap.heard, gap.last);
    if let Some(cues) = prose {
        heard.merge(cues);
        last.merge(cues);
    }
    Billing::new(heard, if quoted { prose.unwrap_or_default() } else { last }, quoted)
}
