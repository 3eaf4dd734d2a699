//! Explains unreadable text, and keeps only the corrections that parse.

use super::characters::{is_blank, normalize};
use super::edit::edit;
use super::token::{Bracket, Lexeme, Token, covering};
use crate::dice::tree::{Comparison, Operator};
use crate::dice::{Error, ErrorKind, Problem, Span};

const MOST_SUGGESTIONS: usize = 4;
/// Bounds the search when a message has many mistakes.
const MOST_ATTEMPTS: usize = 48;

/// Keeps the corrections that `read` accepts. One that runs into a further mistake gives way to
/// that mistake's own corrections.
pub(super) fn verified(error: Error, read: impl Fn(&str) -> Result<(), Error>) -> Error {
    let mut pending: Vec<String> = error.suggestions().iter().rev().cloned().collect();
    let mut accepted = Vec::new();
    for _ in 0..MOST_ATTEMPTS {
        let Some(candidate) = pending.pop().filter(|_| accepted.len() < MOST_SUGGESTIONS) else {
            break;
        };
        match read(&candidate) {
            Ok(()) if !accepted.contains(&candidate) => accepted.push(candidate),
            Err(next) if is_worth_following(&next) => {
                pending.extend(next.suggestions().iter().rev().cloned());
            }
            _ => {}
        }
    }
    error.suggesting(accepted)
}

fn is_worth_following(error: &Error) -> bool {
    error.kind() == ErrorKind::Ambiguous
        || matches!(error.problem(), Problem::UnquotedWords | Problem::ModifierAfterCount)
}

/// Explains why the grammar stopped at `lexemes[index]`.
pub(super) fn syntax_error(text: &str, lexemes: &[Lexeme], index: usize, named: bool) -> Error {
    let all = covering(lexemes);
    let Some(&stuck) = lexemes.get(index) else { return ended_early(text, lexemes) };
    let previous = index.checked_sub(1).map(|index| lexemes[index]);
    let gap = previous.map_or(stuck.span.before(), |previous| previous.span.until(stuck.span));
    let replace = |span: Span, new: &str| edit(text, &[(span, new)]);
    let dice_follow = lexemes[index..].iter().any(|lexeme| lexeme.token == Token::D);
    let both = previous.map_or(stuck.span, |previous| previous.span.to(stuck.span));
    let typed = &text[stuck.span.range()];

    let corrections = match (previous.map(|lexeme| lexeme.token), stuck.token) {
        (_, Token::Word) if is_cyrillic_keep(typed) => {
            vec![replace(stuck.span, &typed.replace(['к', 'К'], "k"))]
        }
        (_, Token::Word) => return unquoted_words(text, lexemes, index, named),
        (Some(Token::Operator(Operator::Divide)), Token::Operator(Operator::Divide)) => {
            vec![floor_division(text, lexemes, index)]
        }
        (Some(Token::Compare(Comparison::Equal)), Token::Compare(comparison)) => {
            let sign = comparison.symbol().trim_end_matches('=');
            vec![replace(both, &format!("{sign}="))]
        }
        (_, Token::Advantage(_)) => {
            vec![edit(text, &[(gap.to(stuck.span), ""), (all.after(), &format!(" {typed}"))])]
        }
        (_, Token::Open(Bracket::Square)) => {
            return Problem::UnclosedBracket.at(stuck.span).suggesting([replace(all.after(), "]")]);
        }
        (_, Token::Close(_)) => vec![replace(stuck.span, "")],
        (_, Token::Comma) if dice_follow => vec![replace(stuck.span, ";")],
        (Some(Token::Whole(_) | Token::Close(_)), Token::Open(Bracket::Round)) => {
            vec![replace(gap, "*")]
        }
        (_, Token::Whole(_)) if !gap.is_empty() => {
            let is_bare_die = index == 1 && !dice_follow;
            let joins = [is_bare_die.then_some("d"), dice_follow.then_some("; "), Some("+")];
            let joins = joins.into_iter().flatten();
            joins.map(|join| replace(gap, join)).collect()
        }
        _ if typed.starts_with(char::is_alphabetic) && !gap.is_empty() => {
            quoted_forms(text, lexemes, index, named)
        }
        _ => Vec::new(),
    };
    Problem::Unexpected.at(stuck.span).suggesting(corrections)
}

fn ended_early(text: &str, lexemes: &[Lexeme]) -> Error {
    let end = covering(lexemes).after();
    let last = lexemes.last().map_or(end, |last| last.span);
    let open = open_brackets(lexemes);
    let dangling = lexemes.last().is_some_and(|last| matches!(last.token, Token::Operator(_)));
    let closers = open.iter().rev().map(|(bracket, _)| match bracket {
        Bracket::Round => ')',
        Bracket::Curly => '}',
        Bracket::Square => ']',
    });
    let replaced = if dangling { last } else { end };
    let finished = edit(text, &[(replaced, &closers.collect::<String>())]);
    let error = match open.last() {
        Some((_, span)) if !dangling => Problem::UnclosedBracket.at(*span),
        _ => Problem::Unfinished.at(last),
    };
    error.suggesting((dangling && lexemes.len() > 1 || !open.is_empty()).then_some(finished))
}

