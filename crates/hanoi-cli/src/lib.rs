//! The `hanoi` command as a library, so that the Python wheel can run it too.

#![deny(unsafe_code)]

mod answer_args;
mod commands;
mod failure;
mod named_arg;
mod output;
mod program;
mod puzzle_args;
mod search_args;
mod signals;
mod tips;

use std::ffi::OsString;

use clap::Parser;

use commands::Command;
use failure::Status;

/// The Tower of Hanoi, solved exactly at any size
#[derive(Parser)]
#[command(
    name = "hanoi",
    bin_name = "hanoi",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  hanoi solve 3                      the seven moves
  hanoi count 64                     how many moves, exactly
  hanoi show 10 --after 500          the board part way
  hanoi solve 8 | hanoi check 8      judge an answer
  hanoi explain recursion 3          why it works
  hanoi diagnose 3 -- ./towers       why a program fails
  hanoi play 4                       try it yourself

Exit status: 0 done or solved; 1 not solved, or unreachable; 2 bad usage or input; 3 a limit."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

/// Runs the command and gives its exit status. The first argument is the program's name.
pub fn run(args: impl IntoIterator<Item = OsString>) -> u8 {
    let args: Vec<_> = args.into_iter().collect();
    let status = match Cli::try_parse_from(&args) {
        Ok(cli) => cli.command.run().unwrap_or_else(failure::Failure::report),
        Err(mut usage) => {
            tips::improve(&mut usage, &args);
            // There is nowhere left to report a failure to print this.
            let _ = usage.print();
            if usage.use_stderr() { Status::BadInput } else { Status::Done }
        }
    };
    status as u8
}
