//! Results go to standard output. Messages and progress go to standard error.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use reshelve::plan::draft::one_line;
use reshelve::{Error, Result};

/// A reader that has seen enough, such as `head`, is no failure.
pub fn print(text: &str) -> Result<()> {
    let mut output = io::stdout().lock();
    match output.write_all(text.as_bytes()).and_then(|()| output.flush()) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::Input(format!("The output cannot be written ({cause}).")))
        }
        _ => Ok(()),
    }
}

/// One line for the person. It may quote a title or a file's name, so control characters are taken out.
pub fn say(message: &str) {
    // With standard error closed there is no one to tell.
    let _ = writeln!(io::stderr(), "{}", one_line(message));
}

/// A bar that shows only on a terminal, and goes when it is dropped. `detail` is an indicatif template.
pub fn progress_bar(length: u64, detail: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{msg}} {{wide_bar}} {detail}")).expect("the template is valid");
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// "1 folder", "1,200 folders".
pub fn count(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", indicatif::HumanCount(number as u64), if number == 1 { "" } else { "s" })
}
