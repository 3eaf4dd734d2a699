### Model-written translation of the file of the same name in en/.

web-tagline = Tira cualquier dado. Conoce la probabilidad exacta.
web-skip = Saltar al contenido
web-views = Vistas
web-language = Idioma
web-theme = Cambiar entre tema claro y oscuro
web-share = Copiar enlace
web-copied = Enlace copiado
web-footer = Sin cookies ni rastreo. Nada de lo que haces aquí se registra.
web-no-script = La mesa de pruebas necesita JavaScript. La referencia funciona sin él.
web-working = Calculando…
web-timed-out = El servidor tardó demasiado en responder. Inténtalo de nuevo.
web-not-found = No hay ninguna página en esta dirección.
web-to-playground = Ir a la mesa de pruebas
web-offline = No se pudo conectar con el servidor. Inténtalo de nuevo.

web-roll = Tirar
web-odds = Probabilidad
web-games = Juegos
web-simulator = Simulador
web-compare = Comparar
web-reference = Referencia

web-reference-note = Esta referencia está en inglés. Toca cualquier ejemplo para tirarlo.
web-contents = Índice
web-search-games = Buscar un juego
web-no-game = Ningún juego tiene eso en su nombre.
web-all-games = Todos los juegos
web-see-recipes = D&D y Pathfinder están entre las tiradas típicas
web-second-rolls = Las segundas tiradas, como forzar (Push), son botones en el chat. Aquí cada tirada es independiente.

web-notation = Notación de dados
web-reads-as = Se lee como
web-roll-button = Tirar
web-recipes = Tiradas típicas
web-roll-empty = Tus dados caerán aquí.
web-see-odds = Ver las probabilidades de esta tirada

web-die-dropped = descartado
web-die-rerolled = tirado de nuevo
web-die-exploded = explotó
web-die-success = éxito
web-die-failure = fallo
web-die-high = máximo natural
web-die-low = mínimo natural

web-target = Objetivo (CD)
web-rolled = Resultado
web-distribution = Probabilidad de cada total
web-outcomes = Probabilidad de cada resultado
web-grouped = Totales por barra:
web-pass = Éxito
web-fail = Fallo
web-mean = Media
web-need-number = Escribe un número aquí.
web-need-integer = Escribe un número entero aquí.
web-need-whole = Escribe un número entero en este rango:
web-table = Todos los totales
web-table-cut = Solo se muestra el tramo de totales más probable.

web-dice-count = Cantidad de dados
web-sides = Caras
web-seed = Semilla
web-new-seed = Nueva semilla
web-seed-note = La misma semilla da siempre los mismos dados, así que cualquiera puede predecirlos o repetirlos. No uses una tirada con semilla en la partida.

web-add-roll = Añadir una tirada
web-remove-roll = Quitar esta tirada
web-preset = Ventaja frente a bonificador
web-curves = Probabilidad de alcanzar cada CD
web-by-dc = La ganadora en cada CD
web-dc = CD
web-winner = Mejor
web-tie = Empate
web-bonus-table = Cuánto vale la ventaja
web-bonus-note = Esto supone que no hay modificador. Si lo hay, réstalo primero de la CD.
web-plain-d20 = d20 simple
web-flat-bonus = Bonificador fijo equivalente

admin-title = Uso de la notación
admin-token = Token de administrador
admin-sign-in = Iniciar sesión
admin-sign-out = Cerrar sesión
admin-wrong-token = Ese no es el token de administrador.
admin-slow-down = Demasiados tokens incorrectos. Espera un momento e inténtalo de nuevo.
admin-unavailable = No hay conexión con la base de datos. El bot sigue respondiendo y sus recuentos se guardarán cuando vuelva la conexión.
admin-stalled = La base de datos tardó demasiado en responder. Inténtalo de nuevo o elige menos días.
admin-not-saving = Los recuentos no se están guardando porque falla la escritura en la base de datos. Esperan en memoria, y la causa está en el registro.
admin-off = No se registra nada porque DATABASE_URL tiene el valor off.
admin-bad-filter = La cantidad de días debe ser un número entero, 1 o más.
admin-empty = No hay solicitudes en este periodo.
admin-empty-hint = Envía /roll al bot en Telegram o Discord y aparecerá aquí en segundos. Las tiradas de la terminal y de la mesa de pruebas no se cuentan.
admin-days = Días
admin-platform = Plataforma
admin-all-platforms = Todas
admin-apply = Mostrar
admin-download = Descargar CSV
admin-requests = Solicitudes
admin-terms = Términos de dados
admin-users = Usuarios
admin-by-day = Por día
admin-utc = Los días están en UTC.
admin-cut = Solo se muestran los primeros { $limit }. El CSV los incluye todos.
admin-notation = Tipos de tirada
admin-commands = Comandos
admin-platforms = Plataformas
admin-surfaces = Tipos de chat
admin-modifiers = Modificadores
admin-dice = Tamaños de dado
admin-errors = Errores
admin-refusals = Rechazos
admin-hints = Consejos
admin-games = Juegos
admin-systems = Sistemas de juego (solo indicios)

outcome-critical-failure = Fallo crítico
outcome-critical-hit = Impacto crítico
outcome-critical-success = Éxito crítico
outcome-failure = Fallo
outcome-hit = Impacto
outcome-lose = Derrota
outcome-miss = Fallo
outcome-success = Éxito
outcome-tie = Empate
outcome-win = Victoria

web-result-words =
    success: éxito
    successes: éxitos
    failure: fallo
    failures: fallos
    natural: natural
    damage: de daño
    untagged: sin etiqueta
    by: por
    against: contra
    Target: Objetivo
    takes: recibe
    Total damage: Daño total
    Sum: Suma
