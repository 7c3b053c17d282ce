"""How features declare their commands, dialogs, keys and menu entries, and how those are found."""
