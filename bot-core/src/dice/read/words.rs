//! Explains words among the notation.
//!
//! One tap on an offer rolls it. So words become a name only where that loses nothing, and words
//! that state a rule get that rule's notation.

use super::characters::is_blank;
use super::edit::edit;
use super::token::{Lexeme, Token, covering};
use super::vocabulary::{are_plain, folded, is_with, lists};
use crate::dice::tree::Operator;
use crate::dice::{Error, Place, Problem};

/// What other bots put in front of a roll that not everyone is to see.
const PRIVATE: &str =
    "p private secret hidden whisper gm gmroll gr blind blindroll br broll selfroll sr";
/// The same wish, as a word after the roll.
const IN_PRIVATE: &str = "private privately secret secretly hidden whisper blind privado privada \
    secreto secreta oculto oculta privat geheim heimlich verdeckt тайно скрыто секретно таємно \
    приховано таемна مخفی خصوصی";
/// Abilities and bonuses that a character sheet would fill in.
const STATS: &str = "str dex con int wis cha prof pb mod bonus level lvl";

/// Explains the other bot's command or flag that a roll starts with, if it does.
pub(super) fn other_bots_command(text: &str, lexemes: &[Lexeme]) -> Option<Error> {
    let all = covering(lexemes);
    let (first, _) = text[all.range()].split_once(is_blank)?;
    let place = Place::new(all.start(), all.start() + first.len());
    let name = folded(first.trim_start_matches(['/', '!', '.']));
    if lists(PRIVATE, &name) {
        return Some(Problem::PrivateRoll.at(place));
    }
    let without = edit(text, &[(place, "")]);
    matches!(&*name, "r" | "roll").then(|| Problem::Unexpected.at(place).suggesting([without]))
}

/// Explains the words from `lexemes[index]` on.
pub(super) fn explain(text: &str, lexemes: &[Lexeme], index: usize, named: bool) -> Error {
    let count = lexemes[index..].iter().take_while(|lexeme| lexeme.token == Token::Word).count();
    let place = covering(&lexemes[index..index + count]);
    let (before, rest) = (&lexemes[..index], &lexemes[index + count..]);
    if let Some(corrections) = as_notation(text, before, &lexemes[index..]) {
        return Problem::RuleInWords.at(place).suggesting(corrections);
    }
    let words = folded(&text[place.range()]);
    if lists(IN_PRIVATE, &words) {
        return Problem::PrivateRoll.at(place);
    }
    // As a name, the word would leave `8d6 save dc 15` testing the damage against the DC.
    let has = |token| before.iter().any(|lexeme| lexeme.token == token);
    let is_damage = has(Token::D) && !has(Token::Whole(20));
    if is_damage
        && words.ends_with("save")
        && rest.first().is_some_and(|next| next.token.is_check())
    {
        return Problem::SaveNeedsCheck.at(place);
    }
    if before.last().is_some_and(|last| wants_number(last.token)) && !ends_in_percent_die(before) {
        return Problem::NeedsNumber.at(place);
    }
    // In `6d10xo10` and `4d6h`, the letters are some bot's modifier.
    let is_stuck_on = before.last().is_some_and(|last| last.touches(lexemes[index]))
        && lexemes[index].place.range().len() <= 3;
    if is_stuck_on || !are_plain(&text[place.range()]) {
        return Problem::RuleInWords.at(place);
    }

    let mut corrections = Vec::from_iter(as_tag_or_comment(text, before, place, rest));
    let continues = rest.first().is_some_and(|next| {
        next.token.is_check() || matches!(next.token, Token::Operator(_) | Token::Advantage(_))
    });
    let dice_follow = before.is_empty() && rest.iter().any(|lexeme| lexeme.token == Token::D);
    let is_stat = lists(STATS, &words);
    // In `str + 1d20` the word stands for a number.
    if before.is_empty()
        && is_stat
        && matches!(rest, [Lexeme { token: Token::Operator(_), .. }, _, _, ..])
    {
        return Problem::NeedsNumber.at(place);
    }
    if !named && corrections.is_empty() && (continues || dice_follow) {
        let name = format!(" \"{}\"", &text[place.range()]);
        let removed = Place::new(place.start(), rest[0].place.start());
        corrections.push(edit(text, &[(removed, ""), (covering(rest).after(), &name)]));
    }
    corrections.extend(as_name(text, lexemes, index, named));
    Problem::UnquotedWords.at(place).suggesting(corrections)
}

/// The roll with the words from `index` on in quotes, if they are plain. A short word just before
/// them, such as the `e` in `1d20 e dano`, belongs with them even if it reads as a modifier.
pub(super) fn as_name(text: &str, lexemes: &[Lexeme], index: usize, named: bool) -> Option<String> {
    let is_stray_word = |lexeme: &&Lexeme| {
        text[..lexeme.place.start()].ends_with(is_blank)
            && text[lexeme.place.range()].starts_with(char::is_alphabetic)
            && !matches!(lexeme.token, Token::Advantage(_) | Token::F)
    };
    let first = index - lexemes[..index].iter().rev().take_while(is_stray_word).count();
    let words = covering(&lexemes[first..]);
    if named || !are_plain(&text[words.range()]) {
        return None;
    }
    let is_spaced = words.start() == 0 || text[..words.start()].ends_with(is_blank);
    let opening = if is_spaced { "\"" } else { " \"" };
    Some(edit(text, &[(words.before(), opening), (words.after(), "\"")]))
}

