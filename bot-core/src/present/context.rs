//! Lets any command answer as the built-in ones do, in chat and in JSON.

use super::{Rolls, charts, comparison, hints, json, odds, range, second_roll};
use crate::command::question::{read_contenders, read_round};
use crate::dice::{self, Entry, SeededDice, random_bytes};
use crate::dispatch::payload::as_state_line;
use crate::reading::{Lineup, Question};
use crate::reply::{Action, Button, Line, Span, shortened};
use crate::{Context, Refusal, Reply};

const SENDER_CHARACTERS: usize = 64;

impl Context<'_> {
    /// Rolls each entry as often as it asks.
    pub fn roll_all<'e>(&self, entries: &'e [Entry]) -> Result<Rolls<'e>, Refusal> {
        Rolls::new(entries, self.limits(), |expression, limits| {
            self.with_dice(|dice| Ok(expression.roll(dice, limits)?))
        })
    }

    /// Rolls `entries`, and answers as `/roll` does, or with `die_by_die` as `/full` does.
    /// If they are what was typed, the reply has their hints. A lone roll of a game has
    /// the button of its second roll.
    pub fn present_rolls(&self, entries: &[Entry], die_by_die: bool) -> Result<Reply, Refusal> {
        let (rolls, hints) = (self.roll_all(entries)?, self.hints(entries));
        if self.wants_report() {
            for (index, (entry, rolls)) in rolls.entries().enumerate() {
                let own: Vec<_> = hints.iter().filter(|hint| hint.entry == index).collect();
                for roll in rolls {
                    self.notes().report.add(json::roll(entry, roll, &own, self.language()));
                }
            }
        }
        let mut reply = if die_by_die { rolls.die_by_die() } else { rolls.totals() };
        if let [(entry, [roll])] = rolls.entries().collect::<Vec<_>>()[..]
            && let Some((play, played)) = entry.expression().play().zip(roll.played())
        {
            reply = second_roll::offer(reply, self, entry, &played.drawn, play.rules.after(played));
        }
        Ok(hints::with_hints(reply, &hints, self.language(), |text| self.rerun(text)))
    }

    /// Answers as `/odds` does. It can take a second, so the command has to be slow.
    pub fn present_odds(&self, entry: &Entry) -> Result<Reply, Refusal> {
        let expression = entry.expression();
        let distribution = expression.odds()?;
        let refusals = expression.refusal_rate(self.limits(), 1);
        let reply = odds::odds(entry, &distribution, refusals, self.language());
        self.note_shapes(std::slice::from_ref(entry));
        if self.wants_report() {
            let report = &mut self.notes().report;
            report.totals_chart = Some(charts::distribution(expression, &distribution));
            report.add_distribution(expression.clone(), distribution, refusals, None);
        }
        Ok(self.with_hints(reply, std::slice::from_ref(entry)))
    }

    /// Like [`Self::present_odds`], with a table if the question has a range.
    pub fn present_question(&self, question: &Question) -> Result<Reply, Refusal> {
        let Some(asked) = &question.0.range else {
            return Ok(self.with_sweep_hint(self.present_odds(question.entry())?));
        };
        let (entries, mut steps) = (asked.each(read_round)?, Vec::new());
        for (number, entry) in &entries {
            let odds = entry
                .expression()
                .odds_among(entries.len())
                .map_err(|error| Refusal::from(error).without_place())?;
            steps.push((*number, odds));
        }
        let reply = range::odds(asked, question.entry().expression(), &steps, self.language());
        self.note_shapes(std::slice::from_ref(question.entry()));
        if self.wants_report() {
            for ((number, odds), (_, entry)) in steps.into_iter().zip(entries) {
                self.notes().report.add_distribution(entry.expression, odds, None, Some(number));
            }
        }
        Ok(reply)
    }

    /// Answers as `/compare` does. It can take a second, so the command has to be slow.
    pub fn present_comparison(&self, lineup: &Lineup) -> Result<Reply, Refusal> {
        self.note_shapes(lineup.entries());
        let Some(asked) = &lineup.0.range else {
            let compared = lineup.0.first.compare(self.limits(), 1)?;
            let reply = comparison::comparison(lineup.entries(), &compared, self.language());
            if self.wants_report() {
                let report = &mut self.notes().report;
                report.add(json::comparison(&compared, None));
                report.add_odds(compared.rolls.into_iter().map(|roll| roll.odds));
            }
            return Ok(self.with_sweep_hint(reply));
        };
        let (contenders, mut steps) = (asked.each(read_contenders)?, Vec::new());
        for (number, step) in &contenders {
            let compared =
                step.compare(self.limits(), contenders.len()).map_err(Refusal::without_place)?;
            if self.wants_report() {
                self.notes().report.add(json::comparison(&compared, Some(*number)));
            }
            steps.push((*number, compared));
        }
        Ok(range::comparison(asked, lineup.entries(), &steps, self.language()))
    }

    /// Answers as `/sim` does, with a random seed if none is given. The command has to be slow.
    pub fn present_seeded(&self, entry: &Entry, seed: Option<u32>) -> Result<Reply, Refusal> {
        let seed = seed.map_or_else(|| random_bytes().map(u32::from_le_bytes), Ok)?;
        let mut dice = SeededDice::new(seed);
        let roll = entry.expression().roll(&mut dice, self.limits())?;
        let distribution = entry.expression().odds()?;
        self.note_shapes(std::slice::from_ref(entry));
        if self.wants_report() {
            self.notes().report.add(json::simulation((seed, dice.drawn()), &roll, &distribution));
        }
        Ok(odds::simulation(entry, (seed, dice.drawn()), &roll, &distribution, self.language()))
    }

    /// The reply that returning `refusal` would give, to add something to it.
    pub fn present_refusal(&self, refusal: &Refusal) -> Reply {
        let request = self.request();
        super::refusal(refusal, self.text(), self.language(), |correction| {
            let mut button = self.rerun(correction)?;
            if request.platform.shares_refusals {
                button.action = Action::Correct;
                if let Some(sender) = request.sender() {
                    button = button.only_for(&sender);
                }
            }
            Some(button)
        })
    }

    /// Puts the sender's name above a reply. A press that posts a new message gets it anyway.
    pub fn signed(&self, reply: Reply) -> Reply {
        match &*self.request().user_name {
            "" => reply,
            name => {
                reply.under(Line::from("👤 ").then(Span::user(shortened(name, SENDER_CHARACTERS))))
            }
        }
    }

    /// The canonical form of rolls, for a button or a state line to hold until a press reads it.
    pub fn state_line(&self, entries: &[Entry]) -> Result<String, Refusal> {
        let line = as_state_line(&Entry::joined(entries));
        // Printing can add a level of brackets, so make sure that the press will be able to read it.
        self.read_state_line(&line).map(|_| line)
    }

    /// Reads what [`Self::state_line`] wrote. It counts no shape.
    pub fn read_state_line(&self, line: &str) -> Result<Vec<Entry>, Refusal> {
        dice::parse(line, &self.limits().for_canonical_text())
            .map_err(|error| Refusal::from(error).without_place())
    }

    /// A button that runs the command again with other text, and the same other arguments.
    pub(super) fn rerun(&self, text: &str) -> Option<Button> {
        Some(Button::rerun(text, self.given.retyped_with(text)?))
    }
}
