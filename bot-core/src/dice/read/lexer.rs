//! Turns the notation of one roll into tokens that remember where they were typed.

use super::characters::{is_blank, is_double_quote, is_single_quote, normalize};
use super::token::{Bracket, Lexeme, MINUS, PLUS, Token, keyword};
use super::vocabulary;
use crate::dice::Place;
use crate::dice::tree::{Comparison, Explosion, Operator};

const LONGEST_KEYWORD: usize = "disadvantage".len();

/// Reads from byte `start` up to a name, a `;` or the end. Returns where it stopped.
pub(super) fn lex(text: &str, start: usize) -> (Vec<Lexeme>, usize) {
    let lexemes = Vec::with_capacity(12);
    let next = text[start..].chars().next().map(normalize);
    let mut lexer = Lexer { text, at: start, next, lexemes, is_in_list: false, has_closer: true };
    while let Some(c) = lexer.next {
        if c.is_ascii_digit() {
            lexer.number();
        } else if is_blank(c) {
            lexer.advance();
        } else if c.is_alphabetic() {
            lexer.letters();
        } else if matches!(c, ';' | '#') || is_double_quote(c) || is_single_quote(c) {
            break;
        } else if c != '/' || !lexer.skip_pasted_command() {
            lexer.sign(c);
        }
    }
    (lexer.lexemes, lexer.at)
}

struct Lexer<'t> {
    text: &'t str,
    at: usize,
    /// The character there, normalized.
    next: Option<char>,
    lexemes: Vec<Lexeme>,
    /// Between the brackets of `d[1,2]`.
    is_in_list: bool,
    /// Turns false once the rest of the text is known to have no `]`.
    has_closer: bool,
}

