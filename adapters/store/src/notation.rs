//! What a stored shape says about die sizes, modifiers and game systems.

/// Longest first, and whether a test after it belongs to it.
const KEYWORDS: [(&str, bool); 17] = [
    ("min", false),
    ("max", false),
    ("!!", true),
    ("!p", true),
    ("kh", false),
    ("kl", false),
    ("km", false),
    ("dh", false),
    ("dl", false),
    ("ro", true),
    ("sd", false),
    ("cs", true),
    ("cf", true),
    ("!", true),
    ("r", true),
    ("s", false),
    ("f", true),
];

/// A game's shape is its word, and no dice start with a lower-case letter.
pub(crate) fn is_game(shape: &str) -> bool {
    shape.starts_with(|c: char| c.is_ascii_lowercase())
}

/// A shape such as `4d6kh3`, taken apart.
pub(crate) struct Term<'s> {
    count: &'s str,
    sides: &'s str,
    /// Each once. A success count is called `count`.
    pub modifiers: Vec<&'static str>,
}

impl<'s> Term<'s> {
    pub(crate) fn read(shape: &'s str) -> Option<Self> {
        let shape = Some(shape.trim_start_matches('(')).filter(|_| !is_game(shape))?;
        let (count, rest) =
            shape.strip_prefix("{}").map(|rest| ("", rest)).or(shape.split_once('d'))?;
        let (sides, mut rest) =
            rest.split_at(rest.find(|c| !"0123456789NF[]".contains(c)).unwrap_or(rest.len()));
        let mut modifiers = Vec::new();
        while let Some(first) = rest.chars().next() {
            let keyword = KEYWORDS.iter().find(|(keyword, _)| rest.starts_with(keyword));
            let name = keyword.map(|(name, _)| *name).or("<>=".contains(first).then_some("count"));
            modifiers.extend(name.filter(|name| !modifiers.contains(name)));
            rest = &rest[keyword.map_or(first.len_utf8(), |(keyword, _)| keyword.len())..];
            if keyword.is_some_and(|(_, takes_test)| *takes_test) {
                rest = rest.trim_start_matches(['<', '>', '=']);
            }
        }
        Some(Self { count, sides, modifiers })
    }

    /// `None` for a group.
    pub(crate) fn die(&self) -> Option<String> {
        (!self.count.is_empty()).then(|| format!("d{}", self.sides))
    }

    /// The games that are known for such a roll. Many others share it.
    pub(crate) fn system(&self) -> Option<&'static str> {
        let has = |modifier| self.modifiers.contains(&modifier);
        Some(match (self.count, self.sides) {
            (_, "F") => "Fate",
            (_, "10") if has("count") => "World of Darkness",
            (_, "6") if has("count") => "Shadowrun",
            ("1", "4" | "6" | "8" | "10" | "12") if has("!") || has("!!") => "Savage Worlds",
            ("2", "20") if has("kh") || has("kl") => "D&D 5e",
            ("4", "6") if has("kh") || has("dl") => "D&D 5e",
            ("1", "20") => "d20 games (D&D, Pathfinder)",
            ("1", "100") => "d100 games (Call of Cthulhu)",
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shapes_come_apart() {
        let cases: [(&str, &str, &[&str], Option<&str>); 6] = [
            ("{}dl1>=7", "", &["dl", "count"], None),
            ("4d6r<2kh3", "d6", &["r", "kh"], Some("D&D 5e")),
            ("(5d10!)>=8f<=2", "d10", &["!", "count", "f"], Some("World of Darkness")),
            ("1d8!>=7", "d8", &["!"], Some("Savage Worlds")),
            ("4dF", "dF", &[], Some("Fate")),
            ("Nd[]min-1sd", "d[]", &["min", "sd"], None),
        ];
        for (shape, die, modifiers, system) in cases {
            let term = Term::read(shape).unwrap();
            assert_eq!(
                (&*term.die().unwrap_or_default(), &term.modifiers[..], term.system()),
                (die, modifiers, system)
            );
        }
    }
}
