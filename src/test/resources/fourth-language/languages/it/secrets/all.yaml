password: parolachiave
