# Later days and repeats.
words:
  on_day: (para) el (día), en|para|del, de la, pásalo|cámbialo|muévelo al|para (el)
  before_day_number: (para) el (día), día
  after_no_month: []
  starting: a partir de|del, desde (el), empezando|comenzando|iniciando|empieza (desde) (el)
  around_day: antes|después de|del, hacia|sobre el, alrededor del, a más tardar (el)
  next: próximo|próxima|siguiente, que viene
  coming_day: este|esta
  also_a_name: domingo
  ordinal_ending: º|°|o|ro|ero|er|do|to
  in_time: en, dentro de
  one_unit: un|una
  from_now: a partir de hoy|ahora
  every: cada
  only_then: solo|solamente|únicamente|nomás
  some_cadence: recurrente|periódico|periódica|periódicamente|regularmente
  open_ended: hasta nuevo aviso, hasta que (yo) (lo|la) cancele, indefinidamente, para siempre
  ending_on: hasta (el|la), terminando (el|en)
  lasting: durante, durante|por los|las próximos|próximas, (durante|por) el resto de|del (la|este)
  occasions: veces|pagos|cuotas|quincenas
  two_way_schedule: de hoy|mañana en ocho|quince|8|15 (días)
  at_hour: a|para|sobre las|la, antes de las
  after_hour: am|pm|h|hs|hrs|horas
  time_of_day: por|en|a|de la mañana|tarde|noche|madrugada, al|a mediodía|medianoche, a primera hora, temprano
  mistyped_times: mañana|semanal|mensual|quincenal|diario|semana|semanas|lunes|martes|miércoles|jueves|viernes|sábado|domingo
  per_item: cada|por|/
  deadline: antes de|del
  needing: (lo|la|los) necesita|necesito|debo

meanings:
  coming:
    "0": hoy (mismo), desde ahora|ya
    "1": mañana|mñn
    "2": pasado mañana
    this_week: (de) esta semana
    next_week: (de) (la) próxima|siguiente semana, (de) (la) semana próxima|siguiente|entrante, (de) (la) semana que viene|entra
    this_month: (de) este mes
    next_month: (el|del) próximo|siguiente mes, (el|del) mes próximo|siguiente|entrante, (el|del) mes que viene|entra
    month_end: (a|para|el) fin de mes, (el) último día de|del (este) mes
    # "Mañana" is also the morning.
    vague: >-
      más tarde|adelante, al rato, por|en|a la mañana|tarde|noche, esta mañana|tarde|noche, (el|este) finde,
      (el|este) fin de semana, (el) próximo año, (el) año que viene, en unos|unas días|semanas|meses,
      (en) la|esta (próxima) quincena, el día de pago|cobro,
      a principios|inicios|mediados|finales|fines de|del (la|este|próximo) semana|mes|año, a fin de año
  cadences:
    once: (solo) una (sola) vez, por única vez
    weekly: >-
      semanal|semanales|semanalmente, cada|por|/ semana, a la semana, todas las semanas, una vez por|a (la) semana,
      cada lunes|martes|miércoles|jueves|viernes|sábado|domingo,
      (todos) los lunes|martes|miércoles|jueves|viernes|sábado|domingo|sábados|domingos
    biweekly: (una) (vez) cada dos|2 semanas, cada catorce|14 días, semana por medio
    monthly: mensual|mensuales|mensualmente, (de) cada mes, por|al|/ mes, (de) todos los meses, una vez al|por mes
    # A "quincena" is half a month, so a payment every two weeks would drift from it.
    other: >-
      diario|diarios|diariamente|quincenal|quincenales|quincenalmente|bimestral|trimestral|semestral|anual|anualmente, a diario,
      cada|por día|hora|quincena|trimestre|año|mañana|noche, al día|año, todos|todas los|las días|años|mañanas|noches|quincenas,
      cada quince|15 días, dos veces al|por|a (la) día|semana|mes|año, entre semana, los fines de semana
  weekdays:
    "1": lunes
    "2": martes
    "3": miércoles
    "4": jueves
    "5": viernes
    "6": sábado|sábados
    "7": domingo|domingos
  ordinals:
    "1": primero, primer día

tools:
  transfer:
    later: schedule_transfer
    beyond: mi|su|esa|ese transferencia|pago semanal|mensual|recurrente
  schedule_transfer:
    say: >-
      programa|prográmame|programar|agenda|agendar,
      crea|crear|configura|configurar|haz|hacer un|una pago|transferencia|envío programada|programado|automática|automático|recurrente|periódica|periódico|agendada|agendado
    with: pago|transferencia|envío|de
    nouns: >-
      pago|transferencia|envío programada|programado|automática|automático|recurrente|periódica|periódico|agendada|agendado|mensual|semanal
    cues: >-
      envía|envíale|enviar|enviarle|envíele|manda|mándale|mandar|mandarle|mándele|transfiere|transfiérele|transfiera,
      transfiérale|transferir|transferirle|transferile|paga|págale|pagar|pagarle|páguele|envíe|mande|pague|pásale|deposítale,
      mueve|pasa|transferencia|pago
    arguments:
      recipient: {after: "a|al|para|pa|hacia"}
  list_scheduled_transfers:
    say: >-
      transferencias|pagos|envíos (tengo) programadas|programados|automáticas|automáticos|recurrentes|periódicas|periódicos|agendadas|agendados,
      próximos|próximas pagos|transferencias
    frames: qué tengo programado
    hints: >-
      transferencias|pagos|envíos programadas|programados|automáticas|automáticos|recurrentes|periódicas|periódicos|agendadas|agendados
  cancel_scheduled_transfer:
    frames: >-
      cancela|cancélame|cancelar|cancele|elimina|eliminar|elimine|borra|borrar|quita|quitar|quítame|detén|detener|anula|anular|suspende|suspender|desactiva|desactivar (mi|la|el) transferencia|pago|envío programada|programado|automática|automático|recurrente|periódica|periódico|agendada|agendado <scheduledTransferId>
    guesses: >-
      cancela|cancélame|cancelar|cancele|elimina|eliminar|elimine|borra|borrar|quita|quitar|quítame|detén|detener|anula|anular|suspende|suspender|desactiva|desactivar mi|la|el transferencia|pago|envío semanal|mensual <scheduledTransferId>,
      deja|dejar de pagarle|enviarle|mandarle|pagar <scheduledTransferId>
    unless: último|última|anterior|acabo|hice|envié|ayer|pendiente|tarjeta|todos|todas|ambos|mensajes|notificaciones|alertas
    cues: >-
      cancela|cancélame|cancelar|cancele|elimina|eliminar|elimine|borra|borrar|quita|quitar|quítame|detén|detener|anula|anular,
      suspende|suspender|desactiva|desactivar|deja|dejar, ya no, no más, de baja
    arguments:
      scheduledTransferId: {described: true}
