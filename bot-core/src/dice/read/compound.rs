//! Splits a roll at `ac`, `crit`, `dmg`, `save` and `against`, and joins the parts that it reads.
//!
//! Such a word counts only where notation follows it. In `2d6 fire damage` it is just a word.

use super::edit::edit;
use super::respell;
use super::shorthand::{self, Spelling};
use super::sum::{Bare, Reading};
use super::token::{Lexeme, MINUS, PLUS, Token, covering};
use super::vocabulary::{self, Marker};
use crate::dice::compound::Compound;
use crate::dice::limits::MAX_ROLLS;
use crate::dice::tree::{Check, CheckKind, Expression, Node};
use crate::dice::{Error, KeyedDice, Place, Problem};

/// A marker, and all that follows it up to the next.
struct Section {
    marker: Marker,
    place: Place,
    lexemes: Vec<Lexeme>,
}

impl Reading<'_> {
    /// One roll, without its repeat and its name.
    pub(super) fn whole(&self, mut lexemes: Vec<Lexeme>) -> Result<(Expression, Spelling), Error> {
        if !lexemes.iter().any(|lexeme| matches!(lexeme.token, Token::Word)) {
            return self.sum(lexemes, Bare::Dice);
        }
        let mut sections = self.split_off_sections(&mut lexemes);
        let expression = match &mut sections[..] {
            [] => return self.sum(lexemes, Bare::Dice),
            [section @ Section { marker: Marker::Against, .. }] => {
                let own = Expression::plain(self.side(lexemes)?);
                own.with(Compound::Contest(self.side(std::mem::take(&mut section.lexemes))?))
            }
            [section @ Section { marker: Marker::Save, .. }] => {
                Expression::plain(self.amount(lexemes)?).with(self.saves(section)?)
            }
            [Section { marker: Marker::Critical, lexemes: range, .. }] if range.is_empty() => {
                let damage = self.amount(lexemes)?;
                Expression::plain(damage.clone())
                    .with(Compound::Critical(damage.with_pools_twice()))
            }
            _ => self.attack(lexemes, sections)?,
        };
        Ok((expression, Spelling::Notation))
    }

    fn split_off_sections(&self, lexemes: &mut Vec<Lexeme>) -> Vec<Section> {
        let mut sections = Vec::new();
        for index in (0..lexemes.len()).rev() {
            let (before, Lexeme { token, place }, after) =
                (&lexemes[..index], lexemes[index], &lexemes[index + 1..]);
            let marker = (token == Token::Word)
                .then(|| vocabulary::marker(&self.text[place.range()]))
                .flatten();
            if let Some(marker) = marker.filter(|marker| starts_section(*marker, before, after)) {
                let mut own = lexemes.split_off(index).split_off(1);
                respell::respell(self.text, &mut own);
                sections.insert(0, Section { marker, place, lexemes: own });
            }
        }
        sections
    }

    fn attack(
        &self,
        mut lexemes: Vec<Lexeme>,
        sections: Vec<Section>,
    ) -> Result<Expression, Error> {
        let (mut armour, mut critical, mut damage) = (None, None, None);
        for mut section in sections {
            // Advantage may come last, and it is the attack's.
            lexemes
                .extend(section.lexemes.pop_if(|last| matches!(last.token, Token::Advantage(_))));
            let (place, slot) = (
                section.place,
                match section.marker {
                    Marker::Armour => &mut armour,
                    Marker::Critical => &mut critical,
                    Marker::Damage => &mut damage,
                    Marker::Save | Marker::Against => {
                        return Err(Problem::MisplacedWord.at(section.place));
                    }
                },
            );
            if slot.replace(section).is_some() {
                return Err(Problem::MisplacedWord.at(place));
            }
        }
        if let (Some(armour), Some(check)) =
            (&armour, lexemes.last().filter(|last| last.token.is_check()))
        {
            let readings =
                [check.place.to(armour.place.before()), check.place.after().to(armour.place)];
            return Err(Problem::Unexpected
                .at(check.place)
                .suggesting(readings.map(|place| edit(self.text, &[(place, "")]))));
        }
        if let Some(armour) = armour.as_ref().filter(|_| damage.is_none()) {
            self.refuse_dice_after_armour(&armour.lexemes)?;
        }
        let (mut attack, _) = self.sum(lexemes, Bare::Dice)?;
        match (armour, critical) {
            (Some(armour), _) if attack.check.is_some() => {
                return Err(Problem::MisplacedCheck.at(armour.place));
            }
            (Some(armour), critical) => {
                let kind =
                    CheckKind::Armour { critical_from: critical.map_or(Ok(20), critical_from)? };
                attack.check = Some(Box::new(Check { kind, target: self.amount(armour.lexemes)? }));
                self.ensure_one_d20(&attack)?;
            }
            (None, Some(critical)) => return Err(Problem::BadCritical.at(critical.place)),
            (None, None) => {}
        }
        let Some(damage) = damage else { return Ok(attack) };
        if attack.check.is_none() {
            return Err(Problem::DamageNeedsCheck
                .at(damage.place)
                .suggesting([edit(self.text, &[(damage.place, ";")])]));
        }
        let normal = self.amount(damage.lexemes)?;
        Ok(attack.with(Compound::Damage { critical: normal.clone().with_pools_twice(), normal }))
    }

    /// In `ac 15 d8` and `ac 15 1d8`, the dice are the damage.
    fn refuse_dice_after_armour(&self, armour: &[Lexeme]) -> Result<(), Error> {
        let [number, next, ..] = *armour else { return Ok(()) };
        let tokens: Vec<_> = armour.iter().take(3).map(|lexeme| lexeme.token).collect();
        let has_dice = matches!(
            tokens[..],
            [Token::Whole(_), Token::D, ..] | [Token::Whole(_), Token::Whole(_), Token::D]
        );
        if !has_dice || number.touches(next) {
            return Ok(());
        }
        let with_word = edit(self.text, &[(number.place.until(next.place), " dmg ")]);
        Err(Problem::Unexpected.at(covering(&armour[1..])).suggesting([with_word]))
    }

    /// A trial roll refuses early what every roll would. Where dice decide it, each roll checks.
    fn ensure_one_d20(&self, attack: &Expression) -> Result<(), Error> {
        match attack.roll_within(&mut KeyedDice::new([2; 32]), self.limits, self.work) {
            Err(error) if error.problem() == Problem::AttackNeedsD20 => Err(error),
            _ => Ok(()),
        }
    }

    fn saves(&self, section: &mut Section) -> Result<Compound, Error> {
        let mut lexemes = std::mem::take(&mut section.lexemes);
        let times = match shorthand::take_repeat(self.text, &mut lexemes)? {
            None => 1,
            Some((0, place)) => return Err(Problem::BadRepeat.at(place)),
            Some((times, place)) if times > MAX_ROLLS as i64 => {
                return Err(Problem::TooManyRolls(MAX_ROLLS as u64).at(place));
            }
            Some((times, _)) => times as usize,
        };
        let typed = section.place.to(covering(&lexemes));
        if let [Lexeme { token: Token::Whole(_), place }, Lexeme { token: Token::D, .. }, ..] =
            lexemes[..]
            && !lexemes[0].touches(lexemes[1])
        {
            let gap = place.until(lexemes[1].place);
            let readings = ["x ", ""].map(|join| edit(self.text, &[(gap, join)]));
            return Err(Problem::RepeatOrDice.at(place).suggesting(readings));
        }
        let bare = bare_in(&lexemes);
        match self.sum(lexemes, bare)? {
            (save, _) if !save.body.has_dice() => Err(Problem::SaveNeedsDice.at(typed)),
            (save, _) if save.check.is_some() => Ok(Compound::Saves { times, save }),
            _ => Err(Problem::SaveNeedsCheck.at(typed)),
        }
    }

    /// One side of a contest.
    fn side(&self, lexemes: Vec<Lexeme>) -> Result<Node, Error> {
        self.refuse_repeat(&lexemes)?;
        let bare = bare_in(&lexemes);
        unchecked(self.sum(lexemes, bare)?.0)
    }

    /// Damage or an AC.
    fn amount(&self, lexemes: Vec<Lexeme>) -> Result<Node, Error> {
        self.refuse_repeat(&lexemes)?;
        unchecked(self.sum(lexemes, Bare::Numbers)?.0)
    }

    /// In front of a roll, `3x 1d4+1` repeats. In front of a part, it would multiply the dice alone.
    fn refuse_repeat(&self, part: &[Lexeme]) -> Result<(), Error> {
        let [number, x, ref rest @ ..] = *part else { return Ok(()) };
        let is_repeat = matches!((number.token, x.token), (Token::Whole(_), Token::X))
            && rest.iter().any(|lexeme| lexeme.token == Token::D);
        if !is_repeat {
            return Ok(());
        }
        let (gap, rest) = (number.place.until(covering(rest)), covering(rest));
        let readings =
            [edit(self.text, &[(gap, "*("), (rest.after(), ")")]), edit(self.text, &[(gap, "*")])];
        Err(Problem::RepeatOrMultiply.at(number.place.to(x.place)).suggesting(readings))
    }
}

