//! A roll die by die: its expression, with each pool replaced by the dice that came up.

use super::print::Style;
use super::roll::{Computed, Record, RolledPool, Subtotal};
use super::sequel::{Damage, Sequel};
use super::tree::{Node, Pool};
use super::{Die, DieState, Number, Place, Roll, Verdict};

/// A stretch of a breakdown.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Piece {
    Text(String),
    Tag(String),
    Dropped(String),
    Judged(Verdict, String),
}

/// The dice that made a computed count, sides or target.
pub(crate) struct Origin {
    pub notation: String,
    pub value: Number,
    pub pieces: Vec<Piece>,
}

impl Roll<'_> {
    /// In draw order, so each comes before the one that it is a part of.
    pub(crate) fn origins(&self) -> Vec<Origin> {
        let mut origins = Vec::new();
        collect_origins(&self.record, &mut origins);
        if let Some(
            Sequel::Damage { damage: Some(Damage { rolled: part, .. }), .. }
            | Sequel::Contest { other: part, .. },
        ) = self.sequel()
        {
            collect_origins(&part.record, &mut origins);
        }
        origins
    }

    pub(crate) fn breakdown(&self) -> Vec<Piece> {
        let mut style = Breakdown::of(&self.record);
        style.expression(self.expression);
        style.pieces
    }
}

impl Computed<'_> {
    pub(crate) fn breakdown(&self) -> Vec<Piece> {
        let mut style = Breakdown::of(&self.record);
        style.node(self.node);
        style.pieces
    }
}

fn collect_origins(record: &Record<'_>, origins: &mut Vec<Origin>) {
    for computed in record.operands.iter().filter(|computed| !computed.record.dice.is_empty()) {
        collect_origins(&computed.record, origins);
        let mut style = Breakdown::of(&computed.record);
        style.list("", computed.node.children(), "", "");
        let (notation, value) = (computed.echo(), computed.value.clone());
        origins.push(Origin { notation, value, pieces: style.pieces });
    }
}

struct Breakdown<'r, 'e> {
    record: &'r Record<'e>,
    /// Those not shown yet. The copies of a repeat share a place, and come in order.
    pools: Vec<&'r RolledPool>,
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

    fn digits(&mut self, dice: &[Node]) {
        self.list("", dice, " ", "");
    }

    fn pool(&mut self, pool: &Pool, place: Place) {
        let Some(index) = self.pools.iter().position(|pool| pool.place == place) else { return };
        let rolled = self.pools.remove(index);
        if rolled.subtotals.is_empty() {
            return self.dice_shown(&self.record.dice[rolled.dice.clone()]);
        }
        for (index, (member, subtotal)) in pool.members().iter().zip(&rolled.subtotals).enumerate()
        {
            self.put(if index == 0 { "{" } else { ", " });
            let outer = std::mem::take(&mut self.pieces);
            self.node(member);
            let inner = std::mem::replace(&mut self.pieces, outer);
            self.subtotal(inner, subtotal);
        }
        self.put("}");
    }
}

impl<'r, 'e> Breakdown<'r, 'e> {
    fn of(record: &'r Record<'e>) -> Self {
        Self { record, pools: record.pools.iter().collect(), pieces: Vec::new() }
    }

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
