//! `--help`, in the user's language. The words are in the catalogue `help`, and are added to the
//! parser only when they are wanted, which keeps start-up quick.

use clap::{Arg, Command, CommandFactory};
use curling_text::Message;

use crate::{cli::Cli, language::words};

/// The options that `-h` leaves to `--help`.
#[rustfmt::skip]
const RARE: &[&str] = &[
    "density", "depth", "effort", "force", "jobs", "json", "license", "max_memory", "memory_limit",
    "minimal", "no_sandbox", "repair", "rights_owner", "std", "threads",
];

/// The whole command line, with its help.
pub fn command() -> Command {
    let shorten = |command: Command| {
        command.mut_args(|arg| {
            let is_rare = RARE.contains(&arg.get_id().as_str());
            arg.hide_short_help(is_rare)
        })
    };
    let mut command = shorten(Cli::command()).mut_subcommands(shorten);
    // This adds `--help` and `help`, and gives `--lang` to every subcommand.
    command.build();
    worded(command).mut_subcommands(|command| match command.get_name() {
        "help" => command.about(text("help")),
        _ => worded(command),
    })
}

fn worded(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let owner = if name == "curling" { "solve" } else { &name };
    let style = *command.get_styles().get_usage();
    let usage = format!("{style}{}:{style:#} {{usage}}", text("usage"));
    command
        .help_template(format!("{{about}}\n\n{usage}\n\n{{all-args}}{{after-help}}"))
        .about(text(&name))
        .after_help(text(&format!("{name}-examples")))
        .subcommand_value_name(text("value-command"))
        .subcommand_help_heading(text("commands"))
        .mut_args(|arg| worded_arg(arg, owner))
}

fn worded_arg(arg: Arg, subcommand: &str) -> Arg {
    let id = arg.get_id().as_str().replace('_', "-");
    let owner = if ["help", "version", "lang"].contains(&id.as_str()) { "any" } else { subcommand };
    let mut help = vec![text(&format!("{owner}-{id}")).to_owned()];
    if arg.get_action().takes_values() {
        let choices = arg.get_possible_values();
        if !choices.is_empty() {
            let names = Vec::from_iter(choices.iter().map(|choice| choice.get_name()));
            help.push(words(&Message::new("help-choices").with("values", names.join(", "))));
        }
        if let [value] = arg.get_default_values() {
            help.push(words(
                &Message::new("help-default").with("value", &*value.to_string_lossy()),
            ));
        }
    }
    // Names such as `N` and `WxH` are the same in every language.
    let name = arg.get_value_names().map_or(id.clone(), |names| names[0].to_lowercase());
    let is_word =
        arg.get_action().takes_values() && !["n", "n|none", "p", "wxh", "mib"].contains(&&*name);
    let arg = if is_word { arg.value_name(text(&format!("value-{name}"))) } else { arg };
    let heading = if arg.is_positional() { "arguments" } else { "options" };
    let heading = text(arg.get_help_heading().unwrap_or(heading));
    // Under a heading of ours, clap would sort the arguments by name.
    let order = arg.get_index().unwrap_or(arg.get_display_order());
    let arg = arg.help(help.join(" ")).long_help(help.join(" "));
    let arg = arg.help_heading(heading).display_order(order);
    arg.hide_default_value(true).hide_possible_values(true)
}

/// Clap wants headings that last for ever, and the program is about to end anyway.
fn text(name: &str) -> &'static str {
    words(&Message::new(format!("help-{name}"))).leak()
}
