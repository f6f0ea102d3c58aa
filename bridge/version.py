"""The release of this package, and the edition of the Comprehensive Rules that it follows."""

VERSION = "0.2.0"
RULES_EDITION = "2026-08-07"
