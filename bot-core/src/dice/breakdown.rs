//! A roll die by die: its expression, with each pool replaced by the dice that came up.

use super::print::Style;
use super::roll::{Record, Subtotal};
use super::tree::Pool;
use super::{Die, DieState, Roll, Span, Verdict};

/// A stretch of a breakdown.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Piece {
    Text(String),
    Tag(String),
    Dropped(String),
    Judged(Verdict, String),
}

impl Roll<'_> {
    pub(crate) fn breakdown(&self) -> Vec<Piece> {
        let mut style = Breakdown { record: &self.record, pieces: Vec::new() };
        style.expression(self.expression);
        style.pieces
    }
}

struct Breakdown<'r, 'e> {
    record: &'r Record<'e>,
    pieces: Vec<Piece>,
}

impl Style for Breakdown<'_, '_> {
    fn put(&mut self, text: &str) {
        match self.pieces.last_mut() {
            Some(Piece::Text(last)) => last.push_str(text),
            _ if text.is_empty() => {}
            _ => self.pieces.push(Piece::Text(text.to_owned())),
        }
    }

    fn tag(&mut self, tag: &str) {
        self.pieces.push(Piece::Tag(format!("[{tag}]")));
    }

    fn pool(&mut self, pool: &Pool, span: Span) {
        let Some(rolled) = self.record.pool(span) else { return };
        if rolled.subtotals.is_empty() {
            return self.dice_shown(&self.record.dice[rolled.dice.clone()]);
        }
        for (index, (member, subtotal)) in pool.members().iter().zip(&rolled.subtotals).enumerate()
        {
            self.put(if index == 0 { "{" } else { ", " });
            let mut inner = Breakdown { record: self.record, pieces: Vec::new() };
            inner.node(member);
            self.subtotal(inner.pieces, subtotal);
        }
        self.put("}");
    }
}

impl Breakdown<'_, '_> {
    fn dice_shown(&mut self, dice: &[Die<'_>]) {
        self.put("[");
        let shown = dice.iter().filter(|die| !die.is_operand && die.state != DieState::Compounded);
        for (index, die) in shown.enumerate() {
            self.put(if index > 0 { ", " } else { "" });
            let mut text = die.value.to_string();
            text.extend(die.is_high().then_some('↑'));
            text.extend(die.is_low().then_some('↓'));
            match die.verdict {
                _ if !die.is_kept() => self.pieces.push(Piece::Dropped(text)),
                Some(verdict) => self.pieces.push(Piece::Judged(verdict, text)),
                None => self.put(&text),
            }
        }
        self.put("]");
    }

    /// Styles a whole subtotal. Its dropped dice stay dropped and its tags stay the user's text.
    fn subtotal(&mut self, pieces: Vec<Piece>, subtotal: &Subtotal) {
        for piece in pieces {
            let piece = match (piece, subtotal.verdict) {
                (Piece::Text(text) | Piece::Judged(_, text), _) if !subtotal.kept => {
                    Piece::Dropped(text)
                }
                (Piece::Text(text) | Piece::Judged(_, text), Some(verdict)) => {
                    Piece::Judged(verdict, text)
                }
                (piece, _) => piece,
            };
            match (self.pieces.last_mut(), piece) {
                (_, Piece::Text(text)) => self.put(&text),
                (Some(Piece::Dropped(last)), Piece::Dropped(text)) => last.push_str(&text),
                (Some(Piece::Judged(_, last)), Piece::Judged(_, text)) => last.push_str(&text),
                (_, piece) => self.pieces.push(piece),
            }
        }
    }
}
