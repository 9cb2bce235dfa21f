loginTitle: Hola de nuevo
loginLead: Inicia sesión para consultar tu dinero o moverlo.
loginByHost: Abre este chat desde tu cuenta para continuar.
loginToApprove: Inicia sesión de nuevo para aprobar lo que se pidió en tu chat. Si no lo pediste tú, desvincula ese chat.
approvalGone: La solicitud de este enlace ya no está abierta.
approvalNotYours: Esta cuenta no tiene esa solicitud. Cierra sesión, abre de nuevo el enlace y entra con la cuenta a la que está vinculado el chat.
signIn: Iniciar sesión
loginExpired: Tu sesión ha vencido. Inicia sesión de nuevo para seguir donde estabas.
email: Correo electrónico
password: Contraseña
logIn: Entrar
logOut: Cerrar sesión
demoLogin: Probar la cuenta de demostración
demoNote: "Dinero de prueba: {0} / {1}"
skip: Ir al cuadro de mensaje
close: Cerrar
conversations: Conversaciones
noConversations: Aquí aparecerán tus conversaciones.
newConversation: Nueva conversación
notices: Avisos
unread: Sin leer
view: Ver
delete: Eliminar
deleteOne: "Eliminar conversación: {0}"
deleteTitle: ¿Eliminar esta conversación?
deleteLead: Se rechazará lo que esté esperando tu aprobación en ella. Tus movimientos no cambian.
keep: Conservar
assistant: Asistente
account: Cuenta
ownAccount: Cuenta principal
accountUnknown: Comprobando la cuenta…
switching: Cambiando de cuenta…
nowOn: Ahora usas {0}.
welcome: ¿En qué te ayudo con tu dinero?
promise: Pregunta con tus palabras, o empieza por una de estas opciones.
messages: Mensajes
message: Mensaje
placeholder: Pregunta o haz un pago
send: Enviar
youSaid: "Tú:"
assistantSaid: "Asistente:"
assurance: Nada se mueve hasta que lo apruebes.
basicMode: "Modo básico: usa frases cortas o escribe “ayuda”."
working: Un momento…
workingLong: Sigo en ello. Está tardando más de lo normal…
offline: Se perdió la conexión. Revísala y vuelve a intentarlo.
unanswered: "No llegó ninguna respuesta. Puedes reintentarlo sin riesgo: nada se hace dos veces."
neverAnswered: La respuesta a este mensaje no llegó a este dispositivo.
failed: Algo salió mal. Vuelve a intentarlo.
retry: Reintentar
asText: Ver como texto
sources: Fuentes
fromArticle: Del artículo de ayuda
choices: Posibles respuestas
earlier: Ver mensajes anteriores
approve: Aprobar
decline: Rechazar
expiresIn: Vence en {0}
waiting: "En espera después de esta: {0} más, cada una con su vista previa."
typedYes: Responde "sí {0}" para confirmar o "no" para cancelar.
was: antes
now: ahora
changed: Cambió desde tu última vista previa
states:
  proposed: Necesita tu aprobación
  loading: Actualizando
  executing: En verificación
  unknown: En verificación
  succeeded: Hecho
  pending: En camino
  returned: Devuelto
  failed: No se hizo
  declined: Rechazado
  expired: Vencido
  superseded: Reemplazado
  gone: Ya no está abierto
tooLate:
  approve: "Ya no se puede aprobar: {0}. Tu respuesta no cambió nada."
  decline: "Ya no se puede rechazar: {0}. Tu respuesta no cambió nada."
alreadyEnded:
  executing: ya estaba aprobado y se está verificando
  unknown: ya estaba aprobado y se está verificando
  succeeded: ya estaba aprobado y está hecho
  pending: ya estaba aprobado y está en camino
  returned: ya estaba aprobado y el pago fue devuelto
  failed: ya estaba aprobado y no se realizó
  declined: ya estaba rechazado
  expired: ya había vencido
  superseded: ya había sido reemplazado
  gone: ya no estaba abierto
fields:
  recipient: A la billetera
  recipientName: Destinatario
  balanceAfter: Disponible después
  metric: Vigila
  comparator: Cuando esté
values:
  metric: {portfolio_value: Tu saldo, protocol_apy: Una tasa anual}
balance: {total: Saldo total, available: Disponible, invested: Invertido, earnings: Ganado}
transactions:
  title: Movimientos
  count: "{0} en total"
  with: Con “{0}”
  memo: “{0}” en la nota
  date: Fecha
  details: Detalles
  amount: Cantidad
  from: De {0}
  to: A {0}
  wallet: billetera {0}
  fee: Comisión {0}
  statuses: {pending: Pendiente, failed: Fallido, returned: Devuelto}
  types: {deposit: depósito, withdrawal: retiro, transfer: transferencia, rebalance: reasignación, yield: rendimiento}
  more: Ver más
  moreMessage: más
positions:
  title: Dónde está tu dinero
  apy: "{0} anual"
flows:
  title: Entradas y salidas
  in: Entradas
  out: Salidas
  net: Neto
  fees: Lo que salió incluye {0} en comisiones.
  starting: Inicio del período
  allTime: Todo el historial
  group: Grupo
  groupedBy: {payee: Destinatario, type: Tipo, month: Mes, memo: Nota}
  count:
    one: "{0} movimiento"
    many: "{0} de movimientos"
    other: "{0} movimientos"
  moreGroups: Los más pequeños no aparecen, pero cuentan en los totales.
goal:
  title: Meta de ahorro
  of: de {0}
  due: Para el {0}
  remaining: Te faltan {0}.
  monthly: Si ahorras {0} al mes, llegarías a tiempo.
  onTrack: Por buen camino
  behind: Con retraso
linksTitle: Chats vinculados
linksLead: Un chat vinculado puede ver tu cuenta y mover tu dinero. Vincula solo los tuyos.
channels: {telegram: Telegram, whatsapp: WhatsApp}
noLinks: No hay chats vinculados.
linkedOn: Vinculado el {0}
linkUntil: vence el {0}, {1}
linkLapsed:
  expired: Su sesión terminó. Vincúlalo de nuevo para usarlo.
  idle: Venció por falta de uso. Vincúlalo de nuevo para usarlo.
linkDone: "{0} ya está vinculado."
linkReplaced: Tu código anterior ya no sirve.
linkCodeExpired: Ese código ha vencido.
linkNew: Vincular un chat
linkAgain: Pedir otro código
linkSend: "Envíanos este mensaje por {0}:"
linkExpiry: "Sirve una sola vez. Vence: {0}. No se lo des a nadie."
linkOpen: Abrir {0}
unlink: Desvincular
unlinkOne: Desvincular {0}
