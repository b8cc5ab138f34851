"""The work that is measured. A row is a function from a desk to its tables."""
