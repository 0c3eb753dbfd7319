//! Reading what people type, and writing text back safely.
//!
//! | file | job |
//! | --- | --- |
//! | `typed.rs` | Cleans up typed names and moves. |
//! | `suggestion.rs` | "Did you mean …?" |
//! | `shown.rs` | Formats numbers, columns and CSV, and escapes control characters. |
//! | `lines.rs` | Reads text files in any common encoding. |
//! | `names.rs` | Keeps the names that are made at run time. |
//! | `watched.rs` | Notes which files were read, for `--watch`. |

pub mod lines;
pub mod names;
mod shown;
mod suggestion;
mod typed;
pub mod watched;

pub use self::shown::*;
pub use self::suggestion::suggestion;
pub use self::typed::*;

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::title_case("Full House")]
    #[case::en_dash("full–house")]
    #[case::curly_quotes_and_no_break_space("“FULL\u{a0}HOUSE” ")]
    #[case::underscore("full_house")]
    fn a_name_is_found_however_it_is_typed(#[case] typed: &str) {
        assert_eq!(super::slug(typed), ["full", "house"].join("-"));
    }

    #[rstest]
    #[case::a_word("Zoë", "Zoë")]
    #[case::nothing("", "")]
    #[case::a_comma("North, A", "\"North, A\"")]
    #[case::a_semicolon("a;b", "\"a;b\"")]
    #[case::a_quote_and_a_line_break("a\"\n", "\"a\"\"\n\"")]
    #[case::a_formula(" =1+1", "\"' =1+1\"")]
    fn a_csv_field_stays_text(#[case] text: &str, #[case] field: &str) {
        assert_eq!(super::csv_field(text), field);
    }

    #[rstest]
    #[case::escape("a\x1b[2Jb", r"a\u001b[2Jb")]
    #[case::eight_bit_escape("\u{9b}31m", r"\u009b31m")]
    #[case::right_to_left_override("\u{202e}nna", r"\u202enna")]
    #[case::accents_and_lines_stay("Zoë\n王", "Zoë\n王")]
    fn control_characters_are_spelled_out(#[case] text: &str, #[case] shown: &str) {
        assert_eq!(super::printable(text), shown);
    }
}
