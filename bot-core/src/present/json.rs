//! The JSON of the command line and the web API. Fields may be added, never removed.

use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::dice::sequel::Sequel;
use crate::dice::{Degree, Die, DieState, Entry, Expression, Faces, Hint, Number, Roll};
use crate::game::{Game, Played};
use crate::odds::{Chance, Comparison, Contender, Method, Odds};
use crate::{Language, Refusal};

pub(crate) fn roll(
    entry: &Entry,
    roll: &Roll<'_>,
    hints: &[&Hint],
    language: Language<'_>,
) -> String {
    let count = roll.count();
    let hints = hints.iter().map(|hint| {
        let message = super::hints::hint_message(hint, language).to_string();
        json!({"message": message, "suggestion": hint.suggestion})
    });
    let hints = Some(hints.collect::<Vec<_>>()).filter(|hints| !hints.is_empty());
    let game = roll.expression().game();
    let groups = roll.played().map_or_else(|| groups(roll), game_groups);
    let mut object = applicable(json!({
        "expression": roll.echo(),
        "total": roll.total(),
        "label": entry.name(),
        "game": game.map(Game::word),
        "outcome": roll.outcome(),
        "flags": game.map(|_| roll.flags()),
        "attack": roll.attack(),
        "successes": count.map(|count| count.successes),
        "failures": count.map(|count| count.failures.unwrap_or(0)),
        "degree": roll.degree().map(Degree::as_str),
        "natural": roll.natural(),
        "passed": roll.passed(),
        "dice": roll.dice().map(die).collect::<Vec<_>>(),
        "groups": (game.is_some() || groups.len() > 1).then_some(&groups),
        "hints": hints,
    }));
    match roll.sequel() {
        Some(Sequel::Contest { own, other }) => {
            (object["totals"], object["margin"]) = (json!([own, other.value]), json!(roll.total()));
        }
        Some(Sequel::Saves { rolled, targets }) => {
            let target = |(save, taken): &(Roll<'_>, Number)| json!({"save": save.total(), "outcome": save.check_outcome(), "damage": taken});
            (object["damage"], object["targets"]) =
                (json!(rolled), targets.iter().map(target).collect());
        }
        Some(Sequel::Damage { damage: Some(damage), .. }) if !damage.by_tag.is_empty() => {
            object["tags"] = damage
                .by_tag
                .iter()
                .map(|(tag, dealt)| (tag.unwrap_or_default(), json!(dealt)))
                .collect();
        }
        _ => {}
    }
    object.to_string()
}

fn groups(roll: &Roll<'_>) -> Vec<Value> {
    let groups = roll.groups().into_iter().map(|group| {
        applicable(json!({
            "dice": group.dice.iter().map(die).collect::<Vec<_>>(),
            "total": group.subtotal.map(|subtotal| &subtotal.value),
            "kept": group.subtotal.map(|subtotal| subtotal.kept),
            "verdict": group.subtotal.map(|subtotal| subtotal.verdict),
        }))
    });
    groups.collect()
}

fn game_groups(played: &Played) -> Vec<Value> {
    let groups = played.groups.iter().filter(|group| !group.dice.is_empty()).map(|group| {
        let dice = group.dice.iter().map(|die| {
            applicable(json!({
                "sides": sides(group.faces),
                "face": die.face,
                "value": die.face,
                "label": die.label,
                "state": if die.is_kept { DieState::Kept } else { DieState::Dropped },
                "verdict": die.verdict,
                "exploded": die.exploded,
            }))
        });
        let name = Some(group.name).filter(|name| !name.is_empty());
        applicable(json!({"name": name, "dice": dice.collect::<Vec<_>>()}))
    });
    groups.collect()
}

fn sides(faces: Faces<'_>) -> Value {
    match faces {
        Faces::Numbered(sides) => json!(sides),
        Faces::Fate => json!("F"),
        Faces::Listed(faces) => json!(faces),
    }
}

fn die(die: &Die<'_>) -> Value {
    applicable(json!({
        "sides": sides(die.faces()),
        "face": die.face(),
        "value": die.value(),
        "state": die.state(),
        "verdict": die.verdict(),
        "exploded": die.exploded(),
        "high": die.is_high(),
        "low": die.is_low(),
    }))
}

/// A distribution can have a million outcomes, so they are written without building a tree.
pub(crate) fn odds(
    expression: &Expression,
    odds: &Odds,
    refusals: Option<f64>,
    step: Option<i64>,
) -> String {
    #[derive(Serialize)]
    struct Total<'o> {
        total: &'o Number,
        p: f64,
        #[serde(skip_serializing_if = "Option::is_none")]
        ways: Option<String>,
    }
    struct Totals<'o>(&'o Odds);
    impl Serialize for Totals<'_> {
        fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let ways = |index: usize| self.0.counts().map(|(ways, _)| ways[index].to_string());
            let outcomes = self.0.outcomes().enumerate();
            serializer.collect_seq(outcomes.map(|(index, (total, p))| Total {
                total,
                p,
                ways: ways(index),
            }))
        }
    }
    #[derive(Serialize)]
    struct Whole<'o> {
        #[serde(flatten)]
        summary: Value,
        outcomes: Totals<'o>,
    }

    let degree = |degree: Degree| {
        Some((degree.as_str().to_owned(), json!(odds.degree(degree)?.probability())))
    };
    let game = expression.game();
    let chances = |terms: &[(&str, Chance)]| {
        let chances = terms.iter().map(|(term, chance)| (*term, chance.probability()));
        (game.is_some() || !terms.is_empty()).then(|| chances.collect::<Value>())
    };
    let summary = applicable(json!({
        "step": step,
        "expression": expression.to_string(),
        "game": game.map(Game::word),
        "verdicts": chances(odds.verdicts()),
        "flags": chances(odds.flags()),
        "method": odds.method().as_str(),
        "samples": samples(odds),
        "margin": samples(odds).map(|_| odds.method().margin()),
        "mean": odds.mean(),
        "stddev": odds.standard_deviation(),
        "denominator": odds.counts().map(|(_, denominator)| denominator.to_string()),
        "chance": odds.chance().map(Chance::probability),
        "refusal_rate": refusals,
        "degrees": Degree::ALL.into_iter().rev().map(degree).collect::<Option<Map<_, _>>>(),
    }));
    serde_json::to_string(&Whole { summary, outcomes: Totals(odds) }).unwrap_or_default()
}

