"""The rules of Brandeln. docs/rules.md says them in words."""
