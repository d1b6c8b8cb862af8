//! The bits of code that differ from one item to the next: names, literals, types and lists of them.

use std::iter::repeat_n;

use proc_macro2::{Literal, TokenStream};
use quote::ToTokens;

/// Stands in an outline for each byte of a word.
const BLANK: char = '?';

/// Code with its words taken out. A schema's text gets in only as a checked name or an escaped
/// string, and the punctuation is always ours.
#[derive(Default, Clone)]
pub struct Fill {
    outline: String,
    words: String,
}

impl Fill {
    pub fn name(name: &str) -> Self {
        Self::default().and_name(name)
    }

    pub fn string(text: &str) -> Self {
        Self::default().and_string(text)
    }

    /// `<A, B>`, or nothing for no parameters.
    pub fn generics(parameters: impl IntoIterator<Item = Self>) -> Self {
        let mut parameters = parameters.into_iter();
        let Some(first) = parameters.next() else {
            return Self::default();
        };
        let start = Self::default().and("<").and_fill(&first);
        start.and_list(parameters).and(">")
    }

    pub fn and(mut self, punctuation: &'static str) -> Self {
        self.outline.extend([" ", punctuation, " "]);
        self
    }

    /// `name` must come from the model.
    pub fn and_name(self, name: &str) -> Self {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
        let starts_well = name.starts_with(|c: char| !c.is_ascii_digit());
        assert!(
            starts_well && name.bytes().all(is_plain),
            "`{name}` is no name"
        );
        self.and_word(name)
    }

    pub fn and_string(mut self, text: &str) -> Self {
        self.outline.push('"');
        self = match text
            .bytes()
            .all(|it| it.is_ascii_alphanumeric() || it == b'_')
        {
            true => self.and_word(text),
            false => {
                let quoted = Literal::string(text).to_string();
                self.and_word(&quoted[1..quoted.len() - 1])
            }
        };
        self.outline.push('"');
        self
    }

    pub fn and_fill(mut self, other: &Self) -> Self {
        self.outline += &other.outline;
        self.words += &other.words;
        self
    }

    /// Adds each after a comma.
    pub fn and_list(self, others: impl IntoIterator<Item = Self>) -> Self {
        others
            .into_iter()
            .fold(self, |all, next| all.and(",").and_fill(&next))
    }

    fn and_word(mut self, word: &str) -> Self {
        self.outline.extend(repeat_n(BLANK, word.len()));
        self.words += word;
        self
    }

    /// Two fills with one outline are formatted alike.
    pub fn outline(&self) -> &str {
        &self.outline
    }

    /// One after another, with nothing between them.
    pub fn words(&self) -> &str {
        &self.words
    }

    /// With `letter` for each byte of its words.
    pub fn dummy(&self, letter: char) -> TokenStream {
        lex(&self.outline.replace(BLANK, letter.encode_utf8(&mut [0; 4])))
    }
}

impl ToTokens for Fill {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let mut words = self.words.bytes();
        let byte = |byte| {
            (char::from(byte) == BLANK)
                .then(|| words.next())
                .flatten()
                .unwrap_or(byte)
        };
        let code = Vec::from_iter(self.outline.bytes().map(byte));
        tokens.extend(lex(&String::from_utf8_lossy(&code)));
    }
}

fn lex(code: &str) -> TokenStream {
    code.parse()
        .expect("a fill has whole tokens, and closes what it opens")
}
