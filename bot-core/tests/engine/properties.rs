//! Seeded property tests.

use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_ratio::RBig;
use rollwright_core::Bot;
use rollwright_core::dice::{
    Degree, DiceSource, ErrorKind, Expression, Faces, Limits, Number, Problem, SeededDice, hints,
    parse,
};
use rollwright_core::odds::Method;
use rollwright_core::query::Query;
use rollwright_core::reply::{Block, Style};

use crate::generate::Generator;

fn expressions(seed: u64) -> impl Iterator<Item = Expression> {
    let mut generator = Generator::new(seed);
    std::iter::repeat_with(move || generator.roll()).filter_map(|text| text.parse().ok())
}

#[test]
fn the_canonical_form_parses_back_to_the_same_tree() {
    for expression in expressions(1).take(5_000) {
        assert_eq!(expression.to_string().parse().as_ref(), Ok(&expression), "{expression}");
    }
}

#[test]
fn no_text_panics_and_every_correction_parses() {
    let pieces: Vec<_> = "d d d 1 2 6 20 100 0 .5 99999999999999999999 + - * / // % ^ ( ) { } [ ] , ; # \" » ' ! !! !p > < = \
        k kh km dl r ir tl T [[ ]] /r dd 00 drop lowest cd r ro rr e ie t f F s sd cs min max mi floor pow vs dc adv dis x × к ۳ ｄ é 🎲 \u{200f} \n word"
        .split(' ')
        .chain([" "; 8])
        .collect();
    let (mut generator, limits) = (Generator::new(2), Limits::default());
    let (mut read, mut corrected) = (0, 0);
    for round in 0..30_000 {
        let mut text = if round % 2 == 0 { generator.roll() } else { String::new() };
        for _ in 0..=generator.below(if text.is_empty() { 8 } else { 2 }) {
            let at = text.floor_char_boundary(generator.below(text.len() + 1));
            text.insert_str(at, generator.one_of(&pieces));
        }
        match parse(&text, &limits) {
            Ok(entries) => entries.iter().for_each(|entry| {
                read += 1;
                for hint in hints(&text, &entries, &limits) {
                    assert!(parse(&hint.suggestion, &limits).is_ok(), "{text:?} → {hint:?}");
                }
                let again = parse(&entry.to_string(), &limits)
                    .unwrap_or_else(|e| panic!("{text:?} → {entry}: {e}"));
                assert_eq!(
                    (again[0].expression(), again[0].times()),
                    (entry.expression(), entry.times()),
                    "{text:?}"
                );
                drop(
                    entry
                        .expression()
                        .roll(&mut SeededDice::new(1), &limits)
                        .map(|roll| roll.echo()),
                );
            }),
            Err(error) => {
                assert!(
                    error.span().is_none_or(|span| text.get(span).is_some()),
                    "{text:?}: {error:?}"
                );
                corrected += error.suggestions().len();
                error
                    .suggestions()
                    .iter()
                    .for_each(|fix| assert!(parse(fix, &limits).is_ok(), "{text:?} → {fix:?}"));
            }
        }
    }
    assert!(read > 2_000 && corrected > 2_000, "{read} read, {corrected} corrected");
}

#[test]
fn a_total_equals_its_breakdown() {
    let bot = Bot::builder().build().unwrap();
    let mut checked = 0;
    for expression in expressions(3).take(3_000) {
        let text = expression.to_string();
        let mut dice = SeededDice::new(7);
        let Ok(roll) = expression.roll(&mut dice, &Limits::default()) else { continue };
        // Counts and checks are not sums of what they show, and a dropped subtotal is not notation.
        if text.contains(['<', '>', '=', 'v', '{']) || text.contains("dc") || text.contains("dd") {
            continue;
        }
        let query = Query::Roll { full: true, faces: Some(dice.drawn().to_vec()) };
        let answer = bot.query(&query, &text, bot.language("en")).unwrap();
        let Block::Line(breakdown) = &answer.reply().blocks[1] else { panic!("{text}") };
        let arithmetic = breakdown.spans().iter().map(|span| match span.style() {
            Style::Dropped => "0".to_owned(),
            Style::User => String::new(),
            _ => span.text().replace(['↑', '↓'], "").replace('[', "{0, ").replace(']', "}"),
        });
        let sum: Expression =
            format!("({})", arithmetic.collect::<String>().replace(", }", "}")).parse().unwrap();
        assert_eq!(
            sum.roll(&mut dice, &Limits::default()).unwrap().total(),
            roll.total(),
            "{text}: {breakdown}"
        );
        checked += 1;
    }
    assert!(checked > 300, "{checked}");
}

