"""Small pictures that dialogs share: sample cards, trophies and the tiles of deals."""
