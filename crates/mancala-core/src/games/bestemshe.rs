//! The children's form of Toguz Kumalak.

use super::{Facts, Options, toguz};

pub(super) const FACTS: Facts = Facts {
    name: "bestemshe",
    other_names: &["bestemşe", "bestemché", "бестемше"],
    has_tuzdik: false,
    usual: Options { pits: 5, stones: 5, ..toguz::FACTS.usual },
    ..toguz::FACTS
};
