//! One file for each game.

use rollwright_core::game::Game;

mod alien;
mod coc;
mod cod;
mod cortex;
mod cpr;
mod cypher;
mod death;
mod dg;
mod dheart;
mod dragonbane;
mod dsa;
mod exalted;
mod fallout;
mod fate;
mod fitd;
mod genesys;
mod gurps;
mod iron;
mod lancer;
mod mosh;
mod ordem;
mod ore;
mod pbta;
mod sr;
mod steel;
mod sw;
mod tor;
mod traveller;
mod vtm;
mod wfrp;
mod wh;
mod wng;
mod wod;
mod yz;

/// Every game, in the order that `/help games` shows.
pub static GAMES: [&Game; 34] = [
    &alien::GAME,
    &coc::GAME,
    &cod::GAME,
    &cortex::GAME,
    &cpr::GAME,
    &cypher::GAME,
    &death::GAME,
    &dg::GAME,
    &dheart::GAME,
    &dragonbane::GAME,
    &dsa::GAME,
    &exalted::GAME,
    &fallout::GAME,
    &fate::GAME,
    &fitd::GAME,
    &genesys::GAME,
    &gurps::GAME,
    &iron::GAME,
    &lancer::GAME,
    &mosh::GAME,
    &ordem::GAME,
    &ore::GAME,
    &pbta::GAME,
    &sr::GAME,
    &steel::GAME,
    &sw::GAME,
    &tor::GAME,
    &traveller::GAME,
    &vtm::GAME,
    &wfrp::GAME,
    &wh::GAME,
    &wng::GAME,
    &wod::GAME,
    &yz::GAME,
];
