# How customers ask for each tool. The English commands.yaml explains the fields.
# Accents are ignored, so a verb form that may also be a past tense ("envíe", "pago", "transferí") names no tool by itself.
tools:
  transactions:
    say: >-
      movimiento|movimientos|transacción|transacciones|historial|actividad|extracto|operaciones|depósitos|retiros,
      transferencias|pagos|compras|cargos, estado de cuenta, último|última depósito|retiro|transferencia|pago,
      a quién (le) pagué|envié|mandé, qué (le) envié|mandé
    with: >-
      cuánto le pagué|envié|mandé, cuenta|bancarios|bancarias|realizados|realizadas|hechos|hechas|fue|fueron, en mi|la cuenta,
      cuándo fue, que hice, que he hecho, cuándo (le) pagué|envié|mandé
    hints: >-
      movimiento|movimientos|transacción|transacciones|extracto|historial,
      últimos|últimas|último|última .. compra|compras|cargos|pagos|pago|operaciones|transferencias|depósitos|retiros|cobros,
      pagos|compras|operaciones|cargos|actividad recientes|reciente, qué .. compré|comprado, estado de cuenta,
      ver|muéstrame|mostrame .. cargos|pagos|compras, cuándo (le) pagué|envié|retiré|deposité, cuánto le pagué|envié|mandé,
      cuánto le he pagado|enviado|mandado
    unless: bloquear|bloqueen|congelar|congelen|detener|suspender|parar|recurrentes|extranjero|internacional|crediticio
    arguments:
      transactionId: {after: "movimiento|transacción (id|número|#)"}
      payee: {after: "a|de|con (la) billetera"}
      type:
        values:
          deposit: depósitos, último depósito
          withdrawal: retiros, último retiro
          transfer: transferencias, última transferencia, a quién (le) pagué|envié|mandé, qué (le) envié|mandé
          rebalance: reasignaciones
          yield: intereses|rendimientos
      minAmount: {after: "(de) más de, mayores|superiores a|de|que, por encima de, (de) al menos"}
      maxAmount: {after: "(de) menos de, menores|inferiores a|de|que, por debajo de"}
      limit: {after: "últimos|últimas", values: {"1": "último movimiento, última transacción, movimiento|transacción más reciente"}}
      page: {after: página}
  analyze_finances:
    say: >-
      gastos|finanzas|ingresos, cuánto (dinero) gasté|gasto|recibí, cuánta plata gasté|recibí,
      cuánto (dinero) he|llevo gastado|recibido, cuánto (dinero) (me) entró, ingresos|entradas y gastos|salidas,
      resumen financiero, cuánto pagué|gasté en|de comisiones, a quién (le) pago|pagué más,
      en qué (se) (me) va|fue mi|el|la dinero|plata, en qué gasto|gasté (más)
    with: analiza|analizar|análisis|resume|resumen|total, en total
    hints: gasté|gastado|gastos|gastando, cuánto .. gasto|pagué|pagado
    unless: límite|tiempo|horas|vacaciones|últimos
    arguments:
      payee: {after: "a|con (la) billetera"}
      direction:
        values:
          in: cuánto (dinero) recibí, cuánta plata recibí, cuánto (dinero) he|llevo recibido, cuánto (dinero) (me) entró
          out: >-
            cuánto pagué|gasté en|de comisiones, a quién (le) pago|pagué más, en qué (se) (me) va|fue mi|el|la dinero|plata,
            en qué gasto|gasté (más)
      groupBy:
        values:
          payee: >-
            (agrupados) por destinatario|comercio|persona, a quién (le) pago|pagué más, en qué (se) (me) va|fue mi|el|la dinero|plata,
            en qué gasto|gasté (más)
          type: (agrupados) por tipo
          month: (agrupados) por mes, mes a mes
          memo: (agrupados) por nota|concepto|categoría
  payment_status:
    say: consultar|consulta|revisar|rastrear un|mi pago
    arguments:
      limit:
        values:
          "2": ambos|ambas, los|las dos, el|la primero|primera|anterior|otro|otra
          "5": todos|todas, los|las tres|cuatro
  protocol_rates:
    say: tasas|tasa|apy|tae|rendimientos|rentabilidad, tipo|tipos de interés
    with: interés|protocolo|protocolos|mejor|mejores|anual|anuales
    hints: >-
      tasa|tasas|tipo|tipos de interés, apy|tae, qué|cuánto interés|rendimiento, mejor|mayor tasa|rendimiento|rentabilidad,
      qué|cuál .. tasa|tasas, cuánto rinde|rinden
    unless: cambio|conversión|impuesto|desempleo|divisa
  portfolio_value:
    say: >-
      saldo|saldos|balance|patrimonio, cuánto|cuánta (dinero|plata|lana|guita|fondos) (me) tengo|queda,
      cuánto|cuánta dinero|plata|lana|guita|fondos hay, de cuánto (dinero) dispongo
    also: >-
      cuánto hay en, cuánto|cuánta (dinero|plata|lana|guita|fondos) puedo retirar|sacar|enviar|mandar|gastar|transferir,
      cuánto (he|llevo) gané|ganado
    with: cuenta|total|disponible|nuevo|billetera|bancaria|bancario|banco|en|efectivo, hasta ahora
    frames: cuántos|cuántas <account> (me) tengo|quedan
    hints: >-
      saldo|saldos|balance, cuánto|cuánta .. dinero|plata|lana|guita|fondos .. tengo|queda|hay|disponible|dispongo,
      cuánto .. tengo|queda|hay .. cuenta|banco|billetera, dinero|plata|lana|guita|fondos .. tengo|queda|hay .. cuenta|banco,
      dinero|plata|lana|guita|fondos disponible|disponibles|suficiente, suficiente dinero|plata|lana|guita|fondos,
      lo que tengo en
    unless: vacaciones|puntos|factura|debo|límite|mínimo|recargar|ingresar
  positions:
    say: posiciones|inversiones|portafolio, dónde está|tengo mi|el|la dinero|plata
    hints: mis posiciones|inversiones, dónde|qué .. invertido|invertida
  goal_status:
    say: meta|metas|objetivo|objetivos, voy por buen camino
    with: ahorro|estado|avance|progreso|cómo|va|voy|con, cuánto me falta para
    hints: meta|objetivo de ahorro, mi meta|objetivo
  list_strategies:
    say: estrategias
    with: disponibles|explorar
    hints: estrategias
  followed_strategy:
    say: estrategia, (nivel|perfil) (de) riesgo
    with: sigo|estoy|siguiendo
    hints: mi|qué estrategia, mi riesgo, mi nivel|perfil de riesgo
  list_recurring_deposits:
    say: depósitos|ingresos|aportes recurrentes|automáticos|programados|periódicos
    hints: depósitos|ingresos|aportes recurrentes|automáticos|programados|periódicos
  list_alert_rules:
    say: alertas|avisos
    with: activas|activos
    hints: mis alertas
  list_payees:
    say: destinatarios|beneficiarios|contactos
    with: guardados|frecuentes|quiénes
    hints: destinatarios|beneficiarios, a quién (le) puedo enviar|pagar|transferir|mandar
  list_sub_accounts:
    say: subcuentas|sub-cuentas
    hints: subcuentas
  talk_to_human:
    general: true
    say: >-
      hablar|chatear|comunicarme|contactar|pásame|comunícame|ponme con|a (un|una|el) persona|humano|agente|asesor|asesora|operador|operadora|ejecutivo|representante|alguien|soporte (real),
      humano|agente|asesor|asesora|operador|operadora|ejecutivo|soporte, atención|servicio al cliente, persona real
    hints: >-
      hablar|comunicarme|contactar|pásame|comunícame .. persona|humano|agente|asesor|asesora|operador|ejecutivo|representante|alguien|soporte,
      atención|servicio al cliente, me atienda .. persona|alguien|humano
  calculate:
    forms:
      "(cuánto|cuál|calcula) (es) (el) <percent> de mi saldo": {operation: share, values: [portfolio_value.total, $1]}
      "(cuánto|cuál|calcula) (es) (el) <percent> de <number>": {operation: share, values: [$2, $1]}
      "(cuánto|calcula) (es|son) <number> más|+ <number>": {operation: sum, values: [$1, $2]}
      "(cuánto|calcula) (es) mi saldo más|+ <number>": {operation: sum, values: [portfolio_value.total, $1]}
      "(cuánto|calcula) (es|son) <number> menos|- <number>": {operation: difference, values: [$1, $2]}
      "me alcanza para <number>": {operation: difference, values: [portfolio_value.available, $1]}
      "qué porcentaje|parte de mi saldo es|son <number>": {operation: percentage, values: [$1, portfolio_value.total]}
      "cuánto ganarían|ganaría|rendirían|rinden (con) <number> al <percent> en <number> días": {operation: projection, values: [$1, $2], days: $3}

  transfer:
    say: >-
      envía|envíale|enviar|enviarle|envíele|manda|mándale|mandar|mandarle|mándele|transfiere|transfiérele|transfiera,
      transfiérale|transferir|transferirle|transferile|paga|págale|pagar|pagarle|páguele|pásale|pasarle|deposítale|depositarle,
      gírale|girarle, favor|porfa envíe|mande|pague, que (le) envíes|mandes|pagues|transfieras, me|le envías|mandas|transfieres,
      haz|hazme|hazle|hacer|hacerle|hacé|haceme|hacele|haga|realiza|realizar|efectuar (un|una) transferencia|envío|pago|giro|bizum (bancaria) (de|por),
      transferencia de|por
    also: mueve|mover|mové|pasa|pasar|abona|abonar|abónale|darle
    # After "me" or "le" these verbs tell what someone else does.
    beyond: y (a) mí|yo, me|le|nos envía|manda|paga|transfiere|pasa|abona, mi|la|esa|su transferencia
    nouns: transferencia|transferencias|envío|envíos, le envié|mandé|pagué|transferí
    with: dinero|plata|lana|guita|fondos|otros|el, un|una pago|transferencia|envío (de), (de) mi saldo|dinero|plata
    hints: >-
      transferir|transferencia|transfiere|transferirle|transferile,
      enviar|envía|envíale|enviarle|mandar|manda|mándale|mandarle|pasar|pasarle|pásale|darle .. dinero|plata|lana|guita|fondos|dólares|pesos|euros|$,
      hacer|haz|realizar un pago|envío|giro, pagarle|págale a, de una cuenta a otra
    unless: mensaje|correo|puntos|millas|archivo|fotos|foto|tarjeta|extracto|comprobante|código|convertir
    cues: >-
      deposita|depositar|envíe|envío|mande|mando|pague|pago|transferí|transfiero|envíes|mandes|pagues|dale|devuélvele,
      devolverle|préstale|bizum|yapea|yapéale
    arguments:
      recipient: {after: "a|al|para|pa|hacia"}
  rebalance:
    say: mueve|mover|mové|mueva|muéveme|invierte|invertir|invierta|reasigna|reasignar|rebalancea|rebalancear
    also: transfiere|transferir|envía|enviar|manda|pasa|pasar|pon|poner|poné|mete|meter|saca|sacar
    with: dinero|plata|lana|guita|fondos|posición, el dinero
    hints: rebalancear|reasignar, mover|mueve .. dinero|plata|lana|guita|fondos
    otherwise: transfer
    nouns: reasignación|transferencia
    cues: cambia|cambiar|pásalo|muévelo|ponlo|mételo|coloca
    arguments:
      from: {after: "de|desde", choices: [positions]}
      to: {after: "a|al|en|hacia|para", choices: [positions, protocol_rates]}
  withdraw:
    say: >-
      retira|retirar|retírame|saca|sacar|sácame|extrae|extraer, favor|porfa retire|saque, que retires|saques,
      haz|hazme|hazle|hacer|hacerle|hacé|haceme|hacele|haga|realiza|realizar|efectuar (un|una) retiro|retirada|extracción (de|por),
      retiro de
    with: dinero|plata|lana|guita|fondos|efectivo, el dinero, (de) mi saldo|dinero|plata, de mi|la cuenta|billetera
    beyond: mi|el|ese|su retiro, me|le|nos retira|saca
    hints: retirar|retira, sacar|saca .. dinero|plata|lana|guita|fondos
    nouns: retiro|retiros|retirada|extracción
    cues: retiro|retire|saque|saco|retíralo|sácalo|retirada|efectivo|vacía|vaciar
    arguments:
      destination: {after: "a|al|hacia"}
  deposit:
    say: >-
      deposita|depositar|deposítame|ingresa|ingresar|recarga|recargar, favor|porfa deposite|ingrese, que deposites|ingreses,
      agrega|agregar|añade|añadir|mete|meter|carga|cargar dinero|plata|lana|guita|fondos|saldo,
      haz|hazme|hazle|hacer|hacerle|hacé|haceme|hacele|haga|realiza|realizar|efectuar (un|una) depósito|ingreso|recarga (de|por),
      depósito de
    also: agrega|agregar|añade|añadir|mete|meter|carga|cargar|abona|abonar
    with: dinero|plata|lana|guita|fondos|con, a|en mi|la cuenta|billetera, a mi saldo, mi cuenta|billetera
    beyond: mi|el|ese|su depósito, me|le|nos deposita|ingresa|abona|carga
    hints: depositar|ingresar|meter .. dinero|plata|lana|guita|fondos
    unless: directo|cheque|contraseña|app|aplicación
    nouns: depósito|depósitos|ingreso|recarga
    cues: depósito|deposite|ingreso|ingrese|pon|poner|poné|fondear
  create_recurring_deposit:
    say: >-
      crea|créame|crear|programa|prográmame|programar|configura|configurar|pon|ponme|poner|poné|activa|activar|agenda|agendar|haz|hacer (un) depósito|ingreso|aporte|ahorro recurrente|automático|programado|periódico (de|por)
    also: >-
      deposita|depositar|deposítame|ingresa|ingresar|ahorra|ahorrar|agrega|añade,
      crea|créame|crear|programa|prográmame|programar|configura|configurar|pon|ponme|poner|poné|activa|activar|agenda|agendar (un) depósito|ingreso|aporte (semanal|mensual) (de|por)
    with: dinero|plata, a|en mi cuenta
    beyond: >-
      mi|el|ese depósito semanal|mensual|recurrente|automático|programado|periódico, ahora|hoy|ya y|luego|también|cada,
      y|luego|también ahora|hoy|luego|después|cada|semanalmente|mensualmente|todos|todas
    nouns: depósito recurrente|semanal|mensual
    cues: depósito|deposite|ahorro|aparta|apartar|guarda|guardar
    arguments:
      cadence:
        values:
          weekly: semanal|semanales|semanalmente, cada|por semana, a la semana, todas las semanas, una vez por|a (la) semana
          biweekly: cada dos|2 semanas, cada catorce|14 días
          monthly: mensual|mensuales|mensualmente, cada|por|al mes, todos los meses, una vez al|por mes
  change_recurring_deposit:
    say: >-
      cambia|cámbiame|cambiar|modifica|modificar|ajusta|ajustar|actualiza|actualizar mi|el depósito|ingreso|aporte recurrente|automático|programado|periódico|semanal|mensual,
      sube|subir|aumenta|aumentar|baja|bajar|reduce|reducir mi|el depósito|ingreso|aporte recurrente|automático|programado|periódico|semanal|mensual a
    with: a|cantidad|monto|mejor
    nouns: depósito recurrente|semanal|mensual
    cues: >-
      cambia|cámbiame|cambiar|modifica|modificar|ajusta|ajustar|actualiza|actualizar|cámbialo|sube|subir|súbelo|aumenta,
      aumentar|baja|bajar|bájalo|reduce|reducir|duplica|mejor
    arguments:
      amount: {after: a}
      recurringDepositId:
        values:
          weekly: depósito|ingreso|aporte|el semanal
          monthly: depósito|ingreso|aporte|el mensual
      cadence:
        values:
          weekly: cada|por semana, a semanal, a la semana
          biweekly: cada dos|2 semanas
          monthly: cada|por|al mes, a mensual
  cancel_recurring_deposit:
    say: >-
      cancela|cancélame|cancelar|cancele|elimina|eliminar|elimine|borra|borrar|quita|quitar|quítame|detén|detener|anula|anular|suspende|suspender|desactiva|desactivar (mi|el|mis|los) depósito|depósitos|ingreso|aporte recurrente|automático|programado|periódico|recurrentes|semanal|mensual,
      cancela|cancélame|cancelar|cancele|elimina|eliminar|elimine|borra|borrar|quita|quitar|quítame|detén|detener|anula|anular|suspende|suspender|desactiva|desactivar el semanal|mensual
    cues: >-
      cancela|cancélame|cancelar|cancele|elimina|eliminar|elimine|borra|borrar|quita|quitar|quítame|detén|detener|anula|anular,
      suspende|suspender|desactiva|desactivar|pausa|pausar|deja|dejar|automático|semanal|mensual, ya no, no más, de baja
    arguments:
      recurringDepositId:
        after: depósito (id|número|#)
        values:
          weekly: (el) semanal
          biweekly: (el) (de) cada dos semanas
          monthly: (el) mensual
    forms:
      "cancela|cancelar|elimina|eliminar|detén|detener mi|el depósito recurrente|automático|programado de <number>": {recurringDepositId: $1}
  create_alert_rule:
    say: >-
      avísame|avisarme|avíseme|avísenme|notifícame|notificarme|alértame,
      crea|créame|crear|programa|prográmame|programar|configura|configurar|pon|ponme|poner|poné|activa|activar|agenda|agendar|agrega|añade (una|un) alerta|aviso,
      que me avises|avisen, me avisas
    with: si|cuando|es|está|esté|sea|queda|quede|de|del|para|total|interés|el
    hints: avísame|avisarme|avíseme|avísenme|notifícame|notificarme|alértame .. saldo|tasa|apy|rendimiento
    cues: >-
      menos|más|quedan|alerta|aviso|avisa|avisar|avises|dime|decime|notificación|vigila|escríbeme|debajo|encima|baja|baje|sube,
      suba|supera|supere|cae|caiga
    arguments:
      metric:
        values: {portfolio_value: "saldo|balance", protocol_apy: "tasa|apy|rendimiento|%"}
      comparator:
        values:
          below: (baja|baje|cae|caiga) (por) debajo (de|del), baja|baje|cae|caiga de|del, menos de|del, menor|inferior a|al|que|de
          above: >-
            (sube|suba) (por) encima|arriba (de|del), sube|suba|pasa|pase de|del, supera|supere (los|el), más de|del,
            mayor|superior a|al|que|de
      threshold: {bare: true}
      protocol: {bare: true}
  cancel_alert_rule:
    say: >-
      cancela|cancélame|cancelar|cancele|elimina|eliminar|elimine|borra|borrar|quita|quitar|quítame|detén|detener|anula|anular|suspende|suspender|desactiva|desactivar (mi|la|el|mis|las) alerta|alertas|aviso,
      cancela|cancélame|cancelar|cancele|elimina|eliminar|elimine|borra|borrar|quita|quitar|quítame|detén|detener|anula|anular|suspende|suspender|desactiva|desactivar (mi|la) alerta de|del saldo|tasa
    cues: >-
      cancela|cancélame|cancelar|cancele|elimina|eliminar|elimine|borra|borrar|quita|quitar|quítame|detén|detener|anula|anular,
      suspende|suspender|desactiva|desactivar|alertas|avisos|silencia|notificaciones, ya no, no más, deja de
    arguments:
      alertId:
        after: alerta (id|número|#), alerta de|sobre
        values:
          balance: alerta|la de|del saldo
          rate: alerta|la de tasa
  adjust_strategy:
    say: >-
      cambia|cámbiame|cambiar|modifica|modificar|ajusta|ajustar|actualiza|actualizar|pon|poner|poné (mi|el) (nivel|perfil) (de) riesgo (a|en),
      cambia|cámbiame|cambiar|modifica|modificar|ajusta|ajustar|actualiza|actualizar mi|el perfil|estrategia (a)
    with: estrategia|riesgo|nivel|perfil
    hints: menos|más riesgo
    cues: >-
      estrategia|riesgo|arriesgado|arriesgar|seguro|segura|prudente|conservador|conservadora|equilibrado|moderado|crecimiento,
      agresivo|agresiva|volátil|volatilidad|nervioso|nerviosa
    arguments:
      risk:
        values:
          conservative: conservador|conservadora|bajo|prudente
          balanced: equilibrado|equilibrada|moderado|moderada|medio
          growth: (de) crecimiento, agresivo|agresiva|alto
  unfollow_strategy:
    say: deja|dejar de seguir
    with: estrategia|actual|esta|esa
    frames: deja|dejar de seguir (la) (estrategia) " <strategy> "
    guesses: deja|dejar de seguir (a) (la) (estrategia) <strategy>
    cues: seguir|seguirla|copiar|salir|salirme|abandonar|abandona
    arguments:
      strategy: {bare: true}
  follow_strategy:
    # "Sigue" alone is also "go on" and "is still".
    say: sigue|seguir|seguí|siga (la|una) estrategia, empieza|empezar a seguir
    with: estrategia
    frames: sigue|seguir|seguí (la) (estrategia) " <strategy> "
    guesses: sigue|seguir|seguí la estrategia <strategy>
    cues: sigue|seguir|seguí|copiar|copia|unirme|elige|elijo|apúntame|cámbiame
    arguments:
      strategy: {bare: true, choices: [list_strategies]}
