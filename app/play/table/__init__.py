"""The table on the screen: where cards are drawn, and what a press or an arrow key points at."""
