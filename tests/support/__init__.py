"""Harnesses for the tests of the two programs. See docs/testing.md."""
