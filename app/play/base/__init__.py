"""What every other part of the play logic may use: time, settings, translatable text and markup."""
