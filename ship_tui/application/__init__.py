"""The application logic that the Textual app and `--plain` share."""
