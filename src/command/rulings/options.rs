//! The rule options in force.

use super::facts;
use crate::{
    command::{Command, Mistake, Parsed, View, args::Args},
    encounter::Event,
    rules::{Options, Switch},
    sequence::Scene,
    words::find,
};

pub fn option(args: &mut Args) -> Parsed {
    if args.is_empty() {
        return Ok(Command::Show(View::Options));
    }
    let switch = args.phrase("an option", Switch::typed)?;
    let mut options = args.now().options;
    (switch.set)(
        &mut options,
        &args.text(&format!("one of: {}", (switch.values)().join(", ")))?,
    )?;
    change_options(args.now(), options)
}

pub fn preset(args: &mut Args) -> Parsed {
    if args.keyword("save") {
        return Ok(Command::KeepPreset(
            args.text("a name for the preset")?.parse()?,
        ));
    }
    let presets = args
        .now()
        .tables
        .presets
        .iter()
        .map(|preset| (&preset.name, preset.options));
    change_options(
        args.now(),
        find("preset", &args.text("a preset")?, presets)?,
    )
}

pub fn change_options(now: Scene, options: Options) -> Parsed {
    if options == now.options {
        return Err(Mistake("those rules are in force already".into()));
    }
    facts([Event::OptionsChanged {
        from: Box::new(now.options),
        to: Box::new(options),
    }])
}
