//! What each key means.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use hanoi_core::FirstPeg;

use super::controls::{Action, letter};

pub(super) enum Key {
    Do(Action),
    /// Leaves what is under way, or else the game.
    Escape,
    Suspend,
    Quit,
}

pub(super) struct Keys {
    pegs: u8,
    first_number: u8,
}

impl Keys {
    pub(super) fn new(pegs: u8, first_peg: Option<FirstPeg>) -> Self {
        Self { pegs, first_number: first_peg.unwrap_or(FirstPeg::One).number() }
    }

    /// With many pegs a command's letter names a peg instead, so each command has a second key.
    pub(super) fn read(&self, event: KeyEvent) -> Option<Key> {
        let control = event.modifiers.contains(KeyModifiers::CONTROL);
        let code = match event.code {
            _ if event.kind == KeyEventKind::Release => return None,
            KeyCode::Char(typed) => KeyCode::Char(typed.to_ascii_lowercase()),
            code => code,
        };
        if let Some(peg) = code.as_char().and_then(|typed| self.peg(typed)).filter(|_| !control) {
            return Some(Key::Do(Action::Peg(peg)));
        }
        Some(match code {
            KeyCode::Char('c' | 'd') if control => Key::Quit,
            KeyCode::Char('z') if control => Key::Suspend,
            // Some terminals send this for Backspace.
            KeyCode::Char('h') if control => Key::Do(Action::Undo),
            _ if control => return None,
            KeyCode::Char('q') => Key::Quit,
            KeyCode::Esc => Key::Escape,
            KeyCode::Char('u') | KeyCode::Backspace => Key::Do(Action::Undo),
            KeyCode::Char('h' | '?') => Key::Do(Action::Hint),
            KeyCode::Char('s') | KeyCode::Enter => Key::Do(Action::Step),
            KeyCode::Char('w' | ' ') => Key::Do(Action::Watch),
            KeyCode::Char('r') | KeyCode::Home => Key::Do(Action::Restart),
            KeyCode::Char(typed) if typed.is_ascii_alphanumeric() => Key::Do(Action::NoPeg(typed)),
            _ => return None,
        })
    }

    pub(super) fn help(&self) -> String {
        let mut pegs = format!("A-{}", letter(self.pegs - 1));
        let last_number = self.first_number + self.pegs - 1;
        if last_number <= 9 {
            pegs += &format!(" or {}-{last_number}", self.first_number);
        }
        let commands = [
            ("u", "Backspace", "undo"),
            ("h", "?", "hint"),
            ("s", "Enter", "step"),
            ("w", "Space", "watch"),
            ("r", "Home", "restart"),
            ("q", "Esc", "quit"),
        ];
        let commands = commands.map(|(key, second, name)| {
            let taken = key.chars().any(|typed| self.peg(typed).is_some());
            format!("  {}: {name}", if taken { second } else { key })
        });
        format!("{pegs}: move{}", commands.concat())
    }

    fn peg(&self, typed: char) -> Option<u8> {
        let peg = match u8::try_from(typed).ok()? {
            letter @ b'a'..=b'z' => letter - b'a',
            digit @ b'0'..=b'9' => (digit - b'0').checked_sub(self.first_number)?,
            _ => return None,
        };
        (peg < self.pegs).then_some(peg)
    }
}
