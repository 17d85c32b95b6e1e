"""All computation. It never imports Qt; docs/architecture.md gives its layers."""

VERSION = "0.2.0"
