"""Small boards that each teach one thing."""
