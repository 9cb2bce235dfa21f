send: Invia
