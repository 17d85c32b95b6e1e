"""The window. It shows what `model` computes; docs/architecture.md gives its layers."""
