//! Fairy-Stockfish's `variants.ini`, as rule sets.
//!
//! The reader knows no option. Each rule's file says which keys it answers to, with
//! [`variant_option!`](crate::variant_option!), and adds itself to the set. A key that no rule has
//! asked for is an option that we lack, and the variant is refused.
//!
//! | file | job |
//! | --- | --- |
//! | `sections.rs` | Splits a file into variants, and follows their inheritance. |
//! | `variant.rs` | One variant's keys and values, and the set that is made of them. |
//! | `piece.rs`, `piece_keys.rs` | Its pieces, and the keys that declare them or name them by letter. |

mod piece;
mod piece_keys;
mod sections;
mod variant;

use kernel::{Error, RuleSet, SetFormat};

pub use self::piece::VariantPiece;
pub use self::variant::Variant;

pub(crate) const FORMAT: SetFormat = SetFormat { extension: "ini", names: sections::names, read };

kernel::inventory::submit!(FORMAT);

/// What [`variant_option!`](crate::variant_option!) registers.
#[doc(hidden)]
pub struct VariantOption {
    pub order: u8,
    pub file: &'static str,
    pub answer: fn(&mut Variant),
}

kernel::inventory::collect!(VariantOption);

/// Says which keys of a `variants.ini` a rule answers to. It goes in the rule's own file.
///
/// ```
/// use houserules::chess::prelude::*;
///
/// variant_option!(70, |variant| {
///     if variant.flag("cylindrical", false) {
///         variant.add("cylinder");
///     }
/// });
/// ```
///
/// The closure is given each [`Variant`] that is read. It must ask for all its keys every time, since
/// a variant with a key that nobody has asked for is refused.
///
/// The number orders the closures, and so the set's rules. The board's size is known from 1, the
/// pieces from 10, and their rules are added at 10. Moves come from 20, drops from 50, effects from
/// 60, restrictions from 70, and ends of the game from 80.
#[macro_export]
macro_rules! variant_option {
    ($order:expr, $answer:expr) => {
        $crate::inventory::submit!($crate::VariantOption {
            order: $order,
            file: file!(),
            answer: $answer
        });
    };
}

fn read(text: &str, name: &str) -> Result<RuleSet, Error> {
    let built_in = Vec::from_iter(FORMAT.built_in_files().map(|(_, text)| text));
    let mut variant = Variant::new(sections::ancestry(text, name, &built_in)?)?;
    let mut options = Vec::from_iter(kernel::inventory::iter::<VariantOption>());
    options.sort_by_key(|option| (option.order, option.file));
    options.iter().for_each(|option| (option.answer)(&mut variant));
    variant.finish()
}
