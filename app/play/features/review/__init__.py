"""Going over a finished game. Nothing here touches the result on record."""
