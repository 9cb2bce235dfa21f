# Cards and disputes.
tools:
  list_cards:
    say: mis|ver|listar|las tarjetas, qué|cuántas tarjetas (tengo), estado de mi|la tarjeta
    with: bancarias|débito|crédito
    frames: >-
      está|sigue mi|la tarjeta bloqueada|congelada|activa, mi|la tarjeta está|sigue bloqueada|congelada|activa,
      está|sigue bloqueada|congelada|activa mi|la tarjeta, muestra|muéstrame|mostrame|ver mi tarjeta
  freeze_card:
    say: >-
      bloquea|bloquéame|bloquear|bloquearme|bloqueen|bloquee|congela|congélame|congelar|congelen|suspende|suspender|pausa|pausar|apaga|apagar|desactiva|desactivar (mi|la) tarjeta
    frames: >-
      bloquea|bloquéame|bloquear|bloquearme|bloqueen|bloquee|congela|congélame|congelar|congelen|suspende|suspender|pausa|pausar|apaga|apagar|desactiva|desactivar (mi|la) tarjeta <cardId>,
      bloquea|bloquéame|bloquear|bloquearme|bloqueen|bloquee|congela|congélame|congelar|congelen|suspende|suspender|pausa|pausar|apaga|apagar|desactiva|desactivar la (que) terminada|termina|acaba en <cardId>,
      bloquéala|congélala|bloquearla|congelarla, perdí|extravié mi|la tarjeta, he perdido|extraviado mi|la tarjeta,
      se me perdió|extravió mi|la tarjeta
    guesses: >-
      .. perdí|extravié|perdido|extraviado|perdió|extravió mi|la|una tarjeta terminada|acabada en <cardId>,
      .. perdí|extravié|perdido|extraviado|perdió|extravió mi|la|una|mis|las tarjeta|tarjetas ..,
      .. robaron|robado|robó|afanaron|chorearon|birlaron|mangaron|clonaron|clonado|hurtaron|quitaron|tragó mi|la|una|mis|las tarjeta|tarjetas ..,
      .. perdí|perdido|robaron|robado mi|la|el cartera|billetera|bolso|bolsa|mochila .. tarjeta|tarjetas ..,
      .. tarjeta .. la perdí|robaron|extravié|clonaron .., .. tarjeta .. la he|han perdido|robado|extraviado|clonado ..,
      .. tarjeta .. se me (ha) perdió|perdido|extravió .., .. no encuentro mi|la tarjeta .., .. dejé|olvidé mi|la tarjeta en ..,
      .. tarjeta (fue|está|se) (ha) (sido) perdida|robada|extraviada|clonada|perdió|perdido ..,
      .. alguien (más) (está|ha) usando|usó|usado|tiene mi tarjeta .., .. no sé dónde está|dejé mi|la tarjeta ..,
      .. robo|pérdida|extravío de (mi|la) tarjeta ..,
      .. bloquea|bloquéame|bloquear|bloquearme|bloqueen|bloquee|congela|congélame|congelar|congelen|suspende|suspender|pausa|pausar|apaga|apagar|desactiva|desactivar (mi|la) tarjeta <cardId>,
      .. bloquéala|congélala|bloquearla|congelarla,
      .. bloquear|congelar|bloqueen|congelen (todos|todas) los|las pagos|compras|transacciones|movimientos de|con|en mi|la tarjeta ..
    unless: >-
      encontré|apareció|desbloquear|desbloquea|sim|pin|nip|contraseña|biblioteca, tarjeta sanitaria|gráfica,
      tarjeta de memoria|regalo|identidad|embarque|transporte|residencia, no (la) bloquees|bloqueen|congeles,
      no quiero bloquear|congelar|bloquearla
    cues: >-
      bloquea|bloquéame|bloquear|bloquearme|bloqueen|bloquee|congela|congélame|congelar|congelen|suspende|suspender|pausa,
      pausar|apaga|apagar|desactiva|desactivar|bloquéala|congélala|bloqueo|perdí|perdido|perdida|perdió|extravié|robaron,
      robado|robada|tarjetas
    nouns: bloqueo
    arguments:
      cardId: {described: true, after: "terminada|termina|acabada en, terminación, tarjeta (número)"}
  unfreeze_card:
    say: desbloquea|desbloquéame|desbloquear|desbloqueen|desbloquee|descongela|descongelar|reactiva|reactivar (mi|la) tarjeta
    frames: >-
      desbloquea|desbloquéame|desbloquear|desbloqueen|desbloquee|descongela|descongelar|reactiva|reactivar (mi|la) tarjeta <cardId>,
      desbloquea|desbloquéame|desbloquear|desbloqueen|desbloquee|descongela|descongelar|reactiva|reactivar la (que) terminada|termina|acaba en <cardId>,
      desbloquéala|descongélala|reactívala|desbloquearla, desbloquear, vuelve|volver a activar mi|la tarjeta
    guesses: >-
      .. desbloquea|desbloquéame|desbloquear|desbloqueen|desbloquee|descongela|descongelar|reactiva|reactivar (mi|la) tarjeta <cardId>,
      .. desbloquéala|descongélala|reactívala|desbloquearla, .. encontré|encontrado|apareció mi|la tarjeta ..
    unless: >-
      no (la) desbloquees|desbloqueen, no quiero desbloquear, déjala|mantenla bloqueada|congelada, alguien encontró,
      no (la) (he) encontré|encontrado|apareció, sim|pin|nip|contraseña
    cues: >-
      desbloquea|desbloquéame|desbloquear|desbloqueen|desbloquee|descongela|descongelar|reactiva|reactivar|desbloquéala,
      reactívala|actívala|activar|encontré|apareció|tarjetas
    arguments:
      cardId: {described: true, after: "terminada|termina|acabada en, terminación, tarjeta (número)"}
  dispute_transaction:
    frames: >-
      reclama|reclamar|disputa|disputar|impugna|impugnar|desconocer|desconozco|objetar <transactionId>,
      reclama|reclamar|disputa|disputar|impugna|impugnar|desconocer|desconozco|objetar <transactionId> porque|motivo <reason>,
      abre|abrir|haz|hacer|poner|presentar|levantar|iniciar un|una reclamación|reclamo|disputa|aclaración|contracargo <transactionId>,
      abre|abrir|haz|hacer|poner|presentar|levantar|iniciar un|una reclamación|reclamo|disputa|aclaración|contracargo <transactionId> porque|motivo <reason>
    guesses: >-
      .. reclama|reclamar|disputa|disputar|impugna|impugnar|desconocer|desconozco|objetar <transactionId> pago|cargo|cobro|compra|movimiento|transacción|transferencia|consumo <transactionId>,
      .. no reconozco|autoricé|hice <transactionId> pago|cargo|cobro|compra|movimiento|transacción|consumo <transactionId>,
      .. cargo|cobro|compra|movimiento|consumo|pago (que) no reconozco|reconocido|reconocida|autoricé|autorizado|autorizada ..,
      .. cobraron|cobrado dos veces en <transactionId>
    unless: mi|la|el reclamación|reclamo|disputa|aclaración|contracargo, premio|herencia
    cues: >-
      reclama|reclamar|disputa|disputar|impugna|impugnar|desconocer|desconozco|objetar|reclamación|reclamo|disputa|aclaración,
      contracargo|reconozco|autoricé|autorizado|fraudulento|duplicado|reembolso|cobraron|devuelvan, dos veces
    nouns: reclamación|reclamo|disputa|aclaración|contracargo
    arguments:
      transactionId: {described: true}
  list_disputes:
    say: reclamaciones|reclamos|disputas|aclaraciones
    with: abiertas|abiertos|estado
    guesses: qué|cómo|dónde|cuándo|hay|ya .. mi reclamación|reclamo|disputa|aclaración|contracargo ..
    unless: cancela|cancelar|retira|retirar|cerrar|anular
    frames: >-
      cómo va|está mi reclamación|reclamo|disputa|aclaración|contracargo,
      estado de mi|la reclamación|reclamo|disputa|aclaración|contracargo,
      cuál es el estado de mi reclamación|reclamo|disputa|aclaración|contracargo,
      qué pasó con mi reclamación|reclamo|disputa|aclaración|contracargo,
      ver|muéstrame mi reclamación|reclamo|disputa|aclaración|contracargo
  cancel_dispute:
    frames: >-
      cancela|cancelar|retira|retirar|cierra|cerrar|anula|anular|elimina (mi|la|el) reclamación|reclamo|disputa|aclaración|contracargo <disputeId>
    cues: cancela|cancelar|retira|cierra|anula|reclamaciones|reclamo
    arguments:
      disputeId: {described: true}
