//! Prints a rule in canonical form, which reads back as the same rule.

use std::fmt;

use super::expression::Ruled;
use super::print::{Notation, Style, opening, spaced};
use super::rule::{Heading, Line, Operation, Parameter, Rule, Value};
use crate::basics::Outcome;

/// A rule that was typed, with the line that rolls it; or the call of an operator's game.
impl fmt::Display for Ruled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = if self.game.is_some() { Vec::new() } else { self.rule.printed_lines() };
        lines.extend(self.call.clone());
        f.write_str(&lines.join("; "))
    }
}

impl Rule {
    pub(crate) fn printed_lines(&self) -> Vec<String> {
        let heading = self
            .heading
            .as_ref()
            .map(|heading| format!("rule {}", self.usage(heading, str::to_owned)));
        heading.into_iter().chain(self.lines.iter().map(|line| self.line(line))).collect()
    }

    /// Its word and its parameters, with each required one as `required` writes its name.
    pub(crate) fn usage(&self, heading: &Heading, required: fn(&str) -> String) -> String {
        let parameters =
            heading.parameters.iter().zip(&self.names).map(|(parameter, name)| match parameter {
                Parameter::Required => required(name),
                Parameter::Optional(default) => format!("[{name} {default}]"),
                Parameter::Switch => format!("[{name}]"),
            });
        [heading.word.clone()].into_iter().chain(parameters).collect::<Vec<_>>().join(" ")
    }

    fn line(&self, line: &Line) -> String {
        let words = |outcome: &Outcome| outcome.own_words().unwrap_or_default().to_owned();
        match line {
            Line::Total(_, value) if self.lines.len() == 1 && self.is_a_rule_by_itself(value) => {
                self.printed(value)
            }
            Line::Let(name, value) | Line::Total(name, value) => {
                format!("{} = {}", self.names[*name], self.printed(value))
            }
            Line::Outcome { test: None, outcome, .. } => format!("otherwise: {}", words(outcome)),
            Line::Outcome { test: Some(test), outcome, is_success } => {
                format!(
                    "{} {}: {}",
                    if *is_success { "when" } else { "fail" },
                    self.printed(test),
                    words(outcome)
                )
            }
            Line::Flag(test, flag) => format!("flag {}: {}", self.printed(test), words(flag)),
            Line::Show(name) => format!("show {}", self.names[*name]),
            Line::Require(test) => format!("require {}", self.printed(test)),
        }
    }

    /// Whether the value alone is told from notation, and from the call of a heading.
    fn is_a_rule_by_itself(&self, value: &Value) -> bool {
        self.heading.is_none()
            && matches!(value.operation, Operation::Call(_) | Operation::SymbolDice(_))
    }

    pub(crate) fn printed(&self, value: &Value) -> String {
        let parts: Vec<String> = value.parts.iter().map(|part| self.printed(part)).collect();
        match &value.operation {
            Operation::Number(number) => number.to_literal(),
            Operation::Name(name) => self.names[*name].clone(),
            Operation::It => "it".to_owned(),
            Operation::Symbol(symbol) => self.symbols[*symbol].clone(),
            Operation::Bracket => format!("({})", parts[0]),
            Operation::Negate => format!("-{}", parts[0]),
            Operation::Arithmetic(operator) => parts.join(spaced(*operator)),
            Operation::Math(function) => format!("{}{})", opening(*function), parts.join(", ")),
            Operation::Test(relation) => parts.join(&format!(" {} ", relation.symbol())),
            Operation::Among => parts.join(" in "),
            Operation::Not => format!("not {}", parts[0]),
            Operation::And => parts.join(" and "),
            Operation::Or => parts.join(" or "),
            Operation::Call(function) => format!("{}({})", function.name(), parts.join(", ")),
            Operation::Dice(node) => {
                let mut notation = Notation { given: &parts, ..Notation::default() };
                notation.node(node);
                notation.text
            }
            Operation::SymbolDice(faces) => {
                let alike = faces.chunk_by(|a, b| a == b).map(|alike| match alike.len() {
                    1 => self.face(alike[0]),
                    times => format!("{}*{times}", self.face(alike[0])),
                });
                format!("{}d[{}]", parts[0], alike.collect::<Vec<_>>().join(", "))
            }
            Operation::Subtotals => format!("{{{}}}", parts.join(", ")),
            Operation::Copies(times) => format!("{{{times}x {}}}", parts[0]),
        }
    }

    pub(crate) fn face(&self, face: usize) -> String {
        let symbols: Vec<_> =
            self.faces[face].iter().map(|&symbol| &*self.symbols[symbol]).collect();
        if symbols.is_empty() { "-".to_owned() } else { symbols.join(" ") }
    }
}
