//! One piece of a variant.

use kernel::text;

/// One piece of a [`Variant`](crate::Variant).
#[derive(Clone, Debug)]
pub struct VariantPiece {
    /// The key that declares it, such as `rook` or `customPiece1`.
    pub kind: String,
    /// What players call it.
    pub name: String,
    /// Its capital letter.
    pub letter: char,
    /// How it moves.
    pub betza: String,
    /// The letter of the piece whose promoted form it is, if it is one.
    pub promoted_from: Option<char>,
}

impl VariantPiece {
    /// Each part of its Betza code: the small letters, the capital, and any count or second capital.
    pub fn betza_parts(&self) -> Vec<(&str, &str, &str)> {
        let (mut rest, mut parts) = (self.betza.as_str(), Vec::new());
        while let Some(start) = rest.find(|c: char| c.is_ascii_uppercase()) {
            let (capital, tail) = rest[start..].split_at(1);
            let has_a_count =
                tail.starts_with(capital) || tail.starts_with(|c: char| c.is_ascii_digit());
            let (count, tail) = tail.split_at(has_a_count.into());
            parts.push((&rest[..start], capital, count));
            rest = tail;
        }
        parts.extend((!rest.is_empty()).then_some((rest, "", "")));
        parts
    }

    /// The id of a copy of `rule` for this piece, as [`Variant::add`](crate::Variant::add) takes it.
    pub fn copy_of(&self, rule: &str) -> String {
        format!("{rule} as {}-{rule}", text::slug(&self.name))
    }
}
