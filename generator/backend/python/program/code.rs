//! Python code as a tree, whose lines are yet to be broken.

/// The width of code that cannot be on one line.
const UNBOUNDED: usize = usize::MAX;

#[derive(Clone)]
pub struct Code {
    pub parts: Vec<Part>,
    precedence: Precedence,
    /// How many columns the code takes on one line.
    pub width: usize,
    /// How many bytes the code has, but for its margins.
    pub size: usize,
    /// Whether an f-string can hold the code, in every version of Python that the SDKs support.
    pub fits_f_string: bool,
    /// Whether the code is a name, or attributes of one.
    pub is_path: bool,
}

#[derive(Clone)]
pub enum Part {
    Text(String),
    /// A string literal over several lines, which must not be indented.
    Lines(String),
    Group(Group),
}

/// Items between brackets. They stand on one line if they fit, and otherwise on a line each.
#[derive(Clone)]
pub struct Group {
    pub brackets: Brackets,
    pub items: Vec<Item>,
    /// Whether commas part the items. Spaces part the clauses of one expression.
    pub has_commas: bool,
    pub width: usize,
}

#[derive(Clone)]
pub struct Item {
    pub comments: Vec<String>,
    pub code: Code,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Brackets {
    Round,
    Square,
    Curly,
    /// Round ones, which are written only if the items take several lines.
    IfBroken,
}

/// How tightly an expression holds together, from the loosest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Precedence {
    Lambda,
    Conditional,
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Prefix,
    Atom,
}

impl<T: Into<String>> From<T> for Code {
    fn from(text: T) -> Self {
        let text = text.into();
        Self {
            width: text.chars().count(),
            size: text.len(),
            parts: vec![Part::Text(text)],
            precedence: Precedence::Atom,
            fits_f_string: true,
            is_path: false,
        }
    }
}

impl From<Code> for Item {
    fn from(code: Code) -> Self {
        Self {
            comments: Vec::new(),
            code,
        }
    }
}

impl Brackets {
    pub fn pair(self) -> [&'static str; 2] {
        match self {
            Self::Round | Self::IfBroken => ["(", ")"],
            Self::Square => ["[", "]"],
            Self::Curly => ["{", "}"],
        }
    }

    /// `items` with commas between them.
    pub fn around(self, items: impl IntoIterator<Item: Into<Item>>) -> Code {
        self.group(items.into_iter().map(Into::into).collect(), true)
    }

    /// The clauses of one expression, such as a comprehension.
    pub fn around_clauses(self, clauses: impl IntoIterator<Item = Code>) -> Code {
        self.group(clauses.into_iter().map(Into::into).collect(), false)
    }

    fn group(self, items: Vec<Item>, has_commas: bool) -> Code {
        let brackets = if self == Self::IfBroken { 0 } else { 2 };
        let gaps = items.len().saturating_sub(1) * (1 + usize::from(has_commas));
        let width = items.iter().fold(brackets + gaps, |width, item| {
            let own = if item.comments.is_empty() {
                item.code.width
            } else {
                UNBOUNDED
            };
            width.saturating_add(own)
        });
        Code {
            width,
            size: brackets + gaps + items.iter().map(|item| item.code.size).sum::<usize>(),
            precedence: Precedence::Atom,
            is_path: false,
            fits_f_string: self != Self::Curly && items.iter().all(|item| item.code.fits_f_string),
            parts: vec![Part::Group(Group {
                brackets: self,
                items,
                has_commas,
                width,
            })],
        }
    }
}

impl Code {
    pub fn name(name: &str) -> Self {
        Self {
            is_path: true,
            ..name.into()
        }
    }

    /// A string literal, with its quotes.
    pub fn quoted(literal: String) -> Self {
        let code = match literal.contains('\n') {
            false => Self::from(literal),
            true => Self {
                width: UNBOUNDED,
                size: literal.len(),
                parts: vec![Part::Lines(literal)],
                ..Self::from("")
            },
        };
        Self {
            fits_f_string: false,
            ..code
        }
    }

