//! Attaches modifiers and tags to a term, and settles other bots' spellings of them.

use smallvec::SmallVec;

use super::build::{Builder, Typed};
use super::edit::edit;
use super::pools::{
    common_range, joined_pools, known, known_faces, known_threshold, sole_member, unwrap_pool,
};
use super::token::{Lexeme, Token};
use crate::dice::tree::{
    Comparison, End, Explosion, Function, Kind, Modifier, Node, Operand, Pool, Source, Test,
};
use crate::dice::work::{Work, cost};
use crate::dice::{Error, Faces, Number, Place, Problem, Threshold};

/// A modifier or a tag, as typed.
pub(super) struct Suffix {
    pub keyword: Token,
    pub argument: Argument,
    pub place: Place,
}

pub(super) enum Argument {
    None,
    Bare(Typed<Operand>),
    Test(Comparison, Typed<Operand>),
}

impl Builder {
    #[inline]
    pub(super) fn term(&mut self, atom: Node, suffixes: Vec<Suffix>) -> Node {
        suffixes.into_iter().fold(atom, |node, suffix| self.suffixed(node, suffix))
    }

    pub(super) fn suffixed(&mut self, mut node: Node, suffix: Suffix) -> Node {
        if suffix.keyword == Token::Tag {
            return self.tagged(node, suffix.place);
        }
        let place = node.place.to(suffix.place);
        if let Err(error) = self.attach(&mut node, suffix) {
            self.refuse(error);
        }
        Node { place, ..node }
    }

    pub(super) fn tagged(&self, node: Node, tag: Place) -> Node {
        let mut inside = self.typed(tag).chars();
        let _brackets = (inside.next(), inside.next_back());
        let place = node.place.to(tag);
        Node::new(Kind::Tagged(Box::new((node, inside.collect()))), place)
    }

    fn attach(&mut self, node: &mut Node, suffix: Suffix) -> Result<(), Error> {
        let (term, place) = (node.place, suffix.place);
        self.work.spend(cost::TERM)?;
        if let (Token::D, Argument::Bare((_, amount))) = (suffix.keyword, &suffix.argument) {
            return Err(self.drop_or_dice(term, place, *amount));
        }
        let pool = unwrap_pool(node).ok_or_else(|| Problem::NotAPool.at(term.to(place)))?;
        let mut as_typed = None;
        if let Some(member) = sole_member(pool) {
            let members =
                joined_pools(member).ok_or_else(|| self.each_die_or_sum(member, term, place))?;
            as_typed = Some(std::mem::replace(&mut pool.source, Source::Joined(members)));
        }
        if matches!(pool.source, Source::Subtotals(_))
            && !matches!(suffix.keyword, Token::Select(_))
        {
            return Err(Problem::SubtotalModifier.at(place));
        }
        let suffix = match (suffix.keyword, &suffix.argument) {
            // A bare `cs` or `cf` marks the end face. Unlike dice have no one such face, and
            // each has its own marked anyway.
            (Token::Mark(end), Argument::None) => {
                let Some((bottom, top)) = common_range(pool, &self.work) else {
                    if let Some(source) = as_typed {
                        pool.source = source;
                    }
                    return Ok(());
                };
                let face = Operand::whole(if end == End::High { top } else { bottom });
                Suffix { argument: Argument::Bare((face, place)), ..suffix }
            }
            _ => suffix,
        };
        match (self.modifier(pool, suffix)?, pool.modifiers.last_mut()) {
            (
                Modifier::Reroll { once, tests },
                Some(Modifier::Reroll { once: last, tests: all }),
            ) if once == *last => {
                all.extend(tests);
            }
            (modifier, _) => pool.modifiers.push(modifier),
        }
        ensure_last_modifier_ends(pool, &self.work).map_err(|problem| problem.at(term.to(place)))
    }

    fn modifier(&mut self, pool: &Pool, suffix: Suffix) -> Result<Modifier, Error> {
        let Suffix { keyword, argument, place } = suffix;
        let (comparison, number) = match argument {
            Argument::None => (None, None),
            Argument::Bare(number) => (None, Some(number)),
            Argument::Test(comparison, target) => (Some(comparison), Some(target)),
        };
        let is_bare = number.is_some() && comparison.is_none();
        let has_number = number.is_some();
        let number = number.unwrap_or((Operand::whole(1), place));
        self.require_in_range(&number.0, number.1);
        let test = |target, default| Test { comparison: comparison.unwrap_or(default), target };
        Ok(match keyword {
            Token::Select(selection) => {
                self.require_constant(&number, Number::to_amount);
                Modifier::Select(selection, number.0)
            }
            Token::Explode(explosion) if is_bare => {
                self.ensure_top_face(pool, explosion, &number, place)?;
                Modifier::Explode(explosion, None)
            }
            Token::Explode(explosion) => {
                Modifier::Explode(explosion, has_number.then(|| test(number.0, Comparison::Equal)))
            }
            Token::ExplodeFrom => {
                let test = has_number.then(|| test(number.0, Comparison::AtLeast));
                Modifier::Explode(Explosion::NewDice, test)
            }
            Token::Reroll
                if is_bare && known(&number.0, &self.work).is_none_or(|face| face > 1.into()) =>
            {
                let readings = self.spellings(&["r=", "ro<=", "r<="], place, number.1);
                return Err(Problem::UnclearReroll.at(place).suggesting(readings));
            }
            Token::Reroll | Token::RerollAlways | Token::RerollOnce => {
                let tests = vec![test(number.0, Comparison::Equal)];
                Modifier::Reroll { once: keyword == Token::RerollOnce, tests }
            }
            Token::RerollUpTo => {
                Modifier::Reroll { once: false, tests: vec![test(number.0, Comparison::AtMost)] }
            }
            Token::Mark(end) => Modifier::Mark(end, test(number.0, Comparison::Equal)),
            Token::Sort { descending } => Modifier::Sort { descending },
            Token::Clamp(End::Low) | Token::Function(Function::Min) => self.clamp(End::Low, number),
            _ => self.clamp(End::High, number),
        })
    }

