//! Every rule option, declared once. The options screen, the files and the manual come from here.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::switches::*;
use crate::words::{NoMatch, Word, exactly, find};

/// One option as people see it.
pub struct Switch {
    field: &'static str,
    #[cfg(test)]
    pub subject: Subject,
    pub page: &'static str,
    pub help: &'static str,
    pub values: fn() -> Vec<&'static str>,
    pub get: fn(&Options) -> &'static str,
    pub set: fn(&mut Options, &str) -> Result<(), NoMatch>,
}

#[cfg(test)]
crate::words::vocabulary! {
    /// The heading that an option has in the manual. Commands keep the order of declaration.
    pub enum Subject as "subject" {
        Skills = "Skills and penalties",
        Fatigue = "Fatigue and load",
        Round = "The round",
        Attack = "Melee attacks",
        Defence = "Melee defences",
        Wounds = "Wounds",
        Shock = "Shock and stumbles",
        Missiles = "Missiles",
        Unarmed = "Grappling and unarmed combat",
        Mounts = "Mounts and jousts",
        Battles = "Morale and quick combat",
        Gear = "Armour and broken weapons",
        Healing = "Healing",
        Magic = "Magic and religion",
        Hazards = "Weather and hazards",
        Creatures = "Creatures",
        Campaign = "Between fights",
    }
}

