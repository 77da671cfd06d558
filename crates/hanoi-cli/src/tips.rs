//! What to type, for the usage errors that a newcomer is likeliest to make.

use std::ffi::OsString;

use clap::{
    Parser,
    error::{ContextKind, ContextValue, ErrorKind},
};

use crate::Cli;

/// Puts the command that was probably meant in place of clap's own tip.
pub(crate) fn improve(error: &mut clap::Error, args: &[OsString]) {
    let Some(tip) = tip(error, args) else { return };
    error.remove(ContextKind::SuggestedArg);
    error.remove(ContextKind::SuggestedSubcommand);
    error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
}

fn tip(error: &clap::Error, args: &[OsString]) -> Option<String> {
    let typed: Vec<_> = args.iter().skip(1).map(|arg| arg.to_string_lossy()).collect();
    let meant: Vec<_> = typed.iter().flat_map(|word| corrected(word)).collect();
    let lacks_command =
        meant.first().is_some_and(|word| word.parse::<u64>().is_ok() || word.starts_with("--"));
    let reason = match (error.kind(), error.get(ContextKind::InvalidArg)) {
        (ErrorKind::InvalidSubcommand, _) if lacks_command => "a command comes first",
        (ErrorKind::UnknownArgument, Some(ContextValue::String(flag))) => match ours(flag)? {
            "" => "the number of disks takes no flag",
            _ => "the pegs are given by --start and --goal",
        },
        _ => return None,
    };
    let command = if lacks_command { &["hanoi", "solve"][..] } else { &["hanoi"] };
    let meant: Vec<_> = command.iter().copied().chain(meant.iter().map(String::as_str)).collect();
    Some(match Cli::try_parse_from(&meant) {
        Ok(_) => format!("{reason}; try `{}`", meant.join(" ")),
        Err(_) => format!("{reason}, as in `hanoi solve 3 --start A --goal B`"),
    })
}

/// Our flag for one that other programs have. The number of disks has none.
fn ours(flag: &str) -> Option<&'static str> {
    match flag {
        "--disks" | "--discs" | "--disk" | "--size" | "-n" | "-d" => Some(""),
        "--from" | "--source" => Some("--start"),
        "--to" | "--target" | "--destination" => Some("--goal"),
        _ => None,
    }
}

/// The words to type for this one, with whatever could drive a terminal escaped.
fn corrected(word: &str) -> Vec<String> {
    let parts = word.split_once('=').or_else(|| word.split_at_checked(2));
    let words = match (ours(word), parts.and_then(|(flag, value)| Some([ours(flag)?, value]))) {
        (Some(flag), _) => [flag, ""],
        (None, Some(flag_and_value)) => flag_and_value,
        (None, None) => [word, ""],
    };
    words.iter().filter(|it| !it.is_empty()).map(|it| it.escape_debug().to_string()).collect()
}
