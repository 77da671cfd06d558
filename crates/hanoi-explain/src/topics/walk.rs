//! Every step of the recursion, with the call stack beside it.

use hanoi_core::{Result, Solution};

use crate::{
    Event, Frame, Language, Lesson, Trace,
    pegs::{board, letter},
    phrases::{moved, roles},
};

/// Each further disk doubles the steps.
const MAX_DISKS: u32 = 3;
/// The width of the longest step.
const STEP_WIDTH: usize = 49;

pub(super) fn tell(lesson: &mut Lesson, solution: &Solution, language: Language) -> Result<()> {
    if solution.puzzle().disks() > MAX_DISKS {
        lesson.say(format!("With up to {MAX_DISKS} disks, this lesson also tells every step."));
        return Ok(());
    }
    let mut trace = Trace::in_language(solution.puzzle(), language)?;
    let row = |line: &str, step: &str, stack: &str| {
        format!("{line:>4}  {step:STEP_WIDTH$}  {stack}").trim_end().to_owned() + "\n"
    };
    let mut rows = row("Line", "Step", "Call stack");
    let mut outermost = String::new();
    while let Some(event) = trace.next() {
        let top = trace.stack().last();
        let step = match (event, top) {
            (Event::Enter(frame), _) if frame.disks() == 0 => "enter n = 0, the base case".into(),
            (Event::Enter(frame), _) => format!("enter {}", variables(frame)),
            (Event::Move(it), _) => format!("move {}: {}", trace.moves_made(), moved(it)),
            (Event::Return(_), Some(&caller)) => format!("return to {}", variables(caller)),
            (Event::Return(frame), None) => {
                outermost = brief(&frame);
                "return from the outermost call: done".into()
            }
        };
        let line = top.map(|frame| frame.line().to_string()).unwrap_or_default();
        rows += &row(&line, &step, &trace.stack().iter().map(brief).collect::<Vec<_>>().join(" "));
        if let Event::Move(_) = event {
            let drawn = board(&solution.position_after(trace.moves_made())?);
            rows += &format!("\n{}\n", textwrap::indent(&drawn, "        "));
        }
    }
    lesson.heading("Step by step");
    lesson.say(
        "A call waits while a call that it made is running. The calls that have begun and not \
         ended are the call stack. Each has its own $n$, source, helper and target, so when a call \
         returns, its caller's roles are restored, and it goes on from the line where it waited.",
    );
    lesson.say(format!(
        "On the stack, a call is written as its disks, source, helper and target: the outermost \
         is {outermost}. The one that is running comes last."
    ));
    lesson.preformatted(rows);
    Ok(())
}

fn variables(frame: Frame) -> String {
    format!("n = {} with {}", frame.disks(), roles(frame.tower.roles()))
}

fn brief(frame: &Frame) -> String {
    format!("{}{}", frame.disks(), String::from_iter(frame.tower.roles().map(letter)))
}
