//! A seeded search for the inputs that cost the most, which checks the counted budgets.

use std::time::Instant;

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rollwright_core::dice::Limits;
use rollwright_core::{Bot, Input, Platform, Request, Surface};

use crate::duration;

const MOST_CHARACTERS: usize = 1_000;
const KEPT: usize = 12;

const VALUES: &str = "1 2 487 300 .9 .999 (2/3) .9^300 (2/3)^600 (3/7)^340 (.9^300)^(1/487) \
    (.9^300)^(1/2) sqrt(.7^300) 2^.5 1.7^.3 d2 d6 d20 d100 d1000 d100000 4d6kh3 100d6 30d20kh10 \
    999d6 20d6! d20/d20 1/d1000 .9^d300 d[1,2,3,5,8] dF dd666";
const MODIFIERS: &str =
    "kh50 dl0 km3 ! !! !p !>2 r=1 r=2 ro<3 ro>99 min2 max99 s sd cs>3 cf1 [tag] >=3 x6 d1 r2";
const JOINS: &str = "+ + - * / % ^ ; , |";
/// Each has `_` for what it wraps.
const NESTINGS: &str = "(_) d(_) (_)d6 2d(_) {_} {_,1}kh1 {_+d6}kh2 {_,_} sqrt(_) floor(_) \
    max(_,d6) pow(_,.5) (_)^(1/3) 1/(_) d6kh(_) d6!>(_) 9d6r=(_) 9d6>=(_) d6min(_) [[_]] \
    1d(_ d6!>(_ (_ 20#_ 20#_ _vs(_) _dc(d20) d20ac9dmg_ _crit _against(_) _save9xd20dc9 \
    {9x_}kh2 _;vtm99h9 (1..20)d(_)";

/// A request's name, its number of inputs, its limit in seconds, and its work.
type Part<'w> = (&'w str, usize, f64, &'w dyn Fn(&str));

struct Search(ChaCha20Rng);

impl Search {
    fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    fn one_of(&mut self, words: &'static str) -> &'static str {
        let words: Vec<_> = words.split_whitespace().collect();
        words[self.below(words.len())]
    }

    /// A step from `text`, repeated: most costs show only when something is done many times.
    fn mutate(&mut self, text: &str) -> String {
        let (join, value) = (self.one_of(JOINS), self.one_of(VALUES));
        let (modifier, nesting) = (self.one_of(MODIFIERS), self.one_of(NESTINGS));
        let (kind, at) = (self.below(6), self.below(text.len() + 1));
        let end = at + self.below(text.len() - at + 1);
        let mut text = text.to_owned();
        for _ in 0..[1, 1, 4, 30, 500][self.below(5)] {
            let longer = match kind {
                0 => format!("{text}{join}{value}"),
                1 => format!("{text}{modifier}"),
                2 | 3 => nesting.replace('_', &text),
                4 => format!("{}{}", &text[..end], &text[at..]),
                _ => return format!("{}{value}{}", &text[..at], &text[end..]),
            };
            if longer.len() > MOST_CHARACTERS {
                break;
            }
            text = longer;
        }
        text
    }

    /// Keeps the costliest inputs so far and mutates them. Returns the worst, timed again.
    fn worst(&mut self, tries: usize, work: &dyn Fn(&str)) -> (f64, String) {
        let seconds = |text: &str| {
            let start = Instant::now();
            work(text);
            start.elapsed().as_secs_f64()
        };
        let mut kept: Vec<(f64, String)> = Vec::new();
        for _ in 0..tries {
            let parent = match kept.get(self.below(2 * KEPT)) {
                Some((_, text)) => text.clone(),
                None => {
                    let value = self.one_of(VALUES);
                    self.mutate(value)
                }
            };
            let text = self.mutate(&parent);
            let mut cost = seconds(&text);
            if kept.len() < KEPT || cost > kept[KEPT - 1].0 {
                // Other work on the machine can only add time.
                cost = cost.min(seconds(&text));
                kept.push((cost, text));
                kept.sort_by(|a, b| b.0.total_cmp(&a.0));
                kept.truncate(KEPT);
            }
        }
        kept.swap_remove(0)
    }
}

/// `SEED` chooses another search. It fails if any input is past its limit.
pub fn search() {
    let seed = std::env::var("SEED").map_or(1, |seed| seed.parse().unwrap());
    let limits = Limits::with_dice(Limits::MOST_DICE).unwrap();
    let bot = rollwright_games::add_to(Bot::builder()).limits(limits).build().unwrap();
    let platform = Platform::new("bench").with_limits(2_000, 100).with_fields();
    let send = |input| drop(bot.dispatch(&Request::new(platform, Surface::Group, input)));
    let answer = |name: &str, text: &str| send(Input::command(name, text));
    let preview = |text: &str| {
        send(Input::Typing { name: "roll".into(), text: text[..text.len().min(100)].into() });
    };
    let inline = |text: &str| send(Input::Inline(text.into()));
    let parts: [Part<'_>; 6] = [
        ("`/full`", 6_000, 0.02, &|text| answer("full", text)),
        ("`/panel`", 3_000, 0.02, &|text| answer("panel", text)),
        ("inline", 3_000, 0.02, &inline),
        ("preview", 6_000, 0.02, &preview),
        ("`/odds`", 300, 1.5, &|text| answer("odds", text)),
        ("`/compare`", 100, 1.5, &|text| answer("compare", &format!("{text}|d1000"))),
    ];
    println!("| Request | Inputs | The costliest | It starts with |\n|---|---|---|---|");
    let mut is_within_limits = true;
    for (name, tries, limit, work) in parts {
        let (seconds, text) = Search(ChaCha20Rng::seed_from_u64(seed)).worst(tries, work);
        let start = text[..text.len().min(40)].replace('|', "\\|");
        println!("| {name} | {tries} | {} | `{start}` |", duration(seconds));
        if seconds > limit {
            eprintln!("past the limit of {}: {text}", duration(limit));
            is_within_limits = false;
        }
    }
    assert!(is_within_limits);
}
