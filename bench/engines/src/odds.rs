//! Text to a distribution, its picture, and the budget's worst cases.

use std::hint::black_box;
use std::time::Instant;

use rollwright_core::dice::{self, Limits};
use rollwright_core::odds::{Method, Odds};
use rollwright_core::{Bot, Input, Platform, Reply, Request, Surface};

use crate::{duration, geometric_mean, python, time};

const CASES: [&str; 7] =
    ["20d100", "100d6", "16d10kh8", "30d20kh10", "100d10>=8f1", "{3d12+4d10+5d8}kh4", "10d10!!kh5"];

pub fn rollwright(text: &str) -> Odds {
    let limits = Limits::with_dice(Limits::MOST_DICE).unwrap();
    let odds = dice::parse(black_box(text), &limits).unwrap()[0].expression().odds().unwrap();
    assert!(!matches!(odds.method(), Method::Sampled { .. }), "{text}");
    odds
}

pub fn beside_icepool() {
    println!("| Distribution | Rollwright | Icepool | Ratio |\n|---|---|---|---|");
    let ratios = CASES.map(|text| {
        let (ours, (theirs, answer)) = (time(|| rollwright(text)), python("odds", text));
        let mut matched = 0.0;
        for row in rollwright(text).rows() {
            let total = row.total.to_string();
            let chance = answer["chances"][&total].as_f64().unwrap_or(0.0);
            assert!((row.exactly.probability() - chance).abs() < 2e-12, "{text}: {total}");
            assert!(
                row.exactly.ways().is_none_or(|(ways, _)| answer["ways"][&total] == ways),
                "{text}: {total}"
            );
            matched += chance;
        }
        assert!(matched > 1.0 - 2e-12, "{text}");
        println!(
            "| `{text}` | {} | {} | {:.0}× |",
            duration(ours),
            duration(theirs),
            theirs / ours
        );
        theirs / ours
    });
    println!("\nGeometric mean: {:.0}×", geometric_mean(&ratios));
}

fn answer(bot: &Bot, line: &str) -> Reply {
    bot.respond(&Request::new(Platform::new("bench"), Surface::Group, Input::from_line(line)))
}

pub fn chart() {
    let bot = Bot::builder().build().unwrap();
    let with_picture = || rollwright_chart::png(&answer(&bot, "/odds 8d6").chart.unwrap()).unwrap();
    let [with, without] = [time(with_picture), time(|| answer(&bot, "/odds 8d6"))].map(duration);
    println!(
        "`/odds 8d6`: {with} and {} kB with its PNG, {without} without",
        with_picture().len() / 1_000
    );
}

/// Requests that spend the whole budget, each in another way.
pub fn budget() {
    let bot = rollwright_games::add_to(Bot::builder()).build().unwrap();
    println!("| Request | Time | Peak memory |\n|---|---|---|");
    for line in [
        "/odds 100d1000000",
        "/odds 100d1000",
        "/odds d500000",
        "/odds d1000*d1000*d1000*d1000",
        "/odds d700 / d700",
        "/odds d100 / d100 + d100 / d100 + d100 / d100",
        "/odds sqrt(d100000)+sqrt(d1000)",
        "/odds 100d100kh50",
        "/odds 100d100!kh50",
        "/odds 50d1000!>100",
        "/odds (d100)d(d100)kh(d100)",
        "/odds 20d20kh15r<5kl10!kh5",
        "/odds {30d100+30d90+40d80}kh50",
        "/odds {20d50, 20d60, 20d70, 20d80}kh2",
        "/odds 100d300kh90",
        "/odds {20d97+20d89+20d83+20d71}kh30",
        "/odds 100d100min2kh50",
        "/odds wh 100 2+ 2+ 6+",
        "/odds 20x d20+7 ac 1..20 dmg 50d20",
        "/compare 100d1000|100d999|100d100kh50|d1000000",
    ] {
        // Starts the count of peak memory anew.
        std::fs::write("/proc/self/clear_refs", "5").unwrap();
        let start = Instant::now();
        assert!(rollwright_chart::png(&answer(&bot, line).chart.expect(line)).is_some());
        let (seconds, status) =
            (start.elapsed().as_secs_f64(), std::fs::read_to_string("/proc/self/status").unwrap());
        let peak = status
            .split("VmHWM:")
            .nth(1)
            .and_then(|rest| rest.split_whitespace().next()?.parse::<u64>().ok());
        println!(
            "| `{}` | {} | {} MB |",
            line.replace('|', "\\|"),
            duration(seconds),
            peak.unwrap() / 1_024
        );
    }
}
