//! Running a program without Unix: its output is a pipe, and only the program itself is ended.

use std::{
    io::{self, PipeReader},
    process::{Child, Command, ExitStatus},
};

use hanoi_explain::Ending;

/// Two of the statuses with which Windows ends a program.
const ACCESS_VIOLATION: u32 = 0xC000_0005;
const STACK_OVERFLOW: u32 = 0xC000_00FD;

/// Gives back the reading end of the command's output.
pub(super) fn prepare(command: &mut Command) -> io::Result<PipeReader> {
    let (ours, theirs) = io::pipe()?;
    command.stdout(theirs);
    Ok(ours)
}

pub(super) fn end_group(child: &mut Child) {
    let _ = child.kill();
}

pub(super) fn pages_touched() -> u64 {
    0
}

pub(super) fn ending(status: ExitStatus, _: u64) -> Ending {
    match status.code().map(i32::cast_unsigned) {
        Some(0) => Ending::Success,
        Some(ACCESS_VIOLATION) => Ending::Signal("access violation".into(), false),
        Some(STACK_OVERFLOW) => Ending::Signal("stack overflow".into(), true),
        _ => Ending::Failure(status.to_string()),
    }
}
