payments:
  scheduledBadge: Programada
  expected: 'Fecha prevista: {0}. No hace falta enviarlo de nuevo.'
  overdue: 'Está tardando más de lo previsto ({0}). No hace falta enviarlo de nuevo.'
  underWay: Aceptado, pero aún no ha llegado. No hace falta enviarlo de nuevo.
  returned: El dinero se envió de vuelta a tu cuenta.
  to: {iban: Al IBAN, phone: Al teléfono, email: Al correo, pix: A la clave Pix, address: A la dirección, other: Para}
  toOwnAccount: A tu cuenta
  identifiers: {wallet: Billetera, iban: IBAN, phone: Teléfono, email: Correo, pix: Clave Pix, address: Dirección, other: Datos}
  fields: {receives: Lo que llega, nextDate: Próximo pago, counterpartyName: Pagado a, counterparty: Pagado a}
  paidOn: Fecha del pago
  cadences: {once: Una sola vez, weekly: Cada semana, biweekly: Cada dos semanas, monthly: Cada mes}
  wallet: billetera {0}
  iban: IBAN {0}
  ownAccount: tu cuenta {0}
  heldBy: A nombre de {0}
  available: "{0} disponibles"
  expectedBy: "Fecha prevista: {0}"
  balance: Saldo
  byAccount: Por cuenta
  accounts: {title: Cuentas, sub: Subcuenta}
  cards:
    title: Tarjetas
    card: Tarjeta
    ending: Terminada en {0}
    statuses: {active: Activa, frozen: Bloqueada, closed: Cancelada}
  payees: Destinatarios guardados
  scheduled:
    title: Transferencias programadas
    to: A {0}
    on: El {0}
    next: La próxima, el {0}
    from: Desde tu cuenta {0}
  disputes:
    title: Reclamaciones
    paid: Pagado el {0}
    opened: Abierta el {0}
    statuses: {open: Abierta, won: A tu favor, lost: Denegada, withdrawn: Retirada}
