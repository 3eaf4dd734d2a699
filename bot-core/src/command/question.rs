//! What `/odds` and `/compare` are asked.

use super::reading::{between_bars, is_double_quote, outside_names, trim};
use crate::Refusal;
use crate::dice::tree::CheckKind;
use crate::dice::{self, Entry, Expression, Limits, MAX_ROLLS, Problem, constant, range};
use crate::odds::{Comparison, Target};

const COMPARED_ROLLS: std::ops::RangeInclusive<usize> = 2..=4;

/// One roll, or several whose damage adds up, at one number or over a range such as `10..20`.
pub struct Question(pub(crate) Asked<Entry>);

/// Two to four rolls to compare, at one number or over a range.
pub struct Lineup(pub(crate) Asked<Contenders>);

pub(crate) struct Contenders {
    pub entries: Vec<Entry>,
    /// The test that all of them have to pass.
    pub target: Option<Target>,
}

pub(crate) struct Asked<T> {
    /// What is asked, at the first number of any range.
    pub first: T,
    pub range: Option<Range>,
}

/// The text at each number of a range. It is read when its odds are worked out.
pub(crate) struct Range {
    pub typed: String,
    pub sweep: range::Sweep,
    pub limits: Limits,
}

type Reader<T> = fn(&str, &Limits) -> Result<T, Refusal>;

impl Question {
    /// Reads what follows `/odds`.
    pub fn read(text: &str, limits: &Limits) -> Result<Self, Refusal> {
        Asked::read(text, limits, read_round).map(Self)
    }

    /// The roll, at the first number of any range.
    pub fn entry(&self) -> &Entry {
        &self.0.first
    }
}

impl Lineup {
    /// Reads two to four rolls, split by `|` or `;`, with a `dc` at the end or without.
    pub fn read(text: &str, limits: &Limits) -> Result<Self, Refusal> {
        Asked::read(text, limits, read_contenders).map(Self)
    }

    /// The rolls, at the first number of any range.
    pub fn entries(&self) -> &[Entry] {
        &self.0.first.entries
    }
}

impl<T> Asked<T> {
    fn read(text: &str, limits: &Limits, read: Reader<T>) -> Result<Self, Refusal> {
        let is_too_long = text.chars().nth(limits.characters).is_some();
        let sweep = if is_too_long { None } else { range::sweep(text)? };
        let Some((sweep, first)) =
            sweep.and_then(|sweep| sweep.steps.first().cloned().map(|(_, first)| (sweep, first)))
        else {
            let first = read(text, limits)
                .map_err(|refusal| refusal.offering_only(|fix| read(fix, limits).is_ok()))?;
            return Ok(Self { first, range: None });
        };
        let first = read(&first, limits).map_err(Refusal::without_place)?;
        Ok(Self {
            first,
            range: Some(Range { typed: trim(text).to_owned(), sweep, limits: *limits }),
        })
    }
}

impl Contenders {
    /// One of `comparisons` that share a request's budget.
    pub(crate) fn compare(
        &self,
        limits: &Limits,
        comparisons: usize,
    ) -> Result<Comparison, Refusal> {
        let mut expressions: Vec<_> =
            self.entries.iter().map(|entry| entry.expression.clone()).collect();
        if self.target.is_some() {
            expressions.iter_mut().for_each(|expression| expression.check = None);
        }
        Ok(Comparison::new(expressions, self.target.clone(), limits, comparisons)?)
    }
}

impl Range {
    pub(crate) fn each<T>(&self, read: Reader<T>) -> Result<Vec<(i64, T)>, Refusal> {
        let step = |(number, text): &(i64, String)| {
            Ok((*number, read(text, &self.limits).map_err(Refusal::without_place)?))
        };
        self.sweep.steps.iter().map(step).collect()
    }
}

pub(crate) fn read_round(text: &str, limits: &Limits) -> Result<Entry, Refusal> {
    Ok(Entry::round(dice::parse(text, limits)?)?)
}

