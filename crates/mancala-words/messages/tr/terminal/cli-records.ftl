cli-help-convert-format = Yazılacak biçim [varsayılan: OUTPUT öyle bitiyorsa ogn ya da pgn, yoksa mancala]
cli-show-goes-on = Kayıt şöyle devam ediyor: { $moves }.
