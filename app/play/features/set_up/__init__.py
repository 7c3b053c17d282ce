"""Setting up a board: card by card or from pasted text, to play it or to ask if it can be won."""
