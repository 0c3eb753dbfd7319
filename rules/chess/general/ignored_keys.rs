//! The keys of a `variants.ini` that change no rule: they concern a GUI, a second board, or what an
//! engine thinks of the pieces.

use houserules::chess::prelude::*;

variant_option!(0, |variant| {
    variant.text("variantTemplate|pieceToCharTable|pocketSize|twoBoards");
    variant.text("pieceValueMg|pieceValueEg|nnueAlias|endgameEval");
});
