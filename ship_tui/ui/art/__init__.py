"""Pictures, painted on a canvas of terminal cells. Nothing here knows a rule."""