    fn clamp(&mut self, end: End, bound: Typed<Operand>) -> Modifier {
        self.require_constant(&bound, Number::to_face);
        Modifier::Clamp(end, bound.0)
    }

    /// `!5` is "5 or more" to some bots and "exactly 5" to others. They agree on the top face.
    fn ensure_top_face(
        &self,
        pool: &Pool,
        explosion: Explosion,
        (face, number): &Typed<Operand>,
        place: Place,
    ) -> Result<(), Error> {
        let top = |faces: Option<Faces<'_>>| Some(Number::whole(faces?.range().1));
        let tops: Option<Vec<_>> = known_faces(pool, &self.work).into_iter().map(top).collect();
        match (known(face, &self.work), tops) {
            (Some(face), Some(tops)) if tops.iter().all(|top| *top == face) => Ok(()),
            (Some(face), Some(tops)) if tops.iter().all(|top| *top < face) => {
                Err(Problem::NoSuchFace.at(place))
            }
            _ => {
                let readings = [">=", "="].map(|sign| format!("{}{sign}", explosion.symbol()));
                let readings = self.spellings(&[&readings[0], &readings[1]], place, *number);
                Err(Problem::UnclearExplosion.at(place).suggesting(readings))
            }
        }
    }

    /// The message with the keyword of `modifier` replaced by each of `keywords`.
    fn spellings(&self, keywords: &[&str], modifier: Place, number: Place) -> Vec<String> {
        let keyword = modifier.before().until(number);
        keywords.iter().map(|spelling| edit(&self.text, &[(keyword, spelling)])).collect()
    }

    fn drop_or_dice(&self, term: Place, modifier: Place, amount: Place) -> Error {
        let gap = term.until(modifier);
        let mut readings = self.spellings(&["dl"], modifier, amount);
        readings.push(edit(&self.text, &[(term.before(), "("), (gap, ")")]));
        if !gap.is_empty() {
            readings.extend(["+", "; "].map(|join| edit(&self.text, &[(gap, join)])));
        }
        Problem::DropOrDice.at(modifier).suggesting(readings)
    }

    /// The text of `node` in a form that a modifier or a count can follow, if it is all dice.
    pub(super) fn as_one_pool(&self, node: &Node) -> Option<String> {
        let dice = self.typed(node.place);
        Some(match joined_pools(node)?.len() {
            1 if dice.ends_with(['!', 'p', 'P', 'e', 'E']) => format!("({dice})"),
            1 => dice.to_owned(),
            _ => format!("{{{dice}}}"),
        })
    }

    /// `{4d6+3}kh1` keeps a die on Roll20 and the whole subtotal elsewhere.
    fn each_die_or_sum(&self, member: &Node, term: Place, modifier: Place) -> Error {
        let whole = term.to(modifier);
        let sum = format!("({})", self.typed(member.place));
        let on_dice = member.children().first().and_then(|first| {
            let rest = self.typed(first.place.after().to(member.place));
            Some(format!("({}{}{rest})", self.as_one_pool(first)?, self.typed(modifier)))
        });
        let readings =
            on_dice.into_iter().chain([sum]).map(|new| edit(&self.text, &[(whole, &new)]));
        Problem::DiceOrSubtotal.at(whole).suggesting(readings)
    }
}

/// To Avrae, `4d6k>3` adds up the dice above 3. Elsewhere it keeps one die and counts it.
pub(super) fn refuse_keep_by_test(text: &str, lexemes: &[Lexeme]) -> Result<(), Error> {
    lexemes.windows(2).try_for_each(|pair| match (pair[0].token, pair[1].token) {
        (Token::Select(_), Token::Compare(_))
            if text[pair[0].place.range()].chars().count() == 1 =>
        {
            let readings = ["kh1", ""].map(|keep| edit(text, &[(pair[0].place, keep)]));
            Err(Problem::UnclearKeep.at(pair[0].place.to(pair[1].place)).suggesting(readings))
        }
        _ => Ok(()),
    })
}

/// Refuses an explosion or a reroll that no face can stop, as far as that is known unrolled.
fn ensure_last_modifier_ends(pool: &Pool, work: &Work) -> Result<(), Problem> {
    let (tests, explodes) = match pool.modifiers.last() {
        Some(Modifier::Explode(_, test)) => (test.as_slice(), true),
        Some(Modifier::Reroll { once: false, tests }) => (&tests[..], false),
        _ => return Ok(()),
    };
    let thresholds: SmallVec<[_; 2]> =
        tests.iter().filter_map(|test| known_threshold(test, work)).collect();
    for faces in known_faces(pool, work).into_iter().flatten() {
        work.spend(faces.escape_steps(tests.len()))?;
        match faces {
            Faces::Fate if explodes => return Err(Problem::FateExplosion),
            _ if tests.is_empty() => faces.ensure_escape(&[Threshold::top_of(faces)])?,
            _ => faces.ensure_escape(&thresholds)?,
        }
    }
    Ok(())
}
