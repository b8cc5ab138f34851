"""The work that is measured. A row is a function from a workspace to its tables."""
