//! The procedure, in the book's order. Each step writes on the sheet, and hands on what later ones need.

mod appearance;
mod attributes;
mod birth;
mod clergy;
mod design;
mod equipment;
mod experience;
mod faith;
mod family;
mod lessons;
mod making;
mod optional_skills;
mod training;

pub use self::{
    attributes::review,
    experience::Experience,
    making::{Given, Making},
};
use super::interview::Reply;

pub fn run(making: &mut Making, given: &Given) -> Reply<()> {
    design::choose_method(making)?;
    let birth = birth::generate(making, given)?;
    let family = family::generate(making, given, &birth)?;
    let frame = appearance::generate(making, &birth, &family)?;
    let mut scores = attributes::generate(making, &birth, frame)?;
    faith::generate(making, &birth)?;
    design::spend_pool(making, &birth, &mut scores)?;

    training::automatic_skills(making, &birth, &family)?;
    let childhood = training::family_skills(making, &birth, &family)?;
    let mut career = training::occupational_skills(making, given, &birth, childhood)?;
    training::militia(making, &birth, &mut career)?;
    optional_skills::spend(making, &birth, &mut career)?;
    clergy::ordain(making, &mut career)?;
    experience::limit_weapon_skills(making)?;
    training::age(making, &career)?;

    equipment::generate(making, &family, &career)?;
    experience::season(making, given.experience);
    Ok(())
}
