# Notes, accounts, recipients and payees.
words:
  note_label: >-
    con|agrega|añade|pon|ponle|y (la|el|una|un) (de|como) nota|concepto|mensaje|referencia|descripción|motivo|asunto (:|-),
    con (la|una|un) nota|mensaje que diga (:), la nota debe|debería decir (:), concepto|nota :, concepto,
    cambia|cambiar la|el nota|concepto|referencia a|por
  note_verb: "diga|dice|decir|:"
  no_note: sin (la|el) nota|concepto|referencia, quita|borra|elimina la|el nota|concepto|referencia
  not_before_note: gracias|perdón|disculpa|espera|esperando|pregunto|suficiente|listo|lista
  not_note: >-
    favor|fa|fis|ciento|cierto|supuesto|ahora|ahorita|hoy|ya|error|menos|más|extra|x|ambos|ambas|todo|todos|todas|resto,
    incluyendo|incluida|sin|excepto|salvo|neto|partes|igual|comisión|comisiones|gratis|siempre|rato|vez|urgente|pendiente,
    hace|temprano|adelantado|próximo|próxima|siguiente|fin|fines|finales|principios|mediados|primero|quincena|persona|cabeza,
    cuenta|cuentas|ahorros|cómo|qué|no|pero|cancela|cancelar|nada|broma|jaja|debe|debería|mal|incorrecto|incorrecta|vacío,
    vacía|opcional|quizás|ti|ella|ellos|mñn|mnn
  past_in_note: de ayer|anoche, de la semana pasada, del mes|finde pasado, de este mes
  in_note: en
  before_place: en
  anniversary: cumpleaños|aniversario
  people: >-
    mamá|madre|mami|papá|padre|papi|hermana|hermano|esposa|esposo|mujer|marido|hijo|hija|novio|novia|pareja|amigo|amiga,
    amigos|jefe|jefa|casero|casera|abuela|abuelo|tía|tío|primo|prima|vecino|vecina|sobrino|sobrina|suegra|suegro
  paying_with: usando|usa|con|de|del
  after_account: cuenta|cta|subcuenta|saldo|billetera
  before_identifier: >-
    en|con|su|es|iban|clabe|cbu|cvu|alias|correo|email|mail|teléfono|celular|móvil|número|dirección|pix|clave|billetera,
    cuenta|al|#
  before_holder: nombre|titular|beneficiario|beneficiaria, a nombre de
  around_choice: >-
    el|la|a|al|de|desde|mi|es|usa|opción|número|cuenta|tarjeta|terminada|termina|que|en|con, me refiero a,
    quiero|elijo|prefiero
  newest_choice: reciente, más reciente|nuevo|nueva
  oldest_choice: (más) antiguo|antigua|viejo|vieja
  before_source: usando, de lo que (me) tengo|hay|queda en
  own_cash: (mi|el) efectivo|cash
  last_choice: último|última
  around_item: >-
    mi|mis|el|la|los|las|un|una|ese|esa|este|esta|a|al|de|del|para|por|en|con|y|que|es|fue|hice|terminada|termina|acabada,
    terminación|número|id|favor|porfa|pago|pagos|movimiento|transacción|cargo|cobro|compra|transferencia|transferencias,
    tarjeta|banco|bancaria|débito|crédito|billetera|programada|programado|reclamación|reclamo|perdida|robada|nueva|vieja
  not_in_gap: si|cuando|hasta|después|antes|no|nunca|pero|excepto|salvo|o|porque|mejor|cómo|mañana
  not_meant: si|cuando|caso|supongamos|imagina|no|nunca|nadie|casi|pensé|creí|cómo|qué|quién|debería, no hace falta
  because: porque|pues|pq|xq, ya que

