"""All computation. It never imports Qt; docs/architecture.md gives its layers."""

VERSION = "0.1.0"
