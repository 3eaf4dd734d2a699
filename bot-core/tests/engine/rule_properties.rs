//! Seeded random rules: their odds against the roller, and their printed form against the reader.

use rollwright_core::dice::Expression;
use rollwright_core::odds::Method;

use crate::enumerate::check_odds;
use crate::generate::Generator;

const DICE: [&str; 14] = [
    "d3",
    "2d3",
    "3d2",
    "2d4",
    "3d3",
    "2dF",
    "3d3kh2",
    "d3!",
    "d4!!",
    "2d3ro=1",
    "d[1,1,4]",
    "{2x 2d2}",
    "{d2, d3+1}",
    "0d6",
];
const TESTS: [&str; 5] = ["=", "<", "<=", ">", ">="];

/// Writes one rule, and knows its names so far.
struct Author<'g> {
    generator: &'g mut Generator,
    pools: Vec<String>,
    numbers: Vec<String>,
}

impl Author<'_> {
    fn rule(&mut self) -> String {
        let mut lines = Vec::new();
        for index in 0..=self.generator.below(3) {
            if index > 0 && self.generator.below(3) == 0 {
                lines.push(format!("num{index} = {}; show num{index}", self.number(1)));
                self.numbers.push(format!("num{index}"));
            } else {
                lines.push(format!("pool{index} = {}", self.pool(index.min(2))));
                self.pools.push(format!("pool{index}"));
            }
        }
        lines.push(format!("total = {}", self.number(2)));
        self.numbers.push("total".into());
        for _ in 0..self.generator.below(3) {
            let test = self.test(1);
            lines.push(match self.generator.below(5) {
                0 => format!("require {test}"),
                1 => format!("flag {test}: Odd One"),
                2 => format!("fail {test}: Worse"),
                _ => format!("when {test}: {}", self.generator.one_of(&["Good", "Better"])),
            });
        }
        lines.join("; ")
    }

    fn pool(&mut self, depth: usize) -> String {
        if depth == 0 && (self.pools.is_empty() || self.generator.below(6) == 0) {
            return self.generator.one_of(&DICE).into();
        } else if depth == 0 {
            return self.pools[self.generator.below(self.pools.len())].clone();
        }
        let (one, test) = (self.pool(depth - 1), self.generator.one_of(&TESTS));
        match self.generator.below(14) {
            0 => format!("only({one} {test} {})", self.number(0)),
            1 => {
                format!("only({one} {} {})", self.generator.one_of(&["in", "not in"]), self.pool(0))
            }
            2 => format!("reroll({one} {test} 2)"),
            3 => format!("highest({one}, {})", 1 + self.generator.below(2)),
            4 => format!("lowest({one}, {})", 1 + self.generator.below(2)),
            5 => format!("join({one}, {})", self.pool(0)),
            6 => format!("cancel({one}, {})", self.pool(0)),
            7 => format!(
                "each({one}, {})",
                self.generator.one_of(&["it * 2", "3 - it", "it % 2", "if(it = 2, 5, it)"])
            ),
            8 => format!("(count({one} {test} 2))d2"),
            9 => format!("if({}, {one}, {})", self.test(0), self.pool(0)),
            10 => one,
            _ => format!("{}({one})", self.generator.one_of(&["unique", "matched", "sets"])),
        }
    }

    fn number(&mut self, depth: usize) -> String {
        if depth == 0 {
            return match self.generator.below(4) {
                0 if !self.numbers.is_empty() => {
                    self.numbers[self.generator.below(self.numbers.len())].clone()
                }
                1 => format!("{}({})", self.generator.one_of(&["highest", "lowest"]), self.pool(0)),
                _ => (1 + self.generator.below(3)).to_string(),
            };
        }
        let inner = self.generator.below(depth + 1);
        match self.generator.below(9) {
            0 => format!("wins({}, {})", self.pool(inner), self.pool(0)),
            1 => format!("if({}, {}, d2)", self.test(depth - 1), self.number(depth - 1)),
            2 | 3 => {
                let (left, sign) =
                    (self.number(depth - 1), self.generator.one_of(&["+", "-", "*"]));
                format!("({left} {sign} {})", self.number(1))
            }
            4 | 5 => {
                let (pool, test) = (self.pool(inner), self.generator.one_of(&TESTS));
                format!("count({pool} {test} {})", self.number(0))
            }
            _ => {
                let function = self.generator.one_of(&["sum", "count", "highest", "lowest", "run"]);
                format!("{function}({})", self.pool(inner))
            }
        }
    }

    fn test(&mut self, depth: usize) -> String {
        let (left, sign) = (self.number(depth), self.generator.one_of(&TESTS));
        let test = format!("{left} {sign} {}", self.number(0));
        match self.generator.below(8) {
            0 => format!("not {test}"),
            1 => format!("{test} {} {}", self.generator.one_of(&["and", "or"]), self.test(0)),
            _ => test,
        }
    }
}

fn rules(seed: u64) -> impl Iterator<Item = Expression> {
    let mut generator = Generator::new(seed);
    let write = move || Author { generator: &mut generator, pools: vec![], numbers: vec![] }.rule();
    std::iter::repeat_with(write).filter_map(|text| text.parse().ok())
}

#[test]
fn a_printed_rule_reads_back_the_same() {
    for rule in rules(1).take(3_000) {
        assert_eq!(rule.to_string().parse().as_ref(), Ok(&rule), "{rule}");
    }
}

#[test]
fn the_odds_of_a_rule_equal_rolling_every_sequence_of_faces() {
    let (mut exact, mut sampled) = (0, Vec::new());
    for rule in rules(2).take(500) {
        // Exploding dice that are compared with each other can be past the budget.
        if rule.odds().is_ok_and(|odds| matches!(odds.method(), Method::Sampled { .. })) {
            sampled.push(rule.to_string());
        } else if check_odds(&rule, 3_000) == Some(true) {
            exact += 1;
        }
    }
    assert!(exact > 280 && sampled.len() <= 5, "{exact} {sampled:#?}");
}
