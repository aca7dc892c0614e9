//! From a question's options to settings that a model is known to serve.

use super::Needs;
use crate::options::ALPHA;
use crate::parts::Inference;
use crate::{Error, Method, Model, Options, SenseKind, Settings};

impl Model {
    /// Fills in the defaults, and checks that this model can serve the result.
    pub fn settings(&self, options: &Options) -> Result<Settings, Error> {
        let settings = self.settings_by(options.method.unwrap_or(self.usual_method()), options)?;
        match settings.method.strategy().needs() {
            Needs::GivenVector => Err(Error::Unserved(settings.method)),
            _ => Ok(settings),
        }
    }

    /// The method that applies without options.
    pub fn usual_method(&self) -> Method {
        match self.sense_kind() {
            SenseKind::None => Method::Static,
            _ => Method::Contextual,
        }
    }

    /// The settings for a method, without options.
    pub fn defaults(&self, method: Method) -> Settings {
        let Inference { alpha, seed, .. } = self.parts().metadata.inference;
        Settings { method, compose: method.strategy().usual_composer(), alpha, seed, topic: None }
    }

    /// The settings for a method, as far as it is this model's to serve them.
    pub fn settings_by(&self, method: Method, options: &Options) -> Result<Settings, Error> {
        let Settings { compose, alpha, seed, .. } = self.defaults(method);
        let compose = options.compose.unwrap_or(compose);
        let (alpha, seed) = (options.alpha.unwrap_or(alpha), options.seed.unwrap_or(seed));

        if !ALPHA.contains(&alpha) {
            let (least, most) = ALPHA.into_inner();
            return Err(Error::Invalid(format!(
                "alpha must be from {least} to {most}, not {alpha}"
            )));
        }
        if !self.serves(compose) {
            return Err(Error::NoComposer(compose));
        }
        let needs_topics = match method.strategy().needs() {
            Needs::Nothing | Needs::GivenVector => false,
            Needs::Senses => self.sense_kind() == SenseKind::None,
            Needs::Topics => true,
        };
        if needs_topics || options.topic.is_some() {
            let last = self.sense_source().topics()?.count() - 1;
            if let Some(topic) = options.topic.filter(|&topic| topic > last) {
                return Err(Error::NoSuchTopic { topic, last });
            }
        }
        Ok(Settings { method, compose, alpha, seed, topic: options.topic })
    }
}