pub(crate) fn read_contenders(text: &str, limits: &Limits) -> Result<Contenders, Refusal> {
    // A name ends its roll, so a `dc` after it becomes a part of its own.
    let is_before_dc = |at: usize| {
        text[..at].ends_with(is_double_quote)
            && text[at..].trim_start().get(..2).is_some_and(|word| word.eq_ignore_ascii_case("dc"))
    };
    // Each separator is one byte, so errors still point at the right place in the typed text.
    let mut separated = text.to_owned();
    outside_names(text)
        .filter(|&(at, c)| c == '|' || (c == ' ' && is_before_dc(at)))
        .for_each(|(at, _)| separated.replace_range(at..=at, ";"));
    let mut entries = match dice::parse(&separated, limits) {
        Err(error) if error.problem() == Problem::DamageNeedsCheck => {
            let aimed = with_last_target_before_damage(text, limits).ok_or(error)?;
            return read_contenders(&aimed, limits).map_err(Refusal::without_place);
        }
        entries => entries?,
    };
    if entries.iter().all(|entry| entry.expression.is_simple()) {
        return with_shared_target(entries);
    }
    // Between two bars, a semicolon parts the attacks of one round.
    let sides = between_bars(text);
    let round = |entry| Entry::round(vec![entry]);
    entries = if sides.len() == 1 {
        entries.into_iter().map(round).collect::<Result<_, _>>()?
    } else {
        (sides.into_iter().map(|place| trim(&text[place])))
            .filter(|side| !side.is_empty())
            .map(|side| read_round(side, limits).map_err(Refusal::without_place))
            .collect::<Result<_, _>>()?
    };
    let apart = entries.pop_if(|last| is_only_a_target(last) && ends_with_target(last));
    if entries.iter().any(is_only_a_target) {
        return Err(Refusal::invalid("error-compare-check"));
    }
    ensure_count(&entries)?;
    // Beside an attack's damage, a bare roll such as `3d6` is damage too, and needs no `ac`.
    let last = entries.last().filter(|last| !last.expression.deals_damage());
    if let Some(target) = apart.as_ref().or(last).and_then(|entry| target_of(&entry.expression))
        && !share_target(&target, &mut entries, limits)
    {
        return Err(Refusal::invalid("error-compare-check"));
    }
    Ok(Contenders { entries, target: None })
}

/// Gives `target` to each roll that has none and can take it. Says whether any roll has it then.
fn share_target(target: &str, entries: &mut [Entry], limits: &Limits) -> bool {
    for entry in entries.iter_mut().filter(|entry| target_of(&entry.expression).is_none()) {
        if let Ok(with_target) = read_round(&format!("{}{target}", entry.expression), limits) {
            entry.expression = with_target.expression;
        }
    }
    entries.iter().any(|entry| target_of(&entry.expression).as_deref() == Some(target))
}

/// In `d20+7 dmg 1d8 | d20+2 dmg 2d8 ac 15`, the first attack cannot be read without that `ac`.
fn with_last_target_before_damage(text: &str, limits: &Limits) -> Option<String> {
    let is_separator = |&(_, c): &(usize, char)| matches!(c, '|' | ';');
    let (separator, _) = outside_names(text).filter(is_separator).last()?;
    let mut last = dice::parse(&text[separator + 1..], limits).ok()?.pop()?.expression;
    last.compound = None;
    let (target, mut aimed) = (target_of(&last)?, text.to_owned());
    for _ in 0..MAX_ROLLS {
        let lacking = dice::parse(&aimed.replace('|', ";"), limits).err();
        match lacking.filter(|error| error.problem() == Problem::DamageNeedsCheck) {
            Some(error) => aimed.insert_str(error.span()?.start, &format!("{target} ")),
            None => return Some(aimed).filter(|aimed| aimed != text),
        }
    }
    None
}

/// Its `dc`, `ac` or `vs`, in canonical form. A game has its `dc` among its arguments.
fn target_of(expression: &Expression) -> Option<String> {
    let canonical = expression.without_tags();
    let start = [" dc", " ac ", " vs "].iter().find_map(|word| canonical.find(word))?;
    let mut words = canonical[start..].split_whitespace();
    let keyword = words.next()?;
    // A later word, such as `crit` or a game's flag, is the roll's own.
    let is_value = |word: &&str| !word.starts_with(char::is_alphabetic) || word.contains('(');
    let mut target = format!(" {keyword}");
    for word in words.take_while(is_value) {
        target.extend([" ", word]);
    }
    Some(target)
}

fn with_shared_target(mut entries: Vec<Entry>) -> Result<Contenders, Refusal> {
    let last_check = entries.last().and_then(|entry| entry.expression.check.clone());
    entries.pop_if(|last| is_only_a_target(last));
    ensure_count(&entries)?;
    let misplaced = |place: dice::Place| Refusal::invalid("error-compare-check").at(place.range());
    let mut checks = entries.iter().filter_map(|entry| entry.expression.check.as_ref());
    if let Some(other) = checks.find(|check| Some(*check) != last_check.as_ref()) {
        return Err(misplaced(other.target.place));
    }
    let target = last_check.map(|check| match (check.kind, constant(&check.target)?) {
        (CheckKind::Dc(test), Some(dc)) => Ok((test, dc)),
        _ => Err(misplaced(check.target.place)),
    });
    Ok(Contenders { entries, target: target.transpose()? })
}

/// In `a | b | dc 15` the last part is the target, not a d20 that nobody typed.
fn is_only_a_target(entry: &Entry) -> bool {
    entry.expression.check.is_some() && entry.expression.body.place.is_empty()
}

/// Only the target is shared, so a `crit` or a `dmg` after it would be lost.
fn ends_with_target(entry: &Entry) -> bool {
    target_of(&entry.expression)
        .is_some_and(|target| entry.expression.without_tags().ends_with(&target))
}

fn ensure_count(entries: &[Entry]) -> Result<(), Refusal> {
    if !COMPARED_ROLLS.contains(&entries.len()) || entries.iter().any(|entry| entry.times > 1) {
        return Err(Refusal::invalid("error-compare-count"));
    }
    Ok(())
}
