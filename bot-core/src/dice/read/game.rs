//! Finds the game that a roll starts with. No game's word can start notation: the bot checks that.

use super::characters::{is_blank, normalize};
use super::edit::edit;
use super::vocabulary::are_plain;
use crate::dice::compound::Compound;
use crate::dice::{Error, ErrorKind, Expression, Limits, Place, Problem};
use crate::game::play::Play;
use crate::game::{Arguments, Game, Misfit};

/// A shorter word is one letter away from too many others.
const SHORTEST_NEAR_MISS: usize = 3;
const MOST_NAME_WORDS: usize = 6;

/// A game as it was typed.
pub(super) struct Call {
    game: &'static Game,
    pub times: Option<i64>,
    /// `None` if something is stuck to the front of the word that the game does not know.
    arguments: Option<String>,
    pub place: Place,
}

pub(super) fn find(text: &str, place: Place, games: &[&'static Game]) -> Option<Call> {
    let typed =
        text.get(place.range()).filter(|typed| !games.is_empty() && !is_plainly_notation(typed))?;
    let typed: String = typed.chars().map(normalize).collect();
    let after_number = typed.trim_start_matches(|c: char| c.is_ascii_digit());
    let times = typed[..typed.len() - after_number.len()].parse().ok();
    let after_gap = after_number.trim_start_matches(is_blank);
    let repeated = after_gap.strip_prefix('x').or((after_gap != after_number).then_some(after_gap));
    let once = call(&typed, games).map(|found| (None, found));
    let (times, (game, arguments)) = once
        .or_else(|| Some((Some(times?), call(repeated?.trim_start_matches(is_blank), games)?)))?;
    Some(Call { game, times, arguments, place })
}

/// Tells nearly every roll from a game at a glance.
fn is_plainly_notation(typed: &str) -> bool {
    matches!(
        typed.trim_start_matches(|c: char| c.is_ascii_digit()).as_bytes(),
        [b'd', b'0'..=b'9', ..] | [b'(' | b'{', ..]
    )
}

fn call(typed: &str, games: &[&'static Game]) -> Option<(&'static Game, Option<String>)> {
    let from_word = typed
        .strip_prefix(['+', '-'])
        .unwrap_or(typed.trim_start_matches(|c: char| c.is_ascii_digit()));
    let front = &typed[..typed.len() - from_word.len()];
    let words = games.iter().flat_map(|game| game.words().map(move |word| (*game, word)));
    let found = words.filter_map(|(game, word)| Some((game, from_word.strip_prefix(word)?)));
    let (game, rest) = found
        .filter(|(_, rest)| !rest.starts_with(char::is_alphabetic))
        .min_by_key(|(_, rest)| rest.len())?;
    Some((game, (game.respell)(front, rest).or(front.is_empty().then(|| rest.to_owned()))))
}

impl Call {
    pub(super) fn read(&self, text: &str, limits: &Limits) -> Result<Expression, Error> {
        let Self { game, place, .. } = *self;
        let misfit = match self.play() {
            Ok(play) if play.rules.fixed_dice() > limits.dice => {
                return Err(Problem::TooManyDice(limits.dice as u64).at(place));
            }
            Ok(play) => return Ok(Expression::only(Compound::Game(play), place)),
            Err(misfit) => misfit,
        };
        let repeat = self.times.map(|times| format!("{times}x ")).unwrap_or_default();
        let example = (game.example_rolls().first())
            .map(|example| edit(text, &[(place, &format!("{repeat}{example}"))]));
        let offers = self.with_name_quoted(text).into_iter().chain(example);
        let problem = if misfit.is_some() { Problem::GameNumber } else { Problem::GameArguments };
        Err(problem.at(place).in_game(game, misfit).suggesting(offers))
    }

    fn play(&self) -> Result<Play, Option<Misfit>> {
        let mut arguments = Arguments::new(self.arguments.as_deref().ok_or(None)?);
        match (self.game.rule)(&mut arguments) {
            Some(rules) if arguments.is_used_up() => {
                Ok(Play { game: self.game, arguments: arguments.canonical, rules })
            }
            _ => Err(arguments.misfit()),
        }
    }

    /// `coc 65 b1 Spot Hidden`, if the roll is whole without its last words and they are plain.
    fn with_name_quoted(&self, text: &str) -> Option<String> {
        let (start, end) = (self.place.start(), self.place.end());
        let gaps = text[start..end].rmatch_indices(' ').take(MOST_NAME_WORDS);
        let gap = gaps.map(|(at, _)| start + at).find(|&gap| {
            let shorter = find(text, Place::new(start, gap), &[self.game]);
            shorter.is_some_and(|shorter| shorter.play().is_ok())
        })?;
        let name = Place::new(gap + 1, end);
        are_plain(&text[name.range()])
            .then(|| edit(text, &[(name.before(), "\""), (name.after(), "\"")]))
    }
}

/// Offers the games that the first word of an unreadable roll is nearly the word or the title of.
pub(super) fn with_near_misses(
    error: Error,
    text: &str,
    place: Place,
    games: &[&'static Game],
) -> Error {
    let typed = text.get(place.range()).unwrap_or_default();
    let (word, rest) =
        typed.split_at(typed.find(|c: char| !c.is_alphabetic()).unwrap_or(typed.len()));
    let lower: String = word.chars().map(normalize).collect();
    // In `dex d20+5`, the word is a name.
    let has_a_die = rest.split(|c: char| !c.is_alphanumeric()).any(is_plainly_notation);
    if error.kind() != ErrorKind::Syntax
        || error.problem() == Problem::PrivateRoll
        || lower.chars().count() < SHORTEST_NEAR_MISS
    {
        return error;
    }
    let is_near =
        |known: &str| known.len() >= SHORTEST_NEAR_MISS && strsim::osa_distance(known, &lower) <= 1;
    let is_meant = |game: &&&Game| {
        let title = game.title().to_lowercase();
        let mut title_words = title
            .split(|c: char| !c.is_alphabetic())
            .filter(|part| part.len() > SHORTEST_NEAR_MISS + 1);
        let takes_dice =
            game.example_rolls().iter().any(|example| example.split(' ').any(is_plainly_notation));
        (takes_dice || !has_a_die) && (game.words().any(is_near) || title_words.any(is_near))
    };
    let at = Place::new(place.start(), place.start() + word.len());
    let corrections: Vec<_> =
        games.iter().filter(is_meant).map(|game| edit(text, &[(at, game.word())])).collect();
    if corrections.is_empty() {
        return error;
    }
    Problem::UnknownGame.at(at).suggesting([&corrections, error.suggestions()].concat())
}
