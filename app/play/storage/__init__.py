"""The stored forms, and the store that keeps them. See docs/storage.md."""
