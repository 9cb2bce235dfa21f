refusals:
  insufficient_funds: 'No hay dinero suficiente para eso{{#available}}: hay {{available}} disponibles{{/available}}{{#fee}}, y la comisión es de {{fee}}{{/fee}}.'
  invalid_amount: La cantidad debe ser mayor que cero.
  amount_too_large: Esa cantidad es demasiado alta.{{#maxAmount}} El máximo permitido es {{maxAmount}}.{{/maxAmount}}
  too_many_decimals: 'Esa cantidad tiene demasiados decimales{{#decimals}}: {{asset}} tiene {{decimals}}{{/decimals}}. No redondeo, así que dime la cantidad exacta.'
  unsupported_asset: Esta cuenta está en {{#asset}}{{asset}}{{/asset}}{{^asset}}otra moneda{{/asset}}, y no convierto monedas. ¿Cuánto sería{{#asset}} en {{asset}}{{/asset}}?
  invalid_share: El porcentaje debe ser mayor que 0% y no pasar del 100%.
  nothing_to_share: Ahí no hay nada que mover.
  unknown_recipient: No encuentro esa billetera ni ese destinatario guardado. ¿Quién debe recibirlo?
  same_account: Esa es tu propia billetera, así que no hay nada que enviar.
  unknown_position: No encuentro esa posición. Escribe "posiciones" o "tasas" para ver los nombres.
  same_position: Es la misma posición, así que no hay nada que mover.
  unknown_protocol: No encuentro ese protocolo. Escribe "tasas" para ver los nombres.
  unknown_strategy: No encuentro esa estrategia. Escribe "ver estrategias" para verlas.
  not_following: No sigues esa estrategia.
  no_change: Ya está configurado así.
  not_found: No encuentro eso en esta cuenta.
  which_one: Hay más de una opción. ¿A cuál te refieres? Dime, por ejemplo, su cantidad, su nombre o su frecuencia.
  limit_exceeded: Eso supera un límite de tu cuenta.{{#maxAmount}} El máximo permitido es {{maxAmount}}.{{/maxAmount}}
  fee_changed: La comisión subió en el último momento. Pídelo de nuevo para ver la nueva.
  account_frozen: Esta cuenta está bloqueada. Contacta con soporte.
  not_permitted: No tienes permiso para hacer eso en esta cuenta.
  not_offered: Aquí no puedo hacer eso.
  signed_out: Tu sesión ha vencido. Inicia sesión de nuevo.
  invalid_period: Ese período termina antes de empezar.
  altered: Tu proveedor no pudo preparar exactamente lo que pediste.
  unavailable: Ahora no puedo acceder a tu cuenta. Vuelve a intentarlo en un momento.
  recheck_failed: No pude hacer la última verificación con tu proveedor, así que no se envió nada. Pídelo de nuevo.
  never_arrived: Tu proveedor confirmó que no se realizó, así que no se movió nada.
  other: Tu proveedor lo rechazó ({{code}}).
  no_payee_names: El historial de esta cuenta tiene números de billetera, sin nombres. Pregunta de nuevo con el número.

  paused: Esto está en pausa por ahora. Inténtalo más tarde o contacta con soporte.
  over_action_limit: Eso supera el límite de {{maxAmount}} por pago que hay aquí.
  over_daily_limit: Eso supera tu límite de 24 horas. Todavía puedes mover {{maxAmount}}.
  over_new_destination_limit: Al principio, los pagos a un destino nuevo tienen un límite. Por ahora puedes enviarle {{maxAmount}}.
  operator_failed: Nuestro equipo lo revisó, y no se realizó.

  never_sent: Se interrumpió antes de enviarse, así que no se movió nada. Pídelo de nuevo.
  rejected: Tu proveedor no aceptó la solicitud, así que no se hizo nada.
  not_processed: Tu proveedor no pudo procesarlo, así que no se hizo nada.
  chain_failed: Tu proveedor informa que la transacción falló.
  rate_limited: Tu proveedor está limitando las solicitudes. Vuelve a intentarlo en unos minutos.
  balance_catching_up: Puede que tu saldo aún no refleje un movimiento reciente, así que no puedo asegurar que alcance. Pídelo de nuevo cuando se haya completado.
  too_many_digits: Esa cantidad tiene más dígitos de los que tu proveedor admite con exactitud.
  own_strategy: Esa estrategia es tuya, así que no puedes seguirla.
  unsendable: Eso contiene texto que no puedo pasarle a tu proveedor.
  payment_failed: Tu proveedor informa que el pago falló.
  too_many_pages: Es más de lo que puedo leer de una vez. Pregunta por menos, por ejemplo por un período más corto.

  ambiguous_recipient: Hay más de un destinatario que coincide. Dime su nombre completo o los datos de su cuenta.
  which_account: Hay más de una cuenta que coincide.
  unknown_account: No encuentro esa cuenta entre las tuyas.
  account_not_supported: Aquí no puedo hacer eso con esa cuenta.
  date_past: Esa fecha ya pasó. ¿A qué día te refieres?
  invalid_iban: Ese IBAN no es válido. Su longitud o sus dígitos de control no cuadran, así que puede haber un carácter mal escrito. Revísalo y envíalo de nuevo.
  invalid_clabe: Esa CLABE no es válida. Tiene 18 dígitos y el último es de control, así que puede haber uno mal escrito. Revísala y envíala de nuevo.
  invalid_cpf: Ese CPF no es válido. Sus dígitos de control no cuadran, así que puede haber uno mal escrito. Revísalo y envíalo de nuevo.
  invalid_cnpj: Ese CNPJ no es válido. Sus dígitos de control no cuadran, así que puede haber un carácter mal escrito. Revísalo y envíalo de nuevo.
  invalid_phone: Ese número de teléfono no es válido. Revísalo y envíalo de nuevo con el código de país.
  invalid_chain_address: Esa dirección de blockchain no es válida. Su longitud o su suma de verificación no cuadra, así que puede haber un carácter mal escrito. Cópiala de nuevo.

  quote_expired: La cotización venció antes de hacer el pago. Pídelo de nuevo para obtener otra.
  payee_exists: Ya tienes un destinatario con ese nombre. Elimínalo primero o elige otro nombre.
  invalid_payee_name: El nombre de un destinatario no puede ser un número, una dirección ni el nombre de una de tus cuentas. Elige otro.
  own_account_as_payee: Esa es una de tus cuentas, así que no hace falta guardarla. Puedes pasarle dinero con su nombre.
  receiving_currency: Necesito la cantidad que debe salir de tu cuenta en {{asset}}, no la que debe llegar. ¿Cuánto sería en {{asset}}? La vista previa mostrará el tipo de cambio y cuánto llega.
  already_there: Eso movería dinero de una cuenta a sí misma. Dime de qué cuenta debe salir, con la cantidad en la moneda de esa cuenta.
  too_small_to_exchange: Esa cantidad es demasiado pequeña para cambiarla, porque no llegaría nada.
  date_too_far: Esa fecha queda demasiado lejos para programar un pago.

  already_disputed: Ya hay una reclamación por ese pago. Escribe "mis reclamaciones" para verla.
  not_disputable: Ese movimiento no se puede reclamar, porque el dinero no fue a otra persona.
  card_already_frozen: Esa tarjeta ya está bloqueada, así que no se puede usar.
  card_already_active: Esa tarjeta no está bloqueada.
