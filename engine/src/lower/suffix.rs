//! Attaches modifiers and tags to a term, and settles other bots' spellings of them.

use smallvec::SmallVec;

use super::edit::edit;
use super::pools::{
    common_range, joined_pools, known, known_faces, known_threshold, sole_member, unwrap_pool,
};
use super::scope::Scope;
use super::term::require_in_range;
use crate::basics::work::{Work, cost};
use crate::basics::{
    End, Error, Explosion, Faces, Function, Number, Place, Problem, Relation, Threshold, Typed,
};
use crate::syntax::{Argument, Suffix, Token};
use crate::tree::{Kind, Modifier, Node, Operand, Pool, Source, Test};

impl Scope<'_> {
    pub(super) fn suffixed(&self, mut node: Node, suffixes: &[Suffix]) -> Result<Node, Error> {
        for suffix in suffixes {
            if suffix.keyword == Token::Tag {
                node = self.tagged(node, suffix.place);
            } else {
                self.attach(&mut node, suffix)?;
                node.place = node.place.to(suffix.place);
            }
        }
        Ok(node)
    }

    fn tagged(&self, node: Node, tag: Place) -> Node {
        let mut inside = self.typed(tag).chars();
        let _brackets = (inside.next(), inside.next_back());
        let place = node.place.to(tag);
        Node::new(Kind::Tagged(Box::new((node, inside.collect()))), place)
    }

    fn attach(&self, node: &mut Node, suffix: &Suffix) -> Result<(), Error> {
        let (term, place) = (node.place, suffix.place);
        self.work.spend(cost::TERM)?;
        if let (Token::D, Argument::Bare(amount)) = (suffix.keyword, &suffix.argument) {
            return Err(self.drop_or_dice(term, place, amount.place));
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
        let argument = match (suffix.keyword, &suffix.argument) {
            // A bare `cs` or `cf` marks the end face. Unlike dice have no one such face, and
            // each has its own marked anyway.
            (Token::Mark(end), Argument::None) => {
                let Some((bottom, top)) = common_range(pool, self.work) else {
                    if let Some(source) = as_typed {
                        pool.source = source;
                    }
                    return Ok(());
                };
                let face = Operand::whole(if end == End::High { top } else { bottom });
                (None, Some((face, place)))
            }
            (_, Argument::None) => (None, None),
            (_, Argument::Bare(number)) => (None, Some(self.operand(number)?)),
            (_, Argument::Test(relation, target)) => (Some(*relation), Some(self.operand(target)?)),
        };
        match (self.modifier(pool, suffix, argument)?, pool.modifiers.last_mut()) {
            (
                Modifier::Reroll { once, tests },
                Some(Modifier::Reroll { once: last, tests: all }),
            ) if once == *last => {
                all.extend(tests);
            }
            (modifier, _) => pool.modifiers.push(modifier),
        }
        ensure_last_modifier_ends(pool, self.work).map_err(|problem| problem.at(term.to(place)))
    }

    fn modifier(
        &self,
        pool: &Pool,
        &Suffix { keyword, place, .. }: &Suffix,
        (relation, number): (Option<Relation>, Option<Typed<Operand>>),
    ) -> Result<Modifier, Error> {
        let is_bare = number.is_some() && relation.is_none();
        let has_number = number.is_some();
        let number = number.unwrap_or((Operand::whole(1), place));
        require_in_range(&number.0, number.1)?;
        let test = |target, default| Test { relation: relation.unwrap_or(default), target };
        Ok(match keyword {
            Token::Select(selection) => {
                self.require_constant(&number, Number::to_amount)?;
                Modifier::Select(selection, number.0)
            }
            Token::Explode(explosion) if is_bare => {
                self.ensure_top_face(pool, explosion, &number, place)?;
                Modifier::Explode(explosion, None)
            }
            Token::Explode(explosion) => {
                Modifier::Explode(explosion, has_number.then(|| test(number.0, Relation::Equal)))
            }
            Token::ExplodeFrom => {
                let test = has_number.then(|| test(number.0, Relation::AtLeast));
                Modifier::Explode(Explosion::NewDice, test)
            }
            Token::Reroll
                if is_bare && known(&number.0, self.work).is_none_or(|face| face > 1.into()) =>
            {
                let readings = self.spellings(&["r=", "ro<=", "r<="], place, number.1);
                return Err(Problem::UnclearReroll.at(place).suggesting(readings));
            }
            Token::Reroll | Token::RerollAlways | Token::RerollOnce => {
                let tests = vec![test(number.0, Relation::Equal)];
                Modifier::Reroll { once: keyword == Token::RerollOnce, tests }
            }
            Token::RerollUpTo => {
                Modifier::Reroll { once: false, tests: vec![test(number.0, Relation::AtMost)] }
            }
            Token::Mark(end) => Modifier::Mark(end, test(number.0, Relation::Equal)),
            Token::Sort { descending } => Modifier::Sort { descending },
            _ => {
                self.require_constant(&number, Number::to_face)?;
                let is_least =
                    matches!(keyword, Token::Clamp(End::Low) | Token::Function(Function::Min));
                Modifier::Clamp(if is_least { End::Low } else { End::High }, number.0)
            }
        })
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
        let tops: Option<Vec<_>> = known_faces(pool, self.work).into_iter().map(top).collect();
        match (known(face, self.work), tops) {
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
        keywords.iter().map(|spelling| edit(self.text, &[(keyword, spelling)])).collect()
    }

    fn drop_or_dice(&self, term: Place, modifier: Place, amount: Place) -> Error {
        let gap = term.until(modifier);
        let mut readings = self.spellings(&["dl"], modifier, amount);
        readings.push(edit(self.text, &[(term.before(), "("), (gap, ")")]));
        if !gap.is_empty() {
            readings.extend(["+", "; "].map(|join| edit(self.text, &[(gap, join)])));
        }
        Problem::DropOrDice.at(modifier).suggesting(readings)
    }

    /// The text of `node` in a form that a modifier or a count can follow, if it is all dice.
    pub(super) fn as_one_pool(&self, node: &Node) -> Option<String> {
        let dice = self.typed(node.place);
        Some(match joined_pools(node)?.len() {
            1 if dice.ends_with(['!', 'p', 'P', 'o', 'O', 'e', 'E']) => format!("({dice})"),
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
            on_dice.into_iter().chain([sum]).map(|new| edit(self.text, &[(whole, &new)]));
        Problem::DiceOrSubtotal.at(whole).suggesting(readings)
    }
}

/// Refuses an explosion or a reroll that no face can stop, as far as that is known unrolled.
fn ensure_last_modifier_ends(pool: &Pool, work: &Work) -> Result<(), Problem> {
    let (tests, explodes) = match pool.modifiers.last() {
        Some(Modifier::Explode(Explosion::Once, _)) => return Ok(()),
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
