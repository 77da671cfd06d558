//! What running a program needs of Unix: a terminal, a process group, and its signals.

#![expect(unsafe_code, reason = "the standard library has none of these")]

use std::{
    fs::File,
    io,
    os::{
        fd::{FromRawFd, OwnedFd},
        unix::process::{CommandExt, ExitStatusExt},
    },
    process::{Child, Command, ExitStatus},
    ptr::null_mut,
};

use hanoi_explain::Ending;

/// Gives the command a process group of its own, and gives back the reading end of its output.
///
/// The output is a pseudo-terminal. Into a pipe, C and Python hold back what they print, and lose it
/// when they crash or are ended.
pub(super) fn prepare(command: &mut Command) -> io::Result<File> {
    let [mut ours, mut theirs] = [0; 2];
    // SAFETY: the last three arguments may be null.
    if unsafe { libc::openpty(&mut ours, &mut theirs, null_mut(), null_mut(), null_mut()) } != 0 {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: both descriptors are new, and nothing else owns them.
    let [ours, theirs] = [ours, theirs].map(|it| unsafe { OwnedFd::from_raw_fd(it) });
    // Unlike the originals, the clones are closed when a program is started.
    command.process_group(0).stdout(theirs.try_clone()?);
    ours.try_clone().map(File::from)
}

pub(super) fn end_group(child: &mut Child) {
    // SAFETY: this only sends a signal. The group may be empty by now, which is no matter.
    unsafe { libc::killpg(child.id() as libc::pid_t, libc::SIGKILL) };
    // It may have left its group.
    let _ = child.kill();
}

/// The pages of memory that all finished programs have touched.
pub(super) fn pages_touched() -> u64 {
    // SAFETY: zeros are a valid `rusage`, which the call fills in.
    unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage.ru_minflt as u64
    }
}

/// Whether so many pages would fill the stack. A stack overflow and a bad pointer end a C program
/// with the same signal, and only this tells them apart.
fn would_fill_the_stack(pages: u64) -> bool {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: one call fills in `limit`, and the other only reads a setting.
    let page_bytes = unsafe {
        libc::getrlimit(libc::RLIMIT_STACK, &mut limit);
        libc::sysconf(libc::_SC_PAGESIZE)
    };
    u128::from(pages) * page_bytes as u128 >= u128::from(limit.rlim_cur) * 9 / 10
}

pub(super) fn ending(status: ExitStatus, pages: u64) -> Ending {
    // A shell script passes a signal on as its exit status.
    let in_a_script = (status.code() == Some(128 + libc::SIGSEGV)).then_some(libc::SIGSEGV);
    let how = match status.signal().or(in_a_script) {
        None if status.success() => return Ending::Success,
        None => return Ending::Failure(status.to_string()),
        Some(libc::SIGSEGV) if would_fill_the_stack(pages) => {
            return Ending::Signal("segmentation fault, with the stack full".into(), true);
        }
        Some(libc::SIGSEGV) => "segmentation fault, as from a bad pointer or index".into(),
        Some(libc::SIGFPE) => "arithmetic error, as from a division by zero".into(),
        Some(_) => status.to_string(),
    };
    Ending::Signal(how, false)
}