fn starts_section(marker: Marker, before: &[Lexeme], after: &[Lexeme]) -> bool {
    let has_dice = |lexemes: &[Lexeme]| lexemes.iter().any(|lexeme| lexeme.token == Token::D);
    let has_notation = after
        .iter()
        .any(|lexeme| matches!(lexeme.token, Token::Whole(_) | Token::Decimal | Token::D))
        && after[0].token != Token::Word
        && !after[0].token.is_check();
    match marker {
        Marker::Armour => has_notation,
        Marker::Critical => has_notation || (after.is_empty() && has_dice(before)),
        Marker::Damage | Marker::Save | Marker::Against => has_notation && !before.is_empty(),
    }
}

/// Beside another roll, `+5` is still a d20 + 5, but `15` is a fixed score.
fn bare_in(lexemes: &[Lexeme]) -> Bare {
    if matches!(lexemes.first().map(|first| first.token), Some(PLUS | MINUS)) {
        Bare::Dice
    } else {
        Bare::Numbers
    }
}

fn critical_from(section: Section) -> Result<i64, Error> {
    match section.lexemes[..] {
        [Lexeme { token: Token::Whole(face @ 2..=20), .. }] => Ok(face),
        _ => Err(Problem::BadCritical
            .at(section.lexemes.last().map_or(section.place, |last| section.place.to(last.place)))),
    }
}

fn unchecked(expression: Expression) -> Result<Node, Error> {
    match expression.check {
        Some(check) => {
            Err(Problem::MisplacedCheck.at(expression.body.place.after().to(check.target.place)))
        }
        None => Ok(expression.body),
    }
}
