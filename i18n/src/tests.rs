use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use super::*;

/// What a translation must share with the English: variables, and the notation in backticks.
#[derive(Debug, Default, PartialEq)]
struct Outline {
    variables: BTreeSet<String>,
    notation: BTreeSet<String>,
}

fn outline(pattern: &Pattern<&str>, into: &mut Outline, plurals: &mut Vec<BTreeSet<String>>) {
    let mut text = String::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } => text += value,
            PatternElement::Placeable { expression } => match expression {
                Expression::Inline(InlineExpression::VariableReference { id }) => {
                    into.variables.insert(id.name.to_owned());
                }
                Expression::Select { variants, .. } => {
                    let name = |key: &VariantKey<&str>| match key {
                        VariantKey::Identifier { name } => (*name).to_owned(),
                        VariantKey::NumberLiteral { value } => (*value).to_owned(),
                    };
                    plurals.push(variants.iter().map(|variant| name(&variant.key)).collect());
                    variants.iter().for_each(|variant| outline(&variant.value, into, plurals));
                }
                Expression::Inline(_) => {}
            },
        }
    }
    // Names in examples are translated, so only what precedes them must match.
    let notation = text.split('`').skip(1).step_by(2);
    into.notation.extend(notation.map(|n| n.split('"').next().unwrap().to_owned()));
}

fn outlines(language: &str) -> (BTreeMap<String, Outline>, Vec<BTreeSet<String>>) {
    let (mut outlines, mut plurals) = (BTreeMap::new(), Vec::new());
    let own = FILES.iter().filter(|(code, _)| *code == language).map(|(_, text)| text.to_string());
    let extensions = std::fs::read_dir("../extensions").unwrap().map(|extension| {
        let file = extension.unwrap().path().join(format!("text/{language}.ftl"));
        std::fs::read_to_string(file).unwrap()
    });
    for source in own.chain(extensions) {
        for entry in fluent_syntax::parser::parse(&*source).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let attributes = message.attributes.iter().map(|a| (a.id.name, &a.value));
            for (name, pattern) in message.value.iter().map(|value| ("", value)).chain(attributes) {
                let key = format!("{}.{name}", message.id.name);
                outline(pattern, outlines.entry(key).or_default(), &mut plurals);
            }
        }
    }
    (outlines, plurals)
}

#[test]
fn every_language_has_the_keys_variables_and_notation_of_english() {
    let catalog = Catalog::embedded().unwrap();
    let codes: Vec<_> = catalog.locales().map(Locale::code).collect();
    for expected in ["en", "es", "pt", "de", "ru", "uk", "be", "fa"] {
        assert!(codes.contains(&expected), "{expected} is missing");
    }
    let (english, _) = outlines("en");
    for code in codes {
        let (translated, _) = outlines(code);
        for key in english.keys().chain(translated.keys()) {
            assert_eq!(translated.get(key), english.get(key), "{code}: {key}");
        }
    }
}

#[test]
fn east_slavic_plurals_have_their_three_categories() {
    for code in ["ru", "uk", "be"] {
        let (_, plurals) = outlines(code);
        assert!(!plurals.is_empty(), "{code} has no plurals");
        for categories in plurals {
            assert!(
                categories.contains("one") && categories.contains("few") && categories.len() >= 3,
                "{code}: {categories:?}"
            );
        }
    }
}

#[test]
fn tags_choose_a_language_by_their_first_part() {
    let catalog = Catalog::embedded().unwrap();
    let cases = [
        ("pt-BR", "pt"),
        ("de_DE.UTF-8", "de"),
        ("FA", "fa"),
        ("ja", "en"),
        ("", "en"),
        ("C", "en"),
    ];
    for (tag, code) in cases {
        assert_eq!(catalog.pick(tag).code(), code, "{tag}");
    }
    assert!(catalog.pick("fa").is_right_to_left() && !catalog.pick("ru").is_right_to_left());
}

#[test]
fn parts_separate_prose_notation_and_slots() {
    let mut catalog = Catalog::embedded().unwrap();
    catalog
        .add("en", "greet = { $who } rolls `2d6` { $n ->\n [one] once\n *[other] { $n } times\n}")
        .unwrap();
    let parts =
        catalog.pick("de").parts("greet", &[("n", Variable::Number(3.0)), ("who", Variable::Slot)]);
    let prose = |text: &str| Part::Prose(text.to_owned());
    assert_eq!(
        parts,
        [Part::Slot(1), prose(" rolls "), Part::Notation("2d6".into()), prose(" 3 times")]
    );
    assert!(catalog.add("en", "greet = again").is_err());
    assert!(catalog.add("en", "no equals sign").is_err());
}
