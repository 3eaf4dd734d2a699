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
web-offline = No se pudo conectar con el servidor. Inténtalo de nuevo.

web-roll = Tirar
web-odds = Probabilidad
web-simulator = Simulador
web-compare = Comparar
web-reference = Referencia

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
web-plain-d20 = d20 simple
web-flat-bonus = Bonificador fijo equivalente

admin-title = Uso de la notación
admin-token = Token de administrador
admin-sign-in = Iniciar sesión
admin-sign-out = Cerrar sesión
admin-wrong-token = Ese no es el token de administrador.
admin-slow-down = Demasiados tokens incorrectos. Espera un momento e inténtalo de nuevo.
admin-unavailable = No hay conexión con la base de datos. El bot sigue respondiendo y sus recuentos se guardarán cuando vuelva la conexión.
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
admin-users = Usuarios
admin-by-day = Por día
admin-notation = Tipos de tirada
admin-commands = Comandos
admin-platforms = Plataformas
admin-surfaces = Tipos de chat
admin-modifiers = Modificadores
admin-dice = Tamaños de dado
admin-errors = Errores
admin-systems = Sistemas de juego (solo indicios)