macro_rules! options {
    ($($field:ident: $kind:ident = $basic:ident, $subject:ident, $page:literal, $help:literal;)+) => {
        /// The rules in force. The default is the `basic` preset, and a save that lacks an option
        /// gets this value: a new option's default must leave play as it was.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(try_from = "BTreeMap<String, String>", into = "BTreeMap<String, String>")]
        pub struct Options {
            $(#[doc = $help] pub $field: $kind),+
        }

        impl Default for Options {
            fn default() -> Self {
                Self { $($field: $kind::$basic),+ }
            }
        }

        impl Switch {
            pub const ALL: &[Switch] = &[$(Switch {
                field: stringify!($field),
                #[cfg(test)]
                subject: Subject::$subject,
                page: $page,
                help: $help,
                values: $kind::words,
                get: |options| options.$field.word(),
                set: |options, value| $kind::spelt(value).map(|value| options.$field = value),
            }),+];
        }
    };
}

options! {
    specialities: Specialities = Off, Skills, "Skills 2", "A weapon outside its user's specialities is at −10; double gives +5 for one listed twice.";
    absolute_success: Toggle = Off, Skills, "Skills 2", "A skill test that the GM calls for also gives its level times the skill index.";
    physical_penalty: PenaltyRule = Exact, Skills, "Skills 3", "Subtract it exactly or in whole tens; or, in a melee, give +10 to whoever has less (of each).";
    compare_as_penalty: Toggle = Off, Skills, "Skills 3", "When penalties are compared, the worse off takes −10 instead.";
    encumbrance: Encumbrance = Off, Fatigue, "GlossDex 12", "A standing penalty to physical skills, as a multiple of the fatigue rate.";
    melee_fatigue: Toggle = On, Fatigue, "GlossDex 14", "Every sixth round of fighting adds the fatigue rate.";
    heavy_weapons: Toggle = Off, Fatigue, "GlossDex 14", "For the fatigue rate, a shield weighs double and a weapon triple.";
    turn_order: TurnOrder = Ml, Round, "Combat 3", "By Initiative ML; by its EML, afresh each round; or side by side, best leader first.";
    surprise: Toggle = On, Round, "Combat 3", "The surprised lose their next turn.";
    tactical_advantages: AdvantageRule = One, Round, "Combat 3", "How many can be used in one turn.";
    engage_and_fight: Toggle = Off, Round, "Combat 5", "On engaging, both test Initiative, and the better gains a tactical advantage.";
    grope_tests: Toggle = Off, Round, "Combat 6", "A grope while engaged needs a Dexterity test.";
    random_aspect: Toggle = Off, Attack, "Combat 7", "A d6 decides which aspect a melee strike lands with.";
    weapon_comparison: Toggle = On, Attack, "Combat 8", "The attacking weapon is compared with the defending one.";
    counterstrike_comparison: Toggle = On, Attack, "Combat 8", "Weapons are compared in a counterstrike too.";
    close_mode: CloseMode = Both, Attack, "Combat 8", "Close mode inverts both classes, or the attack class only.";
    ignoring_friends: Toggle = Off, Attack, "Combat 8", "Someone crowded by friends may swing in open mode, with a 30% risk of hitting one.";
    prone: ProneRule = FoeBonus, Attack, "Combat 8", "Against a prone fighter the foe has +20, or else the prone one has −20 (GlossDex 29).";
    outnumbering: Toggle = On, Attack, "Combat 8", "Each foe beyond the first costs 10.";
    strength_shortfall: Shortfall = Penalty, Attack, "GlossDex 36", "A weapon too heavy costs 5 EML and 1 impact a point, or cannot be used.";
    body_parries: BodyParries = Off, Defence, "Combat 9", "A bare limb blocks unhurt on a CS, or on a success with Unarmed 71+.";
    facing: Toggle = On, Wounds, "Combat 10", "A blow on a breastplate is rolled for front or back; off, it is always the front.";
    non_penetrating: Penetration = UnderFive, Wounds, "Combat 10", "Which cuts and stabs turn blunt: under 5 through clothing, on bare skin too, worked afresh, or any even one.";
    injury_points: InjuryPoints = Impact, Wounds, "Injury Table", "The effective impact, or 1d10 (+10 serious, +20 grievous).";
    severity: SeverityRule = Points, Wounds, "Injury Table", "By points (1-10, 11-20, 21+), or by the column of the injury table.";
    amputation: Toggle = On, Wounds, "Combat 10", "An A result may sever the part.";
    bleeding: BleedingRule = OwnTurn, Wounds, "Combat 10", "Wounds bleed at the end of the victim's turn, or of the round.";
    kill_rolls: KillRule = Condition, Wounds, "GlossDex 20", "A K result tests Condition at −5 a point, or rolls that many d6 against Endurance.";
    survivor_shock: Toggle = On, Shock, "GlossDex 20", "Surviving a kill roll brings a shock roll one level harder.";
    shock_rolls: Toggle = On, Shock, "GlossDex 33", "An E result may stun or fell.";
    shock_penalties: Toggle = On, Shock, "GlossDex 33", "A numbered shock roll is at −5 a point.";
    exhaustion: Toggle = Off, Fatigue, "GlossDex 13", "With a physical penalty above Condition, shock rolls are a level worse.";
    stun: StunRule = LoseTurn, Shock, "GlossDex 36", "Lose the next turn; or the next action, be it a defence; or make that defence at half ML.";
    stun_fatigue: StunFatigue = Off, Shock, "GlossDex 36", "A stun adds 4d6 fatigue, which lasts or fades by 1d6 a turn.";
    wound_fumbles: Toggle = On, Shock, "Combat 10", "An F result may make the struck arm drop what it holds.";
    wound_stumbles: Toggle = On, Shock, "Combat 10", "An S result may bring the victim down.";
    stumble_test: StumbleTest = Dodge, Shock, "GlossDex 36", "A stumble roll tests Dodge, or five times Agility.";
    limb_injuries: LimbRule = Off, Wounds, "Combat 18", "A limb is useless when one wound, or all of its wounds together, exceed Endurance.";
    ruined_eyes: Toggle = Off, Wounds, "Combat 18", "An eye, too, is useless with a wound over Endurance: −10 with one, −40 with both.";
    moving_shooter: Toggle = Off, Missiles, "Combat 11", "Shooting on the move costs 10.";
    mounted_shooter: Toggle = Off, Missiles, "Combat 11", "Shooting from the saddle has its own penalty for each missile, halved at a halt.";
    target_movement: Toggle = Off, Missiles, "Combat 11", "A moving target costs its Dodge index, and a dodging one twice that.";
    target_size: Toggle = Off, Missiles, "Combat 11", "A very large or small target shifts the range a column.";
    wind: Toggle = Off, Missiles, "Combat 11", "A head, tail or cross wind counts.";
    crosswind: WindRule = Penalty, Missiles, "Combat 11", "A crosswind costs 10 a force, or shifts the range a column a force.";
    high_velocity: Velocity = Range, Missiles, "GlossDex 18", "A missile is fast where its range gives a bonus, or whenever it is shot and not thrown.";
    draw_shortfall: DrawShortfall = Eml, Missiles, "GlossDex 11", "A bow too strong cannot be drawn, or costs 5 EML (and 1 impact) for each 10 lb.";
    missile_block: Toggle = Off, Missiles, "Combat 13", "An unengaged target may try to block a missile.";
    missile_catching: Toggle = Off, Missiles, "Combat 13", "An unengaged target with a free hand may try to catch one.";
    missile_aspect: Toggle = Off, Missiles, "Combat 13", "A d6 decides which way round a thrown weapon lands.";
    missile_defence: Toggle = Off, Missiles, "Combat 7", "Someone with a missile ready may loose it at a foe who closes.";
    missile_fate: Toggle = Off, Missiles, "Combat 20", "A critical failure may snap a string or a bow, or fumble a throw.";
    press: Toggle = Off, Attack, "Combat 6", "A push, as an attack and as a defence.";
    grappling: Toggle = Off, Unarmed, "Combat 22", "Holds, as an attack and as a defence, and what can be done with them.";
    early_abandonment: Toggle = Off, Unarmed, "Combat 23", "Letting go of a hold does not take the turn.";
    rider_grapple: Toggle = Off, Unarmed, "Combat 23", "A rider may leap on someone afoot, at +20.";
    unarmed_styles: Toggle = Off, Unarmed, "Combat 24", "A style gives its techniques, and Unarmed without one is at −10.";
    masterly_sweep: Toggle = Off, Unarmed, "Combat 24", "From Unarmed 91, a critical sweep always gains a tactical advantage.";
    masterly_punch: Toggle = Off, Unarmed, "Combat 24", "A focused punch adds 2 from Unarmed 86, and 3 from 96.";
    tangles: Toggle = Off, Attack, "Combat 18", "A net, whip, chain or cloak may tangle instead of strike.";
    mounts: Toggle = Off, Mounts, "Combat 14", "Steeds can be ridden, with the three mounted matrices.";
    team_initiative: TeamRule = Least, Mounts, "Combat 16", "The least or the average of the rider's Initiative and Riding and the steed's Initiative.";
    mounted_ml: MountedMl = Team, Mounts, "Combat 17", "A rider attacks on Team Initiative, or on the weapon's ML.";
    mounted_advantages: Toggle = Off, Mounts, "GlossDex 25", "Tactical advantages count even during a mounted move.";
    steed_commands: Toggle = Off, Mounts, "Combat 16", "A steed must be made to attack, hurry, jump or stand its ground.";
    mounting_criticals: Toggle = Off, Mounts, "Combat 6", "In mounting or dismounting, a CS is a tactical advantage and a CF a fall.";
    rider_penalty: RiderPenalty = Full, Mounts, "Combat 16", "How much of the physical penalty a rider bears.";
    rider_fatigue_halved: Toggle = Off, Mounts, "Combat 16", "A rider tires at half the rate.";
    steeds_outnumber: Toggle = Off, Mounts, "GlossDex 26", "A steed and its rider count as two.";
    jousting: Toggle = Off, Mounts, "Combat 25", "Two riders may tilt, in any of three styles.";
    joust_speed: Toggle = Off, Mounts, "Combat 26", "A joust can be run at a canter or a gallop, for more impact.";
    quick_combat: QuickCombat = Off, Battles, "Combat 27", "One roll each settles an attack between NPCs; preferred makes it their default.";
    morale: MoraleRule = Off, Battles, "Combat 19", "Who tests Initiative before acting, from round 3 or once you set their situation.";
    morale_bonus: Toggle = Off, Battles, "Combat 19", "A critical success on that test is +10 on the next.";
    morale_only_when_desperate: Toggle = Off, Battles, "Combat 19", "No such test is made in a normal or better situation.";
    knockback: Knockback = Off, Shock, "Combat 18", "An impact over Strength to head or trunk drives the victim back: if blunt, or of any aspect. Tactical Options: a blunt one over a tenth of the weight. HarnMaster II: any, and blocking a large creature is a trial of strength.";
    parry: ParryRule = Off, Defence, "Combat 19", "A block may be turned into a parry; compared applies the weapon comparison again.";
    weapon_damage: WeaponDamage = Off, Gear, "Combat 20", "A block may damage a weapon. The values after on are the book's options 1 to 5. HarnMaster II: 3d6 over the quality breaks it, and level with it costs a point.";
    broken_stumps: Stumps = Off, Gear, "Combat 20", "What is left of a broken weapon serves as a stick; or, from Tactical Options, as itself at −30 and half impact.";
    armour_damage: ArmourDamage = Off, Gear, "Combat 21", "A wound damages each layer; with gaps, later blows may find the holes. Ratings are from Tactical Options: exposure and tangles. HarnMaster II: a d20 may cost layers a grade.";
    burning_armour: Toggle = On, Gear, "Armour table", "Fire of impact 16 or more sets flammable armour alight.";
    breath: BreathRule = Endurance, Hazards, "GlossDex 37", "Breath is held for Endurance turns, or for twice Condition in seconds.";
    healing: HealingRule = Condition, Healing, "Physician 4", "Healing, shock and infection test Condition + 5 × HR, or Endurance × HR; contagion likewise.";
    first_roll_infects: Toggle = Off, Healing, "Physician 4", "An MF on a wound's first healing roll counts as a CF.";
    initiative_limit: Toggle = Off, Skills, "Skills 6", "No weapon skill can be developed beyond Initiative.";
    esoterica: Toggle = Off, Magic, "Combat 6", "Spells, talents, invocations and calls on the gods, for those whose sheets have them.";
    distant_pain: Toggle = Off, Magic, "GlossDex 27", "From Ritual 76, Pain reaches as many yards as the index; from 91, anyone in sight.";

    sequencing: Sequencing = Turns, Round, "Tactical Options", "A turn each; an action, a response and a late phase; or a countdown from 10. Surprise costs the action phase, or 2d6 counts.";
    initiative_index: Toggle = Off, Round, "Tactical Options", "Each has Initiative SI less the penalty's index in counts, at least 5; an action is at −10 for each that it lacks.";
    desperate_strikes: Toggle = Off, Round, "Tactical Options", "A manoeuvre trades 10 of Initiative for 10 of EML, either way.";
    unready_weapons: Toggle = Off, Round, "Tactical Options", "Each count of recovery is −10 to Initiative in the next round, and a swung point may stick.";
    weapon_speeds: Toggle = Off, Round, "Tactical Options", "A weapon takes up to 3 more counts to recover.";
    running_past: Toggle = Off, Round, "Tactical Options", "A manoeuvre: the foe has a tactical advantage, and the runner defends at half ML.";
    press_attack: Toggle = Off, Attack, "Tactical Options", "An attacker may step in, which puts both in close mode.";
    opportunity_fire: Toggle = Off, Missiles, "Tactical Options", "A manoeuvre: give up the turn, and shoot later in the round.";
    disarm: Toggle = Off, Attack, "Tactical Options", "A keltan, a trident or a tangling weapon may catch the foe's, for a tug of war.";
    trip: TripRule = Off, Attack, "Tactical Options", "A pole turns each strike into a stumble; or, in HarnMaster II, a pole or a kick forces one at −10.";
    feint: Toggle = Off, Attack, "Tactical Options", "A light blade's strike is −10 a die to the defence against a riposte with the off hand.";
    rapid_fire: Toggle = Off, Missiles, "Tactical Options", "A manoeuvre: an archer of SI 8 or more shoots twice, at −10 with SI 8.";
    fend: Toggle = Off, Defence, "Tactical Options", "The longer weapon or the greater skill may meet a foe who engages, and then step back.";
    giving_ground: GivingGround = Off, Defence, "Tactical Options", "A defender may retreat, for +20 to block or dodge; or, in HarnMaster II, steps back only in dodging a grapple.";
    take_cover: Toggle = Off, Missiles, "Tactical Options", "A target may dive for cover, which adds to the Dodge that a shot is reckoned against.";
    passive_shield: Toggle = Off, Defence, "Tactical Options", "A shield is plate over the hand and forearm.";
    strike_damage: Toggle = Off, Gear, "Tactical Options", "A weapon is damaged when metal stops a blow of more than its quality.";
    injury_table: InjuryTable = Gold, Wounds, "Tactical Options", "Small beasts stop at the third column, and large ones suffer beyond the last; or, in HarnMaster II, everyone does.";
    strength_bonus: Toggle = Off, Skills, "Tactical Options", "A weapon's impact and speed, and a bow's EML, change by 5% for each point of Strength from 10, as far as its weight allows.";
    fatigue_index: FatigueIndex = Off, Fatigue, "Tactical Options", "Each 10 of fatigue gained adds 1 to the fatigue rate, until hours of rest; with or without fractions.";
    stunning_blows: Toggle = Off, Shock, "Tactical Options", "A wound over Endurance to head or trunk is −20 and a tactical advantage, until an Endurance test.";

    aimed_attacks: Toggle = Off, Attack, "HarnMaster II", "A manoeuvre: give up EML to shift the location roll, and 10 more to pick a side.";
    arterial_bleeding: Toggle = Off, Wounds, "HarnMaster II", "Neck and trunk cannot be stanched; elsewhere it takes 1d6+4 minutes of pressure.";
    repeated_aspect: Toggle = Off, Attack, "HarnMaster II", "The same aspect twice running in a round halves the attack class.";
    armour_values: Toggle = Off, Gear, "HarnMaster II", "Its own protective values, for inferior, average and superior armour.";
    slow_tiring: Toggle = Off, Fatigue, "HarnMaster II", "Running tires only every third round, and travel by the hour.";
    hair: Toggle = Off, Creatures, "HarnMaster II", "The hairy, and gargun, have a layer of inferior cloth.";
    lunges: Toggle = Off, Attack, "HarnMaster II", "A thrusting weapon of class 4 reaches two hexes, or three if it is long, for −15 to attack and defence that round.";
    harsh_impairments: Toggle = Off, Healing, "HarnMaster II", "An impairment costs 1d3 or 1d6, and a bad burn leaves one too.";
    bowstring_checks: Toggle = Off, Missiles, "HarnMaster II", "On 96-00, the string snaps unless 3d6 is within the bow's quality.";
    scatter: Toggle = Off, Missiles, "HarnMaster II", "A miss lands some hexes off, and may hit whoever is there.";
    hard_amputation: Toggle = Off, Healing, "HarnMaster II", "An amputation is at 20 plus half of Physician.";
    mopping_each: Toggle = Off, Battles, "HarnMaster II", "Someone downed in quick combat rolls for a wound from each attacker.";
    slung_shields: Toggle = Off, Defence, "HarnMaster II", "A manoeuvre: a shield on the forearm frees the hand, at −10 to −25 for that arm.";
    postures: Toggle = Off, Attack, "HarnMaster II", "A foe who kneels gives +10, and one who sits +15.";
    weapon_strikes: Toggle = Off, Attack, "HarnMaster II", "A blow may be aimed at a weapon, to disarm or to damage.";
    barge: Toggle = Off, Attack, "HarnMaster II", "A shield or a shoulder that strikes or is blocked brings a trial of strength.";
    unarmed_attacks: Toggle = Off, Unarmed, "HarnMaster II", "Its own punches and kicks, with elbows, knees and bites; a bare block takes one die.";
    hold_clarifications: Toggle = Off, Unarmed, "HarnMaster II", "The held are at a penalty and cannot resist a squeeze; a hurt holder rolls 4d6.";
    falling: Toggle = Off, Hazards, "HarnMaster II", "Its own dice for a fall, which armour shortens but does not stop.";
    hard_catching: Toggle = Off, Missiles, "HarnMaster II", "A missile is caught at half of Unarmed or Catching.";
    reaction_rolls: Toggle = Off, Round, "HarnMaster II", "The surprised test Initiative: full EML, half, the turn lost, or the round.";
    luck_rolls: Toggle = Off, Skills, "HarnMaster II", "A check of two rolls, for what is pure chance.";
    psionic_healing: Toggle = Off, Magic, "HarnMaster II", "A power called Healing raises another's healing rate.";
    psionic_misfire: Toggle = Off, Magic, "HarnMaster II", "A talent's critical failure multiplies its fatigue or shocks the aura.";
    cure_rolls: Toggle = Off, Healing, "HarnMaster II", "The Cure gives bonus healing rolls, and no bonus roll does harm.";
    light: LightRule = Off, Hazards, "HarnMaster II", "Darkness is a flat penalty, or is reckoned from the Eyesight that it takes.";
    weather: Toggle = Off, Hazards, "HarnMaster II", "Wind, rain, fog, heat and cold count, once they are set.";
    alcohol: Toggle = Off, Hazards, "HarnMaster II", "Each point of potency beyond half of the drinker's resistance is −1.";
    lost_sleep: Toggle = Off, Hazards, "HarnMaster II", "Each hour of sleep lost is about −2.5.";
    hunger: Toggle = Off, Hazards, "HarnMaster II", "Hunger is −5, and thirst more.";
    disease_penalties: Toggle = Off, Healing, "HarnMaster II", "A disease is −5 at H5, down to −40 at H1.";
    headgear: Toggle = Off, Fatigue, "HarnMaster II", "Helms dull Hearing and gauntlets Touch, and a great helm is −5.";
    layer_limits: Toggle = Off, Fatigue, "HarnMaster II", "Too many layers of armour are −10.";
    undead: Toggle = Off, Creatures, "HarnMaster II", "Amorvrin and gulmorvrin feel no penalty, bleeding or shock, and cast the Shadow.";
    demons: Toggle = Off, Creatures, "HarnMaster II", "A demon's roll is a level better with an ML of 130.";
    dragon_breath: Toggle = Off, Creatures, "HarnMaster II", "A manoeuvre, for a creature with fire or frost breath.";
    vhir_weapons: Toggle = Off, Creatures, "HarnMaster II", "A V'hir's weapon burns as well, and its wounds fade like fatigue.";
    berserk_gargun: Toggle = Off, Creatures, "HarnMaster II", "Half of gargun go berserk in a melee.";
    adder: Toggle = Off, Creatures, "HarnMaster II", "A venomous bite is an H5 poison.";
    vlasta: Toggle = Off, Creatures, "HarnMaster II", "A vlasta that wounds an eye takes it.";
    withdrawal: Toggle = Off, Round, "Combat 5", "Whoever disengages is asked whether they go on to move away, by half of Mobility.";
    marks_wound: Toggle = Off, Missiles, "Combat 12", "After a shot at a mark, you are asked whether it has found someone.";
    horses_shy: Toggle = Off, Mounts, "Combat 16", "A steed will not trample anyone who holds a spear or a polearm.";
    lists_commands: Toggle = Off, Mounts, "Combat 16", "Each tilt at a canter or a gallop needs a steed command check from both.";
    loose_steeds: LooseSteeds = Thrown, Mounts, "GlossDex 41", "A steed may wander when its rider is thrown, or however the rider leaves it.";
    loose_steeds_team: Toggle = Off, Mounts, "GlossDex 41", "A loose steed tests Team Initiative, and not its own.";
    unlearning: Unlearning = Off, Unarmed, "Combat 24", "What Unarmed loses when a sheet's style is changed in play.";
    passing_fumbles: Toggle = Off, Unarmed, "Combat 24", "After a passing move, the passer may call for a fumble roll in place of the stumble.";
    ledge_strength: Toggle = Off, Wounds, "GlossDex 14", "Grabbing something in a fall tests the average of Dexterity and Strength.";
    loads_fall: Toggle = Off, Fatigue, "GlossDex 6", "A dropped load lands on the carrier's foot, unless it is dodged.";
    guided_fire: Toggle = Off, Magic, "GlossDex 32", "A thrown Searing Hand always hits.";
    two_footed_landings: Toggle = Off, Wounds, "HM II, Falling", "With `falling`, a critical Acrobatics roll lands on both feet, and each takes the fall.";
    embers: Toggle = Off, Gear, "HM II, Armour", "Burning armour loses its protection turn by turn, and 16 points light the layer beneath.";
    enchanted_armour: Toggle = Off, Gear, "HM II, Armour", "A cut or a stab through enchanted armour is a blunt wound, and does not bleed.";
    knuckles: Toggle = Off, Unarmed, "HM II, Unarmed", "A bare limb that strikes rigid or metal armour takes a strike of one die itself.";
    outrun_barges: Toggle = Off, Unarmed, "HM II, Barge", "A barge at someone with more Mobility is a counterstrike to their attack.";
    invocation_costs: Toggle = Off, Magic, "Religion 9", "Someone who has a deity invokes by church and circle, at 5 piety a circle.";
    invocation_skills: Toggle = Off, Magic, "Religion 10", "Each invocation is a skill of its own, opened with `learn`.";
    dark_gods: Toggle = Off, Magic, "Religion 9", "The clerics of Morgath and Naveh invoke at −10 by day, and +10 in the dark.";
    naveh_stealth: Book = Gold, Magic, "HarnMaster II", "Naveh teaches Stealth in the second circle, or in the fourth for 25 piety.";
    sleep_after_shock: Toggle = Off, Healing, "GlossDex 33", "You are told when someone who is over a shock has fatigue to sleep off.";
    further_amputations: Toggle = Off, Wounds, "HarnMaster II", "With the extended table, a great blunt blow can sever a limb, and an edge the nose or an ear.";
    monthly_points: MonthlyPoints = Thirty, Campaign, "Skills 4", "A month has 30 points for practice, or three times Will.";
    skill_decline: BookRule = Off, Campaign, "Skills 4", "An unprotected skill may fall each month; or each is tested by how much it was practised.";
    practice_limits: BookRule = Off, Campaign, "Skills 6", "Practice takes weapons to 80 and Unarmed to 70; or melee to 70, and missiles and Unarmed to 79.";
    mobility_limit: Toggle = Off, Campaign, "GlossDex 24", "Mobility stops at seven skill bases.";
    initiative_margin: Toggle = Off, Campaign, "Skills 6", "With `initiative-limit`, a weapon may be 10 above Initiative.";
    veteran_opening: VeteranOpening = Off, Campaign, "Skills 6", "With 80 in a melee weapon, another opens an SB higher; capped stops that at Initiative.";
    untrained_use: Toggle = Off, Campaign, "HarnMaster II", "A skill that is not open earns a development roll only after a roll of 05 or 100.";
    smiths_team: SmithsTeam = Master, Campaign, "Weaponcraft 1", "A team has the master's ML; the average; that and the master's SI; or half the master's and half the helpers'.";
    assistants: Assistants = Ranks, Campaign, "Weaponcraft 1", "Assistants save time by their rank, or 5% for each point of their skill indexes.";
    quality_prices: Book = Gold, Campaign, "HarnMaster II", "Each point of a weapon's quality adds 25% of the usual price, or multiplies it by 1.25.";
    bow_ageing: Toggle = Off, Campaign, "GlossDex 11", "A bow loses 10 pounds of draw each new year.";
    rust: Toggle = Off, Campaign, "HarnMaster II", "Neglected metal rusts by the month: armour cracks, and weapons lose quality.";
    task_tables: Book = Gold, Campaign, "HarnMaster II", "Whose rules `task` takes for foraging and lifting.";
}

impl Switch {
    pub fn name(&self) -> String {
        self.field.replace('_', "-")
    }

    fn named() -> impl Iterator<Item = (String, &'static Self)> {
        Self::ALL.iter().map(|switch| (switch.name(), switch))
    }

    pub fn spelt(name: &str) -> Result<&'static Self, NoMatch> {
        match Self::ALL.iter().find(|switch| switch.is_written(name)) {
            Some(switch) => Ok(switch),
            None => exactly("option", name, Self::named()),
        }
    }

    /// Just as saves and presets have it, which is much quicker to see than any other spelling.
    fn is_written(&self, name: &str) -> bool {
        let hyphenated = self
            .field
            .bytes()
            .map(|byte| if byte == b'_' { b'-' } else { byte });
        self.field.len() == name.len() && hyphenated.eq(name.bytes())
    }

    /// An option that came later never takes an abbreviation from one that was there before it.
    pub fn typed(name: &str) -> Result<&'static Self, NoMatch> {
        let earlier = Self::named().take(Self::of_fights().len());
        Self::spelt(name)
            .or_else(|_| find("option", name, earlier))
            .or_else(|_| find("option", name, Self::named()))
    }

    /// All but those of the campaign, which older saves and presets know nothing of.
    pub(super) fn of_fights() -> &'static [Self] {
        let count = Self::ALL
            .iter()
            .take_while(|switch| switch.field != "invocation_costs")
            .count();
        &Self::ALL[..count]
    }
}

