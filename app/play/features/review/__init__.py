"""The analysis board, on which any game is looked at. A review is this board, opened on a finished
game with its choices marked. Nothing here touches the game or the result on record.
"""
