//! What stands between one move and the next.

use crate::answer::{
    clause::{Clause, Content, Cues, Form, Lead},
    written::Flaw,
};

#[derive(Clone, Default)]
pub(super) struct Gap {
    pub(super) blank: bool,
    /// Something that is no move, and whether that was more than a board or a rule.
    pub(super) prose: bool,
    pub(super) words: bool,
    pub(super) ellipsis: bool,
    /// The cues of all its prose, and of its last line if that introduces what follows.
    heard: Cues,
    pub(super) intro: Option<Cues>,
    /// An ellipsis or "and so on" came before any other prose.
    pub(super) trails_off: bool,
    /// The last line, if it moves several disks at once.
    pub(super) plan: Option<Clause>,
    /// The last line, if no blank one has come since.
    pub(super) last: Option<Clause>,
    /// A line of the list's shape that is no move, and whether it follows the list at once.
    pub(super) doubt: Option<(Flaw, bool)>,
}

impl Gap {
    pub(super) fn is_empty(&self) -> bool {
        !(self.blank || self.prose || self.ellipsis)
    }

    pub(super) fn says(&self, cues: Cues) -> bool {
        self.heard.intersects(cues)
    }

    pub(super) fn introduces(&self, cues: Cues) -> bool {
        self.intro.is_some_and(|intro| intro.intersects(cues))
    }

    /// What was said before a list in brackets was said of that list.
    pub(super) fn spend(&mut self) {
        (self.heard, self.intro, self.last) = (Cues::empty(), None, None);
        (self.prose, self.words) = (true, true);
    }

    pub(super) fn hear(&mut self, cues: Cues, introduces: bool) {
        let (asides, turns) =
            (Cues::ASIDE | Cues::EXCERPT, Cues::WRONG | Cues::WAIT | Cues::ANSWER | Cues::SUMMARY);
        if introduces && cues.contains(Cues::ASIDE) {
            self.heard = Cues::empty();
        } else if cues.intersects(turns) || introduces && cues.contains(Cues::ONWARD) {
            self.heard -= asides;
        }
        // A remark in passing introduces nothing.
        self.heard |= if introduces { cues } else { cues - asides };
        self.trails_off |= cues.contains(Cues::MORE) && !self.prose;
        (self.prose, self.intro) = (true, introduces.then_some(cues));
    }

    pub(super) fn add(&mut self, clause: Clause) {
        match clause.content {
            Content::Blank => (self.blank, self.last) = (true, None),
            Content::Ellipsis => {
                self.trails_off |= !self.prose || self.says(Cues::ONWARD);
                self.ellipsis = true;
            }
            _ => self.add_remark(clause),
        }
    }

    fn add_remark(&mut self, clause: Clause) {
        // The header of a table leaves the line before it its say, and so does a board or a rule.
        let is_header = clause.cues == Cues::LISTING && clause.look.heading;
        if clause.look.form == Form::Row || clause.shape.tokens.is_empty() {
            self.prose = true;
            return self.last = self.last.take().or(Some(clause));
        }
        self.hear(
            clause.cues | self.intro.filter(|_| is_header).unwrap_or_default(),
            clause.look.heading,
        );
        self.words = true;
        let is_detail =
            |plan: &Clause| clause.look.indent > plan.look.indent || clause.line == plan.line;
        if clause.says(Cues::SEVERAL)
            && (clause.says(Cues::COMMAND) || clause.look.lead != Lead::Plain)
        {
            self.plan = Some(clause.clone());
        } else {
            self.plan.take_if(|plan| !is_detail(plan));
        }
        self.last = Some(clause);
    }
}
