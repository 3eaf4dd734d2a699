//! A game's rule, as a fold of dice into counters.

use std::sync::Arc;

use super::{Dice, Order, Played, Ruling};

const MOST_COUNTERS: usize = 8;

/// The counters of any rule. Those that it does not use stay 0.
pub(crate) type State = [i32; MOST_COUNTERS];

/// What a rule has counted so far: up to eight numbers.
///
/// Odds cost as much as there are states that the counters can be in. So count no more than the
/// ruling needs, and stop counting where more makes no difference.
pub struct Counters<const N: usize>(Fold);

/// A whole rule, for one set of arguments.
#[derive(Clone)]
pub struct Rules {
    pub(crate) fold: Arc<Fold>,
    pub(crate) judge: Arc<dyn Fn(&State) -> Ruling + Send + Sync>,
    pub(crate) second_roll: Option<Arc<Offerer>>,
}

type Offerer = dyn Fn(&Played) -> Option<SecondRoll> + Send + Sync;
type Describer = dyn Fn(&State, &mut Played) + Send + Sync;
type Sizer = dyn Fn(&mut State) -> i32 + Send + Sync;
/// Takes a face, and how many dice show it.
type Step = dyn Fn(&mut State, i32, i32) + Send + Sync;

pub(crate) struct Fold {
    pub start: State,
    pub stages: Vec<Stage>,
    pub describe: Option<Box<Describer>>,
}

pub(crate) struct Stage {
    pub dice: Dice,
    /// Gives the number of dice, where earlier dice decide it.
    pub size: Option<Box<Sizer>>,
    pub step: Box<Step>,
    /// Whether the step has to get all the dice of one face at once.
    pub is_by_face: bool,
}

impl Stage {
    pub(crate) fn size(&self, state: &mut State) -> usize {
        self.size.as_ref().map_or(self.dice.count, |size| size(state).max(0) as usize)
    }
}

impl<const N: usize> Counters<N> {
    /// Counters with these values.
    pub fn new(values: [i32; N]) -> Self {
        const { assert!(N <= MOST_COUNTERS, "a rule has at most eight counters") };
        let mut start = State::default();
        start[..N].copy_from_slice(&values);
        Self(Fold { start, stages: Vec::new(), describe: None })
    }

    /// Rolls `dice`, and gives each face to `count`.
    pub fn roll(
        self,
        dice: Dice,
        count: impl Fn(&mut [i32; N], i32) + Send + Sync + 'static,
    ) -> Self {
        let step = move |state: &mut State, face, dice| {
            (0..dice).for_each(|_| own(state, |counters| count(counters, face)))
        };
        let is_by_face = matches!(dice.order, Order::Highest(_) | Order::Lowest(_));
        self.then(Stage { dice, size: None, step: Box::new(step), is_by_face })
    }

    /// Like [`Self::roll`], with as many dice as `size` says. If it also sets the counter that it
    /// reads to 0, odds are much quicker.
    pub fn roll_as_many(
        self,
        size: impl Fn(&mut [i32; N]) -> i32 + Send + Sync + 'static,
        dice: Dice,
        count: impl Fn(&mut [i32; N], i32) + Send + Sync + 'static,
    ) -> Self {
        let mut counters = self.roll(dice, count);
        if let Some(stage) = counters.0.stages.last_mut() {
            stage.size = Some(Box::new(move |state| own(state, &size)));
        }
        counters
    }

    /// Rolls `dice`, which do not explode. From the top face down, it gives each face that came up
    /// to `count`, with the number of dice that show it.
    pub fn roll_by_face(
        self,
        dice: Dice,
        count: impl Fn(&mut [i32; N], i32, i32) + Send + Sync + 'static,
    ) -> Self {
        let step =
            move |state: &mut State, face, dice| own(state, |counters| count(counters, face, dice));
        let order = if let Order::ExplodingFrom(_) = dice.order { Order::All } else { dice.order };
        self.then(Stage {
            dice: Dice { order, ..dice },
            size: None,
            step: Box::new(step),
            is_by_face: true,
        })
    }

    /// Lets `describe` add to how a finished roll is shown. It has no part in the odds.
    pub fn describe(
        mut self,
        describe: impl Fn([i32; N], &mut Played) + Send + Sync + 'static,
    ) -> Self {
        self.0.describe = Some(Box::new(move |state, played| {
            describe(std::array::from_fn(|index| state[index]), played)
        }));
        self
    }

    /// Ends the rule with what the counters mean.
    pub fn judge(self, judge: impl Fn([i32; N]) -> Ruling + Send + Sync + 'static) -> Rules {
        let judge = move |state: &State| judge(std::array::from_fn(|index| state[index]));
        Rules { fold: Arc::new(self.0), judge: Arc::new(judge), second_roll: None }
    }

    fn then(mut self, stage: Stage) -> Self {
        self.0.stages.push(stage);
        self
    }
}

#[inline]
fn own<const N: usize, T: Default>(
    state: &mut State,
    change: impl FnOnce(&mut [i32; N]) -> T,
) -> T {
    state.first_chunk_mut().map(change).unwrap_or_default()
}

impl Rules {
    /// Gives the roller a button for the second roll that `offer` makes of the first, if it does.
    pub fn second_roll(
        self,
        offer: impl Fn(&Played) -> Option<SecondRoll> + Send + Sync + 'static,
    ) -> Self {
        Self { second_roll: Some(Arc::new(offer)), ..self }
    }

    pub(crate) fn after(&self, played: &Played) -> Option<SecondRoll> {
        self.second_roll.as_ref()?(played)
    }

    /// The dice that count towards the limit. A stage whose size depends on them has its own.
    pub(crate) fn fixed_dice(&self) -> usize {
        self.fold
            .stages
            .iter()
            .filter(|stage| stage.size.is_none())
            .map(|stage| stage.dice.count)
            .sum()
    }

    pub(crate) fn explodes(&self) -> bool {
        self.fold.stages.iter().any(|stage| matches!(stage.dice.order, Order::ExplodingFrom(_)))
    }
}

/// A roll that may follow another, such as a push. Its rules may offer one in turn.
pub struct SecondRoll {
    pub(crate) button: &'static str,
    pub(crate) heading: &'static str,
    pub(crate) rules: Rules,
}

impl SecondRoll {
    /// `button` is the button's label, and `heading` stands before the result.
    pub fn new(button: &'static str, heading: &'static str, rules: Rules) -> Self {
        Self { button, heading, rules }
    }
}
