//! What each question offers, what the rules bar, and what is chosen if nobody says otherwise.

mod action;
mod attack;
mod defence;
mod grapple;
mod grope;
mod guards;
mod helping;
mod manoeuvres;
mod movement;
mod on_map;
mod ordered_action;
mod orders;
mod prospects;
mod quarry;
mod range;
mod restrictions;
mod riding;
mod rites;
mod safest;
mod shot;
mod swing;

pub use action::{action_menu, usual_action};
pub use attack::{
    attack_form, can_reach_a_foe, counterstrike_form, form_against, quick_foes, usual_attack,
};
pub use defence::{guard_menu, usual_guard, weighed_guard};
pub use grapple::{bodily, exploit_menu, foes_at_hand, grab_menu};
pub use grope::{changes_of_weapon, grope_offers, usual_grope};
pub use guards::defence_made;
pub use helping::{bleeding_wounds, burdens};
pub use manoeuvres::{manoeuvre_menu, marks_for};
pub use movement::{foes_to_engage, gait_menu, heading_menu, usual_foe_to_engage};
pub use on_map::{course_of, intended_route, route_menu};
pub use ordered_action::unfollowed_order;
pub use prospects::wound_odds;
pub use range::furthest;
pub use restrictions::mood_restriction;
pub use riding::{foes_on_the_way, rivals, steeds_to_mount};
pub use rites::rite_menu;
pub use shot::{exposed_spot, shot_form, usual_shot};

pub use quarry::intended_foe;
pub use swing::usual_swing;
