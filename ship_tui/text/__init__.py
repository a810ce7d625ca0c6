"""The model's data and errors, put into sentences for the screens and the reports."""