impl Lexer<'_> {
    fn number(&mut self) {
        let start = self.at;
        let mut value: i64 = 0;
        while let Some(digit) = self.next.and_then(|c| c.to_digit(10)) {
            value = value.saturating_mul(10).saturating_add(digit.into());
            self.advance();
        }
        let token = if self.decimals() { Token::Decimal } else { Token::Whole(value) };
        self.push(token, start);
    }

    /// Takes a decimal point and its digits, if they come next.
    #[inline]
    fn decimals(&mut self) -> bool {
        self.next == Some('.') && self.digits_after_point()
    }

    fn digits_after_point(&mut self) -> bool {
        if !self.ahead().nth(1).is_some_and(|c| c.is_ascii_digit()) {
            return false;
        }
        self.advance();
        self.skip_while(|c| c.is_ascii_digit());
        true
    }

    /// A run of letters is all keywords, or else one word.
    fn letters(&mut self) {
        let (start, first) = (self.at, self.lexemes.len());
        // Nearly every roll has this one, and it needs no look at its neighbours.
        if let [b'd', b'0'..=b'9', ..] = self.text.as_bytes()[start..] {
            self.advance();
            return self.push(Token::D, start);
        }
        while self.next.is_some_and(char::is_alphabetic) {
            let keyword_start = self.at;
            let Some((token, length)) = self.keyword() else {
                return self.word(start, first);
            };
            (0..length).for_each(|_| self.advance());
            self.push(token, keyword_start);
        }
        let is_several = self.lexemes.len() - first > 1;
        if (is_several && self.only_looks_like_keywords(start, first)) || self.is_at_apostrophe() {
            self.word(start, first);
        }
    }

    /// The mark in `s'more` is an apostrophe. In `4d6s'Stats'` it opens a name, since one closes it.
    fn is_at_apostrophe(&self) -> bool {
        if !self.next.is_some_and(is_single_quote)
            || !self.ahead().nth(1).is_some_and(char::is_alphabetic)
        {
            return false;
        }
        let mut after = self.text[self.at..].split(is_single_quote).skip(2);
        !after.any(|rest| rest.trim_start_matches(is_blank).chars().next().is_none_or(|c| c == ';'))
    }

    /// Skips the `/roll`, `/r` or `/roll@bot` in front of a pasted roll.
    fn skip_pasted_command(&mut self) -> bool {
        if self.lexemes.last().is_some_and(|last| last.token != Token::Open(Bracket::Inline)) {
            return false;
        }
        let name: String = self.ahead().skip(1).take_while(|c| c.is_alphabetic()).take(5).collect();
        if name != "roll" && name != "r" {
            return false;
        }
        (0..=name.len()).for_each(|_| self.advance());
        if self.take('@') {
            self.skip_while(|c| c.is_ascii_alphanumeric() || c == '_');
        }
        true
    }

    fn keyword(&self) -> Option<(Token, usize)> {
        if matches!(self.next?, 'к' | 'д' | 'w') {
            return self.is_place_for_die().then_some((Token::D, 1));
        }
        let mut letters = [0; LONGEST_KEYWORD];
        for (slot, c) in letters.iter_mut().zip(self.ahead().take_while(char::is_ascii_lowercase)) {
            *slot = c as u8;
        }
        keyword(&letters)
    }

    /// False among a pool's modifiers, where a Cyrillic `к` was probably meant as `k`.
    fn is_place_for_die(&self) -> bool {
        let mut before = self.lexemes.iter().rev().map(|lexeme| lexeme.token);
        let last = before.next();
        let is_count = matches!(last, Some(Token::Whole(_) | Token::Decimal));
        let leader = if is_count { before.next() } else { last };
        !matches!(leader, Some(Token::D | Token::F | Token::Select(_) | Token::Explode(_)))
    }

    /// `1d20 seek` spells four modifiers, but a word that stands alone was meant as a name.
    fn only_looks_like_keywords(&self, start: usize, first: usize) -> bool {
        let tokens = || self.lexemes[first..].iter().map(|lexeme| lexeme.token);
        let is_die = tokens().zip(tokens().skip(1)).any(|pair| pair == (Token::D, Token::F));
        // A longer word, such as `seed 1`, does not take an argument across a space.
        let is_short = tokens().count() == 2;
        let next = self.ahead().find(|&c| !(is_short && is_blank(c)));
        let takes_argument = next.is_some_and(|c| c.is_ascii_digit() || "<>=≤≥([%".contains(c));
        // No modifier can follow an operator, so the `dex` of `d20+dex` is a word too.
        let before = self.lexemes[..first].last().map(|lexeme| lexeme.token);
        let stands_alone =
            self.text[..start].ends_with(is_blank) || matches!(before, None | Some(PLUS | MINUS));
        stands_alone
            && !is_die
            && !takes_argument
            && !tokens().any(|token| matches!(token, Token::Advantage(_)))
    }

    fn word(&mut self, start: usize, first: usize) {
        self.lexemes.truncate(first);
        self.skip_while(char::is_alphabetic);
        if let Some(token) = vocabulary::translated(&self.text[start..self.at]) {
            return self.push(token, start);
        }
        // The apostrophe in `Bob's` opens no name.
        while self.next.is_some_and(is_single_quote)
            && self.ahead().nth(1).is_some_and(char::is_alphabetic)
        {
            self.advance();
            self.skip_while(char::is_alphabetic);
        }
        self.push(Token::Word, start);
    }

    fn sign(&mut self, c: char) {
        let start = self.at;
        if self.decimals() {
            return self.push(Token::Decimal, start);
        }
        self.advance();
        let after_d = self.lexemes.last().is_some_and(|last| last.token == Token::D);
        let token = match c {
            '+' => Token::Operator(Operator::Add),
            '-' => Token::Operator(Operator::Subtract),
            '*' if self.take('*') => Token::Operator(Operator::Power),
            '*' | '×' => Token::Operator(Operator::Multiply),
            '/' => Token::Operator(Operator::Divide),
            '%' => Token::Operator(Operator::Remainder),
            '^' => Token::Operator(Operator::Power),
            '<' if self.take('=') => Token::Compare(Comparison::AtMost),
            '>' if self.take('=') => Token::Compare(Comparison::AtLeast),
            '≤' => Token::Compare(Comparison::AtMost),
            '≥' => Token::Compare(Comparison::AtLeast),
            '<' => Token::Compare(Comparison::Less),
            '>' => Token::Compare(Comparison::Greater),
            '=' => Token::Compare(Comparison::Equal),
            '!' if self.take('!') => Token::Explode(Explosion::Compound),
            '!' if self.take('p') => Token::Explode(Explosion::Penetrate),
            '!' => Token::Explode(Explosion::NewDice),
            '(' => Token::Open(Bracket::Round),
            ')' => Token::Close(Bracket::Round),
            '{' => Token::Open(Bracket::Curly),
            '}' => Token::Close(Bracket::Curly),
            '[' if !after_d && self.starts_term() && self.take('[') => Token::Open(Bracket::Inline),
            '[' if !after_d && self.take_through_closer() => Token::Tag,
            '[' => {
                self.is_in_list = true;
                Token::Open(Bracket::Square)
            }
            ']' if !std::mem::take(&mut self.is_in_list) && self.take(']') => {
                Token::Close(Bracket::Inline)
            }
            ']' => Token::Close(Bracket::Square),
            ',' => Token::Comma,
            _ => Token::Unknown,
        };
        self.push(token, start);
    }

    #[inline]
    fn push(&mut self, token: Token, start: usize) {
        self.lexemes.push(Lexeme { token, place: Place::new(start, self.at) });
    }

    #[inline]
    fn ahead(&self) -> impl Iterator<Item = char> {
        self.text[self.at..].chars().map(normalize)
    }

    #[inline]
    fn advance(&mut self) {
        self.at += 1;
        self.next = match self.text.as_bytes().get(self.at) {
            Some(byte) if byte.is_ascii() => Some(byte.to_ascii_lowercase().into()),
            Some(_) => self.advance_past_ascii(),
            None => None,
        };
    }

    #[cold]
    fn advance_past_ascii(&mut self) -> Option<char> {
        self.at = self.text.ceil_char_boundary(self.at);
        self.ahead().next()
    }

    fn take(&mut self, wanted: char) -> bool {
        let found = self.next == Some(wanted);
        if found {
            self.advance();
        }
        found
    }

    fn take_through_closer(&mut self) -> bool {
        self.has_closer = self.has_closer && self.ahead().any(|c| c == ']');
        if self.has_closer {
            self.skip_while(|c| c != ']');
            self.advance();
        }
        self.has_closer
    }

    /// Whether no tag can come next, so that `[[` has to open a roll.
    fn starts_term(&self) -> bool {
        match self.lexemes[..] {
            [] | [Lexeme { token: Token::Advantage(_), .. }] => true,
            // In `d%[[`, the percent sign is the die's.
            [.., Lexeme { token: Token::D, .. }, Lexeme { token: Token::Operator(_), .. }] => false,
            [.., last] => {
                last.token.is_check()
                    || matches!(
                        last.token,
                        Token::Operator(_) | Token::X | Token::Open(_) | Token::Comma
                    )
            }
        }
    }

    fn skip_while(&mut self, skipped: impl Fn(char) -> bool) {
        while self.next.is_some_and(&skipped) {
            self.advance();
        }
    }
}
