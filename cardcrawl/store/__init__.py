"""What a person did: games and answers, kept on disk and in the browser as they are made."""