fn wants_number(token: Token) -> bool {
    token.is_check() || matches!(token, Token::Operator(_) | Token::Compare(_))
}

fn ends_in_percent_die(lexemes: &[Lexeme]) -> bool {
    let percent = Token::Operator(Operator::Remainder);
    matches!(lexemes, [.., d, sign] if (d.token, sign.token) == (Token::D, percent))
}

fn as_tag_or_comment(
    text: &str,
    before: &[Lexeme],
    words: Place,
    rest: &[Lexeme],
) -> Option<String> {
    let previous = before.last()?;
    // Dice Maiden's `4d6 ! comment`.
    if &text[previous.place.range()] == "!" && text[..previous.place.start()].ends_with(is_blank) {
        return Some(edit(text, &[(previous.place, "#")]));
    }
    let dice_in = |lexemes: &[Lexeme]| lexemes.iter().filter(|l| l.token == Token::D).count();
    let dice_follow =
        matches!(rest, [Lexeme { token: Token::Operator(_), .. }, ..]) && dice_in(rest) > 0;
    let ends_in_more_dice =
        dice_in(before) > 1 && matches!(before, [.., d, _] if d.token == Token::D);
    let has_tag = before.iter().any(|lexeme| lexeme.token == Token::Tag);
    let tag = format!("[{}]", &text[words.range()]);
    (dice_follow || ends_in_more_dice || has_tag)
        .then(|| edit(text, &[(previous.place.after().to(words), &tag)]))
}

/// The corrections for a known phrase at the start of `phrase`, such as `drop the lowest`.
fn as_notation(text: &str, before: &[Lexeme], phrase: &[Lexeme]) -> Option<Vec<String>> {
    const LONGEST_PHRASE: usize = 5;
    let words: Vec<String> = phrase
        .iter()
        .take(LONGEST_PHRASE)
        .map(|lexeme| folded(&text[lexeme.place.range()]))
        .collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let follows_check = before.last().is_some_and(|last| last.token.is_check());
    let next = phrase.get(1).map(|lexeme| lexeme.token);
    let has_value = next.is_some_and(|next| matches!(next, Token::Whole(_) | Token::D));
    let one = |notation: &str| (1, vec![notation.to_owned()]);
    let (length, spellings) = match words[..] {
        // `vs AC 15`, and `with advantage`.
        _ if follows_check && has_value => one(""),
        [with, ..] if is_with(with) && matches!(next, Some(Token::Advantage(_))) => one(""),
        _ if before.is_empty() => return None,
        ["drop" | "dropping" | "keep" | "keeping", ..] => selection(&words)?,
        ["reroll" | "rerolling", ..] => reroll(&words)?,
        ["explode" | "explodes" | "exploding", ..] => one("!"),
        ["plus" | "más" | "mais" | "плюс", ..] if has_value => one(" +"),
        ["minus" | "menos" | "минус" | "мінус", ..] if has_value => one(" -"),
        ["times" | "mal", ..] if has_value => one(" *"),
        ["and", ..] if has_value => (1, vec![" +".to_owned(), ";".to_owned()]),
        ["versus" | "against", ..] if has_value => one(" dc"),
        _ => return None,
    };
    let first = before.last().map_or(phrase[0].place, |last| last.place.after());
    let place = first.to(phrase[length - 1].place);
    Some(spellings.iter().map(|notation| edit(text, &[(place, notation)])).collect())
}

/// `drop lowest`, `keep the best 3` or `keep 2 highest`: how many words it has, and its notation.
fn selection(words: &[&str]) -> Option<(usize, Vec<String>)> {
    let keeps = words[0].starts_with("keep");
    let (mut length, mut end, mut amount) = (1, None, None);
    for &word in &words[1..] {
        match word {
            "the" | "die" | "dice" => {}
            "lowest" | "low" | "lower" | "worst" if end.is_none() => end = Some('l'),
            "highest" | "high" | "higher" | "best" | "top" if end.is_none() => end = Some('h'),
            "middle" if end.is_none() && keeps => end = Some('m'),
            _ if amount.is_none() && number(word).is_some() => amount = number(word),
            _ => break,
        }
        length += 1;
    }
    let (keyword, usual_end) = if keeps { ('k', 'h') } else { ('d', 'l') };
    let notation = format!("{keyword}{}{}", end.unwrap_or(usual_end), amount.unwrap_or(1));
    (end.is_some() || amount.is_some()).then(|| (length, vec![notation]))
}

/// `reroll ones`, `reroll 1s` or `reroll 2`, once or for as long as it comes up.
fn reroll(words: &[&str]) -> Option<(usize, Vec<String>)> {
    let (face, length) = match words[1..] {
        ["ones", ..] => (1, 2),
        [face, "s", ..] => (number(face)?, 3),
        [face, ..] => (number(face)?, 2),
        [] => return None,
    };
    let (once, always) = (format!("ro={face}"), format!("r={face}"));
    Some(match words.get(length) {
        Some(&"once") => (length + 1, vec![once]),
        _ => (length, vec![once, always]),
    })
}

fn number(word: &str) -> Option<usize> {
    let spelled = ["one", "two", "three", "four", "five"].iter().position(|name| *name == word);
    spelled.map(|index| index + 1).or_else(|| word.parse().ok())
}
