//! Where a script defines and uses its functions. This goes by Rhai's own tokens, so that no comment,
//! string or line break can mislead it.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{Position, Token};

use crate::failure::Failure;
use crate::sandbox;

/// A script's tokens, each with its position.
pub struct Outline(pub Vec<(Token, Position)>);

impl Outline {
    pub fn of(source: &str) -> Result<Self, Failure> {
        let tokens = Rc::new(RefCell::new(Vec::new()));
        let (mut parser, seen) = (sandbox::parser(), tokens.clone());
        #[allow(deprecated, reason = "Rhai marks it only to say that it may change")]
        parser.on_parse_token(move |token, position, _| {
            seen.borrow_mut().push((token.clone(), position));
            token
        });
        parser.compile(source).map_err(Failure::from_parse_error)?;
        Ok(Self(tokens.take()))
    }

    /// The line on which the function `name` begins, or else the first.
    pub fn line_of(&self, name: &str) -> usize {
        let definition = self.mentions(name).find(|[before, ..]| before.0 == Token::Fn);
        definition.and_then(|[_, name, _]| name.1.line()).unwrap_or(1)
    }

    /// Whether `name` appears anywhere but in a function's heading.
    pub fn uses(&self, name: &str) -> bool {
        self.mentions(name).any(|[before, ..]| before.0 != Token::Fn)
    }

    /// Whether `name` is called as a function, and not as a method.
    pub fn calls(&self, name: &str) -> bool {
        self.mentions(name).any(|[before, _, after]| {
            !matches!(before.0, Token::Fn | Token::Period | Token::Elvis)
                && matches!(after.0, Token::LeftParen | Token::Unit)
        })
    }

    /// Each place where `name` stands, with the tokens on either side.
    fn mentions(&self, name: &str) -> impl Iterator<Item = &[(Token, Position); 3]> {
        let windows = self.0.windows(3).filter_map(|window| window.first_chunk());
        windows.filter(
            move |[_, (token, _), _]| matches!(token, Token::Identifier(it) if **it == name),
        )
    }
}
