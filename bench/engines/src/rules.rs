//! The odds of rules: every case of the tests, and large pools.

use std::time::Instant;

use serde_json::Value;

use crate::duration;
use crate::odds::rollwright;

const CASES: &str = include_str!("../../../tests/cases/rules.jsonl");
const CASE_SECONDS: f64 = 0.05;
const LARGE: [&str; 7] = [
    "pool = 40d10; count(pool >= 8) + count(pool = 10) - count(pool = 1)",
    "pool = 40d10!; count(pool >= 8) - count(pool = 1)",
    "highest(sets(20d10))",
    "run(20d20)",
    "left = cancel(20d6, 20d6); highest(left) + count(left = 6)",
    "count(cancel(20d10, 20d10))",
    "wins(20d10, 20d10)",
];

/// It fails if a case is past its limit, or if anything is sampled.
pub fn odds() {
    let fastest = |text: &str| {
        let once = |_| {
            let start = Instant::now();
            rollwright(text);
            start.elapsed().as_secs_f64()
        };
        (0..9).map(once).fold(f64::MAX, f64::min)
    };
    let cases = CASES.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let mut texts: Vec<_> = cases.map(|case| case["text"].as_str().unwrap().to_owned()).collect();
    texts.sort();
    texts.dedup();
    let mut times: Vec<_> = texts.iter().map(|text| (fastest(text), text)).collect();
    times.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (median, (slowest, text)) = (times[times.len() / 2].0, times[times.len() - 1]);
    println!("{} rules. Median: {}.", times.len(), duration(median));
    println!("Slowest: {}, `{text}`.\n\n| Rule | Time |\n|---|---|", duration(slowest));
    for text in LARGE {
        println!("| `{text}` | {} |", duration(fastest(text)));
    }
    assert!(slowest < CASE_SECONDS);
}
