"""What a notebook calls: `check`, `hint`, `quiz`, `progress` and `take_home`."""
