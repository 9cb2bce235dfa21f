# Words that a model's plan must not pass over.
words:
  kept_back: >-
    deja|déjame|dejar|dejando|dejándome|conserva|conservando|reservando (al) (menos) (solo|unos), excepto|salvo, todo menos,
    aparte de, quedarme|quedándome|quédate con, lo que pase|exceda|sobre de, hasta que (me) quede|queden|tenga,
    que (me) quede|queden (solo), para que mi|el saldo sea|quede|llegue (en|a)
  remaining: restantes|restante|sobrantes, de saldo|sobra|reserva
  relative: más|extra|menos|adicionales, de más|menos
  arithmetic: más|menos|x|×|*|+|/, dividido|multiplicado (por|entre), veces
  multiplying: doble|triple|duplica|triplica|divide|dividir|dividido|reparte|repartir|entre
  no_unit: >-
    aparte|directo|directamente|rápido|urgente|total|justos|exactos|netos|máximo|nomás|primero|igual|quizás|efectivo|cada|ya,
    ahora|ahorita|hoy|por|para|pa|al|de|del|en|no|mejor|porfa|entonces
  whole_balance: >-
    saldo|dinero|plata|lana|guita|fondos|efectivo|cuenta|cuentas|billetera|cartera|portafolio|total|disponible|actual,
    principal|todo, lo que tengo|tenga|hay|queda, esta|esa cuenta|billetera
  after_share: a|al|hacia|para|mejor|hoy|ahora|ya|luego|es|sería
  shared_cost: debo|debe|debía|dividir|dividimos|medias|factura, mi|su|tu mitad|parte
  possessive: mi|mis|la|el|nuestra|nuestro|esta|este
  taken_from: desde|de|del|usando, con cargo a
  kind_of_account: cuenta|subcuenta|posición|apartado|bolsillo|billetera
  later: >-
    mañana|lunes|martes|miércoles|jueves|viernes|sábado|domingo|quincena|quincenal|eventualmente|programa|programar,
    programado|programada, más tarde|adelante, al rato, una|dos|tres vez|veces al|por|a (la) día|semana|mes|año,
    al|por|/ día|semana|mes|trimestre|año, a la semana|quincena, los sábados|domingos,
    cada día|semana|quincena|mes|trimestre|noche|vez, cada dos|2|quince|15 semanas|días, todos|todas los|las días|semanas|meses,
    dentro de, en un|una|unos|unas|media rato|momento|minutos|hora|horas|días|semana|semanas|mes|meses|año, esta tarde|noche,
    este|el finde, fin de semana|mes|año, fines|finales|principios|mediados|inicios de, al mediodía, a (la) medianoche,
    en|para navidad, por|en la tarde|noche, cuando|apenas me|le|cobre|tenga|reciba|llegue|pueda|entre|haya|mi|el|la, en cuanto,
    tan pronto, el primero|quince|treinta, el día, en|para mi|su cumpleaños, si él|ella|me|tengo|hay|alcanza,
    si mi|el|la saldo|sueldo|tasa, después de|del, próximo|próxima semana|mes, semana|mes que viene|entra
  acting_at: el|en|para|antes|después|cada|próximo|próxima|desde|hasta (de|del|el|la), a las, dentro de, a partir de|del
  about_then: por|de|del|pasado|pasada (el|la|mi|este|esta)
  background: fue|era|estaba|había|pagó|compré|compró|prestó|invitó|fuimos|tuve
  of_a_schedule: depósito|depósitos|pago|pagos|transferencia|transferencias|retiro|plan|de|a|al|para|por|desde
  # The English words are the values of a tool's cadence.
  repeating: >-
    weekly|biweekly|monthly,
    cada|diario|diariamente|semanal|semanalmente|quincenal|mensual|mensualmente|trimestral|anual|recurrente|regularmente,
    todos los, todas las, al|por mes, por semana, a la semana
  right_now: ahora|hoy|ya|ahorita|inmediatamente, de inmediato, de ahora en adelante
  existing_schedule: >-
    cambia|cámbiame|cambiar|modifica|modificar|ajusta|ajustar|actualiza|actualizar|sube|subir|aumenta|aumentar|baja|bajar|reduce|reducir|cancela|cancelar|detén|pausa|pausar mi|el depósito|ahorro|aporte (actual) semanal|quincenal|mensual|recurrente|automático|programado|periódico
  destination_tag: memo|tag
  outside_service: >-
    paypal|bizum|nequi|daviplata|yape|plin|mercadopago|ualá|spei|oxxo|zelle|revolut|wise|pix|binance|bitso|coinbase|metamask,
    mercado pago
  no_place: nuevo|nueva|último|real|breve|números|cifras|español