impl Options {
    /// The switches whose values are not those of `other`.
    pub fn differences(self, other: Self) -> impl Iterator<Item = &'static Switch> {
        Switch::ALL
            .iter()
            .filter(move |switch| (switch.get)(&self) != (switch.get)(&other))
    }

    /// Settings that undercut each other, as the name of a switch and what is amiss.
    pub fn conflicts(&self) -> Vec<(&'static str, &'static str)> {
        let no_shock = !self.shock_rolls.on();
        let checks = [
            (
                self.engage_and_fight.on() && self.tactical_advantages == AdvantageRule::Off,
                "engage-and-fight",
                "does nothing while tactical-advantages is off",
            ),
            (
                self.exhaustion.on() && no_shock,
                "exhaustion",
                "does nothing while shock-rolls is off",
            ),
            (
                self.stun_fatigue != StunFatigue::Off && no_shock,
                "stun-fatigue",
                "does nothing while shock-rolls is off",
            ),
            (
                self.ignoring_friends.on() && !self.weapon_comparison.on(),
                "ignoring-friends",
                "is all risk and no gain while weapon-comparison is off",
            ),
            (
                self.weapon_speeds.on()
                    && self.sequencing != Sequencing::Counts
                    && !self.initiative_index.on()
                    && !self.unready_weapons.on(),
                "weapon-speeds",
                "does nothing without counts, initiative-index or unready-weapons",
            ),
            (
                self.rapid_fire.on() && self.sequencing == Sequencing::Counts,
                "rapid-fire",
                "does nothing count by count, where a quick archer shoots twice anyway",
            ),
            (
                !self.melee_fatigue.on() && self.encumbrance.multiple() < 3,
                "melee-fatigue",
                "is off, so the book wants encumbrance at x3 or more",
            ),
        ];
        checks
            .into_iter()
            .filter_map(|(holds, switch, fault)| holds.then_some((switch, fault)))
            .collect()
    }
}

impl TryFrom<BTreeMap<String, String>> for Options {
    type Error = NoMatch;

    fn try_from(values: BTreeMap<String, String>) -> Result<Self, NoMatch> {
        let mut options = Self::default();
        for (name, value) in values {
            (Switch::spelt(&name)?.set)(&mut options, &value)?;
        }
        Ok(options)
    }
}

impl From<Options> for BTreeMap<String, String> {
    fn from(options: Options) -> Self {
        Switch::ALL
            .iter()
            .map(|switch| (switch.name(), (switch.get)(&options).to_owned()))
            .collect()
    }
}