    /// This code, with `next` straight after it.
    pub fn then(mut self, next: impl Into<Self>) -> Self {
        let next = next.into();
        self.parts.extend(next.parts);
        self.width = self.width.saturating_add(next.width);
        self.size += next.size;
        self.is_path = false;
        self.fits_f_string &= next.fits_f_string;
        self
    }

    pub fn binding(self, precedence: Precedence) -> Self {
        Self { precedence, ..self }
    }

    /// This expression in parentheses, unless it holds together at least as tightly as `least`.
    pub fn at_least(mut self, least: Precedence) -> Self {
        match &mut self.parts[..] {
            _ if self.precedence >= least => self,
            [Part::Group(group)] if group.brackets == Brackets::IfBroken => {
                Brackets::Round.group(std::mem::take(&mut group.items), false)
            }
            _ => Brackets::Round.around_clauses([self]),
        }
    }

    pub fn call(function: impl Into<Self>, arguments: impl IntoIterator<Item: Into<Item>>) -> Self {
        function.into().then(Brackets::Round.around(arguments))
    }

    pub fn attribute(self, name: &str) -> Self {
        Self {
            is_path: self.is_path,
            ..self.at_least(Precedence::Atom).then([".", name].concat())
        }
    }

    pub fn method(self, name: &str, arguments: impl IntoIterator<Item = Self>) -> Self {
        Self::call(self.attribute(name), arguments)
    }

    pub fn index(self, key: Self) -> Self {
        self.at_least(Precedence::Atom)
            .then("[")
            .then(key)
            .then("]")
    }

    /// `name=value`, in a call.
    pub fn keyword(name: &str, value: impl Into<Self>) -> Self {
        Self::from([name, "="].concat()).then(value)
    }

    /// `key: value`, in a dict.
    pub fn entry(key: Self, value: Self) -> Self {
        key.at_least(Precedence::Or).then(": ").then(value)
    }

    /// `*self` or `**self`.
    pub fn unpacked(self, stars: &str) -> Self {
        Self::from(stars).then(self.at_least(Precedence::Prefix))
    }

    /// An operation that groups from the left, unless it is a comparison.
    pub fn infix(self, operator: &str, right: Self, precedence: Precedence) -> Self {
        use Precedence::*;
        let tighter = match precedence {
            Lambda | Conditional | Or => And,
            And => Not,
            Not | Comparison => Sum,
            Sum => Product,
            Product | Prefix | Atom => Prefix,
        };
        let left = self.at_least(if precedence == Comparison {
            tighter
        } else {
            precedence
        });
        (left
            .then(format!(" {operator} "))
            .then(right.at_least(tighter)))
        .binding(precedence)
    }

    pub fn none_test(self) -> Self {
        self.infix("is", "None".into(), Precedence::Comparison)
    }

    pub fn not_none_test(self) -> Self {
        self.infix("is not", "None".into(), Precedence::Comparison)
    }

    pub fn conditional(condition: Self, then: Self, otherwise: Self) -> Self {
        let clauses = [
            then.at_least(Precedence::Or),
            Self::from("if ").then(condition.at_least(Precedence::Or)),
            Self::from("else ").then(otherwise.at_least(Precedence::Conditional)),
        ];
        (Brackets::IfBroken.around_clauses(clauses)).binding(Precedence::Conditional)
    }

    pub fn lambda(parameter: &str, body: Self) -> Self {
        let head = match parameter {
            "" => "lambda: ".to_owned(),
            _ => format!("lambda {parameter}: "),
        };
        Self {
            fits_f_string: false,
            ..Self::from(head).then(body).binding(Precedence::Lambda)
        }
    }
}

impl Group {
    /// Whether the group is a list that is written out.
    pub fn is_list(&self) -> bool {
        self.brackets == Brackets::Square && self.has_commas
    }
}
