//! Refusals and notices. A refusal keeps its typed cause until it is shown.

use std::error::Error;
use std::fmt;

/// What a command came to. A refused command leaves the user's work as it was.
pub type Outcome<T = ()> = Result<T, Refusal>;

/// A text field, which is marked while its value is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    pub id: &'static str,
    /// Starts the message. Empty where the message is clear without.
    pub label: &'static str,
}

impl Field {
    pub fn refuses(self, cause: impl Error + 'static) -> Refusal {
        Refusal { field: Some(self), cause: Box::new(cause) }
    }
}

#[derive(Debug)]
pub struct Refusal {
    pub field: Option<Field>,
    cause: Box<dyn Error>,
}

impl Refusal {
    /// For a cause that is worded where it is found, and that nothing needs to tell from others.
    pub fn because(cause: impl fmt::Display) -> Refusal {
        Refusal { field: None, cause: cause.to_string().into() }
    }

    pub fn in_field(self, field: Field) -> Refusal {
        Refusal { field: Some(field), ..self }
    }
}

impl<E: Error + 'static> From<E> for Refusal {
    fn from(cause: E) -> Refusal {
        Refusal { field: None, cause: Box::new(cause) }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.field {
            Some(Field { label, .. }) if !label.is_empty() => write!(f, "{label}: {}", self.cause),
            _ => self.cause.fmt(f),
        }
    }
}

/// What there is to say about the user's last action. The next action clears it.
#[derive(Default)]
pub struct Messages {
    pub problem: Option<Refusal>,
    pub notice: String,
    /// Leaving a field and clicking are one gesture, so the field's notice outlasts the click.
    pub notice_outlasts_an_action: bool,
}

impl Messages {
    pub fn clear(&mut self) {
        let earlier = std::mem::take(self);
        if earlier.notice_outlasts_an_action {
            self.notice = earlier.notice;
        }
    }

    pub fn tell(&mut self, sentence: &str) {
        if !self.notice.is_empty() {
            self.notice.push(' ');
        }
        self.notice += sentence;
    }
}