tools:
  list_accounts:
    say: mis|ver|listar|las cuentas, qué|cuántas cuentas (tengo), lista de cuentas, mis monedas
    with: bancarias|propias
    hints: qué|cuáles|cuántas .. cuentas .. tengo
  add_payee:
    frames: >-
      agrega|agrégame|agregar|añade|añadir|guarda|guárdame|guardar|registra|registrar (a) (la) <recipient> como (un|mi) (nuevo) destinatario|destinataria|beneficiario|beneficiaria|contacto,
      agrega|agrégame|agregar|añade|añadir|guarda|guárdame|guardar|registra|registrar (a) (la) <recipient> a|en mis destinatarios|beneficiarios|contactos,
      agrega|agrégame|agregar|añade|añadir|guarda|guárdame|guardar|registra|registrar (a) (la) <recipient> a|en mis destinatarios|beneficiarios|contactos como <name>,
      agrega|agrégame|agregar|añade|añadir|guarda|guárdame|guardar|registra|registrar (la) <recipient> como " <name> ",
      agrega|agrégame|agregar|añade|añadir|guarda|guárdame|guardar|registra|registrar (la) <recipient> como <name>,
      agrega|agrégame|agregar|añade|añadir|guarda|guárdame|guardar|registra|registrar (la) <recipient> con el nombre (de) <name>,
      agrega|agrégame|agregar|añade|añadir|guarda|guárdame|guardar|registra|registrar (un|el|al) (nuevo) destinatario|destinataria|beneficiario|beneficiaria|contacto (llamado|llamada) <name> <recipient>,
      agrega|agrégame|agregar|añade|añadir|guarda|guárdame|guardar|registra|registrar (a) <name> como (nuevo) destinatario|destinataria|beneficiario|beneficiaria|contacto <recipient>,
      agrega|agrégame|agregar|añade|añadir|guarda|guárdame|guardar|registra|registrar (a) <name> <recipient> a|en mis destinatarios|beneficiarios|contactos,
      agrega|agrégame|agregar|añade|añadir|guarda|guárdame|guardar|registra|registrar (un|el|al) (nuevo) destinatario|destinataria|beneficiario|beneficiaria|contacto (llamado|llamada) <name>,
      agrega|agrégame|agregar|añade|añadir|guarda|guárdame|guardar|registra|registrar (a) <name> como (nuevo) destinatario|destinataria|beneficiario|beneficiaria|contacto,
      agrega|agrégame|agregar|añade|añadir|guarda|guárdame|guardar|registra|registrar (a) <name> a|en mis destinatarios|beneficiarios|contactos,
      agrega|agrégame|agregar|añade|añadir|guarda|guárdame|guardar|registra|registrar (un) (nuevo) destinatario|destinataria|beneficiario|beneficiaria|contacto (nuevo)
    cues: >-
      agrega|agrégame|agregar|añade|añadir|guarda|guárdame|guardar|registra|registrar|guárdalo|guárdala|agéndalo|recuerda,
      beneficiario|contacto|contactos|destinatarios
    arguments:
      name: {text: true}
  remove_payee:
    frames: >-
      elimina|eliminar|borra|borrar|quita|quitar (el|al|la|mi|a) (la) destinatario|destinataria|beneficiario|beneficiaria|contacto <payee>,
      elimina|eliminar|borra|borrar|quita|quitar|saca|sacar (a) <payee> de mis|los destinatarios|beneficiarios|contactos (guardados),
      elimina|eliminar|borra|borrar|quita|quitar|saca|sacar (a) <payee> de mi|la lista de destinatarios|beneficiarios|contactos,
      elimina|eliminar|borra|borrar|quita|quitar (a) <payee> como destinatario|destinataria|beneficiario|beneficiaria|contacto,
      elimina|eliminar|borra|borrar|quita|quitar (un) destinatario|destinataria|beneficiario|beneficiaria|contacto
    guesses: elimina|eliminar|borra|borrar a <payee>
    cues: elimina|eliminar|borra|borrar|quita|quitar|olvida|bórralo|beneficiario|contacto|contactos|destinatarios
    arguments:
      payee: {text: true, saved: true}
