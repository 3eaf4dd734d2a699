//! What the public pages share.

use std::sync::OnceLock;

use maud::Markup;
use rollwright_service::Service;

pub(crate) struct Site {
    pub service: Service,
    pub reference_markdown: &'static str,
    /// The same in every language, so it is worked out once.
    pub advantage_rows: OnceLock<Markup>,
    pub reference_html: OnceLock<(Markup, Markup)>,
}
