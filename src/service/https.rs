//! Built-in HTTPS for the Mini App, with a certificate that the bot gets and renews itself.

use std::{convert::Infallible, fs, path::PathBuf, sync::Arc};

use futures::StreamExt;
use rustls_acme::{
    AcmeConfig, EventOk,
    acme::ACME_TLS_ALPN_NAME,
    caches::DirCache,
    rustls::{ClientConfig, RootCertStore, pki_types::CertificateDer},
};
use tokio_rustls::TlsAcceptor;
use tracing::{error, info};
use url::Url;

use crate::store::backups::private_folder;

/// How certificates are got. The operator has accepted the authority's terms.
pub struct Acme {
    pub domain: String,
    pub directory: Url,
    /// A private authority's. With none, the public ones are trusted.
    pub roots: Vec<CertificateDer<'static>>,
    /// Holds the account and the certificate, and so lets them survive a restart.
    pub folder: PathBuf,
}

impl Acme {
    /// The acceptor, and the task that keeps it supplied.
    pub fn start(&self) -> (TlsAcceptor, impl Future<Output = Infallible>) {
        if let Err(error) = private_folder(&self.folder) {
            self.fail(format!("can't make the folder {}: {error}", self.folder.display()));
        }
        let mut config = AcmeConfig::new([&self.domain]).directory(&self.directory);
        if !self.roots.is_empty() {
            let mut roots = RootCertStore::empty();
            roots.add_parsable_certificates(self.roots.iter().cloned());
            #[expect(deprecated, reason = "reqwest and sqlx use ring, and aws-lc is slow to build")]
            let ring = Arc::new(rustls_acme::rustls::crypto::ring::default_provider());
            let client = ClientConfig::builder_with_provider(ring)
                .with_safe_default_protocol_versions()
                .expect("ring speaks the default versions of TLS");
            let client = client.with_root_certificates(roots).with_no_client_auth();
            config = config.client_tls_config(Arc::new(client));
        }
        let mut state = config.cache(DirCache::new(self.folder.clone())).state();
        let mut server = Arc::unwrap_or_clone(state.default_rustls_config());
        // The authority checks the domain on this same port.
        server.alpn_protocols = vec![b"http/1.1".into(), ACME_TLS_ALPN_NAME.into()];
        let renew = async move {
            let domain = &self.domain;
            loop {
                match state.next().await {
                    Some(Ok(EventOk::DeployedCachedCert | EventOk::DeployedNewCert)) => {
                        info!(domain, "the app has its certificate");
                        let _ = fs::remove_file(self.failure_file());
                    }
                    Some(Err(error)) => {
                        self.fail(format!("can't get or keep a certificate for {domain}: {error}"));
                    }
                    _ => {}
                }
            }
        };
        (TlsAcceptor::from(Arc::new(server)), renew)
    }

    /// Logs a failure, and leaves it for `check` to show.
    pub fn fail(&self, what: String) {
        error!("{what}; retrying, while the chat goes on");
        let _ = private_folder(&self.folder).and_then(|()| fs::write(self.failure_file(), what));
    }

    /// None if the latest attempt has succeeded.
    pub fn failure(&self) -> Option<String> {
        fs::read_to_string(self.failure_file()).ok()
    }

    fn failure_file(&self) -> PathBuf {
        self.folder.join("failure.txt")
    }
}
