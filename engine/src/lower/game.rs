//! Hands a game's rule its arguments. No game's word can start notation: the bot checks that.

use std::sync::Arc;

use super::check::Target;
use super::edit::edit;
use super::entry::tidy;
use super::scope::Scope;
use super::words::{are_plain, asks_for_privacy, starts_like_a_name};
use crate::basics::characters::{is_blank, normalize};
use crate::basics::{End, Error, ErrorKind, GameUsage, Place, Problem, Relation, Typed};
use crate::game::{Arguments, FieldKind, Game, Maker, Piece, Rules};
use crate::syntax::vocabulary::folded;
use crate::syntax::{Call, Clause, Lexeme, Token, covering, has_dice};
use crate::tree::{CheckKind, Expression, Play, Rule, Ruled};

/// A shorter word is one letter away from too many others.
const SHORTEST_NEAR_MISS: usize = 3;

impl Scope<'_> {
    /// The game's roll, and the name that its last words give it.
    pub(super) fn game(
        &self,
        call: &Call,
        clauses: &[Typed<Clause>],
        shared: Option<&Target>,
    ) -> Result<(Expression, Option<String>), Error> {
        let (game, lexemes) = (self.limits.games[call.game], &self.lexemes[call.lexemes.clone()]);
        let place = covering(lexemes);
        let mut typed = self.pieces(game.word(), lexemes);
        for (clause, at) in clauses {
            if let Clause::Advantage(end) = clause {
                typed.push((advantage(*end), *at));
            }
        }
        if let Some((CheckKind::Dc(Relation::AtLeast), dc)) = shared
            && let Some(dc) = dc.fixed().and_then(|dc| i32::try_from(dc.as_whole()?).ok())
        {
            let sign = Piece::Sign(if dc < 0 { '-' } else { '+' });
            let dc = [Piece::of("dc"), sign, Piece::Number(dc.saturating_abs())];
            typed.extend(dc.map(|piece| (piece, place.after())));
        }
        let Some(own) = own_spelling(game, &typed) else {
            return Err(Problem::GameArguments.at(place).in_game(usage(game)));
        };
        let mut arguments = Arguments::new(own);
        let made = game.make(&mut arguments);
        let name = self.left_over_name(&arguments, &typed);
        let is_used_up = name.is_some() || arguments.left_over().next().is_none();
        let Some(made) = made.filter(|_| is_used_up) else {
            let misfit = arguments.misfit();
            let problem =
                if misfit.is_some() { Problem::GameNumber } else { Problem::GameArguments };
            let error = problem.at(place).in_game(GameUsage { misfit, ..usage(game) });
            return Err(error.suggesting(self.as_options(&arguments)));
        };
        let expression = match made {
            Made::Code(rules) if rules.fixed_dice() > self.limits.dice => {
                return Err(Problem::TooManyDice(self.limits.dice as u64).at(place));
            }
            Made::Code(rules) => Expression::Game(Box::new(Play {
                game,
                arguments: arguments.canonical,
                dc: arguments.dc,
                rules,
            })),
            Made::Text(rule, numbers) => {
                let call = Some(format!("{}{}", game.word(), arguments.canonical));
                Expression::Rule(Box::new(Ruled {
                    rule,
                    arguments: numbers,
                    call,
                    game: Some(game),
                }))
            }
        };
        Ok((expression, name))
    }

    /// A game's other words become its main one.
    pub(super) fn pieces(&self, game: &str, lexemes: &[Lexeme]) -> Vec<Typed<Piece>> {
        let mut pieces: Vec<Typed<Piece>> = Vec::with_capacity(lexemes.len());
        for &Lexeme { token, place } in lexemes {
            let piece = match token {
                Token::Game(_) => Piece::of(game),
                Token::Advantage(end) => advantage(end),
                Token::Dc => Piece::of("dc"),
                _ if self.typed(place).starts_with(char::is_alphabetic) => {
                    Piece::Word(folded(self.typed(place)))
                }
                _ if token.is_whole() => {
                    let number = self.whole(token);
                    if let Some((Piece::Sign(sign @ '+'), _)) =
                        pieces.last_mut().filter(|_| number < 0)
                    {
                        *sign = '-';
                    }
                    Piece::Number(i32::try_from(number.abs()).unwrap_or(i32::MAX))
                }
                _ => Piece::Sign(self.typed(place).chars().next().map_or('?', normalize)),
            };
            pieces.push((piece, place));
        }
        pieces
    }

    /// Words that the rule left, if they stand together, start with a capital and are plain.
    /// Any others may be an option that the bot does not know.
    fn left_over_name(&self, arguments: &Arguments, typed: &[Typed<Piece>]) -> Option<String> {
        let left: Vec<Place> = arguments.left_over().map(|(_, place)| place).collect();
        let place = left.first()?.to(*left.last()?);
        let within = typed.iter().filter(|(_, at)| place.range().contains(&at.start())).count();
        let words = self.typed(place);
        let is_a_name = self.takes_words
            && within == left.len()
            && left.iter().all(|at| !at.is_empty())
            && self.text[..place.start()].ends_with(is_blank)
            && starts_like_a_name(words)
            && are_plain(words)
            && !asks_for_privacy(words);
        if is_a_name { tidy(words) } else { None }
    }

    /// The first thing that the rule left, as each option that it could be. Its numbers stay.
    fn as_options(&self, arguments: &Arguments) -> Vec<String> {
        let Some((piece, place)) = arguments.left_over().next() else { return Vec::new() };
        let unused = arguments.asked.iter().filter(|field| {
            field.example.is_empty() && field.pattern.contains(char::is_alphabetic)
        });
        let options = unused.filter_map(|field| match piece {
            Piece::Number(number) if field.kind == FieldKind::Number => {
                Some(field.pattern.replace('#', &number.to_string()))
            }
            Piece::Word(word) if *word != field.name => {
                let is_short_for_it = word.starts_with(&field.name) && !are_plain(word);
                let is_near = word.len() > SHORTEST_NEAR_MISS
                    && (field.name.starts_with(word)
                        || strsim::osa_distance(word, &field.name) == 1);
                (is_short_for_it || is_near).then(|| field.name.clone())
            }
            _ => None,
        });
        options.map(|option| self.replaced(place, &option)).collect()
    }

    /// Offers the games that the first word of an unreadable roll is nearly the word or the title of.
    pub(super) fn with_near_misses(&self, error: Error, notation: &[Lexeme]) -> Error {
        let Some((first, rest)) = notation.split_first() else { return error };
        let typed = self.typed(covering(notation));
        let word = &typed[..typed.find(|c: char| !c.is_alphabetic()).unwrap_or(typed.len())];
        let lower = folded(word);
        if error.kind() != ErrorKind::Syntax
            || error.problem() == Problem::PrivateRoll
            || lower.chars().count() < SHORTEST_NEAR_MISS
        {
            return error;
        }
        // With no number after it, as in `Bite.`, a word that is one letter off is just a word.
        let slips = usize::from(rest.iter().any(|number| number.token.is_whole()));
        let is_near = |known: &str| {
            known.len() >= SHORTEST_NEAR_MISS && strsim::osa_distance(known, &lower) <= slips
        };
        let is_meant = |game: &&&Game| {
            let title = game.title().to_lowercase();
            let mut title_words = title
                .split(|c: char| !c.is_alphabetic())
                .filter(|part| part.len() > SHORTEST_NEAR_MISS + 1);
            // In `dex d20+5`, the word is a name.
            let takes_dice = || game.fields().iter().any(|field| field.pattern == "d#");
            (game.words().any(is_near) || title_words.any(is_near))
                && (takes_dice() || !has_dice(rest))
        };
        let meant: Vec<_> = self.limits.games.iter().filter(is_meant).collect();
        let Some(likeliest) = meant.first() else { return error };
        let at = Place::new(first.place.start(), first.place.start() + word.len());
        let corrections = meant.iter().map(|game| edit(self.text, &[(at, game.word())]));
        let corrections: Vec<_> = corrections.chain(error.suggestions().to_vec()).collect();
        Problem::UnknownGame.at(at).in_game(usage(likeliest)).suggesting(corrections)
    }
}

