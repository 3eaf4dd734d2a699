//! `roll`, `odds`, `compare` and `sim`.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Result;
use rollwright_core::Bot;
use rollwright_core::query::Query;
use rollwright_terminal::{colour_for, lines, render, write_csv, write_table};

use crate::cli::DiceRequest;

/// Answers every request, and fails if any was refused.
pub(crate) fn run(
    bot: &Bot,
    query: &Query,
    request: &DiceRequest,
    csv: bool,
    language: &str,
) -> Result<ExitCode> {
    let texts: Box<dyn Iterator<Item = io::Result<String>>> = match request.text() {
        dash if dash == "-" => Box::new(lines(io::stdin())),
        text => Box::new([Ok(text)].into_iter()),
    };
    let (language, colour) = (bot.language(language), colour_for(&io::stdout()));
    let mut out = BufWriter::new(io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    for text in texts {
        match bot.query(query, &text?, language) {
            Ok(answer) if request.json => {
                answer.json().iter().try_for_each(|line| writeln!(out, "{line}"))?
            }
            Ok(answer) if csv => write_csv(&mut out, &answer.odds())?,
            Ok(answer) => {
                writeln!(out, "{}", render(answer.reply(), colour))?;
                if let [report] = answer.odds()[..] {
                    writeln!(out)?;
                    write_table(&mut out, &report.odds, language)?;
                }
            }
            Err(refused) => {
                status = ExitCode::FAILURE;
                match request.json {
                    true => writeln!(out, "{}", refused.json)?,
                    false => writeln!(
                        io::stderr(),
                        "{}",
                        render(&refused.reply, colour_for(&io::stderr()))
                    )?,
                }
            }
        }
        // A script at the other end of a pipe may be waiting for this answer.
        out.flush()?;
    }
    Ok(status)
}
