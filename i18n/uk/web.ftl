### Model-written translation of the file of the same name in en/.

web-tagline = Кидайте будь-які кубики. Знайте точні шанси.
web-skip = Перейти до вмісту
web-views = Розділи
web-language = Мова
web-theme = Перемкнути світлу й темну тему
web-share = Копіювати посилання
web-copied = Посилання скопійовано
web-footer = Без кукі та стеження. Ваші дії тут не записуються.
web-no-script = Пісочниці потрібен JavaScript. Довідник працює й без нього.
web-working = Рахую…
web-timed-out = Сервер не відповів вчасно. Спробуйте ще раз.
web-not-found = За цією адресою немає сторінки.
web-to-playground = Перейти до пісочниці
web-offline = Немає зв’язку із сервером. Спробуйте ще раз.

web-roll = Кидок
web-odds = Шанси
web-games = Ігри
web-simulator = Симулятор
web-compare = Порівняння
web-reference = Довідник

web-reference-note = Цей довідник англійською. Натисніть будь-який приклад, щоб кинути.
web-contents = Зміст
web-search-games = Знайти гру
web-no-game = Ігор із такою назвою немає.
web-all-games = Усі ігри
web-see-recipes = D&D і Pathfinder є серед готових кидків
web-second-rolls = Повторні кидки, наприклад Push, роблять кнопками в чаті. Тут кожен кидок окремий.

web-notation = Запис кидка
web-reads-as = Читається як
web-roll-button = Кинути
web-recipes = Готові кидки
web-roll-empty = Сюди впадуть ваші кубики.
web-see-odds = Переглянути шанси цього кидка

web-die-dropped = відкинуто
web-die-rerolled = перекинуто
web-die-exploded = вибухнув
web-die-success = успіх
web-die-failure = провал
web-die-high = натуральний максимум
web-die-low = натуральний мінімум

web-target = Складність (СК)
web-rolled = Випало
web-distribution = Шанс кожного результату
web-outcomes = Шанс кожного наслідку
web-grouped = Результатів у кожному стовпчику:
web-pass = Успіх
web-fail = Провал
web-mean = Середнє
web-need-number = Введіть тут число.
web-need-integer = Введіть тут ціле число.
web-need-whole = Введіть ціле число в цьому діапазоні:
web-table = Усі результати
web-table-cut = Показано лише проміжок найімовірніших результатів.

web-dice-count = Кількість кубиків
web-sides = Грані
web-seed = Зерно
web-new-seed = Нове зерно
web-seed-note = Те саме зерно завжди дає ті самі значення, тож будь-хто може їх передбачити чи відтворити. Не кидайте за зерном у справжній грі.

web-add-roll = Додати кидок
web-remove-roll = Прибрати цей кидок
web-preset = Перевага проти бонусу
web-curves = Шанс пройти кожну СК
web-by-dc = Найкращий кидок для кожної СК
web-dc = СК
web-winner = Найкращий
web-tie = Нічия
web-bonus-table = Чого варта перевага
web-bonus-note = Це розрахунок без модифікатора. Якщо він є, спершу відніміть його від СК.
web-plain-d20 = Звичайний d20
web-flat-bonus = Рівноцінний бонус

admin-title = Статистика кидків
admin-token = Токен адміністратора
admin-sign-in = Увійти
admin-sign-out = Вийти
admin-wrong-token = Це не токен адміністратора.
admin-slow-down = Забагато хибних токенів. Трохи зачекайте й спробуйте знову.
admin-unavailable = База даних недоступна. Бот і далі відповідає, а лічильники збережуться, щойно вона запрацює.
admin-stalled = База даних не відповіла вчасно. Спробуйте знову або оберіть менше днів.
admin-not-saving = Лічильники не зберігаються: запис у базу даних не вдається. Вони чекають у пам’яті, а причину вказано в журналі.
admin-off = Нічого не записується, бо DATABASE_URL має значення off.
admin-bad-filter = Кількість днів має бути цілим числом, від 1.
admin-empty = За цей період запитів немає.
admin-empty-hint = Надішліть ботові /roll у Telegram чи Discord, і за кілька секунд запит з’явиться тут. Кидки в терміналі та пісочниці не враховуються.
admin-days = Дні
admin-platform = Платформа
admin-all-platforms = Усі
admin-apply = Показати
admin-download = Завантажити CSV
admin-requests = Запити
admin-terms = Групи кубиків
admin-users = Користувачі
admin-by-day = За днями
admin-utc = Дні рахуються за UTC.
admin-cut = Показано лише перші рядки: { $limit }. У CSV є всі.
admin-notation = Види кидків
admin-commands = Команди
admin-platforms = Платформи
admin-surfaces = Типи чатів
admin-modifiers = Модифікатори
admin-dice = Розміри кубиків
admin-errors = Помилки
admin-refusals = Відмови
admin-hints = Підказки
admin-games = Ігри
admin-systems = Ігрові системи (лише припущення)

outcome-critical-failure = Критичний провал
outcome-critical-hit = Критичне влучання
outcome-critical-success = Критичний успіх
outcome-failure = Провал
outcome-hit = Влучання
outcome-lose = Поразка
outcome-miss = Промах
outcome-success = Успіх
outcome-tie = Нічия
outcome-win = Перемога

web-result-words =
    success: усп.
    successes: усп.
    failure: пров.
    failures: пров.
    natural: нат.
    damage: од. шкоди
    untagged: без позначки
    by: з різницею
    against: проти
    Target: Ціль
    takes: отримує
    Total damage: Загальна шкода
    Sum: Сума
