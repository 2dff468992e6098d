"""The page's Content-Security-Policy: its own files, and nothing inline or foreign."""

_SHARED = (
    "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; "
    "base-uri 'none'; form-action 'none'"
)

SERVER_POLICY = f"{_SHARED}; frame-ancestors 'none'"
# A file host sends no headers for us, and a <meta> policy cannot hold frame-ancestors.
SITE_POLICY = f"{_SHARED}; script-src 'self' 'wasm-unsafe-eval'"
