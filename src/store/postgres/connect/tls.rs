//! TLS to PostgreSQL. The server's certificate is always checked.

use std::fmt::Display;
use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{self, CryptoProvider, WebPkiSupportedAlgorithms};
use rustls::pki_types::pem::{self, PemObject};
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, Error, InconsistentKeys, RootCertStore,
    SignatureScheme,
};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::connection_string::Options;

pub struct Tls {
    /// `None` for the system's certificates.
    roots_file: Option<String>,
    checks_name: bool,
    certificate_and_key_files: Option<(String, String)>,
}

impl Tls {
    /// `None` if the options do not ask for TLS.
    pub fn from_options(options: &Options) -> Result<Option<Self>, String> {
        let [mode, roots, certificate, key] = ["sslmode", "sslrootcert", "sslcert", "sslkey"]
            .map(|name| options.get(name).map(String::as_str));
        if key.is_some() && certificate.is_none() {
            return Err("sslkey needs sslcert".to_owned());
        }
        match mode {
            Some("require" | "verify-ca" | "verify-full") => {}
            Some("disable") => return Ok(None),
            _ if roots.or(certificate).is_some() => {}
            _ => return Ok(None),
        }
        let roots = roots.filter(|roots| *roots != "system");
        let tls = Self {
            roots_file: roots.map(str::to_owned),
            // Anyone can get a certificate from a public authority, for some name.
            checks_name: roots.is_none() || mode == Some("verify-full"),
            certificate_and_key_files: certificate
                .map(|certificate| (certificate.into(), key.unwrap_or(certificate).into())),
        };
        tls.load()?;
        Ok(Some(tls))
    }

    /// The files are read each time, so that they can be renewed under a running server.
    pub fn load(&self) -> Result<MakeRustlsConnect, String> {
        #[expect(
            deprecated,
            reason = "it lacks post-quantum key exchange, but async-nats uses it too"
        )]
        let provider = Arc::new(crypto::ring::default_provider());
        let builder = ClientConfig::builder_with_provider(provider.clone())
            .with_safe_default_protocol_versions()
            .map_err(|error| error.to_string())?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(self.verifier(&provider)?));
        let mut config = match &self.certificate_and_key_files {
            Some((certificate, key)) => {
                let own = SingleCertAndKey::from(own_certificate(certificate, key, &provider)?);
                builder.with_client_cert_resolver(Arc::new(own))
            }
            None => builder.with_no_client_auth(),
        };
        // `sslnegotiation=direct` needs it.
        config.alpn_protocols = vec![b"postgresql".to_vec()];
        Ok(MakeRustlsConnect::new(config))
    }

    fn verifier(&self, provider: &CryptoProvider) -> Result<Verifier, String> {
        let trusted = match &self.roots_file {
            Some(file) => certificates("sslrootcert", file)?,
            None => rustls_native_certs::load_native_certs().certs,
        };
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(trusted.iter().cloned());
        if roots.is_empty() {
            return Err("no trusted certificate is installed, or named by sslrootcert".to_owned());
        }
        Ok(Verifier {
            trusted,
            roots,
            checks_name: self.checks_name,
            algorithms: provider.signature_verification_algorithms,
        })
    }
}

fn unusable(option: &str, file: &str, cause: impl Display) -> String {
    format!("cannot use {option} {file}: {cause}")
}

fn certificates(option: &str, file: &str) -> Result<Vec<CertificateDer<'static>>, String> {
    match CertificateDer::pem_file_iter(file).and_then(Iterator::collect::<Result<Vec<_>, _>>) {
        Ok(certificates) if !certificates.is_empty() => Ok(certificates),
        Err(pem::Error::Io(error)) => Err(unusable(option, file, error)),
        _ => Err(unusable(option, file, "it holds no certificate in PEM")),
    }
}

fn own_certificate(
    certificate: &str,
    key: &str,
    provider: &CryptoProvider,
) -> Result<CertifiedKey, String> {
    let chain = certificates("sslcert", certificate)?;
    let secret = PrivateKeyDer::from_pem_file(key).map_err(|error| match error {
        pem::Error::Io(error) => unusable("sslkey", key, error),
        _ => unusable("sslkey", key, "it holds no unencrypted key in PEM"),
    })?;
    let signer = provider.key_provider.load_private_key(secret);
    let signer = signer.map_err(|error| unusable("sslkey", key, error))?;
    let own = CertifiedKey::new(chain, signer);
    // Other errors mean only that rustls cannot parse it, as with X.509 version 1.
    match own.keys_match() {
        Err(Error::InconsistentKeys(InconsistentKeys::KeyMismatch)) => {
            Err(unusable("sslkey", key, "it is not the key of sslcert"))
        }
        _ => Ok(own),
    }
}

/// Unlike rustls's own, it can leave the name unchecked, and it accepts a trusted self-signed
/// certificate that is marked as an authority's, which is what `openssl req -x509` makes.
#[derive(Debug)]
struct Verifier {
    trusted: Vec<CertificateDer<'static>>,
    roots: RootCertStore,
    checks_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _ocsp_response: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let parsed = ParsedCertificate::try_from(certificate).map_err(|error| {
            Error::General(format!(
                "the server needs an X.509 version 3 certificate ({error})"
            ))
        })?;
        let (roots, algorithms) = (&self.roots, self.algorithms.all);
        match verify_server_cert_signed_by_trust_anchor(
            &parsed,
            roots,
            intermediates,
            now,
            algorithms,
        ) {
            // Its dates are checked first, and have errors of their own.
            Err(Error::InvalidCertificate(CertificateError::Other(_)))
                if self.trusted.contains(certificate) => {}
            signed => signed?,
        }
        if self.checks_name {
            verify_server_name(&parsed, name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
