"""Reports for the terminal, and as Markdown, JUnit, JSON and CSV."""
