//! The months between fights: skills, money and gear, religion, the road, and the small skills.
//!
//! No rule of a fight imports it. `turn` hands its [`CALENDAR`] to the aftermath, and its undertakings to [`undertake`].

mod bar;
mod calendar;
mod diseases;
mod drink;
mod exposure;
pub mod learning;
pub mod market;
mod pending;
mod provisions;
pub mod religion;
pub mod smithing;
mod tasks;
#[cfg(test)]
mod tests;
mod traits;
mod upkeep;

pub(super) use self::calendar::CALENDAR;
pub use self::{
    bar::Bar,
    calendar::{next_upkeep, setting_date},
};
use super::{
    question::Undertaking,
    referee::{Referee, Step},
};

pub(super) fn undertake(referee: &mut Referee, undertaking: Undertaking) -> Step<()> {
    use Undertaking::*;
    match undertaking {
        Task(attempt) => tasks::attempt(referee, &attempt),
        Haggle {
            who,
            goods,
            price,
            tenths,
            seller,
        } => market::haggle(referee, who, &goods, price, tenths, seller),
        Make {
            who,
            goods,
            price,
            hours,
            team,
            improving,
        } => {
            smithing::pay(referee, who, price, goods.name());
            smithing::begin(referee, who, goods, hours, &team, improving)
        }
        Mend {
            who,
            gear,
            price,
            smith,
        } => smithing::mend(referee, who, gear, price, smith),
        Patch {
            who,
            piece,
            by,
            chance,
        } => smithing::patch(referee, who, piece, by, chance),
        Worship { who, observance } => religion::worship(referee, who, &observance),
        Advance(who) => religion::advance(referee, who),
        Invoke {
            who,
            invocation,
            subject,
        } => religion::invoke(referee, who, &invocation, subject),
        LearnInvocation { who, invocation } => {
            religion::learn_invocation(referee, who, &invocation)
        }
        Trait { who, leaning } => traits::test(referee, who, leaning),
        CasualTrait { who, leaning } => traits::consult(referee, who, leaning),
        Carouse {
            who,
            potency,
            drinks,
        } => drink::carouse(referee, who, potency, drinks),
        Meet { who, disease } => diseases::meet(referee, who, &disease),
    }
}
