"""From what students handed in to whose files are whose."""
