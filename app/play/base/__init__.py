"""What every other part of the play logic may use: time, dates, settings and markup."""