pub(crate) fn comparison(comparison: &Comparison, step: Option<i64>) -> String {
    let roll = |roll: &Contender| {
        applicable(json!({
            "expression": roll.expression.to_string(),
            "method": roll.odds.method().as_str(),
            "mean": roll.odds.mean(),
            "chance": roll.chance.as_ref().map(Chance::probability),
            "refusal_rate": roll.refusals,
            "flat_bonus": roll.flat_bonus,
            "natural_20": roll.naturals().map(|naturals| naturals.twenty.probability()),
            "natural_1": roll.naturals().map(|naturals| naturals.one.probability()),
        }))
    };
    let sole = |leaders: &[usize]| if let [winner] = leaders { Some(*winner) } else { None };
    let range = |(dcs, leaders): (std::ops::RangeInclusive<i64>, Vec<usize>)| json!({"from": dcs.start(), "to": dcs.end(), "best": sole(&leaders)});
    let mut object = applicable(json!({
        "step": step,
        "target": comparison.target.as_ref().map(|(_, dc)| dc),
        "test": comparison.target.as_ref().map(|(test, _)| test.symbol()),
        "rolls": comparison.rolls.iter().map(roll).collect::<Vec<_>>(),
        "ranges": comparison.leaders_by_dc().into_iter().map(range).collect::<Vec<_>>(),
    }));
    object["best"] = json!(sole(&comparison.leaders()));
    object.to_string()
}

pub(crate) fn simulation((seed, faces): (u32, &[i64]), roll: &Roll<'_>, odds: &Odds) -> String {
    let chance = odds.exactly(roll.total());
    let (ways, denominator) = chance.ways().unzip();
    let object = applicable(json!({
        "seed": seed,
        "expression": roll.echo(),
        "faces": faces,
        "game": roll.expression().game().map(Game::word),
        "outcome": roll.outcome(),
        "total": roll.total(),
        "chance": chance.probability(),
        "ways": ways,
        "denominator": denominator,
        "totals": odds.possible_totals(),
        "method": odds.method().as_str(),
    }));
    object.to_string()
}

pub(crate) fn refusal(refusal: &Refusal, typed: &str, language: Language<'_>) -> String {
    let characters_before = |byte: usize| typed.get(..byte).map(|before| before.chars().count());
    let error = applicable(json!({
        "kind": refusal.kind.as_str(),
        "message": refusal.message(language).to_string(),
        "start": refusal.place.as_ref().and_then(|place| characters_before(place.start)),
        "end": refusal.place.as_ref().and_then(|place| characters_before(place.end)),
        "suggestions": refusal.suggestions,
    }));
    json!({ "error": error }).to_string()
}

fn samples(odds: &Odds) -> Option<usize> {
    if let Method::Sampled { samples } = odds.method() { Some(samples) } else { None }
}

/// Leaves out the fields that do not apply.
fn applicable(mut object: Value) -> Value {
    if let Some(fields) = object.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    object
}
