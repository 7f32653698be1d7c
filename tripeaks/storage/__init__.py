"""The profile on disk, as versioned JSON. docs/saves.md describes the files."""
