//! Turns the notation of one roll into tokens that remember where they were typed.

use super::characters::{is_blank, is_double_quote, is_single_quote, normalize};
use super::token::{Bracket, Lexeme, Token, keyword};
use crate::dice::Span;
use crate::dice::tree::{Comparison, Explosion, Operator};

const LONGEST_KEYWORD: usize = "disadvantage".len();

/// Reads from byte `start` up to a name, a `;` or the end. Returns where it stopped.
pub(super) fn lex(text: &str, start: usize) -> (Vec<Lexeme>, usize) {
    let mut lexer = Lexer { text, at: start, lexemes: Vec::with_capacity(12) };
    while let Some(c) = lexer.peek() {
        if c.is_ascii_digit() {
            lexer.number();
        } else if is_blank(c) {
            lexer.advance();
        } else if c.is_alphabetic() {
            lexer.letters();
        } else if matches!(c, ';' | '#') || is_double_quote(c) || is_single_quote(c) {
            break;
        } else {
            lexer.sign(c);
        }
    }
    (lexer.lexemes, lexer.at)
}

struct Lexer<'t> {
    text: &'t str,
    at: usize,
    lexemes: Vec<Lexeme>,
}

impl Lexer<'_> {
    fn number(&mut self) {
        let start = self.at;
        let mut value: i64 = 0;
        while let Some(digit) = self.peek().and_then(|c| c.to_digit(10)) {
            value = value.saturating_mul(10).saturating_add(digit.into());
            self.advance();
        }
        let token = if self.decimals() { Token::Decimal } else { Token::Whole(value) };
        self.push(token, start);
    }

    /// Takes a decimal point and its digits, if they come next.
    fn decimals(&mut self) -> bool {
        if self.peek() != Some('.') || !self.ahead().nth(1).is_some_and(|c| c.is_ascii_digit()) {
            return false;
        }
        self.advance();
        self.skip_while(|c| c.is_ascii_digit());
        true
    }

    /// A run of letters is all keywords, or else one word.
    fn letters(&mut self) {
        let (start, first) = (self.at, self.lexemes.len());
        while self.peek().is_some_and(char::is_alphabetic) {
            let keyword_start = self.at;
            let Some((token, length)) = self.keyword() else {
                return self.word(start, first);
            };
            (0..length).for_each(|_| self.advance());
            self.push(token, keyword_start);
        }
        if self.lexemes.len() - first > 1 && self.only_looks_like_keywords(start, first) {
            self.word(start, first);
        }
    }

    fn keyword(&self) -> Option<(Token, usize)> {
        if matches!(self.peek()?, 'к' | 'д' | 'w') {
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
        self.text[..start].ends_with(is_blank)
            && !is_die
            && !takes_argument
            && !tokens().any(|token| matches!(token, Token::Advantage(_)))
    }

    fn word(&mut self, start: usize, first: usize) {
        self.lexemes.truncate(first);
        self.skip_while(char::is_alphabetic);
        // The apostrophe in `Bob's` opens no name.
        while self.peek().is_some_and(is_single_quote)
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
            '[' if !after_d && self.take_through(']') => Token::Tag,
            '[' => Token::Open(Bracket::Square),
            ']' => Token::Close(Bracket::Square),
            ',' => Token::Comma,
            _ => Token::Unknown,
        };
        self.push(token, start);
    }

    #[inline]
    fn push(&mut self, token: Token, start: usize) {
        self.lexemes.push(Lexeme { token, span: Span::new(start, self.at) });
    }

    #[inline]
    fn ahead(&self) -> impl Iterator<Item = char> {
        self.text[self.at..].chars().map(normalize)
    }

    #[inline]
    fn peek(&self) -> Option<char> {
        match *self.text.as_bytes().get(self.at)? {
            byte if byte.is_ascii() => Some(byte.to_ascii_lowercase().into()),
            _ => self.ahead().next(),
        }
    }

    #[inline]
    fn advance(&mut self) {
        self.at = self.text.ceil_char_boundary(self.at + 1);
    }

    fn take(&mut self, wanted: char) -> bool {
        let found = self.peek() == Some(wanted);
        if found {
            self.advance();
        }
        found
    }

    fn take_through(&mut self, closer: char) -> bool {
        let found = self.ahead().any(|c| c == closer);
        if found {
            self.skip_while(|c| c != closer);
            self.advance();
        }
        found
    }

    fn skip_while(&mut self, skipped: impl Fn(char) -> bool) {
        while self.peek().is_some_and(&skipped) {
            self.advance();
        }
    }
}
