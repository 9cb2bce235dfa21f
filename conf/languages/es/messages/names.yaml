# The names of the fields and values in the tools' schemas.
values:
  # "Quincenal" is twice a month in much of the Americas, which is not what biweekly does.
  cadence: {once: una sola vez, weekly: semanal, biweekly: cada dos semanas, monthly: mensual}
  previousCadence: {weekly: semanal, biweekly: cada dos semanas, monthly: mensual}
  risk: {conservative: conservador, balanced: equilibrado, growth: de crecimiento}
  previousRisk: {conservative: conservador, balanced: equilibrado, growth: de crecimiento}
  type: {deposit: depósito, withdrawal: retiro, transfer: transferencia, rebalance: reasignación, yield: rendimiento}
  metric: {portfolio_value: saldo, protocol_apy: tasa}
  comparator: {below: por debajo de, above: por encima de}
  direction: {in: entrada, out: salida, internal: interno}
  groupBy: {payee: destinatario, type: tipo, month: mes, memo: nota}
  permissions: {VIEW: ver, DEPOSIT: depositar, WITHDRAW: retirar, MANAGE_STRATEGY: gestionar la estrategia}
  kind: {own: propia, sub: subcuenta}
  period: {month: este mes, all: todo el historial, window: últimos días}
  operation:
    sum: suma
    difference: resta
    product: multiplicación
    quotient: división
    share: parte
    percentage: porcentaje
    projection: proyección
    duration: plazo
    runway: cuánto dura el dinero
  status:
    completed: se completó
    pending: pendiente
    failed: falló
    returned: se devolvió
    unknown: sin resultado conocido
    unconfirmed: sin confirmar
    cancelled: se canceló
    expired: venció
    active: activa
    frozen: bloqueada
    closed: cerrada
    open: abierta
    won: resuelta a tu favor
    lost: denegada
    withdrawn: retirada
labels:
  APY: rendimiento anual
  account: cuenta
  account balance: saldo de la cuenta
  account holder: titular
  account id: id de la cuenta
  alert: alerta
  also held: otros activos
  amount: cantidad
  amount until now: cantidad anterior
  article: artículo
  asset: moneda
  available balance: saldo disponible
  calculated: resultado
  card: tarjeta
  card ending: terminación de la tarjeta
  card name: nombre de la tarjeta
  comparator: condición
  currency that arrives: moneda que llega
  date: fecha
  destination: destino
  direction: sentido
  dispute: reclamación
  earlier payments left out: pagos anteriores omitidos
  earned: ganado
  earned so far: ganado hasta ahora
  end date: fecha de fin
  expected by: fecha prevista
  expected by the goal date: previsto para la fecha de la meta
  fee: comisión
  fees paid: comisiones pagadas
  first payment: primer pago
  followed since: seguida desde
  frequency: frecuencia
  frequency until now: frecuencia anterior
  from: desde
  from account: cuenta de origen
  goal: meta
  goal date: fecha de la meta
  goal progress: avance de la meta
  goal target: objetivo de la meta
  grouped by: agrupado por
  groups: grupos
  invested: invertido
  kind of account: tipo de cuenta
  kind of recipient: tipo de destinatario
  largest transaction: mayor movimiento
  last fired: último aviso
  later than expected: con retraso
  main account: cuenta principal
  matching transactions: movimientos que coinciden
  may not count the latest transaction: puede no incluir el último movimiento
  memo: nota
  memo searched for: nota buscada
  metric: dato vigilado
  money in: entradas
  money out: salidas
  monthly saving needed: ahorro mensual necesario
  months left: meses restantes
  more pages: más páginas
  name: nombre
  narrowed by a further search: filtrado por otra búsqueda
  net change: cambio neto
  new amount: nueva cantidad
  new frequency: nueva frecuencia
  next deposit: próximo depósito
  next payment: próximo pago
  note: nota
  number of transactions: número de movimientos
  on track: por buen camino
  only payments asked for here: solo pagos pedidos aquí
  opened: fecha de apertura
  operation: operación
  other party: otra parte
  out of date, last read: desactualizado, última lectura
  over time: a lo largo del tiempo
  page: página
  paused: en pausa
  payee: destinatario
  payee id: id del destinatario
  payee searched for: destinatario buscado
  payments: pagos
  permission: permiso
  position: posición
  previous risk level: nivel de riesgo anterior
  protocol: protocolo
  quote: cotización
  quote valid until: cotización válida hasta
  rate: tipo de cambio
  reason: motivo
  recurring deposit: depósito recurrente
  reference: referencia
  replaced strategy: estrategia reemplazada
  replaced strategy id: id de la estrategia reemplazada
  risk: riesgo
  risk level: nivel de riesgo
  rounded: redondeado
  saved towards the goal: ahorrado para la meta
  scheduled transfer: transferencia programada
  share of portfolio: parte del total
  smaller groups left out: grupos menores omitidos
  some rates are out of date: hay tasas desactualizadas
  starting: inicio
  status: estado
  still needed: lo que falta
  strategy: estrategia
  strategy id: id de la estrategia
  sub-account: subcuenta
  sub-account id: id de la subcuenta
  support: soporte
  support notified: soporte avisado
  threshold: umbral
  title: título
  to: a
  to an own account: a una cuenta propia
  total balance: saldo total
  transaction: movimiento
  type: tipo
  value: valor
  wallet: billetera
  what arrives: lo que llega
  working: cálculo
  years: años
  your risk level: tu nivel de riesgo