/// Walks every sequence of faces like an odometer, giving up on a sequence at `DEPTH` dice.
#[derive(Default)]
struct EverySequence {
    /// The index of each die's face, and its number of faces.
    path: Vec<(u64, u64)>,
    drawn: usize,
}

const DEPTH: usize = 9;

impl DiceSource for EverySequence {
    fn draw(&mut self, faces: Faces<'_>) -> Result<i64, Problem> {
        if self.drawn == DEPTH {
            return Err(Problem::TooFewFaces);
        } else if self.drawn == self.path.len() {
            self.path.push((0, faces.count()));
        }
        self.drawn += 1;
        Ok(faces.nth(self.path[self.drawn - 1].0))
    }
}

impl EverySequence {
    fn advance(&mut self) -> bool {
        self.drawn = 0;
        while self.path.pop_if(|(index, count)| *index + 1 == *count).is_some() {}
        self.path.last_mut().map(|(index, _)| *index += 1).is_some()
    }
}

#[derive(Default)]
struct Listing {
    totals: BTreeMap<Number, RBig>,
    degrees: BTreeMap<Degree, RBig>,
    passed: RBig,
    unfinished: RBig,
    fails: bool,
}

fn list_every_roll(expression: &Expression) -> Option<Listing> {
    let (mut dice, mut listing) = (EverySequence::default(), Listing::default());
    for _ in 0..6_000 {
        let roll = expression.roll(&mut dice, &Limits::default());
        let chance = RBig::from_parts(
            1.into(),
            dice.path.iter().map(|&(_, faces)| UBig::from(faces)).product(),
        );
        match roll {
            Ok(roll) => {
                *listing.totals.entry(roll.total().clone()).or_default() += &chance;
                roll.degree()
                    .into_iter()
                    .for_each(|degree| *listing.degrees.entry(degree).or_default() += &chance);
                listing.passed += if roll.passed() == Some(true) { chance } else { RBig::ZERO };
            }
            Err(error) if error.problem() == Problem::TooFewFaces => listing.unfinished += chance,
            Err(_) => listing.fails = true,
        }
        if !dice.advance() {
            return Some(listing);
        }
    }
    None
}

#[test]
fn the_odds_equal_rolling_every_sequence_of_faces() {
    let (mut exact, mut bounded) = (0, 0);
    for expression in expressions(4).take(2_500) {
        let Some(listing) = list_every_roll(&expression) else { continue };
        let odds = match expression.odds() {
            Ok(odds) => odds,
            Err(error) => {
                let past_the_depth =
                    error.kind() == ErrorKind::Math && !listing.unfinished.is_zero();
                assert!(listing.fails || past_the_depth, "{expression}: {error}");
                continue;
            }
        };
        assert!(!listing.fails, "{expression} can fail");
        let is_whole = listing.unfinished.is_zero();
        if matches!(odds.method(), Method::Sampled { .. }) {
            assert!(!is_whole, "{expression} was simulated");
            continue;
        }
        let agree = |chance: &rollwright_core::odds::Chance, listed: Option<&RBig>| {
            let listed = listed.cloned().unwrap_or_default();
            if let Some((ways, of)) = chance.ways().filter(|_| is_whole) {
                return assert_eq!(
                    RBig::from_parts(ways.parse().unwrap(), of.parse().unwrap()),
                    listed,
                    "{expression}"
                );
            }
            let excess = chance.probability() - listed.to_f64().value();
            assert!(
                (-1e-11..=listing.unfinished.to_f64().value() + 1e-11).contains(&excess),
                "{expression}: {excess}"
            );
        };
        odds.rows().for_each(|row| agree(&row.exactly, listing.totals.get(row.total)));
        listing.totals.iter().for_each(|(total, listed)| agree(&odds.exactly(total), Some(listed)));
        let (low, high) = odds.range();
        assert!(
            listing.totals.keys().all(|total| (low..=high).contains(&total.to_f64())),
            "{expression}"
        );
        match (odds.degree(Degree::Success), odds.chance()) {
            (Some(_), _) => Degree::ALL
                .iter()
                .for_each(|d| agree(odds.degree(*d).unwrap(), listing.degrees.get(d))),
            (None, Some(chance)) => agree(chance, Some(&listing.passed)),
            (None, None) => {}
        }
        *(if is_whole { &mut exact } else { &mut bounded }) += 1;
    }
    assert!(exact > 800 && bounded > 150, "{exact} exact, {bounded} bounded");
}
