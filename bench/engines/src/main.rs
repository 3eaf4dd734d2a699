//! The dice and odds engines beside their peers. `scripts/bench` runs it, and it prints Markdown.

mod costly;
mod games;
mod odds;
mod rolls;
mod rules;

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use serde_json::Value;

fn main() {
    let parts: [(&str, fn()); 8] = [
        ("rolls", rolls::beside_peers),
        ("odds", odds::beside_icepool),
        ("games", games::beside_icepool),
        ("rules", rules::odds),
        ("growth", growth),
        ("chart", odds::chart),
        ("budget", odds::budget),
        ("costly", costly::search),
    ];
    let wanted: Vec<_> = std::env::args().skip(1).collect();
    for (name, run) in parts {
        if wanted.is_empty() || wanted.iter().any(|part| part == name) {
            println!("\n## {name}\n");
            run();
        }
    }
}

/// The seconds that one call of each contender takes. They take turns in 200 short batches, and
/// the fastest batch counts, since other work on the machine can only add time.
fn race<const N: usize>(mut contenders: [&mut dyn FnMut(); N]) -> [f64; N] {
    let batch = |work: &mut dyn FnMut(), calls: u32| {
        let start = Instant::now();
        (0..calls).for_each(|_| work());
        start.elapsed().as_secs_f64() / f64::from(calls)
    };
    let calls = contenders.each_mut().map(|work| (0.003 / batch(work, 5)).ceil() as u32);
    (0..200).fold([f64::MAX; N], |best, _| {
        std::array::from_fn(|index| best[index].min(batch(contenders[index], calls[index])))
    })
}

fn time<T>(mut work: impl FnMut() -> T) -> f64 {
    race([&mut || drop(black_box(work()))])[0]
}

/// Runs a case in nine new Python processes, so that every cache is cold. The fastest counts.
fn python(kind: &str, text: &str) -> (f64, Value) {
    let run = |_| {
        let mut python = Command::new(std::env::var("PYTHON").expect("scripts/bench sets PYTHON"));
        let output = python.args([concat!(env!("CARGO_MANIFEST_DIR"), "/peers.py"), kind, text]);
        let output = output.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    };
    let mut runs: Vec<Value> = (0..9).map(run).collect();
    (
        runs.iter().map(|run| run["seconds"].as_f64().unwrap()).fold(f64::MAX, f64::min),
        runs.remove(0),
    )
}

fn geometric_mean(ratios: &[f64]) -> f64 {
    ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64)
}

/// With three significant digits.
fn duration(seconds: f64) -> String {
    let (scale, unit) = [(1.0, "s"), (1e-3, "ms")]
        .into_iter()
        .find(|(scale, _)| seconds >= *scale)
        .unwrap_or((1e-6, "µs"));
    let decimals = (2.0 - (seconds / scale).log10().floor().max(0.0)) as usize;
    format!("{:.decimals$} {unit}", seconds / scale)
}

fn growth() {
    let sum = |terms| vec!["1d6+12345"; terms].join("+");
    let (short, long) = (sum(10), sum(100));
    println!("| Ten times the | From | To | Roll | Odds |\n|---|---|---|---|---|");
    for (what, from, to) in [
        ("dice", "10d6", "100d6"),
        ("dice", "100d6", "1000d6"),
        ("dice", "10d10kh5", "100d10kh50"),
        ("sides", "20d10", "20d100"),
        ("sides", "16d10kh8", "16d100kh8"),
        ("text", &short, &long),
    ] {
        let name = |text: &str| match text.len() {
            ..20 => format!("`{text}`"),
            length => format!("{length} characters"),
        };
        let grown = |measure: &dyn Fn(&str) -> f64| {
            let (before, after) = (measure(from), measure(to));
            format!("{} → {} (×{:.1})", duration(before), duration(after), after / before)
        };
        let roll = grown(&|text| time(|| rolls::rollwright(text)));
        let odds = grown(&|text| time(|| odds::rollwright(text)));
        println!("| {what} | {} | {} | {roll} | {odds} |", name(from), name(to));
    }
}
