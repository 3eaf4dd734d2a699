//! Lowers the lines of a rule, and the line that rolls one with a heading.

use std::ops::Range;
use std::sync::Arc;

use super::doubts::as_keyword;
use super::value::Draft;
use crate::basics::characters::{cut, trim};
use crate::basics::{Error, GameUsage, Outcome, Place, Problem, Typed};
use crate::game::Arguments;
use crate::limits::MAX_RULE_LINES;
use crate::lower::scope::Scope;
use crate::lower::suggest::syntax_error;
use crate::syntax::vocabulary::folded;
use crate::syntax::{
    KEYWORDS, Keyword, Lexeme, Term, TermKind, Token, TypedLine, TypedParameter, covering,
};
use crate::tree::{Expression, Heading, Line, Parameter, Rule, Ruled, Sort, Value};

const OUTCOME_CHARACTERS: usize = 60;
const TOTAL: &str = "total";

impl Scope<'_> {
    /// A rule to roll. With a heading, its last line may give its arguments.
    pub(in crate::lower) fn ruled(&self, lines: &[Typed<TypedLine>]) -> Result<Expression, Error> {
        let (rule, call) = self.rule(lines)?;
        let Some(heading) = &rule.heading else {
            return Ok(Expression::Rule(Box::new(Ruled {
                rule: Arc::new(rule),
                arguments: Vec::new(),
                call: None,
                game: None,
            })));
        };
        let typed = call.map_or(&[][..], |call| self.lexemes_at(call));
        let mut given = Arguments::new(self.pieces("", typed.get(1..).unwrap_or_default()));
        let arguments = rule.arguments(&mut given).filter(|_| given.left_over().next().is_none());
        let Some(arguments) = arguments else {
            let usage = GameUsage {
                title: "",
                usage: rule.usage(heading, str::to_uppercase),
                example: None,
                misfit: None,
            };
            return Err(Problem::RuleArguments.at(call.unwrap_or(lines[0].1)).in_game(usage));
        };
        let call = Some(format!("{}{}", heading.word, given.canonical));
        Ok(Expression::Rule(Box::new(Ruled { rule: Arc::new(rule), arguments, call, game: None })))
    }

    /// The rule, and the place of a last line that starts with its own word.
    pub(in crate::lower) fn rule(
        &self,
        lines: &[Typed<TypedLine>],
    ) -> Result<(Rule, Option<Place>), Error> {
        if let Some((_, place)) = lines.get(MAX_RULE_LINES) {
            return Err(Problem::TooManyLines(MAX_RULE_LINES as u64).at(*place));
        }
        let mut draft =
            Draft { scope: self, rule: Rule::default(), sorts: Vec::new(), is_in_each: false };
        let mut call = None;
        for (index, (line, place)) in lines.iter().enumerate() {
            if index > 0 && index + 1 == lines.len() && draft.is_own_call(*place) {
                call = Some(*place);
            } else {
                draft.line(line, *place, index == 0)?;
            }
        }
        if draft.rule.lines.is_empty() {
            return Err(
                Problem::Unfinished.at(lines.first().map_or(Place::default(), |(_, place)| *place))
            );
        }
        Ok((draft.rule, call))
    }

    fn lexemes_at(&self, place: Place) -> &[Lexeme] {
        let [start, end] = [place.start(), place.end()].map(|at| {
            self.lexemes
                .partition_point(|lexeme| lexeme.place.start() < at || lexeme.place.end() <= at)
        });
        &self.lexemes[start..end]
    }
}

impl Rule {
    /// A number for each parameter of its heading, or `None` if a required one is missing.
    pub(in crate::lower) fn arguments(&self, given: &mut Arguments) -> Option<Vec<i64>> {
        let parameters = self.heading.iter().flat_map(|heading| &heading.parameters);
        let arguments = parameters.zip(&self.names).map(|(parameter, name)| match parameter {
            Parameter::Required => given.signed(None).map(i64::from),
            Parameter::Optional(default) => {
                Some(given.signed(Some(&folded(name))).map_or(*default, i64::from))
            }
            Parameter::Switch => Some(given.flag(&folded(name)).into()),
        });
        // Each is asked for, even after one that is missing.
        arguments.collect::<Vec<_>>().into_iter().collect()
    }
}

