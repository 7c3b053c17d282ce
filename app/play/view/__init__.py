"""The words and markup that several features share. Nothing here changes the state."""
