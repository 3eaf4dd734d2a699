//! Runs a command for a script or a page.

use super::response::Response;
use crate::query::{Answer, Query, Refused};
use crate::{Bot, Language, Platform, Refusal};

impl Bot {
    /// Answers `text` as the chat command would. All but rolls may take about a second.
    pub fn query(
        &self,
        query: &Query,
        text: &str,
        language: Language<'_>,
    ) -> Result<Answer, Refused> {
        let request = query.clone().request(Platform::new("script"), text, language);
        self.dispatch(&request).into_answer(language)
    }
}

impl Response {
    /// The response to an [`Input::Query`](crate::Input::Query). Any other kind counts as a fault.
    pub fn into_answer(self, language: Language<'_>) -> Result<Answer, Refused> {
        match self {
            Self::Query(result) => result,
            _ => Err(Refused::new(&Refusal::invalid("error-internal"), "", language)),
        }
    }
}