pub(super) fn open_brackets(lexemes: &[Lexeme]) -> Vec<(Bracket, Span)> {
    let mut open = Vec::new();
    for lexeme in lexemes {
        match lexeme.token {
            Token::Open(bracket) => open.push((bracket, lexeme.span)),
            Token::Close(_) => drop(open.pop()),
            _ => {}
        }
    }
    open
}

fn is_cyrillic_keep(word: &str) -> bool {
    let letters: String = word.chars().map(normalize).collect();
    matches!(&*letters, "к" | "кh" | "кl")
}

fn unquoted_words(text: &str, lexemes: &[Lexeme], index: usize, named: bool) -> Error {
    let words = lexemes[index..].iter().take_while(|lexeme| lexeme.token == Token::Word).count();
    let span = covering(&lexemes[index..index + words]);
    let rest = &lexemes[index + words..];
    let mut corrections = Vec::from_iter(without_words(text, lexemes, index, span));
    let continues = rest.first().is_some_and(|next| {
        next.token.is_check() || matches!(next.token, Token::Operator(_) | Token::Advantage(_))
    });
    let dice_follow = index == 0 && rest.iter().any(|lexeme| lexeme.token == Token::D);
    if !named && (continues || dice_follow) {
        let name = format!(" \"{}\"", &text[span.range()]);
        let removed = Span::new(span.start(), rest[0].span.start());
        corrections.push(edit(text, &[(removed, ""), (covering(rest).after(), &name)]));
    }
    corrections.extend(quoted_forms(text, lexemes, index, named));
    Problem::UnquotedWords.at(span).suggesting(corrections)
}

/// A better correction than a name, where the words at `index` are filler, a tag or a comment.
fn without_words(text: &str, lexemes: &[Lexeme], index: usize, words: Span) -> Option<String> {
    let (previous, typed) = (lexemes[..index].last()?, &text[words.range()]);
    let with_gap = previous.span.after().to(words);
    let mut later = lexemes[index..].iter().skip_while(|lexeme| lexeme.token == Token::Word);
    let more_dice = later.next().is_some_and(|next| matches!(next.token, Token::Operator(_)))
        && later.any(|lexeme| lexeme.token == Token::D);
    let is_spaced = text[..previous.span.start()].ends_with(is_blank);
    Some(match previous.token {
        // `vs AC 15`, and `with advantage`.
        token if token.is_check() || typed.eq_ignore_ascii_case("with") => {
            edit(text, &[(with_gap, "")])
        }
        // Dice Maiden's `4d6 ! comment`.
        Token::Explode(_) if is_spaced && &text[previous.span.range()] == "!" => {
            edit(text, &[(previous.span, "#")])
        }
        _ if more_dice || lexemes[..index].iter().any(|lexeme| lexeme.token == Token::Tag) => {
            edit(text, &[(with_gap, &format!("[{typed}]"))])
        }
        _ => return None,
    })
}

/// The roll with the words from `index` on in quotes. A short word just before them, such as the
/// `e` in `1d20 e dano`, belongs with them even if it reads as a modifier.
fn quoted_forms(text: &str, lexemes: &[Lexeme], index: usize, named: bool) -> Vec<String> {
    let is_stray_word = |lexeme: &&Lexeme| {
        text[..lexeme.span.start()].ends_with(is_blank)
            && text[lexeme.span.range()].starts_with(char::is_alphabetic)
            && !matches!(lexeme.token, Token::Advantage(_) | Token::F)
    };
    let first = index - lexemes[..index].iter().rev().take_while(is_stray_word).count();
    let words = covering(&lexemes[first..]);
    let space =
        if words.start() == 0 || text[..words.start()].ends_with(is_blank) { "" } else { " " };
    let quoted = edit(text, &[(words.before(), &format!("{space}\"")), (words.after(), "\"")]);
    (!named).then_some(quoted).into_iter().collect()
}

/// Python's `a//b`, where `index` is the second slash.
fn floor_division(text: &str, lexemes: &[Lexeme], index: usize) -> String {
    let ends_term = |token| matches!(token, Token::Operator(Operator::Add | Operator::Subtract));
    let ends_factor = |token| matches!(token, Token::Operator(_) | Token::X | Token::Advantage(_));
    let left = extent(lexemes[..index].iter().rev(), -1, ends_term);
    let right = extent(lexemes[index + 1..].iter(), 1, ends_factor);
    let whole = covering(&lexemes[index - left..=index + right]);
    edit(text, &[(whole.before(), "floor("), (lexemes[index].span, ""), (whole.after(), ")")])
}

/// How many lexemes, read in `direction`, come before `ends` or the enclosing bracket.
fn extent<'l>(
    lexemes: impl Iterator<Item = &'l Lexeme>,
    direction: i32,
    ends: impl Fn(Token) -> bool,
) -> usize {
    let mut depth = 0;
    let inside = lexemes.take_while(|lexeme| {
        match lexeme.token {
            Token::Open(_) => depth += direction,
            Token::Close(_) => depth -= direction,
            token if depth == 0 => {
                return !(ends(token) || token == Token::Comma || token.is_check());
            }
            _ => {}
        }
        depth >= 0
    });
    inside.count()
}