impl Draft<'_> {
    fn is_own_call(&self, line: Place) -> bool {
        let Some((heading, [word, rest @ ..])) =
            self.rule.heading.as_ref().zip(Some(self.scope.lexemes_at(line)))
        else {
            return false;
        };
        let is_a_value = self.find(&heading.word).is_some() && heading.parameters.is_empty();
        folded(self.scope.typed(word.place)) == folded(&heading.word)
            && !is_a_value
            && !rest.iter().any(|sign| matches!(sign.token, Token::Test(_)))
    }

    fn line(&mut self, line: &TypedLine, place: Place, is_first: bool) -> Result<(), Error> {
        let line = match line {
            TypedLine::Heading(word, parameters) if is_first => {
                return self.heading(*word, parameters);
            }
            TypedLine::Heading(..) => return Err(Problem::Unexpected.at(place)),
            TypedLine::Let(name, value) => {
                let value = self.value(value)?;
                let (word, name) = (self.scope.typed(*name), *name);
                if word.eq_ignore_ascii_case(TOTAL) {
                    self.total(value, name)?
                } else {
                    Line::Let(self.define(word, name, Some(&value))?, value)
                }
            }
            TypedLine::Value(value) => {
                let value = self.value(value)?;
                self.total(value, place)?
            }
            TypedLine::Judge(keyword, test, words) => {
                self.judged(*keyword, test.as_ref(), *words)?
            }
            TypedLine::Show(name) => {
                let shown = self.number(&Term::new(TermKind::Word, *name))?;
                Line::Show(self.find(self.scope.typed(shown.place)).unwrap_or_default())
            }
            TypedLine::Require(test) => Line::Require(self.single(test, test.place)?),
            TypedLine::Unread(lexemes, stuck) => return Err(self.explain(lexemes.clone(), *stuck)),
        };
        self.rule.lines.push(line);
        Ok(())
    }

    fn heading(&mut self, word: Place, typed: &[TypedParameter]) -> Result<(), Error> {
        let mut parameters = Vec::new();
        for TypedParameter { name, is_optional, default } in typed {
            self.define(self.scope.typed(*name), *name, None)?;
            parameters.push(match default {
                Some(default) => {
                    let whole =
                        self.scope.node(default)?.fixed().and_then(|number| number.as_whole());
                    Parameter::Optional(whole.ok_or_else(|| Problem::BadAmount.at(default.place))?)
                }
                None if *is_optional => Parameter::Switch,
                None => Parameter::Required,
            });
        }
        self.rule.heading = Some(Heading { word: self.scope.typed(word).to_owned(), parameters });
        Ok(())
    }

    /// The total is a number, whatever it is made of.
    fn total(&mut self, value: Value, place: Place) -> Result<Line, Error> {
        for line in &self.rule.lines {
            if let Line::Total(_, earlier) = line {
                return Err(Problem::TwoTotals.at(earlier.place));
            }
        }
        Ok(Line::Total(self.define(TOTAL, place, None)?, value))
    }

    fn define(&mut self, word: &str, place: Place, value: Option<&Value>) -> Result<usize, Error> {
        if self.find(word).is_some() || word.eq_ignore_ascii_case("it") {
            return Err(Problem::NameTaken.at(place));
        }
        self.sorts.push(
            value.map_or((Sort::Number, false), |value| (value.sort, self.can_reroll(value))),
        );
        self.rule.names.push(word.to_owned());
        Ok(self.rule.names.len() - 1)
    }

    fn judged(
        &mut self,
        keyword: Keyword,
        test: Option<&Term>,
        place: Place,
    ) -> Result<Line, Error> {
        let test = test.map(|test| self.single(test, test.place)).transpose()?;
        self.doubt_words(place)?;
        let is_otherwise = |line: &Line| matches!(line, Line::Outcome { test: None, .. });
        if keyword != Keyword::Flag && self.rule.lines.iter().any(is_otherwise) {
            return Err(Problem::OutcomeLine.at(place));
        }
        let words = self.scope.typed(place).split_whitespace().collect::<Vec<_>>().join(" ");
        let outcome = Outcome::worded(trim(cut(trim(&words), OUTCOME_CHARACTERS)));
        if outcome.key().is_empty() {
            return Err(Problem::Unfinished.at(place.before()));
        }
        // The same words in another letter case are the same outcome.
        let known = if keyword == Keyword::Flag {
            self.rule.flags()
        } else {
            self.rule.outcomes().all().collect()
        };
        let outcome =
            known.into_iter().find(|known| known.key() == outcome.key()).unwrap_or(outcome);
        Ok(match (keyword, test) {
            (Keyword::Flag, Some(test)) => Line::Flag(test, outcome),
            (_, test) => Line::Outcome { test, outcome, is_success: keyword == Keyword::When },
        })
    }

    fn explain(&self, line: Range<usize>, stuck: usize) -> Error {
        let (scope, lexemes, index) =
            (self.scope, &self.scope.lexemes[line.clone()], stuck - line.start);
        let has_colon = lexemes.iter().any(|words| matches!(words.token, Token::Outcome(_)));
        let is_word = |word: &Lexeme| matches!(word.token, Token::Word | Token::Keyword(_));
        if let Some(keyword) = as_keyword(scope.typed(lexemes[0].place)).filter(|_| index == 1) {
            let fixed = scope.replaced(lexemes[0].place, keyword);
            return Problem::OutcomeLine.at(lexemes[0].place).suggesting([fixed]);
        }
        match (lexemes[0].token, lexemes.get(index)) {
            (Token::Keyword(_), Some(sign @ Lexeme { token: Token::Test(_), .. })) if has_colon => {
                Problem::HalfATest.at(sign.place)
            }
            (
                Token::Keyword(Keyword::When | Keyword::Fail | Keyword::Flag | Keyword::Otherwise),
                next,
            ) if !has_colon => {
                let Some(words) = next.filter(|next| is_word(next) && index > 0) else {
                    return Problem::NeedsColon
                        .at(next.map_or(covering(lexemes).after(), |next| next.place));
                };
                let gap = lexemes[index - 1].place.until(words.place);
                Problem::NeedsColon.at(gap.to(words.place)).suggesting([scope.replaced(gap, ": ")])
            }
            (Token::Word, Some(_))
                if index == 1 && self.find(scope.typed(lexemes[0].place)).is_none() =>
            {
                self.unknown(
                    Problem::UnknownName,
                    lexemes[0].place,
                    &KEYWORDS.map(|(word, _)| word),
                )
            }
            (Token::Keyword(_) | Token::Function(_), _)
                if matches!(lexemes.get(1), Some(Lexeme { token: Token::Test(_), .. })) =>
            {
                Problem::NameTaken.at(lexemes[0].place)
            }
            (_, Some(word)) if is_word(word) => Problem::Unexpected.at(word.place),
            _ => syntax_error(scope.text, lexemes, index, true),
        }
    }
}
