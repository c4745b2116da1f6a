//! What each message of a language asks for.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};

use crate::{embedded::LANGUAGES, language::Language};

/// An attribute is a message too, after a dot.
pub type Messages = BTreeMap<String, Needs>;

#[derive(Debug, Default, Clone)]
pub struct Needs {
    /// `$by-square` is a part of `by`.
    pub arguments: BTreeSet<String>,
    pub references: BTreeSet<String>,
    /// Of nouns.
    pub forms: BTreeSet<String>,
}

pub fn messages_of(language: Language) -> Messages {
    let mut messages = Messages::new();
    for file in LANGUAGES
        .iter()
        .filter(|file| file.folder() == language.tag())
    {
        let resource = parser::parse(file.text)
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", file.name));
        for entry in resource.body {
            let Entry::Message(message) = entry else {
                continue;
            };
            let id = message.id.name;
            let attributes = message
                .attributes
                .into_iter()
                .map(|it| (format!("{id}.{}", it.id.name), it.value));
            for (id, pattern) in attributes.chain(message.value.map(|it| (id.into(), it))) {
                let mut needs = Needs::default();
                needs.note_pattern(&pattern);
                assert!(
                    messages.insert(id.clone(), needs).is_none(),
                    "{id} is there twice"
                );
            }
        }
    }
    let direct = messages.clone();
    for needs in messages.values_mut() {
        let referred = needs.references.iter().map(|id| &direct[id]);
        needs
            .arguments
            .extend(referred.flat_map(|it| it.arguments.clone()));
    }
    messages
}

impl Needs {
    fn note_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.note(expression);
            }
        }
    }

    fn note(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.note_inline(inline),
            Expression::Select { selector, variants } => {
                self.note_inline(selector);
                variants.iter().for_each(|it| self.note_pattern(&it.value));
            }
        }
    }

    fn note_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => self
                .arguments
                .extend(id.name.split('-').next().map(String::from)),
            InlineExpression::MessageReference { id, .. } => {
                _ = self.references.insert(id.name.into())
            }
            InlineExpression::FunctionReference { id, arguments } => {
                assert_eq!(id.name, "NOUN");
                if let [_, InlineExpression::StringLiteral { value }] = arguments.positional[..] {
                    self.forms.insert(value.into());
                }
                arguments
                    .positional
                    .iter()
                    .for_each(|it| self.note_inline(it));
            }
            InlineExpression::Placeable { expression } => self.note(expression),
            _ => {}
        }
    }
}