/// What a game makes of its arguments.
pub(super) enum Made {
    Code(Rules),
    Text(Arc<Rule>, Vec<i64>),
}

impl Game {
    pub(super) fn make(&self, arguments: &mut Arguments) -> Option<Made> {
        match &self.maker {
            Maker::Code(rule) => rule(arguments).map(Made::Code),
            Maker::Text(rule) => Some(Made::Text(rule.clone(), rule.arguments(arguments)?)),
        }
    }
}

fn advantage(end: End) -> Piece {
    Piece::of(if end == End::High { "adv" } else { "dis" })
}

fn usage(game: &Game) -> GameUsage {
    let example = game.example_rolls().first().copied();
    GameUsage { title: game.title(), usage: game.usage(), example, misfit: None }
}

/// The arguments as the game's rule expects them. `None` if something is stuck to the front of
/// its word that no spelling of it has.
pub(super) fn own_spelling(game: &Game, typed: &[Typed<Piece>]) -> Option<Vec<Typed<Piece>>> {
    let usual = (game.word(), "");
    game.spellings.iter().chain([&usual]).find_map(|(spelling, meaning)| {
        let (start, rest) = typed.split_at_checked(spelling.split(' ').count())?;
        let mut numbers = Vec::new();
        for (written, typed) in spelling.split(' ').zip(start) {
            if written.starts_with(char::is_uppercase) && matches!(typed.0, Piece::Number(_)) {
                numbers.push((written, typed));
            } else if Piece::of(written) != typed.0 {
                return None;
            }
        }
        let meant = meaning.split_whitespace().map(|written| {
            let number = numbers.iter().find(|(letter, _)| *letter == written);
            number.map_or_else(
                || (Piece::of(written), start[0].1.before()),
                |(_, typed)| (*typed).clone(),
            )
        });
        Some(meant.chain(rest.iter().cloned()).collect())
    })
}
