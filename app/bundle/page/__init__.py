"""What a visitor sees before Python runs: the page, its cards, its icons and its licences."""
