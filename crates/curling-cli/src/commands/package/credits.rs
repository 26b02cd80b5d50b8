//! Who made the package and on what terms, and the `problem.yaml` that says so.

use clap::ValueEnum;
use uuid::Uuid;

use super::escape;
use crate::exit::Failure;

#[derive(clap::Args)]
pub struct Credits {
    /// Who is setting the problem
    #[arg(long, value_name = "NAME", default_value = "The curling project", value_parser = name)]
    author: String,
    /// Who holds the rights to the package [default: the author]
    #[arg(long, value_name = "NAME", value_parser = name)]
    rights_owner: Option<String>,
    /// The terms on which others may use it
    #[arg(long, visible_alias = "licence", value_enum, ignore_case = true, default_value_t = Licence::Educational)]
    license: Licence,
}

/// The package format knows only these.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Licence {
    #[value(alias = "public domain")]
    PublicDomain,
    Cc0,
    #[value(alias = "cc by")]
    CcBy,
    #[value(alias = "cc by-sa")]
    CcBySa,
    Educational,
    Permission,
}

impl Licence {
    /// Its name in `problem.yaml`, and its words in the statement.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::PublicDomain => ("public domain", "In the public domain"),
            Self::Cc0 => ("cc0", "Released under CC0"),
            Self::CcBy => ("cc by", "Licensed under CC BY"),
            Self::CcBySa => ("cc by-sa", "Licensed under CC BY-SA"),
            Self::Educational => ("educational", "Free to use for teaching"),
            Self::Permission => ("permission", "Used with permission"),
        }
    }
}

impl Credits {
    fn owner(&self) -> Option<&str> {
        let owner = self.rights_owner.as_ref().unwrap_or(&self.author);
        (self.license != Licence::PublicDomain).then_some(owner)
    }

    /// For the foot of the statement, as plain text.
    pub fn sentence(&self) -> String {
        let owner =
            self.owner().map(|owner| format!(" Rights owner: {owner}.")).unwrap_or_default();
        format!("Prepared by {}.{owner} {}.", self.author, self.license.names().1)
    }

    pub fn problem_yaml(&self, seed: u64) -> Result<String, Failure> {
        if self.rights_owner.is_some() && self.owner().is_none() {
            return Err(Failure::new(
                "a problem in the public domain cannot have a --rights-owner",
            ));
        }
        // The same options give the same bytes, and other tests or authors another problem.
        let uuid = Uuid::new_v5(
            &Uuid::NAMESPACE_OID,
            format!("curling {seed} {}", self.author).as_bytes(),
        );
        let fields = [
            ("problem_format_version", Some("legacy")),
            ("name", Some("Curling 2.0")),
            ("uuid", Some(&uuid.to_string())),
            ("author", Some(&self.author)),
            ("source", Some("ICPC Japan Domestic 2006")),
            ("license", Some(self.license.names().0)),
            ("rights_owner", self.owner()),
        ];
        let lines = fields
            .iter()
            .filter_map(|&(key, value)| Some(format!("{key}: {}\n", escape::yaml(value?))));
        Ok(format!("# Written by `curling package --seed {seed}`.\n{}", lines.collect::<String>()))
    }
}

fn name(text: &str) -> Result<String, &'static str> {
    if text.trim().is_empty() { Err("a name cannot be blank") } else { Ok(text.to_owned()) }
}
