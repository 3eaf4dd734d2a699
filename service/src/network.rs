//! The HTTP client and the TLS settings that adapters share.

use std::error::Error;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub use rustls::ClientConfig;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{CertificateError, RootCertStore};

use crate::{Fatal, Fault};

const CONNECT_TIME: Duration = Duration::from_secs(5);

/// Trusts Mozilla's root certificates, and any in the PEM file `certificates`.
pub fn tls(certificates: Option<&Path>) -> Result<ClientConfig, Fatal> {
    let mut roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.into() };
    if let Some(path) = certificates {
        let unusable = |why| Fatal::new(format!("SSL_CERT_FILE: {} {why}", path.display()));
        let file = CertificateDer::pem_file_iter(path).map_err(|_| unusable("cannot be read"))?;
        let (added, _) = roots.add_parsable_certificates(file.map_while(Result::ok));
        if added == 0 {
            return Err(unusable("holds no PEM certificate"));
        }
    }
    #[allow(
        deprecated,
        reason = "reqwest and sqlx are built on ring too, so one provider serves all"
    )]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let builder = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .map_err(|_| Fatal::new("TLS could not be set up"))?;
    Ok(builder.with_root_certificates(roots).with_no_client_auth())
}

/// A client that follows no redirect and leaves retries to the pipeline.
pub fn http_client(tls: ClientConfig) -> Result<reqwest::Client, Fatal> {
    reqwest::Client::builder()
        .use_preconfigured_tls(tls)
        .connect_timeout(CONNECT_TIME)
        .redirect(reqwest::redirect::Policy::none())
        .retry(reqwest::retry::never())
        .build()
        .map_err(|_| Fatal::new("the HTTP client could not be set up"))
}

/// Names a network error. The error itself can hold an address with a token, so never log it.
pub fn fault(error: &(dyn Error + 'static)) -> Fault {
    for cause in std::iter::successors(Some(error), |error| cause_of(*error)) {
        if cause.downcast_ref().is_some_and(reqwest::Error::is_timeout) {
            return Fault::Passing("timeout");
        }
        match cause.downcast_ref() {
            Some(rustls::Error::InvalidCertificate(
                CertificateError::UnknownIssuer | CertificateError::Other(_),
            )) => {
                return Fault::UNTRUSTED_CERTIFICATE;
            }
            Some(rustls::Error::InvalidCertificate(_)) => return Fault::BAD_CERTIFICATE,
            Some(_) => return Fault::NO_TLS,
            None => {}
        }
    }
    Fault::Passing("network")
}

/// The `source` of an I/O error skips the error that it wraps.
fn cause_of<'e>(error: &'e (dyn Error + 'static)) -> Option<&'e (dyn Error + 'static)> {
    match error.downcast_ref::<std::io::Error>() {
        Some(io) => Some(io.get_ref()?),
        None => error.source(),
    }
}
