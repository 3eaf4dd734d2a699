### Model-written translation of the file of the same name in en/.

web-tagline = Бросайте любые кубики. Знайте точные шансы.
web-skip = Перейти к содержимому
web-views = Разделы
web-language = Язык
web-theme = Переключить светлую и тёмную тему
web-share = Копировать ссылку
web-copied = Ссылка скопирована
web-footer = Без куки и слежки. Ваши действия здесь не записываются.
web-no-script = Песочнице нужен JavaScript. Справочник работает и без него.
web-working = Считаю…
web-timed-out = Сервер не ответил вовремя. Попробуйте ещё раз.
web-not-found = По этому адресу нет страницы.
web-to-playground = Перейти в песочницу
web-offline = Не удалось связаться с сервером. Попробуйте ещё раз.

web-roll = Бросок
web-odds = Шансы
web-games = Игры
web-simulator = Симулятор
web-compare = Сравнение
web-reference = Справочник

web-reference-note = Этот справочник на английском. Нажмите на любой пример, чтобы бросить.
web-contents = Содержание
web-search-games = Найти игру
web-no-game = Игр с таким названием нет.
web-all-games = Все игры
web-see-recipes = D&D и Pathfinder есть среди готовых бросков
web-second-rolls = Повторные броски, например Push, делаются кнопками в чате. Здесь каждый бросок отдельный.

web-notation = Запись броска
web-reads-as = Читается как
web-roll-button = Бросить
web-recipes = Готовые броски
web-roll-empty = Здесь появятся ваши кубики.
web-see-odds = Посмотреть шансы этого броска

web-die-dropped = убран
web-die-rerolled = переброшен
web-die-exploded = взорвался
web-die-success = успех
web-die-failure = провал
web-die-high = натуральный максимум
web-die-low = натуральный минимум

web-target = Сложность (СЛ)
web-rolled = Выпало
web-distribution = Шанс каждого итога
web-outcomes = Шанс каждого исхода
web-grouped = Итогов в каждом столбце:
web-pass = Успех
web-fail = Провал
web-mean = Среднее
web-need-number = Введите здесь число.
web-need-integer = Введите здесь целое число.
web-need-whole = Введите целое число в этом диапазоне:
web-table = Все итоги
web-table-cut = Показан только диапазон самых вероятных итогов.

web-dice-count = Число кубиков
web-sides = Грани
web-seed = Сид
web-new-seed = Новый сид
web-seed-note = Один и тот же сид всегда даёт те же значения, так что любой может их предсказать или повторить. Не бросайте по сиду в настоящей игре.

web-add-roll = Добавить бросок
web-remove-roll = Убрать этот бросок
web-preset = Преимущество против бонуса
web-curves = Шанс пройти каждую СЛ
web-by-dc = Лучший бросок для каждой СЛ
web-dc = СЛ
web-winner = Лучший
web-tie = Ничья
web-bonus-table = Сколько даёт преимущество
web-bonus-note = Это расчёт без модификатора. Если он есть, сначала вычтите его из СЛ.
web-plain-d20 = Обычный d20
web-flat-bonus = Равноценный бонус

admin-title = Статистика бросков
admin-token = Токен администратора
admin-sign-in = Войти
admin-sign-out = Выйти
admin-wrong-token = Это не токен администратора.
admin-slow-down = Слишком много неверных токенов. Подождите немного и попробуйте снова.
admin-unavailable = База данных недоступна. Бот продолжает отвечать, а счётчики сохранятся, когда она заработает.
admin-stalled = База данных не ответила вовремя. Попробуйте снова или выберите меньше дней.
admin-not-saving = Счётчики не сохраняются: запись в базу данных не удаётся. Они ждут в памяти, а причина указана в журнале.
admin-off = Ничего не записывается, потому что в DATABASE_URL указано off.
admin-bad-filter = Число дней должно быть целым, от 1.
admin-empty = За этот период запросов нет.
admin-empty-hint = Отправьте боту /roll в Telegram или Discord, и через несколько секунд запрос появится здесь. Броски в терминале и песочнице не учитываются.
admin-days = Дни
admin-platform = Платформа
admin-all-platforms = Все
admin-apply = Показать
admin-download = Скачать CSV
admin-requests = Запросы
admin-terms = Группы кубиков
admin-users = Пользователи
admin-by-day = По дням
admin-utc = Дни считаются по UTC.
admin-cut = Показаны только первые строки: { $limit }. В CSV есть все.
admin-notation = Виды бросков
admin-commands = Команды
admin-platforms = Платформы
admin-surfaces = Типы чатов
admin-modifiers = Модификаторы
admin-dice = Размеры кубиков
admin-errors = Ошибки
admin-refusals = Отказы
admin-hints = Подсказки
admin-games = Игры
admin-systems = Игровые системы (предположительно)

outcome-critical-failure = Критический провал
outcome-critical-hit = Критическое попадание
outcome-critical-success = Критический успех
outcome-failure = Провал
outcome-hit = Попадание
outcome-lose = Поражение
outcome-miss = Промах
outcome-success = Успех
outcome-tie = Ничья
outcome-win = Победа

web-result-words =
    success: усп.
    successes: усп.
    failure: пров.
    failures: пров.
    natural: нат.
    damage: ед. урона
    untagged: без метки
    by: с разницей
    against: против
    Target: Цель
    takes: получает
    Total damage: Общий урон
    Sum: Сумма
