//! Whole words that mean something to a roll, in every language of the bot.

use super::characters::{is_single_quote, normalize};
use super::token::Token;
use crate::dice::tree::End;

const ADVANTAGE: &str = "ventaja vantagem vorteil преимущество преимуществом перевага перевагою \
    перавага перавагай برتری مزیت";
const DISADVANTAGE: &str = "desventaja desvantagem nachteil помеха помехой перешкода перешкодою \
    завада завадою перашкода перашкодай ضعف";
const DC: &str = "cd sg сл сложность ск складність складанасць سختی";

const ARMOUR: &str = "ac ca rk кд кб кз ко زره";
const DAMAGE: &str =
    "dmg damage dano daño schaden урон урона шкода шкоди шкоды пашкоджанне ушкодження آسیب";
const CRITICAL: &str = "crit critical crítico critico krit kritisch крит крыт";

/// A word that starts a further part of a roll.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Marker {
    Armour,
    Critical,
    Damage,
    Save,
    Against,
}

pub(super) fn marker(word: &str) -> Option<Marker> {
    let word = folded(word);
    let meanings = [
        (ARMOUR, Marker::Armour),
        (CRITICAL, Marker::Critical),
        (DAMAGE, Marker::Damage),
        ("save saves", Marker::Save),
        ("against", Marker::Against),
    ];
    meanings.into_iter().find(|(words, _)| lists(words, &word)).map(|(_, marker)| marker)
}

/// `adv`, `dis` or `dc`, for a word that means one of them in any language.
pub(crate) fn english_word(word: &str) -> Option<&'static str> {
    match (word, translated(word)) {
        ("advantage", _) | (_, Some(Token::Advantage(End::High))) => Some("adv"),
        ("disadvantage" | "disadv", _) | (_, Some(Token::Advantage(End::Low))) => Some("dis"),
        (_, Some(Token::Dc)) => Some("dc"),
        _ => None,
    }
}

/// Words that can stand before the word for advantage, and add nothing to it.
const WITH: &str = "with w at con com mit с со з із با";

/// Words that change what is rolled. A roll that merely has one in its name ignores it.
const RULES: &str = "ac add added again against average avg best bonus ceil compound compounding \
    crit critical crits d dc dice die divided double doubled drop dropping dropped each exploding \
    explode explodes floor half halve halved high higher highest keep keeping kept less low lower \
    lowest max maximum middle min minimum minus mod modifier over penalty penetrating plus repeat \
    reroll rerolling rerolls round rounded sort sorted subtract successes target times triple \
    twice under without sem ohne без بدون versus vs worst adv advantage dis disadv disadvantage \
    más mas mais menos mitad metade doble dobro veces vezes crítico critico descartar descarta \
    manter mantener repetir rerrolar explotar explodir mayor menor maior contra \
    mal halb doppelt behalte behalten streiche streichen höchste höchsten niedrigste niedrigsten \
    wiederholen explodieren gegen kritisch \
    плюс минус мінус половина палова раз раза разы рази крит крыт против проти супраць \
    оставить убрать отбросить залишити відкинути пакінуць адкінуць переброс перебросить \
    перекинути перакінуць взрыв вибух выбух \
    منهای بعلاوه نصف برابر حذف بالاترین کمترین";

/// The token for a word of another language than the notation's own English.
pub(super) fn translated(word: &str) -> Option<Token> {
    let word = folded(word);
    let meanings = [
        (ADVANTAGE, Token::Advantage(End::High)),
        (DISADVANTAGE, Token::Advantage(End::Low)),
        (DC, Token::Dc),
    ];
    meanings.into_iter().find(|(words, _)| lists(words, &word)).map(|(_, token)| token)
}

pub(super) fn is_with(word: &str) -> bool {
    lists(WITH, &folded(word))
}

/// Whether `words` can become a name or a tag with nothing lost: they hold no dice, no rule word
/// and nothing like a modifier.
pub(super) fn are_plain(words: &str) -> bool {
    let words = folded(words);
    let has_sign = words.char_indices().any(|(at, c)| match c {
        // A hyphen inside a word, as in `two-handed`, subtracts nothing.
        '-' => {
            !words[..at].ends_with(char::is_alphabetic)
                || !words[at + 1..].starts_with(char::is_alphabetic)
        }
        _ => c.is_numeric() || "+*/×%^<>=≤≥{}".contains(c),
    });
    let is_rule = |word: &str| {
        [RULES, ADVANTAGE, DISADVANTAGE, DC].iter().any(|all| lists(all, word))
            || is_misspelt_advantage(word)
    };
    let mut each = words.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    // Other bots have many flags and modifiers of one or two letters, as `s'more` could start with.
    let opening = words.trim().split(is_single_quote).next().unwrap_or_default();
    let is_like_a_flag = opening.is_ascii() && opening.len() <= 2;
    !has_sign && !is_like_a_flag && !each.any(is_rule)
}

fn is_misspelt_advantage(word: &str) -> bool {
    let mut known = ["advantage disadvantage", ADVANTAGE, DISADVANTAGE]
        .into_iter()
        .flat_map(|words| words.split(' '));
    (7..30).contains(&word.len()) && known.any(|known| strsim::osa_distance(known, word) == 1)
}

/// In lower case, with the Arabic letters that Persian keyboards differ on made one.
pub(super) fn folded(word: &str) -> String {
    let letters = word.chars().map(normalize).flat_map(char::to_lowercase);
    letters.map(|c| if c == 'ي' { 'ی' } else { c }).collect()
}

pub(super) fn lists(words: &str, word: &str) -> bool {
    words.split(' ').any(|listed| listed == word)
}
